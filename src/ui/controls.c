#include "ui/controls.h"

#include "ui/format.h"
#include "ui/paint.h"

enum {
    LABEL_WIDTH = 230,
    CONTROL_WIDTH = 280,
    READOUT_WIDTH = 76,
    TRACK_HEIGHT = 6,
    KNOB_RADIUS = 9,
    SWITCH_WIDTH = 52,
    SWITCH_HEIGHT = 26,
    ARROW_WIDTH = 48,
    UNDERLINE_HEIGHT = 3,
};

static Color ink_of(const Widget *widget)
{
    return widget->disabled ? THEME_FAINT : THEME_TEXT;
}

static int wrap(int index, int count)
{
    return (index + count) % count;
}

/* ---- Buttons and tabs ---- */

static void paint_button(const Ui *ui, const Widget *button)
{
    Pen pen = {TYPE_STRONG, ink_of(button), button->flush_left ? ALIGN_LEFT : ALIGN_CENTRE};
    if (button->primary && !button->disabled) {
        Color top = color_mix(THEME_ACCENT, THEME_ACCENT_LIT, button->focused ? 1 : 0.4f);
        draw_panel(ui->canvas, &(Panel){button->rect, RADIUS_S, top, THEME_ACCENT});
        pen.color = THEME_ON_ACCENT;
    } else {
        paint_plate(ui, button);
    }
    paint_tagged(ui, inset(button->rect, button->flush_left ? SPACE_M : SPACE_S, 0), pen, button->icon,
                 button->label);
}

bool ui_button(Ui *ui, Widget widget)
{
    if (!widget.paint)
        widget.paint = paint_button;
    return ui_widget(ui, widget).pressed;
}

Widget column_button(Rect *rest, const char *label, const char *id, const char *icon, const char *help)
{
    Rect rect = cut_row(rest, BUTTON_HEIGHT, SPACE_S);
    return (Widget){rect, label, id, .icon = icon, .help = help, .flush_left = true};
}

static void paint_tab(const Ui *ui, const Widget *tab)
{
    Rect rect = tab->rect;
    Color ink = tab->selected  ? THEME_ACCENT
                : tab->beckons ? THEME_CATNIP
                : tab->focused ? THEME_TEXT
                               : THEME_DIM;
    if (tab->selected || tab->focused)
        draw_panel(ui->canvas, &(Panel){rect, RADIUS_S, THEME_RAISED});
    paint_tagged(ui, inset(rect, SPACE_XS, 0), PEN(TYPE_TAB, ink, ALIGN_CENTRE), tab->icon, tab->label);
    if (tab->beckons)
        draw_disc(ui->canvas, vec(rect.x + rect.w - SPACE_XS, rect.y + SPACE_S), 5, THEME_CATNIP);
    Rect underline = inset(cut_bottom(&rect, UNDERLINE_HEIGHT), SPACE_S, 0);
    if (tab->selected && !tab->focused)
        draw_panel(ui->canvas, &(Panel){underline, 1, THEME_ACCENT});
}

bool ui_tab(Ui *ui, Widget widget)
{
    widget.paint = paint_tab;
    return ui_widget(ui, widget).chosen && !widget.selected;
}

bool ui_tab_row(Ui *ui, Rect bar, const Tab *tabs, int count, int *tab)
{
    int before = *tab;
    for (int i = 0; i < count; i++) {
        Rect rect = cut_left(&bar, pen_width(ui, PEN(TYPE_TAB), tr(tabs[i].label)) + 2 * SPACE_L);
        cut_left(&bar, SPACE_S);
        if (ui_tab(ui, (Widget){rect, tr(tabs[i].label), tabs[i].id, .group = tabs[0].id,
                                .selected = i == before, .preferred = i == before}))
            *tab = i;
    }
    return *tab != before;
}

bool ui_cycle_tabs(Ui *ui, int *tab, int count)
{
    ui->footer.tabs = true;
    int step = ui_take(ui, MENU_NEXT_TAB) ? 1 : ui_take(ui, MENU_PREVIOUS_TAB) ? -1 : 0;
    if (!step)
        return false;
    *tab = wrap(*tab + step, count);
    ui_sound(ui, "ui_select");
    return true;
}

bool ui_pick(Ui *ui, Widget widget, int *chosen, const char *action)
{
    widget.selected = widget.preferred = widget.index == *chosen;
    widget.right_key = action ? widget_key(action, 0) : 0;
    WidgetInput touch = ui_widget(ui, widget);
    if (touch.chosen)
        *chosen = widget.index;
    if (action && touch.pressed && !touch.clicked)
        ui_focus(ui, action, 0);
    return touch.chosen && !widget.selected;
}

bool ui_map_place(Ui *ui, Widget widget, int *chosen, bool open)
{
    widget.selected = widget.preferred = widget.index == *chosen;
    widget.round = true;
    widget.verb = open ? widget.verb : "";
    widget.sound = !open && widget.selected ? "ui_denied" : NULL;
    WidgetInput touch = ui_widget(ui, widget);
    if (touch.chosen)
        *chosen = widget.index;
    return touch.pressed && open && (widget.selected || !touch.clicked);
}

/* ---- Rows ---- */

