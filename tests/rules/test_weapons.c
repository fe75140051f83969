/* What each gun, secondary, module, upgrade and power-up does. */
#include "small_fight.h"

#define DUMMY(group, x, y) "{'spawn': 'dummy', 'group': '" group "', 'at': [" #x ", " #y "]}"
#define PEA(group, x, y) "{'spawn': 'pea', 'group': '" group "', 'at': [" #x ", " #y "]}"
#define IN_A_ROW DUMMY("a", 200, 0) "," DUMMY("b", 330, 0) "," DUMMY("c", 460, 0)
#define BUCKLE "{'spawn': 'buckle', 'group': 'a', 'at': [300, 0], 'move': 'still', 'toughness': 50}"

static SmallFight *armed_with(const char *item, const char *commands)
{
    SmallFight *fight = fight_after(commands);
    fight_fit(fight, item);
    return fight;
}

static float harm_in_two_seconds(const char *item, const char *commands)
{
    SmallFight *fight = armed_with(item, commands);
    fight->controls->gun = true;
    fight_run(fight, 2 * SECOND);
    return fight_harm(fight, "a");
}

TEST(claw_hits_the_first_ship_in_line_for_one)
{
    SmallFight *fight = fight_after(IN_A_ROW);
    fight_fire(fight, SECOND);
    assert_float_equal(fight_harm(fight, "a"), 1, 0.01);
    assert_float_equal(fight_harm(fight, "b"), 0, 0);
    assert_int_equal(fight->world->costs.shots_fired, 1);
    assert_int_equal(fight->world->costs.shots_hit, 1);
}

TEST(hiss_beats_the_claw_up_close_and_falls_short_further_off)
{
    assert_true(harm_in_two_seconds("hiss", DUMMY("a", 110, 0)) >
                1.25f * harm_in_two_seconds("claw", DUMMY("a", 110, 0)));
    assert_float_equal(harm_in_two_seconds("hiss", DUMMY("a", 560, 0)), 0, 0);
}

TEST(stare_goes_through_a_queue_and_a_shield)
{
    SmallFight *fight = armed_with("stare", IN_A_ROW);
    fight_fire(fight, SECOND);
    assert_true(fight_harm(fight, "a") > 2.5f && fight_harm(fight, "c") == fight_harm(fight, "a"));
    assert_int_equal(fight->world->costs.shots_hit, 1);
    assert_float_equal(harm_in_two_seconds("claw", BUCKLE), 0, 0);
    assert_true(harm_in_two_seconds("stare", BUCKLE) > 0);
}

TEST(yarn_finds_a_ship_that_it_was_not_aimed_at)
{
    assert_float_equal(harm_in_two_seconds("claw", DUMMY("a", 350, 220)), 0, 0);
    assert_true(harm_in_two_seconds("yarn", DUMMY("a", 350, 220)) > 4);
}

TEST(no_shot_is_fast_enough_to_pass_through_a_small_ship)
{
    for (int distance = 100; distance < 160; distance++) {
        SmallFight *fight = armed_with("stare", PEA("a", 100, 0));
        fight_ship(fight, "a")->pos.x = (float)distance;
        fight_fire(fight, 10);
        assert_null(fight_ship(fight, "a"));
    }
    for (int distance = 100; distance < 190; distance += 7) {
        SmallFight *fight = fight_after("");
        fight_add_shot(fight, vec((float)distance, 0), vec(-5000, 0));
        fight_run(fight, 5);
        assert_int_equal(fight->player->hull, 9);
    }
}

TEST(each_upgrade_of_the_gun_adds_to_its_harm)
{
    float plain = harm_in_two_seconds("claw", DUMMY("a", 100, 0));
    assert_float_equal(harm_in_two_seconds("damage", DUMMY("a", 100, 0)), 1.25f * plain, 0.05);
    assert_float_equal(harm_in_two_seconds("output", DUMMY("a", 100, 0)), 1.25f * plain, 0.05);
    assert_true(harm_in_two_seconds("reload", DUMMY("a", 100, 0)) > plain);
}

TEST(a_rocket_harms_all_round_where_it_hits_and_takes_a_round)
{
    SmallFight *fight = fight_after(DUMMY("a", 300, 0) "," DUMMY("b", 290, 80) "," DUMMY("c", 300, 260));
    fight_fire_secondary(fight, SECOND);
    assert_true(fight_harm(fight, "a") > 8 && fight_harm(fight, "b") > 8);
    assert_float_equal(fight_harm(fight, "c"), 0, 0);
    assert_int_equal(fight->world->ammo, 7);
}

