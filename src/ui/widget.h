/* A widget: anything on the screen that can be focused or pressed, and the list of them on one layer. */
#pragma once

#include "base/vec.h"

typedef struct Ui Ui;
typedef struct Widget Widget;

typedef void Painter(const Ui *ui, const Widget *widget);

/* Its strings are not copied: see `texts` in Ui. */
struct Widget {
    Rect rect;
    const char *label; /* as the player reads it */
    /* These two are its identity, which no language or change of label affects. The members of a list share
     * an `id`, which must be a constant. */
    const char *id;
    int index;
    const char *group; /* focus enters a group at its selected member. NULL means the same as `id` */

    const char *icon;   /* in gfx/icons */
    const char *value;  /* shown at the right */
    const char *detail; /* a row's line on what it does */
    float share;        /* from 0 to 1: how far a slider or a switch is along */
    const char *help;   /* shown in the footer while it has the focus */
    const char *tip;    /* shown beside it while the pointer is on it */
    const char *verb;   /* what the footer says that accepting does; NULL means "Select", and "" nothing */
    const char *sound;  /* of a press; NULL means "ui_select", and "" none */

    bool preferred; /* takes the focus when nothing has it */
    bool primary;   /* the page's main action */
    bool selected;
    bool beckons;          /* a tab with something behind it that the player should see */
    bool disabled;         /* can be focused, so that its help can say why */
    bool adjustable;       /* left and right change it instead of leaving it */
    bool pointer_only;     /* repeats something that keys do another way */
    bool flush_left;       /* a button in a column, whose icons line up */
    bool round;            /* see ui_draw_round_ring */
    bool ring_if_selected; /* a hover does not ring it, since a button acts on the selected one */
    uint32_t right_key;    /* of the widget that a step right out of its group leads to, or 0 */

    Painter *paint;      /* NULL draws nothing but the focus ring */
    const void *subject; /* for the painter */

    /* Set by the Ui. */
    uint32_t key; /* widget_key of its identity */
    Rect clip;    /* the view that it scrolls in */
    bool focused;
};

typedef struct Layer {
    Widget *widgets;
    int count, capacity;
    uint32_t focus; /* a key, or 0 */
} Layer;

uint32_t widget_key(const char *id, int index);
bool widgets_share_group(const Widget *a, const Widget *b);
/* Whether its middle is scrolled into view. */
bool widget_is_visible(const Widget *widget);

/* Returns the layer's copy, which lasts until the next one is added. */
Widget *layer_add(Layer *layer, const Widget *widget);
void layer_free(Layer *layer);
/* NULL if none has the focus. */
const Widget *layer_focused(const Layer *layer);
