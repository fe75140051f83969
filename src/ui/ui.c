#include "ui/ui.h"

#include <stdlib.h>

#include "ui/tip.h"

#define ROUND_RING_MARGIN 3.0f
#define RING_WIDTH 2.0f
#define RING_LEAP 260.0f /* further than this it jumps, since a long glide draws the eye to nothing */
#define PAGE_VEIL 0.7f
#define PRESS_FLASH 0.3f

void ui_init(Ui *ui, Canvas *canvas, Audio *audio, const Input *devices)
{
    *ui = (Ui){.canvas = canvas, .audio = audio, .devices = devices, .texts = allocate(1, sizeof(Arena))};
    ui_reset(ui);
}

void ui_free(Ui *ui)
{
    ui_reset(ui);
    while (ui->toasts.count > 0)
        toasts_remove(&ui->toasts, 0);
    if (ui->texts)
        arena_free(ui->texts);
    free(ui->texts);
}

void ui_reset(Ui *ui)
{
    layer_free(&ui->page);
    dialog_free(&ui->dialog);
    ui->footer = (Footer){0};
    ui->toasts.high = false;
    ui_drop_ring(ui);
    ui->held = 0;
    ui->by_pointer = false;
    ui->page_ticks = 0;
}

/* ---- A pass ---- */

void ui_begin(Ui *ui, const MenuInput *input)
{
    arena_free(ui->texts);
    ui->live = input != NULL;
    ui_spend_input(ui);
    if (input) {
        ui->input = *input;
        ui_sift_presses(ui);
        ui->press_ticks = max_int(ui->press_ticks - 1, 0);
        ui->page_ticks = max_int(ui->page_ticks - 1, 0);
        if (!input->pointer.held[POINTER_LEFT])
            ui->held = 0;
        toasts_tick(ui);
    }
    ui->footer = (Footer){0};
    if (dialog_declare(ui))
        ui_spend_input(ui);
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
    if (focused && focused->focused && !focused->round && (focused->selected || !focused->ring_if_selected))
        draw_focus_ring(ui, focused);
    if (focused && focused->tip && ui_is_looking_at(ui, focused) && ui->by_pointer)
        tip_draw(ui, focused);
}

void ui_draw(const Ui *ui)
{
    footer_draw(ui);
    draw_layer(ui, &ui->page);
    if (ui->page_ticks) {
        float veil = PAGE_VEIL * (1 - ease_out(1 - (float)ui->page_ticks / PAGE_TICKS));
        draw_rect(ui->canvas, body_area(ui), color_alpha(THEME_NIGHT, veil));
    }
    if (ui->dialog.open) {
        dialog_draw(ui);
        draw_layer(ui, &ui->dialog.layer);
    }
    toasts_draw(ui);
}
