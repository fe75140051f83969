/* The player's ship: handling, aim, the pounce, pickups, the nine lives and co-op. */
#include "small_fight.h"

#include "flight/snapshot.h"

TEST(the_ship_reaches_full_speed_in_a_fifth_of_a_second_and_stops_nearly_as_fast)
{
    SmallFight *fight = fight_after("");
    fight->controls->move = vec(1, 1);
    fight_run(fight, SECOND / 5);
    assert_float_equal(vec_length(fight->player->vel), PLAYER_SPEED, 1);
    fight->controls->move = vec(0, 0);
    fight_run(fight, SECOND / 4);
    assert_true(vec_length(fight->player->vel) < 1);
    fight->controls->move = vec(1, 0);
    fight_run(fight, 10 * SECOND);
    assert_float_equal(fight->player->pos.x, 3000, 0);
}

TEST(a_ship_in_any_corner_of_the_arena_is_clear_of_the_panels_round_the_view)
{
    const float panel_and_ring = 180;
    for (int corner = 0; corner < 4; corner++) {
        SmallFight *fight = fight_after("{'arena': [1300, 700]}");
        fight->controls->move = fight->controls->aim = vec(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);
        fight_run(fight, 8 * SECOND);
        assert_float_equal(fabsf(fight->player->pos.x), 650, 0);
        assert_float_equal(fabsf(fight->player->pos.y), 350, 0);
        assert_true(rect_contains(rect_grow(world_view(fight->world), -panel_and_ring), fight->player->pos));
    }
}

TEST(the_lock_takes_the_nearest_until_it_is_cycled)
{
    SmallFight *fight =
        fight_after("{'spawn': 'dummy', 'group': 'far', 'at': [500, 0]}, {'spawn': 'dummy', 'group': "
                    "'near', 'at': [0, -200]}");
    fight->controls->aim_mode = AIM_BY_LOCK;
    fight_run(fight, SECOND);
    assert_float_equal(fight->player->aim, -PI / 2, 0.01);
    fight->controls->cycle = true;
    fight_run(fight, SECOND);
    assert_true(handle_refers_to(fight->player->lock, fight_ship(fight, "far")));
}

static SmallFight *locking_fight(const char *keys, const char *commands)
{
    SmallFight *fight = fight_with_ships(keys, "'stone': {'like': 'dummy', 'team': 'neutral'},", commands);
    fight->controls->aim_mode = AIM_BY_LOCK;
    fight_run(fight, SECOND);
    return fight;
}

TEST(the_lock_takes_what_an_objective_is_after_before_nearer_fodder)
{
    SmallFight *fight = locking_fight(
        "'objectives': {'o': {'kind': 'collect', 'text': 'Mine', 'group': 'ore'}},",
        "{'spawn': 'crumb', 'at': [0, -150]}, {'spawn': 'stone', 'group': 'plain', 'at': [0, 200]},"
        "{'spawn': 'stone', 'group': 'rich', 'at': [400, 0], 'carry': 'cargo', 'cargo': 'ore'}, {'begin': "
        "'o'}");
    assert_true(handle_refers_to(fight->player->lock, fight_ship(fight, "rich")));
    for (int presses = 0; presses < 2; presses++) {
        fight->controls->cycle = true;
        fight_run(fight, 2);
        assert_true(handle_refers_to(fight->player->lock, fight_ship(fight, "rich")) == (presses == 1));
    }
}

TEST(the_lock_favours_an_objective_only_once_it_has_begun_and_never_through_a_wall)
{
    const char *objective = "'objectives': {'o': {'kind': 'clear', 'text': 'Sweep', 'group': 'far'}},";
    const char *ships = "{'spawn': 'dummy', 'group': 'near', 'at': [-300, 0]}, {'spawn': 'dummy', 'group': "
                        "'far', 'at': [400, 0]}";
    const char *wall = "'terrain': {'style': 'rock', 'corner': [0, -120], 'map': ['....', '..#.', '....']},";
    for (int begun = 0; begun < 2; begun++) {
        for (int walled = 0; walled < 2; walled++) {
            char keys[256], commands[256];
            SmallFight *fight =
                locking_fight(FORMAT(keys, "%s%s", objective, walled ? wall : ""),
                              FORMAT(commands, "%s%s", ships, begun ? ", {'begin': 'o'}" : ""));
            assert_true(
                handle_refers_to(fight->player->lock, fight_ship(fight, begun && !walled ? "far" : "near")));
        }
    }
}

