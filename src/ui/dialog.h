/* A question in front of the page, which takes no input until it is answered. */
#pragma once

#include "base/error.h"
#include "ui/widget.h"

enum { MAX_ANSWERS = 3, ANSWER_SIZE = 96 };

/* Its texts are copied, but for `key` and `cancel`. */
typedef struct Question {
    const char *key; /* what ui_answer knows it by */
    const char *title, *text;
    const char *answers[MAX_ANSWERS];
    const char *details[MAX_ANSWERS]; /* a second line on each answer's button, or NULL */
    const char *cancel;               /* the last button; NULL means "Cancel" */
    bool harmless;                    /* the first answer is preselected; otherwise cancelling is */
} Question;

typedef struct Dialog {
    bool open;
    const char *key, *cancel;
    char title[ANSWER_SIZE], text[sizeof(Error)];
    char answers[MAX_ANSWERS][ANSWER_SIZE], details[MAX_ANSWERS][ANSWER_SIZE];
    int answer_count;
    bool harmless;
    int answer; /* given on this tick, or NONE */
    int age;
    Layer layer;
} Dialog;

/* Replaces any question that is open. */
void ui_ask(Ui *ui, const Question *question);
/* The index of the answer given to that question on this tick. Otherwise, or if it was cancelled, NONE. */
int ui_answer(const Ui *ui, const char *key);

/* For ui.c. Returns whether a dialog had this pass's input. */
bool dialog_declare(Ui *ui);
void dialog_draw(const Ui *ui);
