/* The numbers that an item would change, before and after. */
#pragma once

#include "campaign/campaign.h"

enum { MAX_FIGURES = 4 };

typedef struct Figure {
    const char *label; /* "Damage a second" */
    int before, after; /* in tenths */
    int trend;         /* 1 for better, -1 for worse, 0 for no change */
} Figure;

typedef struct Figures {
    Figure items[MAX_FIGURES];
    int count;
} Figures;

/* Compares the campaign with its shop_preview. */
Figures figures_for_item(const Campaign *campaign, int item);
/* The same for an item that is drafted into a kit. */
Figures figures_for_draft(const Content *content, const Kit *kit, int item);
/* The damage a second of the kit's gun, if every shot hits. */
float figures_gun_damage(const Content *content, const Kit *kit);
