/* Menus, declared afresh on every tick and worked alike by mouse, keyboard and controller.
 *
 *     if (ui_button(ui, (Widget){cut_top(&rest, BUTTON_HEIGHT), tr("Restart"), "restart"}))
 *         ui_ask(ui, (Question){"confirm_restart", tr("Start again?"), warning, {tr("Restart")}});
 *     if (ui_answer(ui, "confirm_restart") == 0)
 *         restart(stage);
 *
 * Declaring draws nothing: ui_draw shows the last declaration, over whatever the scene has drawn. Moving the
 * focus, sounds and the footer's hints all follow from it. See controls.h for the ready-made widgets, and
 * paint.h for text and frames. */
#pragma once

#include "ui/controls.h"
#include "ui/dialog.h"
#include "ui/footer.h"
#include "ui/format.h"
#include "ui/paint.h"
#include "ui/scroll.h"
#include "ui/toast.h"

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
