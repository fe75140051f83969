/* The shop: everything for sale, and the chosen item tried on in a live firing range. */
#pragma once

#include "app/app.h"
#include "scenes/fight/demo.h"

/* Zeroed, it is ready to open. */
typedef struct Shop {
    int chosen;         /* an item */
    const char *remark; /* the quartermaster's, on the last deal; or NULL */
    Mood mood;
    int deals;
    const char *receipt; /* the footer's line on the deal just made for the chosen item, or NULL */
    Demo *range;
    Demo *next_range; /* takes its place once its pictures are in; or NULL */
    Kit range_kit;    /* of the newer of the two */
} Shop;

void shop_preload(App *app);
void shop_free(Shop *shop);
void shop_menu(Shop *shop, App *app);
void shop_tick(Shop *shop, App *app);
void shop_draw(const Shop *shop, const App *app, float blend);
