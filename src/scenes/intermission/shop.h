/* The shop: everything for sale, and what is chosen tried on in a live firing range. */
#pragma once

#include "app/app.h"
#include "scenes/fight/demo.h"

typedef enum Shelf { SHELF_SHIP, SHELF_MODULES, SHELF_COMBINATIONS, SHELF_COUNT } Shelf;

typedef struct Shop {
    int shelf;
    int chosen[SHELF_COUNT]; /* on each: an item, or a combination */
    const char *remark;      /* the quartermaster's, on the last deal; or NULL */
    Mood mood;
    int deals;
    const char *receipt; /* the footer's line on the deal just made for the chosen item, or NULL */
    Demo *range;
    Demo *next_range; /* takes its place once its pictures are in; or NULL */
    Kit range_kit;    /* of the newer of the two */
} Shop;

/* Also starts decoding its pictures. */
void shop_init(Shop *shop, App *app);
void shop_free(Shop *shop);
void shop_menu(Shop *shop, App *app);
void shop_tick(Shop *shop, App *app);
void shop_draw(const Shop *shop, const App *app, float blend);
