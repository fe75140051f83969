/* The numbers that an item would change, before and after. */
#pragma once

#include "campaign/campaign.h"

enum { MAX_FIGURES = 4 };
enum { FIGURE_ALL = INT32_MAX }; /* a figure that has no limit */

typedef struct Figure {
    const char *label; /* "Damage a second" */
    int before, after; /* in tenths */
    int trend;         /* 1 for better, -1 for worse, 0 for no change */
    bool is_new;       /* the ship has nothing of the kind yet, so `before` is not worth showing */
    bool is_extra;     /* a second strength, which gives way to the drawbacks where room is short */
} Figure;

typedef struct Figures {
    Figure items[MAX_FIGURES];
    int count;
} Figures;

/* Compares the campaign with its shop_preview. */
Figures figures_for_item(const Campaign *campaign, int item);
/* The same for an item that is drafted into a kit. */
Figures figures_for_draft(const Content *content, const Kit *kit, int item);
/* What an item of the kit does as it stands. */
Figures figures_for_fitted(const Content *content, const Kit *kit, int item);
/* The damage a second of the kit's gun, if every shot hits. */
float figures_gun_damage(const Content *content, const Kit *kit);
