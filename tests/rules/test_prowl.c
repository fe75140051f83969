/* The rules of a Prowl: its map, its sorties, its deals and its lives. */
#include <stdlib.h>

#include "sandbox.h"

#include "content/check/check.h"
#include "content/draft.h"
#include "prowl/auto_player.h"
#include "prowl/compose.h"
#include "prowl/deals.h"
#include "prowl/encounters.h"
#include "prowl/gifts.h"
#include "prowl/route.h"

enum { SEEDS = 40 };

static const ProwlData *data(void)
{
    static ProwlData *loaded;
    if (!loaded)
        loaded = prowl_data_load(sandbox_content(), &(Problems){0});
    assert_non_null(loaded);
    return loaded;
}

static Prowl start(uint32_t seed, int heat)
{
    return prowl_start(data(), &(ProwlSetup){.seed = seed, .heat = heat, .difficulty = DIFFICULTY_NORMAL});
}

static int full_heat(void)
{
    return data()->pieces[PIECE_HEAT].count;
}

static int first_stop(const Prowl *run, StopKind kind)
{
    for (int stop = 0; stop < run->stop_count; stop++)
        if (run->stops[stop].kind == kind)
            return stop;
    fail();
    return NONE;
}

/* Flies no ticks: the fight is simply decided, with so many lives left. */
static void decide(Prowl *run, int stop, Outcome outcome, int lives)
{
    prowl_go(run, data(), stop);
    Flight *flight = prowl_launch(run, data(), &(Problems){0});
    flight->world.outcome = outcome;
    flight->world.lives = lives;
    flight->world.gains.catnip = 100;
    prowl_settle(run, data(), flight);
    flight_free(flight);
}

TEST(every_stop_is_on_a_path_and_no_pairing_comes_twice)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Prowl run = start(seed, 0);
        FOR_EACH (stop, run.stops, run.stop_count) {
            int ways_in = stop->depth == 0, ways_on = stop == &run.stops[run.stop_count - 1];
            FOR_EACH (other, run.stops, run.stop_count) {
                ways_in += stop_leads_to(other, stop);
                ways_on += stop_leads_to(stop, other);
                if (other != stop && stop_is_fight(stop->kind))
                    assert_false(name_equal(stop->subject, other->subject) &&
                                 name_equal(stop->setting, other->setting));
            }
            assert_true(ways_in > 0 && ways_on > 0);
            assert_true(stop->subject[0] || stop->kind == STOP_SHOP);
            assert_int_equal(stop->kind == STOP_BOSS, stop->depth == route_depths(&run, stop->system).last);
        }
    }
}

TEST(a_seed_has_one_map_at_any_heat_and_seeds_differ)
{
    Prowl cool = start(7, 0), hot = start(7, full_heat()), other = start(8, 0);
    int shared = 0;
    for (int i = 0; i < cool.stop_count; i++) {
        assert_string_equal(cool.stops[i].subject, hot.stops[i].subject);
        assert_string_equal(cool.stops[i].setting, hot.stops[i].setting);
        shared += cool.stops[i].subject[0] && name_equal(cool.stops[i].subject, other.stops[i].subject);
    }
    assert_in_range(shared, 0, cool.stop_count / 4);
}

/* With PROWL_SEEDS=300 this is the wide check of docs/balance.md. */
TEST(every_sortie_on_a_map_passes_the_check)
{
    const char *wanted = getenv("PROWL_SEEDS");
    for (int seed = 0; seed < (wanted ? strtol(wanted, NULL, 10) : 2); seed++) {
        Prowl run = start((uint32_t)seed, seed % 2 * full_heat());
        for (int stop = 0; stop < run.stop_count; stop++) {
            if (!stop_is_fight(run.stops[stop].kind))
                continue;
            Problems problems = {0};
            Recipe recipe = route_recipe(&run, data(), stop);
            Mission *mission = compose_mission(data(), &recipe, &problems);
            if (mission)
                mission_check(mission, &problems);
            if (problems.count > 0)
                fail_msg("seed %d, %s at %s: %s", seed, run.stops[stop].subject, run.stops[stop].setting,
                         problems.kept[0].text);
            mission_free(mission);
        }
    }
}

