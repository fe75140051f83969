#include "ui/ui.h"

#include "platform/draw.h"
#include "ui/focus.h"

#define ROUND_RING_MARGIN 3.0f
#define RING_WIDTH 2.0f
#define RING_LEAP 260.0f /* further than this it jumps, since a long glide draws the eye to nothing */
#define PAGE_VEIL 0.7f
#define PRESS_FLASH 0.3f

void ui_init(Ui *ui, Canvas *canvas, Audio *audio, const Input *devices)
{
    *ui = (Ui){.canvas = canvas, .audio = audio, .devices = devices};
    ui_reset(ui);
}

void ui_free(Ui *ui)
{
    layer_free(&ui->page);
    layer_free(&ui->dialog.layer);
}

void ui_drop_ring(Ui *ui)
{
    ui->ring = (Rect){0};
    ui->press_ticks = 0;
}

void ui_reset(Ui *ui)
{
    ui_free(ui);
    ui->dialog = (Dialog){0};
    ui->footer = (Footer){0};
    ui->toasts.anchor = TOAST_ANCHOR;
    ui_drop_ring(ui);
    ui->held = 0;
    ui->by_pointer = false;
    ui->page_ticks = 0;
}

void ui_sound(const Ui *ui, const char *name)
{
    if (*name)
        audio_play(ui->audio, &(Sound){.name = name, .exact = true});
}

static void spend_input(Ui *ui)
{
    ui->input = (MenuInput){.pointer.at = ui->input.pointer.at};
}

bool ui_take(Ui *ui, MenuAction action)
{
    if (!ui->input.pressed[action])
        return false;
    spend_input(ui);
    return true;
}

void ui_focus(Ui *ui, const char *name, int index)
{
    ui->page.focus = widget_id(name, index);
}

bool ui_has_focus(const Ui *ui, const char *name, int index)
{
    return ui->page.focus == widget_id(name, index);
}

void ui_turn_page(Ui *ui)
{
    spend_input(ui);
    ui->page.focus = 0;
    ui_drop_ring(ui);
    ui->page_ticks = PAGE_TICKS;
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
    if (to->id != ui->layer->focus)
        ui_sound(ui, "ui_move");
    ui->layer->focus = to->id;
    ui->by_pointer = by_pointer;
}

static void follow_pointer(Ui *ui)
{
    const Pointer *pointer = &ui->input.pointer;
    const Widget *under = focus_under(ui->layer, pointer->at);
    bool pressed = pointer->pressed[POINTER_LEFT];
    ui->pointed = under ? under->id : 0;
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
        if (!from || !menu_stepped(&ui->input, direction) || (from->adjustable && direction >= MENU_LEFT))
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
    ui->clip = VIEW_AREA;
    ui->stepped = false;
    if (ui->live && layer == ui_top_layer(ui)) {
        follow_pointer(ui);
        follow_keys(ui);
    }
    layer_clear(layer);
}

void ui_end_layer(Ui *ui)
{
    Layer *layer = ui->layer;
    /* A tick may stop declaring half way, so only a layout can tell that the focused widget is gone. */
    if (!ui->live && !layer_focused(layer)) {
        const Widget *first = focus_default(layer);
        layer->focus = first ? first->id : 0;
    }
    FOR_EACH (widget, layer->widgets, layer->count)
        widget->focused = widget->id == layer->focus && layer == ui_top_layer(ui);
}

/* ---- Widgets ---- */

static Touch feel(const Ui *ui, const Widget *widget)
{
    const MenuInput *input = &ui->input;
    bool held = widget->id == ui->held;
    Touch touch = {.focused = widget->id == ui->layer->focus};
    touch.clicked = held && input->pointer.pressed[POINTER_LEFT];
    touch.dragged = touch.clicked || (held && input->pointer.held[POINTER_LEFT]);
    touch.pressed = touch.clicked || (touch.focused && input->pressed[MENU_ACCEPT]);
    touch.chosen = touch.pressed || (touch.focused && ui->stepped);
    if (touch.focused && widget->adjustable)
        touch.step = menu_stepped(input, MENU_RIGHT) - menu_stepped(input, MENU_LEFT);
    return touch;
}

