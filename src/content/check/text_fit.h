/* The widths of the typeface's glyphs, for checking text without drawing it. */
#pragma once

#include "base/error.h"
#include "base/vec.h"
#include "content/text_boxes.h"

enum { MAX_GLYPHS = 1024 };

typedef struct Typeface {
    int units_per_em;
    Vec2 advances[MAX_GLYPHS]; /* code point and advance */
    int glyph_count;
} Typeface;

bool typeface_load(Typeface *typeface, const char *root, Problems *problems);
/* Fails if the text needs a glyph that the typeface lacks, or overflows the box once wrapped. */
bool typeface_fits(const Typeface *typeface, const char *text, TextBox box, Error *error);
