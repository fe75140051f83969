/* Comments and escapes in JSON, wherever the text is parsed. */
#include <stdlib.h>

#include "small_fight.h"

#include "campaign/boss_practice.h"
#include "flight/snapshot.h"

TEST(comments_are_skipped_but_not_inside_strings)
{
    static const char TEXT[] = "// \"open \\u\n{/* é\n */ \"a\": \"x // y /* z */ \\\" \\\\\", // note\r"
                               "\"b\"/***/: \"\\\\u0000 \\uD83D\\ude00\"} // end";
    Error error;
    cJSON *json = json_parse(TEXT, strlen(TEXT), &error);
    assert_non_null(json);
    assert_string_equal(json_member(json, "a")->valuestring, "x // y /* z */ \" \\");
    assert_string_equal(json_member(json, "b")->valuestring, "\\u0000 \xF0\x9F\x98\x80");
    cJSON_Delete(json);
}

TEST(errors_give_their_line_and_column)
{
    static const char *const CASES[][2] = {
        {"/* one\ntwo */ {\n/* é */ \"a\": ?}", "line 3, column 14: this is not valid JSON"},
        {"{\"a\": 1, // last\n}", "line 1, column 8: a comma has nothing after it"},
        {"{\r\n\r /* open }", "line 3, column 2: this comment is never closed"},
        {"{} /*/", "line 1, column 4: this comment is never closed"},
        {"{} / 2", "line 1, column 4: this is not valid JSON"},
        {"{\"a\": 1/**/2}", "line 1, column 12: this is not valid JSON"},
        {"{\n\"a\": \"Go \\under it\"}", "line 2, column 10: this is not a valid escape"},
        {"{\"a\": \"C:\\games\"}", "line 1, column 10: this is not a valid escape"},
        {"{\"\\u12\": 1}", "line 1, column 3: this is not a valid escape"},
        {"{\"a\": \"\\u", "line 1, column 8: this is not a valid escape"},
        {"{\"a\": \"\\uD83D!\"}", "line 1, column 8: this escape is not a character"},
        {"{\"a\": \"\\uDE00\"}", "line 1, column 8: this escape is not a character"},
        {"{\"a\": \"\\", "line 1, column "},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(json_parse(CASES[i][0], strlen(CASES[i][0]), &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

static Flight *store_and_load(const Flight *flight, const char *old, const char *replacement)
{
    cJSON *json = snapshot_write(flight);
    char *source = text_replace(flight->mission->source, old, replacement);
    json_set(json, "definition", cJSON_CreateString(source));
    Error error;
    Flight *loaded = snapshot_read(sandbox_content(), json, &error);
    if (!loaded)
        fail_msg("%s", error.text);
    free(source);
    cJSON_Delete(json);
    return loaded;
}

TEST(a_stored_flight_loads_with_comments_or_a_bad_escape_in_its_mission)
{
    SmallFight *fight = fight_of("'summary': 'Duck it', // a note\n", "{'wait': 9}");
    Flight *loaded = store_and_load(fight->flight, "Duck it", "Duck \\under it");
    assert_string_equal(loaded->mission->summary, "Duck ");
    flight_free(loaded);
}

TEST(the_boss_of_a_mission_with_comments_can_be_practised)
{
    SmallFight *fight =
        fight_with_scripts("/* a note */", "'boss': [{'spawn': 'snag'}],", "{'start': 'boss'}");
    const ShipDef *boss =
        fight->mission->catalog.ships[names_find(&fight->mission->tables[TABLE_SHIP], "snag")];
    Error error;
    Mission *practice = boss_practice_make(fight->mission, boss, &error);
    assert_non_null(practice);
    assert_string_equal(practice->title, boss->title);
    mission_free(practice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_are_skipped_but_not_inside_strings),
        cmocka_unit_test(errors_give_their_line_and_column),
        cmocka_unit_test(a_stored_flight_loads_with_comments_or_a_bad_escape_in_its_mission),
        cmocka_unit_test(the_boss_of_a_mission_with_comments_can_be_practised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
