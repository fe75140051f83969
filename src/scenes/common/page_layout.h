/* The commonest ways to divide a page. */
#pragma once

#include "ui/layout.h"
#include "ui/theme.h"

enum { SIDE_PANEL_WIDTH = 408 };

/* Something to choose from at the left, and a panel about the choice at the right. */
typedef struct Split {
    Rect main;
    Rect side;   /* the panel */
    Rect about;  /* inside it, above the button */
    Rect button; /* at its foot */
} Split;

static inline Split split_page(Rect area)
{
    Split split = {.main = area};
    split.side = cut_right(&split.main, SIDE_PANEL_WIDTH);
    cut_right(&split.main, SPACE_M);
    split.about = inset(split.side, SPACE_L, SPACE_L);
    split.button = cut_bottom(&split.about, BUTTON_HEIGHT);
    cut_bottom(&split.about, SPACE_S);
    return split;
}

/* The button's place, `rows` further up. */
static inline Rect split_button(Split split, int rows)
{
    return shifted(split.button, 0, -rows * (float)(BUTTON_HEIGHT + SPACE_S));
}

typedef struct Tabbed {
    Rect tabs, body;
} Tabbed;

static inline Tabbed tabbed_page(void)
{
    Tabbed page = {.body = PAGE_AREA};
    page.tabs = cut_row(&page.body, TAB_HEIGHT, SPACE_S + SPACE_XS);
    return page;
}
