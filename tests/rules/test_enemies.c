/* Behaviours, traits, auras, parts and phases, and the five hazards. */
#include "small_fight.h"

#include "sim/hazards.h"

static SmallFight *facing(const char *ship, const char *more)
{
    char commands[600];
    SmallFight *fight =
        fight_after(FORMAT(commands, "{'spawn': '%s', 'group': 'a', 'at': [420, 60]}%s", ship, more));
    fight->input.damage_relief = 100;
    return fight;
}

/* How a ship moved relative to the player. */
typedef struct Course {
    float nearest, furthest, swept, fastest;
} Course;

static Course watch(SmallFight *fight, int ticks)
{
    Course course = {.nearest = INFINITY};
    const Ship *ship = fight_ship(fight, "a");
    for (; ticks > 0 && ship->serial; ticks--) {
        Vec2 before = vec_sub(ship->pos, fight->player->pos);
        fight_run(fight, 1);
        Vec2 after = ship->serial ? vec_sub(ship->pos, fight->player->pos) : before;
        course.nearest = min_float(course.nearest, vec_length(after));
        course.furthest = max_float(course.furthest, vec_length(after));
        course.swept += angle_wrap(vec_angle(after) - vec_angle(before));
        course.fastest = max_float(course.fastest, vec_length(ship->vel));
    }
    return course;
}

TEST(still_stays_and_drift_drifts_out_of_the_arena)
{
    assert_float_equal(watch(facing("stud", ""), 5 * SECOND).fastest, 0, 0);
    SmallFight *fight =
        fight_after("{'spawn': 'crate', 'group': 'a', 'at': [2800, 0], 'velocity': [200, 0]}");
    fight_run(fight, SECOND);
    assert_float_equal(fight_ship(fight, "a")->pos.x, 3000, 5);
    fight_run(fight, 3 * SECOND);
    assert_null(fight_ship(fight, "a"));
}

TEST(chase_closes_in_orbit_circles_and_keep_holds_off)
{
    assert_true(watch(facing("mite", ""), 4 * SECOND).nearest < 180);
    Course orbit = watch(facing("hinge", ""), 15 * SECOND);
    assert_true(fabsf(orbit.swept) > TAU && orbit.nearest > 150);
    Course keep = watch(facing("quiver", ""), 3 * SECOND);
    assert_true(fabsf(keep.swept) < 1 && keep.nearest > 380);
}

TEST(strafe_makes_passes_and_wander_roams_nearby)
{
    SmallFight *fight = facing("staple", "");
    assert_true(watch(fight, 2 * SECOND).nearest < 130);
    assert_true(watch(fight, 2 * SECOND).furthest > 300);
    assert_true(watch(fight, 4 * SECOND).nearest < 170);
    Course wander = watch(facing("auger", ""), 20 * SECOND);
    assert_true(wander.fastest > 50 && wander.furthest < 500);
}

TEST(a_ram_warns_for_over_half_a_second_and_a_sidestep_beats_it)
{
    for (int sidestep = 0; sidestep < 2; sidestep++) {
        SmallFight *fight = facing("tack", "");
        const Ship *tack = fight_ship(fight, "a");
        int warning = 0;
        for (int i = 0; i < 10 * SECOND && tack->stance != STANCE_DASH; i++, fight_run(fight, 1))
            warning += tack->stance == STANCE_WIND_UP;
        assert_true(warning > SECOND / 2);
        fight->controls->move = vec_scale(vec_perp(tack->dash), (float)sidestep);
        fight_run(fight, DASH_TICKS);
        assert_int_equal(fight->events[EVENT_HURT], !sidestep);
    }
}

TEST(a_duellist_circles_and_then_dashes)
{
    SmallFight *fight = facing("hinge", ", {'order': 'a', 'move': 'duel'}");
    assert_true(watch(fight, 4 * SECOND).fastest < 300);
    assert_true(watch(fight, 3 * SECOND).fastest > 600);
}

TEST(blink_lands_where_it_showed)
{
    SmallFight *fight = facing("spring", "");
    Vec2 shown = {0};
    for (int i = 0; i < 10 * SECOND && !fight->events[EVENT_BLINK]; i++, fight_run(fight, 1))
        shown = fight_ship(fight, "a")->destination;
    assert_int_equal(fight->events[EVENT_BLINK], 1);
    assert_true(vec_within(fight_ship(fight, "a")->pos, shown, 5));
}

