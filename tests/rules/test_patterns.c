/* The shapes that patterns make, and the courses of their shots. */
#include "small_fight.h"

#define GUN_X 400.0f

/* A gun to the player's right, which has just fired its first burst. */
static SmallFight *firing_on(Difficulty difficulty, const char *pattern, const char *shot)
{
    char keys[600];
    FORMAT(keys, "'shots': {'s': {'life': 20 %s}}, 'patterns': {'p': {'shot': 's', 'every': 60, %s}},", shot,
           pattern);
    SmallFight *fight = fight_with_ships(keys, "'gun': {'like': 'dummy', 'guns': [{'pattern': 'p'}]},",
                                         "{'spawn': 'gun', 'at': [400, 0]}");
    fight->world->difficulty = difficulty;
    for (int tick = 0; tick < 5 * SECOND && !fight->events[EVENT_FIRE]; tick++)
        fight_run(fight, 1);
    assert_int_equal(fight->events[EVENT_FIRE], 1);
    return fight;
}

static SmallFight *firing(const char *pattern, const char *shot)
{
    return firing_on(DIFFICULTY_NORMAL, pattern, shot);
}

static float degrees_of(const SmallFight *fight, int shot)
{
    return vec_angle(fight->world->shots[shot].vel) / DEGREE;
}

static float speed_of(const SmallFight *fight, int shot)
{
    return vec_length(fight->world->shots[shot].vel);
}

TEST(arms_go_round_a_circle_and_layers_differ_in_speed)
{
    SmallFight *fight = firing("'aim': 'fixed', 'arms': 3, 'layers': 2, 'layerStep': 30, 'speed': 100", "");
    static const float DEGREES[] = {0, 120, -120};
    assert_int_equal(fight->world->shot_count, 6);
    for (int i = 0; i < 6; i++) {
        assert_float_equal(degrees_of(fight, i), DEGREES[i % 3], 0.1);
        assert_float_equal(speed_of(fight, i), i < 3 ? 100 : 130, 0.1);
    }
}

TEST(a_flower_has_its_petals_and_starts_at_its_radius)
{
    SmallFight *fight =
        firing("'count': 40, 'spread': 360, 'petals': 5, 'bulge': 0.5, 'speed': 60, 'radius': 90", "");
    assert_int_equal(fight->world->shot_count, 40);
    for (int i = 0; i < 40; i++) {
        assert_int_equal(speed_of(fight, i) > 89.9f, i % 8 == 4);
        assert_int_equal(speed_of(fight, i) < 60.1f, i % 8 == 0);
        assert_float_equal(vec_distance(fight->world->shots[i].pos, vec(GUN_X, 0)), 91, 1);
    }
}

TEST(a_sway_swings_to_each_side_and_its_twin_the_other_way)
{
    static const float DEGREES[] = {0, 30, 0, -30, 0};
    SmallFight *fight =
        firing("'aim': 'fixed', 'sway': 30, 'swayBursts': 4, 'bursts': 5, 'mirrored': true, 'speed': 50", "");
    fight_run(fight, SECOND);
    assert_int_equal(fight->world->shot_count, 10);
    for (int i = 0; i < 10; i++)
        assert_float_equal(degrees_of(fight, i), DEGREES[i / 2] * (i % 2 ? -1 : 1), 0.1);
}

TEST(a_twin_curves_and_sweeps_the_other_way)
{
    SmallFight *fight = firing("'aim': 'fixed', 'mirrored': true, 'speed': 50", ", 'curve': 40");
    fight_run(fight, SECOND / 2);
    fight_store_and_resume(fight);
    fight_run(fight, SECOND / 2 - 1);
    assert_float_equal(degrees_of(fight, 0), 40, 0.5);
    assert_float_equal(degrees_of(fight, 1), -40, 0.5);

    fight = firing("'aim': 'fixed', 'mirrored': true, 'turn': 200", ", 'length': 100");
    fight_run(fight, SECOND - 1);
    assert_float_equal(fight->world->beams[0].angle / DEGREE, 10, 0.5);
    assert_float_equal(fight->world->beams[1].angle / DEGREE, -10, 0.5);
}

TEST(a_weaving_shot_swings_by_its_angle_and_keeps_its_course)
{
    SmallFight *fight = firing("'aim': 'fixed', 'speed': 100", ", 'weave': 30");
    fight_run(fight, SECOND / 4 - 1);
    assert_float_equal(degrees_of(fight, 0), 30, 0.5);
    fight_run(fight, SECOND / 2);
    assert_float_equal(degrees_of(fight, 0), -30, 0.5);
    fight_run(fight, SECOND / 4 + 2 * SECOND);
    assert_float_equal(fight->world->shots[0].pos.y, 0, 1);
}

TEST(a_shot_brakes_to_its_least_speed_and_a_slower_one_is_left_alone)
{
    SmallFight *fight = firing("'aim': 'fixed', 'speed': 40, 'layers': 2, 'layerStep': 160",
                               ", 'accel': -300, 'leastSpeed': 80");
    fight_run(fight, SECOND);
    assert_float_equal(speed_of(fight, 0), 40, 0.1);
    assert_float_equal(speed_of(fight, 1), 80, 0.1);
}