TEST(a_secondary_without_the_ammo_only_clicks)
{
    SmallFight *fight = armed_with("SW_NOVA", DUMMY("a", 100, 0));
    fight->world->ammo = 2;
    fight_fire_secondary(fight, SECOND);
    assert_float_equal(fight_harm(fight, "a"), 0, 0);
    assert_int_equal(fight->world->ammo, 2);
    assert_int_equal(fight->events[EVENT_EMPTY], 1);
}

TEST(homing_missiles_turn_back_for_a_ship_behind)
{
    SmallFight *fight = armed_with("SW_HOMING_MISSILE", DUMMY("a", -200, 150));
    fight_fire_secondary(fight, 2 * SECOND);
    assert_true(fight_harm(fight, "a") > 4);
}

TEST(mines_wait_for_a_ship_to_come)
{
    SmallFight *fight = armed_with("SW_MINE", DUMMY("a", 600, 300));
    fight_fire_secondary(fight, 5 * SECOND);
    assert_int_equal(fight_shots(fight, TEAM_ALLY), 3);
    fight_ship(fight, "a")->pos = fight->world->shots[1].pos;
    fight_run(fight, 2);
    assert_true(fight_harm(fight, "a") > 4);
}

TEST(the_beam_burns_a_whole_row_but_stops_at_a_rock)
{
    SmallFight *fight = armed_with(
        "SW_BEAM",
        DUMMY("a", 150, 0) "," DUMMY("b", 250, 0) ", {'spawn': 'wreck', 'at': [400, 0]}," DUMMY("c", 560, 0));
    fight_fire_secondary(fight, 2 * SECOND);
    assert_true(fight_harm(fight, "a") > 8 && fight_harm(fight, "b") > 8);
    assert_float_equal(fight_harm(fight, "c"), 0, 0);
    assert_int_equal(fight->world->beam_count, 0);
}

TEST(flak_sweeps_up_enemy_fire_and_sprays_all_round)
{
    SmallFight *fight = armed_with("SW_FLAK", DUMMY("a", 310, 150) "," DUMMY("a", 340, -150));
    fight_add_shot(fight, vec(330, -70), vec(0, 0));
    fight_fire_secondary(fight, SECOND);
    assert_int_equal(fight_shots(fight, TEAM_ENEMY), 0);
    assert_true(fight_harm(fight, "a") > 0);
}

TEST(the_emp_silences_guns_and_drops_shields)
{
    SmallFight *fight = armed_with("SW_EMP", BUCKLE ", {'spawn': 'stud', 'at': [0, 250]}");
    fight_fire_secondary(fight, 1);
    float pulse = fight_harm(fight, "a");
    fight_fire(fight, 3 * SECOND);
    assert_true(fight_harm(fight, "a") > pulse);
    assert_int_equal(fight_shots(fight, TEAM_ENEMY), 0);
    fight_run(fight, 4 * SECOND);
    assert_true(fight->world->gains.damage > 0);
}

TEST(a_drone_fights_for_a_while_and_leaves)
{
    SmallFight *fight = armed_with("SW_DRONE", DUMMY("a", -250, 100));
    fight_fire_secondary(fight, 5 * SECOND);
    assert_int_equal(fight_count(fight, "drone"), 1);
    assert_true(fight_harm(fight, "a") > 4);
    fight_run(fight, 20 * SECOND);
    assert_int_equal(fight_count(fight, "drone"), 0);
}

TEST(the_nova_clears_the_space_round_the_ship)
{
    SmallFight *fight = armed_with("SW_NOVA", DUMMY("a", -250, 0) "," DUMMY("b", 600, 0));
    fight_add_shot(fight, vec(0, 200), vec(0, 0));
    fight_fire_secondary(fight, 2);
    assert_true(fight_harm(fight, "a") > 10);
    assert_float_equal(fight_harm(fight, "b"), 0, 0);
    assert_int_equal(fight_shots(fight, TEAM_ENEMY), 0);
}

