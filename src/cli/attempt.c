#include "cli/attempt.h"

#include "base/utf8.h"
#include "cli/json_line.h"
#include "flight/rank.h"
#include "sim/query.h"

enum { TIMEOUT_TICKS = 20 * 60 * TICKS_PER_SECOND };

static const char *const VERDICT_NAMES[] = {
    [VERDICT_WON] = "won", [VERDICT_LOST] = "lost", [VERDICT_TIMEOUT] = "timeout", NULL};

typedef struct Attempt {
    const char *mission;
    int system;
    Verdict verdict;
    int ticks, deaths, damage, kills, longest_lull; /* of this attempt */
    int hull;                                       /* left at its end */
    int catnip, score, wave, seconds;               /* of the whole mission so far */
    int enemies_in_view, shots_in_view, hairballs;  /* of this attempt; the first two are medians */
    Rank rank;
    uint32_t medals;
    const char *objective;
} Attempt;

static const Field ATTEMPT_FIELDS[] = {
    {"mission", STRING_AT(Attempt, mission), .required = true},
    {"system", INT_AT(Attempt, system), .required = true},
    {"outcome", ENUM_AT(Attempt, verdict, VERDICT_NAMES), .required = true},
    {"ticks", INT_AT(Attempt, ticks), .required = true},
    {"deaths", INT_AT(Attempt, deaths), .required = true},
    {"damage", INT_AT(Attempt, damage), .required = true},
    {"hull", INT_AT(Attempt, hull), .required = true},
    {"kills", INT_AT(Attempt, kills), .required = true},
    {"catnip", INT_AT(Attempt, catnip), .required = true},
    {"longestLull", INT_AT(Attempt, longest_lull), .required = true},
    {"score", INT_AT(Attempt, score), .required = true},
    {"wave", INT_AT(Attempt, wave), .required = true},
    {"medals", FLAGS_AT(Attempt, medals, MEDAL_NAMES), .required = true},
    {"seconds", INT_AT(Attempt, seconds), .required = true},
    {"enemiesInView", INT_AT(Attempt, enemies_in_view), .required = true},
    {"shotsInView", INT_AT(Attempt, shots_in_view), .required = true},
    {"hairballs", INT_AT(Attempt, hairballs), .required = true},
    {"rank", ENUM_AT(Attempt, rank, RANK_NAMES)},
    {"objective", STRING_AT(Attempt, objective)},
    {0},
};

/* The one that failed, or else the first that was still wanted; or "". */
static const char *objective_at_stake(const Flight *flight)
{
    const Mission *mission = flight->mission;
    if (flight->world.failed != NONE)
        return mission->objectives[flight->world.failed].name;
    for (int i = 0; i < mission->objective_count; i++)
        if (flight->world.objectives[i].status == STATUS_ACTIVE && !mission->objectives[i].optional)
            return mission->objectives[i].name;
    return "";
}

static Attempt describe(const Flight *flight, const Costs *before, int kills_before)
{
    const World *world = &flight->world;
    bool won = world->outcome == OUTCOME_WON;
    return (Attempt){
        .mission = flight->mission->name,
        .system = flight->mission->system + 1,
        .verdict = won                              ? VERDICT_WON
                   : world->outcome == OUTCOME_LOST ? VERDICT_LOST
                                                    : VERDICT_TIMEOUT,
        .ticks = world->costs.ticks - before->ticks,
        .deaths = world->costs.deaths - before->deaths,
        .damage = world->costs.damage_taken - before->damage_taken,
        .kills = world->gains.kills - kills_before,
        .longest_lull = world->costs.longest_lull,
        .hull = world->players[0].hull,
        .catnip = world->gains.catnip,
        .score = world->gains.score,
        .wave = world->wave,
        .seconds = world->costs.ticks / TICKS_PER_SECOND,
        .medals = flight_medals(flight),
        .rank = won ? flight_rank(flight).rank : RANK_NONE,
        .objective = won ? "" : objective_at_stake(flight),
    };
}

