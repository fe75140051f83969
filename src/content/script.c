#include "content/script.h"

const char *const MOOD_NAMES[] = {[MOOD_CALM] = "calm", [MOOD_GLAD] = "glad", [MOOD_GRIM] = "grim", NULL};
const char *const OBJECTIVE_NAMES[] = {[OBJECTIVE_CLEAR] = "clear",     [OBJECTIVE_DESTROY] = "destroy",
                                       [OBJECTIVE_COLLECT] = "collect", [OBJECTIVE_RESCUE] = "rescue",
                                       [OBJECTIVE_ESCORT] = "escort",   [OBJECTIVE_DEFEND] = "defend",
                                       [OBJECTIVE_SURVIVE] = "survive", [OBJECTIVE_RACE] = "race",
                                       [OBJECTIVE_CHASE] = "chase",     [OBJECTIVE_DISABLE] = "disable",
                                       [OBJECTIVE_HOLD] = "hold",       [OBJECTIVE_TOW] = "tow",
                                       [OBJECTIVE_FEAT] = "feat",       NULL};
ASSERT_NAMES(OBJECTIVE_NAMES, OBJECTIVE_KINDS);
const char *const PICKUP_NAMES[] = {
    [PICKUP_FRENZY] = "frenzy", [PICKUP_BUBBLE] = "bubble", [PICKUP_FAN] = "fan",
    [PICKUP_CATNAP] = "catnap", [PICKUP_CATNIP] = "catnip", [PICKUP_HULL] = "hull",
    [PICKUP_AMMO] = "ammo",     [PICKUP_CARGO] = "cargo",   NULL};
ASSERT_NAMES(PICKUP_NAMES, PICKUP_KINDS);
const char *const RULE_NAMES[] = {"noGun", "noSecondary", "noPounce", "noRadar", NULL};
const char *const PROMPT_TOKENS[] = {"{move}",   "{aim}",   "{gun}",      "{secondary}",
                                     "{pounce}", "{cycle}", "{hairball}", NULL};
static const char *const FORMATION_NAMES[] = {
    [FORMATION_SCATTER] = "scatter", [FORMATION_LINE] = "line", [FORMATION_COLUMN] = "column",
    [FORMATION_VEE] = "vee",         [FORMATION_RING] = "ring", NULL};
static const char *const HAZARD_NAMES[] = {
    [HAZARD_ASTEROIDS] = "asteroids", [HAZARD_NEBULA] = "nebula",   [HAZARD_FLARE] = "flare",
    [HAZARD_WELL] = "well",           [HAZARD_BARRIER] = "barrier", NULL};
static const char *const COUNTER_NAMES[] = {[COUNTER_ENEMIES] = "enemies",
                                            [COUNTER_RADIO] = "radio",
                                            [COUNTER_SEEN] = "seen",
                                            [COUNTER_WAVE] = "wave",
                                            [COUNTER_SECONDS] = "seconds",
                                            [COUNTER_KILLS] = "kills",
                                            [COUNTER_GULPS] = "gulps",
                                            [COUNTER_POUNCES] = "pounces",
                                            [COUNTER_VOLLEYS] = "volleys",
                                            [COUNTER_SECONDARIES] = "secondaries",
                                            [COUNTER_DAMAGE] = "damage",
                                            [COUNTER_CATNIP] = "catnip",
                                            [COUNTER_ALARMS] = "alarms",
                                            [COUNTER_DISTANCE] = "distance",
                                            [COUNTER_FODDER] = "fodder",
                                            [COUNTER_BELLY] = "belly",
                                            [COUNTER_MULTIPLIER] = "multiplier",
                                            [COUNTER_CHAINED] = "chained",
                                            [COUNTER_HAIRBALLS] = "hairballs",
                                            NULL};
ASSERT_NAMES(COUNTER_NAMES, COUNTER_KINDS);

const ObjectiveRules OBJECTIVE_RULES[OBJECTIVE_KINDS] = {
    [OBJECTIVE_CLEAR] = {.needs_harm = true},
    [OBJECTIVE_DESTROY] = {.needs_group = true, .needs_harm = true},
    [OBJECTIVE_COLLECT] = {.needs_group = true},
    [OBJECTIVE_RESCUE] = {.needs_group = true, .radius = 70},
    [OBJECTIVE_ESCORT] = {.needs_group = true},
    [OBJECTIVE_DEFEND] = {.needs_group = true, .is_passive = true},
    [OBJECTIVE_SURVIVE] = {.is_passive = true},
    [OBJECTIVE_RACE] = {.radius = 110},
    [OBJECTIVE_CHASE] = {.needs_group = true, .needs_harm = true},
    [OBJECTIVE_DISABLE] = {.needs_group = true,
                           .needs_harm = true,
                           .radius = 190,
                           .duration = 4 * TICKS_PER_SECOND},
    [OBJECTIVE_HOLD] = {.radius = 190},
    [OBJECTIVE_TOW] = {.needs_group = true, .radius = 190},
};