TEST(the_lock_never_takes_what_must_be_brought_home_whole)
{
    SmallFight *fight = locking_fight(
        "'objectives': {'o': {'kind': 'tow', 'text': 'Tow', 'group': 'load', 'at': [-600, 0]}},",
        "{'spawn': 'stone', 'group': 'load', 'at': [300, 0]}, {'begin': 'o'}");
    fight->controls->cycle = true;
    fight_run(fight, 2);
    assert_null(ship_find(fight->world, fight->player->lock));
}

TEST(aim_assist_bends_only_a_near_miss)
{
    SmallFight *fight = fight_after("{'spawn': 'dummy', 'at': [400, 100]}");
    fight_run(fight, 1);
    assert_float_equal(fight->player->aim, 0, 0);
    fight->input.aim_assist = 100;
    fight_run(fight, 1);
    assert_float_equal(fight->player->aim, vec_angle(vec(400, 100)), 0.01);
    fight->controls->aim = vec(0, -1);
    fight_run(fight, 1);
    assert_float_equal(fight->player->aim, -PI / 2, 0.01);
}

TEST(damage_relief_adds_up_fractions)
{
    SmallFight *fight = fight_after("");
    fight->input.damage_relief = 75;
    for (int i = 0; i < 8; i++) {
        fight_add_shot(fight, fight->player->pos, vec(0, 0));
        fight_run(fight, SECOND);
    }
    assert_int_equal(fight->player->hull, 8);
}

TEST(a_pounce_turns_fire_into_catnip_and_ammo_and_must_recharge)
{
    SmallFight *fight = fight_after("");
    fight->world->ammo = 0;
    for (int i = 0; i < FEAST - 1; i++)
        fight_add_shot(fight, vec(40.0f + 20 * i, 0), vec(0, 0));
    fight_pounce(fight, SECOND / 2);
    assert_int_equal(fight->player->hull, 10);
    assert_int_equal(fight->world->gains.catnip, FEAST - 1);
    assert_int_equal(fight->world->ammo, (FEAST - 1) / GULPS_PER_ROUND);
    fight_pounce(fight, POUNCE_RECHARGE - SECOND / 2);
    assert_int_equal(fight->world->gains.pounces, 1);
    fight_pounce(fight, 0);
    assert_int_equal(fight->world->gains.pounces, 2);
}

TEST(stalling_never_pays)
{
    SmallFight *fight =
        fight_after("{'spawn': 'stud', 'group': 'a', 'at': [300, 0]}, {'rules': ['noGun', 'noSecondary']}");
    int worth = fight_ship(fight, "a")->shot_catnip;
    fight_autopilot(fight, 60 * SECOND);
    assert_true(fight->world->gains.gulps > 2 * worth);
    assert_int_equal(fight->world->gains.catnip, worth);

    fight = fight_with_scripts("'loot': 20,",
                               "'more': [{'spawn': 'mite', 'count': 3}, {'wait': 1}, {'repeat': 0}],",
                               "{'start': 'more'}, {'wait': 99}");
    fight_autopilot(fight, 30 * SECOND);
    assert_true(fight->world->gains.kills > 30);
    assert_in_range(fight->world->gains.catnip, 1, 20);
}

TEST(pickups_expire_but_cargo_does_not)
{
    SmallFight *fight = fight_after("{'drop': 'hull', 'at': [900, 0]}, {'drop': 'cargo', 'at': [900, 0]}");
    fight_run(fight, PICKUP_LIFE + 1);
    assert_int_equal(fight->world->pickup_count, 1);
    assert_int_equal(fight->world->pickups[0].kind, PICKUP_CARGO);
}

TEST(a_death_spends_a_life_and_winds_back_about_five_seconds)
{
    SmallFight *fight = fight_after("");
    fight->player->hull = 2;
    fight_run(fight, 20 * SECOND);
    int when = fight->world->tick;
    fight_kill_player(fight);
    assert_int_equal(fight->step, FLIGHT_REWOUND);
    assert_in_range(when - fight->world->tick, 4 * SECOND, 6 * SECOND);
    assert_int_equal(fight->world->lives, 8);
    assert_int_equal(fight->player->hull, 5);
    assert_true(fight->player->shield > 0);

    when = fight->world->tick;
    fight_kill_player(fight);
    assert_int_equal(fight->world->tick, when);
    assert_int_equal(fight->world->lives, 7);
    assert_int_equal(fight->world->costs.deaths, 2);
}