TEST(a_boss_rush_meets_every_boss_once)
{
    Prowl run = prowl_start(data(), &(ProwlSetup){.is_rush = true});
    const PieceList *bosses = &data()->pieces[PIECE_BOSS];
    assert_int_equal(run.stop_count, bosses->count);
    FOR_EACH (boss, bosses->items, bosses->count) {
        int meetings = 0;
        FOR_EACH (stop, run.stops, run.stop_count)
            meetings += name_equal(stop->subject, boss->name);
        assert_int_equal(meetings, 1);
    }
}

TEST(a_win_pays_and_drafts_and_a_failure_costs_a_life)
{
    Prowl won = start(1, 0), lost, spent, abandoned;
    draft_skip(&won, data());
    int catnip = won.catnip;
    lost = spent = abandoned = won;
    decide(&won, 0, OUTCOME_WON, 5);
    assert_true(won.phase == PROWL_DRAFT && won.offer_count == 3 && won.lives == 5 &&
                won.catnip == catnip + 100);
    decide(&lost, 0, OUTCOME_LOST, 5);
    assert_true(lost.phase == PROWL_MAP && lost.stops[0].failed && lost.lives == 4 && lost.catnip == catnip);
    assert_int_equal(lost.deaths, 5); /* the life that the failure cost is one of them */
    decide(&spent, 0, OUTCOME_LOST, 0);
    assert_int_equal(spent.phase, PROWL_LOST);
    decide(&abandoned, 0, OUTCOME_FLYING, 5);
    assert_int_equal(abandoned.phase, PROWL_LOST);
}

TEST(a_boss_leads_to_a_refit_and_the_last_to_the_win)
{
    Prowl run = start(1, 0);
    int most_hull = run.kit.tracks[TRACK_HULL], sockets = prowl_sockets(&run, data());
    decide(&run, first_stop(&run, STOP_BOSS), OUTCOME_WON, 3);
    assert_true(prowl_system(&run) == 1 && prowl_sockets(&run, data()) > sockets);
    assert_true(run.hull > most_hull && run.lives == 3);
    decide(&run, run.stop_count - 1, OUTCOME_WON, 0);
    assert_int_equal(run.phase, PROWL_WON);
}

TEST(a_reroll_deals_other_cards_and_none_is_locked)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        ProwlSetup setup = {.seed = seed};
        for (int item = 0; item < sandbox_content()->item_count; item += 2)
            setup.locked[item] = true;
        Prowl run = prowl_start(data(), &setup), before = run;
        draft_reroll(&run, data());
        assert_true(run.rerolls == before.rerolls - 1 && run.offer_count == 3);
        FOR_EACH (item, run.offer, run.offer_count) {
            assert_false(setup.locked[*item]);
            FOR_EACH (earlier, before.offer, before.offer_count)
                assert_int_not_equal(*item, *earlier);
        }
    }
}

TEST(a_swap_takes_the_socket_and_rank_of_the_module_that_goes)
{
    Prowl run = start(1, 0);
    static const char *const FITTED[] = {"ember", "arc", "arc", "purr"};
    FOR_EACH (name, FITTED, COUNT_OF(FITTED))
        kit_take(&run.kit, sandbox_content()->items, sandbox_item(*name));
    run.offer[0] = sandbox_item("loaf");
    assert_true(deal_needs_swap(&run, data(), run.offer[0]));
    deal_take(&run, data(), 0, 1);
    assert_true(run.kit.module_count == 3 && run.kit.modules[1] == sandbox_item("loaf") &&
                run.kit.raises[1] == 1);
}

