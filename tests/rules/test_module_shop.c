/* Ranks, sockets and combinations in a campaign. */
#include "sandbox.h"

#include "campaign/item_figures.h"
#include "campaign/shop.h"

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
    assert_true(figures.count == 1 && figures.items[0].before == 30 && figures.items[0].after == 60);
    shop_buy(&campaign, tail);
    figures = figures_for_item(&campaign, tail);
    assert_true(figures.count == 1 && figures.items[0].before == 60 && figures.items[0].after == 78);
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

TEST(every_module_loves_two_others_and_eight_or_more_have_a_drawback)
{
    const Content *content = sandbox_content();
    int modules = 0, drawbacks = 0;
    for (int i = 0; i < content->item_count; i++) {
        const ItemDef *item = &content->items[i];
        if (item->kind != ITEM_MODULE)
            continue;
        assert_true(item->loves[0] != i && item->loves[1] != i && item->loves[0] != item->loves[1]);
        modules++;
        drawbacks += item->drawback[0] != '\0';
    }
    assert_true(modules == 48 && drawbacks >= 8 && content->combination_count == 12);
}

TEST(every_purchase_of_equipment_shows_a_number_that_it_changes)
{
    Campaign campaign = rich();
    memset(campaign.done, true, (size_t)campaign.content->mission_count);
    for (int item = 0; item < campaign.content->item_count; item++) {
        for (; shop_offer(&campaign, item).buy == DEAL_DONE &&
               campaign.content->items[item].kind >= ITEM_UPGRADE;
             shop_buy(&campaign, item)) {
            Figures figures = figures_for_item(&campaign, item);
            int changed = 0;
            FOR_EACH (figure, figures.items, figures.count)
                changed += figure->before != figure->after;
            if (changed == 0)
                fail_msg("%s shows no change at level %d", campaign.content->items[item].name,
                         shop_offer(&campaign, item).level);
        }
    }
}

TEST(a_drafted_weapon_shows_a_strength_whatever_it_would_replace)
{
    const Content *content = sandbox_content();
    for (int held = 0; held < content->item_count; held++)
        for (int item = 0; item < content->item_count; item++) {
            ItemKind kind = content->items[item].kind;
            if (item == held || kind != content->items[held].kind || kind != ITEM_GUN)
                continue;
            Kit kit = content->first_kit;
            kit_fit(&kit, content->items, held);
            Figures figures = figures_for_draft(content, &kit, item);
            int gains = 0;
            FOR_EACH (figure, figures.items, figures.count)
                gains += figure->trend > 0;
            if (gains == 0)
                fail_msg("%s shows no gain on %s", content->items[item].name, content->items[held].name);
        }
    Figure first = figures_for_draft(content, &content->first_kit, sandbox_item("sabre")).items[0];
    assert_string_equal(first.label, "Ships pierced");
    assert_true(first.after == 30 && first.is_new);
    assert_int_equal(figures_for_draft(content, &content->first_kit, sandbox_item("SW_DRONE")).items[0].trend,
                     1);
}

TEST(a_first_rank_has_no_before_and_a_fitted_module_shows_its_own_rank)
{
    const Content *content = sandbox_content();
    Kit kit = content->first_kit;
    int tail = sandbox_item("tail");
    assert_true(figures_for_draft(content, &kit, tail).items[0].is_new);
    kit_fit(&kit, content->items, tail);
    assert_false(figures_for_draft(content, &kit, tail).items[0].is_new);
    kit.raises[0] = 1;
    Figure fitted = figures_for_fitted(content, &kit, tail).items[0];
    assert_true(fitted.after == 60 && fitted.trend == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rank_is_kept_off_the_ship_and_through_a_save),
        cmocka_unit_test(a_combination_is_found_by_fitting_both_and_stays_found),
        cmocka_unit_test(the_shop_shows_a_ranks_numbers_beside_the_next),
        cmocka_unit_test(sockets_rise_from_three_to_six_and_all_are_saved),
        cmocka_unit_test(every_module_loves_two_others_and_eight_or_more_have_a_drawback),
        cmocka_unit_test(every_purchase_of_equipment_shows_a_number_that_it_changes),
        cmocka_unit_test(a_drafted_weapon_shows_a_strength_whatever_it_would_replace),
        cmocka_unit_test(a_first_rank_has_no_before_and_a_fitted_module_shows_its_own_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
