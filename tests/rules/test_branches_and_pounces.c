/* What sets each branch of a gun, and each pounce, apart. */
#include "small_fight.h"

#define ONE_AHEAD "{'spawn': 'dummy', 'group': 'a', 'at': [200, 0]}"
#define ONE_BEHIND_IT "{'spawn': 'dummy', 'group': 'b', 'at': [330, 0]}"
#define ONE_BESIDE_IT "{'spawn': 'dummy', 'group': 'b', 'at': [225, 52]}"

static SmallFight *fight_with(const char *item, const char *commands)
{
    SmallFight *fight = fight_after(commands);
    fight_fit(fight, item);
    return fight;
}

static float harm_to_second(const char *gun, const char *commands)
{
    SmallFight *fight = fight_with(gun, commands);
    fight_fire(fight, 2 * SECOND);
    assert_true(fight_harm(fight, "a") > 0);
    return fight_harm(fight, "b");
}

TEST(the_sabre_and_the_glare_go_through_a_ship_and_the_claw_does_not)
{
    assert_true(harm_to_second("sabre", ONE_AHEAD "," ONE_BEHIND_IT) > 0);
    assert_true(harm_to_second("glare", ONE_AHEAD "," ONE_BEHIND_IT) > 0);
    assert_true(harm_to_second("claw", ONE_AHEAD "," ONE_BEHIND_IT) == 0);
}

TEST(the_prism_the_tangle_and_the_pompom_reach_a_neighbour_and_their_guns_do_not)
{
    static const char *const BRANCHES[] = {"prism", "tangle", "pompom"};
    FOR_EACH (branch, BRANCHES, COUNT_OF(BRANCHES)) {
        const ItemDef *items = sandbox_content()->items;
        assert_true(harm_to_second(*branch, ONE_AHEAD "," ONE_BESIDE_IT) > 0);
        assert_true(
            harm_to_second(items[items[sandbox_item(*branch)].base].name, ONE_AHEAD "," ONE_BESIDE_IT) == 0);
    }
}

static int scrabble_volleys(const char *commands)
{
    SmallFight *fight = fight_with("scrabble", commands);
    fight->controls->gun = true;
    fight_run(fight, 5 * SECOND);
    return fight->world->gains.volleys;
}

TEST(the_scrabble_fires_faster_while_it_hits)
{
    assert_true(scrabble_volleys(ONE_AHEAD) > 1.2f * scrabble_volleys(""));
}

TEST(the_temper_sets_light_to_a_ship)
{
    SmallFight *fight = fight_with("temper", ONE_AHEAD);
    fight_fire(fight, SECOND / 2);
    assert_true(fight_ship(fight, "a")->burning > 0);
}

TEST(the_yowl_knocks_fire_out_of_the_sky)
{
    SmallFight *fight = fight_with("yowl", "");
    fight_serve(fight, 5, vec(200, 20), NULL);
    fight_fire(fight, SECOND / 2);
    assert_int_equal(fight_shots(fight, TEAM_ENEMY), 0);
}

/* Whether a pounce to the right, from the middle, eats a shot at that place. */
static bool eats(const char *pounce, Vec2 place)
{
    SmallFight *fight = fight_with(pounce, "");
    fight_serve(fight, 1, place, NULL);
    fight_pounce(fight, SECOND);
    return fight->world->gains.gulps == 1;
}

TEST(each_pounce_eats_its_own_shape)
{
    const Vec2 near = {90, 0}, far = {500, 0}, wide = {270, 125}, beside = {60, 100};
    assert_true(eats("dash", near) && !eats("dash", far) && !eats("dash", wide) && !eats("dash", beside));
    assert_true(eats("lunge", near) && eats("lunge", far) && !eats("lunge", wide));
    assert_true(!eats("blink", near) && eats("blink", wide));
    assert_true(eats("reflect", beside) && !eats("reflect", wide));
}

TEST(only_a_lunge_can_be_steered)
{
    for (int lunge = 0; lunge <= 1; lunge++) {
        SmallFight *fight = fight_with(lunge ? "lunge" : "dash", "");
        fight_pounce(fight, 0);
        fight->controls->move = vec(0, 1);
        fight_run(fight, POUNCE_TICKS - 2);
        assert_int_equal(fight->player->pos.y > 20, lunge);
    }
}

TEST(a_blink_stops_at_the_edge_of_the_arena)
{
    SmallFight *fight = fight_with("blink", "");
    fight->player->pos.x = 2900;
    fight_pounce(fight, 0);
    assert_true(fight->player->pos.x == 3000);
}

TEST(a_reflected_shot_goes_back_the_way_it_came)
{
    SmallFight *fight = fight_with("reflect", "{'spawn': 'dummy', 'group': 'a', 'at': [60, 330]}");
    fight_add_shot(fight, vec(60, 90), vec(0, -200));
    fight_pounce(fight, SECOND);
    assert_true(fight->world->gains.gulps == 1 && fight_harm(fight, "a") > 0);
}

TEST(the_dash_comes_back_soonest)
{
    static const char *const POUNCES[] = {"dash", "lunge", "blink", "reflect"};
    int charges[COUNT_OF(POUNCES)];
    for (int i = 0; i < COUNT_OF(POUNCES); i++) {
        SmallFight *fight = fight_with(POUNCES[i], "");
        fight_pounce(fight, SECOND);
        charges[i] = fight->player->pounce_charge;
        assert_true(i == 0 || charges[i] < charges[0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sabre_and_the_glare_go_through_a_ship_and_the_claw_does_not),
        cmocka_unit_test(the_prism_the_tangle_and_the_pompom_reach_a_neighbour_and_their_guns_do_not),
        cmocka_unit_test(the_scrabble_fires_faster_while_it_hits),
        cmocka_unit_test(the_temper_sets_light_to_a_ship),
        cmocka_unit_test(the_yowl_knocks_fire_out_of_the_sky),
        cmocka_unit_test(each_pounce_eats_its_own_shape),
        cmocka_unit_test(only_a_lunge_can_be_steered),
        cmocka_unit_test(a_blink_stops_at_the_edge_of_the_arena),
        cmocka_unit_test(a_reflected_shot_goes_back_the_way_it_came),
        cmocka_unit_test(the_dash_comes_back_soonest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