TEST(a_guard_stands_before_its_friend_and_a_healer_behind_mending_it)
{
    const char *friend = ", {'spawn': 'dummy', 'group': 'b', 'at': [-300, 0]}";
    SmallFight *fight = facing("buckle", friend);
    fight_run(fight, 8 * SECOND);
    assert_in_range((int)fight_ship(fight, "a")->pos.x + 1000, 750, 950);

    fight = facing("tinker", friend);
    fight_ship(fight, "b")->hull -= 10;
    fight_run(fight, 8 * SECOND);
    assert_true(fight_ship(fight, "a")->pos.x < -350);
    assert_float_equal(fight_harm(fight, "b"), 0, 0);
}

TEST(a_thief_takes_cargo_runs_and_gives_it_back)
{
    SmallFight *fight = facing("pincer", ", {'drop': 'cargo', 'group': 'goods', 'at': [300, -100]}");
    fight_run(fight, 4 * SECOND);
    assert_int_equal(fight->world->pickup_count, 0);
    assert_true(vec_length(fight_ship(fight, "a")->pos) > 400);
    fight_ship(fight, "a")->pos = vec(120, 0);
    fight_fire_secondary(fight, 3 * SECOND);
    assert_int_equal(fight->world->groups[2].taken + fight->world->groups[2].cargo, 1);
    assert_null(fight_ship(fight, "a"));
}

TEST(flee_keeps_away_and_seek_arrives)
{
    SmallFight *fight = fight_after("{'spawn': 'courier', 'group': 'a', 'at': [150, 0]}");
    assert_true(watch(fight, 3 * SECOND).furthest > 400);
    fight = facing("missile", "");
    fight_run(fight, 4 * SECOND);
    assert_int_equal(fight->events[EVENT_HURT], 1);
    assert_null(fight_ship(fight, "a"));
}

TEST(a_missile_can_be_shot_down)
{
    SmallFight *fight = fight_after("{'spawn': 'missile', 'at': [500, 0]}");
    fight_fire(fight, 3 * SECOND);
    assert_int_equal(fight->player->hull, 10);
    assert_int_equal(fight_count(fight, "missile"), 0);
}

TEST(a_wingmate_follows_and_fights_only_when_the_player_does)
{
    SmallFight *fight = facing("wingmate", ", {'spawn': 'dummy', 'group': 'b', 'at': [0, 250]}");
    fight_run(fight, 10 * SECOND);
    assert_float_equal(fight_harm(fight, "b"), 0, 0);
    fight_fire(fight, 5 * SECOND);
    assert_in_range((int)fight_harm(fight, "b"), 1, 10);
    fight->controls->move = vec(-1, 0);
    fight_run(fight, 6 * SECOND);
    assert_true(vec_within(fight_ship(fight, "a")->pos, fight->player->pos, 400));
}

TEST(ships_arrive_with_a_warning_fly_in_formation_and_keep_apart)
{
    SmallFight *fight = fight_after(
        "{'wait': 0.1}, {'spawn': 'mite', 'count': 5, 'group': 'a', 'at': [1800, 0], 'formation': 'vee'}");
    fight->input.damage_relief = 100;
    fight_run(fight, SECOND / 2);
    assert_false(ship_is_vulnerable(fight->mission, fight_ship(fight, "a")));
    fight_run(fight, 2 * SECOND);
    const Ship *ships = fight->world->ships;
    assert_float_equal(vec_distance(ships[0].pos, ships[4].pos), vec_length(ships[4].offset), 60);
    fight_run(fight, 10 * SECOND);
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < i; j++)
            assert_false(vec_within(ships[i].pos, ships[j].pos, 20));
}

TEST(a_turret_does_not_arrive_inside_a_rock)
{
    SmallFight *fight = fight_after("{'spawn': 'rock_shelter', 'group': 'rock', 'at': [590, 0]},"
                                    "{'spawn': 'stud', 'group': 'a', 'from': 0}");
    assert_false(vec_within(fight_ship(fight, "a")->pos, fight_ship(fight, "rock")->pos, 122));
}

TEST(nothing_fires_from_beyond_the_view)
{
    SmallFight *fight = fight_after(
        "{'spawn': 'needle', 'at': [0, 500], 'move': 'still'}, {'spawn': 'stud', 'at': [0, -420]}");
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight->events[EVENT_FIRE] + fight->events[EVENT_WARN], 0);
}

