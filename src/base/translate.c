#include "base/translate.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

/* The program's one mutable global. Text is looked up in every layer, and the language would otherwise be an
 * argument of nearly every function that draws. */
static Language *current_language;

void language_use(Language *language)
{
    current_language = language;
}

bool language_is_english(void)
{
    return !current_language;
}

static const char *look_up(Phrase phrase)
{
    bool wanted = current_language && phrase.english && *phrase.english;
    const char *found = wanted ? current_language->find(current_language, phrase) : NULL;
    return found ? found : phrase.plural && phrase.count != 1 ? phrase.plural : phrase.english;
}

const char *tr(const char *english)
{
    return look_up((Phrase){.english = english});
}

const char *tr_in(const char *context, const char *english)
{
    return look_up((Phrase){context, english});
}

/* ---- Placeholders ---- */

/* A sentence's placeholders, each pointing at its opening brace, and their values. */
typedef struct Placeholders {
    int count;
    const char *names[MAX_TEXT_VALUES], *values[MAX_TEXT_VALUES];
} Placeholders;

/* Of the "{name}" that `text` starts with, or 0. */
static size_t placeholder_length(const char *text)
{
    size_t letters = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
    return letters > 0 && text[letters + 1] == '}' ? letters + 2 : 0;
}

static int find_placeholder(const Placeholders *known, const char *name)
{
    for (int i = 0; i < known->count; i++)
        if (strncmp(known->names[i], name, placeholder_length(name)) == 0)
            return i;
    return NONE;
}

static void list_placeholders(Placeholders *known, const char *english, int value_count)
{
    for (; (english = strchr(english, '{')); english++) {
        if (placeholder_length(english) && find_placeholder(known, english) == NONE) {
            assert(known->count < value_count);
            known->names[known->count++] = english;
        }
    }
    assert(known->count == value_count);
}

/* Writes to `out` unless that is NULL. Returns the size with the final NUL, or 0 for an unknown placeholder.
 */
static size_t substitute(char *out, const char *pattern, const Placeholders *known)
{
    size_t size = 0;
    while (*pattern) {
        size_t name_length = placeholder_length(pattern);
        int index = name_length ? find_placeholder(known, pattern) : 0;
        if (index == NONE)
            return 0;
        const char *piece = name_length ? known->values[index] : pattern;
        size_t length = name_length ? strlen(piece) : 1 + strcspn(pattern + 1, "{");
        if (out)
            memcpy(out + size, piece, length);
        size += length;
        pattern += name_length ? name_length : length;
    }
    return size + 1;
}

/* A `pattern` that names a placeholder which the English lacks gives way to the English. */
static const char *fill(Arena *arena, const char *pattern, Phrase phrase, Placeholders known, int value_count)
{
    if (phrase.plural)
        known.names[known.count++] = "{count}";
    list_placeholders(&known, phrase.plural ? phrase.plural : phrase.english, value_count);
    size_t size = substitute(NULL, pattern, &known);
    if (size == 0) {
        pattern = phrase.plural && phrase.count != 1 ? phrase.plural : phrase.english;
        size = substitute(NULL, pattern, &known);
    }
    char *text = arena_take(arena, size, 1);
    substitute(text, pattern, &known);
    return text;
}

TextValue text_value_of_string(const char *text)
{
    return (TextValue){text};
}

TextValue text_value_of_number(int64_t number)
{
    return (TextValue){.number = number};
}

TextValue text_value_of_error(const Error *error)
{
    return (TextValue){error->text, .error = error};
}

static Placeholders values_as_text(Arena *arena, const TextValues *values)
{
    Placeholders known = {0};
    for (int i = 0; i < values->count; i++) {
        const TextValue *value = &values->items[i];
        known.values[i] = value->text ? value->text : arena_format(arena, "%" PRId64, value->number);
    }
    return known;
}

const char *translate_and_fill(Arena *arena, const char *singular, const TextValues *values)
{
    Phrase phrase = singular ? (Phrase){NULL, singular, values->english, values->items[0].number}
                             : (Phrase){.english = values->english};
    return fill(arena, look_up(phrase), phrase, values_as_text(arena, values), values->count);
}

/* ---- Errors. Each of an error's `parts` is a byte that counts its values, and its English with a NUL; the
 * parts for those values come next. ---- */

static bool append(Error *error, const char *bytes, size_t size)
{
    if (size > sizeof error->parts - error->parts_size)
        return false;
    memcpy(error->parts + error->parts_size, bytes, size);
    error->parts_size += size;
    return true;
}

static bool append_part(Error *error, const char *english, int value_count)
{
    return append(error, &(char){(char)value_count}, 1) && append(error, english, strlen(english) + 1);
}

bool error_fill(Error *error, const TextValues *values)
{
    Error made = {0}; /* a value may point into `error` */
    Arena arena = {0};
    Placeholders known = values_as_text(&arena, values);
    bool complete = append_part(&made, values->english, values->count);
    for (int i = 0; complete && i < values->count; i++) {
        const Error *cause = values->items[i].error;
        complete = cause && cause->parts_size ? append(&made, cause->parts, cause->parts_size)
                                              : append_part(&made, known.values[i], 0);
    }
    if (!complete)
        made.parts_size = 0;
    FORMAT(made.text, "%s",
           fill(&arena, values->english, (Phrase){.english = values->english}, known, values->count));
    arena_free(&arena);
    *error = made;
    return false;
}

static const char *translate_part(Arena *arena, const char **part)
{
    int value_count = (unsigned char)**part;
    const char *english = *part + 1;
    *part = english + strlen(english) + 1;
    Placeholders known = {0};
    for (int i = 0; i < value_count; i++)
        known.values[i] = translate_part(arena, part);
    return value_count ? fill(arena, tr(english), (Phrase){.english = english}, known, value_count)
                       : tr(english);
}

const char *error_translate(Arena *arena, const Error *error)
{
    const char *part = error->parts;
    return arena_copy_text(arena, error->parts_size ? translate_part(arena, &part) : tr(error->text));
}
