/* The language of missions: objectives, conditions and commands. docs/missions.md describes each key. */
#pragma once

#include "content/kit.h"

enum {
    MAX_GROUPS = 128,
    MAX_OBJECTIVES = 32,
    MAX_SCRIPTS = 96,
    MAX_COMMANDS = 2000, /* in one script */
    MAX_ROUTES = 64,
    MAX_ROUTE_POINTS = 128,
    MAX_CHOICES = 32,
    MAX_OFFER = 4,
    ARENA_LIMIT = 50000, /* no place is further than this from the origin */
    MAX_SHIPS = 256,     /* in flight at once */
    GROUP_PLAYER = 0,    /* "player" is a group of every mission */
};

typedef enum Mood { MOOD_CALM, MOOD_GLAD, MOOD_GRIM } Mood;
extern const char *const MOOD_NAMES[];

typedef struct Line {
    const char *text;
    int who;
    Mood mood;
    int picture; /* art shown with a line of a briefing, or NONE */
} Line;

/* `at` is measured from the middle of the group `near`, or from the origin. Either may be left out. */
typedef struct Place {
    Vec2 at;
    int near;
} Place;

typedef enum Measure {
    MEASURE_CLEARED,
    MEASURE_ALIVE,
    MEASURE_DESTROYED,
    MEASURE_ARRIVED,
    MEASURE_TAKEN,
    MEASURE_HULL,
    MEASURE_PHASE,
    MEASURE_WAYPOINT,
    MEASURE_NEAR,
    MEASURE_REACH,
    MEASURE_DONE,
    MEASURE_FAILED,
    MEASURE_PROGRESS,
    MEASURE_FINISHED,
    MEASURE_COUNT,
    MEASURE_KINDS,
} Measure;

typedef struct MeasureRules {
    bool of_group, of_objective; /* what the condition's subject is */
    bool is_distance, is_yes_or_no;
} MeasureRules;
extern const MeasureRules MEASURE_RULES[MEASURE_KINDS];

typedef enum Counter {
    COUNTER_ENEMIES,
    COUNTER_RADIO,
    COUNTER_SEEN,
    COUNTER_WAVE,
    COUNTER_SECONDS,
    COUNTER_KILLS,
    COUNTER_GULPS,
    COUNTER_POUNCES,
    COUNTER_VOLLEYS,
    COUNTER_SECONDARIES,
    COUNTER_DAMAGE,
    COUNTER_CATNIP,
    COUNTER_ALARMS,
    COUNTER_DISTANCE,
    COUNTER_FODDER,
    COUNTER_BELLY,
    COUNTER_MULTIPLIER,
    COUNTER_CHAINED,
    COUNTER_HAIRBALLS,
    COUNTER_KINDS,
} Counter;

enum { MOST_MULTIPLIER = 9 };

typedef struct CounterRules {
    bool is_current;  /* the others only grow, and an objective counts them from its beginning */
    bool needs_ships; /* to rise above `least` */
    int least, most;  /* that it can read; `most` is 0 where there is no limit */
} CounterRules;
extern const CounterRules COUNTER_RULES[COUNTER_KINDS];

typedef struct Condition {
    int measure; /* a Measure, or NONE where there is no condition */
    int subject; /* the group, objective, script or Counter measured */
    Vec2 at;
    int at_least, at_most; /* NONE when not given; with neither, it means at least 1 */
} Condition;

typedef enum ObjectiveKind {
    OBJECTIVE_CLEAR,
    OBJECTIVE_DESTROY,
    OBJECTIVE_COLLECT,
    OBJECTIVE_RESCUE,
    OBJECTIVE_ESCORT,
    OBJECTIVE_DEFEND,
    OBJECTIVE_SURVIVE,
    OBJECTIVE_RACE,
    OBJECTIVE_CHASE,
    OBJECTIVE_DISABLE,
    OBJECTIVE_HOLD,
    OBJECTIVE_TOW,
    OBJECTIVE_FEAT,
    OBJECTIVE_KINDS,
} ObjectiveKind;
extern const char *const OBJECTIVE_NAMES[];

typedef struct ObjectiveRules {
    bool needs_group;
    bool needs_harm; /* its ships must be shot */
    bool is_passive; /* its counter moves whatever the player does */
    float radius;    /* these two apply when the objective gives none */
    int duration;
} ObjectiveRules;
extern const ObjectiveRules OBJECTIVE_RULES[OBJECTIVE_KINDS];

typedef struct ObjectiveDef {
    const char *name;
    ObjectiveKind kind;
    const char *text, *failure;
    bool optional, secret; /* a secret one is left out of the briefing */
    int group, count;
    int duration;
    int limit, bonus; /* the clock, and what each step of progress adds to it */
    int route;
    Place place;
    float radius;
    int script; /* runs while the objective is active */
    Condition done, fail;
} ObjectiveDef;

typedef enum Formation {
    FORMATION_SCATTER,
    FORMATION_LINE,
    FORMATION_COLUMN,
    FORMATION_VEE,
    FORMATION_RING,
} Formation;

