/* What the camera shows, by itself and when a script directs it. */
#include "small_fight.h"

#include "content/check/check.h"

#define WIDE "'widestView': 1.6,"
#define CHIEF "'chief': {'like': 'dummy', 'traits': ['boss'], 'radius': 50},"
#define CROWD "{'spawn': 'crumb', 'group': 'a', 'count': 40, 'at': [350, 0], 'spacing': 30}"

enum { SETTLE = 10 * SECOND };

static bool shows(const SmallFight *fight, Vec2 pos, float radius)
{
    return rect_contains(rect_grow(world_view(fight->world), -radius), pos);
}

static SmallFight *against_a_boss(const char *keys, Vec2 at)
{
    char commands[200];
    return fight_with_ships(keys, CHIEF,
                            FORMAT(commands, "{'spawn': 'chief', 'group': 'b', 'at': [%g, %g]}", at.x, at.y));
}

TEST(a_mission_that_does_not_ask_keeps_its_view_through_a_crowd_and_a_boss)
{
    SmallFight *fight = fight_with_ships(
        "", CHIEF,
        CROWD ", {'spawn': 'chief', 'group': 'b', 'at': [-900, 500]}, {'wait': 5}, {'destroy': 'b'}");
    for (int tick = 0; tick < SETTLE; tick++, fight_run(fight, 1)) {
        Rect view = world_view(fight->world);
        assert_true(view.w == VIEW_WIDTH && view.h == VIEW_HEIGHT);
        assert_true(vec_within(fight->world->view, fight->player->pos, 81));
        assert_true(tick >= 5 * SECOND || fight->player->shield == 0);
    }
}

TEST(it_pulls_back_for_a_crowd_no_further_than_allowed_and_is_slow_to_come_in)
{
    SmallFight *fight = fight_with_ships("'widestView': 1.1,", "", CROWD ", {'wait': 5}, {'dismiss': 'a'}");
    fight_run(fight, 6 * SECOND);
    assert_int_equal(fight->world->fodder, 0);
    assert_float_equal(fight->world->view_scale, 1.1, 1e-6);
    fight_run(fight, SETTLE);
    assert_float_equal(fight->world->view_scale, 1, 0);
}

TEST(the_players_and_a_boss_are_all_in_view_wherever_they_can_be)
{
    Rng rng = {3};
    for (int round = 0; round < 40; round++) {
        Vec2 at = {rng_between(&rng, -1600, 1600), 0};
        at.y = rng_between(&rng, -760, 760);
        SmallFight *fight = against_a_boss(WIDE, at);
        fight->controls->aim = rng_vec(&rng, 1, 1);
        fight->input.players[1].present = round % 2;
        fight_run(fight, 6 * SECOND);
        FOR_EACH_PLAYER (player, fight->world)
            assert_true(shows(fight, player->pos, 2 * PLAYER_BULK));
        assert_true(shows(fight, at, 50));
        assert_true(vec_is_zero(fight->player->pos));
    }
}

TEST(a_boss_that_is_too_far_to_hold_never_takes_the_player_out_of_view)
{
    SmallFight *fight = against_a_boss(WIDE, vec(0, -200));
    fight_run(fight, 4 * SECOND);
    fight->controls->move = vec(0.4f, 0.9f);
    for (int tick = 0; tick < 7 * SECOND; tick++, fight_run(fight, 1))
        assert_true(shows(fight, fight->player->pos, PLAYER_BULK));
    assert_true(vec_within(fight->world->view, fight->player->pos, 150));
}

/* Runs until the camera's look is over, and expects it to have shown `pos` while the player came to no harm.
 */
static void expect_a_safe_look_at(SmallFight *fight, Vec2 pos)
{
    bool shown = false;
    assert_true(fight->world->focus.ticks > 0);
    while (fight->player->shield > 1) {
        shown |= shows(fight, pos, 200);
        fight_add_shot(fight, fight->player->pos, vec(0, 0));
        fight_run(fight, 1);
    }
    assert_true(shown && shows(fight, fight->player->pos, PLAYER_BULK));
    assert_int_equal(fight->events[EVENT_HURT], 0);
}

TEST(it_goes_to_a_boss_for_its_entrance_and_its_end)
{
    SmallFight *fight = fight_with_ships(
        WIDE, CHIEF, "{'spawn': 'chief', 'group': 'b', 'at': [2500, 0]}, {'wait': 8}, {'destroy': 'b'}");
    assert_int_equal(fight->events[EVENT_ENTRANCE], 1);
    expect_a_safe_look_at(fight, vec(2500, 0));
    while (fight_ship(fight, "b"))
        fight_run(fight, 1);
    expect_a_safe_look_at(fight, vec(2500, 0));
}

