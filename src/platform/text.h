/* UTF-8 text in the Whisker typeface.
 *
 * Layout is logical, so text measures and wraps alike in every window; glyphs are rasterised at output
 * resolution and cached one by one, so text that changes costs no more than text that does not.
 * Measuring works at any time, and needs no window. */
#pragma once

#include "base/vec.h"
#include "platform/canvas.h"
#include "platform/color.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size; /* logical pixels to the em; 0 means 20 */
    bool bold;
    Color color; /* unset means white */
    Align align; /* which part of each line is at the x given */
    bool middle; /* the y given is the middle of the text, instead of its top */
    bool shadow;
    float spacing; /* logical pixels added between letters */
    float leading; /* line height in ems, with the capitals centred in it; 0 means 1.3 */
    float width;   /* above 0, lines wrap at spaces to fit it, and a longer word is split */
    int max_lines; /* above 0, text that needs more ends in an ellipsis. With 1, it is cut to `width` */
} TextStyle;

/* '\n' starts a line. Returns what text_measure would. */
Vec2 text_draw(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text);
/* Only the first `shown` characters, each where it will be once all are shown. */
Vec2 text_reveal(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text, int shown);

/* The width of the widest line and the height of all lines. Empty text is one line high. */
Vec2 text_measure(Canvas *canvas, const TextStyle *style, const char *text);
float text_line_height(const TextStyle *style);

/* Chooses between the Chinese and the Japanese way of writing a character. `code` is such as "zh_CN". */
void text_use_language(Canvas *canvas, const char *code);
/* download_request for the fonts that this text needs. */
bool text_request_fonts(Canvas *canvas, const char *text);
/* The first character that no font has, or 0. */
uint32_t text_missing_letter(Canvas *canvas, const char *text);
