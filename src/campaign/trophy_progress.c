#include "campaign/trophy_progress.h"

#include "campaign/debrief.h"

static bool destroyed_a_boss(const Flight *flight)
{
    const Gains *gains = &flight->world.gains;
    FOR_EACH (sighting, gains->sightings, gains->sighting_count)
        if (sighting->kills > 0 &&
            (flight->mission->catalog.ships[sighting->ship]->first.traits & TRAIT_BOSS))
            return true;
    return false;
}

static int count_upgrades(const Content *content, const Kit *kit)
{
    int levels = 0;
    FOR_EACH (item, content->items, content->item_count)
        levels += item->kind == ITEM_UPGRADE ? kit_level(kit, item) : 0;
    return levels;
}

static void measure_build(int *gauges, const Content *content, const Kit *kit)
{
    int members[MAX_FAMILIES] = {0};
    gauges[GAUGE_MODULES] = kit->module_count;
    gauges[GAUGE_UPGRADES] = count_upgrades(content, kit);
    gauges[GAUGE_COMBINATIONS] = gauges[GAUGE_FAMILY] = 0;
    FOR_EACH (combination, content->combinations, content->combination_count)
        gauges[GAUGE_COMBINATIONS] += kit_makes(kit, combination);
    FOR_EACH (module, kit->modules, kit->module_count)
        if (content->items[*module].family != NONE)
            gauges[GAUGE_FAMILY] = max_int(gauges[GAUGE_FAMILY], ++members[content->items[*module].family]);
}

static void measure_circumstances(int *gauges, const Flight *flight, const ModeRules *mode, bool daily)
{
    const World *world = &flight->world;
    gauges[GAUGE_CAMPAIGN] = mode->has_campaign;
    gauges[GAUGE_SURVIVAL] = mode->is_survival;
    gauges[GAUGE_DAILY] = mode->is_survival && daily;
    gauges[GAUGE_PRACTICE] = mode->boss_only;
    gauges[GAUGE_DIFFICULTY] = (int)world->difficulty + 1;
    gauges[GAUGE_THREAT] = flight->mission->threat;
    gauges[GAUGE_PILOTS] = 1 + world->players[1].present;
}

static void measure_performance(int *gauges, const Flight *flight)
{
    Debrief debrief = debrief_make(flight);
    gauges[GAUGE_WON] = debrief.ending == ENDING_WON;
    gauges[GAUGE_MEDALS] = medals_count(debrief.medals);
    gauges[GAUGE_PAR_PERCENT] = percent_of(debrief.ticks, debrief.par);
    gauges[GAUGE_HULL] = flight->world.players[0].hull;
    gauges[GAUGE_LIVES] = flight->world.lives;
    gauges[GAUGE_DEATHS] = debrief.costs.lives_lost;
    gauges[GAUGE_RETRIES] = debrief.costs.retries;
    gauges[GAUGE_DAMAGE_TAKEN] = debrief.costs.damage_taken;
    gauges[GAUGE_ACCURACY] = percent_of(debrief.costs.shots_hit, debrief.costs.shots_fired);
    gauges[GAUGE_VOLLEYS] = debrief.gains.volleys;
    gauges[GAUGE_SECONDARIES] = debrief.gains.secondaries + debrief.gains.hairballs;
    gauges[GAUGE_KILLS] = debrief.gains.kills - debrief.gains.fodder_kills;
    gauges[GAUGE_BOSSES] = destroyed_a_boss(flight);
    gauges[GAUGE_POUNCES] = debrief.gains.pounces;
    gauges[GAUGE_GULPS] = debrief.gains.gulps;
    gauges[GAUGE_BEST_GULP] = debrief.gains.best_gulp;
    gauges[GAUGE_POWERUPS] = debrief.gains.powerups;
    gauges[GAUGE_RESCUES] = debrief.gains.rescues;
    gauges[GAUGE_WAVE] = debrief.wave;
}

static int count_weapons(const Campaign *campaign)
{
    int count = 0;
    for (int item = 0; item < campaign->content->item_count; item++) {
        ItemKind kind = campaign->content->items[item].kind;
        count += campaign->owned[item] && (kind == ITEM_GUN || kind == ITEM_SECONDARY) &&
                 campaign->content->items[item].base == NONE;
    }
    return count;
}

/* A campaign earns nothing while it has a planet that only the autopilot has won. */
static void measure_campaign(int *gauges, const Campaign *campaign)
{
    int medals = 0;
    FOR_EACH (record, campaign->records, campaign->content->mission_count) {
        if (record->only_autopilot)
            return;
        medals += medals_count(record->medals & ~record->assisted_medals);
    }
    gauges[GAUGE_MISSIONS_DONE] = campaign_missions_done(campaign);
    gauges[GAUGE_SYSTEM] = campaign_system(campaign) + 1;
    gauges[GAUGE_COMPLETE] = campaign_is_complete(campaign);
    gauges[GAUGE_LOOP] = campaign->loop;
    gauges[GAUGE_MEDALS_HELD] = medals;
    gauges[GAUGE_CATNIP_HELD] = campaign->catnip;
    gauges[GAUGE_WEAPONS_OWNED] = count_weapons(campaign);
    BestiaryPages pages = campaign_bestiary(campaign);
    gauges[GAUGE_BESTIARY_PERCENT] = percent_of(pages.open, pages.count);
}

static Readings readings_of_campaign(const Campaign *campaign)
{
    Readings readings = {0};
    FOR_EACH (gauge, readings.gauges, GAUGE_COUNT)
        *gauge = NONE;
    if (campaign)
        measure_campaign(readings.gauges, campaign);
    return readings;
}

Readings readings_of_flight(const Flight *flight, const ModeRules *mode, bool daily, const Campaign *campaign)
{
    Readings readings = readings_of_campaign(campaign);
    readings.kit = &flight->world.kit;
    readings.assists = flight->assists;
    measure_circumstances(readings.gauges, flight, mode, daily);
    measure_build(readings.gauges, flight->mission->content, readings.kit);
    measure_performance(readings.gauges, flight);
    return readings;
}

Readings readings_of_profile(const Profile *profile, const Campaign *campaign)
{
    Readings readings = readings_of_campaign(campaign);
    readings.gauges[GAUGE_BOSSES_BEATEN] = 0;
    FOR_EACH (planet, profile->planets, MAX_PLANETS)
        readings.gauges[GAUGE_BOSSES_BEATEN] += planet->boss[0] != '\0';
    return readings;
}

static bool clause_holds(const Clause *clause, const Readings *readings)
{
    int value = readings->gauges[clause->gauge];
    if (clause->at_most == NONE)
        return value >= (clause->at_least == NONE ? 1 : clause->at_least);
    return value >= max_int(clause->at_least, 0) && value <= clause->at_most;
}

static bool qualifies(const TrophyDef *trophy, const Readings *readings)
{
    FOR_EACH (clause, trophy->when, trophy->clause_count)
        if (!clause_holds(clause, readings))
            return false;
    const Kit *kit = readings->kit;
    FOR_EACH (item, trophy->fitted, trophy->fitted_count)
        if (!kit || (kit->gun != *item && kit->secondary != *item && !kit_has_module(kit, *item)))
            return false;
    return true;
}

int trophy_progress(const TrophyDef *trophy, const Readings *readings)
{
    if ((readings->assists & trophy->not_with) || !qualifies(trophy, readings))
        return 0;
    return trophy->count == NONE ? 1 : clamp_int(readings->gauges[trophy->count], 0, trophy->goal);
}