/* Every heavy attack in the game, by any ship of any mission. */
TEST(heavy_attacks_warn_and_shots_can_be_dodged)
{
    const Content *content = sandbox_content();
    FOR_EACH (mission, content->missions, content->mission_count) {
        const Catalog *catalog = &(*mission)->catalog;
        FOR_EACH (ship, catalog->ships, catalog->ship_count)
            for (int phase = 0; (*ship)->team == TEAM_ENEMY && phase <= (*ship)->later_count; phase++)
                FOR_EACH (gun, ship_def_phase(*ship, phase)->guns, ship_def_phase(*ship, phase)->gun_count) {
                    const PatternDef *pattern = catalog->patterns[gun->pattern];
                    const ShotDef *shot = pattern->shot == NONE ? NULL : catalog->shots[pattern->shot];
                    if (shot && (shot->damage > 1 || shot->length > 0) && pattern->warn < SECOND / 2)
                        fail_msg("%s: %s has too short a warning", (*ship)->name, pattern->name);
                    if (shot && shot->length == 0 &&
                        pattern->speed * content->difficulties[DIFFICULTY_BRUTAL].shot_speed > 450)
                        fail_msg("%s: %s is too fast", (*ship)->name, pattern->name);
                }
    }
}

TEST(a_sniper_hits_where_its_line_stopped)
{
    SmallFight *fight = facing("needle", "");
    fight_run(fight, 4 * SECOND);
    assert_int_equal(fight->events[EVENT_HURT], 1);
    for (int i = 0; i < 5 * SECOND && gun_warning(fight->mission, fight_ship(fight, "a"), 0) < 0.8f; i++)
        fight_run(fight, 1);
    fight->controls->move = vec(0, -1);
    fight_run(fight, SECOND / 2);
    assert_int_equal(fight->events[EVENT_FIRE], 2);
    assert_int_equal(fight->events[EVENT_HURT], 1);
}

TEST(a_cloak_hides_until_it_fires)
{
    SmallFight *fight = facing("shim", "");
    fight_run(fight, 2);
    assert_false(ship_is_target(fight->mission, fight_ship(fight, "a")));
    for (int i = 0; i < 5 * SECOND && !fight->events[EVENT_WARN]; i++)
        fight_run(fight, 1);
    fight_run(fight, 1);
    assert_true(ship_is_target(fight->mission, fight_ship(fight, "a")));
}

TEST(a_mirror_returns_fire_from_the_front_only)
{
    SmallFight *fight = fight_after("{'spawn': 'bezel', 'group': 'a', 'at': [200, 0], 'move': 'still'}");
    fight_fire(fight, 10);
    assert_int_equal(fight_shots(fight, TEAM_ENEMY), 1);
    assert_float_equal(fight_harm(fight, "a"), 0, 0);
    fight_ship(fight, "a")->angle = 0;
    fight_fire(fight, 10);
    assert_float_equal(fight_harm(fight, "a"), 1, 0.01);
}

TEST(a_pylon_shields_its_neighbours_and_a_magnet_pulls)
{
    SmallFight *fight = facing("pylon", ", {'spawn': 'dummy', 'group': 'b', 'at': [250, 0]}");
    fight_fire(fight, SECOND);
    assert_float_equal(fight_harm(fight, "b"), 0, 0);
    fight = fight_after("{'spawn': 'magnet', 'at': [300, 0], 'move': 'still'}");
    fight_run(fight, SECOND);
    assert_float_equal(fight->player->pos.x, 150, 10);
}

TEST(a_searchlight_spots_what_is_in_its_cone)
{
    SmallFight *fight =
        fight_after("{'spawn': 'lamp', 'at': [-200, 0], 'angle': 90}, {'wait': 1}, {'spawn': 'lamp', "
                    "'at': [-200, 0], 'angle': 0}");
    fight_run(fight, SECOND);
    assert_int_equal(fight->world->gains.alarms, 0);
    fight_run(fight, 5 * SECOND);
    assert_int_equal(fight->world->gains.alarms, 1);
}

TEST(carriers_launch_up_to_their_limit_and_hinges_split)
{
    SmallFight *fight = facing("hopper", "");
    fight_run(fight, 30 * SECOND);
    assert_int_equal(fight_count(fight, "mite"), 6);
    fight = facing("hinge", ", {'destroy': 'a'}");
    assert_int_equal(fight_count(fight, "leaf"), 2);
}

static Ship *open_part(SmallFight *fight)
{
    FOR_EACH_SHIP (ship, fight->world)
        if (ship->part != NONE && !ship->shut)
            return ship;
    return NULL;
}

TEST(a_capital_ship_wakes_part_by_part_and_dies_with_its_last)
{
    SmallFight *fight = fight_after("{'spawn': 'hulk', 'group': 'a', 'at': [300, 0]}");
    fight->input.damage_relief = 100;
    fight_run(fight, 3 * SECOND);
    assert_true(fight->events[EVENT_FIRE] > 0);
    assert_int_equal(open_part(fight)->part, 0);
    fight_fire_secondary(fight, SECOND);
    fight_fire_secondary(fight, 5 * SECOND);
    assert_int_equal(fight_ship(fight, "a")->phase, 1);
    assert_int_equal(open_part(fight)->part, 1);
    assert_int_equal(fight_shots(fight, TEAM_ENEMY), 0);
    fight_fire(fight, SECOND);
    assert_null(fight_ship(fight, "a"));
    assert_int_equal(fight->world->ship_count, 0);
}

