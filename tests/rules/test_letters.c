/* Letters, whatever their encoding: how they are counted, joined, capitalised and compared. */
#include "small_fight.h"

#include "base/letters.h"
#include "content/check/check.h"

#define ACUTE "\xCC\x81"
#define DIAERESIS "\xCC\x88"
#define GRAVE "\xCC\x80"
#define CIRCUMFLEX "\xCC\x82"
#define TILDE "\xCC\x83"
#define BREVE "\xCC\x86"
#define HOOK "\xCC\x89"
#define HORN "\xCC\x9B"
#define DOT_BELOW "\xCC\xA3"
#define COMMA_BELOW "\xCC\xA6"

TEST(a_letter_and_its_accents_count_as_one)
{
    assert_int_equal(letters_count("Café Noël"), 9);
    assert_int_equal(letters_count("Cafe" ACUTE " Noe" DIAERESIS "l"), 9);
    assert_int_equal(letters_count("Приве" ACUTE "т"), 6);
    assert_int_equal(letters_count("q" ACUTE DIAERESIS), 1);
}

TEST(accents_are_joined_where_there_is_such_a_letter)
{
    char text[] = ACUTE "E" ACUTE "é q" ACUTE " Noe" DIAERESIS "l";
    letters_join_accents(text);
    assert_string_equal(text, ACUTE "Éé q" ACUTE " Noël");
}

static void assert_joins(const char *typed, const char *joined)
{
    char text[64];
    FORMAT(text, "%s", typed);
    letters_join_accents(text);
    assert_string_equal(text, joined);
}

TEST(accents_are_joined_in_cyrillic_greek_and_romanian)
{
    assert_joins("Е" DIAERESIS "ж, мои" BREVE ", і" DIAERESIS ", у" BREVE ", к" ACUTE, "Ёж, мой, ї, ў, ќ");
    assert_joins("Ε" ACUTE "λα, ω" ACUTE "ρα, ι" DIAERESIS ACUTE, "Έλα, ώρα, ΐ");
    assert_joins("S" COMMA_BELOW "i t" COMMA_BELOW "ara" BREVE, "Și țară");
}

TEST(stacked_vietnamese_marks_are_joined_in_any_equivalent_order)
{
    assert_joins("e" DOT_BELOW CIRCUMFLEX " e" CIRCUMFLEX DOT_BELOW " ê" DOT_BELOW, "ệ ệ ệ");
    assert_joins("u" HORN "o" HORN GRAVE " o" GRAVE HORN " Ư" TILDE, "ườ ờ Ữ");
    assert_joins("A" BREVE HOOK " o" CIRCUMFLEX ACUTE, "Ẳ ố");
}

TEST(what_cannot_be_joined_is_left_as_it_is)
{
    assert_joins("Приве" ACUTE "т", "Приве" ACUTE "т");
    assert_joins("e" CIRCUMFLEX ACUTE ACUTE, "ế" ACUTE);
    assert_joins("\xFF" ACUTE " e\xCC", "\xFF" ACUTE " e\xCC");
}

TEST(capitals_are_right_in_latin_greek_and_cyrillic)
{
    static const char *const CASES[][2] = {
        {"Café Noël", "CAFÉ NOËL"},
        {"Żółć, ÿ ığ 2÷3 µ", "ŻÓŁĆ, Ÿ IĞ 2÷3 µ"},
        {"Straße", "STRASSE"},
        {"Việt, Țară", "VIỆT, ȚARĂ"},
        {"Οδυσσέας", "ΟΔΥΣΣΕΑΣ"},
        {"Γεια" ACUTE, "ΓΕΙΑ"},
        {"Ёжик, ґанок, її", "ЁЖИК, ҐАНОК, ЇЇ"},
        {"こんにちは", "こんにちは"},
    };
    char text[64];
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(letters_capitalise(text, sizeof text, CASES[i][0]), CASES[i][1]);
    assert_string_equal(letters_capitalise(text, 5, "café"), "CAF");
}

TEST(names_match_in_the_letter_case_of_any_script)
{
    assert_true(name_equal("Équipe", " équipe "));
    assert_true(name_equal("ДОЗОР", "дозор"));
    assert_false(name_equal("équipe", "èquipe"));
    assert_false(name_equal("é", "éé"));
}

static int ticks_to_say(const char *line)
{
    char command[200];
    SmallFight *fight = fight_after(FORMAT(command, "{'say': '%s', 'who': 'pip'}", line));
    while (fight->world->radio_now == 0)
        fight_run(fight, 1);
    return fight->world->tick;
}

TEST(a_radio_line_takes_as_long_with_accents_as_without)
{
    int plain = ticks_to_say("Cafe Noel");
    assert_int_equal(ticks_to_say("Café Noël"), plain);
    assert_int_equal(ticks_to_say("Cafe" ACUTE " Noq" DIAERESIS "l"), plain);
    assert_int_equal(ticks_to_say("Пип, сюда"), plain);
    assert_true(ticks_to_say("Cafe Noels") > plain);
}

TEST(limits_on_text_count_characters)
{
#define EIGHT "éééééééé"
#define CARD(text) "{'name': '" text "', 'scripts': {'main': [{'card': '" text "'}]}}"
    Problems problems = {0};
    Mission *mission = fight_compile(CARD(EIGHT EIGHT EIGHT "ééééééée\\u0301"), &problems);
    assert_non_null(mission);
    assert_string_equal(mission->name, EIGHT EIGHT EIGHT EIGHT);
    mission_free(mission);
    assert_null(fight_compile(CARD(EIGHT EIGHT EIGHT EIGHT "e"), &problems));
    assert_contains(problems.kept[0].text, "card: is longer than the limit of 32 characters");
}

static Error check(const char *keys)
{
    char text[200];
    Problems problems = {0};
    Mission *mission = fight_compile(FORMAT(text, "{%s, 'scripts': {'main': []}}", keys), &problems);
    assert_non_null(mission);
    mission_check(mission, &problems);
    mission_free(mission);
    return problems_join(&problems);
}

TEST(text_is_checked_as_it_will_be_drawn)
{
    assert_string_equal(check("'name': 'Cafe" ACUTE "', 'summary': 'One\\ntwo\\tthree'").text, "");
    assert_string_equal(check("'name': 'One\\ntwo'").text,
                        "name: is too long: it needs 2 lines and its box holds 1");
    assert_string_equal(check("'name': 'Ночной дозор', 'summary': 'Їжак №1. Γειά. Șț. Việt.'").text, "");
    assert_string_equal(check("'name': '\\u2603'").text, "name: the typeface has no character U+2603");
    assert_string_equal(check("'name': ''").text, "name: is empty");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_and_its_accents_count_as_one),
        cmocka_unit_test(accents_are_joined_where_there_is_such_a_letter),
        cmocka_unit_test(accents_are_joined_in_cyrillic_greek_and_romanian),
        cmocka_unit_test(stacked_vietnamese_marks_are_joined_in_any_equivalent_order),
        cmocka_unit_test(what_cannot_be_joined_is_left_as_it_is),
        cmocka_unit_test(capitals_are_right_in_latin_greek_and_cyrillic),
        cmocka_unit_test(names_match_in_the_letter_case_of_any_script),
        cmocka_unit_test(a_radio_line_takes_as_long_with_accents_as_without),
        cmocka_unit_test(limits_on_text_count_characters),
        cmocka_unit_test(text_is_checked_as_it_will_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
