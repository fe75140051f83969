/* Walls: what they stop, what finds a way round them, and that nothing ends up in or behind one. */
#include "random_kits.h"
#include "small_fight.h"

#include "content/check/check.h"
#include "sim/walls.h"

/* The player starts at the origin. A wall one cell thick, from x = 120 to 200, has a gap at the bottom. There
 * is a sealed pocket at [400, -240]. */
#define ROOM                                                                                                 \
    "'terrain': {'style': 'rock', 'corner': [-360, -360], 'map': ["                                          \
    "'############', '#.....#.#.##', '#.....#..#.#', '#.....#....#', '#.....#....#',"                        \
    "'#.....#....#', '#.....#....#', '#..........#', '############']},"

static SmallFight *in_room(const char *commands)
{
    return fight_with_ships(ROOM, "", commands);
}

static bool is_open(const SmallFight *fight, Vec2 point)
{
    return terrain_is_open(&fight->mission->terrain, point);
}

TEST(a_wall_ends_half_way_between_cells_and_its_corners_are_cut)
{
    const Terrain *terrain = &in_room("{'wait': 0}")->mission->terrain;
    assert_false(terrain_is_solid(terrain, vec(119, 0)));
    assert_true(terrain_is_solid(terrain, vec(121, 0)));
    assert_false(terrain_is_solid(terrain, vec(125, 195))); /* its end is pointed */
    assert_true(terrain_is_solid(terrain, vec(115, -275))); /* a corner of the room is filled */
    assert_true(terrain_is_solid(terrain, vec(-9000, 40)));
    assert_false(terrain_is_solid(terrain, vec(400, -240)) || terrain_is_open(terrain, vec(400, -240)));
    assert_float_equal(walls_meet(terrain, vec(0, 0), vec(240, 0)), 0.5, 0.01);
}

TEST(a_box_that_is_called_clear_has_no_solid_point)
{
    const Terrain *terrain = &in_room("{'wait': 600}")->mission->terrain;
    Rng rng = {3};
    int clear = 0;
    for (int i = 0; i < 20000; i++) {
        Vec2 from = rng_vec(&rng, 0, 900), to = vec_add(from, rng_vec(&rng, 0, 120));
        if (!terrain_is_clear(terrain, from, to, 10))
            continue;
        clear++;
        for (int step = 0; step <= 8; step++)
            assert_false(
                terrain_is_solid(terrain, vec_add(vec_lerp(from, to, step / 8.0f), rng_vec(&rng, 10, 10))));
    }
    assert_in_range(clear, 1000, 19000);
}

TEST(the_player_slides_along_a_wall_unhurt)
{
    SmallFight *fight = in_room("{'wait': 0}");
    fight->controls->move = vec(0.9f, -0.3f);
    fight_run(fight, SECOND);
    assert_float_equal(fight->player->pos.x, 120 - PLAYER_CLEARANCE, 0.1);
    assert_true(fight->player->pos.y < -80);
    assert_int_equal(fight->world->gains.damage, 0);
}

TEST(only_a_blink_crosses_a_wall_and_no_pounce_ends_in_one)
{
    static const char *const POUNCES[] = {"dash", "lunge", "reflect", "blink"};
    FOR_EACH (pounce, POUNCES, COUNT_OF(POUNCES)) {
        bool crossed = false;
        for (int turn = 0; turn < 36; turn++) {
            SmallFight *fight = in_room("{'wait': 0}");
            fight_fit(fight, *pounce);
            fight->player->pos = vec(60, -100);
            fight->controls->move = vec_heading(TAU * turn / 36);
            fight_pounce(fight, 1);
            for (int tick = 0; tick < SECOND / 2; tick++) {
                assert_true(is_open(fight, fight->player->pos));
                crossed |= fight->player->pos.x > 200 && fight->player->pos.y < 100;
                fight_run(fight, 1);
            }
        }
        assert_int_equal(crossed, strcmp(*pounce, "blink") == 0);
    }
}

TEST(walls_stop_shots_beams_lightning_and_searchlights)
{
    SmallFight *fight = in_room("{'spawn': 'dummy', 'group': 'a', 'at': [260, 0]},"
                                "{'spawn': 'lamp', 'at': [250, -60], 'angle': 170}");
    static const char *const GUNS[] = {"claw", "stare", "glare", "yarn"};
    fight_fit(fight, "socks");
    fight->controls->gun = true;
    fight_add_shot(fight, vec(260, 0), vec(-400, 0));
    FOR_EACH (gun, GUNS, COUNT_OF(GUNS)) {
        fight_fit(fight, *gun);
        fight->controls->move = vec(0, (gun - GUNS) % 2 ? 0.2f : -0.2f);
        fight_run(fight, SECOND);
    }
    assert_true(fight->events[EVENT_WALL] > 5);
    assert_true(fight_harm(fight, "a") == 0);
    assert_true(fight->world->gains.damage == 0 && fight->world->gains.alarms == 0);
}