static Rect control_area(Rect row)
{
    row = inset(row, SPACE_M, 0);
    return cut_right(&row, min_float(CONTROL_WIDTH, row.w * 0.6f));
}

/* Returns where the control goes. */
static Rect paint_row(const Ui *ui, const Widget *row)
{
    Rect control = control_area(row->rect), label = inset(row->rect, SPACE_M, 0);
    cut_right(&label, control.w);
    paint_plate(ui, row);
    if (row->detail) {
        Rect detail = inset(cut_right(&label, label.w - LABEL_WIDTH), SPACE_M, 0);
        paint_text(ui, detail, PEN(TYPE_SMALL, THEME_DIM, .middle = true), row->detail);
    }
    paint_line(ui, label, PEN(TYPE_STRONG, ink_of(row)), row->label);
    return control;
}

static Rect slider_track(Rect row)
{
    Rect control = control_area(row);
    cut_right(&control, READOUT_WIDTH);
    return band(inset(control, KNOB_RADIUS, 0), TRACK_HEIGHT);
}

static void paint_slider(const Ui *ui, const Widget *slider)
{
    Rect track = slider_track(slider->rect);
    paint_line(ui, paint_row(ui, slider), PEN(TYPE_STRONG, ink_of(slider), ALIGN_RIGHT), slider->value);
    paint_meter(ui, track, slider->share, THEME_ACCENT);
    draw_disc(ui->canvas, vec(track.x + track.w * slider->share, rect_centre(track).y), KNOB_RADIUS,
              THEME_TEXT);
}

static int dragged_value(Rect track, float x, SliderRange range)
{
    float share = clamp_float((x - track.x) / track.w, 0, 1);
    return range.least + range.step * (int)roundf(share * (range.most - range.least) / range.step);
}

bool ui_slider(Ui *ui, Widget widget, int *value, SliderRange range)
{
    widget.value = format_percent(ui, *value);
    widget.share = clamp_float((float)(*value - range.least) / (range.most - range.least), 0, 1);
    widget.adjustable = true;
    widget.verb = widget.sound = "";
    widget.paint = paint_slider;
    WidgetInput touch = ui_widget(ui, widget);
    Rect track = slider_track(widget.rect);
    float x = ui->input.pointer.at.x;
    /* A drag starts only on or beside the track, so that clicking the label does not zero the slider. */
    if (touch.clicked && x < track.x - SPACE_XL) {
        ui->held = 0;
        return false;
    }
    if (!touch.dragged && !touch.step)
        return false;
    int wanted = touch.dragged ? dragged_value(track, x, range) : *value + touch.step * range.step;
    wanted = clamp_int(wanted, range.least, range.most);
    if (wanted == *value)
        return false;
    *value = wanted;
    ui_sound(ui, "ui_move");
    return true;
}

static void paint_switch(const Ui *ui, const Widget *row)
{
    bool on = row->share > 0;
    Rect control = paint_row(ui, row);
    Pen pen = {TYPE_STRONG, on ? THEME_TEXT : THEME_DIM, ALIGN_RIGHT};
    paint_line(ui, cut_right(&control, READOUT_WIDTH), pen, on ? tr("On") : tr("Off"));
    Rect slot = band(cut_right(&control, SWITCH_WIDTH), SWITCH_HEIGHT);
    draw_panel(ui->canvas, &(Panel){slot, slot.h / 2, on ? THEME_ACCENT : THEME_LINE});
    Rect knob = on ? cut_right(&slot, slot.h) : cut_left(&slot, slot.h);
    draw_disc(ui->canvas, rect_centre(knob), KNOB_RADIUS, on ? THEME_ON_ACCENT : THEME_DIM);
}

bool ui_switch(Ui *ui, Widget widget, bool *on)
{
    widget.share = *on;
    widget.adjustable = true;
    widget.verb = tr_in("verb", "Switch");
    widget.paint = paint_switch;
    WidgetInput touch = ui_widget(ui, widget);
    if (!touch.pressed && !touch.step)
        return false;
    if (touch.step)
        ui_sound(ui, "ui_select");
    *on = !*on;
    return true;
}

static void paint_choice(const Ui *ui, const Widget *row)
{
    Rect control = paint_row(ui, row);
    Color arrows = row->disabled ? THEME_LINE : row->focused ? THEME_ACCENT : THEME_DIM;
    paint_icon(ui, "left", rect_centre(cut_left(&control, ICON_S)), ICON_S, arrows);
    paint_icon(ui, "right", rect_centre(cut_right(&control, ICON_S)), ICON_S, arrows);
    paint_line(ui, control, PEN(TYPE_STRONG, ink_of(row), ALIGN_CENTRE), row->value);
}

bool ui_choice(Ui *ui, Widget widget, int *choice, int count)
{
    widget.adjustable = true;
    widget.verb = tr("Next");
    widget.paint = paint_choice;
    WidgetInput touch = ui_widget(ui, widget);
    if (!touch.pressed && !touch.step)
        return false;
    float from_left_arrow = fabsf(ui->input.pointer.at.x - control_area(widget.rect).x);
    if (touch.pressed)
        touch.step = touch.clicked && from_left_arrow < ARROW_WIDTH ? -1 : 1;
    else
        ui_sound(ui, "ui_select");
    *choice = wrap(*choice + touch.step, count);
    return true;
}
