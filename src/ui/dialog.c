#include "ui/dialog.h"

#include <string.h>

#include "ui/controls.h"
#include "ui/paint.h"

enum { DIALOG_WIDTH = 600, RISE = 16 };

static const Pen TEXT_PEN = {TYPE_BODY};

static void copy_text(Dialog *dialog, const char **text)
{
    if (*text)
        *text = arena_copy_text(&dialog->texts, *text);
}

void dialog_free(Dialog *dialog)
{
    layer_free(&dialog->layer);
    arena_free(&dialog->texts);
    *dialog = (Dialog){.answer = NONE};
}

void ui_ask(Ui *ui, Question question)
{
    Dialog *dialog = &ui->dialog;
    dialog_free(dialog);
    copy_text(dialog, &question.title);
    copy_text(dialog, &question.text);
    for (int i = 0; i < MAX_ANSWERS; i++) {
        dialog->answer_count += question.answers[i] != NULL;
        copy_text(dialog, &question.answers[i]);
        copy_text(dialog, &question.details[i]);
    }
    dialog->question = question;
    dialog->open = true;
    ui_drop_ring(ui);
}

int ui_answer(const Ui *ui, const char *id)
{
    const Dialog *dialog = &ui->dialog;
    return dialog->question.id && strcmp(dialog->question.id, id) == 0 ? dialog->answer : NONE;
}

typedef struct DialogLayout {
    Rect panel, title, text;
    CellGrid buttons;
} DialogLayout;

static DialogLayout lay_out(const Ui *ui)
{
    const Dialog *dialog = &ui->dialog;
    int count = dialog->answer_count + 1;
    float button_height = BUTTON_HEIGHT;
    FOR_EACH (detail, dialog->question.details, MAX_ANSWERS)
        if (*detail)
            button_height = BUTTON_HEIGHT + LINE_HEIGHT;
    DialogLayout layout = {.buttons = {.columns = count == 2 ? 2 : 1, button_height, SPACE_S + SPACE_XS}};
    float text_height =
        pen_height(ui, TEXT_PEN, DIALOG_WIDTH - 2 * SPACE_XL, dialog->question.text) + SPACE_L;
    float height = HEADING_HEIGHT + SPACE_S + text_height + grid_height(layout.buttons, count) + 2 * SPACE_XL;
    float rise = RISE * (1 - ease_out((float)dialog->age / DIALOG_TICKS));
    layout.panel = shifted(rect_around(rect_centre(VIEW_AREA), vec(DIALOG_WIDTH, height)), 0, rise);
    Rect rest = inset(layout.panel, SPACE_XL, SPACE_XL);
    layout.title = cut_row(&rest, HEADING_HEIGHT, SPACE_S);
    layout.text = cut_top(&rest, text_height);
    layout.buttons.area = rest;
    return layout;
}

static void paint_detailed_answer(const Ui *ui, const Widget *button)
{
    Rect rest = band(inset(button->rect, SPACE_M, 0), 2 * LINE_HEIGHT);
    paint_plate(ui, button);
    paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG, .align = ALIGN_CENTRE), button->label);
    paint_line(ui, rest, PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE), button->detail);
}

static void declare_buttons(Ui *ui)
{
    Dialog *dialog = &ui->dialog;
    CellGrid buttons = lay_out(ui).buttons;
    const Question *question = &dialog->question;
    for (int i = 0, place = 0; i < MAX_ANSWERS; i++)
        if (question->answers[i] &&
            ui_button(ui, (Widget){grid_cell(buttons, place++), question->answers[i], question->id, i,
                                   .detail = question->details[i],
                                   .paint = question->details[i] ? paint_detailed_answer : NULL}))
            dialog->answer = i;
    Widget cancel = {grid_cell(buttons, dialog->answer_count), tr("Cancel"), "cancel",
                     .preferred = !question->harmless, .sound = "ui_back"};
    if (ui_button(ui, cancel) || ui_take_back(ui) || dialog->answer != NONE)
        dialog->open = false;
}

bool dialog_declare(Ui *ui)
{
    Dialog *dialog = &ui->dialog;
    dialog->answer = NONE;
    if (!dialog->open)
        return false;
    if (ui->live && dialog->age < DIALOG_TICKS)
        dialog->age++;
    ui_begin_layer(ui, &dialog->layer);
    declare_buttons(ui);
    ui_end_layer(ui);
    if (!dialog->open)
        ui_drop_ring(ui);
    return true;
}

void dialog_draw(const Ui *ui)
{
    const Dialog *dialog = &ui->dialog;
    DialogLayout layout = lay_out(ui);
    draw_fade(ui->canvas,
              color_alpha(THEME_NIGHT, THEME_VEIL_OPACITY * ease_out((float)dialog->age / DIALOG_TICKS)));
    paint_panel(ui, layout.panel);
    paint_line(ui, layout.title, PEN(TYPE_HEADING), dialog->question.title);
    paint_text(ui, layout.text, TEXT_PEN, dialog->question.text);
}