#define POWERUP .is_powerup = true, .expires = true, .amount = 1
const PickupRules PICKUP_RULES[PICKUP_KINDS] = {[PICKUP_FRENZY] = {POWERUP},
                                                [PICKUP_BUBBLE] = {POWERUP},
                                                [PICKUP_FAN] = {POWERUP},
                                                [PICKUP_CATNAP] = {POWERUP},
                                                [PICKUP_CATNIP] = {.expires = true, .amount = 1},
                                                [PICKUP_HULL] = {.expires = true, .amount = 2},
                                                [PICKUP_AMMO] = {.expires = true, .amount = 2},
                                                [PICKUP_CARGO] = {.amount = 1}};

const MeasureRules MEASURE_RULES[MEASURE_KINDS] = {
    [MEASURE_CLEARED] = {.of_group = true, .is_yes_or_no = true},
    [MEASURE_ALIVE] = {.of_group = true},
    [MEASURE_DESTROYED] = {.of_group = true},
    [MEASURE_ARRIVED] = {.of_group = true},
    [MEASURE_TAKEN] = {.of_group = true},
    [MEASURE_HULL] = {.of_group = true},
    [MEASURE_PHASE] = {.of_group = true},
    [MEASURE_WAYPOINT] = {.of_group = true},
    [MEASURE_NEAR] = {.of_group = true, .is_distance = true},
    [MEASURE_REACH] = {.is_distance = true},
    [MEASURE_DONE] = {.of_objective = true, .is_yes_or_no = true},
    [MEASURE_FAILED] = {.of_objective = true, .is_yes_or_no = true},
    [MEASURE_PROGRESS] = {.of_objective = true},
    [MEASURE_FINISHED] = {.is_yes_or_no = true}};

const CounterRules COUNTER_RULES[COUNTER_KINDS] = {
    [COUNTER_ENEMIES] = {.is_current = true, .needs_ships = true},
    [COUNTER_RADIO] = {.is_current = true},
    [COUNTER_SEEN] = {.is_current = true, .needs_ships = true},
    [COUNTER_WAVE] = {.is_current = true},
    [COUNTER_FODDER] = {.is_current = true, .needs_ships = true},
    [COUNTER_BELLY] = {.is_current = true, .needs_ships = true, .most = 100},
    [COUNTER_MULTIPLIER] = {.is_current = true, .needs_ships = true, .least = 1, .most = MOST_MULTIPLIER},
    [COUNTER_CHAINED] = {.needs_ships = true},
    [COUNTER_HAIRBALLS] = {.needs_ships = true},
    [COUNTER_KILLS] = {.needs_ships = true},
    [COUNTER_ALARMS] = {.needs_ships = true}};

#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})
#define ANYWHERE RANGE(-ARENA_LIMIT, ARENA_LIMIT)
#define AN_HOUR RANGE(0, 3600)
#define ANY_ANGLE RANGE(-360, 360), .fallback = 1000

/* clang-format off */
#define LINE_OF(Type, line) \
    {"say", STRING_AT(Type, line text), .required = true}, \
    {"who", REF_AT(Type, line who, TABLE_CAST), .required = true}, \
    {"mood", ENUM_AT(Type, line mood, MOOD_NAMES)}
#define PLACE_OF(Type) \
    {"at", VEC_AT(Type, place.at), ANYWHERE, .fallback = NOWHERE}, \
    {"near", REF_AT(Type, place.near, TABLE_GROUP)}
#define ORDERS \
    {"move", ENUM_AT(Command, orders.move, MOVE_NAMES), .fallback = NONE}, \
    {"team", ENUM_AT(Command, orders.team, TEAM_NAMES), .fallback = NONE}, \
    {"route", REF_AT(Command, orders.route, TABLE_ROUTE)}, \
    {"attack", REF_AT(Command, orders.attack_group, TABLE_GROUP)}, \
    {"pace", FLOAT_AT(Command, orders.pace), RANGE(0, 10)}