Touch ui_widget(Ui *ui, Widget widget)
{
    widget.clip = ui->clip;
    if (ui->scroll)
        widget.rect.y -= roundf(ui->scroll->offset);
    const Widget *added = layer_add(ui->layer, &widget);
    Touch touch = feel(ui, added);
    if (touch.pressed || touch.step)
        spend_input(ui);
    if (widget.disabled) {
        if (touch.pressed || touch.step)
            ui_sound(ui, "ui_denied");
        return (Touch){.focused = touch.focused};
    }
    if (touch.pressed) {
        ui_sound(ui, widget.sound ? widget.sound : "ui_select");
        ui->press_ticks = widget.pointer_only ? 0 : PRESS_TICKS;
    }
    return touch;
}

/* ---- A pass ---- */

void ui_begin(Ui *ui, const MenuInput *input)
{
    ui->live = input != NULL;
    spend_input(ui);
    if (input) {
        ui->input = *input;
        ui->press_ticks = max_int(ui->press_ticks - 1, 0);
        ui->page_ticks = max_int(ui->page_ticks - 1, 0);
        if (!input->pointer.held[POINTER_LEFT])
            ui->held = 0;
        toasts_tick(ui);
    }
    ui->footer = (Footer){0};
    if (dialog_declare(ui))
        spend_input(ui);
    ui_begin_layer(ui, &ui->page);
}

static void glide_ring(Ui *ui)
{
    const Widget *focused = layer_focused(ui_top_layer(ui));
    Rect from = ui->ring, to = focused ? focused->rect : (Rect){0};
    if (!focused || from.w == 0 || !vec_within(rect_centre(from), rect_centre(to), RING_LEAP))
        from = to;
    ui->ring = (Rect){glide(from.x, to.x), glide(from.y, to.y), glide(from.w, to.w), glide(from.h, to.h)};
}

void ui_end(Ui *ui)
{
    ui_end_layer(ui);
    if (!ui->live)
        glide_ring(ui);
}

/* ---- Drawing ---- */

/* It lies on the widget's own edge, so that a bordered one does not show two lines. */
static void draw_focus_ring(const Ui *ui, const Widget *focused)
{
    Rect rect = rect_grow(ui->ring, focused->round ? ROUND_RING_MARGIN : 0);
    float flash = PRESS_FLASH * ui->press_ticks / PRESS_TICKS;
    draw_push_clip(ui->canvas, focused->clip);
    draw_panel(ui->canvas, &(Panel){.rect = rect,
                                    .radius = focused->round ? rect.h / 2 : RADIUS_S,
                                    .fill = flash > 0 ? color_alpha(COLOR_WHITE, flash) : (Color){0},
                                    .border = focused->primary ? THEME_TEXT : THEME_ACCENT,
                                    .border_width = RING_WIDTH,
                                    .glow = color_alpha(THEME_ACCENT, 0.3f),
                                    .glow_width = SPACE_S});
    draw_pop_clip(ui->canvas);
}

void ui_draw_round_ring(const Ui *ui)
{
    const Widget *focused = layer_focused(&ui->page);
    if (focused && focused->focused && focused->round)
        draw_focus_ring(ui, focused);
}

static void draw_layer(const Ui *ui, const Layer *layer)
{
    FOR_EACH (widget, layer->widgets, layer->count) {
        Rect rect = widget->rect, clip = widget->clip;
        if (!widget->paint || rect.y > clip.y + clip.h || rect.y + rect.h < clip.y)
            continue;
        draw_push_clip(ui->canvas, clip);
        widget->paint(ui, widget);
        draw_pop_clip(ui->canvas);
    }
    const Widget *focused = layer_focused(layer);
    if (focused && focused->focused && !focused->round)
        draw_focus_ring(ui, focused);
}

void ui_draw(const Ui *ui)
{
    footer_draw(ui);
    draw_layer(ui, &ui->page);
    if (ui->page_ticks) {
        float veil = PAGE_VEIL * (1 - ease_out(1 - (float)ui->page_ticks / PAGE_TICKS));
        Rect page = VIEW_AREA;
        cut_top(&page, HEADER_HEIGHT);
        cut_bottom(&page, FOOTER_HEIGHT);
        draw_rect(ui->canvas, page, color_alpha(THEME_NIGHT, veil));
    }
    if (ui->dialog.open) {
        dialog_draw(ui);
        draw_layer(ui, &ui->dialog.layer);
    }
    toasts_draw(ui);
}
