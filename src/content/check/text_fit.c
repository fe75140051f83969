#include "content/check/text_fit.h"

#include "base/fields.h"
#include "base/file.h"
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
    int problems_before = problems->count;
    Path path = path_join(root, "fonts/metrics.json");
    Error error;
    cJSON *json = json_load(path.text, &error);
    if (json)
        fields_read(&(FieldReader){.problems = problems}, TYPEFACE_FIELDS, json, typeface);
    else
        problems_add(problems, "%s", error.text);
    cJSON_Delete(json);
    problems_prefix(problems, problems_before, path.text);
    return problems->count == problems_before;
}

/* In ems; negative for a missing glyph. */
static float advance_of(const Typeface *typeface, uint32_t character)
{
    FOR_EACH (glyph, typeface->advances, typeface->glyph_count)
        if (glyph->x == (float)character)
            return glyph->y / typeface->units_per_em;
    return -1;
}

bool typeface_fits(const Typeface *typeface, const char *text, TextBox box, Error *error)
{
    int lines = 1;
    float line = 0, word = 0;
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (character == '\n') {
            lines += *text != '\0';
            line = word = 0;
            continue;
        }
        character = character == '\t' ? ' ' : character;
        float advance = advance_of(typeface, character) * box.size * WIDTH_ALLOWANCE;
        if (advance < 0)
            return error_set(error, "the typeface has no character U+%04X", character);
        line += advance;
        word = character == ' ' ? 0 : word + advance;
        if (word > box.width)
            return error_set(error, "has a word too long for its box");
        if (line > box.width && character != ' ') {
            lines++;
            line = word;
        }
    }
    return lines <= box.lines ||
           error_set(error, "is too long: it needs %d lines and its box holds %d", lines, box.lines);
}
