/* The whole state of a mission in flight, and the step that advances it.
 * A World holds no pointers, so a copy is a checkpoint. Times are ticks. flight/world_fields.c lists every
 * member: add a new one there too. */
#pragma once

#include "base/rng.h"
#include "content/build.h"
#include "sim/events.h"
#include "sim/launch.h"

enum {
    MAX_PLAYERS = 2,
    MAX_SHOTS = 4096,
    MAX_BEAMS = 48,
    MAX_PICKUPS = 256,
    MAX_HAZARDS = 64,
    MAX_RADIO = 48,
    MAX_SIGHTINGS = 96,

    ARRIVAL_TICKS = 45, /* the warning before a ship warps in */
    POUNCE_GRACE = 6,   /* still safe, and still eating, just after the dash */
    POUNCE_RECHARGE = 72,
    RESTED_TICKS = 30,   /* of holding fire, for the modules that ask for it */
    GULPS_PER_ROUND = 4, /* eaten shots that make one round of ammo */
    FEAST = 8,           /* shots eaten in one pounce, which give it straight back */
    BELLY_FULL = 100,
    HEAVE_TICKS = 15, /* from the press until the Hairball is out */
    HAIRBALL_TICKS = HEAVE_TICKS + 190,
    SHOT_SCORE = 5,     /* for each that is eaten, before the multiplier */
    SCORED_SHOTS = 120, /* of one ship, and more for each catnip that it is worth */
    CHAIN_TICKS = 3 * TICKS_PER_SECOND,
    REVIVE_TICKS = 75,
    PICKUP_LIFE = 12 * TICKS_PER_SECOND,
    POWERUP_TICKS = 9 * TICKS_PER_SECOND,
    CARD_TICKS = 200,
    VICTORY_TICKS = 170,
    LONGEST_VICTORY = 30 * TICKS_PER_SECOND,
    DEFEAT_TICKS = 80,
};

#define PLAYER_SPEED 380.0f
#define PLAYER_RADIUS 9.0f /* what shots must touch */
#define PLAYER_BULK 24.0f  /* what rocks and pickups touch */
#define REVIVE_RADIUS 110.0f
/* How far past the arena's edge the view goes, which keeps a player clear of the HUD. */
#define VIEW_OVERHANG 200.0f

typedef enum AimMode { AIM_BY_LOCK, AIM_BY_POINTER, AIM_BY_STICK } AimMode;

typedef struct PlayerInput {
    bool present; /* the second player joins and leaves by this; the first is always there */
    Vec2 move;    /* up to length 1 */
    AimMode aim_mode;
    Vec2 aim; /* a direction; zero keeps the last */
    bool gun, secondary;
    bool pounce, hairball, cycle; /* true on the tick of a press */
    int choice; /* the first player's, from an offer, counting from 1; or 0. In a cutscene or after a win, any
                 * ends the line
                 */
} PlayerInput;

/* All zero is a player who does nothing and has no assists. */
typedef struct TickInput {
    PlayerInput players[MAX_PLAYERS];
    int aim_assist;     /* 0 to 100 */
    int damage_relief;  /* the percentage of damage not taken */
    int radio_patience; /* the percentage by which lines stay longer; may be negative */
} TickInput;

/* Names a ship for as long as it lives. Zeroed, it names nothing. */
typedef struct Handle {
    int slot, serial;
} Handle;

/* Names one command of the mission. */
typedef struct CommandRef {
    int script, index; /* `script` is NONE for no command */
} CommandRef;