TEST(nothing_is_earned_twice_by_rewinding)
{
    SmallFight *fight = fight_after("{'spawn': 'pea', 'at': [90, 0]}");
    fight_run(fight, 10 * SECOND);
    for (int lap = 0; lap < 3; lap++) {
        fight_fire(fight, 2 * SECOND);
        assert_int_equal(fight->world->gains.kills, 1);
        assert_int_equal(fight->world->gains.catnip, 3);
        fight_kill_player(fight);
        assert_int_equal(fight->world->gains.catnip, 0);
    }
}

TEST(a_rewind_stops_at_a_checkpoint_and_at_a_resume)
{
    SmallFight *fight = fight_after("{'wait': 10}, {'checkpoint': true}");
    fight_run(fight, 11 * SECOND);
    fight_kill_player(fight);
    assert_int_equal(fight->world->tick, fight->flight->checkpoint.tick);
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight->events[EVENT_CHECKPOINT], 1);

    Error error;
    cJSON *json = snapshot_write(fight->flight);
    int stored_at = fight->world->tick;
    Flight *resumed = snapshot_read(sandbox_content(), json, &error);
    cJSON_Delete(json);
    resumed->world.players[0].down = true;
    assert_int_equal(flight_step(resumed, &fight->input, NULL), FLIGHT_REWOUND);
    assert_int_equal(resumed->world.tick, stored_at);
    assert_int_equal(resumed->world.lives, 7);
    flight_free(resumed);
}

TEST(a_checkpoint_on_the_tick_of_a_death_is_not_kept)
{
    SmallFight *fight = fight_after("{'wait': 10}, {'checkpoint': true}");
    fight_run(fight, 10 * SECOND - 1);
    fight_kill_player(fight);
    assert_int_equal(fight->step, FLIGHT_REWOUND);
    assert_int_equal(fight->flight->checkpoint.tick, 0);
    fight_run(fight, 6 * SECOND);
    assert_int_equal(fight->events[EVENT_CHECKPOINT], 1);
}

TEST(dying_on_the_winning_tick_wins)
{
    SmallFight *fight = fight_of("", "{'wait': 1}");
    fight_run(fight, SECOND - 1);
    fight_kill_player(fight);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
    assert_int_equal(fight->world->lives, 9);
    assert_int_equal(flight_medals(fight->flight), MEDAL_BONUS | MEDAL_PAR);
    fight_run(fight, VICTORY_TICKS);
    assert_int_equal(fight->step, FLIGHT_OVER);
}

TEST(a_retry_keeps_the_deaths_and_can_be_won)
{
    SmallFight *fight =
        fight_of("'lives': 0, 'objectives': {'guard': {'kind': 'defend', 'text': 'Guard', 'group': "
                 "'a', 'seconds': 30, 'limit': 40}},",
                 "{'spawn': 'ferry', 'group': 'a', 'at': [0, 200]}, {'begin': 'guard'}, {'wait': "
                 "20}, {'checkpoint': true}");
    fight->world->gains.catnip = 7;
    fight->player->hull = 1;
    fight_ship(fight, "a")->hull = 1;
    fight_run(fight, 21 * SECOND);
    fight->world->gains.catnip = 50;
    fight_kill_player(fight);
    fight_run(fight, DEFEAT_TICKS);
    assert_int_equal(fight->step, FLIGHT_OVER);
    assert_contains(flight_loss_reason(fight->flight), "out of lives");

    flight_retry(fight->flight);
    assert_int_equal(fight->world->outcome, OUTCOME_FLYING);
    assert_int_equal(fight->world->costs.deaths, 1);
    assert_int_equal(fight->world->gains.catnip, 7);
    assert_int_equal(fight->player->hull, 10);
    assert_int_equal(fight->world->lives, 0); /* as this mission asks */
    assert_float_equal(fight_harm(fight, "a"), 0, 0);
    assert_int_equal(fight->world->objectives[0].clock, 40 * SECOND);
}

static Player *join(SmallFight *fight)
{
    fight->input.players[1].present = true;
    fight_run(fight, 1);
    return &fight->world->players[1];
}

