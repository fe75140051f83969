/* What each gun, secondary, module, upgrade and power-up does. */
#include "bout.h"

#define DUMMY(group, x, y) "{'spawn': 'dummy', 'group': '" group "', 'at': [" #x ", " #y "]}"
#define PEA(group, x, y) "{'spawn': 'pea', 'group': '" group "', 'at': [" #x ", " #y "]}"
#define IN_A_ROW DUMMY("a", 200, 0) "," DUMMY("b", 330, 0) "," DUMMY("c", 460, 0)
#define BUCKLE "{'spawn': 'buckle', 'group': 'a', 'at': [300, 0], 'move': 'still', 'toughness': 50}"

static Bout *armed_with(const char *item, const char *commands)
{
    Bout *bout = bout_after(commands);
    bout_fit(bout, item);
    return bout;
}

static float harm_in_two_seconds(const char *item, const char *commands)
{
    Bout *bout = armed_with(item, commands);
    bout->hands->gun = true;
    bout_run(bout, 2 * SECOND);
    return bout_harm(bout, "a");
}

TEST(claw_hits_the_first_ship_in_line_for_one)
{
    Bout *bout = bout_after(IN_A_ROW);
    bout_fire(bout, SECOND);
    assert_float_equal(bout_harm(bout, "a"), 1, 0.01);
    assert_float_equal(bout_harm(bout, "b"), 0, 0);
    assert_int_equal(bout->world->costs.shots_fired, 1);
    assert_int_equal(bout->world->costs.shots_hit, 1);
}

TEST(hiss_beats_the_claw_up_close_and_falls_short_further_off)
{
    assert_true(harm_in_two_seconds("hiss", DUMMY("a", 110, 0)) >
                1.25f * harm_in_two_seconds("claw", DUMMY("a", 110, 0)));
    assert_float_equal(harm_in_two_seconds("hiss", DUMMY("a", 560, 0)), 0, 0);
}

TEST(stare_goes_through_a_queue_and_a_shield)
{
    Bout *bout = armed_with("stare", IN_A_ROW);
    bout_fire(bout, SECOND);
    assert_true(bout_harm(bout, "a") > 2.5f && bout_harm(bout, "c") == bout_harm(bout, "a"));
    assert_int_equal(bout->world->costs.shots_hit, 1);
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
        Bout *bout = armed_with("stare", PEA("a", 100, 0));
        bout_ship(bout, "a")->pos.x = (float)distance;
        bout_fire(bout, 10);
        assert_null(bout_ship(bout, "a"));
    }
    for (int distance = 100; distance < 190; distance += 7) {
        Bout *bout = bout_after("");
        bout_add_shot(bout, vec((float)distance, 0), vec(-5000, 0));
        bout_run(bout, 5);
        assert_int_equal(bout->player->hull, 9);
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
    Bout *bout = bout_after(DUMMY("a", 300, 0) "," DUMMY("b", 290, 80) "," DUMMY("c", 300, 260));
    bout_fire_secondary(bout, SECOND);
    assert_true(bout_harm(bout, "a") > 8 && bout_harm(bout, "b") > 8);
    assert_float_equal(bout_harm(bout, "c"), 0, 0);
    assert_int_equal(bout->world->ammo, 7);
}

TEST(a_secondary_without_the_ammo_only_clicks)
{
    Bout *bout = armed_with("SW_NOVA", DUMMY("a", 100, 0));
    bout->world->ammo = 2;
    bout_fire_secondary(bout, SECOND);
    assert_float_equal(bout_harm(bout, "a"), 0, 0);
    assert_int_equal(bout->world->ammo, 2);
    assert_int_equal(bout->events[EVENT_EMPTY], 1);
}

TEST(homing_missiles_turn_back_for_a_ship_behind)
{
    Bout *bout = armed_with("SW_HOMING_MISSILE", DUMMY("a", -200, 150));
    bout_fire_secondary(bout, 2 * SECOND);
    assert_true(bout_harm(bout, "a") > 4);
}

TEST(mines_wait_for_a_ship_to_come)
{
    Bout *bout = armed_with("SW_MINE", DUMMY("a", 600, 300));
    bout_fire_secondary(bout, 5 * SECOND);
    assert_int_equal(bout_shots(bout, TEAM_ALLY), 3);
    bout_ship(bout, "a")->pos = bout->world->shots[1].pos;
    bout_run(bout, 2);
    assert_true(bout_harm(bout, "a") > 4);
}

