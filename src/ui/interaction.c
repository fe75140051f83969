#include "ui/interaction.h"

#include "ui/focus.h"

enum { DOUBLE_PRESS_TICKS = 24, LONGEST_WARINESS = 3 * TICKS_PER_SECOND };
#define DOUBLE_CLICK_SLIP 6.0f

void ui_drop_ring(Ui *ui)
{
    ui->ring = (Rect){0};
    ui->press_ticks = 0;
}

void ui_sound(const Ui *ui, const char *name)
{
    if (*name)
        audio_play(ui->audio, &(Sound){.name = name, .exact = true});
}

void ui_spend_input(Ui *ui)
{
    ui->input = (MenuInput){.pointer.at = ui->input.pointer.at};
}

bool ui_take(Ui *ui, MenuAction action)
{
    if (!ui->input.pressed[action])
        return false;
    ui_spend_input(ui);
    return true;
}

bool ui_take_back(Ui *ui)
{
    ui->input.pressed[MENU_BACK] |= ui->input.pointer.pressed[POINTER_RIGHT];
    if (!ui_take(ui, MENU_BACK))
        return false;
    ui_sound(ui, "ui_back");
    return true;
}

void ui_focus(Ui *ui, const char *id, int index)
{
    ui->page.focus = widget_key(id, index);
}

bool ui_has_focus(const Ui *ui, const char *id, int index)
{
    return ui->page.focus == widget_key(id, index);
}

bool ui_is_looking_at(const Ui *ui, const Widget *widget)
{
    return widget->focused && (!ui->by_pointer || widget->key == ui->pointed);
}

void ui_turn_page(Ui *ui)
{
    ui_spend_input(ui);
    ui->page.focus = 0;
    ui_drop_ring(ui);
    ui->page_ticks = PAGE_TICKS;
}

void ui_await_calm(Ui *ui)
{
    ui->last_press.wary = LONGEST_WARINESS;
}

void ui_sift_presses(Ui *ui)
{
    LastPress *last = &ui->last_press;
    Pointer *pointer = &ui->input.pointer;
    last->recent = max_int(last->recent - 1, 0);
    last->wary = max_int(last->wary - 1, 0);
    bool clicked = pointer->pressed[POINTER_LEFT];
    if (!clicked && !ui->input.pressed[MENU_ACCEPT])
        return;
    bool follows = last->recent > 0;
    last->is_repeat = clicked && follows && vec_within(pointer->at, last->at, DOUBLE_CLICK_SLIP);
    last->target = last->is_repeat ? last->target : 0;
    last->at = clicked ? pointer->at : vec(INFINITY, INFINITY);
    last->recent = DOUBLE_PRESS_TICKS;
    if (follows && last->wary > 0)
        pointer->pressed[POINTER_LEFT] = ui->input.pressed[MENU_ACCEPT] = false;
    else
        last->wary = 0;
}

const Layer *ui_top_layer(const Ui *ui)
{
    return ui->dialog.open ? &ui->dialog.layer : &ui->page;
}

/* ---- Moving the focus. It goes by the last layout, which is what the player was looking at. ---- */

static void move_focus(Ui *ui, const Widget *to, bool by_pointer)
{
    if (!to || to->pointer_only)
        return;
    if (to->key != ui->layer->focus)
        ui_sound(ui, "ui_move");
    ui->layer->focus = to->key;
    ui->by_pointer = by_pointer;
}

static void follow_pointer(Ui *ui)
{
    const Pointer *pointer = &ui->input.pointer;
    const Widget *under = focus_under(ui->layer, pointer->at);
    bool pressed = pointer->pressed[POINTER_LEFT];
    ui->pointed = under ? under->key : 0;
    if (pressed)
        ui->held = ui->pointed;
    if (pressed || (pointer->moved && !ui->held))
        move_focus(ui, under, true);
}

static void follow_keys(Ui *ui)
{
    if (ui->input.pressed[MENU_ACCEPT])
        ui->by_pointer = false;
    for (MenuAction direction = MENU_UP; direction <= MENU_RIGHT; direction++) {
        const Widget *from = layer_focused(ui->layer);
        if (!from || !menu_stepped(&ui->input, direction) || (from->adjustable && is_sideways(direction)))
            continue;
        const Widget *to = focus_neighbour(ui->layer, from, direction);
        if (!to && ui->input.pressed[direction])
            to = focus_wrap(ui->layer, from, direction);
        move_focus(ui, to, false);
        ui->stepped = to != NULL;
    }
}

void ui_begin_layer(Ui *ui, Layer *layer)
{
    ui->layer = layer;
    ui->clip = canvas_area(ui->canvas);
    ui->stepped = false;
    if (ui->live && layer == ui_top_layer(ui)) {
        follow_pointer(ui);
        follow_keys(ui);
    }
    layer->count = 0;
}

void ui_end_layer(Ui *ui)
{
    Layer *layer = ui->layer;
    /* A tick may stop declaring half way, so only a layout can tell that the focused widget is gone. */
    if (!ui->live && !layer_focused(layer)) {
        const Widget *first = focus_default(layer);
        layer->focus = first ? first->key : 0;
    }
    FOR_EACH (widget, layer->widgets, layer->count)
        widget->focused = widget->key == layer->focus && layer == ui_top_layer(ui);
}

/* ---- Widgets ---- */

static WidgetInput input_for(const Ui *ui, const Widget *widget)
{
    const MenuInput *input = &ui->input;
    bool held = widget->key == ui->held;
    WidgetInput touch = {.focused = widget->key == ui->layer->focus};
    touch.clicked = held && input->pointer.pressed[POINTER_LEFT];
    touch.dragged = touch.clicked || (held && input->pointer.held[POINTER_LEFT]);
    touch.pressed = touch.clicked || (touch.focused && input->pressed[MENU_ACCEPT]);
    touch.chosen = touch.pressed || (touch.focused && ui->stepped);
    if (touch.focused && widget->adjustable)
        touch.step = menu_stepped(input, MENU_RIGHT) - menu_stepped(input, MENU_LEFT);
    return touch;
}

/* The second half of a double click counts only if the first has left the same thing under the pointer. */
static bool is_stray_click(Ui *ui, const Widget *clicked)
{
    uint32_t target = widget_key(clicked->label ? clicked->label : "", (int)(clicked->key >> 1));
    if (!ui->last_press.is_repeat)
        ui->last_press.target = target;
    return target != ui->last_press.target;
}

WidgetInput ui_widget(Ui *ui, Widget widget)
{
    widget.clip = ui->clip;
    if (ui->scroll)
        widget.rect.y -= roundf(ui->scroll->offset);
    const Widget *added = layer_add(ui->layer, &widget);
    WidgetInput touch = input_for(ui, added);
    if (touch.pressed || touch.step)
        ui_spend_input(ui);
    if (touch.clicked && is_stray_click(ui, added)) {
        ui->held = 0;
        return (WidgetInput){.focused = touch.focused};
    }
    if (widget.disabled) {
        if (touch.pressed || touch.step)
            ui_sound(ui, "ui_denied");
        return (WidgetInput){.focused = touch.focused};
    }
    if (touch.pressed) {
        ui_sound(ui, widget.sound ? widget.sound : "ui_select");
        ui->press_ticks = widget.pointer_only ? 0 : PRESS_TICKS;
    }
    return touch;
}
