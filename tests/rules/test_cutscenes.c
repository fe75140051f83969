/* Staged scenes, and what a boss forfeits as a phase ends. */
#include "small_fight.h"

#define LINES "{'say': 'One', 'who': 'pip'}, {'say': 'Two', 'who': 'bunting'}"
#define FOR_EVER "{'wait': 600}"

static void next_line(SmallFight *fight)
{
    fight->controls->choice = 1;
    fight_run(fight, 1);
    fight->controls->choice = 0;
}

static const char *said(const SmallFight *fight)
{
    const Line *line = line_on_air(fight->world, fight->mission);
    return line ? line->text : "";
}

TEST(each_line_waits_for_a_press_and_all_stay_in_the_log)
{
    SmallFight *fight = fight_with_scripts(
        "", "'s': [" LINES "],",
        "{'say': 'Cut short', 'who': 'pip'}, {'scene': 's'}, {'spawn': 'dummy'}," FOR_EVER);
    fight_run(fight, 60 * SECOND);
    assert_string_equal(said(fight), "One");
    next_line(fight);
    fight_store_and_resume(fight);
    fight_run(fight, 60 * SECOND);
    assert_string_equal(said(fight), "Two");
    assert_int_equal(fight_count(fight, "dummy"), 0);
    next_line(fight);
    fight_run(fight, 1);
    assert_true(fight->world->cutscene == NONE && fight_count(fight, "dummy") == 1);
    assert_true(fight->world->radio_count == 3 && fight->world->radio_now == 3);
}

TEST(nothing_is_at_stake_during_one)
{
    SmallFight *fight = fight_with_scripts(
        "'objectives': {'o': {'kind': 'survive', 'text': 'Last', 'seconds': 20, 'limit': 30}},",
        "'s': [{'spawn': 'mite', 'group': 'actor', 'at': [500, 0], 'move': 'seek'}," LINES "],",
        "{'begin': 'o'}, {'spawn': 'washer', 'group': 'a', 'at': [200, 0]}, {'hazard': 'well', 'at': [90, "
        "0], 'pull': 10},"
        "{'drop': 'frenzy', 'near': 'player'}, {'wait': 1}, {'scene': 's'}," FOR_EVER);
    fight_add_shot(fight, vec(-400, 0), vec(100, 0));
    fight_run(fight, 2 * SECOND);
    World before = *fight->world;
    Vec2 foe = fight_ship(fight, "a")->pos, actor = fight_ship(fight, "actor")->pos;
    *fight->controls = (PlayerInput){.move = vec(1, 0), .gun = true, .pounce = true};
    fight_run(fight, 60 * SECOND);
    assert_true(fight->world->shot_count == 0 && fight->world->outcome == OUTCOME_FLYING);
    assert_memory_equal(&fight->world->costs, &before.costs, sizeof before.costs);
    assert_memory_equal(fight->world->objectives, before.objectives, sizeof before.objectives);
    assert_true(before.powerups[PICKUP_FRENZY] > 0 &&
                fight->world->powerups[PICKUP_FRENZY] == before.powerups[PICKUP_FRENZY]);
    assert_true(vec_within(fight->player->pos, before.players[0].pos, 0) &&
                vec_within(fight_ship(fight, "a")->pos, foe, 0));
    assert_false(vec_within(fight_ship(fight, "actor")->pos, actor, 1));
}

TEST(a_nebula_does_not_hide_the_player_from_a_ship_in_one)
{
    SmallFight *fight = fight_with_scripts(
        "",
        "'s': [{'spawn': 'mite', 'group': 'actor', 'at': [500, 0], 'angle': 0, 'move': 'still'}," LINES "],",
        "{'hazard': 'nebula', 'at': [0, 0]}, {'wait': 1}, {'scene': 's'}," FOR_EVER);
    fight_run(fight, 4 * SECOND);
    assert_string_equal(said(fight), "One");
    assert_float_equal(vec_heading(fight_ship(fight, "actor")->angle).x, -1, 0.01);
}

