/* Every rank of every module, and every combination, adds something in the situation that it is made for. */
#include <string.h>

#include "small_fight.h"

#include "campaign/item_figures.h"
#include "campaign/shop.h"

/* Three rings of dummies round the player, and a pea just ahead. */
#define TARGETS                                                                                              \
    "{'spawn': 'dummy', 'count': 8, 'group': 'a', 'at': [0, 0], 'formation': 'ring', 'spacing': 135},"       \
    "{'spawn': 'dummy', 'count': 16, 'group': 'a', 'at': [0, 0], 'formation': 'ring', 'spacing': 260},"      \
    "{'spawn': 'dummy', 'count': 24, 'group': 'a', 'at': [0, 0], 'formation': 'ring', 'spacing': 340},"      \
    "{'spawn': 'dummy', 'count': 4, 'group': 'a', 'at': [520, 0], 'angle': 0, 'formation': 'column', "       \
    "'spacing': 70},"                                                                                        \
    "{'spawn': 'pea', 'at': [85, 0]}"

/* Rank 0 is no module. The player cannot be harmed. */
static SmallFight *fight_with(const char *module, int rank)
{
    SmallFight *fight = fight_after(TARGETS);
    if (rank > 0) {
        fight_fit(fight, module);
        fight->world->kit.raises[0] = rank - 1;
    }
    fight->input.damage_relief = 100;
    return fight;
}

static void shoot(SmallFight *fight)
{
    fight->controls->gun = true;
    fight_run(fight, 5 * SECOND);
    fight->controls->gun = false;
}

static void shoot_the_pea(SmallFight *fight)
{
    fight_fire(fight, SECOND / 4);
    assert_int_equal(fight_count(fight, "pea"), 0);
}

static void pounce(SmallFight *fight)
{
    fight_pounce(fight, SECOND / 2);
}

static void pounce_and_shoot(SmallFight *fight)
{
    fight_pounce(fight, 1);
    shoot(fight);
}

static void feast(SmallFight *fight)
{
    fight_eat(fight, FEAST, NULL);
}

static void be_hit(SmallFight *fight)
{
    fight_serve(fight, 1, fight->player->pos, NULL);
    fight_run(fight, 2);
}

static void be_hit_and_feast(SmallFight *fight)
{
    be_hit(fight);
    feast(fight);
}

static void sit_and_be_hit(SmallFight *fight)
{
    fight_run(fight, 2 * SECOND);
    be_hit(fight);
}

static void drop_leaf(SmallFight *fight, Vec2 pos)
{
    fight->world->pickups[fight->world->pickup_count++] =
        (Pickup){PICKUP_CATNIP, pos, .amount = 1, .age = SECOND, .group = NONE};
}

static void pick_up_catnip(SmallFight *fight)
{
    drop_leaf(fight, fight->player->pos);
}

static float harm_done(const char *module, int rank, void (*play)(SmallFight *))
{
    SmallFight *fight = fight_with(module, rank);
    play(fight);
    fight_run(fight, 8 * SECOND);
    return fight_harm(fight, "a");
}

TEST(each_rank_that_does_harm_does_more_than_the_one_before)
{
    static const struct {
        const char *module;
        void (*play)(SmallFight *);
        int from; /* the first rank that does harm */
    } CASES[] = {
        {"tail", shoot, 1},
        {"rake", pounce, 1},
        {"shrapnel", shoot_the_pea, 1},
        {"spit", feast, 1},
        {"ricochet", shoot, 1},
        {"litter", pounce, 1},
        {"bristle", be_hit_and_feast, 1},
        {"ember", shoot, 1},
        {"skewer", shoot, 1},
        {"zoomies", pounce_and_shoot, 1},
        {"arc", shoot, 1},
        {"volatile", shoot_the_pea, 1},
        {"whiskers", pick_up_catnip, 3},
        {"loaf", sit_and_be_hit, 3},
        {"spring", pounce, 3},
    };
    FOR_EACH (trial, CASES, COUNT_OF(CASES)) {
        float before = harm_done(trial->module, trial->from - 1, trial->play);
        for (int rank = trial->from; rank <= MODULE_RANKS; rank++) {
            float harm = harm_done(trial->module, rank, trial->play);
            if (harm <= 1.02f * before)
                fail_msg("%s does %.1f at rank %d, and %.1f below it", trial->module, harm, rank, before);
            before = harm;
        }
    }
}

static int charge_after(const char *module, int rank, void (*play)(SmallFight *))
{
    SmallFight *fight = fight_with(module, rank);
    fight->player->pounce_charge = 0;
    play(fight);
    fight_run(fight, 2);
    return fight->player->pounce_charge;
}

