/* Eating: the pounce that comes back, chained pounces, the belly and the Hairball. */
#include "small_fight.h"

#define FAR_DUMMY "{'spawn': 'dummy', 'group': 'a', 'at': [2500, 2500]}"

TEST(a_feast_gives_the_pounce_back_and_one_shot_fewer_does_not)
{
    for (int eaten = FEAST - 1; eaten <= FEAST; eaten++) {
        SmallFight *fight = fight_after("");
        fight_eat(fight, eaten, NULL);
        fight_pounce(fight, 1);
        assert_int_equal(fight->events[EVENT_FEAST], eaten == FEAST);
        assert_int_equal(fight->world->gains.pounces, 1 + (eaten == FEAST));
        assert_int_equal(fight->world->gains.chained_pounces, eaten == FEAST);
    }
}

TEST(a_huge_feast_gives_back_only_one_pounce)
{
    SmallFight *fight = fight_after("");
    fight_fit(fight, "spring");
    fight_eat(fight, 3 * FEAST, NULL);
    assert_int_equal(fight->player->pounce_charge / POUNCE_RECHARGE, 1);
}

TEST(pounces_chain_through_a_trail_of_fire_until_one_is_late)
{
    enum { FEASTS = 5 };
    SmallFight *fight = fight_after("");
    for (int i = 0; i < FEASTS; i++) {
        fight_serve(fight, FEAST, vec_add(fight->player->pos, vec(150, 0)), NULL);
        fight_pounce(fight, POUNCE_TICKS);
        assert_int_equal(fight->player->pounce_chain, i);
    }
    assert_int_equal(fight->world->gains.gulps, FEASTS * FEAST);
    assert_int_equal(fight->events[EVENT_HURT], 0);
    fight_run(fight, POUNCE_RECHARGE);
    fight_pounce(fight, 1);
    assert_int_equal(fight->player->pounce_chain, 0);
    assert_int_equal(fight->world->gains.pounces, FEASTS + 1);
    assert_int_equal(fight->world->gains.chained_pounces, FEASTS - 1);
}

TEST(the_hairball_needs_a_full_belly_and_empties_it)
{
    SmallFight *fight = fight_after("");
    fight_eat(fight, BELLY_FULL - 1, NULL);
    fight->controls->hairball = true;
    fight_run(fight, 1);
    assert_int_equal(fight->events[EVENT_BELLY_EMPTY], 1);
    assert_int_equal(fight->world->gains.hairballs + fight->events[EVENT_BELLY_FULL], 0);
    fight_eat(fight, 5, NULL);
    assert_int_equal(fight->world->belly, BELLY_FULL);
    assert_int_equal(fight->events[EVENT_BELLY_FULL], 1);
    fight->controls->hairball = true;
    fight_run(fight, HAIRBALL_TICKS);
    assert_int_equal(fight->world->belly, 0);
    assert_int_equal(fight->world->gains.hairballs, 1);
    assert_true(fight->events[EVENT_HAIRBALL] == 1 && fight->events[EVENT_HAIRBALL_BURST] == 1);
}

TEST(a_full_belly_is_kept_while_a_hairball_is_out_or_secondaries_are_forbidden)
{
    SmallFight *fight = fight_after("");
    fight_release_hairball(fight, SECOND);
    fight_release_hairball(fight, 1);
    assert_true(fight->world->gains.hairballs == 1 && fight->world->belly == BELLY_FULL);
    fight = fight_after("{'rules': ['noSecondary']}");
    fight_release_hairball(fight, 1);
    assert_true(fight->world->gains.hairballs == 0 && fight->world->belly == BELLY_FULL);
}

TEST(the_hairball_crosses_the_view_and_stays_in_it_whichever_way_it_is_aimed)
{
    for (int degrees = 0; degrees < 360; degrees += 25) {
        SmallFight *fight = fight_after("");
        Vec2 aim = fight->controls->aim = vec_heading(degrees * DEGREE);
        fight_release_hairball(fight, HEAVE_TICKS);
        const Hairball *ball = &fight->world->hairball;
        assert_true(vec_dot(vec_unit(ball->vel), aim) > 0.99f);
        for (; ball->ticks > 0; fight_run(fight, 1))
            assert_true(rect_contains(world_view(fight->world), ball->pos));
        assert_true(fight->events[EVENT_HAIRBALL_BOUNCE] > 0);
    }
}

/* Shots in every corner of the view. */
static int lay_the_table(SmallFight *fight, const Ship *source)
{
    enum { IN_A_CORNER = 15 };
    for (int corner = 0; corner < 4; corner++)
        fight_serve(fight, IN_A_CORNER, vec(corner & 1 ? 500 : -500, corner & 2 ? 300 : -300), source);
    return 4 * IN_A_CORNER;
}

