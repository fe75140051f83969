/* The player's ship: handling, aim, the pounce, pickups, the nine lives and co-op. */
#include "bout.h"

#include "flight/snapshot.h"

TEST(the_ship_reaches_full_speed_in_a_fifth_of_a_second_and_stops_nearly_as_fast)
{
    Bout *bout = bout_after("");
    bout->hands->move = vec(1, 1);
    bout_run(bout, SECOND / 5);
    assert_float_equal(vec_length(bout->player->vel), PLAYER_SPEED, 1);
    bout->hands->move = vec(0, 0);
    bout_run(bout, SECOND / 4);
    assert_true(vec_length(bout->player->vel) < 1);
    bout->hands->move = vec(1, 0);
    bout_run(bout, 10 * SECOND);
    assert_float_equal(bout->player->pos.x, 3000, 0);
}

TEST(a_ship_in_any_corner_of_the_arena_is_clear_of_the_panels_round_the_view)
{
    const float panel_and_ring = 180;
    for (int corner = 0; corner < 4; corner++) {
        Bout *bout = bout_after("{'arena': [1300, 700]}");
        bout->hands->move = bout->hands->aim = vec(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);
        bout_run(bout, 8 * SECOND);
        assert_float_equal(fabsf(bout->player->pos.x), 650, 0);
        assert_float_equal(fabsf(bout->player->pos.y), 350, 0);
        assert_true(rect_contains(rect_grow(world_view(bout->world), -panel_and_ring), bout->player->pos));
    }
}

TEST(the_lock_takes_the_nearest_until_it_is_cycled)
{
    Bout *bout = bout_after("{'spawn': 'dummy', 'group': 'far', 'at': [500, 0]}, {'spawn': 'dummy', 'group': "
                            "'near', 'at': [0, -200]}");
    bout->hands->aim_mode = AIM_BY_LOCK;
    bout_run(bout, SECOND);
    assert_float_equal(bout->player->aim, -PI / 2, 0.01);
    bout->hands->cycle = true;
    bout_run(bout, SECOND);
    assert_true(handle_names(bout->player->lock, bout_ship(bout, "far")));
}

TEST(aim_assist_bends_only_a_near_miss)
{
    Bout *bout = bout_after("{'spawn': 'dummy', 'at': [400, 100]}");
    bout_run(bout, 1);
    assert_float_equal(bout->player->aim, 0, 0);
    bout->input.aim_assist = 100;
    bout_run(bout, 1);
    assert_float_equal(bout->player->aim, vec_angle(vec(400, 100)), 0.01);
    bout->hands->aim = vec(0, -1);
    bout_run(bout, 1);
    assert_float_equal(bout->player->aim, -PI / 2, 0.01);
}

TEST(damage_relief_adds_up_fractions)
{
    Bout *bout = bout_after("");
    bout->input.damage_relief = 75;
    for (int i = 0; i < 8; i++) {
        bout_add_shot(bout, bout->player->pos, vec(0, 0));
        bout_run(bout, SECOND);
    }
    assert_int_equal(bout->player->hull, 8);
}

TEST(a_pounce_turns_fire_into_catnip_and_ammo_and_must_recharge)
{
    Bout *bout = bout_after("");
    bout->world->ammo = 0;
    for (int i = 0; i < 9; i++)
        bout_add_shot(bout, vec(40.0f + 20 * i, 0), vec(0, 0));
    bout_pounce(bout, SECOND / 2);
    assert_int_equal(bout->player->hull, 10);
    assert_int_equal(bout->world->gains.catnip, 9);
    assert_int_equal(bout->world->ammo, 2);
    bout_pounce(bout, POUNCE_RECHARGE - SECOND / 2);
    assert_int_equal(bout->world->gains.pounces, 1);
    bout_pounce(bout, 0);
    assert_int_equal(bout->world->gains.pounces, 2);
}

TEST(stalling_never_pays)
{
    Bout *bout =
        bout_after("{'spawn': 'stud', 'group': 'a', 'at': [300, 0]}, {'rules': ['noGun', 'noSecondary']}");
    int worth = bout_ship(bout, "a")->shot_catnip;
    bout_autopilot(bout, 60 * SECOND);
    assert_true(bout->world->gains.gulps > 2 * worth);
    assert_int_equal(bout->world->gains.catnip, worth);

    bout = bout_with_scripts("'loot': 20,",
                             "'more': [{'spawn': 'mite', 'count': 3}, {'wait': 1}, {'repeat': 0}],",
                             "{'start': 'more'}, {'wait': 99}");
    bout_autopilot(bout, 30 * SECOND);
    assert_true(bout->world->gains.kills > 30);
    assert_in_range(bout->world->gains.catnip, 1, 20);
}

