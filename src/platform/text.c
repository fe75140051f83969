#include "platform/text.h"

#include <limits.h>

#include "base/letters.h"
#include "base/line_break.h"
#include "base/utf8.h"
#include "platform/render/canvas_private.h"

enum { ELLIPSIS = 0x2026 };

static const float DEFAULT_SIZE = 20, DEFAULT_LEADING = 1.3f;
static const float SHADOW_DROP = 0.07f, SHADOW_OPACITY = 0.75f; /* the drop is in ems */
/* So that text fits a width that came from measuring it, whatever was added and taken away since. */
static const float FIT_TOLERANCE = 0.01f;

/* Text being laid out, a line at a time. */
typedef struct TextLayout {
    Fonts *fonts;
    bool bold;
    float size, spacing, width;
    int lines_left;
    const char *rest; /* NULL after the last line */
    TextLine line;
    bool cut; /* an ellipsis follows the line, and is part of its width */
} TextLayout;

static float size_of(const TextStyle *style)
{
    return style->size > 0 ? style->size : DEFAULT_SIZE;
}

float text_line_height(const TextStyle *style)
{
    return size_of(style) * (style->leading > 0 ? style->leading : DEFAULT_LEADING);
}

static TextLayout layout_of(Canvas *canvas, const TextStyle *style, const char *text)
{
    return (TextLayout){.fonts = &canvas->fonts,
                        .bold = style->bold,
                        .size = size_of(style),
                        .spacing = style->spacing,
                        .width = style->width > 0 ? style->width + FIT_TOLERANCE : INFINITY,
                        .lines_left = style->max_lines > 0 ? style->max_lines : INT_MAX,
                        .rest = text};
}

/* `context` is the TextLayout. */
static float advance(void *context, uint32_t letter, uint32_t next)
{
    const TextLayout *layout = context;
    Face *face = fonts_face_for(layout->fonts, layout->bold, letter);
    bool kerns = !letter_is_wide(letter) && !letter_is_wide(next);
    return face_advance(face, letter, kerns ? next : 0) * layout->size + (next ? layout->spacing : 0);
}

static bool next_line(TextLayout *layout)
{
    if (!layout->rest)
        return false;
    LineBreaker breaker = {advance, layout, layout->rest};
    layout->line = line_break(&breaker, layout->width, true);
    layout->cut = --layout->lines_left == 0 && breaker.rest;
    if (layout->cut) {
        float dots = advance(layout, ELLIPSIS, 0) + layout->spacing;
        breaker.rest = layout->rest;
        layout->line = line_break(&breaker, layout->width - dots, false);
        layout->line.width += dots;
    }
    layout->rest = layout->cut ? NULL : breaker.rest;
    return true;
}

Vec2 text_measure(Canvas *canvas, const TextStyle *style, const char *text)
{
    TextLayout layout = layout_of(canvas, style, text);
    Vec2 size = {0};
    while (next_line(&layout))
        size = vec(max_float(size.x, layout.line.width), size.y + text_line_height(style));
    return size;
}

/* `pen` is in output pixels. */
static void draw_letter(Canvas *canvas, const TextLayout *layout, uint32_t letter, Vec2 pen, Pixel color)
{
    Image *image = fonts_glyph(layout->fonts, fonts_face_for(layout->fonts, layout->bold, letter), letter,
                               layout->size * canvas->viewport.scale, &pen.x);
    if (!image)
        return;
    int left = (int)pen.x - image->pivot_x, top = (int)pen.y - image->pivot_y;
    canvas_record(canvas, &(DrawCommand){DRAW_SPRITE,
                                         {left, top, left + image->width, top + image->height},
                                         .color = color,
                                         .at = pen,
                                         .scale = {1, 1},
                                         .image = image});
}

/* Leaves out the letters from `hidden` on. */
static void draw_letters(Canvas *canvas, TextLayout *layout, const char *hidden, Vec2 start, Pixel color)
{
    const TextLine *line = &layout->line;
    float scale = canvas->viewport.scale, pen = 0;
    uint32_t before = 0;
    for (const char *cursor = line->start; cursor < line->end && cursor < hidden;) {
        uint32_t letter = line_next_letter(&cursor);
        pen += before ? advance(layout, before, letter) : 0;
        draw_letter(canvas, layout, letter, vec(start.x + pen * scale, start.y), color);
        before = letter;
    }
    if (layout->cut && line->end < hidden) {
        pen = line->width - advance(layout, ELLIPSIS, 0);
        draw_letter(canvas, layout, ELLIPSIS, vec(start.x + pen * scale, start.y), color);
    }
}

/* `at` is the logical start of the baseline. */
static void draw_line_of_text(Canvas *canvas, TextLayout *layout, const char *hidden, Vec2 at,
                              const TextStyle *style)
{
    /* On a whole pixel, so that the letters of moving text keep their places among each other. */
    at = canvas_point(canvas, at);
    at = vec(whole_pixels(at.x), whole_pixels(at.y));
    float em = layout->size * canvas->viewport.scale;
    Box clip = canvas_clip(canvas);
    Color color = color_or(style->color, COLOR_WHITE);
    if (!color.a || at.y + em < clip.top || at.y - 2 * em > clip.bottom)
        return;
    if (style->shadow) {
        float drop = max_int(whole_pixels(em * SHADOW_DROP), 1);
        draw_letters(canvas, layout, hidden, vec_add(at, vec(drop, drop)),
                     pixel_fade(pixel_of(color) & PIXEL_BLACK, SHADOW_OPACITY));
    }
    draw_letters(canvas, layout, hidden, at, pixel_of(color));
}

Vec2 text_reveal(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text, int shown)
{
    static const float ANCHORS[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    const char *hidden = text;
    for (; shown > 0 && *hidden; shown--)
        utf8_next(&hidden);

    TextLayout layout = layout_of(canvas, style, text);
    float line_height = text_line_height(style);
    float baseline =
        at.y + (line_height + fonts_face(layout.fonts, layout.bold)->cap_height * layout.size) / 2;
    if (style->middle)
        baseline -= (style->max_lines == 1 ? line_height : text_measure(canvas, style, text).y) / 2;
    Vec2 size = {0};
    while (next_line(&layout)) {
        Vec2 start = vec(at.x - layout.line.width * ANCHORS[style->align], baseline + size.y);
        draw_line_of_text(canvas, &layout, hidden, start, style);
        size = vec(max_float(size.x, layout.line.width), size.y + line_height);
    }
    return size;
}

Vec2 text_draw(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text)
{
    return text_reveal(canvas, at, style, text, INT_MAX);
}

void text_use_language(Canvas *canvas, const char *code)
{
    canvas->fonts.wide_script = SDL_strncmp(code, "zh", 2) == 0 ? WIDE_CHINESE : WIDE_JAPANESE;
}

bool text_request_fonts(Canvas *canvas, const char *text)
{
    while (*text)
        if (letter_is_wide(line_next_letter(&text)))
            return fonts_request_wide(&canvas->fonts);
    return true;
}

uint32_t text_missing_letter(Canvas *canvas, const char *text)
{
    while (*text) {
        uint32_t letter = line_next_letter(&text);
        if (!face_has_letter(fonts_face_for(&canvas->fonts, false, letter), letter))
            return letter;
    }
    return 0;
}
