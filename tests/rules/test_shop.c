/* Buying, selling and fitting, and the figures that go with them. */
#include <stdlib.h>

#include "sandbox.h"

#include "campaign/auto_shopper.h"
#include "campaign/item_figures.h"
#include "campaign/shop.h"

enum { FORTUNE = 1000000 };

static const ItemDef *def_of(const char *name)
{
    return &sandbox_content()->items[sandbox_item(name)];
}

/* Everything is on sale here, whatever the game's data says. */
static Campaign rich(void)
{
    static Content open_shop;
    static ItemDef items[MAX_ITEMS];
    open_shop = *sandbox_content();
    for (int item = 0; item < open_shop.item_count; item++) {
        items[item] = open_shop.items[item];
        items[item].system = 1;
    }
    open_shop.items = items;
    Campaign campaign = campaign_make(&open_shop, DIFFICULTY_NORMAL, 1);
    campaign.catnip = FORTUNE;
    return campaign;
}

TEST(everything_sells_back_for_what_it_cost)
{
    Campaign campaign = rich();
    campaign.hull = 7;
    uint64_t before = save_checksum(&campaign);
    for (int item = 0; item < campaign.content->item_count; item++) {
        if (campaign.content->items[item].kind < ITEM_UPGRADE || campaign.owned[item])
            continue;
        int bought = 0, base = campaign.content->items[item].base;
        bool needs_base = base != NONE && shop_buy(&campaign, base) == DEAL_DONE;
        while (shop_buy(&campaign, item) == DEAL_DONE)
            bought++;
        assert_int_equal(shop_offer(&campaign, item).buy, DEAL_MAXED);
        assert_true(bought > 0 && campaign.catnip < FORTUNE);
        while (shop_sell(&campaign, item) == DEAL_DONE)
            bought--;
        assert_int_equal(bought, 0);
        if (needs_base)
            shop_sell(&campaign, base);
        int first_secondary = campaign.content->first_kit.secondary;
        if (campaign.kit.secondary != first_secondary)
            shop_toggle(&campaign, first_secondary);
        assert_int_equal(campaign.catnip, FORTUNE);
        assert_true(save_checksum(&campaign) == before);
    }
}

TEST(a_refusal_changes_nothing)
{
    Campaign campaign = campaign_make(sandbox_content(), DIFFICULTY_NORMAL, 1);
    uint64_t before = save_checksum(&campaign);
    assert_int_equal(shop_buy(&campaign, sandbox_item("damage")), DEAL_TOO_DEAR);
    assert_int_equal(shop_buy(&campaign, sandbox_item("repair")), DEAL_MAXED);
    assert_int_equal(shop_buy(&campaign, sandbox_item("life")), DEAL_MAXED);
    assert_int_equal(shop_sell(&campaign, sandbox_item("hull")), DEAL_NOT_OWNED);
    assert_int_equal(shop_sell(&campaign, campaign.kit.gun), DEAL_NEEDED);
    assert_int_equal(shop_toggle(&campaign, campaign.kit.gun), DEAL_NEEDED);
    assert_int_equal(shop_toggle(&campaign, sandbox_item("arc")), DEAL_NOT_OWNED);
    assert_true(save_checksum(&campaign) == before);
    campaign.catnip = FORTUNE;
    for (int item = 0; item < campaign.content->item_count; item++)
        assert_int_equal(shop_offer(&campaign, item).buy == DEAL_NOT_YET,
                         campaign.content->items[item].system > 1);
}

TEST(repair_is_free_to_half_and_then_as_far_as_the_purse_goes)
{
    Campaign campaign = rich();
    int repair = sandbox_item("repair"), price = def_of("repair")->price;
    campaign.hull = 1;
    campaign.catnip = 0;
    assert_int_equal(shop_buy(&campaign, repair), DEAL_DONE);
    assert_int_equal(campaign.hull, 5);
    assert_int_equal(shop_buy(&campaign, repair), DEAL_TOO_DEAR);
    campaign.catnip = 3 * price - 1;
    assert_int_equal(shop_buy(&campaign, repair), DEAL_DONE);
    assert_int_equal(campaign.hull, 7);
    assert_int_equal(campaign.catnip, price - 1);
}

TEST(each_life_costs_more)
{
    Campaign campaign = rich();
    campaign.lives = 0;
    int life = sandbox_item("life");
    for (int last_price = 0; campaign.lives < FULL_LIVES; shop_buy(&campaign, life)) {
        assert_true(shop_offer(&campaign, life).price > last_price);
        last_price = shop_offer(&campaign, life).price;
    }
}

