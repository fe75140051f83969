/* Reading PO files, choosing plural forms and languages, and breaking Chinese and Japanese into lines. */
#include <stdlib.h>

#include "sandbox.h"

#include "base/line_break.h"
#include "base/plural.h"
#include "base/po_file.h"
#include "content/languages.h"
#include "fuzz/exercise.h"

static const char POLISH[] =
    "\xEF\xBB\xBF# A comment\r\n#, fuzzy\r\nmsgid \"\"\r\nmsgstr \"\"\r\n\"Language: pl\\n\"\r\n"
    "\"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && \"\r\n"
    "\"(n%100<10 || n%100>=20) ? 1 : 2);\\n\"\r\n\r\n"
    "#. A note\nmsgid \"Back\"\nmsgstr \"Wstecz\"\n\n"
    "msgctxt \"key\"\nmsgid \"Back\"\nmsgstr \"Cofnij\"\n"
    "msgid \"\"\n  \"Two\\n\" \"lines\"\nmsgstr   \"\\\"Dwie\\\"\\n\"\n\"linie\"\n\n"
    "#, fuzzy, python-brace-format\n#| msgid \"Old\"\nmsgid \"Doubtful\"\nmsgstr \"Nie\"\n\n"
    "msgid \"Empty\"\nmsgstr \"\"\n\n"
    "msgid \"Unclosed\"\nmsgstr \"Nie\n\n"
    "msgid \"Escape\"\nmsgstr \"Nie\\q\"\n\n"
    "msgid \"Latin-2\"\nmsgstr \"\xBF\"\n\n"
    "msgid \"Stray\"\nmsgstr \"Nie\"\nstray words\n\n"
    "#, fuzzy\n#~ msgid \"Gone\"\n#~ msgstr \"Nie\"\n\n"
    "msgid \"{count} life\"\nmsgid_plural \"{count} lives\"\n"
    "msgstr[0] \"{count} życie\"\nmsgstr[1] \"{count} życia\"\nmsgstr[2] \"{count} żyć\"\n\n"
    "msgid \"{count} cat\"\nmsgid_plural \"{count} cats\"\nmsgstr[0] \"kot\"\n\n"
    "msgid \"Slot {slot}\"\nmsgstr \"%s%n {slot} {slot}\"\n\n"
    "msgid \"At {planet}\"\nmsgstr \"Na {planeta}\"\n\n"
    "msgid \"Decomposed\"\nmsgstr \"z\xCC\x87\"";

typedef struct FileLanguage {
    Language language;
    PoFile *file;
} FileLanguage;

static const char *find_in_file(Language *language, Phrase phrase)
{
    return po_find(((FileLanguage *)language)->file, phrase);
}

TEST(sound_entries_are_used_and_each_bad_one_falls_back_alone)
{
    FileLanguage polish = {{find_in_file}, po_parse(POLISH)};
    Arena arena = {0};
    language_use(&polish.language);
    assert_string_equal(tr("Back"), "Wstecz");
    assert_string_equal(tr_in("key", "Back"), "Cofnij");
    assert_string_equal(tr_in("verb", "Back"), "Back");
    assert_string_equal(tr("Two\nlines"), "\"Dwie\"\nlinie");
    assert_string_equal(tr("Decomposed"), "ż");
    static const char *const BAD[] = {"Doubtful", "Empty", "Unclosed", "Escape",
                                      "Latin-2",  "Stray", "Gone",     "Absent"};
    FOR_EACH (english, BAD, COUNT_OF(BAD))
        assert_string_equal(tr(*english), *english);
    assert_string_equal(tr_plural(&arena, "{count} life", "{count} lives", 1), "1 życie");
    assert_string_equal(tr_plural(&arena, "{count} life", "{count} lives", 22), "22 życia");
    assert_string_equal(tr_plural(&arena, "{count} life", "{count} lives", 112), "112 żyć");
    assert_string_equal(tr_plural(&arena, "{count} cat", "{count} cats", 5), "5 cats");
    assert_string_equal(tr_format(&arena, "Slot {slot}", 3), "%s%n 3 3");
    assert_string_equal(tr_format(&arena, "At {planet}", "Radish"), "At Radish");
    language_use(NULL);
    po_free(polish.file);
    arena_free(&arena);
}

