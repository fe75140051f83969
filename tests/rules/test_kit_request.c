/* --kit: a practice ship with the items that are asked for. */
#include "sandbox.h"

#include "cli/startup.h"

static const Mission *keyhole(const Content *content)
{
    return content->missions[content_find(content, TABLE_PLANET, "Keyhole")];
}

static Launch launch_with(const char *text)
{
    KitRequest request;
    Error error;
    assert_true(kit_request_read(&request, sandbox_content(), text, &error));
    return launch_for_practice(keyhole(sandbox_content()), &request, DIFFICULTY_NORMAL, 1);
}

TEST(each_kind_that_is_named_is_replaced_and_the_rest_are_kept)
{
    Kit usual = launch_for_practice(keyhole(sandbox_content()), NULL, DIFFICULTY_NORMAL, 1).kit;
    Launch launch = launch_with("hiss,hull:2");
    assert_int_equal(launch.kit.gun, sandbox_item("hiss"));
    assert_true(launch.hull == 12 && launch.kit.tracks[TRACK_HULL] == 12);
    assert_int_equal(launch.kit.secondary, usual.secondary);
    assert_true(usual.module_count > 1 && launch.kit.module_count == usual.module_count);

    Kit kit = launch_with("rake:3").kit;
    assert_int_equal(kit.raises[0], 2);
    assert_true(kit.module_count == 1 && kit.modules[0] == sandbox_item("rake") && kit.gun == usual.gun);
    assert_int_equal(launch_with("none").kit.module_count, 0);
}

TEST(case_spaces_order_and_a_last_comma_change_nothing)
{
    Kit clean = launch_with("hiss,damage:3,rake,ember").kit,
        typed = launch_with(" Ember, RAKE ,Damage : 3 ,hiss,").kit;
    assert_memory_equal(&clean, &typed, sizeof clean);
}

TEST(a_kit_in_a_file_has_the_modules_that_it_lists_however_many_raises_follow)
{
    static const struct {
        const char *raises;
        int second;
    } CASES[] = {{"[2]", 0}, {"[2, 1]", 1}, {"[2, 1, 1]", 1}};
    NameTable tables[TABLE_COUNT];
    memcpy(tables, sandbox_content()->tables, sizeof tables);
    FOR_EACH (one, CASES, COUNT_OF(CASES)) {
        char text[256];
        cJSON *json = cJSON_Parse(FORMAT(text,
                                         "{\"gun\": \"hiss\", \"pounce\": \"dash\", "
                                         "\"modules\": [\"rake\", \"ember\"], \"raises\": %s}",
                                         one->raises));
        Kit kit = {.raises = {1, 2}};
        assert_true(fields_read(&(FieldReader){&(Problems){0}, .tables = tables}, KIT_FIELDS, json, &kit));
        cJSON_Delete(json);
        assert_int_equal(kit.module_count, 2);
        assert_int_equal(kit.raises[0], 2);
        assert_int_equal(kit.raises[1], one->second);
    }
}

TEST(a_bad_list_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"embr", "the nearest is \"ember\""},
        {"damage", "from 1 to 5"},
        {"damage:6", "from 1 to 5"},
        {"damage:2x", "from 1 to 5"},
        {"rake:0", "from 1 to 3"},
        {"hiss:2", "only rank 1"},
        {"hiss,yarn", "no room for yarn"},
        {"rake,Rake", "named twice"},
        {"repair", "not fitted"},
        {"%n%s", "%n%s"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(kit_request_read(&(KitRequest){0}, sandbox_content(), CASES[i][0], &error));
        assert_non_null(strstr(error.text, CASES[i][1]));
    }
}

static void win(Game *game)
{
    sandbox_end(game->flight, OUTCOME_WON);
    game->flight->world.costs.ticks = 100;
    game_finish(game);
}

TEST(a_flight_in_a_borrowed_kit_earns_nothing_and_keeps_it_until_it_is_left)
{
    Game *game = sandbox_open();
    Options options = {
        .mission = "Radish", .kit = "yarn", .difficulty = NONE, .seed = NONE, .autopilot = NONE};
    Error error;
    assert_true(startup_apply(game, &options, &(Autopilot){0}, &error));
    win(game);
    assert_true(game_fly_again(game, DIFFICULTY_NORMAL, &error));
    assert_int_equal(game->flight->world.kit.gun, sandbox_item("yarn"));
    win(game);
    assert_memory_equal(&game->profile.planets[0], &(PlanetBest){0}, sizeof(PlanetBest));
    assert_int_equal(profile_trophy_count(&game->profile), 0);

    game_leave(game);
    game_practise(game, 0, DIFFICULTY_NORMAL);
    assert_int_equal(game->flight->world.kit.gun, sandbox_item("claw"));
    win(game);
    assert_int_equal(game->profile.planets[0].ticks[RANKING_PLAIN], 100);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_that_is_named_is_replaced_and_the_rest_are_kept),
        cmocka_unit_test(case_spaces_order_and_a_last_comma_change_nothing),
        cmocka_unit_test(a_kit_in_a_file_has_the_modules_that_it_lists_however_many_raises_follow),
        cmocka_unit_test(a_bad_list_is_refused_with_its_cause),
        cmocka_unit_test(a_flight_in_a_borrowed_kit_earns_nothing_and_keeps_it_until_it_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
