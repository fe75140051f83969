/* Progress through the planets, and what a flight leaves behind. */
#include "sandbox.h"

static Campaign fresh(void)
{
    return campaign_make(sandbox_content(), DIFFICULTY_NORMAL, 1);
}

static Flight *launch(Campaign *campaign, int planet)
{
    Launch ship = campaign_launch(campaign);
    return flight_start(campaign->content->missions[planet], &ship);
}

/* Ends a flight that was battered, spent all its ammo, lost two lives and found 70 catnip. */
static Debrief rough_flight(Campaign *campaign, int planet, Outcome outcome, int ticks)
{
    Flight *flight = launch(campaign, planet);
    World *world = &flight->world;
    world->players[0].hull = 2;
    world->ammo = 0;
    world->lives -= 2;
    world->kit.secondary = sandbox_item("SW_NOVA");
    world->gains = (Gains){.catnip = 70, .kills = 5, .gulps = 11, .sightings = {{1, 5}}, .sighting_count = 1};
    world->costs = (Costs){.ticks = ticks, .shots_fired = 40, .shots_hit = 10, .deaths = 2, .lives_lost = 2};
    sandbox_end(flight, outcome);
    Debrief debrief = debrief_settle(campaign, flight);
    flight_free(flight);
    return debrief;
}

TEST(a_win_pays_and_carries_over)
{
    Campaign campaign = fresh();
    const Mission *mission = campaign.content->missions[0];
    Debrief debrief = rough_flight(&campaign, 0, OUTCOME_WON, 600);
    assert_true(debrief.first_win);
    assert_int_equal(debrief.reward, mission->reward);
    assert_int_equal(debrief.new_medals & (MEDAL_PAR | MEDAL_UNSCATHED), MEDAL_PAR);
    assert_int_equal(debrief.medal_bonus, medals_count(debrief.new_medals) * (mission->reward / 10));
    assert_int_equal(campaign.catnip, 70 + debrief.reward + debrief.medal_bonus);
    assert_int_equal(campaign.stats.counts[STAT_CATNIP_COLLECTED], campaign.catnip);
    assert_int_equal(campaign.hull, 5);
    assert_int_equal(debrief.repaired, 3);
    assert_int_equal(campaign.ammo, 0);
    assert_int_equal(campaign.lives, debrief.new_system == NONE ? 7 : FULL_LIVES);
    assert_int_equal(campaign.kit.secondary, campaign.content->first_kit.secondary);
    assert_int_equal(campaign_planet(&campaign, 0), PLANET_DONE);
}

TEST(a_replay_pays_less_and_keeps_the_best)
{
    Campaign campaign = fresh();
    Debrief first = rough_flight(&campaign, 0, OUTCOME_WON, 600);
    Debrief slower = rough_flight(&campaign, 0, OUTCOME_WON, 900000);
    assert_false(slower.first_win || slower.best_time);
    assert_int_equal(slower.reward, first.reward * 2 / 5);
    assert_int_equal(slower.medal_bonus, 0);
    assert_int_equal(campaign.records[0].medals, first.medals);
    assert_int_equal(campaign.records[0].best_ticks[RANKING_PLAIN], 600);
    assert_true(rough_flight(&campaign, 0, OUTCOME_WON, 599).best_time);
}

TEST(a_loss_or_a_retreat_keeps_only_the_statistics)
{
    Campaign campaign = fresh(), before = campaign;
    assert_int_equal(rough_flight(&campaign, 0, OUTCOME_LOST, 600).ending, ENDING_LOST);
    assert_int_equal(rough_flight(&campaign, 0, OUTCOME_FLYING, 600).ending, ENDING_ABANDONED);
    const int64_t *counts = campaign.stats.counts;
    assert_int_equal(counts[STAT_MISSIONS_STARTED], 2);
    assert_int_equal(counts[STAT_MISSIONS_COMPLETED], 0);
    assert_int_equal(counts[STAT_DEATHS], 4);
    assert_int_equal(counts[STAT_SHOTS_EATEN], 22);
    assert_int_equal(stats_accuracy(&campaign.stats), 25);
    assert_int_equal(campaign.bestiary[1].kills, 10);
    campaign.stats = before.stats;
    campaign.bestiary[1] = before.bestiary[1];
    assert_true(save_checksum(&campaign) == save_checksum(&before));
}

TEST(the_next_planet_leads_through_the_whole_campaign)
{
    Campaign campaign = fresh();
    for (int done = 0; done < campaign.content->mission_count; done++) {
        int planet = campaign_next_planet(&campaign), system = campaign_system(&campaign);
        assert_int_equal(campaign_planet(&campaign, planet), PLANET_OPEN);
        const Mission *mission = campaign.content->missions[planet];
        FOR_EACH (earlier, mission->after, mission->after_count)
            assert_true(campaign.done[*earlier]);
        campaign.lives = 5;
        Debrief debrief = rough_flight(&campaign, planet, OUTCOME_WON, 600);
        bool moved_on = campaign_system(&campaign) > system;
        assert_int_equal(debrief.new_system, moved_on ? system + 1 : NONE);
        assert_int_equal(campaign.lives, moved_on ? FULL_LIVES : 3);
        assert_int_equal(campaign_missions_done(&campaign), done + 1);
    }
    assert_int_equal(campaign_next_planet(&campaign), campaign.content->mission_count - 1);
}

TEST(no_ship_launches_below_half_hull_or_with_the_same_dice)
{
    Campaign campaign = fresh();
    campaign.hull = 1;
    campaign.difficulty = DIFFICULTY_BRUTAL;
    Launch first = campaign_launch(&campaign);
    assert_int_equal(first.hull, 5);
    assert_int_equal(first.difficulty, DIFFICULTY_BRUTAL);
    assert_int_not_equal(campaign_launch(&campaign).seed, first.seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_pays_and_carries_over),
        cmocka_unit_test(a_replay_pays_less_and_keeps_the_best),
        cmocka_unit_test(a_loss_or_a_retreat_keeps_only_the_statistics),
        cmocka_unit_test(the_next_planet_leads_through_the_whole_campaign),
        cmocka_unit_test(no_ship_launches_below_half_hull_or_with_the_same_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