TEST(there_are_three_sockets)
{
    Campaign campaign = rich();
    int arc = sandbox_item("arc"), purr = sandbox_item("purr");
    shop_buy(&campaign, arc);
    shop_buy(&campaign, sandbox_item("tail"));
    shop_buy(&campaign, sandbox_item("loaf"));
    Campaign preview = shop_preview(&campaign, purr);
    assert_true(kit_has_module(&preview.kit, purr));
    assert_int_equal(preview.kit.module_count, campaign_sockets(&campaign));
    assert_int_equal(shop_buy(&campaign, purr), DEAL_DONE);
    assert_int_equal(shop_toggle(&campaign, purr), DEAL_NO_SOCKET);
    assert_int_equal(shop_toggle(&campaign, arc), DEAL_DONE);
    assert_int_equal(shop_toggle(&campaign, purr), DEAL_DONE);
    assert_true(kit_has_module(&campaign.kit, purr) && !kit_has_module(&campaign.kit, arc));
}

TEST(every_upgrade_shows_a_gain_and_every_item_a_figure)
{
    Campaign campaign = rich();
    for (int item = 0; item < campaign.content->item_count; item++) {
        Figures figures = figures_for_item(&campaign, item);
        assert_true(figures.count > 0);
        if (campaign.content->items[item].kind == ITEM_UPGRADE)
            assert_int_equal(figures.items[0].trend, 1);
    }
    Figure hull = figures_for_item(&campaign, sandbox_item("hull")).items[0];
    assert_int_equal(hull.before, 100);
    assert_int_equal(hull.after, 10 * def_of("hull")->levels[1].value);
}

TEST(the_shopper_mends_first_and_then_arms)
{
    Campaign campaign = rich();
    campaign.hull = 5;
    campaign.catnip = 5 * def_of("repair")->price;
    auto_shop(&campaign);
    assert_int_equal(campaign.hull, 10);
    campaign.catnip = FORTUNE;
    campaign.lives = 0;
    memset(campaign.done, true, sizeof campaign.done);
    auto_shop(&campaign);
    assert_true(campaign.lives > 0);
    assert_int_not_equal(campaign.kit.secondary, NONE);
    assert_int_equal(campaign.kit.module_count,
                     campaign.content->systems[campaign_system(&campaign)].kit.module_count);
    assert_int_equal(shop_offer(&campaign, sandbox_item("damage")).buy, DEAL_MAXED);
    assert_int_equal(shop_offer(&campaign, sandbox_item("ammo")).buy, DEAL_MAXED);
}

TEST(no_series_of_plating_deals_repairs_the_hull)
{
    int plating = sandbox_item("hull"), levels = def_of("hull")->level_count;
    Rng rng = {1};
    for (int trial = 0; trial < 2000; trial++) {
        Campaign campaign = rich();
        int level = rng_below(&rng, levels);
        while (shop_offer(&campaign, plating).level < level)
            shop_buy(&campaign, plating);
        int most = campaign.kit.tracks[TRACK_HULL], hull = most - rng_below(&rng, most / 2 + 1);
        campaign.hull = hull;
        for (int deal = 0; deal < 12 || shop_offer(&campaign, plating).level != level; deal++) {
            (rng_chance(&rng, 0.5f) ? shop_buy : shop_sell)(&campaign, plating);
            campaign.hull = max_int(campaign.hull, campaign_free_hull(&campaign));
        }
        assert_true(campaign.hull <= hull);
    }
}

static int purse_with_everything_sold(Campaign campaign)
{
    for (int item = campaign.content->item_count - 1; item >= 0; item--) /* a branch before its gun */
        while (shop_offer(&campaign, item).sell == DEAL_DONE)
            shop_sell(&campaign, item);
    return campaign.catnip;
}

TEST(no_series_of_deals_in_equipment_makes_or_loses_catnip)
{
    DealResult (*const deals[])(Campaign *, int) = {shop_buy, shop_buy, shop_sell, shop_toggle};
    Rng rng = {2};
    for (int trial = 0; trial < 40; trial++) {
        Campaign campaign = rich();
        const Content *content = campaign.content;
        for (int deal = 0; deal < 300; deal++) {
            int item = rng_below(&rng, content->item_count);
            if (content->items[item].kind >= ITEM_UPGRADE)
                deals[rng_below(&rng, COUNT_OF(deals))](&campaign, item);
        }
        assert_true(campaign.catnip < FORTUNE && kit_is_valid(&campaign.kit, content->items));
        assert_int_equal(purse_with_everything_sold(campaign), purse_with_everything_sold(rich()));
    }
}

