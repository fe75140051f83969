/* A question in front of the page, which takes no input until it is answered. */
#pragma once

#include "ui/state.h"

/* Replaces any question that is open. Its texts are copied. */
void ui_ask(Ui *ui, Question question);
/* The index of the answer given to that question on this tick. Otherwise, or if it was cancelled, NONE. */
int ui_answer(const Ui *ui, const char *id);

/* For ui.c. Returns whether a dialog had this pass's input. */
bool dialog_declare(Ui *ui);
void dialog_draw(const Ui *ui);
void dialog_free(Dialog *dialog);