TEST(pickups_expire_but_cargo_does_not)
{
    Bout *bout = bout_after("{'drop': 'hull', 'at': [900, 0]}, {'drop': 'cargo', 'at': [900, 0]}");
    bout_run(bout, PICKUP_LIFE + 1);
    assert_int_equal(bout->world->pickup_count, 1);
    assert_int_equal(bout->world->pickups[0].kind, PICKUP_CARGO);
}

TEST(a_death_spends_a_life_and_winds_back_about_five_seconds)
{
    Bout *bout = bout_after("");
    bout->player->hull = 2;
    bout_run(bout, 20 * SECOND);
    int when = bout->world->tick;
    bout_kill_player(bout);
    assert_int_equal(bout->step, FLIGHT_REWOUND);
    assert_in_range(when - bout->world->tick, 4 * SECOND, 6 * SECOND);
    assert_int_equal(bout->world->lives, 8);
    assert_int_equal(bout->player->hull, 5);
    assert_true(bout->player->shield > 0);

    when = bout->world->tick;
    bout_kill_player(bout);
    assert_int_equal(bout->world->tick, when);
    assert_int_equal(bout->world->lives, 7);
    assert_int_equal(bout->world->costs.deaths, 2);
}

TEST(nothing_is_earned_twice_by_rewinding)
{
    Bout *bout = bout_after("{'spawn': 'pea', 'at': [90, 0]}");
    bout_run(bout, 10 * SECOND);
    for (int lap = 0; lap < 3; lap++) {
        bout_fire(bout, 2 * SECOND);
        assert_int_equal(bout->world->gains.kills, 1);
        assert_int_equal(bout->world->gains.catnip, 3);
        bout_kill_player(bout);
        assert_int_equal(bout->world->gains.catnip, 0);
    }
}

TEST(a_rewind_stops_at_a_checkpoint_and_at_a_resume)
{
    Bout *bout = bout_after("{'wait': 10}, {'checkpoint': true}");
    bout_run(bout, 11 * SECOND);
    bout_kill_player(bout);
    assert_int_equal(bout->world->tick, bout->flight->checkpoint.tick);
    bout_run(bout, 10 * SECOND);
    assert_int_equal(bout->events[EVENT_CHECKPOINT], 1);

    Error error;
    cJSON *json = snapshot_write(bout->flight);
    int stored_at = bout->world->tick;
    Flight *resumed = snapshot_read(sandbox_content(), json, &error);
    cJSON_Delete(json);
    resumed->world.players[0].down = true;
    assert_int_equal(flight_step(resumed, &bout->input, NULL), FLIGHT_REWOUND);
    assert_int_equal(resumed->world.tick, stored_at);
    assert_int_equal(resumed->world.lives, 7);
    flight_free(resumed);
}

TEST(a_checkpoint_on_the_tick_of_a_death_is_not_kept)
{
    Bout *bout = bout_after("{'wait': 10}, {'checkpoint': true}");
    bout_run(bout, 10 * SECOND - 1);
    bout_kill_player(bout);
    assert_int_equal(bout->step, FLIGHT_REWOUND);
    assert_int_equal(bout->flight->checkpoint.tick, 0);
    bout_run(bout, 6 * SECOND);
    assert_int_equal(bout->events[EVENT_CHECKPOINT], 1);
}

TEST(dying_on_the_winning_tick_wins)
{
    Bout *bout = bout_of("", "{'wait': 1}");
    bout_run(bout, SECOND - 1);
    bout_kill_player(bout);
    assert_int_equal(bout->world->outcome, OUTCOME_WON);
    assert_int_equal(bout->world->lives, 9);
    assert_int_equal(flight_medals(bout->flight), MEDAL_BONUS | MEDAL_PAR);
    bout_run(bout, VICTORY_TICKS);
    assert_int_equal(bout->step, FLIGHT_OVER);
}

