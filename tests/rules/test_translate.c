/* The text lookup: placeholders, plurals, contexts, and errors that are translated when they are shown. */
#include <string.h>

#include "base/translate.h"
#include "testing.h"

/* Context, English, and a form each for one, for two to four, and for more. */
static const char *const CATALOGUE[][5] = {
    {"", "Fit", "Sprawny"},
    {"verb", "Fit", "Zamontuj"},
    {"", "{who} sees {what}", "{what}, {what}: {who}"},
    {"", "{count} life", "{count} życie", "{count} życia", "{count} żyć"},
    {"", "Slot {slot}", "%s%n {slot} {"},
    {"", "Wave {wave}", "Fala {fala}"},
    {"", "Could not load {file}: {reason}.", "{reason}, więc nie wczytano {file}."},
    {"", "it is {size} MiB", "ma {size} MiB"},
    {"", "it is a folder", "to folder"},
};

static const char *find_in_catalogue(Language *language, Phrase phrase)
{
    (void)language;
    int form = !phrase.plural || phrase.count == 1 ? 0 : phrase.count < 5 ? 1 : 2;
    for (int i = 0; i < COUNT_OF(CATALOGUE); i++)
        if (strcmp(CATALOGUE[i][0], phrase.context ? phrase.context : "") == 0 &&
            strcmp(CATALOGUE[i][1], phrase.english) == 0)
            return CATALOGUE[i][2 + form];
    return NULL;
}

typedef struct Fixture {
    Language language;
    Arena arena;
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = *state = test_calloc(1, sizeof *fixture);
    fixture->language.find = find_in_catalogue;
    language_use(&fixture->language);
    return 0;
}

static Arena *arena_of(void **state)
{
    return &((Fixture *)*state)->arena;
}

static int tear_down(void **state)
{
    language_use(NULL);
    arena_free(arena_of(state));
    test_free(*state);
    return 0;
}

TEST(english_needs_no_catalogue)
{
    language_use(NULL);
    assert_string_equal(tr_in("verb", "Fit"), "Fit");
    assert_string_equal(tr_plural(arena_of(state), "{count} life", "{count} lives", 1), "1 life");
    assert_string_equal(tr_plural(arena_of(state), "{who}: one life", "{who}: {count} lives", 0, "Pip"),
                        "Pip: 0 lives");
}

TEST(contexts_plurals_and_order_are_the_translations_own)
{
    Arena *arena = arena_of(state);
    assert_string_equal(tr("Fit"), "Sprawny");
    assert_string_equal(tr_in("verb", "Fit"), "Zamontuj");
    assert_string_equal(tr_format(arena, "{who} sees {what}", "Pip", 3), "3, 3: Pip");
    assert_string_equal(tr_plural(arena, "{count} life", "{count} lives", 3), "3 życia");
    assert_string_equal(tr_plural(arena, "{count} life", "{count} lives", 9), "9 żyć");
}

TEST(a_missing_or_malformed_translation_gives_way_to_english)
{
    assert_string_equal(tr("Unheard of"), "Unheard of");
    assert_string_equal(tr_format(arena_of(state), "Wave {wave}", 7), "Wave 7");
}

TEST(neither_a_translation_nor_a_value_is_a_format)
{
    assert_string_equal(tr_format(arena_of(state), "Slot {slot}", "{slot} %d"), "%s%n {slot} %d {");
}

TEST(an_error_stays_english_until_it_is_shown)
{
    Error error;
    assert_false(tr_error(&error, "it is {size} MiB", 9));
    tr_error(&error, "Could not load {file}: {reason}.", "{size}.json", &error);
    assert_string_equal(error.text, "Could not load {size}.json: it is 9 MiB.");
    assert_string_equal(error_translate(arena_of(state), &error), "ma 9 MiB, więc nie wczytano {size}.json.");
    error_set(&error, "it is a folder");
    assert_string_equal(error_translate(arena_of(state), &error), "to folder");
}

TEST(an_error_with_huge_values_is_shown_as_its_english)
{
    char name[4 * sizeof(Error)] = {0};
    memset(name, 'x', sizeof name - 1);
    Error error;
    tr_error(&error, "Could not load {file}: {reason}.", name, "it is a folder");
    assert_contains(error_translate(arena_of(state), &error), "Could not load xxx");
}

#define ENTRY(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(english_needs_no_catalogue),
        ENTRY(contexts_plurals_and_order_are_the_translations_own),
        ENTRY(a_missing_or_malformed_translation_gives_way_to_english),
        ENTRY(neither_a_translation_nor_a_value_is_a_format),
        ENTRY(an_error_stays_english_until_it_is_shown),
        ENTRY(an_error_with_huge_values_is_shown_as_its_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
