#include "campaign/profile.h"

#include <string.h>

#include "campaign/debrief.h"

uint32_t profile_daily_seed(int64_t date)
{
    return hash_bits((uint32_t)(date / SECONDS_A_DAY));
}

static void remove_score(ScoreTable *table, Score *score)
{
    table->count--;
    memmove(score, score + 1, (size_t)(table->scores + table->count - score) * sizeof *score);
}

int score_table_add(ScoreTable *table, Score score)
{
    FOR_EACH (listed, table->scores, table->count) {
        if (listed->date != score.date || listed->seed != score.seed)
            continue;
        if (listed->score >= score.score)
            return (int)(listed - table->scores) + 1;
        remove_score(table, listed);
        break;
    }
    int place = 0;
    while (place < table->count && table->scores[place].score >= score.score)
        place++;
    if (place == MAX_SCORES || score.score <= 0)
        return 0;
    table->count = min_int(table->count + 1, MAX_SCORES);
    for (int i = table->count - 1; i > place; i--)
        table->scores[i] = table->scores[i - 1];
    table->scores[place] = score;
    return place + 1;
}

static bool run_is_better(const RunRecord *a, const RunRecord *b)
{
    const int margins[] = {a->won - b->won, b->assisted - a->assisted, a->won * (a->heat - b->heat),
                           a->stops - b->stops, a->score - b->score};
    FOR_EACH (margin, margins, COUNT_OF(margins))
        if (*margin != 0)
            return *margin > 0;
    return false;
}

int run_table_add(RunTable *table, RunRecord record)
{
    RunRecord *records = table->records;
    int place = 0;
    while (place < table->count && (records[place].date != record.date || records[place].seed != record.seed))
        place++;
    if (place < table->count && !run_is_better(&record, &records[place]))
        return place + 1;
    if (place == MAX_RUN_RECORDS && !run_is_better(&record, &records[--place]))
        return 0;
    table->count = max_int(table->count, place + 1);
    for (; place > 0 && run_is_better(&record, &records[place - 1]); place--)
        records[place] = records[place - 1];
    records[place] = record;
    return place + 1;
}

bool profile_has_seen_credits(const Profile *profile, const Content *content)
{
    for (int planet = 0; planet < content->mission_count; planet++)
        if (content->missions[planet]->ends_game && profile->planets[planet].boss[0])
            return true;
    return false;
}

const ShipDef *profile_boss(const Profile *profile, const Content *content, int planet)
{
    const Mission *mission = content->missions[planet];
    int ship = names_find(&mission->tables[TABLE_SHIP], profile->planets[planet].boss);
    return ship == NONE ? NULL : mission->catalog.ships[ship];
}

int profile_trophy_count(const Profile *profile)
{
    int count = 0;
    FOR_EACH (trophy, profile->trophies, MAX_TROPHIES)
        count += trophy->earned != 0;
    return count;
}

bool profile_has_trophy(const Profile *profile, const Trophies *trophies, const char *name)
{
    int trophy = names_find(&trophies->names, name);
    return trophy == NONE || profile->trophies[trophy].earned;
}

static void merge_ranks(BestRanks best[RANKING_COUNT], const BestRanks other[RANKING_COUNT])
{
    for (Ranking ranking = 0; ranking < RANKING_COUNT; ranking++)
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            if (other[ranking].on[difficulty] > best[ranking].on[difficulty])
                best[ranking].on[difficulty] = other[ranking].on[difficulty];
}

static void merge_planet(PlanetBest *best, const PlanetBest *other)
{
    merge_ranks(best->ranks, other->ranks);
    for (Ranking ranking = 0; ranking < RANKING_COUNT; ranking++) {
        best_time_improve(&best->ticks[ranking], other->ticks[ranking]);
        best_time_improve(&best->boss_ticks[ranking], other->boss_ticks[ranking]);
    }
    if (!best->boss[0])
        memcpy(best->boss, other->boss, sizeof best->boss);
}

static void merge_trophy(TrophyProgress *trophy, const TrophyProgress *other)
{
    trophy->progress = max_int(trophy->progress, other->progress);
    if (other->earned && (!trophy->earned || other->earned < trophy->earned))
        trophy->earned = other->earned;
}

bool profile_has_counted(const Profile *profile, uint32_t flight_id)
{
    FOR_EACH (counted, profile->flights, profile->flight_count)
        if (*counted == flight_id)
            return true;
    return false;
}

static void remember_flight(Profile *profile, uint32_t id)
{
    if (profile->flight_count == FLIGHTS_REMEMBERED)
        memmove(profile->flights, profile->flights + 1, (size_t)--profile->flight_count * sizeof id);
    profile->flights[profile->flight_count++] = id;
}

/* Two copies of a profile share their older flights, so only those after the last shared one are new. */
static void merge_flights(Profile *profile, const Profile *other)
{
    int first_new = other->flight_count;
    while (first_new > 0 && !profile_has_counted(profile, other->flights[first_new - 1]))
        first_new--;
    for (int i = first_new; i < other->flight_count; i++)
        remember_flight(profile, other->flights[i]);
}

void profile_merge(Profile *profile, const Profile *other)
{
    for (Ranking ranking = 0; ranking < RANKING_COUNT; ranking++)
        FOR_EACH (score, other->tables[ranking].scores, other->tables[ranking].count)
            score_table_add(&profile->tables[ranking], *score);
    FOR_EACH (record, other->prowls.records, other->prowls.count)
        run_table_add(&profile->prowls, *record);
    FOR_EACH (record, other->rushes.records, other->rushes.count)
        run_table_add(&profile->rushes, *record);
    for (int i = 0; i < MAX_PLANETS; i++)
        merge_planet(&profile->planets[i], &other->planets[i]);
    for (int i = 0; i < MAX_TROPHIES; i++)
        merge_trophy(&profile->trophies[i], &other->trophies[i]);
    merge_ranks(profile->survival_ranks, other->survival_ranks);
    merge_flights(profile, other);
    if (!profile->last_slot)
        profile->last_slot = other->last_slot;
}

void profile_add_result(Profile *profile, const Profile *result, const Trophies *trophies, int64_t date)
{
    bool is_new = result->flight_count > 0 && !profile_has_counted(profile, result->flights[0]);
    for (int i = 0; i < trophies->count; i++) {
        const TrophyDef *def = &trophies->items[i];
        TrophyProgress *trophy = &profile->trophies[i];
        int gained = result->trophies[i].progress;
        int progress = def->adds && is_new ? trophy->progress + gained : gained;
        trophy->progress = max_int(trophy->progress, min_int(progress, def->goal));
        if (!trophy->earned && trophy->progress >= def->goal)
            trophy->earned = date > 0 ? date : 1;
    }
    profile_merge(profile, result);
}
