/* Messages that slide in at the edge of the screen, one at a time, and go by themselves. */
#pragma once

#include "ui/state.h"

/* A text that is already waiting is not added again. */
void ui_toast(Ui *ui, ToastKind kind, const char *text);
/* The same, on a topic, which is any number but 0. It takes the place of any failure on that topic. */
void ui_toast_on(Ui *ui, int topic, ToastKind kind, const char *text);
/* A failure, on a topic or 0. */
void ui_toast_error(Ui *ui, int topic, const Error *error);
/* Withdraws the failures on a topic, once they have been put right. */
void ui_withdraw_failures(Ui *ui, int topic);
/* Shows a small mark in the corner for a moment. */
void ui_mark_saved(Ui *ui);

/* A failure before anything else, or else the oldest that need not wait. NULL if there is none. */
const Toast *toast_showing(const Toasts *toasts);
void toasts_remove(Toasts *toasts, int index);
void toasts_tick(Ui *ui);
void toasts_draw(const Ui *ui);