/* The harm to group "b" when the attempt is done with the module; without it there must be none. */
static float harm_by_module(const char *module, const char *commands, void (*attempt)(SmallFight *, int))
{
    SmallFight *fight = fight_after(commands);
    attempt(fight, 2 * SECOND);
    assert_float_equal(fight_harm(fight, "b"), 0, 0);
    fight = armed_with(module, commands);
    attempt(fight, 2 * SECOND);
    return fight_harm(fight, "b");
}

static void keep_firing(SmallFight *fight, int ticks)
{
    fight->controls->gun = true;
    fight_run(fight, 3 * ticks);
}

static void eat_a_shot(SmallFight *fight, int ticks)
{
    fight_add_shot(fight, vec(120, 0), vec(0, 0));
    fight_pounce(fight, ticks);
}

static void take_a_hit(SmallFight *fight, int ticks)
{
    fight_add_shot(fight, fight->player->pos, vec(0, 0));
    fight_run(fight, ticks);
}

TEST(modules_that_change_shots)
{
    assert_true(harm_by_module("ricochet", DUMMY("a", 200, 0) "," DUMMY("b", 200, 200), fight_fire) > 0);
    assert_true(harm_by_module("skewer", DUMMY("a", 200, 0) "," DUMMY("b", 400, 0), fight_fire) > 0);
    assert_true(harm_by_module("tail", DUMMY("b", -120, 0), fight_fire) > 0);
    assert_true(harm_by_module("arc", DUMMY("a", 200, 0) "," DUMMY("b", 200, 200), keep_firing) > 0);
}

TEST(modules_that_answer_a_kill)
{
    assert_true(
        harm_by_module(
            "shrapnel",
            PEA("a", 200, 0) ", {'spawn': 'dummy', 'group': 'b', 'count': 8, 'at': [200, 0], 'angle': 22.5,"
                             " 'formation': 'ring', 'spacing': 100}",
            fight_fire) > 0);
    assert_true(harm_by_module("volatile", PEA("a", 200, 0) "," PEA("a", 200, 90) "," DUMMY("b", 200, 200),
                               fight_fire) > 0);
}

TEST(modules_that_arm_the_pounce)
{
    assert_true(harm_by_module("rake", DUMMY("b", 120, 0), fight_pounce) > 0);
    assert_true(harm_by_module("litter", DUMMY("b", -90, 0), fight_pounce) > 0);
    assert_true(harm_by_module("spit", DUMMY("b", 0, -280), eat_a_shot) > 0);
}

TEST(bristle_answers_a_hit)
{
    assert_true(harm_by_module("bristle", DUMMY("b", 0, 180), take_a_hit) > 0);
}

TEST(modules_combine)
{
    SmallFight *fight = armed_with("tail", DUMMY("a", -100, 0) "," DUMMY("b", -100, 200));
    fight_fit(fight, "ricochet");
    fight_fire(fight, SECOND);
    assert_true(fight_harm(fight, "b") > 0);
}

TEST(ember_goes_on_burning_and_then_goes_out)
{
    SmallFight *fight = armed_with("ember", DUMMY("a", 100, 0));
    fight_fire(fight, 4 * SECOND);
    float burnt = fight_harm(fight, "a");
    assert_true(burnt > 3);
    fight_run(fight, 2 * SECOND);
    assert_float_equal(fight_harm(fight, "a"), burnt, 0);
}

TEST(whiskers_draw_pickups_from_afar)
{
    SmallFight *fight = fight_after("{'drop': 'catnip', 'at': [400, 0]}");
    fight_run(fight, 2 * SECOND);
    assert_int_equal(fight->world->gains.catnip, 0);
    fight_fit(fight, "whiskers");
    fight_run(fight, 2 * SECOND);
    assert_int_equal(fight->world->gains.catnip, 1);
}

TEST(second_wind_keeps_two_pounces_in_hand)
{
    SmallFight *fight = armed_with("spring", "");
    fight_run(fight, 2 * SECOND);
    for (int i = 0; i < 3; i++)
        fight_pounce(fight, POUNCE_TICKS + 2);
    assert_int_equal(fight->world->gains.pounces, 2);
}

TEST(a_loaf_stops_one_hit)
{
    SmallFight *fight = armed_with("loaf", "");
    fight_run(fight, 2 * SECOND);
    fight->controls->move = vec(0, 1);
    take_a_hit(fight, SECOND);
    assert_int_equal(fight->player->hull, 10);
    take_a_hit(fight, SECOND);
    assert_int_equal(fight->player->hull, 9);
}