TEST(a_shot_with_a_bounce_left_comes_back_off_a_wall)
{
    SmallFight *fight = in_room("{'spawn': 'dummy', 'group': 'a', 'at': [-120, 0]}");
    fight_fit(fight, "ricochet");
    fight_fire(fight, SECOND);
    assert_true(fight_harm(fight, "a") > 0);
}

TEST(what_is_put_in_or_behind_a_wall_is_moved_to_the_open)
{
    SmallFight *fight =
        in_room("{'spawn': 'stud', 'at': [160, 0]}, {'spawn': 'stud', 'at': [400, -240]},"
                "{'spawn': 'mite', 'count': 30, 'formation': 'ring', 'spacing': 2500, 'at': [0, 0]},"
                "{'spawn': 'pin', 'count': 9}, {'drop': 'cargo', 'at': [400, -240]}");
    fight_run(fight, 1);
    assert_int_equal(fight->world->enemies + fight->world->fodder, 41);
    FOR_EACH_SHIP (ship, fight->world)
        assert_true(is_open(fight, ship->pos));
    assert_true(fight->world->pickup_count == 1 && is_open(fight, fight->world->pickups[0].pos));
}

TEST(an_immune_ship_that_is_to_be_towed_stays_out_of_the_walls)
{
    SmallFight *fight = fight_with_ships(
        ROOM "'objectives': {'o': {'kind': 'tow', 'text': 'Tow', 'group': 'load', 'at': [300, 200]}},",
        "'load': {'like': 'kit_a', 'traits': ['immune'], 'move': 'drift'},",
        "{'spawn': 'load', 'group': 'load', 'at': [160, -200], 'velocity': [200, 0]},"
        "{'spawn': 'load', 'group': 'prop', 'at': [160, -200]}, {'wait': 600}");
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        fight_run(fight, 1);
        assert_true(is_open(fight, fight_ship(fight, "load")->pos));
        assert_true(tick > 0 || !is_open(fight, fight_ship(fight, "prop")->pos));
    }
}

TEST(each_behaviour_that_seeks_the_player_finds_the_gap)
{
    static const char *const MOVES[] = {"chase",    "orbit", "strafe", "keep",  "ram",  "wander",
                                        "support",  "guard", "blink",  "steal", "seek", "duel",
                                        "encircle", "shoal", "dodge",  "wing"};
    FOR_EACH (move, MOVES, COUNT_OF(MOVES)) {
        char command[160];
        SmallFight *fight = in_room(
            FORMAT(command, "{'spawn': 'dummy', 'group': 'a', 'at': [300, -140], 'move': '%s'}", *move));
        fight->player->pos = vec(0, -140);
        int ticks = 0;
        for (; ticks < 10 * SECOND &&
               walls_hide(&fight->mission->terrain, fight_ship(fight, "a")->pos, fight->player->pos);
             ticks++)
            fight_run(fight, 1);
        if (ticks == 0 || ticks == 10 * SECOND)
            fail_msg("%s took %d ticks to come in sight", *move, ticks);
    }
}

TEST(a_route_through_a_wall_is_flown_round_it)
{
    SmallFight *fight =
        fight_with_ships(ROOM "'routes': {'r': {'points': [[160, -100], [400, 0]], 'stay': true}},", "",
                         "{'spawn': 'dummy', 'group': 'a', 'at': [-100, -100], 'route': 'r'}");
    fight_run(fight, 15 * SECOND);
    assert_true(vec_within(fight_ship(fight, "a")->pos, vec(400, 0), 90));
}

TEST(a_closing_arena_never_leaves_the_player_in_a_wall)
{
    SmallFight *fight = in_room("{'arena': [400, 400], 'at': [420, -40], 'seconds': 2}");
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        fight_run(fight, 1);
        assert_true(is_open(fight, fight->player->pos));
    }
    assert_true(rect_contains(fight->world->arena, fight->player->pos));
}

static void expect_all_in_the_open(const Flight *flight)
{
    const Terrain *terrain = &flight->mission->terrain;
    FOR_EACH_PLAYER (player, &flight->world)
        assert_true(terrain_is_open(terrain, player->pos));
    FOR_EACH_SHIP (ship, &flight->world)
        if (ship->part == NONE && !(ship_def(flight->mission, ship)->first.traits & TRAITS_OVER_WALLS) &&
            !terrain_is_open(terrain, ship->pos))
            fail_msg("%s, tick %d: a %s is at [%g, %g]", flight->mission->name, flight->world.tick,
                     ship_def(flight->mission, ship)->name, ship->pos.x, ship->pos.y);
}