TEST(a_leaf_or_a_kill_hurries_the_pounce_from_the_second_rank)
{
    assert_int_equal(charge_after("whiskers", 2, pick_up_catnip) -
                         charge_after("whiskers", 1, pick_up_catnip),
                     SECOND / 5);
    assert_int_equal(charge_after("spring", 2, shoot_the_pea) - charge_after("spring", 1, shoot_the_pea),
                     SECOND / 5);
    SmallFight *fight = fight_with("spring", 3);
    Build build = world_build(fight->world, fight->mission);
    assert_int_equal(pounces_in_hand_at_most(&build), 3);
}

TEST(a_better_loaf_forms_sooner)
{
    for (int rank = 1; rank <= 2; rank++) {
        SmallFight *fight = fight_with("loaf", rank);
        fight_run(fight, 3 * SECOND / 4);
        Build build = world_build(fight->world, fight->mission);
        assert_int_equal(player_has_loaf(&build, fight->player), rank == 2);
    }
}

TEST(a_better_purr_mends_sooner_and_shields_a_whole_ship)
{
    for (int rank = 1; rank <= MODULE_RANKS; rank++) {
        SmallFight *fight = fight_with("purr", rank);
        feast(fight);
        assert_int_equal(fight->player->shield > 0, rank == 3);
        fight->player->hull = 1;
        fight_eat(fight, 10, NULL);
        fight_store_and_resume(fight);
        assert_int_equal(fight->world->kit.raises[0], rank - 1);
        fight_eat(fight, 35, NULL);
        assert_int_equal(fight->player->hull, rank == 1 ? 3 : 4);
    }
}

TEST(every_module_at_its_best_sets_off_no_endless_chain)
{
    SmallFight *fight = fight_with("tail", 1);
    Kit *kit = &fight->world->kit;
    const Content *content = fight->mission->content;
    for (int item = 0; item < content->item_count; item++)
        if (content->items[item].kind == ITEM_MODULE)
            kit_fit(kit, content->items, item);
    for (int socket = 0; socket < kit->module_count; socket++)
        kit->raises[socket] = MODULE_RANKS - 1;
    be_hit_and_feast(fight);
    pounce_and_shoot(fight);
    assert_in_range(fight_shots(fight, TEAM_ALLY), 1, MAX_SHOTS / 4);
    fight_run(fight, 10 * SECOND);
    assert_int_equal(fight_shots(fight, TEAM_ALLY), 0);
}

TEST(an_offer_raises_a_module_that_is_fitted_and_a_loan_does_not)
{
    SmallFight *fight = fight_after("{'lend': 'ember'}, {'lend': 'ember'}");
    assert_int_equal(fight->world->kit.raises[0], 0);
    fight->world->offer[fight->world->offer_count++] = sandbox_item("ember");
    fight->controls->choice = 1;
    fight_run(fight, 1);
    assert_true(fight->world->kit.module_count == 1 && fight->world->kit.raises[0] == 1);
}

/* ---- Combinations ---- */

static const Combination *combination_named(const char *name)
{
    const Content *content = sandbox_content();
    return &content->combinations[content_find(content, TABLE_COMBINATION, name)];
}

/* With `apart`, the same two modules fly in a game that has no combinations. */
static SmallFight *fight_with_pair(const char *name, bool apart)
{
    static Content plain;
    const Content *content = sandbox_content();
    const int *pair = combination_named(name)->modules;
    SmallFight *fight = fight_with(content->items[pair[0]].name, 1);
    fight_fit(fight, content->items[pair[1]].name);
    plain = *content;
    plain.combination_count = 0;
    if (apart)
        ((Mission *)fight->mission)->content = &plain;
    return fight;
}

static void sit_and_shoot(SmallFight *fight)
{
    fight_run(fight, 2 * SECOND);
    shoot(fight);
}

static void wander_and_shoot(SmallFight *fight)
{
    fight->controls->gun = true;
    for (int leg = 0; leg < 12; leg++) {
        fight->controls->move = vec(0, leg % 2 ? 1 : -1);
        fight_run(fight, SECOND / 6);
    }
    fight->controls->gun = false;
}

static float pair_harm(const char *name, bool apart, void (*play)(SmallFight *))
{
    SmallFight *fight = fight_with_pair(name, apart);
    play(fight);
    fight_run(fight, 4 * SECOND);
    return fight_harm(fight, "a");
}

TEST(a_combination_does_more_harm_than_its_modules_would)
{
    static const struct {
        const char *name;
        void (*play)(SmallFight *);
    } CASES[] = {{"crunchies", feast},
                 {"pinball", shoot},
                 {"pincushion", be_hit},
                 {"toaster", sit_and_shoot},
                 {"liveWire", feast}};
    FOR_EACH (trial, CASES, COUNT_OF(CASES)) {
        float apart = pair_harm(trial->name, true, trial->play),
              together = pair_harm(trial->name, false, trial->play);
        if (together <= 1.1f * apart)
            fail_msg("%s does %.1f, and its modules %.1f", trial->name, together, apart);
    }
    assert_true(pair_harm("toaster", false, wander_and_shoot) ==
                pair_harm("toaster", true, wander_and_shoot));
}

