/* A mission that asks for more than a tick can do is slowed down, and loses nothing. */
#include "small_fight.h"

#define CROWD "{'spawn': 'dummy', 'group': 'a', 'count': 200, 'at': [2000, 0], 'spacing': 20}"

TEST(thousands_of_blasts_in_a_crowd_are_spread_over_ticks)
{
    enum { BLASTS = 4000 };
    SmallFight *fight =
        fight_of("'shots': {'boom': {'blast': 1000, 'damage': 0.125, 'life': 0}},", CROWD ", {'wait': 99}");
    World *world = fight->world;
    int boom = names_find(&fight->mission->tables[TABLE_SHOT], "boom");
    while (world->shot_count < BLASTS)
        world->shots[world->shot_count++] = (Shot){boom, TEAM_ALLY, {2000, 0}, .damage = 0.125f};
    fight_add_shot(fight, vec(0, 200), vec(60, 0));
    fight_run(fight, 1);
    assert_in_range(fight_shots(fight, TEAM_ALLY), BLASTS / 2, BLASTS - 1);
    /* A plain shot, though the newest, has not had to wait. */
    assert_true(world->shots[world->shot_count - 1].pos.x > 0);
    fight_run(fight, 10);
    assert_int_equal(fight_shots(fight, TEAM_ALLY), 0);
    assert_float_equal(fight_harm(fight, "a"), 200 * BLASTS * 0.125f, 1);
}

TEST(scripts_that_overwork_a_tick_take_turns)
{
#define ORDER "{'order': 'a', 'attack': 'a'},"
    SmallFight *fight =
        fight_with_scripts("",
                           "'busy': [" ORDER ORDER ORDER ORDER ORDER ORDER "{'escalate': 0}, {'repeat': 0}],"
                           "'late': [{'wait': 0.5}, {'rules': ['noGun']}],",
                           CROWD ", {'start': 'busy'}, {'start': 'late'}, {'wait': 99}");
    fight_run(fight, 2 * SECOND);
    assert_in_range(fight->world->wave, SECOND / 2, SECOND);
    assert_int_equal(fight->world->rules, RULE_NO_GUN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thousands_of_blasts_in_a_crowd_are_spread_over_ticks),
        cmocka_unit_test(scripts_that_overwork_a_tick_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
