#include "ui/footer.h"

#include "ui/interaction.h"
#include "ui/paint.h"

#define HINT_PEN PEN(TYPE_SMALL, THEME_DIM)

static Rect bar_area(const Ui *ui)
{
    Rect bar = inset(footer_area(ui), SPACE_L, 0);
    cut_top(&bar, 2);
    return bar;
}

static bool by_mouse(const Ui *ui)
{
    return input_device(ui->devices) == DEVICE_MOUSE;
}

/* A mouse is shown a plain button, and other devices the key that stands for it. */
static float back_mark_width(const Ui *ui)
{
    return by_mouse(ui) ? ICON_S : key_width(ui, input_menu_label(ui->texts, ui->devices, MENU_BACK));
}

static void paint_back(const Ui *ui, const Widget *back)
{
    Rect rest = inset(back->rect, SPACE_S, 0);
    Rect mark = cut_left(&rest, back_mark_width(ui));
    if (by_mouse(ui)) {
        Color fill = back->key == ui->pointed ? THEME_LIT : THEME_RAISED;
        draw_panel(ui->canvas, &(Panel){back->rect, RADIUS_S, fill, .border = THEME_LINE});
        paint_icon(ui, "left", rect_centre(mark), ICON_S, THEME_ACCENT);
    } else {
        paint_key(ui, mark, input_menu_label(ui->texts, ui->devices, MENU_BACK));
    }
    cut_left(&rest, SPACE_S);
    paint_line(ui, rest, PEN(TYPE_SMALL), back->label);
}

bool ui_back(Ui *ui, const char *label)
{
    Rect rest = inset(bar_area(ui), by_mouse(ui) ? 0 : -SPACE_S, SPACE_XS);
    ui->footer.back_width = back_mark_width(ui) + pen_width(ui, PEN(TYPE_SMALL), label) + SPACE_M + SPACE_M;
    Widget back = {cut_left(&rest, ui->footer.back_width),
                   label,
                   "back",
                   .sound = "ui_back",
                   .pointer_only = true,
                   .paint = paint_back};
    return ui_widget(ui, back).pressed || ui_take_back(ui);
}

static void draw_key(const Ui *ui, Rect *rest, const char *key)
{
    paint_key(ui, cut_right(rest, key_width(ui, key) + SPACE_XS), key);
}

/* Hints are laid from right to left. `other_key` may be NULL. */
static void draw_hint(const Ui *ui, Rect *rest, const char *key, const char *other_key, const char *verb)
{
    paint_line(ui, cut_right(rest, pen_width(ui, HINT_PEN, verb) + 1), HINT_PEN, verb);
    cut_right(rest, SPACE_XS);
    if (other_key)
        draw_key(ui, rest, other_key);
    draw_key(ui, rest, key);
    cut_right(rest, SPACE_L);
}

static void draw_hints(const Ui *ui, Rect *rest, const Widget *focused)
{
    if (focused && !focused->disabled) {
        const char *verb = focused->verb ? focused->verb : tr("Select");
        if (focused->adjustable && !by_mouse(ui))
            draw_hint(ui, rest, "←", "→", tr("Change"));
        else if (*verb)
            draw_hint(ui, rest,
                      by_mouse(ui) ? tr("Click") : input_menu_label(ui->texts, ui->devices, MENU_ACCEPT),
                      NULL, by_mouse(ui) ? tr("Select") : verb);
    }
    if (ui->footer.tabs && !by_mouse(ui))
        draw_hint(ui, rest, input_menu_label(ui->texts, ui->devices, MENU_PREVIOUS_TAB),
                  input_menu_label(ui->texts, ui->devices, MENU_NEXT_TAB), tr("Section"));
}

Rect footer_paint_bar(const Ui *ui)
{
    Rect rest = full_width(ui, footer_area(ui));
    draw_rect(ui->canvas, cut_top(&rest, 1), THEME_LINE);
    draw_rect(ui->canvas, rest, THEME_NIGHT);
    return bar_area(ui);
}

void footer_draw(const Ui *ui)
{
    if (!ui->page.count)
        return;
    Rect rest = footer_paint_bar(ui);
    cut_left(&rest, ui->footer.back_width + (ui->footer.back_width > 0 ? SPACE_M : 0));
    const Widget *focused = layer_focused(&ui->page);
    draw_hints(ui, &rest, focused);
    if (ui->footer.alarm)
        paint_tagged(ui, rest, PEN(TYPE_SMALL, THEME_ALERT), "warning", ui->footer.alarm);
    else if (focused && focused->help)
        paint_line(ui, rest, HINT_PEN, focused->help);
}