TEST(a_kill_keeps_a_mad_half_hour_going_but_starts_none)
{
    for (int frenzied = 0; frenzied <= 1; frenzied++) {
        SmallFight *fight = fight_with_pair("madHalfHour", false);
        fight->player->zoomies = frenzied * SECOND / 5;
        shoot_the_pea(fight);
        assert_int_equal(fight->player->zoomies > 0, frenzied);
    }
}

/* ---- In a campaign ---- */

static Campaign rich(void)
{
    Campaign campaign = campaign_make(sandbox_content(), DIFFICULTY_NORMAL, 1);
    campaign.catnip = 100000;
    return campaign;
}

TEST(a_rank_is_kept_off_the_ship_and_through_a_save)
{
    Campaign campaign = rich();
    int tail = sandbox_item("tail"), rake = sandbox_item("rake");
    for (int i = 0; i < 2; i++)
        assert_true(shop_buy(&campaign, tail) == DEAL_DONE && shop_buy(&campaign, rake) == DEAL_DONE);
    shop_buy(&campaign, rake);
    shop_toggle(&campaign, tail);
    campaign = save_and_read_back(&campaign, NULL, NULL).summary.campaign;
    assert_true(campaign.kit.module_count == 1 && campaign.kit.raises[0] == 2);
    shop_toggle(&campaign, tail);
    Kit kit = campaign_launch(&campaign).kit;
    assert_true(kit.raises[kit_socket_of(&kit, tail)] == 1 && kit.raises[kit_socket_of(&kit, rake)] == 2);
}

TEST(a_combination_is_found_by_fitting_both_and_stays_found)
{
    Campaign campaign = rich();
    const Content *content = campaign.content;
    memset(campaign.done, true, (size_t)content->mission_count);
    int toaster = content_find(content, TABLE_COMBINATION, "toaster");
    int loaf = sandbox_item("loaf"), ember = sandbox_item("ember");
    shop_buy(&campaign, loaf);
    shop_toggle(&campaign, loaf);
    shop_buy(&campaign, ember);
    assert_false(campaign.found[toaster]);
    shop_toggle(&campaign, loaf);
    shop_sell(&campaign, ember);
    campaign = save_and_read_back(&campaign, NULL, NULL).summary.campaign;
    for (int i = 0; i < content->combination_count; i++)
        assert_int_equal(campaign.found[i], i == toaster);
}

TEST(the_shop_shows_a_ranks_numbers_beside_the_next)
{
    Campaign campaign = rich();
    int tail = sandbox_item("tail");
    shop_buy(&campaign, tail);
    Figures figures = figures_for_item(&campaign, tail);
    assert_true(figures.count == 1 && figures.items[0].before == 20 && figures.items[0].after == 40);
    shop_buy(&campaign, tail);
    figures = figures_for_item(&campaign, tail);
    assert_true(figures.count == 1 && figures.items[0].before == 40 && figures.items[0].after == 58);
}

TEST(sockets_rise_from_three_to_six_and_all_are_saved)
{
    Campaign campaign = rich();
    const Content *content = campaign.content;
    assert_int_equal(campaign_sockets(&campaign), 3);
    for (int planet = 0; planet < content->mission_count; planet++)
        campaign.done[planet] = true;
    for (int item = 0; item < content->item_count; item++)
        if (content->items[item].kind == ITEM_MODULE)
            shop_buy(&campaign, item);
    assert_int_equal(save_and_read_back(&campaign, NULL, NULL).summary.campaign.kit.module_count,
                     MOST_SOCKETS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rank_that_does_harm_does_more_than_the_one_before),
        cmocka_unit_test(a_leaf_or_a_kill_hurries_the_pounce_from_the_second_rank),
        cmocka_unit_test(a_better_loaf_forms_sooner),
        cmocka_unit_test(a_better_purr_mends_sooner_and_shields_a_whole_ship),
        cmocka_unit_test(every_module_at_its_best_sets_off_no_endless_chain),
        cmocka_unit_test(an_offer_raises_a_module_that_is_fitted_and_a_loan_does_not),
        cmocka_unit_test(a_combination_does_more_harm_than_its_modules_would),
        cmocka_unit_test(a_kill_keeps_a_mad_half_hour_going_but_starts_none),
        cmocka_unit_test(a_combination_is_found_by_fitting_both_and_stays_found),
        cmocka_unit_test(a_rank_is_kept_off_the_ship_and_through_a_save),
        cmocka_unit_test(the_shop_shows_a_ranks_numbers_beside_the_next),
        cmocka_unit_test(sockets_rise_from_three_to_six_and_all_are_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