TEST(a_file_in_another_encoding_is_refused_with_the_cause)
{
    static const char WINDOWS_1252[] = "msgid \"Summer\"\nmsgstr \"\xC9t\xE9\"\n", UTF_16[] = "m\0s\0g\0";
    Path folder;
    Error error;
    assert_true(folder_make_temporary(&folder, &error));
    Path path = path_join(folder.text, "fr.po");
    assert_true(file_replace(path.text, WINDOWS_1252, sizeof WINDOWS_1252 - 1, &error));
    assert_null(po_load(path.text, &error));
    assert_string_equal(error.text, "line 2: this is not UTF-8 text; save the file as UTF-8");
    assert_true(file_replace(path.text, UTF_16, sizeof UTF_16 - 1, &error));
    assert_null(po_load(path.text, &error));
    assert_contains(error.text, "save the file as UTF-8");
    folder_remove(folder.text);
}

TEST(plural_formulas_follow_c)
{
    static const char ARABIC[] =
        "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5";
    static const int FORMS[][2] = {{0, 0}, {1, 1}, {2, 2}, {103, 3}, {11, 4}, {100, 5}, {-2, 2}};
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_int_equal(plural_form(ARABIC, FORMS[i][0]), FORMS[i][1]);
    assert_int_equal(plural_form("(n > 1);", 0), 0);
    assert_int_equal(plural_form("!(n % 0)", 7), 1);
    static const char *const MALFORMED[] = {"", "n ?", "n ? 1", "(n", "n n", "INTEGER", "99"};
    FOR_EACH (formula, MALFORMED, COUNT_OF(MALFORMED))
        assert_int_equal(plural_form(*formula, 1), NONE);
}

TEST(no_damage_to_a_file_does_worse_than_lose_entries)
{
    static const char SIGNS[] = "\"\\\n#[]{}~,%n?(0\xFF ";
    Rng rng = {3};
    int whole = 0;
    for (int i = 0; i < 3000; i++) {
        size_t size = i % 2 ? sizeof POLISH - 1 : (size_t)rng_below(&rng, sizeof POLISH);
        char *text = memcpy(allocate(size + 1, 1), POLISH, size);
        for (int changes = 0; changes < 3 && size > 0; changes++)
            text[rng_below(&rng, (int)size)] = SIGNS[rng_below(&rng, sizeof SIGNS - 1)];
        whole += exercise_translation(NULL, text, size, 0);
        free(text);
    }
    assert_in_range(whole, 1500, 2999);
}

TEST(a_code_finds_its_language_however_the_system_spells_it)
{
    static const char *const CASES[][2] = {{"de", "de"},      {"de_AT", "de"},       {"PT-br", "pt_BR"},
                                           {"pt", "pt_BR"},   {"ru_RU.UTF-8", "ru"}, {"en_GB", "en"},
                                           {"zh_SG", "zh_CN"}};
    LanguageList list;
    assert_true(languages_load(&list, SOURCE_DIR, &(Error){0}));
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(list.items[languages_find(&list, CASES[i][0])].name, CASES[i][1]);
    assert_int_equal(languages_find(&list, "nl"), NONE);
    assert_int_equal(languages_find(&list, ""), NONE);
    assert_int_equal(languages_find(&list, "../de"), NONE);
    languages_free(&list);
}

static float one_wide(void *context, uint32_t letter, uint32_t next)
{
    (void)context, (void)letter, (void)next;
    return 1;
}

static void expect_lines(const char *text, int width, const char *expected)
{
    char lines[200] = "";
    for (LineBreaker breaker = {one_wide, NULL, text}; breaker.rest;) {
        TextLine line = line_break(&breaker, (float)width, true);
        assert_false(line.splits_word);
        size_t length = strlen(lines);
        utf8_format(lines + length, sizeof lines - length, "%.*s|", (int)(line.end - line.start), line.start);
    }
    assert_string_equal(lines, expected);
}

TEST(chinese_and_japanese_break_anywhere_but_at_their_punctuation)
{
    expect_lines("今日は晴れです", 4, "今日は晴|れです|");
    expect_lines("今日は晴。明日", 4, "今日は|晴。明日|");
    expect_lines("今日は「晴」だ", 4, "今日は|「晴」だ|");
    expect_lines("これはショット", 4, "これは|ショット|");
    expect_lines("我的KIT-E很好", 6, "我的|KIT-E很|好|");
    expect_lines("Eh bien\xC2\xA0!", 7, "Eh|bien\xC2\xA0!|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_entries_are_used_and_each_bad_one_falls_back_alone),
        cmocka_unit_test(a_file_in_another_encoding_is_refused_with_the_cause),
        cmocka_unit_test(plural_formulas_follow_c),
        cmocka_unit_test(no_damage_to_a_file_does_worse_than_lose_entries),
        cmocka_unit_test(a_code_finds_its_language_however_the_system_spells_it),
        cmocka_unit_test(chinese_and_japanese_break_anywhere_but_at_their_punctuation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