typedef struct Player {
    bool present, down;
    Vec2 pos, was, vel; /* `was` is a tick ago, for drawing between ticks */
    float aim;
    int hull;
    int damage_owed;   /* hundredths of a point, left over by damage relief */
    int hit_grace;     /* invulnerable after a hit */
    int shield;        /* invulnerable after a rewind or a revival */
    int pouncing;      /* left of the dash, and of a moment's grace after it */
    int pounce_wish;   /* left in which a press that came too early still counts */
    int pounce_charge; /* POUNCE_RECHARGE for each pounce in hand */
    int pounce_gulps;
    int pounce_chain; /* pounces in a row that came straight after a feast */
    int chain_window; /* left in which another would add to that */
    int gun_wait, secondary_wait;
    int gun_rest; /* for which the gun has been loaded and not fired, up to RESTED_TICKS */
    int jammed;
    int zoomies;             /* left of the rapid fire that a module gave */
    int loaf;                /* for which it has kept still, toward the shield of EFFECT_LOAF */
    Vec2 shadow;             /* trails the ship, for the modules that act there */
    int counts[MAX_MODULES]; /* toward the `every` of each fitted module */
    int waits[MAX_MODULES];  /* left of the `wait` of each */
    int revive;              /* toward REVIVE_TICKS, while it is down */
    Handle lock;
    bool lock_chosen; /* by the cycle key, so it stays put */
    Handle tow;
} Player;

typedef struct GunState {
    int wait;  /* until it fires; it is warning while this is within the pattern's `warn` */
    int burst; /* fired so far in this attack */
    float angle;
} GunState;

/* The steps of the behaviours that have them. */
typedef enum Stance { STANCE_ROAM, STANCE_WIND_UP, STANCE_DASH, STANCE_RECOVER } Stance;

typedef struct Ship {
    int serial; /* 0 for an empty slot */
    int def, group;
    Team team;
    Vec2 pos, was, vel;
    float angle;
    float hull, max_hull;
    float total_hull; /* that it and its parts began with */
    int age, arriving;

    int move; /* a Move that overrides the phase's, or NONE */
    int route, waypoint;
    int attack_group; /* that it goes for in place of the player, or NONE */
    float pace;
    Handle target;    /* a ship; without one, an enemy goes for the nearest player */
    Handle parent;    /* the hull of a part, or whoever launched it */
    int part;         /* which of the parent's parts, or NONE */
    Handle leader;    /* of its formation */
    Vec2 offset;      /* from its leader, or from its route */
    Vec2 destination; /* of a wander or a blink, or the middle of its ring */
    Vec2 dash;        /* the direction of a charge, or of a pass across the view */
    Vec2 detour;      /* where it is heading to get round a wall, */
    bool detouring;   /* if it is */
    bool cued;        /* by the cutscene, in which all other ships hold still */
    Stance stance;
    int stance_ticks;
    int side; /* 1 or -1: which way round it circles */
    int phase, phase_ticks;
    GunState guns[MAX_GUNS];

    int flash, stunned, burning, chilled, shielded, revealed;
    Handle protector; /* the source of its shield */
    bool shut;        /* a part that has yet to wake */
    bool hidden;      /* by a cloak or a nebula */
    bool promoted;    /* to an elite, which its kind is not */
    bool disabled;
    int boarding;          /* for which a player has stayed by to rescue or board it */
    int catnip;            /* dropped at its death */
    int shot_catnip;       /* the catnip that its shots are still worth */
    int scored_shots;      /* how many more of its shots score when they are eaten */
    int carry, loot_group; /* a PickupKind that it drops, or NONE, and the group that it counts for */
} Ship;

typedef struct Shot {
    int def;
    Team team;
    Vec2 pos, vel;
    float damage;
    int age, life;
    int pierce, bounces;
    Handle source, target;
    int struck;               /* the serial of the ship last hit, which it will not hit again */
    bool by_player;           /* fired by a player or a module, so modules apply to it */
    bool counts_for_accuracy; /* and has yet to hit */
    bool from_hit;            /* made by a hit or a bounce, so its own make no more */
    bool mirrored;            /* it curves and weaves the other way */
    bool caught;              /* by the Hairball, and so harmless */
    bool slowed;              /* by a shot of the players' that covers it */
    bool worthless;           /* its ship had no shot_catnip left when it was fired */
    bool scoreless;           /* or no scored_shots */
} Shot;