TEST(a_phase_that_drags_on_gives_way_but_time_never_wins)
{
    SmallFight *fight = fight_after("{'spawn': 'hulk', 'group': 'a', 'at': [300, 0]}");
    fight->input.damage_relief = 100;
    fight_run(fight, 200 * SECOND);
    assert_int_equal(fight_ship(fight, "a")->phase, 1);
    assert_float_equal(ship_health(fight->world, fight->mission, fight_ship(fight, "a")), 1, 0);
}

TEST(every_boss_has_three_phases)
{
    const Catalog *catalog = &sandbox_content()->catalog;
    int bosses = 0;
    FOR_EACH (ship, catalog->ships, catalog->ship_count)
        bosses += ((*ship)->first.traits & TRAIT_BOSS) && (*ship)->about[0] && (*ship)->later_count >= 2;
    assert_int_equal(bosses, 10);
}

TEST(asteroids_stream_through_the_view_and_hurt)
{
    SmallFight *fight =
        fight_after("{'hazard': 'asteroids', 'ship': 'rock_medium', 'every': 0.3, 'velocity': [200, 0]}");
    fight_run(fight, 40 * SECOND);
    assert_true(fight->world->costs.damage_taken > 0);
    assert_in_range(fight_count(fight, "rock_medium"), 10, 48);
}

TEST(a_nebula_hides_what_is_not_near)
{
    SmallFight *fight = facing(
        "dummy", ", {'hazard': 'nebula', 'at': [400, 0], 'group': 'fog'}, {'wait': 2}, {'dismiss': 'fog'}");
    fight_run(fight, SECOND);
    assert_true(fight_ship(fight, "a")->hidden);
    fight->player->pos = vec(300, 60);
    fight_run(fight, 1);
    assert_false(fight_ship(fight, "a")->hidden);
    fight->player->pos = vec(0, 0);
    fight_run(fight, 2 * SECOND);
    assert_false(fight_ship(fight, "a")->hidden);
}

TEST(a_flare_warns_and_burns_all_but_the_sheltered)
{
    for (int side = -1; side <= 1; side += 2) {
        char commands[200];
        SmallFight *fight = fight_after(FORMAT(
            commands, "{'hazard': 'flare', 'every': 8, 'from': 0}, {'spawn': 'rock_shelter', 'at': [%d, 0]}",
            300 * side));
        fight_run(fight, 5 * SECOND);
        assert_int_equal(fight->events[EVENT_FLARE_WARNING], 1);
        assert_int_equal(fight->player->hull, 10);
        fight_run(fight, 4 * SECOND);
        assert_int_equal(fight->player->hull < 10, side < 0);
    }
}

TEST(an_armoured_hull_gives_shade)
{
    SmallFight *fight =
        fight_after("{'hazard': 'flare', 'every': 3, 'from': 0}, {'spawn': 'bellows', 'at': [750, 0]}");
    assert_true(flare_shelters(fight->world, fight->mission, fight->world->hazards, fight->player->pos));
}

TEST(a_neutrals_blast_sets_off_the_next_even_out_of_view)
{
    SmallFight *fight =
        fight_of("'shots': {'bang': {'art': 'ships/bomb', 'life': 0.25, 'damage': 99, 'blast': 60}},"
                 "'patterns': {'demolition': {'shot': 'bang', 'aim': 'forward', 'speed': 560}},",
                 "{'spawn': 'bomb', 'team': 'neutral', 'angle': 0, 'at': [1000, 0], 'group': 'a'},"
                 "{'spawn': 'bomb', 'team': 'neutral', 'angle': 0, 'at': [1140, 0]},"
                 "{'spawn': 'bomb', 'team': 'neutral', 'angle': 0, 'at': [1280, 0]},"
                 "{'destroy': 'a'}, {'wait': 9}");
    assert_int_equal(fight_count(fight, "bomb"), 2);
    fight_run(fight, SECOND);
    assert_int_equal(fight_count(fight, "bomb"), 0);
}