/* Returns whether two autopilots, with a random ship, won it in time. */
static bool fly_watching_walls(const Mission *mission, int ticks, Rng *rng)
{
    Launch launch = random_launch(mission, rng);
    Flight *flight = flight_start(mission, &launch);
    Autopilot pilots[] = {autopilot_make(SKILL_EXPERT, 0, launch.seed),
                          autopilot_make(SKILL_NOVICE, 1, launch.seed)};
    bool together = rng_chance(rng, 0.3f);
    for (int tick = 0; tick < ticks && !world_is_over(&flight->world); tick++) {
        TickInput input = {0};
        for (int i = 0; i <= together; i++)
            input.players[i] = autopilot_fly(&pilots[i], &flight->world, flight->mission);
        flight_step(flight, &input, NULL);
        expect_all_in_the_open(flight);
    }
    bool won = flight->world.outcome == OUTCOME_WON;
    flight_free(flight);
    return won;
}

TEST(any_ship_wins_the_warren_and_nothing_is_ever_pushed_into_a_wall)
{
    Problems problems = {0};
    Mission *warren = mission_load(sandbox_content(), FIXTURE("missions/warren.json"), &problems);
    Rng rng = {4};
    for (int flight = 0; flight < 16; flight++)
        assert_true(fly_watching_walls(warren, 300 * SECOND, &rng));
    mission_free(warren);
}

TEST(ten_missions_have_terrain_and_nothing_in_them_enters_it)
{
    const Content *content = sandbox_content();
    Rng rng = {6};
    int count = 0;
    FOR_EACH (mission, content->missions, content->mission_count) {
        if ((*mission)->terrain.cells) {
            fly_watching_walls(*mission, 120 * SECOND, &rng);
            count++;
        }
    }
    assert_true(count >= 10);
}

TEST(a_bad_map_or_a_place_out_of_reach_is_reported)
{
    static const struct {
        const char *keys, *script, *problem;
    } CASES[] = {
        {"'terrain': {'style': 'rock', 'map': ['...', '..']},", "",
         "terrain.map[1]: is 2 cells long, and the first row is 3"},
        {"'terrain': {'style': 'rock', 'map': ['.x.']},", "", "terrain.map[0]: character 2 must be"},
        {"'terrain': {'style': 'rock', 'map': []},", "", "terrain.map: is empty"},
        {"'terrain': {'map': ['.']},", "", "terrain.style: is missing"},
        {"'terrain': {'style': 'rok', 'map': ['.']},", "", "the nearest is \"rock\""},
        {"'terrain': {'style': 'Rock', 'map': ['#']},", "", "start: is in a wall"},
        {ROOM, "{'until': {'reach': [160, 0]}}", "scripts.main[0].until: [160, 0] is in a wall"},
        {ROOM "'objectives': {'o': {'kind': 'hold', 'text': 'Go', 'at': [400, -240]}},", "{'begin': 'o'}",
         "objectives.o.at: [400, -240] is walled off"},
        {ROOM "'routes': {'r': {'points': [[160, 0]]}}, 'objectives': {'o': {'kind': 'race', 'text': 'Go', "
              "'route': 'r'}},",
         "{'begin': 'o'}", "objectives.o.route: [160, 0] is in a wall"},
        {"'scenery': [{'art': 'ships/mite', 'repeat': [10, 0]}],", "",
         "scenery[0].repeat: must be 0, or at least 64"},
        {"'scenery': [{'art': 'ships/mite', 'depth': 0.5, 'onTerrain': true}],", "",
         "scenery[0].depth: must be 1"},
    };
    FOR_EACH (bad, CASES, COUNT_OF(CASES)) {
        char text[1000];
        Problems problems = {0};
        Mission *mission = fight_compile(
            FORMAT(text, "{'name': 'T', %s 'scripts': {'main': [%s]}}", bad->keys, bad->script), &problems);
        if (mission)
            mission_check(mission, &problems);
        if (problems.count != 1 || !strstr(problems.kept[0].text, bad->problem))
            fail_msg("wanted \"%s\", and got %d: %s", bad->problem, problems.count, problems.kept[0].text);
        mission_free(mission);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_ends_half_way_between_cells_and_its_corners_are_cut),
        cmocka_unit_test(a_box_that_is_called_clear_has_no_solid_point),
        cmocka_unit_test(the_player_slides_along_a_wall_unhurt),
        cmocka_unit_test(only_a_blink_crosses_a_wall_and_no_pounce_ends_in_one),
        cmocka_unit_test(walls_stop_shots_beams_lightning_and_searchlights),
        cmocka_unit_test(a_shot_with_a_bounce_left_comes_back_off_a_wall),
        cmocka_unit_test(what_is_put_in_or_behind_a_wall_is_moved_to_the_open),
        cmocka_unit_test(an_immune_ship_that_is_to_be_towed_stays_out_of_the_walls),
        cmocka_unit_test(each_behaviour_that_seeks_the_player_finds_the_gap),
        cmocka_unit_test(a_route_through_a_wall_is_flown_round_it),
        cmocka_unit_test(a_closing_arena_never_leaves_the_player_in_a_wall),
        cmocka_unit_test(any_ship_wins_the_warren_and_nothing_is_ever_pushed_into_a_wall),
        cmocka_unit_test(ten_missions_have_terrain_and_nothing_in_them_enters_it),
        cmocka_unit_test(a_bad_map_or_a_place_out_of_reach_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