TEST(a_gun_has_one_branch_at_a_time_and_a_swap_costs_the_difference)
{
    Campaign campaign = rich();
    int hiss = sandbox_item("hiss"), temper = sandbox_item("temper"), yowl = sandbox_item("yowl");
    assert_int_equal(shop_buy(&campaign, temper), DEAL_NO_BASE);
    shop_buy(&campaign, hiss);
    shop_buy(&campaign, temper);
    assert_int_equal(shop_sell(&campaign, hiss), DEAL_HAS_BRANCH);
    int purse = campaign.catnip;
    assert_int_equal(shop_buy(&campaign, yowl), DEAL_DONE);
    assert_true(campaign.kit.gun == yowl && !campaign.owned[temper] && campaign.catnip == purse);
    shop_sell(&campaign, yowl);
    assert_int_equal(campaign.kit.gun, hiss);
}

TEST(a_branch_and_a_pounce_are_saved)
{
    Campaign campaign = campaign_make(sandbox_content(), DIFFICULTY_NORMAL, 1);
    campaign.catnip = FORTUNE;
    memset(campaign.done, true, (size_t)campaign.content->mission_count);
    int sabre = sandbox_item("sabre"), lunge = sandbox_item("lunge"), blink = sandbox_item("blink");
    assert_true(!shop_buy(&campaign, sabre) && !shop_buy(&campaign, lunge) && !shop_buy(&campaign, blink));
    campaign = save_and_read_back(&campaign, NULL, NULL).summary.campaign;
    assert_true(campaign.kit.gun == sabre && campaign.kit.pounce == blink && campaign.owned[lunge]);
}

TEST(what_1_0_0_sold_is_worth_what_it_cost_there)
{
    const int upgrades = 36700, equipment = 15650; /* all of each in 1.0.0 */
    static const char *const SOLD[] = {"hull",    "damage",   "output",  "reload",    "capacity",
                                       "hiss",    "stare",    "yarn",    "SW_ROCKET", "SW_HOMING_MISSILE",
                                       "SW_MINE", "SW_FLAK",  "SW_BEAM", "SW_EMP",    "SW_DRONE",
                                       "SW_NOVA", "whiskers", "tail",    "rake",      "shrapnel",
                                       "spit",    "ricochet", "litter",  "bristle",   "ember",
                                       "skewer",  "loaf",     "zoomies", "arc",       "volatile",
                                       "spring",  "purr"};
    Campaign campaign = rich();
    FOR_EACH (name, SOLD, COUNT_OF(SOLD)) {
        int item = sandbox_item(*name);
        while (!campaign.owned[item] && shop_buy(&campaign, item) == DEAL_DONE)
            continue;
    }
    campaign.catnip = 0;
    assert_int_equal(purse_with_everything_sold(campaign), upgrades + equipment);
}

TEST(plain_upgrades_are_under_two_fifths_of_the_prices)
{
    Campaign campaign = rich();
    int spent[ITEM_KINDS] = {0};
    for (int item = 0; item < campaign.content->item_count; item++) {
        int purse = campaign.catnip;
        while (campaign.content->items[item].kind >= ITEM_UPGRADE && shop_buy(&campaign, item) == DEAL_DONE)
            continue;
        spent[campaign.content->items[item].kind] += purse - campaign.catnip;
    }
    assert_in_range(100 * spent[ITEM_UPGRADE], FORTUNE - campaign.catnip,
                    40 * (FORTUNE - campaign.catnip) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_sells_back_for_what_it_cost),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(a_gun_has_one_branch_at_a_time_and_a_swap_costs_the_difference),
        cmocka_unit_test(a_branch_and_a_pounce_are_saved),
        cmocka_unit_test(what_1_0_0_sold_is_worth_what_it_cost_there),
        cmocka_unit_test(plain_upgrades_are_under_two_fifths_of_the_prices),
        cmocka_unit_test(repair_is_free_to_half_and_then_as_far_as_the_purse_goes),
        cmocka_unit_test(each_life_costs_more),
        cmocka_unit_test(there_are_three_sockets),
        cmocka_unit_test(every_upgrade_shows_a_gain_and_every_item_a_figure),
        cmocka_unit_test(the_shopper_mends_first_and_then_arms),
        cmocka_unit_test(no_series_of_plating_deals_repairs_the_hull),
        cmocka_unit_test(no_series_of_deals_in_equipment_makes_or_loses_catnip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