TEST(the_beam_burns_a_whole_row_but_stops_at_a_rock)
{
    Bout *bout = armed_with(
        "SW_BEAM",
        DUMMY("a", 150, 0) "," DUMMY("b", 250, 0) ", {'spawn': 'wreck', 'at': [400, 0]}," DUMMY("c", 560, 0));
    bout_fire_secondary(bout, 2 * SECOND);
    assert_true(bout_harm(bout, "a") > 8 && bout_harm(bout, "b") > 8);
    assert_float_equal(bout_harm(bout, "c"), 0, 0);
    assert_int_equal(bout->world->beam_count, 0);
}

TEST(flak_sweeps_up_enemy_fire_and_sprays_all_round)
{
    Bout *bout = armed_with("SW_FLAK", DUMMY("a", 310, 150) "," DUMMY("a", 340, -150));
    bout_add_shot(bout, vec(330, -70), vec(0, 0));
    bout_fire_secondary(bout, SECOND);
    assert_int_equal(bout_shots(bout, TEAM_ENEMY), 0);
    assert_true(bout_harm(bout, "a") > 0);
}

TEST(the_emp_silences_guns_and_drops_shields)
{
    Bout *bout = armed_with("SW_EMP", BUCKLE ", {'spawn': 'stud', 'at': [0, 250]}");
    bout_fire_secondary(bout, 1);
    float pulse = bout_harm(bout, "a");
    bout_fire(bout, 3 * SECOND);
    assert_true(bout_harm(bout, "a") > pulse);
    assert_int_equal(bout_shots(bout, TEAM_ENEMY), 0);
    bout_run(bout, 4 * SECOND);
    assert_true(bout->world->gains.damage > 0);
}

TEST(a_drone_fights_for_a_while_and_leaves)
{
    Bout *bout = armed_with("SW_DRONE", DUMMY("a", -250, 100));
    bout_fire_secondary(bout, 5 * SECOND);
    assert_int_equal(bout_count(bout, "drone"), 1);
    assert_true(bout_harm(bout, "a") > 4);
    bout_run(bout, 20 * SECOND);
    assert_int_equal(bout_count(bout, "drone"), 0);
}

TEST(the_nova_clears_the_space_round_the_ship)
{
    Bout *bout = armed_with("SW_NOVA", DUMMY("a", -250, 0) "," DUMMY("b", 600, 0));
    bout_add_shot(bout, vec(0, 200), vec(0, 0));
    bout_fire_secondary(bout, 2);
    assert_true(bout_harm(bout, "a") > 10);
    assert_float_equal(bout_harm(bout, "b"), 0, 0);
    assert_int_equal(bout_shots(bout, TEAM_ENEMY), 0);
}

/* The harm to group "b" when the deed is done with the module; without it there must be none. */
static float harm_by_module(const char *module, const char *commands, void (*deed)(Bout *, int))
{
    Bout *bout = bout_after(commands);
    deed(bout, 2 * SECOND);
    assert_float_equal(bout_harm(bout, "b"), 0, 0);
    bout = armed_with(module, commands);
    deed(bout, 2 * SECOND);
    return bout_harm(bout, "b");
}

static void keep_firing(Bout *bout, int ticks)
{
    bout->hands->gun = true;
    bout_run(bout, 3 * ticks);
}

static void eat_a_shot(Bout *bout, int ticks)
{
    bout_add_shot(bout, vec(120, 0), vec(0, 0));
    bout_pounce(bout, ticks);
}

static void take_a_hit(Bout *bout, int ticks)
{
    bout_add_shot(bout, bout->player->pos, vec(0, 0));
    bout_run(bout, ticks);
}

TEST(modules_that_change_shots)
{
    assert_true(harm_by_module("ricochet", DUMMY("a", 200, 0) "," DUMMY("b", 200, 200), bout_fire) > 0);
    assert_true(harm_by_module("skewer", DUMMY("a", 200, 0) "," DUMMY("b", 400, 0), bout_fire) > 0);
    assert_true(harm_by_module("tail", DUMMY("b", -120, 0), bout_fire) > 0);
    assert_true(harm_by_module("arc", DUMMY("a", 200, 0) "," DUMMY("b", 200, 200), keep_firing) > 0);
}

TEST(modules_that_answer_a_kill)
{
    assert_true(
        harm_by_module(
            "shrapnel",
            PEA("a", 200, 0) ", {'spawn': 'dummy', 'group': 'b', 'count': 8, 'at': [200, 0], 'angle': 22.5,"
                             " 'formation': 'ring', 'spacing': 100}",
            bout_fire) > 0);
    assert_true(harm_by_module("volatile", PEA("a", 200, 0) "," PEA("a", 200, 90) "," DUMMY("b", 200, 200),
                               bout_fire) > 0);
}