static int volleys_in_a_second(SmallFight *fight)
{
    int before = fight->world->gains.volleys;
    fight->controls->gun = true;
    fight_run(fight, SECOND);
    return fight->world->gains.volleys - before;
}

TEST(zoomies_quicken_the_gun_after_a_pounce)
{
    SmallFight *fight = armed_with("zoomies", "");
    assert_int_equal(volleys_in_a_second(fight), 7);
    fight->controls->pounce = true;
    assert_int_equal(volleys_in_a_second(fight), 12);
}

TEST(purr_mends_the_hull_with_eaten_shots)
{
    SmallFight *fight = armed_with("purr", "");
    fight->player->hull = 5;
    for (int i = 0; i < 30; i++)
        fight_add_shot(fight, vec(120, 0), vec(0, 0));
    fight_pounce(fight, SECOND);
    assert_int_equal(fight->player->hull, 7);
}

static SmallFight *powered_by(const char *drop)
{
    char command[64];
    SmallFight *fight = fight_after(FORMAT(command, "{'drop': '%s', 'at': [0, 0]}", drop));
    fight_run(fight, SECOND);
    assert_int_equal(fight->world->gains.powerups, 1);
    return fight;
}

TEST(frenzy_quickens_the_gun_until_it_runs_out)
{
    SmallFight *fight = powered_by("frenzy");
    assert_int_equal(volleys_in_a_second(fight), 12);
    fight_run(fight, POWERUP_TICKS);
    assert_in_range(volleys_in_a_second(fight), 6, 7);
}

TEST(the_other_power_ups)
{
    SmallFight *fight = powered_by("bubble");
    take_a_hit(fight, 1);
    assert_int_equal(fight->player->hull, 10);

    fight = powered_by("fan");
    fight_fire(fight, 0);
    assert_int_equal(fight_shots(fight, TEAM_ALLY), 3);

    fight = powered_by("catnap");
    fight_add_shot(fight, vec(0, 200), vec(300, 0));
    fight_run(fight, SECOND);
    assert_float_equal(fight->world->shots[0].pos.x, 150, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(claw_hits_the_first_ship_in_line_for_one),
        cmocka_unit_test(hiss_beats_the_claw_up_close_and_falls_short_further_off),
        cmocka_unit_test(stare_goes_through_a_queue_and_a_shield),
        cmocka_unit_test(yarn_finds_a_ship_that_it_was_not_aimed_at),
        cmocka_unit_test(no_shot_is_fast_enough_to_pass_through_a_small_ship),
        cmocka_unit_test(each_upgrade_of_the_gun_adds_to_its_harm),
        cmocka_unit_test(a_rocket_harms_all_round_where_it_hits_and_takes_a_round),
        cmocka_unit_test(a_secondary_without_the_ammo_only_clicks),
        cmocka_unit_test(homing_missiles_turn_back_for_a_ship_behind),
        cmocka_unit_test(mines_wait_for_a_ship_to_come),
        cmocka_unit_test(the_beam_burns_a_whole_row_but_stops_at_a_rock),
        cmocka_unit_test(flak_sweeps_up_enemy_fire_and_sprays_all_round),
        cmocka_unit_test(the_emp_silences_guns_and_drops_shields),
        cmocka_unit_test(a_drone_fights_for_a_while_and_leaves),
        cmocka_unit_test(the_nova_clears_the_space_round_the_ship),
        cmocka_unit_test(modules_that_change_shots),
        cmocka_unit_test(modules_that_answer_a_kill),
        cmocka_unit_test(modules_that_arm_the_pounce),
        cmocka_unit_test(bristle_answers_a_hit),
        cmocka_unit_test(modules_combine),
        cmocka_unit_test(ember_goes_on_burning_and_then_goes_out),
        cmocka_unit_test(whiskers_draw_pickups_from_afar),
        cmocka_unit_test(second_wind_keeps_two_pounces_in_hand),
        cmocka_unit_test(a_loaf_stops_one_hit),
        cmocka_unit_test(zoomies_quicken_the_gun_after_a_pounce),
        cmocka_unit_test(purr_mends_the_hull_with_eaten_shots),
        cmocka_unit_test(frenzy_quickens_the_gun_until_it_runs_out),
        cmocka_unit_test(the_other_power_ups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