/* Steers for the middle of the widest gap in the next row of a curtain that comes from the right. */
static void fly_the_lane(SmallFight *fight)
{
    const World *world = fight->world;
    float row = INFINITY, widest = 0, middle = fight->player->pos.y;
    FOR_EACH (shot, world->shots, world->shot_count)
        if (shot->pos.x > fight->player->pos.x - 2 * PLAYER_RADIUS)
            row = min_float(row, shot->pos.x);
    for (int i = 1; i < world->shot_count; i++) {
        Vec2 a = world->shots[i - 1].pos, b = world->shots[i].pos;
        if (fabsf(a.x - row) < 1 && fabsf(b.x - row) < 1 && fabsf(a.y - b.y) > widest + 1) {
            widest = fabsf(a.y - b.y);
            middle = (a.y + b.y) / 2;
        }
    }
    fight->controls->move = vec(0, clamp_float((middle - fight->player->pos.y) / 40, -1, 1));
}

TEST(the_lane_through_a_curtain_can_be_flown_on_every_difficulty_and_standing_still_cannot)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        for (int steers = 0; steers < 2; steers++) {
            SmallFight *fight =
                firing_on((Difficulty)difficulty,
                          "'aim': 'fixed', 'angle': 180, 'count': 41, 'hole': 5, 'holeDrift': 1,"
                          "'width': 600, 'bursts': 9, 'gap': 0.4, 'speed': 130",
                          "");
            for (int tick = 0; tick < 10 * SECOND; tick++, fight_run(fight, 1))
                if (steers)
                    fly_the_lane(fight);
            assert_int_equal(fight->events[EVENT_HURT] == 0, steers);
        }
}

/* The place of the hole in the latest burst of a row of seven, 100 apart. */
static int hole_in_row(const SmallFight *fight)
{
    float sum = 0;
    FOR_EACH (shot, fight->world->shots + fight->world->shot_count - 6, 6)
        sum += shot->pos.y;
    return (int)roundf(-sum / 100);
}

TEST(a_hole_goes_to_and_fro_along_a_row_and_on_round_a_ring)
{
    static const int PLACES[] = {0, 1, 2, 3, 2, 1, 0, -1, -2, -3, -2};
    SmallFight *fight = firing("'aim': 'fixed', 'count': 7, 'hole': 1, 'holeDrift': 1, 'width': 600, "
                               "'bursts': 11, 'gap': 0.5, 'speed': 9",
                               "");
    FOR_EACH (place, PLACES, COUNT_OF(PLACES)) {
        assert_int_equal(hole_in_row(fight), *place);
        fight_run(fight, SECOND / 2);
    }
    fight = firing("'aim': 'fixed', 'count': 8, 'hole': 3, 'holeDrift': 1, 'spread': 360, 'bursts': 10, "
                   "'gap': 0.5, 'speed': 9",
                   "");
    for (int burst = 0; burst < 10; burst++, fight_run(fight, SECOND / 2)) {
        assert_int_equal(fight->world->shot_count, 5 * (burst + 1));
        FOR_EACH (shot, fight->world->shots + 5 * burst, 5)
            assert_true(vec_dot(vec_unit(shot->vel), vec_heading(TAU * burst / 8)) < 0.1f);
    }
}

TEST(a_burst_over_the_limit_is_refused_as_the_file_is_read)
{
    Problems problems = {0};
    assert_null(
        fight_compile("{'name': 'Big', 'scripts': {'main': []},"
                      " 'patterns': {'p': {'shot': 'orb', 'count': 61, 'arms': 3, 'mirrored': true}}}",
                      &problems));
    assert_contains(problems.kept[0].text, "patterns.p: fires 366 shots at once, and the limit is 360");
    assert_int_equal(firing("'count': 60, 'arms': 3, 'mirrored': true", "")->world->shot_count,
                     LARGEST_BURST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arms_go_round_a_circle_and_layers_differ_in_speed),
        cmocka_unit_test(a_flower_has_its_petals_and_starts_at_its_radius),
        cmocka_unit_test(a_sway_swings_to_each_side_and_its_twin_the_other_way),
        cmocka_unit_test(a_twin_curves_and_sweeps_the_other_way),
        cmocka_unit_test(a_weaving_shot_swings_by_its_angle_and_keeps_its_course),
        cmocka_unit_test(a_shot_brakes_to_its_least_speed_and_a_slower_one_is_left_alone),
        cmocka_unit_test(
            the_lane_through_a_curtain_can_be_flown_on_every_difficulty_and_standing_still_cannot),
        cmocka_unit_test(a_hole_goes_to_and_fro_along_a_row_and_on_round_a_ring),
        cmocka_unit_test(a_burst_over_the_limit_is_refused_as_the_file_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
