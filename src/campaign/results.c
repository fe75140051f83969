#include "campaign/results.h"

#include <string.h>

#include "base/utf8.h"
#include "campaign/debrief.h"
#include "content/commands.h"

Score score_so_far(Score run, const Flight *flight)
{
    run.score = flight->world.gains.score;
    run.wave = flight->world.wave;
    return run;
}

void result_note_trophies(Profile *result, const Readings *readings, const Trophies *trophies)
{
    for (int i = 0; i < trophies->count; i++)
        result->trophies[i].progress = trophy_progress(&trophies->items[i], readings);
}

Profile result_of_flight(const Flight *flight, const ModeRules *mode, Score run, const Campaign *campaign,
                         const Trophies *trophies)
{
    Profile result = {.flights = {flight->id}, .flight_count = 1};
    Debrief debrief = debrief_make(flight);
    Ranking ranking = ranking_of(flight->assists);
    if (mode->is_survival) {
        score_table_add(&result.tables[ranking], score_so_far(run, flight));
        result.survival_ranks[ranking].on[debrief.difficulty] = debrief.rank.rank;
    }
    if (debrief.ending == ENDING_WON && debrief.planet != NONE) {
        PlanetBest *best = &result.planets[debrief.planet];
        (mode->boss_only ? best->boss_ticks : best->ticks)[ranking] = debrief.ticks;
        best->ranks[ranking].on[debrief.difficulty] = mode->boss_only ? RANK_NONE : debrief.rank.rank;
    }
    Readings readings = readings_of_flight(flight, mode, run.daily, campaign);
    result_note_trophies(&result, &readings, trophies);
    return result;
}

static void note_planet(PlanetBest *best, const Campaign *campaign, int planet)
{
    const PlanetRecord *record = &campaign->records[planet];
    if (!campaign->done[planet] || record->only_autopilot)
        return;
    memcpy(best->ticks, record->best_ticks, sizeof best->ticks);
    const ShipDef *boss = mission_boss(campaign->content->missions[planet]);
    if (boss)
        FORMAT(best->boss, "%s", boss->name);
}

Profile result_of_campaign(const Campaign *campaign, const Profile *profile, const Trophies *trophies)
{
    Profile result = {0}, caught_up = *profile;
    for (int planet = 0; campaign && planet < campaign->content->mission_count; planet++)
        note_planet(&result.planets[planet], campaign, planet);
    profile_merge(&caught_up, &result);
    Readings readings = readings_of_profile(&caught_up, campaign);
    result_note_trophies(&result, &readings, trophies);
    return result;
}