TEST(a_tow_with_no_place_keeps_its_load_until_the_win)
{
    SmallFight *fight =
        fight_of("'objectives': {'o': {'kind': 'tow', 'text': 'Tow', 'group': 'a'}},",
                 "{'spawn': 'mirror', 'group': 'a', 'at': [60, 0]}, {'begin': 'o'}, {'wait': 3}");
    fight_run(fight, 2 * SECOND);
    assert_true(handle_refers_to(fight->player->tow, fight_ship(fight, "a")));
    fight_run(fight, 2 * SECOND);
    assert_int_equal(fight->world->outcome, OUTCOME_WON);
}

TEST(a_well_drags_and_swallows_but_can_be_escaped)
{
    SmallFight *fight =
        fight_after("{'hazard': 'well', 'at': [200, 0]}, {'spawn': 'pod', 'group': 'a', 'at': [200, 150]}");
    fight_run(fight, SECOND / 2);
    assert_true(fight->player->pos.x > 60);
    fight->controls->move = vec(-1, 0);
    fight_run(fight, 3 * SECOND);
    assert_true(fight->player->pos.x < -200);
    assert_null(fight_ship(fight, "a"));
}

TEST(a_barrier_stops_shots_and_ships_but_not_a_pounce_and_dies_with_its_power)
{
    SmallFight *fight =
        facing("dummy", ", {'hazard': 'barrier', 'at': [150, -300], 'span': [0, 600], 'power': "
                        "'a'}, {'wait': 5}, {'destroy': 'a'}");
    fight->controls->aim = vec(420, 60);
    fight_fire(fight, SECOND);
    assert_float_equal(fight_harm(fight, "a"), 0, 0);
    fight->controls->move = vec(1, 0);
    fight_run(fight, SECOND);
    assert_true(fight->player->pos.x < 150 && fight->events[EVENT_HURT] > 0);
    fight_pounce(fight, SECOND / 3);
    assert_true(fight->player->pos.x > 150);
    fight->controls->move = vec(0, 0);
    fight_run(fight, 3 * SECOND);
    assert_int_equal(hazard_wait(fight->world, fight->mission, fight->world->hazards), INT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(still_stays_and_drift_drifts_out_of_the_arena),
        cmocka_unit_test(chase_closes_in_orbit_circles_and_keep_holds_off),
        cmocka_unit_test(strafe_makes_passes_and_wander_roams_nearby),
        cmocka_unit_test(a_ram_warns_for_over_half_a_second_and_a_sidestep_beats_it),
        cmocka_unit_test(a_duellist_circles_and_then_dashes),
        cmocka_unit_test(blink_lands_where_it_showed),
        cmocka_unit_test(a_guard_stands_before_its_friend_and_a_healer_behind_mending_it),
        cmocka_unit_test(a_thief_takes_cargo_runs_and_gives_it_back),
        cmocka_unit_test(flee_keeps_away_and_seek_arrives),
        cmocka_unit_test(a_missile_can_be_shot_down),
        cmocka_unit_test(a_wingmate_follows_and_fights_only_when_the_player_does),
        cmocka_unit_test(ships_arrive_with_a_warning_fly_in_formation_and_keep_apart),
        cmocka_unit_test(a_turret_does_not_arrive_inside_a_rock),
        cmocka_unit_test(nothing_fires_from_beyond_the_view),
        cmocka_unit_test(heavy_attacks_warn_and_shots_can_be_dodged),
        cmocka_unit_test(a_sniper_hits_where_its_line_stopped),
        cmocka_unit_test(a_cloak_hides_until_it_fires),
        cmocka_unit_test(a_mirror_returns_fire_from_the_front_only),
        cmocka_unit_test(a_pylon_shields_its_neighbours_and_a_magnet_pulls),
        cmocka_unit_test(a_searchlight_spots_what_is_in_its_cone),
        cmocka_unit_test(carriers_launch_up_to_their_limit_and_hinges_split),
        cmocka_unit_test(a_capital_ship_wakes_part_by_part_and_dies_with_its_last),
        cmocka_unit_test(a_phase_that_drags_on_gives_way_but_time_never_wins),
        cmocka_unit_test(every_boss_has_three_phases),
        cmocka_unit_test(asteroids_stream_through_the_view_and_hurt),
        cmocka_unit_test(a_nebula_hides_what_is_not_near),
        cmocka_unit_test(a_flare_warns_and_burns_all_but_the_sheltered),
        cmocka_unit_test(an_armoured_hull_gives_shade),
        cmocka_unit_test(a_neutrals_blast_sets_off_the_next_even_out_of_view),
        cmocka_unit_test(a_tow_with_no_place_keeps_its_load_until_the_win),
        cmocka_unit_test(a_well_drags_and_swallows_but_can_be_escaped),
        cmocka_unit_test(a_barrier_stops_shots_and_ships_but_not_a_pounce_and_dies_with_its_power),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
