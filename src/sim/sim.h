/* What the files of the simulation share during one tick. Nothing outside sim/ includes this. */
#pragma once

#include "sim/grid.h"
#include "sim/hazards.h"
#include "sim/walls.h"

enum { MOST_AREAS = 8 };

/* Where a shot of the players' lures the enemy, or slows its fire. */
typedef struct Area {
    Vec2 pos;
    float radius;
} Area;

/* Each tick starts with a fresh one. A cutscene finds no hazards or lasting shots, so those stay zero. */
typedef struct Sim {
    World *world;
    const Mission *mission;
    const TickInput *input;
    const DifficultyDef *difficulty;
    Events *events;
    ShipGrid grid;
    Segment barriers[MAX_HAZARDS]; /* those that are lit */
    int barrier_count;
    bool has_wells, has_nebula;
    Build build;
    uint64_t shown_lists; /* a bit for each of the build's lists that has had its EVENT_MODULE */
    Area lures[MOST_AREAS], slowings[MOST_AREAS];
    int lure_count, slowing_count;
} Sim;

#define EMIT(sim, ...) events_add((sim)->events, (Event){__VA_ARGS__})

static inline Ship *ship_get(Sim *sim, Handle handle)
{
    return (Ship *)ship_find(sim->world, handle);
}

static inline void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

/* Whether a clock that runs at this percentage of the world's advances on this tick. */
static inline bool ticks_at_rate(int tick, int percent)
{
    return (tick % 100 + 1) * percent % 100 < percent;
}

/* Whether a team's timers advance on this tick. */
static inline bool clock_runs(const Sim *sim, Team team)
{
    return world_tempo(sim->world, team) == 1 || sim->world->tick % 2 == 0;
}

/* The same for one ship, which a chill slows further. */
static inline bool ship_clock_runs(const Sim *sim, const Ship *ship)
{
    return ticks_at_rate(sim->world->tick, (int)(100 * ship_tempo(sim->world, sim->mission, ship)));
}

static inline void ship_take_stance(Ship *ship, Stance stance)
{
    ship->stance = stance;
    ship->stance_ticks = 0;
}

static inline int player_number(const Sim *sim, const Player *player)
{
    return (int)(player - sim->world->players);
}

/* players.c */
void players_step(Sim *sim);
/* They come to rest, and do nothing else. */
void players_coast(Sim *sim);
/* One tick's share of carrying them to the goal, turning to face the middle of the view. Walls stop them. */
void players_glide(Sim *sim, Vec2 goal, int ticks_left);
bool player_is_safe(const Sim *sim, const Player *player);
/* Nothing hurts them for at least that long. */
void players_shield(World *world, int ticks);
void player_hurt(Sim *sim, Player *player, float damage);
void player_mend(const Sim *sim, Player *player, int points);

/* pounce.c */
void pounce_step(Sim *sim, Player *player, const PlayerInput *input);
/* Takes that long off the wait for a pounce. */
void player_recharge(Sim *sim, Player *player, int ticks);
void player_gulp(Sim *sim, Player *player, const Shot *shot);
/* Turns eaten shots into a round of ammo, once there are enough and there is room. */
void player_charge_secondary(Sim *sim, const Player *player);

/* chain.c */
/* Adds to the chain and keeps it alive, and returns the points as they are multiplied and scored. */
int chain_add(Sim *sim, Vec2 pos, int links, int points);
/* The same for a shot that is eaten. Returns whether it scored. */
bool chain_add_shot(Sim *sim, const Shot *shot);
/* Fighting something sturdy holds the chain, without adding to it. */
void chain_hold(Sim *sim);
void chain_break(Sim *sim, Vec2 pos, int kept);
void chain_step(Sim *sim);

/* hairball.c */
void belly_feed(Sim *sim, const Player *player, int shots);
void hairball_release(Sim *sim, Player *player);
/* Whether the ship is fodder that it is dragging in, which is then harmless. */
bool hairball_drags(const Sim *sim, const Ship *ship);
void hairball_step(Sim *sim);

/* camera.c */
void camera_start(World *world, const Mission *mission);
void camera_direct(Sim *sim, const Command *command);
/* These do nothing in a mission that has not asked for the camera. */
void camera_watch_entrance(Sim *sim, const Ship *boss);
void camera_watch_death(Sim *sim, const Ship *boss);
/* Where each of two players must stay, so that one view can hold both. */
Rect camera_room_for(const World *world, const Player *player);
void camera_step(Sim *sim);

/* aim.c */
void player_aim(Sim *sim, Player *player, const PlayerInput *input);