typedef struct Beam {
    int def;
    Team team;
    int player; /* or NONE, when it belongs to `source` */
    Handle source;
    Vec2 mount;
    Vec2 from, to;
    float angle, sweep, power;
    float shortening; /* the share taken off its length */
    int age;
} Beam;

typedef struct Hairball {
    int ticks; /* left of HAIRBALL_TICKS; 0 when there is none */
    int player;
    Vec2 pos, was, vel;
    int eaten;
    int scored; /* those of them that scored, which are all that turn into catnip */
} Hairball;

/* The camera looks here for a while, instead of at the players. */
typedef struct Focus {
    int ticks;
    Vec2 pos;
    Handle ship;   /* that `pos` follows */
    int returning; /* left, after `ticks`, for the camera to get back to the players */
} Focus;

typedef struct Pickup {
    PickupKind kind;
    Vec2 pos, vel;
    int amount, age;
    int group;
    bool drawn; /* on its way to a player */
} Pickup;

typedef struct Hazard {
    CommandRef command; /* which holds all that does not change */
    Vec2 pos;
    int age;
} Hazard;

typedef struct Group {
    int spawned, alive; /* ships */
    int destroyed, arrived;
    int taken; /* ships rescued, boarded or delivered, and cargo collected */
    int cargo; /* adrift, or still aboard a ship */
    int lost;  /* cargo that was carried off */
} Group;

typedef enum Status { STATUS_WAITING, STATUS_ACTIVE, STATUS_DONE, STATUS_FAILED } Status;

static inline bool status_has_ended(Status status)
{
    return status == STATUS_DONE || status == STATUS_FAILED;
}

typedef struct Objective {
    Status status;
    int progress, goal;       /* its counter; seconds where the objective has a duration */
    int held;                 /* ticks toward that duration */
    int base;                 /* what its counter would have read when it began */
    int clock;                /* left of its time limit */
    int idle_ticks;           /* for which it has had no ship or cargo to work on */
    int done_from, fail_from; /* the counters of its conditions when it began */
    int changed;              /* the tick at which its status last did */
    bool away;                /* waiting for a player to come near */
    bool had_enemies;         /* it has had an enemy to clear */
    Vec2 place;
} Objective;

/* How far a script has got. */
typedef struct ScriptState {
    bool running, finished;
    int next;   /* the command that it is on */
    int waited; /* on that command */
    int made;   /* ships that the command has spawned so far */
    int laps;
    int called;  /* the script that a pick is waiting for */
    Vec2 anchor; /* where the command's ships arrive */
    float heading;
    int side; /* on which the middle of the view lies from there: 1 or -1 */
    Handle leader;
} ScriptState;

/* How many of a kind of ship were met and destroyed, for the bestiary. */
typedef struct Sighting {
    int ship, kills;
} Sighting;

/* What was gained. A rewind or a retry takes it back, so nothing is earned twice. */
typedef struct Gains {
    int catnip, kills, powerups;
    int gulps, best_gulp, pounces;
    int volleys, secondaries;
    int damage, alarms, rescues;
    int distance;
    int fodder_kills, chained_pounces, hairballs;
    int score, plain_score; /* with and without the multiplier */
    int best_chain;
    Sighting sightings[MAX_SIGHTINGS];
    int sighting_count;
} Gains;

/* What was spent. Nothing takes it back. */
typedef struct Costs {
    int ticks;
    int shots_fired, shots_hit, ammo_used, damage_taken;
    int deaths;     /* of any player's ship */
    int lives_lost; /* times that every player was down at once */
    int retries;
    int longest_lull;
} Costs;

typedef enum Outcome {
    OUTCOME_FLYING,
    OUTCOME_DOWN, /* every player was destroyed on this tick; flight.c rewinds or ends it */
    OUTCOME_WON,
    OUTCOME_LOST,
} Outcome;

