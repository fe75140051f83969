/* Menus, declared afresh on every tick and worked alike by mouse, keyboard and controller.
 *
 *     if (ui_button(ui, (Widget){cut_top(&rest, BUTTON_HEIGHT), "Resume", .preferred = true}))
 *         stage->paused = false;
 *     if (ui_button(ui, (Widget){cut_top(&rest, BUTTON_HEIGHT), "Restart"}))
 *         ui_ask(ui, &(Question){"restart", "Start again?", "Your catnip is lost.", {"Restart"}});
 *     if (ui_answer(ui, "restart") == 0)
 *         restart(stage);
 *
 * Declaring draws nothing: ui_draw shows the last declaration, over whatever the scene has drawn. Moving the
 * focus, sounds and the footer's hints all follow from it. See controls.h for the ready-made widgets, and
 * paint.h for text and frames. */
#pragma once

#include "platform/audio.h"
#include "platform/input.h"
#include "ui/dialog.h"
#include "ui/footer.h"
#include "ui/layout.h"
#include "ui/scroll.h"
#include "ui/theme.h"
#include "ui/toast.h"
#include "ui/widget.h"

struct Ui {
    Canvas *canvas;
    Audio *audio;
    const Input *devices;
    bool large_text;
    Error *overflow; /* if set, is told of any text that is cut short to fit its box */

    MenuInput input; /* blank once something has taken it, and behind a dialog */
    bool live;       /* this pass is a tick, and not only a fresh layout */
    Layer page;
    Layer *layer;   /* the one being declared: the page or the dialog's */
    Scroll *scroll; /* the one being declared, or NULL */
    Rect clip;
    bool by_pointer;  /* the pointer, and not a key, last moved the focus */
    bool stepped;     /* a key moved it on this tick */
    uint32_t pointed; /* the widget under the pointer, or 0 */
    uint32_t held;    /* the one that the left button went down on, or 0 */

    Rect ring; /* glides after the focus */
    int press_ticks, page_ticks;
    Dialog dialog;
    Footer footer;
    Toasts toasts;
};

/* What the player did to a widget on this tick. */
typedef struct Touch {
    bool focused;
    bool pressed; /* by a click or the accept key */
    bool clicked; /* by a click alone */
    bool chosen;  /* pressed, or reached by keys: a list should select it. Hovering does not count */
    bool dragged; /* the left button went down on it and is still held */
    int step;     /* -1 for left and 1 for right, if it is adjustable */
} Touch;

Touch ui_widget(Ui *ui, Widget widget);

/* Whether the action was pressed. If so, it spends this tick's input, so one press never does two things. */
bool ui_take(Ui *ui, MenuAction action);
/* Gives the focus to the widget of this family, or with this label and the index 0. */
void ui_focus(Ui *ui, const char *name, int index);
bool ui_has_focus(const Ui *ui, const char *name, int index);
/* Call it on showing different widgets: it fades the page in, and focuses the preferred one. */
void ui_turn_page(Ui *ui);
void ui_sound(const Ui *ui, const char *name);
/* A scene with round widgets draws their focus ring itself, so that it can put things in front of it. */
void ui_draw_round_ring(const Ui *ui);

/* ---- For the app ---- */

void ui_init(Ui *ui, Canvas *canvas, Audio *audio, const Input *devices);
void ui_free(Ui *ui);
/* Forgets the page, the focus and any dialog. Toasts stay. */
void ui_reset(Ui *ui);
/* These two enclose a declaration. With `input` it is a tick; with NULL it only lays the widgets out. */
void ui_begin(Ui *ui, const MenuInput *input);
void ui_end(Ui *ui);
void ui_draw(const Ui *ui);

/* The layer that input goes to. */
const Layer *ui_top_layer(const Ui *ui);
/* For dialog.c: the same as ui_begin and ui_end, for one layer. */
void ui_begin_layer(Ui *ui, Layer *layer);
void ui_end_layer(Ui *ui);
/* The focus ring will appear at its next widget, and not glide there. */
void ui_drop_ring(Ui *ui);
