/* All that the Ui keeps between ticks. Its parts share this, and scenes include ui.h. */
#pragma once

#include "base/translate.h"
#include "platform/audio.h"
#include "platform/input.h"
#include "ui/layout.h"
#include "ui/theme.h"
#include "ui/widget.h"

enum { MAX_ANSWERS = 3, MAX_TOASTS = 12 };

typedef struct Question {
    const char *id; /* a constant, which ui_answer takes. It is the id of the answers' buttons too */
    const char *title, *text;
    const char *answers[MAX_ANSWERS]; /* one that is NULL is left out */
    const char *details[MAX_ANSWERS]; /* a second line on each answer's button, or NULL */
    bool harmless;                    /* the first answer is preselected; otherwise cancelling is */
} Question;

typedef struct Dialog {
    bool open;
    Question question;
    Arena texts; /* copies of the question's */
    int answer_count;
    int answer; /* given on this tick, or NONE */
    int age;
    Layer layer;
} Dialog;

typedef struct Footer {
    float back_width; /* of the way back, or 0 */
    bool tabs;
    const char *alarm; /* a page may set this to show in place of the help */
} Footer;

/* Whoever shows the list keeps this. Zeroed, it is at the top. */
typedef struct Scroll {
    float offset, goal;
    Rect view;
    float height;      /* of the content */
    float pitch;       /* of its rows, if it comes to rest only on whole ones */
    bool in_panel;     /* its owner may set this: the content then fades into the panel at either end */
    uint32_t followed; /* the widget last brought into view */
} Scroll;

typedef enum ToastKind { TOAST_DONE, TOAST_WARNING, TOAST_FAILURE, TOAST_TROPHY } ToastKind;

typedef struct Toast {
    ToastKind kind;
    char *text; /* allocated */
    int age, life;
    int topic; /* or 0 */
} Toast;

typedef struct Toasts {
    Toast queue[MAX_TOASTS];
    int count;
    int saved_ticks; /* left of the autosave mark */
    bool high;       /* at the top of the window, clear of the radio, instead of in the footer */
    bool fighting;   /* so trophies wait */
    bool held;       /* by the story, so all of them wait */
} Toasts;

/* Tells a press that is meant from the tail of a double click, or of firing as a fight ends. */
typedef struct LastPress {
    int recent;      /* ticks left in which another press belongs with it */
    Vec2 at;         /* where the pointer was */
    uint32_t target; /* the key and label of what a run of clicks began on, or 0 */
    bool is_repeat;  /* this tick's click is a further one of that run */
    int wary;        /* ticks left in which no press that belongs with the last counts at all */
} LastPress;

struct Ui {
    Canvas *canvas;
    Audio *audio;
    const Input *devices;
    /* For text that is put together. It is emptied each time that the widgets are declared anew. */
    Arena *texts;
    bool large_text;
    void (*on_overflow)(const char *text, Vec2 room); /* if set, is told of text that is cut short */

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
    LastPress last_press;

    Rect ring; /* glides after the focus */
    int press_ticks, page_ticks;
    Dialog dialog;
    Footer footer;
    Toasts toasts;
};
