#include "campaign/debrief.h"

#include "content/pack.h"

enum { MEDAL_PAY_PERCENT = 10, BESTIARY_LIMIT = 1000000000 };

bool best_time_improve(int *best, int ticks)
{
    bool beaten = ticks > 0 && ticks < *best;
    if (beaten || *best == 0)
        *best = max_int(ticks, 0);
    return beaten;
}

static Ending ending_of(const World *world)
{
    if (world->outcome == OUTCOME_WON)
        return ENDING_WON;
    return world->outcome == OUTCOME_LOST ? ENDING_LOST : ENDING_ABANDONED;
}

Debrief debrief_make(const Flight *flight)
{
    const World *world = &flight->world;
    const Mission *mission = flight->mission;
    return (Debrief){
        .ending = ending_of(world),
        .planet = content_find(mission->content, TABLE_PLANET, mission->name),
        .par = mission->par,
        .ticks = world->costs.ticks,
        .wave = world->wave,
        .gains = world->gains,
        .costs = world->costs,
        .assists = flight->assists,
        .medals = flight->assists & ASSIST_AUTOPILOT ? 0 : flight_medals(flight),
        .rank = flight_rank(flight),
        .difficulty = world->difficulty,
        .kit = world->kit,
        .new_system = NONE,
    };
}

static void note_sightings(Campaign *campaign, const Gains *gains)
{
    FOR_EACH (sighting, gains->sightings, gains->sighting_count) {
        if (sighting->ship < 0 || sighting->ship >= campaign->content->catalog.ship_count)
            continue; /* one of the mission's own */
        BestiaryEntry *entry = &campaign->bestiary[sighting->ship];
        entry->met = min_int(entry->met + 1, BESTIARY_LIMIT);
        entry->kills = clamp_int(entry->kills + sighting->kills, 0, BESTIARY_LIMIT);
    }
}

/* Modules for which there is no socket are owned, but not fitted. */
static void keep_kit(Campaign *campaign, const Kit *flown)
{
    campaign->kit = *flown;
    campaign_own_kit(campaign);
    bool fitted[MAX_ITEMS] = {0};
    FOR_EACH (module, flown->modules, min_int(flown->module_count, campaign_sockets(campaign)))
        fitted[*module] = true;
    campaign_fit_modules(campaign, fitted);
}

/* Unless a pack says otherwise the campaign keeps its own kit, since a mission may have lent the ship
 * another. */
static void carry_over(Campaign *campaign, const World *world, Debrief *debrief)
{
    uint32_t carry = content_carry(campaign->content);
    if (carry & CARRY_KIT)
        keep_kit(campaign, &world->kit);
    const int *most = campaign->kit.tracks;
    int hull = carry & CARRY_HULL ? clamp_int(world->players[0].hull, 0, most[TRACK_HULL]) : most[TRACK_HULL];
    campaign->hull = max_int(hull, campaign_free_hull(campaign));
    campaign->ammo =
        carry & CARRY_AMMO ? clamp_int(world->ammo, 0, most[TRACK_CAPACITY]) : most[TRACK_CAPACITY];
    campaign->lives = carry & CARRY_LIVES ? clamp_int(world->lives, 0, FULL_LIVES) : FULL_LIVES;
    debrief->repaired = campaign->hull - hull;
}

static void improve_record(PlanetRecord *record, Debrief *debrief)
{
    Ranking ranking = ranking_of(debrief->assists);
    uint32_t assisted_medals = debrief->assists & ASSIST_DAMAGE ? MEDAL_UNSCATHED : 0;
    debrief->new_medals = debrief->medals & ~record->medals;
    debrief->best_time = best_time_improve(&record->best_ticks[ranking], debrief->ticks);
    record->medals |= debrief->medals;
    record->assisted_medals |= debrief->new_medals;
    record->assisted_medals &= ~(debrief->medals & ~assisted_medals);
    record->best_score[ranking] = max_int(record->best_score[ranking], debrief->gains.score);
    record->only_autopilot = false;
}

static void record_win(Campaign *campaign, Debrief *debrief)
{
    PlanetRecord *record = &campaign->records[debrief->planet];
    debrief->first_win = !campaign->done[debrief->planet];
    if (debrief->assists & ASSIST_AUTOPILOT)
        record->only_autopilot |= debrief->first_win;
    else
        improve_record(record, debrief);

    int system = campaign_system(campaign);
    campaign->done[debrief->planet] = true;
    if (campaign_system(campaign) > system) {
        debrief->new_system = campaign_system(campaign);
        campaign->lives = FULL_LIVES;
        campaign->lives_bought = 0;
    }
}

static void pay(Campaign *campaign, const Mission *mission, Debrief *debrief)
{
    debrief->loot = max_int(debrief->gains.catnip, 0);
    debrief->medal_bonus = medals_count(debrief->new_medals) * (mission->reward / (100 / MEDAL_PAY_PERCENT));
    campaign_earn(campaign, debrief->loot);
    campaign_earn(campaign, debrief->reward);
    campaign_earn(campaign, debrief->medal_bonus);
}

Debrief debrief_settle(Campaign *campaign, const Flight *flight)
{
    Debrief debrief = debrief_make(flight);
    debrief.catnip_before = campaign->catnip;
    stats_add_flight(&campaign->stats, &flight->world);
    note_sightings(campaign, &debrief.gains);
    if (debrief.ending != ENDING_WON)
        return debrief;

    stats_add(&campaign->stats, STAT_MISSIONS_COMPLETED, 1);
    debrief.reward = campaign_reward(campaign, flight->mission);
    carry_over(campaign, &flight->world, &debrief);
    if (debrief.planet != NONE) /* a stored flight may outlive its planet */
        record_win(campaign, &debrief);
    pay(campaign, flight->mission, &debrief);
    return debrief;
}