/* weapons.c */
void player_fire(Sim *sim, Player *player, const PlayerInput *input);
/* Copies of the weapons' fire, from anywhere and at no cost. `power` multiplies the damage. */
void gun_echo(Sim *sim, Player *player, Vec2 from, float power);
void secondary_salvo(Sim *sim, Player *player, Vec2 from, int count);
/* Fires the dying ship's `backfire` as if it were the player's own. */
void ship_backfire(Sim *sim, const Ship *ship);

/* modules.c */
/* Something has happened that a module may act on. */
typedef struct Occasion {
    Trigger trigger;
    Vec2 pos;
    float angle;
    Player *player; /* or NULL for the nearest */
    Ship *ship;     /* that was hit, touched or killed, which the module's shots will pass; or NULL */
    float damage;   /* of the shot that hit or missed */
} Occasion;

void modules_act(Sim *sim, Occasion occasion);
void modules_act_at_ship(Sim *sim, Trigger trigger, Player *player, float angle);
/* Runs a player's timers, and the rules that go by the clock. */
void modules_step(Sim *sim, Player *player);

/* module_effects.c */
/* Returns whether there was anything for it to do. */
bool rule_carry_out(Sim *sim, const ModuleRule *rule, const Occasion *occasion);

/* fire.c */
typedef struct Muzzle {
    Vec2 pos;
    float angle;
    Team team;
    Ship *ship;       /* who fires: a ship, */
    Player *player;   /* a player, or neither */
    Vec2 mount;       /* where on `ship` */
    float power;      /* multiplies the damage */
    int count;        /* in place of the pattern's, if not 0 */
    float reach;      /* the distance to the target, for fused shots */
    float shortening; /* the share taken off its shots' range */
    bool quiet;       /* it has no flash or sound of its own */
    int struck;
    bool mirrored, by_player, counts_for_accuracy, from_hit, worthless, scoreless; /* see Shot */
} Muzzle;

/* For a shot that counts as the players' own. */
Muzzle muzzle_of_players(const Sim *sim, Vec2 pos, float angle);
/* Fails if it is out of view, or had no room for any of its ships. */
bool pattern_fire(Sim *sim, int index, const Muzzle *muzzle, int burst);
/* A pattern's number of shots or bursts, as the difficulty changes it for the enemy. */
int pattern_scale_count(const Sim *sim, Team team, int count);

/* guns.c */
void ship_reset_guns(Sim *sim, Ship *ship);
void ship_work_guns(Sim *sim, Ship *ship);

/* strikes.c */
/* One hit on a ship, by a shot or a beam. */
typedef struct Strike {
    const ShotDef *def;
    float damage;
    Vec2 direction;
    bool by_player, from_hit; /* see Shot */
} Strike;

/* The ship may be gone afterwards. */
void ship_strike(Sim *sim, Ship *ship, Strike strike);
void shot_strike(Sim *sim, Shot *shot, Ship *ship, Vec2 direction);
/* Destroys the foe's shots near one. */
void shot_erase_near(Sim *sim, const Shot *eraser, float radius);
/* Fires a pattern as the shot's own offspring. */
void shot_fire(Sim *sim, const Shot *shot, int pattern);
/* Ends a shot with whatever it does at its end. */
void shot_spend(Sim *sim, Shot *shot);
void shot_strike_lightning(Sim *sim, Shot *shot);
/* Settles what comes of a shot meeting a ship. */
void shot_hit_ship(Sim *sim, Shot *shot, Ship *ship);

/* lasting_shots.c */
/* Finds those that lure and slow, for this tick. */
void lasting_shots_gather(Sim *sim);
bool shot_is_slowed(const Sim *sim, const Shot *shot);
/* Where one that circles or clings goes, in place of `to`. */
Vec2 lasting_shot_place(Sim *sim, const Shot *shot, Vec2 to);
void lasting_shot_pulse(Sim *sim, Shot *shot);

/* shots.c, beams.c */
void shots_step(Sim *sim);
void beams_step(Sim *sim);

/* ships.c */
/* NULL if there is no room for it and its parts. */
Ship *ship_spawn(Sim *sim, int def, Vec2 pos, float angle, float toughness);
void ship_join_group(Sim *sim, Ship *ship, int group);
/* Takes it and its parts out of the world with no show and no gains. */
void ship_remove(Sim *sim, Ship *ship);
/* It warps away. */
void ship_leave(Sim *sim, Ship *ship);
void ships_step(Sim *sim);

/* phases.c */
void ship_advance_phase(Sim *sim, Ship *ship);
/* What a boss has in the air as a phase ends turns into catnip. */
void boss_forfeit_fire(Sim *sim);

