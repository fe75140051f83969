#include "platform/text.h"

#include <limits.h>

#include "base/utf8.h"
#include "platform/render/canvas_private.h"

enum { ELLIPSIS = 0x2026, REPLACEMENT = 0xFFFD };

static const float DEFAULT_SIZE = 20, DEFAULT_LEADING = 1.3f;
static const float SHADOW_DROP = 0.07f, SHADOW_OPACITY = 0.75f; /* the drop is in ems */
/* So that text fits a width that came from measuring it, whatever was added and taken away since. */
static const float FIT_TOLERANCE = 0.01f;

/* Text being broken into lines. */
typedef struct Layout {
    Face *face;
    float size, spacing, width;
    int lines_left;
    const char *rest; /* NULL after the last line */
} Layout;

typedef struct TextLine {
    const char *start, *end;
    float width;
    bool cut; /* an ellipsis follows `end`, and is part of the width */
} TextLine;

static float size_of(const TextStyle *style)
{
    return style->size > 0 ? style->size : DEFAULT_SIZE;
}

float text_line_height(const TextStyle *style)
{
    return size_of(style) * (style->leading > 0 ? style->leading : DEFAULT_LEADING);
}

int text_length(const char *text)
{
    int length = 0;
    for (; *text; length++)
        utf8_next(&text);
    return length;
}

static uint32_t next_letter(const char **text)
{
    uint32_t letter = utf8_next(text);
    return letter == UTF8_INVALID ? REPLACEMENT : letter < ' ' ? ' ' : letter;
}

static Layout layout_of(Canvas *canvas, const TextStyle *style, const char *text)
{
    return (Layout){.face = fonts_face(&canvas->fonts, style->bold),
                    .size = size_of(style),
                    .spacing = style->spacing,
                    .width = style->width > 0 ? style->width + FIT_TOLERANCE : INFINITY,
                    .lines_left = style->max_lines > 0 ? style->max_lines : INT_MAX,
                    .rest = text};
}

/* How far the pen moves from `before`, which is 0 at the start of a line, to `letter`. */
static float step(const Layout *layout, uint32_t before, uint32_t letter)
{
    return before ? face_advance(layout->face, before, letter) * layout->size + layout->spacing : 0;
}

static float letter_width(const Layout *layout, uint32_t letter)
{
    return face_advance(layout->face, letter, 0) * layout->size;
}

/* As much of the rest as fits in `room`, at least a letter, stopping after a whole word if `by_words`. */
static TextLine fit(const Layout *layout, float room, bool by_words)
{
    TextLine line = {layout->rest, layout->rest}, words = line;
    float pen = 0;
    uint32_t before = 0;
    for (const char *cursor = layout->rest; *cursor && *cursor != '\n';) {
        uint32_t letter = next_letter(&cursor);
        if (letter == ' ' && before != ' ')
            words = line;
        pen += step(layout, before, letter);
        float width = pen + letter_width(layout, letter);
        if (width > room && before)
            return (by_words || before == ' ') && words.end > words.start ? words : line;
        line.end = cursor;
        line.width = width;
        before = letter;
    }
    return line;
}

/* Where the line after one that ends at `end` starts, or NULL. */
static const char *after_break(const char *end)
{
    while (*end == ' ')
        end++;
    return !*end ? NULL : end + (*end == '\n');
}

static bool next_line(Layout *layout, TextLine *line)
{
    if (!layout->rest)
        return false;
    *line = fit(layout, layout->width, true);
    const char *rest = after_break(line->end);
    if (--layout->lines_left == 0 && rest) {
        float dots = letter_width(layout, ELLIPSIS) + layout->spacing;
        *line = fit(layout, layout->width - dots, false);
        line->width += dots;
        line->cut = true;
        rest = NULL;
    }
    layout->rest = rest;
    return true;
}

Vec2 text_measure(Canvas *canvas, const TextStyle *style, const char *text)
{
    Layout layout = layout_of(canvas, style, text);
    Vec2 size = {0};
    for (TextLine line; next_line(&layout, &line);)
        size = vec(max_float(size.x, line.width), size.y + text_line_height(style));
    return size;
}

/* `pen` is in output pixels. */
static void draw_letter(Canvas *canvas, const Layout *layout, uint32_t letter, Vec2 pen, Pixel color)
{
    Image *image =
        fonts_glyph(&canvas->fonts, layout->face, letter, layout->size * canvas->viewport.scale, &pen.x);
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
static void draw_letters(Canvas *canvas, const Layout *layout, const TextLine *line, const char *hidden,
                         Vec2 start, Pixel color)
{
    float scale = canvas->viewport.scale, pen = 0;
    uint32_t before = 0;
    for (const char *cursor = line->start; cursor < line->end && cursor < hidden;) {
        uint32_t letter = next_letter(&cursor);
        pen += step(layout, before, letter);
        draw_letter(canvas, layout, letter, vec(start.x + pen * scale, start.y), color);
        before = letter;
    }
    if (line->cut && line->end < hidden) {
        pen = line->width - letter_width(layout, ELLIPSIS);
        draw_letter(canvas, layout, ELLIPSIS, vec(start.x + pen * scale, start.y), color);
    }
}

/* `at` is the logical start of the baseline. */
static void draw_line_of_text(Canvas *canvas, const Layout *layout, const TextLine *line, const char *hidden,
                              Vec2 at, const TextStyle *style)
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
        draw_letters(canvas, layout, line, hidden, vec_add(at, vec(drop, drop)),
                     pixel_fade(pixel_of(color) & PIXEL_BLACK, SHADOW_OPACITY));
    }
    draw_letters(canvas, layout, line, hidden, at, pixel_of(color));
}

Vec2 text_reveal(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text, int shown)
{
    static const float ANCHORS[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    const char *hidden = text;
    for (; shown > 0 && *hidden; shown--)
        utf8_next(&hidden);

    Layout layout = layout_of(canvas, style, text);
    float line_height = text_line_height(style);
    float baseline = at.y + (line_height + layout.face->cap_height * layout.size) / 2;
    if (style->middle)
        baseline -= (style->max_lines == 1 ? line_height : text_measure(canvas, style, text).y) / 2;
    Vec2 size = {0};
    for (TextLine line; next_line(&layout, &line);) {
        Vec2 start = vec(at.x - line.width * ANCHORS[style->align], baseline + size.y);
        draw_line_of_text(canvas, &layout, &line, hidden, start, style);
        size = vec(max_float(size.x, line.width), size.y + line_height);
    }
    return size;
}

Vec2 text_draw(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text)
{
    return text_reveal(canvas, at, style, text, INT_MAX);
}
