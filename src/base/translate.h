/* The one lookup for all text that a player sees; docs/text.md says how to write such text.
 *
 *     tr("Resume")
 *     tr_in("verb", "Fit")
 *     tr_format(arena, "In flight at {planet}, {time}", tr(mission->name), time)
 *     tr_plural(arena, "{count} life left", "{count} lives left", lives)
 *
 * Values are strings or integers, given in the order that the English first names them. A translation may use
 * the names in any order, and is never a printf format. Look text up on the main thread only. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { LANGUAGE_CODE_SIZE = 16 }; /* "pt_BR" */

/* One entry of a catalogue, as in a PO file. */
typedef struct Phrase {
    const char *context; /* or NULL */
    const char *english;
    const char *plural; /* or NULL; then `count` means nothing */
    int64_t count;
} Phrase;

typedef struct Language {
    /* NULL if it has no translation. The result must last for as long as the language is in use. */
    const char *(*find)(struct Language *language, Phrase phrase);
} Language;

/* NULL means English, which needs no catalogue and is the language at the start. */
void language_use(Language *language);
bool language_is_english(void);

/* Both return NULL and "" as they are. */
const char *tr(const char *english);
const char *tr_in(const char *context, const char *english);

/* These only mark a literal for xgettext, such as one in a table. Pass it to tr or tr_in when it is shown. */
#define N_(english) english
#define NC_(context, english) english

/* tr_format(arena, english, values...) */
#define tr_format(arena, ...) translate_and_fill(arena, NULL, TEXT_VALUES(__VA_ARGS__))
/* tr_plural(arena, singular, plural, count, values...). The count is named {count}. */
#define tr_plural(arena, singular, ...) translate_and_fill(arena, singular, TEXT_VALUES(__VA_ARGS__))

/* tr_error(error, english, values...) is error_set for an error that a player may see, and works on any
 * thread. A value may also be another Error, by address. The error's `text` is English, and error_translate
 * looks up the sentence and each of its values when it is shown. */
#define tr_error(error, ...) error_fill(error, TEXT_VALUES(__VA_ARGS__))
/* An error that error_set made is looked up whole. */
const char *error_translate(Arena *arena, const Error *error);

/* ---- What the macros are made of ---- */

enum { MAX_TEXT_VALUES = 5 };

typedef struct TextValue {
    const char *text; /* NULL for a number */
    int64_t number;
    const Error *error; /* that `text` belongs to, or NULL */
} TextValue;

typedef struct TextValues {
    int count;
    const char *english;
    TextValue items[MAX_TEXT_VALUES];
} TextValues;

TextValue text_value_of_string(const char *text);
TextValue text_value_of_number(int64_t number);
TextValue text_value_of_error(const Error *error);
const char *translate_and_fill(Arena *arena, const char *singular, const TextValues *values);
bool error_fill(Error *error, const TextValues *values);

// clang-format off
#define TEXT_VALUE(value) \
    _Generic((value), char *: text_value_of_string, const char *: text_value_of_string, \
             Error *: text_value_of_error, const Error *: text_value_of_error, \
             default: text_value_of_number)(value)
// clang-format on
/* Counts the values, and pads them to MAX_TEXT_VALUES. */
#define TEXT_VALUES(...)                                                                                     \
    TEXT_VALUES_PADDED(TEXT_VALUE_COUNT(__VA_ARGS__, 5, 4, 3, 2, 1, 0, 0), __VA_ARGS__, 0, 0, 0, 0, 0, 0)
#define TEXT_VALUE_COUNT(english, a, b, c, d, e, count, ...) count
#define TEXT_VALUES_PADDED(count, english, a, b, c, d, e, ...)                                               \
    (&(TextValues){                                                                                          \
        count, english, {TEXT_VALUE(a), TEXT_VALUE(b), TEXT_VALUE(c), TEXT_VALUE(d), TEXT_VALUE(e)}})