TEST(a_script_looks_at_a_place_and_the_look_outlasts_a_save_and_a_retry)
{
    SmallFight *fight =
        fight_after("{'camera': 2, 'at': [-2000, 1500]}, {'wait': 0.5}, {'checkpoint': true}");
    fight_run(fight, SECOND);
    fight_store_and_resume(fight);
    expect_a_safe_look_at(fight, vec(-2000, 1500));
    flight_retry(fight->flight);
    expect_a_safe_look_at(fight, vec(-2000, 1500));
}

TEST(a_look_at_a_group_of_one_follows_it)
{
    SmallFight *fight = fight_after(
        "{'spawn': 'dummy', 'group': 'a', 'at': [1500, 0], 'move': 'drift', 'velocity': [0, 200]},"
        "{'camera': 9, 'near': 'a'}");
    fight_run(fight, 5 * SECOND);
    assert_true(vec_within(fight->world->view, vec(1500, 1000), 100));
}

TEST(a_script_holds_a_size_of_view_and_lets_it_go)
{
    SmallFight *fight = fight_after("{'camera': 0, 'view': 0.75}, {'wait': 3}, {'camera': 0, 'view': 1.5},"
                                    "{'wait': 3}, {'camera': 0}");
    fight_run(fight, 3 * SECOND - 1);
    assert_float_equal(world_view(fight->world).w, 0.75 * VIEW_WIDTH, 0);
    fight_store_and_resume(fight);
    fight_run(fight, 3 * SECOND);
    assert_float_equal(world_view(fight->world).h, 1.5 * VIEW_HEIGHT, 0);
    fight_run(fight, 3 * SECOND);
    assert_float_equal(world_view(fight->world).w, VIEW_WIDTH, 0);
}

TEST(setting_the_size_does_not_cut_an_entrance_short)
{
    SmallFight *fight =
        fight_with_ships(WIDE, CHIEF, "{'spawn': 'chief', 'at': [2500, 0]}, {'camera': 0, 'view': 1.25}");
    expect_a_safe_look_at(fight, vec(2500, 0));
}

TEST(two_players_who_part_during_a_look_are_both_in_view_after_it)
{
    SmallFight *fight = fight_after("{'camera': 5, 'at': [0, 2500]}");
    fight->controls->move = vec(-1, 0);
    fight->input.players[1] = (PlayerInput){.present = true, .move = {1, 0}};
    fight_run(fight, 7 * SECOND);
    FOR_EACH_PLAYER (player, fight->world)
        assert_true(shows(fight, player->pos, PLAYER_BULK) && fabsf(player->pos.y) < 150);
}

TEST(a_look_costs_no_chain)
{
    SmallFight *fight = fight_after("{'spawn': 'dummy', 'at': [300, 0]}, {'camera': 9, 'at': [300, 0]}");
    fight->world->chain = 30;
    fight_run(fight, 2 * CHAIN_TICKS);
    assert_int_equal(fight->world->chain, 30);
}

TEST(a_look_at_a_misspelt_group_is_reported)
{
    SmallFight *fight = fight_after("{'spawn': 'dummy', 'group': 'guard'}, {'camera': 1, 'near': 'gaurd'}");
    Problems problems = {0};
    mission_check(fight->mission, &problems);
    assert_contains(problems.kept[0].text, "scripts.main[1].near");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_that_does_not_ask_keeps_its_view_through_a_crowd_and_a_boss),
        cmocka_unit_test(it_pulls_back_for_a_crowd_no_further_than_allowed_and_is_slow_to_come_in),
        cmocka_unit_test(the_players_and_a_boss_are_all_in_view_wherever_they_can_be),
        cmocka_unit_test(a_boss_that_is_too_far_to_hold_never_takes_the_player_out_of_view),
        cmocka_unit_test(it_goes_to_a_boss_for_its_entrance_and_its_end),
        cmocka_unit_test(a_script_looks_at_a_place_and_the_look_outlasts_a_save_and_a_retry),
        cmocka_unit_test(a_look_at_a_group_of_one_follows_it),
        cmocka_unit_test(a_script_holds_a_size_of_view_and_lets_it_go),
        cmocka_unit_test(setting_the_size_does_not_cut_an_entrance_short),
        cmocka_unit_test(two_players_who_part_during_a_look_are_both_in_view_after_it),
        cmocka_unit_test(a_look_costs_no_chain),
        cmocka_unit_test(a_look_at_a_misspelt_group_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