#define CONDITION(...) FIELDS(__VA_ARGS__, \
    {"atLeast", INT_AT(Condition, at_least), RANGE(0, 1e6), .fallback = NONE}, \
    {"atMost", INT_AT(Condition, at_most), RANGE(0, 1e6), .fallback = NONE})
#define CONDITION_ON(key, table) CONDITION({key, REF_AT(Condition, subject, table), .required = true})
#define COMMAND(...) FIELDS(__VA_ARGS__, {"if", VARIANT_AT(Command, only_if, CONDITION_VARIANTS)})
#define SUBJECT(key, table) {key, REF_AT(Command, subject, table), .required = true}
#define GROUP {"group", REF_AT(Command, group, TABLE_GROUP)}
#define VELOCITY {"velocity", VEC_AT(Command, velocity), RANGE(-1000, 1000)}
/* clang-format on */

const Field LINE_FIELDS[] = {
    LINE_OF(Line, ),
    {"picture", REF_AT(Line, picture, TABLE_ART)},
    {0},
};

static const Field *const CONDITION_VARIANTS[] = {
    [MEASURE_CLEARED] = CONDITION_ON("cleared", TABLE_GROUP),
    [MEASURE_ALIVE] = CONDITION_ON("alive", TABLE_GROUP),
    [MEASURE_DESTROYED] = CONDITION_ON("destroyed", TABLE_GROUP),
    [MEASURE_ARRIVED] = CONDITION_ON("arrived", TABLE_GROUP),
    [MEASURE_TAKEN] = CONDITION_ON("taken", TABLE_GROUP),
    [MEASURE_HULL] = CONDITION_ON("hull", TABLE_GROUP),
    [MEASURE_PHASE] = CONDITION_ON("phase", TABLE_GROUP),
    [MEASURE_WAYPOINT] = CONDITION_ON("waypoint", TABLE_GROUP),
    [MEASURE_NEAR] = CONDITION_ON("near", TABLE_GROUP),
    [MEASURE_REACH] = CONDITION({"reach", VEC_AT(Condition, at), ANYWHERE, .required = true}),
    [MEASURE_DONE] = CONDITION_ON("done", TABLE_OBJECTIVE),
    [MEASURE_FAILED] = CONDITION_ON("failed", TABLE_OBJECTIVE),
    [MEASURE_PROGRESS] = CONDITION_ON("progress", TABLE_OBJECTIVE),
    [MEASURE_FINISHED] = CONDITION_ON("finished", TABLE_SCRIPT),
    [MEASURE_COUNT] = CONDITION({"count", ENUM_AT(Condition, subject, COUNTER_NAMES), .required = true}),
    NULL,
};

const Field OBJECTIVE_FIELDS[] = {
    {"kind", ENUM_AT(ObjectiveDef, kind, OBJECTIVE_NAMES), .required = true},
    {"text", STRING_AT(ObjectiveDef, text), .required = true},
    {"failure", STRING_AT(ObjectiveDef, failure)},
    {"optional", BOOL_AT(ObjectiveDef, optional)},
    {"secret", BOOL_AT(ObjectiveDef, secret)},
    {"group", REF_AT(ObjectiveDef, group, TABLE_GROUP)},
    {"count", INT_AT(ObjectiveDef, count), RANGE(0, 10000)},
    {"seconds", SECONDS_AT(ObjectiveDef, duration), AN_HOUR},
    {"limit", SECONDS_AT(ObjectiveDef, limit), AN_HOUR},
    {"bonus", SECONDS_AT(ObjectiveDef, bonus), RANGE(0, 600)},
    {"route", REF_AT(ObjectiveDef, route, TABLE_ROUTE)},
    PLACE_OF(ObjectiveDef),
    {"radius", FLOAT_AT(ObjectiveDef, radius), RANGE(0, 5000)},
    {"script", REF_AT(ObjectiveDef, script, TABLE_SCRIPT)},
    {"done", VARIANT_AT(ObjectiveDef, done, CONDITION_VARIANTS)},
    {"fail", VARIANT_AT(ObjectiveDef, fail, CONDITION_VARIANTS)},
    {0},
};

const Field ROUTE_FIELDS[] = {
    {"points", LIST_AT(Route, points, point_count), .max = MAX_ROUTE_POINTS,
     EACH(.type = FIELD_VEC, ANYWHERE), .required = true},
    {"loop", BOOL_AT(Route, loop)},
    {"stay", BOOL_AT(Route, stay)},
    {0},
};

