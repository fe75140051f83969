#include "ui/paint.h"

#include "base/utf8.h"

enum { KEY_HEIGHT = 28, PIP_GAP = 3, TAIL_SIZE = 10, BADGE_RADIUS = 12, BADGE_ICON = 16 };
enum { EMPTY_LIST_WIDTH = 560, EMPTY_LIST_HEIGHT = 230, EMPTY_LIST_ICON = 48, BEACON_TICKS = 100 };

/* The boxes were made for English, and most languages run longer. As a share of the usual size. */
#define LEAST_TRANSLATED_SIZE 0.77f

static const Pen KEY_PEN = {TYPE_SMALL, .align = ALIGN_CENTRE};

TextStyle pen_style(const Ui *ui, Pen pen, float width)
{
    const TypeStyle *type = &THEME_TYPES[pen.type];
    return (TextStyle){.size = ui->large_text ? type->large_size : type->size,
                       .bold = type->bold,
                       .spacing = type->spacing,
                       .color = color_or(pen.color, THEME_TEXT),
                       .align = pen.align,
                       .shadow = pen.shadow,
                       .width = width};
}

float pen_width(const Ui *ui, Pen pen, const char *text)
{
    TextStyle style = pen_style(ui, pen, 0);
    return ceilf(text_measure(ui->canvas, &style, text).x);
}

float pen_height(const Ui *ui, Pen pen, float width, const char *text)
{
    TextStyle style = pen_style(ui, pen, width);
    return text_measure(ui->canvas, &style, text).y;
}

static int lines_in(const TextStyle *style, float height)
{
    return max_int((int)((height + 1) / text_line_height(style)), 1);
}

static bool fits(const Ui *ui, const TextStyle *style, float height, const char *text)
{
    return text_measure(ui->canvas, style, text).y <
           (lines_in(style, height) + 0.5f) * text_line_height(style);
}

/* A height of 0 allows one line. */
static TextStyle fit_style(const Ui *ui, Pen pen, float width, float height, const char *text)
{
    TextStyle style = pen_style(ui, pen, max_float(width, 1));
    float least = THEME_TYPES[pen.type].size * (language_is_english() ? 1 : LEAST_TRANSLATED_SIZE);
    while (style.size - 1 >= least && !fits(ui, &style, height, text))
        style.size--;
    if (ui->on_overflow && !fits(ui, &style, height, text))
        ui->on_overflow(text, vec(width, height));
    style.max_lines = lines_in(&style, height);
    return style;
}

static float aligned_x(Rect box, Align align)
{
    return box.x + (align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? box.w / 2 : box.w);
}

float paint_line(const Ui *ui, Rect box, Pen pen, const char *text)
{
    TextStyle style = fit_style(ui, pen, box.w, 0, text);
    style.middle = true;
    return text_draw(ui->canvas, vec(aligned_x(box, pen.align), rect_centre(box).y), &style, text).x;
}

float paint_typing(const Ui *ui, Rect box, Pen pen, const char *text, int shown)
{
    TextStyle style = fit_style(ui, pen, box.w, box.h, text);
    style.middle = pen.middle;
    Vec2 at = {aligned_x(box, pen.align), pen.middle ? rect_centre(box).y : box.y};
    return text_reveal(ui->canvas, at, &style, text, shown).y;
}

float paint_text(const Ui *ui, Rect box, Pen pen, const char *text)
{
    return paint_typing(ui, box, pen, text, INT32_MAX);
}

void paint_paragraph(const Ui *ui, Rect *rest, Pen pen, const char *text)
{
    if (text[0])
        cut_top(rest, ceilf(paint_text(ui, *rest, pen, text)));
}

float paint_tagged(const Ui *ui, Rect box, Pen pen, const char *icon, const char *text)
{
    if (!icon)
        return paint_line(ui, box, pen, text);
    float size = THEME_TYPES[pen.type].size + SPACE_XS;
    float width = min_float(size + SPACE_S + pen_width(ui, pen, text), box.w);
    box.x = aligned_x((Rect){.x = box.x, .w = box.w - width}, pen.align);
    box.w = width + 1;
    paint_icon(ui, icon, rect_centre(cut_column(&box, size, SPACE_S)), size, color_or(pen.color, THEME_TEXT));
    pen.align = ALIGN_LEFT;
    paint_line(ui, box, pen, text);
    return width;
}