typedef enum PickupKind {
    PICKUP_FRENZY, /* the power-ups come first, as World.powerups is indexed by them */
    PICKUP_BUBBLE,
    PICKUP_FAN,
    PICKUP_CATNAP,
    PICKUP_CATNIP,
    PICKUP_HULL,
    PICKUP_AMMO,
    PICKUP_CARGO,
    PICKUP_KINDS,
} PickupKind;
#define POWERUP_COUNT PICKUP_CATNIP
extern const char *const PICKUP_NAMES[];

typedef struct PickupRules {
    bool is_powerup, expires;
    int amount;
} PickupRules;
extern const PickupRules PICKUP_RULES[PICKUP_KINDS];

typedef enum HazardKind {
    HAZARD_ASTEROIDS,
    HAZARD_NEBULA,
    HAZARD_FLARE,
    HAZARD_WELL,
    HAZARD_BARRIER
} HazardKind;

typedef enum Rule {
    RULE_NO_GUN = 1 << 0,
    RULE_NO_SECONDARY = 1 << 1,
    RULE_NO_POUNCE = 1 << 2,
    RULE_NO_RADAR = 1 << 3,
} Rule;
extern const char *const RULE_NAMES[];

/* What a script may tell ships to do, as they arrive or later. NONE and 0 leave things as they are. */
typedef struct Orders {
    int move, team;
    int route;
    int attack_group; /* the group that they attack in place of the player */
    float pace;
} Orders;

typedef enum CommandKind {
    COMMAND_SAY,
    COMMAND_WAIT,
    COMMAND_UNTIL,
    COMMAND_SPAWN,
    COMMAND_DROP,
    COMMAND_HAZARD,
    COMMAND_ORDER,
    COMMAND_DISMISS,
    COMMAND_DESTROY,
    COMMAND_BEGIN,
    COMMAND_COMPLETE,
    COMMAND_FAIL,
    COMMAND_CHECKPOINT,
    COMMAND_START,
    COMMAND_STOP,
    COMMAND_PICK,
    COMMAND_REPEAT,
    COMMAND_ARENA,
    COMMAND_RULES,
    COMMAND_LEND,
    COMMAND_OFFER,
    COMMAND_ESCALATE,
    COMMAND_SPEND,
    COMMAND_MUSIC,
    COMMAND_SOUND,
    COMMAND_CARD,
    COMMAND_PROMPT,
    COMMAND_LOSE,
    COMMAND_CAMERA,
    COMMAND_SCENE,
    COMMAND_SKY,
    COMMAND_GLIDE,
} CommandKind;

/* Each kind uses only the members that its keys name; see script.c. */
typedef struct Command {
    int kind;
    Condition only_if, until;
    int subject; /* what the command's first key names */
    Line line;   /* also the text of a card, a prompt or a loss */
    const char *detail;
    int duration, every, delay;
    int count, group;
    Place place;
    Vec2 size, span, velocity;
    float from, angle; /* over a full turn when not given */
    float toughness, escalation, view_scale, pull, spin;
    float spacing, radius, swirl;
    Formation formation;
    Orders orders;
    int carry, cargo; /* the PickupKind that spawned ships drop, and the group that it counts for */
    int ship, power;  /* what a hazard throws, and the group that keeps it going */
    uint32_t rules;
    bool instant, checkpoint, elite;
    const int *choices;
    int choice_count;
} Command;

typedef struct Script {
    const char *name;
    const Command *commands;
    int command_count;
    int *source_ends; /* for each group, the number after that of the last command that may add to it, or 0 */
} Script;

typedef struct Route {
    const char *name;
    const Vec2 *points;
    int point_count;
    bool loop, stay; /* with neither, a ship leaves the fight at the last point */
} Route;

/* The most that the camera can show, in views of 1280 by 720. */
#define WIDEST_VIEW 1.6

/* What a point that may be left out holds when it is. */
#define NOWHERE 1e6

static inline bool point_is_given(Vec2 point)
{
    return point.x < NOWHERE;
}

static inline bool place_is_given(const Place *place)
{
    return place->near != NONE || point_is_given(place->at);
}

static inline bool angle_is_given(float angle)
{
    return angle < 2 * TAU;
}

/* What a prompt may hold to name the player's own controls. Ends with NULL. */
extern const char *const PROMPT_TOKENS[];

extern const Field LINE_FIELDS[];
extern const Field OBJECTIVE_FIELDS[];
extern const Field ROUTE_FIELDS[];
extern const Field *const COMMAND_VARIANTS[];

/* The key that says what kind of command it is, such as "until". */
const char *command_key(const Command *command);

/* The least and the greatest value of its measure that satisfy a condition. */
int condition_least(const Condition *condition);
int condition_most(const Condition *condition);
/* A key that the objective's kind needs and it lacks, or NULL. */
const char *objective_missing_key(const ObjectiveDef *objective);
/* Whether it has no end of its own, and so is met by lasting until the mission is won. */
bool objective_is_standing(const ObjectiveDef *def);
/* A tow with nowhere to go: its load stays on the rope. */
bool objective_keeps_load(const ObjectiveDef *def);
/* How near counts as there, for the objectives that have such a thing. */
float objective_radius(const ObjectiveDef *def);
/* How long a ship or a place must be stayed by. */
int objective_duration(const ObjectiveDef *def);