TEST(a_shop_sells_each_thing_once_and_gives_no_credit)
{
    Prowl run = start(1, 0);
    draft_skip(&run, data());
    prowl_go(&run, data(), first_stop(&run, STOP_SHOP));
    run.catnip = deal_price(&run, data(), 0) - 1;
    assert_false(deal_is_open(&run, data(), 0));
    run.catnip++;
    assert_true(deal_is_open(&run, data(), 0));
    deal_take(&run, data(), 0, 0);
    assert_true(run.catnip == 0 && run.phase == PROWL_SHOP);
    run.catnip = PROWL_CATNIP_LIMIT;
    assert_false(deal_is_open(&run, data(), 0));
    Gift life = shop_life(data());
    assert_false(gift_can_be_had(&run, data(), &life));
    run.lives--;
    assert_true(gift_can_be_had(&run, data(), &life));
}

TEST(a_twist_taken_as_a_price_joins_only_the_next_sortie)
{
    Prowl run = start(1, 0);
    draft_skip(&run, data());
    gift_give(&run, data(), &(Gift){.family = NONE, .twist = "jammed"});
    Recipe recipe = route_recipe(&run, data(), 0);
    assert_string_equal(recipe.pieces[recipe.count - 1]->name, "jammed");
    decide(&run, 0, OUTCOME_WON, 5);
    assert_string_equal(run.extra_twist, "");
}

TEST(a_ship_with_nothing_can_answer_every_encounter)
{
    Prowl run = start(1, 0);
    run.catnip = run.rerolls = run.lives = 0;
    run.hull = 1;
    FOR_EACH (encounter, data()->encounters, data()->encounter_count) {
        int possible = 0;
        FOR_EACH (choice, encounter->choices, encounter->choice_count)
            possible += choice_can_be_made(&run, data(), choice);
        if (possible == 0)
            fail_msg("%s has no answer", encounter->name);
    }
}

TEST(whatever_is_chosen_the_run_stays_sound_to_its_end)
{
    for (uint32_t seed = 0; seed < 4; seed++) {
        Prowl run =
            prowl_start(data(), &(ProwlSetup){.seed = seed, .airframe = (int)seed, .heat = (int)seed * 4});
        Rng rng = {seed};
        for (auto_play(&run, data(), SKILL_NOVICE, &rng); !prowl_is_over(&run);
             auto_play(&run, data(), SKILL_NOVICE, &rng)) {
            assert_null(prowl_flaw(&run, sandbox_content(), true));
            assert_in_range(run.kit.module_count, 0, prowl_sockets(&run, data()));
            assert_int_equal(run.kit.pounce, sandbox_content()->airframes[seed].pounce);
            decide(&run, run.at, OUTCOME_WON, run.lives);
        }
        assert_int_equal(run.phase, PROWL_WON);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stop_is_on_a_path_and_no_pairing_comes_twice),
        cmocka_unit_test(a_seed_has_one_map_at_any_heat_and_seeds_differ),
        cmocka_unit_test(every_sortie_on_a_map_passes_the_check),
        cmocka_unit_test(a_boss_rush_meets_every_boss_once),
        cmocka_unit_test(a_win_pays_and_drafts_and_a_failure_costs_a_life),
        cmocka_unit_test(a_boss_leads_to_a_refit_and_the_last_to_the_win),
        cmocka_unit_test(a_reroll_deals_other_cards_and_none_is_locked),
        cmocka_unit_test(a_swap_takes_the_socket_and_rank_of_the_module_that_goes),
        cmocka_unit_test(a_shop_sells_each_thing_once_and_gives_no_credit),
        cmocka_unit_test(a_twist_taken_as_a_price_joins_only_the_next_sortie),
        cmocka_unit_test(a_ship_with_nothing_can_answer_every_encounter),
        cmocka_unit_test(whatever_is_chosen_the_run_stays_sound_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