void paint_pair(const Ui *ui, Rect box, const char *name, const char *value)
{
    cut_right(&box, paint_line(ui, box, PEN(TYPE_STRONG, .align = ALIGN_RIGHT), value) + SPACE_S);
    paint_line(ui, box, PEN(TYPE_SMALL, THEME_DIM), name);
}

void paint_caption(const Ui *ui, Rect box, const char *text)
{
    cut_left(&box, paint_line(ui, box, PEN(TYPE_CAPTION, THEME_DIM), text) + SPACE_M);
    if (box.w > 0)
        draw_rect(ui->canvas, band(box, 1), THEME_LINE);
}

void paint_icon(const Ui *ui, const char *icon, Vec2 centre, float size, Color color)
{
    char name[64];
    Picture *picture = picture_find(ui->canvas, FORMAT(name, "icons/%s", icon));
    draw_sprite(ui->canvas, &(Sprite){picture, centre, .scale = size / ICON_L, .tint = color});
}

void paint_badge(const Ui *ui, const char *icon, Vec2 centre, Color color)
{
    draw_disc(ui->canvas, centre, BADGE_RADIUS + 2, THEME_NIGHT);
    draw_disc(ui->canvas, centre, BADGE_RADIUS, color);
    paint_icon(ui, icon, centre, BADGE_ICON, THEME_NIGHT);
}

void paint_beacon(const Ui *ui, Vec2 centre, float from, float to, float ticks)
{
    float age = fmodf(ticks / BEACON_TICKS, 1);
    draw_ring(ui->canvas, centre, lerp(from, to, ease_out(age)), 2, color_alpha(THEME_ACCENT, 1 - age));
}

Picture *find_picture(Canvas *canvas, const char *name)
{
    return name ? picture_find(canvas, name) : NULL;
}

void preload_picture(Canvas *canvas, const char *name)
{
    if (name)
        picture_preload(canvas, picture_find(canvas, name));
}

float scale_to_fit(Vec2 size, Rect box)
{
    return min_float(box.w / max_float(size.x, box.w), box.h / max_float(size.y, box.h));
}

void paint_picture(const Ui *ui, const char *name, Rect box, Color tint)
{
    Picture *picture = find_picture(ui->canvas, name);
    if (!picture || box.w <= 0 || box.h <= 0)
        return;
    float scale = scale_to_fit(picture_size(ui->canvas, picture), box);
    draw_sprite(ui->canvas, &(Sprite){picture, rect_centre(box), .scale = scale, .tint = tint});
}

Color panel_top_color(void)
{
    return color_mix(THEME_PANEL, THEME_RAISED, 0.4f);
}

void paint_panel(const Ui *ui, Rect rect)
{
    draw_panel(ui->canvas, &(Panel){rect, RADIUS_L, panel_top_color(), THEME_PANEL, THEME_LINE});
}

void paint_well(const Ui *ui, Rect rect)
{
    draw_panel(ui->canvas, &(Panel){rect, RADIUS_S, THEME_NIGHT, .border = THEME_RAISED});
}

void paint_plate_as(const Ui *ui, const Widget *widget, bool vacant)
{
    bool lit = !widget->disabled && (widget->focused || widget->selected);
    Color fill = lit ? THEME_LIT : vacant ? THEME_PANEL : THEME_RAISED;
    Color border =
        widget->selected ? color_mix(fill, THEME_ACCENT, 0.55f) : color_mix(fill, THEME_LINE, 0.6f);
    draw_panel(ui->canvas, &(Panel){widget->rect, RADIUS_S, fill, .border = border});
}

void paint_plate(const Ui *ui, const Widget *widget)
{
    paint_plate_as(ui, widget, widget->disabled);
}

void paint_empty_list(const Ui *ui, Rect box, const char *icon, const char *heading, const char *text)
{
    Rect rest = rect_around(rect_centre(box), vec(min_float(box.w, EMPTY_LIST_WIDTH), EMPTY_LIST_HEIGHT));
    paint_icon(ui, icon, rect_centre(cut_top(&rest, EMPTY_LIST_ICON + SPACE_L)), EMPTY_LIST_ICON,
               THEME_FAINT);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT + SPACE_S), PEN(TYPE_HEADING, .align = ALIGN_CENTRE),
               heading);
    paint_text(ui, rest, PEN(TYPE_BODY, THEME_DIM, ALIGN_CENTRE), text);
}