TEST(the_hairball_turns_all_the_fire_in_view_into_catnip)
{
    SmallFight *fight = fight_after("");
    int served = lay_the_table(fight, NULL), loot = fight->world->loot;
    fight_release_hairball(fight, HAIRBALL_TICKS + 3 * SECOND);
    assert_int_equal(fight->world->shot_count, 0);
    assert_int_equal(fight->events[EVENT_SWALLOW], served);
    assert_int_equal(fight->world->chain, served);
    assert_in_range(fight->world->gains.catnip, 1, served);
    assert_int_equal(fight->world->gains.catnip, loot - fight->world->loot);
    assert_int_equal(fight->world->belly, 0);
}

TEST(the_hairball_yields_nothing_from_a_spent_ship_or_beyond_the_loot)
{
    SmallFight *fight = fight_after(FAR_DUMMY);
    fight_ship(fight, "a")->scored_shots = 0;
    int served = lay_the_table(fight, fight_ship(fight, "a"));
    fight_release_hairball(fight, HAIRBALL_TICKS + 3 * SECOND);
    assert_int_equal(fight->events[EVENT_SWALLOW], served);
    assert_true(fight->world->gains.score == 0 && fight->world->gains.catnip == 0);

    fight = fight_with_ships("'loot': 2,", "", "");
    lay_the_table(fight, NULL);
    fight_release_hairball(fight, HAIRBALL_TICKS + 3 * SECOND);
    assert_int_equal(fight->world->gains.catnip, 2);
}

TEST(its_catnip_is_not_lost_to_a_win_or_to_a_sky_full_of_pickups)
{
    static const char *const SCRIPTS[] = {
        "{'wait': 0.3}",
        "{'drop': 'ammo', 'count': 50, 'at': [2500, 0]}, {'repeat': 5}, {'wait': 8}",
    };
    FOR_EACH (script, SCRIPTS, COUNT_OF(SCRIPTS)) {
        SmallFight *fight = fight_of("", *script);
        int loot = fight->world->loot;
        fight_serve(fight, 30, vec(250, 0), NULL);
        fight_release_hairball(fight, HAIRBALL_TICKS + 3 * SECOND);
        assert_true(fight->world->gains.catnip > 0);
        assert_int_equal(fight->world->gains.catnip, loot - fight->world->loot);
    }
}

TEST(its_burst_is_shown_however_much_it_swallows)
{
    SmallFight *fight = fight_after("");
    fight_release_hairball(fight, HAIRBALL_TICKS - 2);
    fight_serve(fight, 2 * MAX_EVENTS, vec(-500, 300), NULL);
    fight_run(fight, 1);
    assert_int_equal(fight->world->shot_count, 0);
    assert_int_equal(fight->events[EVENT_HAIRBALL_BURST], 1);
}

TEST(what_it_drags_across_the_player_does_no_harm)
{
    SmallFight *fight = fight_after("{'spawn': 'crumb', 'at': [-60, 0]}");
    fight_serve(fight, 10, vec(-40, 0), NULL);
    fight_release_hairball(fight, HEAVE_TICKS);
    for (int tick = 0; tick < SECOND; tick++) {
        /* The Hairball is held still, just past the player. */
        fight->world->hairball.pos = vec(130, 0);
        fight->world->hairball.vel = vec(0, 0);
        fight->player->shield = 0;
        fight_run(fight, 1);
    }
    assert_int_equal(fight->events[EVENT_HURT], 0);
    assert_int_equal(fight->world->gains.fodder_kills, 1);
    assert_int_equal(fight->world->hairball.eaten, 10);
}

TEST(it_grinds_enemies_and_leaves_allies_rocks_and_their_blasts_alone)
{
    SmallFight *fight = fight_after("{'spawn': 'dummy', 'group': 'a', 'at': [300, 0]},"
                                    "{'spawn': 'dummy', 'group': 'b', 'at': [300, 0], 'team': 'ally'},"
                                    "{'spawn': 'dummy', 'group': 'b', 'at': [300, 0], 'team': 'neutral'}");
    fight_serve(fight, 1, vec(200, 100), NULL);
    fight->world->shots[0].team = TEAM_NEUTRAL;
    fight_release_hairball(fight, HAIRBALL_TICKS);
    assert_true(fight_harm(fight, "a") > 10);
    assert_float_equal(fight_harm(fight, "b"), 0, 0);
    assert_int_equal(fight_shots(fight, TEAM_NEUTRAL), 1);
}

TEST(a_hairball_that_is_stored_at_any_moment_ends_as_it_would_have)
{
    Gains unbroken = {0};
    for (int stored_at = 0; stored_at < HAIRBALL_TICKS; stored_at += HEAVE_TICKS - 2) {
        SmallFight *fight = fight_after(FAR_DUMMY ", {'spawn': 'crumb', 'count': 2, 'at': [400, 100]}");
        lay_the_table(fight, fight_ship(fight, "a"));
        fight_release_hairball(fight, stored_at);
        if (stored_at > 0)
            fight_store_and_resume(fight);
        fight_run(fight, HAIRBALL_TICKS + 3 * SECOND - stored_at);
        if (stored_at == 0)
            unbroken = fight->world->gains;
        assert_true(unbroken.catnip > 0 && unbroken.fodder_kills == 2);
        assert_memory_equal(&fight->world->gains, &unbroken, sizeof unbroken);
    }
}