TEST(a_downed_player_is_revived_and_only_both_cost_a_life)
{
    SmallFight *fight = fight_after("");
    Player *wingmate = join(fight);
    fight_kill_player(fight);
    assert_true(fight->player->down);
    assert_int_equal(fight->world->lives, 9);
    fight_run(fight, REVIVE_TICKS);
    assert_false(fight->player->down);
    assert_int_equal(fight->world->costs.lives_lost, 0);

    wingmate->down = true;
    fight_kill_player(fight);
    assert_int_equal(fight->world->lives, 8);
    assert_int_equal(fight->world->costs.lives_lost, 1);
    assert_true(wingmate->present && !wingmate->down && !fight->player->down);
}

TEST(the_wingmate_keeps_its_hull_stays_in_view_and_toughens_the_enemy)
{
    SmallFight *fight = fight_after("{'wait': 10}, {'spawn': 'dummy', 'group': 'a'}");
    Player *wingmate = join(fight);
    wingmate->hull = 3;
    fight->input.players[1].present = false;
    fight_run(fight, 1);
    assert_int_equal(join(fight)->hull, 3);
    fight->controls->move = vec(-1, 0);
    fight->input.players[1].move = vec(1, 0);
    fight_run(fight, 11 * SECOND);
    assert_true(rect_contains(world_view(fight->world), wingmate->pos) &&
                rect_contains(world_view(fight->world), fight->player->pos));
    assert_true(fight_ship(fight, "a")->max_hull > 1400);
}

TEST(each_retry_brings_ammo_and_one_more_life_than_the_last)
{
    SmallFight *fight = fight_after("{'wait': 1}, {'checkpoint': true}");
    fight->world->lives = fight->world->ammo = 0;
    fight_run(fight, 2 * SECOND);
    for (int lives = 2; lives <= 4; lives++) {
        flight_retry(fight->flight);
        assert_int_equal(fight->world->lives, lives);
        assert_true(2 * fight->world->ammo >= fight->world->kit.tracks[TRACK_CAPACITY]);
    }
}

TEST(a_wingmate_who_comes_and_goes_saves_no_life)
{
    SmallFight *fight = fight_after("");
    fight->player->hull = 1;
    assert_int_equal(join(fight)->hull, 1);
    fight_kill_player(fight);
    fight->input.players[1].present = false;
    fight_run(fight, 1);
    assert_int_equal(fight->step, FLIGHT_REWOUND);
    assert_int_equal(fight->world->lives, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_reaches_full_speed_in_a_fifth_of_a_second_and_stops_nearly_as_fast),
        cmocka_unit_test(a_ship_in_any_corner_of_the_arena_is_clear_of_the_panels_round_the_view),
        cmocka_unit_test(the_lock_takes_the_nearest_until_it_is_cycled),
        cmocka_unit_test(the_lock_takes_what_an_objective_is_after_before_nearer_fodder),
        cmocka_unit_test(the_lock_favours_an_objective_only_once_it_has_begun_and_never_through_a_wall),
        cmocka_unit_test(the_lock_never_takes_what_must_be_brought_home_whole),
        cmocka_unit_test(aim_assist_bends_only_a_near_miss),
        cmocka_unit_test(damage_relief_adds_up_fractions),
        cmocka_unit_test(a_pounce_turns_fire_into_catnip_and_ammo_and_must_recharge),
        cmocka_unit_test(stalling_never_pays),
        cmocka_unit_test(pickups_expire_but_cargo_does_not),
        cmocka_unit_test(a_death_spends_a_life_and_winds_back_about_five_seconds),
        cmocka_unit_test(nothing_is_earned_twice_by_rewinding),
        cmocka_unit_test(a_rewind_stops_at_a_checkpoint_and_at_a_resume),
        cmocka_unit_test(a_checkpoint_on_the_tick_of_a_death_is_not_kept),
        cmocka_unit_test(dying_on_the_winning_tick_wins),
        cmocka_unit_test(a_retry_keeps_the_deaths_and_can_be_won),
        cmocka_unit_test(a_downed_player_is_revived_and_only_both_cost_a_life),
        cmocka_unit_test(the_wingmate_keeps_its_hull_stays_in_view_and_toughens_the_enemy),
        cmocka_unit_test(each_retry_brings_ammo_and_one_more_life_than_the_last),
        cmocka_unit_test(a_wingmate_who_comes_and_goes_saves_no_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
