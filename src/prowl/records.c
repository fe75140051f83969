#include "prowl/records.h"

#include "base/utf8.h"
#include "campaign/debrief.h"

RunRecord prowl_record(const Prowl *run, const Content *content)
{
    RunRecord record = {.won = run->phase == PROWL_WON,
                        .daily = run->setup.daily,
                        .assisted = ranking_of(run->assists) == RANKING_ASSISTED,
                        .heat = run->setup.heat,
                        .stops = prowl_stops_made(run),
                        .system = run->at == NONE ? 1 : run->stops[run->at].system + 1,
                        .score = run->score,
                        .ticks = run->ticks,
                        .seed = run->setup.seed,
                        .difficulty = run->setup.difficulty,
                        .date = run->date};
    FORMAT(record.ship, "%s", content->airframes[run->setup.airframe].name);
    kit_describe(content, &run->kit, record.kit);
    return record;
}

static void measure_run(int *gauges, const Prowl *run)
{
    gauges[GAUGE_PROWL] = !run->setup.is_rush;
    gauges[GAUGE_RUSH] = run->setup.is_rush;
    gauges[GAUGE_RUN_WON] = run->phase == PROWL_WON;
    gauges[GAUGE_RUN_SYSTEM] = prowl_system(run) + 1;
    gauges[GAUGE_RUN_DAILY] = run->setup.daily;
    gauges[GAUGE_RUN_DEATHS] = run->deaths;
    gauges[GAUGE_HEAT] = run->setup.heat;
    gauges[GAUGE_AIRFRAME] = run->setup.airframe + 1;
    gauges[GAUGE_ELITES] = 0;
    FOR_EACH (stop, run->stops, run->stop_count)
        gauges[GAUGE_ELITES] += stop->kind == STOP_ELITE && stop->visited && !stop->failed;
}

Profile prowl_result(const Prowl *run, const Flight *flight, bool ends, const Content *content,
                     const Trophies *trophies)
{
    ends |= prowl_is_over(run);
    Profile result = {.flights = {ends ? run->id : flight->id}, .flight_count = 1};
    if (ends && run->at != NONE)
        run_table_add(run->setup.is_rush ? &result.rushes : &result.prowls, prowl_record(run, content));
    if (flight) {
        Readings readings = readings_of_flight(flight, &MODE_RULES[MODE_PROWL], false, NULL);
        measure_run(readings.gauges, run);
        result_note_trophies(&result, &readings, trophies);
    }
    return result;
}

void prowl_lock_modules(ProwlSetup *setup, const ProwlData *data, const Profile *profile,
                        const Trophies *trophies)
{
    FOR_EACH (unlock, data->unlocks, data->unlock_count)
        FOR_EACH (module, unlock->modules, unlock->module_count)
            setup->locked[*module] = !profile_has_trophy(profile, trophies, unlock->name);
}

bool prowl_setup_is_open(const ProwlSetup *setup, const ProwlData *data, const Profile *profile,
                         const Trophies *trophies)
{
    return (!setup->is_rush || profile_has_seen_credits(profile, data->content)) &&
           (setup->daily ||
            profile_has_trophy(profile, trophies, data->content->airframes[setup->airframe].trophy)) &&
           (setup->heat == 0 || profile_has_trophy(profile, trophies, data->heat_trophy));
}

uint32_t prowl_daily_id(int64_t date)
{
    return hash_bits(profile_daily_seed(date));
}

ProwlSetup prowl_daily_setup(const Content *content, int64_t date, Difficulty difficulty)
{
    return (ProwlSetup){.daily = true,
                        .seed = prowl_daily_id(date) % PROWL_SEEDS,
                        .airframe = (int)(date / SECONDS_A_DAY % content->airframe_count),
                        .difficulty = difficulty};
}