TEST(a_rewind_or_a_retry_puts_the_hairball_back_in_the_belly_and_takes_its_score)
{
    for (int lives = 0; lives < 2; lives++) {
        SmallFight *fight = fight_after("{'wait': 1}, {'checkpoint': true}");
        fight->world->belly = BELLY_FULL;
        fight->world->lives = lives;
        fight_run(fight, 2 * SECOND);
        lay_the_table(fight, NULL);
        fight_release_hairball(fight, 2 * SECOND);
        assert_true(fight->world->gains.score > 0);
        fight->player->pos = vec(-2000, 0); /* out of the Hairball's reach */
        fight_kill_player(fight);
        if (lives == 0)
            flight_retry(fight->flight);
        const World *world = fight->world;
        assert_true(hairball_is_ready(world));
        assert_true(world->gains.hairballs == 0 && world->gains.score == 0 && world->chain == 0);
    }
}

TEST(two_players_fill_one_belly_and_either_releases_it)
{
    SmallFight *fight = fight_after("");
    PlayerInput *hands = &fight->input.players[1];
    const Player *wingmate = &fight->world->players[1];
    *hands = (PlayerInput){.present = true, .aim_mode = AIM_BY_POINTER, .aim = {-1, 0}};
    fight_eat(fight, BELLY_FULL / 2, NULL);
    fight_serve(fight, BELLY_FULL - BELLY_FULL / 2, wingmate->pos, NULL);
    hands->pounce = true;
    fight_run(fight, 1);
    hands->pounce = false;
    hands->hairball = true;
    fight_run(fight, HEAVE_TICKS);
    assert_int_equal(fight->world->gains.hairballs, 1);
    assert_true(fight->world->hairball.player == 1 && fight->world->hairball.vel.x < 0);
    *hands = (PlayerInput){0};
    fight_run(fight, HAIRBALL_TICKS);
    assert_int_equal(fight->events[EVENT_HAIRBALL_BURST], 1);
}

TEST(scripts_can_wait_for_each_step_of_the_meal)
{
    SmallFight *fight = fight_after("{'until': {'count': 'belly', 'atLeast': 50}}, {'escalate': 0},"
                                    "{'until': {'count': 'chained'}}, {'escalate': 0},"
                                    "{'until': {'count': 'hairballs'}}, {'escalate': 0}");
    fight_eat(fight, BELLY_FULL / 2 - 1, NULL);
    fight_run(fight, POUNCE_RECHARGE);
    assert_int_equal(fight->world->wave, 0);
    fight_eat(fight, FEAST, NULL);
    assert_int_equal(fight->world->wave, 1);
    fight_pounce(fight, 1);
    assert_int_equal(fight->world->wave, 2);
    fight_release_hairball(fight, 1);
    assert_int_equal(fight->world->wave, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_feast_gives_the_pounce_back_and_one_shot_fewer_does_not),
        cmocka_unit_test(a_huge_feast_gives_back_only_one_pounce),
        cmocka_unit_test(pounces_chain_through_a_trail_of_fire_until_one_is_late),
        cmocka_unit_test(the_hairball_needs_a_full_belly_and_empties_it),
        cmocka_unit_test(a_full_belly_is_kept_while_a_hairball_is_out_or_secondaries_are_forbidden),
        cmocka_unit_test(the_hairball_crosses_the_view_and_stays_in_it_whichever_way_it_is_aimed),
        cmocka_unit_test(the_hairball_turns_all_the_fire_in_view_into_catnip),
        cmocka_unit_test(the_hairball_yields_nothing_from_a_spent_ship_or_beyond_the_loot),
        cmocka_unit_test(its_catnip_is_not_lost_to_a_win_or_to_a_sky_full_of_pickups),
        cmocka_unit_test(its_burst_is_shown_however_much_it_swallows),
        cmocka_unit_test(what_it_drags_across_the_player_does_no_harm),
        cmocka_unit_test(it_grinds_enemies_and_leaves_allies_rocks_and_their_blasts_alone),
        cmocka_unit_test(a_hairball_that_is_stored_at_any_moment_ends_as_it_would_have),
        cmocka_unit_test(a_rewind_or_a_retry_puts_the_hairball_back_in_the_belly_and_takes_its_score),
        cmocka_unit_test(two_players_fill_one_belly_and_either_releases_it),
        cmocka_unit_test(scripts_can_wait_for_each_step_of_the_meal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