/* navigation.c */
/* Where a ship heads for on its way to `goal`: there, or somewhere that gets it round a wall. */
Vec2 ship_way_to(const Sim *sim, Ship *ship, Vec2 goal);
/* Whether walls stop it. They stop even an immune ship that is to be towed, or it could be out of reach. */
bool ship_minds_walls(const Sim *sim, const Ship *ship);
/* Undoes as much of its move since the last tick as went into a wall. */
void ship_meet_walls(const Sim *sim, Ship *ship);
void player_meet_walls(const Sim *sim, Player *player);
/* Whether the ship, or the hull that it is part of, passes over the terrain. */
bool source_flies_over_walls(const Sim *sim, Handle source);
/* The nearest place where a ship can be put. */
Vec2 open_place_near(const Sim *sim, Vec2 point);

/* damage.c */
/* `by_player` credits a kill. The ship may be gone afterwards. */
void ship_hurt(Sim *sim, Ship *ship, float damage, bool by_player);
/* Destroys it, or disables it if an objective wants it boarded. */
void ship_defeat(Sim *sim, Ship *ship, bool by_player);
void ship_destroy(Sim *sim, Ship *ship, bool by_player);
void ship_push(Sim *sim, Ship *ship, Vec2 impulse);
void sighting_note(Sim *sim, const Ship *ship, int kills);

/* targets.c */
typedef struct Target {
    bool found, is_player;
    Vec2 pos, vel;
} Target;

void ship_choose_target(Sim *sim, Ship *ship);
Target ship_target(const Sim *sim, const Ship *ship);
/* The nearest ship within `reach` that a shot of `team` could go for, other than serial `except`. */
Ship *foe_nearest(Sim *sim, Team team, Vec2 point, float reach, int except);

/* movement.c, auras.c, contact.c */
void ship_fly(Sim *sim, Ship *ship);
void ship_work_aura(Sim *sim, Ship *ship);
void contacts_step(Sim *sim);

/* behaviours.c, crowds.c */

/* What a behaviour works from: `speed` and `range` are those of the ship's phase. */
typedef struct Steering {
    Sim *sim;
    Ship *ship;
    Target target;
    float speed, range;
} Steering;

/* The velocity that the ship's behaviour wants. */
Vec2 behaviour_steer(Sim *sim, Ship *ship, Target target);
/* The same, for the behaviours of crowds. */
Vec2 crowd_steer(const Steering *steering, Move move);

/* pickups.c */
/* NULL if there is no room. */
Pickup *pickup_add(Sim *sim, PickupKind kind, Vec2 pos, int amount);
/* Takes up to `amount` out of the mission's loot, and returns how much. `drawn` leaves fly to the player. */
int pickups_scatter_catnip(Sim *sim, Vec2 pos, int amount, int most_leaves, bool drawn);
void pickups_drop_from(Sim *sim, Ship *ship);
void pickup_remove(Sim *sim, Pickup *pickup);
/* Takes up to `amount` out of what the mission can still yield. */
int loot_take(World *world, int amount);
void pickups_step(Sim *sim);

/* offers.c */
void offer_make(Sim *sim, int count);
void offer_step(Sim *sim);

/* cutscene.c. The commands return whether they are over. */
bool command_cutscene(Sim *sim, ScriptState *state, const Command *command);
bool cutscene_say(Sim *sim, const ScriptState *state, CommandRef line);
void cutscene_step(Sim *sim);

/* hazard_effects.c */
void hazards_step(Sim *sim);

/* objectives.c */
void objective_begin(Sim *sim, int index);
void objective_end(Sim *sim, int index, Status status);
void objectives_step(Sim *sim);
void objectives_win_if_done(Sim *sim);
/* Whether an objective that has yet to end, of one of these kinds (bits), is about the group. */
bool group_is_wanted(const Sim *sim, int group, uint32_t kinds);

/* objective_kinds.c */
/* Moves its counter on, and says how it stands by the rule of its kind alone. */
Status objective_judge(Sim *sim, int index);

/* pending_spawns.c */
/* Whether the objective's own script has more of its group to bring, or any script is bringing some now. */
bool spawns_are_due(const Sim *sim, const ObjectiveDef *def);
/* Whether any running script or any hazard could yet bring some. */
bool spawns_may_come(const Sim *sim, int group);

/* conditions.c */
/* The condition's measure, less `from` if it is a counter that only grows. */
int condition_value(const Sim *sim, const Condition *condition, int from);
bool condition_holds(const Sim *sim, const Condition *condition, int from);

/* scripts.c, spawn.c, radio.c */
void script_start(Sim *sim, int script);
void script_stop(Sim *sim, int script);
void scripts_step(Sim *sim);
void script_run_alone(Sim *sim, int script);
/* Returns true once all of the command's ships are in. */
bool command_spawn(Sim *sim, ScriptState *state, const Command *command);
void ship_take_orders(Sim *sim, Ship *ship, const Orders *orders);
void radio_say(Sim *sim, CommandRef line);
void radio_step(Sim *sim);

/* world.c */
void world_end(Sim *sim, Outcome outcome);
