/* Questions about a world, for the rules, the autopilot and the screen alike. None changes anything. */
#pragma once

#include "sim/world.h"

enum { RAM_WIND_UP = 45, DASH_TICKS = 38, BLINK_WIND_UP = 36, BURN_TICKS = 150, FLASH_TICKS = 5 };
#define LEAST_BURN 0.8f   /* damage a second */
#define HEAVIEST_HIT 3.0f /* the most hull that one blow takes from a player */
#define DASH_SPEED 720.0f
#define SCAN_HALF_ANGLE (24 * DEGREE)
#define SHIELD_HALF_ANGLE (62 * DEGREE)
#define TOW_ROPE 130.0f

/* Whose fire hurts whom. The players are allies. An enemy's shots pass rocks by, but its beams cut them. */
static inline bool team_harms(Team attacker, Team victim, bool by_beam)
{
    if (attacker == TEAM_ENEMY)
        return victim == TEAM_ALLY || (by_beam && victim == TEAM_NEUTRAL);
    return attacker != victim || (attacker == TEAM_NEUTRAL && !by_beam);
}

static inline bool team_harms_players(Team attacker)
{
    return team_harms(attacker, TEAM_ALLY, false);
}

static inline const ShipDef *ship_def(const Mission *mission, const Ship *ship)
{
    return mission->catalog.ships[ship->def];
}

static inline const Phase *ship_phase(const Mission *mission, const Ship *ship)
{
    return ship_def_phase(ship_def(mission, ship), ship->phase);
}

static inline const PatternDef *ship_gun_pattern(const Mission *mission, const Ship *ship, int gun)
{
    return mission->catalog.patterns[ship_phase(mission, ship)->guns[gun].pattern];
}

/* How far it would have to turn, either way, to face the point. */
static inline float ship_angle_off(const Ship *ship, Vec2 point)
{
    return fabsf(angle_wrap(vec_angle(vec_sub(point, ship->pos)) - ship->angle));
}

/* Whether it has any of these Trait bits. */
static inline bool ship_is(const Mission *mission, const Ship *ship, uint32_t traits)
{
    return (ship_def(mission, ship)->first.traits | ship_phase(mission, ship)->traits |
            (ship->promoted ? TRAIT_ELITE : 0)) &
           traits;
}

static inline Move ship_move(const Mission *mission, const Ship *ship)
{
    return ship->move != NONE ? (Move)ship->move : ship_phase(mission, ship)->move;
}

static inline Handle ship_handle(const World *world, const Ship *ship)
{
    return (Handle){(int)(ship - world->ships), ship->serial};
}

static inline bool handle_refers_to(Handle handle, const Ship *ship)
{
    return handle.serial != 0 && handle.serial == ship->serial;
}

static inline bool ship_is_part_of(const Ship *part, const Ship *whole)
{
    return part->part != NONE && handle_refers_to(part->parent, whole);
}

/* NULL once the ship is gone. */
static inline const Ship *ship_find(const World *world, Handle handle)
{
    return handle_refers_to(handle, &world->ships[handle.slot]) ? &world->ships[handle.slot] : NULL;
}

/* It has had ships, and has none left. */
static inline bool group_is_cleared(const Group *group)
{
    return group->spawned > 0 && group->alive <= 0;
}

static inline const Command *command_at(const Mission *mission, CommandRef ref)
{
    return ref.script == NONE ? NULL : &mission->scripts[ref.script].commands[ref.index];
}

/* How fast time runs for a team: a catnap slows the enemy. */
static inline float world_tempo(const World *world, Team team)
{
    return team == TEAM_ENEMY && world->powerups[PICKUP_CATNAP] > 0 ? 0.5f : 1;
}

/* Whether it is a boss, an elite or a part of something, on which a stun or a chill has less effect. */
static inline bool ship_is_mighty(const Mission *mission, const Ship *ship)
{
    return ship->part != NONE || ship_is(mission, ship, TRAIT_BOSS | TRAIT_ELITE);
}

static inline bool ship_is_enemy_boss(const Mission *mission, const Ship *ship)
{
    return ship->team == TEAM_ENEMY && ship_is(mission, ship, TRAIT_BOSS);
}

/* Whether it is a small ship that counts as a weapon of the players'. */
static inline bool ship_is_helper(const Mission *mission, const Ship *ship)
{
    return ship->team == TEAM_ALLY && ship_is(mission, ship, TRAIT_MINOR);
}

static inline float ship_tempo(const World *world, const Mission *mission, const Ship *ship)
{
    return world_tempo(world, ship->team) * (!ship->chilled                  ? 1
                                             : ship_is_mighty(mission, ship) ? 0.8f
                                                                             : 0.5f);
}

static inline float shot_tempo(const World *world, const Shot *shot)
{
    return world_tempo(world, shot->team) * (shot->slowed ? 0.35f : 1);
}

static inline const ShotDef *shot_def(const Mission *mission, const Shot *shot)
{
    return mission->catalog.shots[shot->def];
}