typedef struct World {
    int tick;
    Rng rng;
    Difficulty difficulty;
    Outcome outcome;
    int ending;                       /* ticks since the outcome */
    int failed;                       /* the objective that lost the mission, or NONE */
    CommandRef lost_by;               /* or the command that did */
    int checkpoints;                  /* passed so far */
    Vec2 view, view_was;              /* the centre of what the player sees */
    float view_scale, view_scale_was; /* how much they see, in views of 1280 by 720 */
    float view_goal;                  /* the scale that it is going to */
    int view_hold;                    /* until that may be narrower */
    float view_asked;                 /* the scale that a script has set, or 0 */
    Focus focus;
    Rect arena, arena_goal;
    int arena_ticks;
    uint32_t rules;
    int music;
    int sky;         /* in place of the mission's, or NONE */
    int sky_changed; /* the tick at which it did */

    Kit kit;
    int lives, ammo;
    int charge; /* shots eaten toward the next round */
    int loot;   /* the catnip that the mission can still yield */
    int powerups[POWERUP_COUNT];
    int seen;     /* above 0 while a searchlight has a player */
    int lull;     /* since an enemy was last in view or an objective last moved */
    int fighting; /* above 0 while a player has lately fought; allies fight only then */
    int wave;
    float pressure; /* how far an endless mission has escalated, from 0 */
    int belly;      /* eaten shots, up to BELLY_FULL */
    Hairball hairball;
    int chain_ticks;      /* until the chain is lost */
    int chain;            /* kills and eaten shots, which multiply the score */
    int offer[MAX_OFFER]; /* items; while there are any, a step does nothing but take the choice */
    int offer_count;
    int cutscene; /* the script that is playing as one, or NONE */
    Gains gains;
    Costs costs;
    Player players[MAX_PLAYERS];

    CommandRef radio[MAX_RADIO]; /* lines before `radio_now` are the log */
    int radio_count, radio_now, radio_ticks;
    CommandRef prompt, card;
    int card_ticks;

    Group groups[MAX_GROUPS];
    Objective objectives[MAX_OBJECTIVES];
    ScriptState scripts[MAX_SCRIPTS];
    int enemies; /* alive or arriving, not counting ordnance, parts or fodder */
    int fodder;
    int last_serial;
    int ship_count; /* slots in use or once used; some are empty */
    int shot_count, beam_count, pickup_count, hazard_count;
    Hazard hazards[MAX_HAZARDS];
    Beam beams[MAX_BEAMS];
    Pickup pickups[MAX_PICKUPS];
    Ship ships[MAX_SHIPS];
    Shot shots[MAX_SHOTS];
} World;

void world_start(World *world, const Mission *mission, const Launch *launch);
/* Advances one tick, adding to `events`, which may be NULL. Equal arguments give equal results. */
void world_step(World *world, const Mission *mission, const TickInput *input, Events *events);
/* Copies only as much of the shot pool as is in use. */
void world_copy(World *to, const World *from);

/* The outcome is in and has been played out. A victory waits a while for the radio to finish. */
static inline bool world_is_over(const World *world)
{
    int victory = world->radio_now < world->radio_count ? LONGEST_VICTORY : VICTORY_TICKS;
    return (world->outcome == OUTCOME_WON && world->ending >= victory) ||
           (world->outcome == OUTCOME_LOST && world->ending >= DEFEAT_TICKS);
}

static inline Rect world_view(const World *world)
{
    return rect_around(world->view, vec_scale(vec(VIEW_WIDTH, VIEW_HEIGHT), world->view_scale));
}

/* From 1 to MOST_MULTIPLIER: what every score is multiplied by. */
int world_multiplier(const World *world);
/* The chain at which a multiplier begins. */
int chain_for_multiplier(int multiplier);
float hairball_radius(const Hairball *hairball);

#define FOR_EACH_SHIP(ship, world)                                                                           \
    FOR_EACH (ship, (world)->ships, (world)->ship_count)                                                     \
        if ((ship)->serial)
/* The players who are in the fight. */
#define FOR_EACH_PLAYER(player, world)                                                                       \
    FOR_EACH (player, (world)->players, MAX_PLAYERS)                                                         \
        if ((player)->present && !(player)->down)
