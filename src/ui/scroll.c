#include "ui/scroll.h"

#include "ui/interaction.h"
#include "ui/paint.h"

enum { RING_ROOM = 6, BAR_WIDTH = 14, THUMB_WIDTH = 6, THUMB_LEAST = 32, WHEEL_STEP = 64, FADE_HEIGHT = 40 };

Rect scroll_content(Rect view)
{
    cut_right(&view, BAR_WIDTH - RING_ROOM);
    return inset(view, RING_ROOM, RING_ROOM);
}

Rect scroll_view(Rect content)
{
    content.w += BAR_WIDTH - RING_ROOM;
    return rect_grow(content, RING_ROOM);
}

Rect scroll_beside_bar(Rect area)
{
    cut_right(&area, (BAR_WIDTH + THUMB_WIDTH) / 2.0f);
    return area;
}

static float furthest(const Scroll *scroll)
{
    return max_float(roundf(scroll->height - scroll_content(scroll->view).h), 0);
}

void scroll_to(Scroll *scroll, float offset)
{
    scroll->goal = clamp_float(offset, 0, furthest(scroll));
}

static float thumb_length(const Scroll *scroll, Rect bar)
{
    return max_float(bar.h * scroll->view.h / (scroll->view.h + furthest(scroll)), THUMB_LEAST);
}

/* Each fade is as deep as what it hides, so it never dims the first or the last of the content. */
static void paint_fades(const Ui *ui, const Scroll *scroll)
{
    Rect rest = inset(scroll->view, BAR_WIDTH, 0);
    Rect top = cut_top(&rest, min_float(scroll->offset, FADE_HEIGHT));
    Rect bottom = cut_bottom(&rest, clamp_float(furthest(scroll) - scroll->offset, 0, FADE_HEIGHT));
    draw_panel(ui->canvas,
               &(Panel){top, .fill = panel_top_color(), .fill_bottom = color_alpha(panel_top_color(), 0)});
    draw_panel(ui->canvas, &(Panel){bottom, .fill = color_alpha(THEME_PANEL, 0), .fill_bottom = THEME_PANEL});
}

static void paint_bar(const Ui *ui, const Widget *bar)
{
    const Scroll *scroll = bar->subject;
    if (scroll->in_panel)
        paint_fades(ui, scroll);
    Rect track = inset(bar->rect, (bar->rect.w - THUMB_WIDTH) / 2, 0), thumb = track;
    thumb.h = thumb_length(scroll, track);
    thumb.y += (track.h - thumb.h) * clamp_float(scroll->offset / furthest(scroll), 0, 1);
    draw_panel(ui->canvas, &(Panel){track, track.w / 2, THEME_RAISED});
    draw_panel(ui->canvas, &(Panel){thumb, thumb.w / 2, bar->key == ui->pointed ? THEME_TEXT : THEME_FAINT});
}

static void declare_bar(Ui *ui, Scroll *scroll)
{
    Rect view = scroll->view, bar = inset(cut_right(&view, BAR_WIDTH), 0, RING_ROOM);
    Widget widget = {bar,         .id = "scroll_bar", .pointer_only = true,
                     .sound = "", .paint = paint_bar, .subject = scroll};
    if (!ui_widget(ui, widget).dragged)
        return;
    float thumb = thumb_length(scroll, bar);
    scroll_to(scroll, furthest(scroll) * (ui->input.pointer.at.y - bar.y - thumb / 2) / (bar.h - thumb));
}

static float resting_place(const Scroll *scroll)
{
    return scroll->pitch > 0 ? roundf(scroll->goal / scroll->pitch) * scroll->pitch : scroll->goal;
}

void ui_scroll_begin(Ui *ui, Scroll *scroll, Rect view, float height)
{
    scroll->view = view;
    scroll->height = height;
    const Pointer *pointer = &ui->input.pointer;
    float notch = scroll->pitch > 0 ? scroll->pitch : WHEEL_STEP;
    scroll_to(scroll, scroll->goal - (rect_contains(view, pointer->at) ? pointer->wheel * notch : 0));
    if (ui->live)
        scroll->offset = glide(scroll->offset, resting_place(scroll));
    ui->scroll = scroll;
    ui->clip = view;
}

void ui_scroll_begin_grid(Ui *ui, Scroll *scroll, CellGrid grid, int count)
{
    scroll->pitch = grid.cell_height + grid.gap;
    ui_scroll_begin(ui, scroll, scroll_view(grid.area), grid_height(grid, count));
}

static void bring_into_view(Scroll *scroll, const Widget *widget)
{
    Rect content = inset(scroll_content(scroll->view), 0, scroll->in_panel ? FADE_HEIGHT : 0);
    float top = widget->rect.y + roundf(scroll->offset) - content.y;
    scroll_to(scroll, clamp_float(scroll->goal, top + widget->rect.h - content.h, top));
}

void ui_scroll_end(Ui *ui)
{
    Scroll *scroll = ui->scroll;
    const Widget *focused = layer_focused(ui->layer);
    bool inside = focused && focused->clip.y == scroll->view.y && focused->clip.x == scroll->view.x;
    if (inside && !ui->by_pointer && focused->key != scroll->followed)
        bring_into_view(scroll, focused);
    scroll->followed = inside ? focused->key : 0;
    ui->scroll = NULL;
    ui->clip = canvas_area(ui->canvas);
    if (furthest(scroll) > 0)
        declare_bar(ui, scroll);
}