/* How many times its first size it has grown to. */
static inline float shot_growth(const ShotDef *def, const Shot *shot)
{
    return def->growth == 1 ? 1
                            : lerp(1, def->growth, min_float((float)shot->age / max_int(shot->life, 1), 1));
}

static inline float shot_radius(const Mission *mission, const Shot *shot)
{
    return shot_def(mission, shot)->radius * shot_growth(shot_def(mission, shot), shot);
}

static inline const PounceDef *world_pounce(const World *world, const Mission *mission)
{
    return &mission->content->items[world->kit.pounce].pounce;
}

static inline Build world_build(const World *world, const Mission *mission)
{
    return build_of(mission->content, &world->kit);
}

/* How far from the ship a pounce eats. */
static inline float gulp_radius(const PounceDef *pounce, const Build *build)
{
    return pounce->reach + build->amounts[EFFECT_MAW];
}

/* What shots must touch. */
static inline float player_radius(const Build *build)
{
    return PLAYER_RADIUS + build->amounts[EFFECT_BULK];
}

static inline int pounces_in_hand_at_most(const Build *build)
{
    return 1 + (int)build->amounts[EFFECT_EXTRA_POUNCE];
}

static inline bool hairball_is_ready(const World *world)
{
    return world->belly >= BELLY_FULL && world->hairball.ticks == 0 && !(world->rules & RULE_NO_SECONDARY);
}

static inline bool hairball_is_heaving(const Hairball *hairball)
{
    return hairball->ticks > HAIRBALL_TICKS - HEAVE_TICKS;
}

/* The point on the ship's spine that is nearest to `point`; its body lies within its radius of there. */
Vec2 ship_core_near(const Mission *mission, const Ship *ship, Vec2 point);
/* Whether a shot of this team can harm it. */
bool ship_can_be_struck(const Mission *mission, Team team, const Ship *ship);
/* Whether it is there to be hit and harmed. */
bool ship_is_vulnerable(const Mission *mission, const Ship *ship);
/* Whether the player's side could pick it as a target: vulnerable, not an ally, and not hidden. */
bool ship_is_target(const Mission *mission, const Ship *ship);
/* Whether it counts as an enemy: ordnance, parts, fodder and what cannot be harmed do not. */
bool ship_is_enemy(const Mission *mission, const Ship *ship);
/* Whether a shot that comes from `point` meets its shield or mirror. */
bool ship_guards(const Mission *mission, const Ship *ship, Vec2 point);
/* What is left of it and its parts, from 0 to 1. */
float ship_health(const World *world, const Mission *mission, const Ship *ship);
/* Whether it is in view or nearly. Escorts wait, and defences last, until their ships are. */
bool ship_is_near_view(const World *world, const Ship *ship);
/* NULL if it has none, or cannot use it now. */
const Aura *ship_aura(const Mission *mission, const Ship *ship);
/* Whether its searchlight, widened by `margin` radians, falls on `point`. */
bool ship_scans(const Mission *mission, const Ship *ship, Vec2 point, float margin);
/* How far through its warning a gun is, from 0 to 1; 0 when it is not warning. */
float gun_warning(const Mission *mission, const Ship *ship, int gun);
Vec2 gun_position(const Mission *mission, const Ship *ship, int gun);

/* The boss that is being fought, or NULL. */
const Ship *boss_find(const World *world, const Mission *mission);

/* NULL when every player is down. */
const Player *player_nearest(const World *world, Vec2 point);
/* The player whom a shot circles, or NULL. */
const Player *shot_anchor(const World *world, const Mission *mission, const Shot *shot);
/* Of the players who have joined; one who is down has none. */
int players_least_hull(const World *world);
bool player_has_loaf(const Build *build, const Player *player);
bool player_is_frenzied(const World *world, const Player *player);

/* The ticks between volleys in a frenzy. */
static inline int frenzied_interval(int interval)
{
    return max_int(2, interval * 3 / 5);
}
/* The pattern of a gun or a secondary. */
const PatternDef *item_pattern(const Mission *mission, int item);

/* Whether the ship is one of those that the objective is about. */
bool objective_concerns(const Mission *mission, const ObjectiveDef *def, const Ship *ship);
/* How far the foremost of a group has yet to go to the end of its route; INFINITY if no route ends. */
float group_escape_distance(const World *world, const Mission *mission, int group);
/* Fails for a group with nobody in it. */
bool group_centre(const World *world, int group, Vec2 *centre);
/* A place that was left out, or is near a group with nobody in it, is measured from the view's centre. */
Vec2 place_locate(const World *world, const Place *place);
/* The direction in which a shot of this speed meets a moving target. */
float lead_angle(Vec2 from, float speed, Vec2 target, Vec2 target_vel);
/* How far from the aim a pattern sends one of its `count` shots. */
float pattern_offset(const PatternDef *pattern, int index, int count);
/* How far to the side it starts, in a row of this width. */
float pattern_across(float width, int index, int count);

/* What is being said, or NULL. */
const Line *line_on_air(const World *world, const Mission *mission);
int line_reading_ticks(const Line *line);