TEST(modules_that_arm_the_pounce)
{
    assert_true(harm_by_module("rake", DUMMY("b", 120, 0), bout_pounce) > 0);
    assert_true(harm_by_module("litter", DUMMY("b", -90, 0), bout_pounce) > 0);
    assert_true(harm_by_module("spit", DUMMY("b", 0, -280), eat_a_shot) > 0);
}

TEST(bristle_answers_a_hit)
{
    assert_true(harm_by_module("bristle", DUMMY("b", 0, 180), take_a_hit) > 0);
}

TEST(modules_combine)
{
    Bout *bout = armed_with("tail", DUMMY("a", -100, 0) "," DUMMY("b", -100, 200));
    bout_fit(bout, "ricochet");
    bout_fire(bout, SECOND);
    assert_true(bout_harm(bout, "b") > 0);
}

TEST(ember_goes_on_burning_and_then_goes_out)
{
    Bout *bout = armed_with("ember", DUMMY("a", 100, 0));
    bout_fire(bout, 4 * SECOND);
    float burnt = bout_harm(bout, "a");
    assert_true(burnt > 3);
    bout_run(bout, 2 * SECOND);
    assert_float_equal(bout_harm(bout, "a"), burnt, 0);
}

TEST(whiskers_draw_pickups_from_afar)
{
    Bout *bout = bout_after("{'drop': 'catnip', 'at': [400, 0]}");
    bout_run(bout, 2 * SECOND);
    assert_int_equal(bout->world->gains.catnip, 0);
    bout_fit(bout, "whiskers");
    bout_run(bout, 2 * SECOND);
    assert_int_equal(bout->world->gains.catnip, 1);
}

TEST(second_wind_keeps_two_pounces_in_hand)
{
    Bout *bout = armed_with("spring", "");
    bout_run(bout, 2 * SECOND);
    for (int i = 0; i < 3; i++)
        bout_pounce(bout, POUNCE_TICKS + 2);
    assert_int_equal(bout->world->gains.pounces, 2);
}

TEST(a_loaf_stops_one_hit)
{
    Bout *bout = armed_with("loaf", "");
    bout_run(bout, 2 * SECOND);
    bout->hands->move = vec(0, 1);
    take_a_hit(bout, SECOND);
    assert_int_equal(bout->player->hull, 10);
    take_a_hit(bout, SECOND);
    assert_int_equal(bout->player->hull, 9);
}

static int volleys_in_a_second(Bout *bout)
{
    int before = bout->world->gains.volleys;
    bout->hands->gun = true;
    bout_run(bout, SECOND);
    return bout->world->gains.volleys - before;
}

TEST(zoomies_quicken_the_gun_after_a_pounce)
{
    Bout *bout = armed_with("zoomies", "");
    assert_int_equal(volleys_in_a_second(bout), 7);
    bout->hands->pounce = true;
    assert_int_equal(volleys_in_a_second(bout), 12);
}

TEST(purr_mends_the_hull_with_eaten_shots)
{
    Bout *bout = armed_with("purr", "");
    bout->player->hull = 5;
    for (int i = 0; i < 30; i++)
        bout_add_shot(bout, vec(120, 0), vec(0, 0));
    bout_pounce(bout, SECOND);
    assert_int_equal(bout->player->hull, 6);
}

static Bout *powered_by(const char *drop)
{
    char command[64];
    Bout *bout = bout_after(FORMAT(command, "{'drop': '%s', 'at': [0, 0]}", drop));
    bout_run(bout, SECOND);
    assert_int_equal(bout->world->gains.powerups, 1);
    return bout;
}

TEST(frenzy_quickens_the_gun_until_it_runs_out)
{
    Bout *bout = powered_by("frenzy");
    assert_int_equal(volleys_in_a_second(bout), 12);
    bout_run(bout, POWERUP_TICKS);
    assert_in_range(volleys_in_a_second(bout), 6, 7);
}

TEST(the_other_power_ups)
{
    Bout *bout = powered_by("bubble");
    take_a_hit(bout, 1);
    assert_int_equal(bout->player->hull, 10);

    bout = powered_by("fan");
    bout_fire(bout, 0);
    assert_int_equal(bout_shots(bout, TEAM_ALLY), 3);

    bout = powered_by("catnap");
    bout_add_shot(bout, vec(0, 200), vec(300, 0));
    bout_run(bout, SECOND);
    assert_float_equal(bout->world->shots[0].pos.x, 150, 1);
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