void paint_speech(const Ui *ui, Rect rect, Color fill, bool from_right)
{
    float x = from_right ? rect.x + rect.w - 1 : rect.x + 1, y = rect.y + SPACE_XL;
    float tip = x + (from_right ? TAIL_SIZE : -TAIL_SIZE);
    draw_panel(ui->canvas, &(Panel){rect, RADIUS_L, fill});
    draw_polygon(ui->canvas, (Vec2[]){{x, y - TAIL_SIZE}, {tip, y}, {x, y + TAIL_SIZE}}, 3, fill);
}

Rect header_area(const Ui *ui)
{
    return (Rect){0, canvas_area(ui->canvas).y, VIEW_WIDTH, HEADER_HEIGHT};
}

Rect footer_area(const Ui *ui)
{
    Rect area = canvas_area(ui->canvas);
    return (Rect){0, area.y + area.h - FOOTER_HEIGHT, VIEW_WIDTH, FOOTER_HEIGHT};
}

Rect body_area(const Ui *ui)
{
    Rect area = canvas_area(ui->canvas);
    cut_top(&area, HEADER_HEIGHT);
    cut_bottom(&area, FOOTER_HEIGHT);
    return area;
}

Rect full_width(const Ui *ui, Rect rect)
{
    Rect area = canvas_area(ui->canvas);
    return (Rect){area.x, rect.y, area.w, rect.h};
}

void paint_header(const Ui *ui, const char *title)
{
    Rect bar = full_width(ui, header_area(ui));
    draw_rect(ui->canvas, cut_bottom(&bar, 1), THEME_LINE);
    draw_panel(ui->canvas, &(Panel){bar, .fill = THEME_NIGHT, .fill_bottom = THEME_PANEL});
    if (title)
        paint_line(ui, inset(header_area(ui), SPACE_XL, 0), PEN(TYPE_HEADING), title);
}

void paint_outcome_header(const Ui *ui, const char *verdict, Color color)
{
    Rect bar = full_width(ui, header_area(ui));
    paint_header(ui, NULL);
    paint_line(ui, bar, PEN(TYPE_DISPLAY, color, ALIGN_CENTRE), verdict);
    draw_rect(ui->canvas, cut_bottom(&bar, 2), color);
}

void paint_gauge(const Ui *ui, Rect *bar, const char *icon, Color color, const char *text)
{
    cut_right(bar, paint_line(ui, *bar, PEN(TYPE_TAB, .align = ALIGN_RIGHT), text) + SPACE_XS);
    paint_icon(ui, icon, rect_centre(cut_right(bar, ICON_M)), ICON_M, color);
    cut_right(bar, SPACE_M);
}

void paint_meter(const Ui *ui, Rect rect, float share, Color color)
{
    draw_panel(ui->canvas, &(Panel){rect, rect.h / 2, THEME_LINE});
    if (share <= 0)
        return;
    rect.w = clamp_float(rect.w * share, rect.h, rect.w);
    draw_panel(ui->canvas, &(Panel){rect, rect.h / 2, color});
}

void paint_pips(const Ui *ui, Rect rect, int lit, int count, Color color)
{
    for (int i = 0; i < count; i++)
        draw_panel(ui->canvas, &(Panel){column_of(rect, i, count, PIP_GAP), 2, i < lit ? color : THEME_LINE});
}

float key_width(const Ui *ui, const char *name)
{
    return max_float(pen_width(ui, KEY_PEN, name) + 2 * SPACE_S, KEY_HEIGHT);
}

void paint_key(const Ui *ui, Rect box, const char *name)
{
    Rect cap = band(cut_left(&box, key_width(ui, name)), KEY_HEIGHT);
    bool on_pad = input_device(ui->devices) == DEVICE_PAD;
    draw_panel(ui->canvas, &(Panel){cap, on_pad ? cap.h / 2 : RADIUS_S, THEME_RAISED, .border = THEME_LINE});
    paint_line(ui, cap, KEY_PEN, name);
}