static const Field SPAWN_FIELDS[] = {
    SUBJECT("spawn", TABLE_SHIP),
    {"count", INT_AT(Command, count), RANGE(1, 200), .fallback = 1},
    GROUP,
    PLACE_OF(Command),
    {"from", DEGREES_AT(Command, from), ANY_ANGLE},
    {"angle", DEGREES_AT(Command, angle), ANY_ANGLE},
    {"formation", ENUM_AT(Command, formation, FORMATION_NAMES)},
    {"spacing", FLOAT_AT(Command, spacing), RANGE(0, 5000), .fallback = 80},
    {"every", SECONDS_AT(Command, every), RANGE(0, 60)},
    VELOCITY,
    ORDERS,
    {"toughness", FLOAT_AT(Command, toughness), RANGE(0.05, 100), .fallback = 1},
    {"carry", ENUM_AT(Command, carry, PICKUP_NAMES), .fallback = NONE},
    {"cargo", REF_AT(Command, cargo, TABLE_GROUP)},
    {"elite", BOOL_AT(Command, elite)},
    {"instant", BOOL_AT(Command, instant)},
    {"if", VARIANT_AT(Command, only_if, CONDITION_VARIANTS)},
    {0},
};

static const Field HAZARD_FIELDS[] = {
    {"hazard", ENUM_AT(Command, subject, HAZARD_NAMES), .required = true},
    GROUP,
    PLACE_OF(Command),
    VELOCITY,
    {"radius", FLOAT_AT(Command, radius), RANGE(1, 5000), .fallback = 400},
    {"span", VEC_AT(Command, span), RANGE(-10000, 10000)},
    {"from", DEGREES_AT(Command, from), RANGE(-360, 360)},
    {"spin", DEGREES_AT(Command, spin), RANGE(-180, 180)},
    {"pull", FLOAT_AT(Command, pull), RANGE(-1000, 1000), .fallback = 260},
    {"swirl", FLOAT_AT(Command, swirl), RANGE(-1000, 1000)},
    {"every", SECONDS_AT(Command, every), AN_HOUR},
    {"seconds", SECONDS_AT(Command, duration), AN_HOUR, .fallback = 2},
    {"delay", SECONDS_AT(Command, delay), AN_HOUR},
    {"ship", REF_AT(Command, ship, TABLE_SHIP)},
    {"power", REF_AT(Command, power, TABLE_GROUP)},
    {"if", VARIANT_AT(Command, only_if, CONDITION_VARIANTS)},
    {0},
};

