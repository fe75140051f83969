#include "campaign/stats.h"

#include "base/translate.h"

#define STAT_LIMIT 1e15
#define STAT_AT(stat) LONG_AT(Stats, counts[stat]), RANGE(0, STAT_LIMIT)

const char *const STAT_TITLES[STAT_COUNT] = {
    [STAT_SHOTS_FIRED] = N_("Shots fired"),
    [STAT_SHOTS_HIT] = N_("Shots hit"),
    [STAT_CATNIP_COLLECTED] = N_("Catnip collected"),
    [STAT_CATNIP_SPENT] = N_("Catnip spent"),
    [STAT_AMMO_USED] = N_("Ammo used"),
    [STAT_ENEMIES_DESTROYED] = N_("Enemies destroyed"),
    [STAT_DAMAGE_TAKEN] = N_("Damage taken"),
    [STAT_MISSIONS_STARTED] = N_("Missions started"),
    [STAT_MISSIONS_COMPLETED] = N_("Missions completed"),
    [STAT_POWERUPS_COLLECTED] = N_("Power-ups collected"),
    [STAT_DEATHS] = N_("Lives lost"),
    [STAT_SHOTS_EATEN] = N_("Shots eaten"),
    [STAT_TIME_PLAYED] = N_("Time played"),
};

const Field STATS_FIELDS[] = {
    {"shotsFired", STAT_AT(STAT_SHOTS_FIRED), .required = true},
    {"shotsHit", STAT_AT(STAT_SHOTS_HIT), .required = true},
    {"catnipCollected", STAT_AT(STAT_CATNIP_COLLECTED), .required = true},
    {"catnipSpent", STAT_AT(STAT_CATNIP_SPENT), .required = true},
    {"ammoUsed", STAT_AT(STAT_AMMO_USED), .required = true},
    {"enemiesDestroyed", STAT_AT(STAT_ENEMIES_DESTROYED), .required = true},
    {"damageTaken", STAT_AT(STAT_DAMAGE_TAKEN), .required = true},
    {"missionsStarted", STAT_AT(STAT_MISSIONS_STARTED), .required = true},
    {"missionsCompleted", STAT_AT(STAT_MISSIONS_COMPLETED), .required = true},
    {"powerupsCollected", STAT_AT(STAT_POWERUPS_COLLECTED), .required = true},
    {"timePlayed", STAT_AT(STAT_TIME_PLAYED), .required = true},
    {"deaths", STAT_AT(STAT_DEATHS)},
    {"shotsEaten", STAT_AT(STAT_SHOTS_EATEN)},
    {0},
};

void stats_add(Stats *stats, Stat stat, int64_t amount)
{
    int64_t sum = stats->counts[stat] + amount, limit = (int64_t)STAT_LIMIT;
    stats->counts[stat] = sum < 0 ? 0 : sum > limit ? limit : sum;
}

void stats_add_flight(Stats *stats, const World *world)
{
    stats_add(stats, STAT_SHOTS_FIRED, world->costs.shots_fired);
    stats_add(stats, STAT_SHOTS_HIT, world->costs.shots_hit);
    stats_add(stats, STAT_AMMO_USED, world->costs.ammo_used);
    stats_add(stats, STAT_DAMAGE_TAKEN, world->costs.damage_taken);
    stats_add(stats, STAT_DEATHS, world->costs.lives_lost);
    stats_add(stats, STAT_ENEMIES_DESTROYED, world->gains.kills);
    stats_add(stats, STAT_POWERUPS_COLLECTED, world->gains.powerups);
    stats_add(stats, STAT_SHOTS_EATEN, world->gains.gulps);
}

int stats_accuracy(const Stats *stats)
{
    return percent_of(stats->counts[STAT_SHOTS_HIT], stats->counts[STAT_SHOTS_FIRED]);
}
