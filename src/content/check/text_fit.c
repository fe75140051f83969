#include "content/check/text_fit.h"

#include "base/fields.h"
#include "base/file.h"
#include "base/letters.h"
#include "base/line_break.h"
#include "base/utf8.h"

/* Hinting and the bold weight make text a little wider than its advances. */
#define WIDTH_ALLOWANCE 1.05f

static const Field TYPEFACE_FIELDS[] = {
    {"unitsPerEm", INT_AT(Typeface, units_per_em), RANGE(1, 16384), .required = true},
    {"advances", ARRAY_AT(Typeface, advances, glyph_count), EACH(.type = FIELD_VEC), .required = true},
    {0},
};

bool typeface_load(Typeface *typeface, const char *root, Problems *problems)
{
    Path path = path_join(root, "fonts/metrics.json");
    return fields_load(&(FieldReader){.problems = problems}, TYPEFACE_FIELDS, path.text, typeface);
}

/* In ems; negative for a missing glyph. `context` is the Typeface, which records no kerning. */
static float advance_of(void *context, uint32_t letter, uint32_t next)
{
    (void)next;
    const Typeface *typeface = context;
    FOR_EACH (glyph, typeface->advances, typeface->glyph_count)
        if (glyph->x == (float)letter)
            return glyph->y / typeface->units_per_em;
    return letter_is_wide(letter) ? 1 : -1;
}

bool typeface_fits(const Typeface *typeface, const char *text, TextBox box, Error *error)
{
    LineBreaker breaker = {advance_of, (void *)typeface, text};
    while (*text) {
        uint32_t letter = utf8_next(&text);
        if (letter != '\n' && letter != '\t' && advance_of(breaker.context, letter, 0) < 0)
            return error_set(error, "the typeface has no character U+%04X", letter);
    }
    int lines = 0;
    for (; breaker.rest && *breaker.rest; lines++)
        if (line_break(&breaker, box.width / (box.size * WIDTH_ALLOWANCE), true).splits_word)
            return error_set(error, "has a word too long for its box");
    return lines <= box.lines ||
           error_set(error, "is too long: it needs %d lines and its box holds %d", lines, box.lines);
}