const Field *const COMMAND_VARIANTS[] = {
    [COMMAND_SAY] = COMMAND(LINE_OF(Command, line.)),
    [COMMAND_WAIT] = COMMAND({"wait", SECONDS_AT(Command, duration), AN_HOUR}),
    [COMMAND_UNTIL] = COMMAND({"until", VARIANT_AT(Command, until, CONDITION_VARIANTS), .required = true},
                              {"timeout", SECONDS_AT(Command, duration), AN_HOUR}),
    [COMMAND_SPAWN] = SPAWN_FIELDS,
    [COMMAND_DROP] = COMMAND({"drop", ENUM_AT(Command, subject, PICKUP_NAMES), .required = true},
                             {"count", INT_AT(Command, count), RANGE(1, 100), .fallback = 1}, GROUP,
                             PLACE_OF(Command), {"spacing", FLOAT_AT(Command, spacing), RANGE(0, 5000)}),
    [COMMAND_HAZARD] = HAZARD_FIELDS,
    [COMMAND_ORDER] = COMMAND(SUBJECT("order", TABLE_GROUP), ORDERS),
    [COMMAND_DISMISS] = COMMAND(SUBJECT("dismiss", TABLE_GROUP)),
    [COMMAND_DESTROY] = COMMAND(SUBJECT("destroy", TABLE_GROUP)),
    [COMMAND_BEGIN] = COMMAND(SUBJECT("begin", TABLE_OBJECTIVE)),
    [COMMAND_COMPLETE] = COMMAND(SUBJECT("complete", TABLE_OBJECTIVE)),
    [COMMAND_FAIL] = COMMAND(SUBJECT("fail", TABLE_OBJECTIVE)),
    [COMMAND_CHECKPOINT] = COMMAND({"checkpoint", BOOL_AT(Command, checkpoint)}),
    [COMMAND_START] = COMMAND(SUBJECT("start", TABLE_SCRIPT)),
    [COMMAND_STOP] = COMMAND(SUBJECT("stop", TABLE_SCRIPT)),
    [COMMAND_PICK] = COMMAND({"pick", LIST_AT(Command, choices, choice_count), .max = MAX_CHOICES,
                              EACH(.type = FIELD_REF, .table = TABLE_SCRIPT)}),
    [COMMAND_REPEAT] = COMMAND({"repeat", INT_AT(Command, count), RANGE(0, 10000)}),
    [COMMAND_ARENA] =
        COMMAND({"arena", VEC_AT(Command, size), RANGE(400, 2 * ARENA_LIMIT), .required = true},
                PLACE_OF(Command), {"seconds", SECONDS_AT(Command, duration), AN_HOUR, .fallback = 2}),
    [COMMAND_RULES] = COMMAND({"rules", FLAGS_AT(Command, rules, RULE_NAMES)}),
    [COMMAND_LEND] = COMMAND(SUBJECT("lend", TABLE_ITEM)),
    [COMMAND_OFFER] = COMMAND({"offer", INT_AT(Command, count), RANGE(1, MAX_OFFER), .fallback = 3}),
    [COMMAND_ESCALATE] = COMMAND({"escalate", FLOAT_AT(Command, escalation), RANGE(0, 1)}),
    [COMMAND_SPEND] = COMMAND({"spend", INT_AT(Command, count), RANGE(1, 9)}),
    [COMMAND_MUSIC] = COMMAND(SUBJECT("music", TABLE_MUSIC)),
    [COMMAND_SOUND] = COMMAND(SUBJECT("sound", TABLE_SOUND)),
    [COMMAND_CARD] = COMMAND({"card", STRING_AT(Command, line.text), .max = 32},
                             {"detail", STRING_AT(Command, detail), .max = 64}),
    [COMMAND_PROMPT] = COMMAND({"prompt", STRING_AT(Command, line.text)}),
    [COMMAND_LOSE] = COMMAND({"lose", STRING_AT(Command, line.text)}),
    [COMMAND_CAMERA] = COMMAND({"camera", SECONDS_AT(Command, duration), RANGE(0, 3600)}, PLACE_OF(Command),
                               {"view", FLOAT_AT(Command, view_scale), RANGE(0.75, WIDEST_VIEW)}),
    [COMMAND_SCENE] = COMMAND(SUBJECT("scene", TABLE_SCRIPT)),
    [COMMAND_SKY] = COMMAND(SUBJECT("sky", TABLE_SKY)),
    [COMMAND_GLIDE] = COMMAND({"glide", SECONDS_AT(Command, duration), RANGE(0.1, 60)}, PLACE_OF(Command)),
    NULL,
};

const char *command_key(const Command *command)
{
    return COMMAND_VARIANTS[command->kind][0].key;
}

static bool has_bounds(const Condition *condition)
{
    return condition->at_least != NONE || condition->at_most != NONE;
}

int condition_least(const Condition *condition)
{
    if (has_bounds(condition))
        return max_int(condition->at_least, 0);
    return MEASURE_RULES[condition->measure].is_distance ? 0 : 1;
}

int condition_most(const Condition *condition)
{
    enum { USUAL_NEARNESS = 250 };
    if (!has_bounds(condition) && MEASURE_RULES[condition->measure].is_distance)
        return USUAL_NEARNESS;
    return condition->at_most != NONE ? condition->at_most : INT32_MAX;
}

const char *objective_missing_key(const ObjectiveDef *objective)
{
    if (objective->kind == OBJECTIVE_SURVIVE && objective->duration == 0)
        return "seconds";
    if (objective->kind == OBJECTIVE_RACE && objective->route == NONE)
        return "route";
    if (objective->kind == OBJECTIVE_HOLD && !place_is_given(&objective->place))
        return "at";
    return OBJECTIVE_RULES[objective->kind].needs_group && objective->group <= GROUP_PLAYER ? "group" : NULL;
}

bool objective_is_standing(const ObjectiveDef *def)
{
    return def->done.measure == NONE &&
           (def->kind == OBJECTIVE_FEAT || (def->kind == OBJECTIVE_DEFEND && def->duration == 0) ||
            objective_keeps_load(def));
}

bool objective_keeps_load(const ObjectiveDef *def)
{
    return def->kind == OBJECTIVE_TOW && !place_is_given(&def->place);
}

float objective_radius(const ObjectiveDef *def)
{
    return def->radius > 0 ? def->radius : OBJECTIVE_RULES[def->kind].radius;
}

int objective_duration(const ObjectiveDef *def)
{
    return def->duration > 0 ? def->duration : OBJECTIVE_RULES[def->kind].duration;
}