TEST(a_glide_brings_the_player_into_the_picture_and_a_loose_crowd_leaves_it)
{
    SmallFight *fight = fight_with_scripts(
        "", "'s': [{'camera': 60, 'at': [700, 200]}, {'glide': 2, 'at': [500, 200]}," LINES "],",
        "{'spawn': 'pin', 'at': [0, 400], 'instant': true}, {'spawn': 'pin', 'group': 'kept', 'at': [0, "
        "-400], 'instant': true},"
        "{'scene': 's'}," FOR_EVER);
    fight_run(fight, SECOND);
    assert_true(fight_count(fight, "pin") == 1 && fight_ship(fight, "kept"));
    assert_string_equal(said(fight), "");
    fight_store_and_resume(fight);
    fight_run(fight, 4 * SECOND);
    assert_string_equal(said(fight), "One");
    assert_true(vec_within(fight->player->pos, vec(500, 200), 0.1f));
    assert_true(vec_heading(fight->player->aim).x > 0.9f);
    assert_true(vec_within(fight->world->view, vec(700, 256), 1)); /* above the lines */
}

TEST(a_rewind_does_not_go_back_into_one)
{
    SmallFight *fight = fight_with_scripts("", "'s': [" LINES "],", "{'scene': 's'}," FOR_EVER);
    fight_run(fight, 10 * SECOND);
    next_line(fight);
    next_line(fight);
    fight_run(fight, 2 * SECOND);
    fight_kill_player(fight);
    assert_true(fight->step == FLIGHT_REWOUND && fight->world->cutscene == NONE);
}

TEST(the_autopilot_reads_its_way_through_and_the_mission_may_end_with_one)
{
    SmallFight *fight = fight_with_scripts("", "'s': [" LINES "],", "{'scene': 's'}");
    fight_autopilot(fight, 20 * SECOND);
    assert_true(fight->world->outcome == OUTCOME_WON && fight->world->costs.ticks < 5);
}

TEST(one_that_might_never_end_is_refused)
{
    static const char *const ENDLESS[][2] = {
        {"{'until': {'count': 'kills'}}", "scripts.s[0].until: needs a timeout in a scene"},
        {"{'repeat': 0}", "scripts.s[0].repeat: cannot be in a scene"},
        {"{'scene': 's'}", "scripts.s[0].scene: cannot be in a scene"}};
    for (int i = 0; i < COUNT_OF(ENDLESS); i++) {
        char text[200];
        Problems problems = {0};
        FORMAT(text, "{'name': 'T', 'scripts': {'main': [{'scene': 's'}], 's': [%s]}}", ENDLESS[i][0]);
        assert_null(fight_compile(text, &problems));
        assert_string_equal(problems.kept[0].text, ENDLESS[i][1]);
    }
}

TEST(the_fire_left_at_the_end_of_a_bosss_phase_turns_into_catnip)
{
    for (int boss = 0; boss <= 1; boss++) {
        SmallFight *fight =
            fight_with_ships("",
                             boss ? "'b': {'like': 'dummy', 'traits': ['boss'], 'phases': [{'below': 50}]},"
                                  : "'b': {'like': 'dummy', 'phases': [{'below': 50}]},",
                             "{'spawn': 'b', 'group': 'a', 'at': [400, 0]}");
        fight_serve(fight, 30, vec(300, 200), NULL);
        fight_ship(fight, "a")->hull = 400;
        fight_run(fight, 3 * SECOND);
        assert_int_equal(fight_shots(fight, TEAM_ENEMY), boss ? 0 : 30);
        assert_int_equal(fight->world->gains.catnip, boss ? 10 : 0);
    }
}

TEST(every_phase_of_the_campaigns_bosses_has_a_signature)
{
    const Catalog *catalog = &sandbox_content()->catalog;
    int aces = 0;
    for (int index = 0; index < catalog->ship_count; index++) {
        const ShipDef *def = catalog->ships[index];
        for (int phase = 0; def->first.traits & TRAIT_BOSS && phase <= def->later_count; phase++)
            if (!ship_def_phase(def, phase)->signature[0])
                fail_msg("phase %d of %s has none", phase + 1, def->name);
        aces += def->part_count == 0 && def->portrait != NONE;
    }
    assert_int_equal(aces, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_waits_for_a_press_and_all_stay_in_the_log),
        cmocka_unit_test(nothing_is_at_stake_during_one),
        cmocka_unit_test(a_nebula_does_not_hide_the_player_from_a_ship_in_one),
        cmocka_unit_test(a_glide_brings_the_player_into_the_picture_and_a_loose_crowd_leaves_it),
        cmocka_unit_test(a_rewind_does_not_go_back_into_one),
        cmocka_unit_test(the_autopilot_reads_its_way_through_and_the_mission_may_end_with_one),
        cmocka_unit_test(one_that_might_never_end_is_refused),
        cmocka_unit_test(the_fire_left_at_the_end_of_a_bosss_phase_turns_into_catnip),
        cmocka_unit_test(every_phase_of_the_campaigns_bosses_has_a_signature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