static void add_waiting_command(cJSON *list, const Flight *flight, int index)
{
    const Script *script = &flight->mission->scripts[index];
    const ScriptState *state = &flight->world.scripts[index];
    if (!state->running || state->next == script->command_count)
        return;
    char path[512];
    FORMAT(path, "scripts.%s[%d].%s", script->name, state->next, command_key(&script->commands[state->next]));
    cJSON_AddItemToArray(list, cJSON_CreateString(path));
}

/* The command that each running script has got to, with that of "main" first. */
static cJSON *waiting_commands(const Flight *flight)
{
    cJSON *list = cJSON_CreateArray();
    add_waiting_command(list, flight, flight->mission->main_script);
    for (int i = 0; i < flight->mission->script_count; i++)
        if (i != flight->mission->main_script)
            add_waiting_command(list, flight, i);
    return list;
}

/* On how many ticks there were so many of each in view. */
typedef struct Census {
    int enemies[MAX_SHIPS + 1], shots[MAX_SHOTS + 1];
    int ticks;
} Census;

static void take_census(Census *census, const Flight *flight)
{
    const World *world = &flight->world;
    Rect view = world_view(world);
    int enemies = 0, shots = 0;
    FOR_EACH_SHIP (ship, world)
        enemies += ship->team == TEAM_ENEMY && ship->part == NONE && !ship->arriving && !ship->hidden &&
                   !ship_is(flight->mission, ship, TRAIT_MINOR) && rect_contains(view, ship->pos);
    FOR_EACH (shot, world->shots, world->shot_count)
        shots += shot->team == TEAM_ENEMY && rect_contains(view, shot->pos);
    census->enemies[enemies]++;
    census->shots[shots]++;
    census->ticks++;
}

static int median(const int *ticks_with, int ticks)
{
    int value = 0;
    for (int seen = ticks_with[0]; 2 * seen < ticks; seen += ticks_with[++value])
        continue;
    return value;
}

static void describe_stop(cJSON *line, const Prowl *run, const Content *content)
{
    const Stop *stop = &run->stops[run->at];
    char text[KIT_TEXT_SIZE];
    cJSON_AddNumberToObject(line, "stop", prowl_stops_made(run));
    cJSON_AddStringToObject(line, "kind", STOP_KIND_NAMES[stop->kind]);
    cJSON_AddStringToObject(line, "kit", kit_describe(content, &run->kit, text));
    cJSON_AddStringToObject(
        line, "pieces",
        FORMAT(text, "%s,%s%s%s", stop->subject, stop->setting, stop->twist[0] ? "," : "", stop->twist));
}

Verdict attempt_fly(Simulation *simulation, Flight *flight, const Prowl *run)
{
    World *world = &flight->world;
    world->costs.longest_lull = 0;
    Costs before = world->costs;
    int kills_before = world->gains.kills;
    Autopilot pilot = autopilot_make(simulation->skill, 0, simulation->seed + simulation->attempts++);
    int hairballs_before = world->gains.hairballs;
    Census census = {0};
    for (int tick = 0; tick < TIMEOUT_TICKS; tick++) {
        TickInput input = {.players = {autopilot_fly(&pilot, world, flight->mission)}};
        if (flight_step(flight, &input, NULL) == FLIGHT_OVER)
            break;
        if (world->outcome == OUTCOME_FLYING && world->cutscene == NONE)
            take_census(&census, flight);
    }
    Attempt made = describe(flight, &before, kills_before);
    made.enemies_in_view = median(census.enemies, census.ticks);
    made.shots_in_view = median(census.shots, census.ticks);
    made.hairballs = world->gains.hairballs - hairballs_before;
    cJSON *line = json_line_make(ATTEMPT_FIELDS, &made);
    if (made.verdict == VERDICT_TIMEOUT)
        json_set(line, "waitingOn", waiting_commands(flight));
    if (run)
        describe_stop(line, run, simulation->content);
    if (simulation->pack) {
        char text[KIT_TEXT_SIZE];
        cJSON_AddStringToObject(line, "kit", kit_describe(simulation->content, &simulation->pack->kit, text));
        cJSON_AddNumberToObject(line, "purse", simulation->pack->catnip);
    }
    json_line_print(simulation->out, line);
    return made.verdict;
}