TEST(a_retry_keeps_the_deaths_and_can_be_won)
{
    Bout *bout = bout_of("'lives': 0, 'objectives': {'guard': {'kind': 'defend', 'text': 'Guard', 'group': "
                         "'a', 'seconds': 30, 'limit': 40}},",
                         "{'spawn': 'ferry', 'group': 'a', 'at': [0, 200]}, {'begin': 'guard'}, {'wait': "
                         "20}, {'checkpoint': true}");
    bout->world->gains.catnip = 7;
    bout->player->hull = 1;
    bout_ship(bout, "a")->hull = 1;
    bout_run(bout, 21 * SECOND);
    bout->world->gains.catnip = 50;
    bout_kill_player(bout);
    bout_run(bout, DEFEAT_TICKS);
    assert_int_equal(bout->step, FLIGHT_OVER);
    assert_contains(flight_loss_reason(bout->flight), "out of lives");

    flight_retry(bout->flight);
    assert_int_equal(bout->world->outcome, OUTCOME_FLYING);
    assert_int_equal(bout->world->costs.deaths, 1);
    assert_int_equal(bout->world->gains.catnip, 7);
    assert_int_equal(bout->player->hull, 10);
    assert_int_equal(bout->world->lives, 0); /* as this mission asks */
    assert_float_equal(bout_harm(bout, "a"), 0, 0);
    assert_int_equal(bout->world->objectives[0].clock, 40 * SECOND);
}

static Player *join(Bout *bout)
{
    bout->input.players[1].present = true;
    bout_run(bout, 1);
    return &bout->world->players[1];
}

TEST(a_downed_player_is_revived_and_only_both_cost_a_life)
{
    Bout *bout = bout_after("");
    Player *wingmate = join(bout);
    bout_kill_player(bout);
    assert_true(bout->player->down);
    assert_int_equal(bout->world->lives, 9);
    bout_run(bout, REVIVE_TICKS);
    assert_false(bout->player->down);
    assert_int_equal(bout->world->costs.lives_lost, 0);

    wingmate->down = true;
    bout_kill_player(bout);
    assert_int_equal(bout->world->lives, 8);
    assert_int_equal(bout->world->costs.lives_lost, 1);
    assert_true(wingmate->present && !wingmate->down && !bout->player->down);
}

TEST(the_wingmate_keeps_its_hull_stays_in_view_and_toughens_the_enemy)
{
    Bout *bout = bout_after("{'wait': 10}, {'spawn': 'dummy', 'group': 'a'}");
    Player *wingmate = join(bout);
    wingmate->hull = 3;
    bout->input.players[1].present = false;
    bout_run(bout, 1);
    assert_int_equal(join(bout)->hull, 3);
    bout->hands->move = vec(-1, 0);
    bout->input.players[1].move = vec(1, 0);
    bout_run(bout, 11 * SECOND);
    assert_true(rect_contains(world_view(bout->world), wingmate->pos) &&
                rect_contains(world_view(bout->world), bout->player->pos));
    assert_true(bout_ship(bout, "a")->max_hull > 1400);
}

TEST(each_retry_brings_ammo_and_one_more_life_than_the_last)
{
    Bout *bout = bout_after("{'wait': 1}, {'checkpoint': true}");
    bout->world->lives = bout->world->ammo = 0;
    bout_run(bout, 2 * SECOND);
    for (int lives = 2; lives <= 4; lives++) {
        flight_retry(bout->flight);
        assert_int_equal(bout->world->lives, lives);
        assert_true(2 * bout->world->ammo >= bout->world->kit.tracks[TRACK_CAPACITY]);
    }
}

TEST(a_wingmate_who_comes_and_goes_saves_no_life)
{
    Bout *bout = bout_after("");
    bout->player->hull = 1;
    assert_int_equal(join(bout)->hull, 1);
    bout_kill_player(bout);
    bout->input.players[1].present = false;
    bout_run(bout, 1);
    assert_int_equal(bout->step, FLIGHT_REWOUND);
    assert_int_equal(bout->world->lives, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_reaches_full_speed_in_a_fifth_of_a_second_and_stops_nearly_as_fast),
        cmocka_unit_test(a_ship_in_any_corner_of_the_arena_is_clear_of_the_panels_round_the_view),
        cmocka_unit_test(the_lock_takes_the_nearest_until_it_is_cycled),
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
