/* What the autopilot shoots at and where it wants to be, from the markers and the radar. */
#include "flight/autopilot_private.h"
#include "sim/markers.h"

#define OPTIONAL_DETOUR 650.0f /* how much further off an optional marker seems */
#define SWEEP 130.0f           /* a target this near the last needs no fresh look */
#define ESCORT_REACH 260.0f
#define POUNCING_ROOM 300.0f /* a smaller zone is left by any pounce */
#define LOOT_REACH 330.0f
#define LOOTING_TICKS (3 * TICKS_PER_SECOND)

bool autopilot_is_asked_for(const Situation *now, Counter counter)
{
    for (int i = 0; i < now->mission->objective_count; i++) {
        const Condition *done = &now->mission->objectives[i].done;
        if (now->world->objectives[i].status == STATUS_ACTIVE && done->measure == MEASURE_COUNT &&
            done->subject == (int)counter)
            return true;
    }
    return false;
}

bool autopilot_fights_by_pouncing(const Situation *now)
{
    return (now->world->rules & RULE_NO_GUN && build_awaits(&now->build, TRIGGER_POUNCING)) ||
           build_has(&now->build, EFFECT_HELMET);
}

float autopilot_gun_range(const Situation *now)
{
    return item_pattern(now->mission, now->world->kit.gun)->range * build_share(&now->build, EFFECT_SHORTEN);
}

static const Marker *marker_on(const Markers *markers, const Ship *ship)
{
    FOR_EACH (marker, markers->items, markers->count)
        if (marker->ship == ship && marker->kind == MARKER_ATTACK)
            return marker;
    return NULL;
}

static bool threatens(const Ship *rock, const Marker *ward)
{
    Vec2 path_end = vec_along(rock->pos, vec_sub(rock->vel, ward->ship->vel), 5);
    return vec_within(segment_nearest(rock->pos, path_end, ward->pos), ward->pos, ward->radius + 110);
}

static bool is_behind_barrier(const Situation *now, Vec2 point)
{
    FOR_EACH (hazard, now->world->hazards, now->world->hazard_count) {
        if (hazard_kind(now->mission, hazard) != HAZARD_BARRIER ||
            hazard_wait(now->world, now->mission, hazard) > 0)
            continue;
        Segment barrier = barrier_segment(now->mission, hazard);
        if (segments_cross(now->self->pos, point, barrier.from, barrier.to))
            return true;
    }
    return false;
}

static bool is_behind_wall(const Situation *now, const Ship *ship)
{
    Vec2 self = now->self->pos;
    return walls_hide(&now->mission->terrain, self,
                      vec_approach(ship->pos, self, ship_def(now->mission, ship)->radius / 2));
}

/* Distance, shrunk for what matters and stretched for what does not; infinite for what to leave alone. */
static float target_rank(const Situation *now, const Markers *markers, const Marker *ward, const Ship *ship)
{
    const Mission *mission = now->mission;
    float rank = vec_distance(ship->pos, now->self->pos) + 80;
    const Marker *marker = marker_on(markers, ship);
    const Aura *aura = ship_aura(mission, ship);
    bool menace = ward && (ship->team == TEAM_NEUTRAL ? threatens(ship, ward) : ship->target.serial != 0);
    if (ship->team == TEAM_NEUTRAL && !marker && !menace && (rank > 260 || vec_is_zero(ship->vel)))
        return INFINITY;
    if (marker)
        rank *= mission->objectives[marker->objective].limit > 0 || ship->route != NONE ? 0.25f : 0.6f;
    /* It rakes along a crowd once it has started on one, but not while something worse is as near. */
    if (ship_is(mission, ship, TRAIT_FODDER))
        rank *= vec_within(ship->pos, now->pilot->target_pos, SWEEP) ? 1.1f : 1.7f;
    if (menace)
        rank *= 0.5f;
    if (aura && aura->kind != AURA_SCAN)
        rank *= 0.35f;
    if (ship->shielded || ship_guards(mission, ship, now->self->pos))
        rank *= ship->shielded ? 20 : 2;
    return handle_refers_to(now->pilot->target, ship) ? 0.7f * rank : rank;
}

static const Ship *choose_target(const Situation *now, const Markers *markers, const Marker *ward)
{
    Rect view = world_view(now->world);
    const Ship *best = NULL;
    float least = INFINITY;
    FOR_EACH_SHIP (ship, now->world) {
        if (!ship_is_target(now->mission, ship) || !rect_contains(view, ship->pos) ||
            ship->age < now->limits->reaction)
            continue;
        float rank = target_rank(now, markers, ward, ship);
        if (rank < least && is_behind_wall(now, ship))
            continue;
        if (rank < least && is_behind_barrier(now, ship->pos))
            rank *= 3;
        if (rank < least) {
            least = rank;
            best = ship;
        }
    }
    return best;
}

/* Two players share one view, so if each chose the marker nearest to itself they could pull apart for ever.
 */
static float marker_rank(const Situation *now, const Marker *marker)
{
    float rank = vec_distance(marker->pos, now->world->players[0].pos);
    const ObjectiveDef *def = &now->mission->objectives[marker->objective];
    if (marker->kind == MARKER_PROTECT)
        rank += def->optional ? 4000 : 900;
    else if (def->optional)
        rank += now->pilot->skill == SKILL_NOVICE ? 3 * OPTIONAL_DETOUR : OPTIONAL_DETOUR;
    return def->limit > 0 && !def->optional ? rank / 4 : rank;
}

static const Marker *best_marker(const Situation *now, const Markers *markers, uint32_t kinds)
{
    const Marker *best = NULL;
    FOR_EACH (marker, markers->items, markers->count)
        if (kinds >> marker->kind & 1 && (!best || marker_rank(now, marker) < marker_rank(now, best)))
            best = marker;
    return best;
}

/* Whether the win is waiting on it, as it is not on an optional thing or on a ward that need only last. */
static bool holds_up_the_win(const Situation *now, const Marker *marker)
{
    const ObjectiveDef *def = &now->mission->objectives[marker->objective];
    return !def->optional && (def->kind != OBJECTIVE_DEFEND || def->duration > 0);
}

/* With no enemy in view, sitting by a ward gains nothing if the win is waiting on something else. */
static const Marker *choose_marker(const Situation *now, const Markers *markers, const Ship *target)
{
    const Marker *best = best_marker(now, markers, ~0U), *wanted = NULL;
    if (!best || best->kind != MARKER_PROTECT || (target && target->team == TEAM_ENEMY))
        return best;
    FOR_EACH (marker, markers->items, markers->count)
        if (holds_up_the_win(now, marker) && (!wanted || marker_rank(now, marker) < marker_rank(now, wanted)))
            wanted = marker;
    return wanted ? wanted : best;
}

static bool find_shelter(const Situation *now, Vec2 *shelter)
{
    const World *world = now->world;
    float least = 1100;
    bool found = false;
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        if (hazard_kind(now->mission, hazard) != HAZARD_FLARE)
            continue;
        int wait = hazard_wait(world, now->mission, hazard);
        FOR_EACH_SHIP (ship, world) {
            if (wait > FLARE_WARNING - now->limits->reaction || !ship_casts_shadow(now->mission, ship))
                continue;
            Segment shadow = flare_shadow(now->mission, hazard, ship);
            Vec2 spot = vec_lerp(shadow.from, shadow.to, 0.55f);
            float distance = vec_distance(spot, now->self->pos);
            bool in_good_time = wait > 1.4f * distance / PLAYER_SPEED * TICKS_PER_SECOND + TICKS_PER_SECOND;
            if (distance < least && !handle_refers_to(now->self->tow, ship) &&
                rect_contains(world->arena, spot)) {
                least = distance;
                *shelter = spot;
                found = !in_good_time;
            }
        }
    }
    return found;
}

/* With a shade in tow and a flare coming: drags it to sunward of the ward, and then gets behind it too. */
static bool place_shade(const Situation *now, const Marker *ward, Vec2 *goal)
{
    const Mission *mission = now->mission;
    const Ship *shade = ship_find(now->world, now->self->tow);
    if (!ward || !shade || !ship_casts_shadow(mission, shade))
        return false;
    float radius = ship_def(mission, shade)->radius;
    FOR_EACH (hazard, now->world->hazards, now->world->hazard_count) {
        if (hazard_kind(mission, hazard) != HAZARD_FLARE ||
            hazard_wait(now->world, mission, hazard) > FLARE_WARNING - now->limits->reaction)
            continue;
        Segment shadow = flare_shadow(mission, hazard, shade);
        Vec2 leeward = vec_toward(shadow.from, shadow.to),
             berth = vec_along(ward->pos, leeward, -1.5f * radius);
        bool placed =
            vec_within(segment_nearest(shadow.from, shadow.to, ward->pos), ward->pos, 0.8f * radius);
        *goal = placed ? vec_along(shade->pos, leeward, radius)
                       : vec_along(berth, vec_toward(shade->pos, berth), TOW_ROPE + radius);
        return true;
    }
    return false;
}

static const Pickup *find_loot(const Situation *now, bool fighting)
{
    const World *world = now->world;
    bool hurt = now->self->hull + 2 <= world->kit.tracks[TRACK_HULL];
    const Pickup *best = NULL;
    float least = LOOT_REACH;
    FOR_EACH (pickup, world->pickups, world->pickup_count) {
        bool precious = PICKUP_RULES[pickup->kind].is_powerup || (pickup->kind == PICKUP_HULL && hurt);
        float rank = vec_distance(pickup->pos, now->self->pos) * (precious ? 0.65f : fighting ? 1.3f : 0.6f);
        if (PICKUP_RULES[pickup->kind].expires && !pickup->drawn && pickup->age > now->limits->reaction &&
            rank < least && !walls_hide(&now->mission->terrain, now->self->pos, pickup->pos)) {
            least = rank;
            best = pickup;
        }
    }
    return best;
}

/* A little further round the ship, at the distance that suits the gun. */
static Vec2 firing_position(const Situation *now, const Ship *ship)
{
    const Mission *mission = now->mission;
    float range = clamp_float(0.45f * autopilot_gun_range(now), 130, 300);
    float bearing = vec_angle(vec_sub(now->self->pos, ship->pos)), ahead = 0.5f;
    if (is_behind_barrier(now, ship->pos) || is_behind_wall(now, ship))
        return ship->pos;
    if (autopilot_fights_by_pouncing(now))
        range = build_has(&now->build, EFFECT_HELMET) ? 30 : 130;
    if (ship_guards(mission, ship, now->self->pos) || ship->route != NONE || ship->carry == PICKUP_CARGO) {
        range = min_float(range, 150);
        ahead = ship->route != NONE ? 0 : 1;
    }
    Vec2 place = vec_add(
        ship->pos, vec_polar(bearing + ahead * now->pilot->side, range + ship_def(mission, ship)->radius));
    float wall = walls_meet(&mission->terrain, ship->pos, place);
    if (wall > 0)
        place = vec_approach(vec_lerp(ship->pos, place, wall), ship->pos, 2 * PLAYER_CLEARANCE);
    if (!rect_contains(now->world->arena, place) || wall >= 0)
        now->pilot->side = -now->pilot->side;
    return vec_along(place, ship->vel, ship->route != NONE ? 0.8f : 0);
}

static const Ship *nearest_on_radar(const Situation *now)
{
    const Ship *nearest = NULL;
    FOR_EACH_SHIP (ship, now->world)
        if (ship->team == TEAM_ENEMY && ship_is_target(now->mission, ship) &&
            !ship_is(now->mission, ship, TRAIT_FODDER) && !(now->world->rules & RULE_NO_RADAR) &&
            (!nearest ||
             vec_distance(ship->pos, now->self->pos) < vec_distance(nearest->pos, now->self->pos)))
            nearest = ship;
    return nearest;
}

static Goal go_to_marker(const Situation *now, const Marker *marker, const Ship *target)
{
    Vec2 self = now->self->pos;
    bool roomy = marker->radius > 120 && marker->kind != MARKER_GATE && !now->self->tow.serial;
    bool inside = vec_within(self, marker->pos, marker->radius);
    if (!roomy || !inside)
        return (Goal){marker->pos, 2, !vec_within(self, marker->pos, 450),
                      .stays = inside && marker->kind != MARKER_GATE};
    Vec2 wish = target ? vec_sub(firing_position(now, target), marker->pos) : vec(0, 0);
    return (Goal){vec_add(marker->pos, vec_limit(wish, 0.5f * marker->radius)), 1.5f,
                  .stays = marker->radius < POUNCING_ROOM};
}

static Goal fight(const Situation *now, const Marker *marker, const Ship *target)
{
    const World *world = now->world;
    const Ship *marked = marker && marker->kind == MARKER_ATTACK ? marker->ship : NULL;
    bool pressing =
        marked && (marked->route != NONE || now->mission->objectives[marker->objective].limit > 0);
    if (pressing && !marked->shielded)
        return (Goal){firing_position(now, marked), 2, !vec_within(marked->pos, now->self->pos, 480)};
    /* A trail of loot could lead it away from its work for as long as the trail lasts. */
    const Pickup *loot = world->lull < LOOTING_TICKS ? find_loot(now, target != NULL) : NULL;
    if (loot)
        return (Goal){loot->pos, 1};
    bool far_off = marked && !rect_contains(world_view(world), marked->pos);
    /* Fodder is shot in passing, and never flown after while there is anything else to do. */
    if (target && ship_is(now->mission, target, TRAIT_FODDER) && (marked || nearest_on_radar(now)))
        target = NULL;
    bool troubled = target && (target->team == TEAM_ENEMY && vec_within(target->pos, now->self->pos, 260));
    const Ship *ship = far_off && !troubled && !(target && ship_aura(now->mission, target)) ? marked
                       : target                                                             ? target
                                                                                            : marked;
    if (!ship)
        ship = nearest_on_radar(now);
    if (ship)
        return (Goal){ship->hidden ? ship->pos : firing_position(now, ship), 1};
    Vec2 patrol = vec_polar((float)(world->tick % 360) * DEGREE, 220);
    return (Goal){vec_add(marker ? marker->pos : rect_centre(world->arena), patrol), 1};
}

static Goal choose_destination(const Situation *now)
{
    const World *world = now->world;
    Markers markers;
    markers_find(&markers, world, now->mission);
    const Marker *ward = best_marker(now, &markers, 1U << MARKER_PROTECT);
    const Ship *target = choose_target(now, &markers, ward);
    const Marker *marker = choose_marker(now, &markers, target);
    if (!target || (!handle_refers_to(now->pilot->target, target) &&
                    !vec_within(target->pos, now->pilot->target_pos, SWEEP)))
        now->pilot->target_age = 0;
    now->pilot->target = target ? ship_handle(world, target) : (Handle){0};

    Vec2 shelter;
    if (place_shade(now, ward, &shelter))
        return (Goal){shelter, 4};
    if (find_shelter(now, &shelter))
        return (Goal){shelter, 4, !vec_within(shelter, now->self->pos, 400)};
    FOR_EACH (friend, world->players, MAX_PLAYERS)
        if (friend->present && friend->down)
            return (Goal){friend->pos, 2};
    if (marker && marker->kind != MARKER_ATTACK && marker->kind != MARKER_PROTECT)
        return go_to_marker(now, marker, target);
    Goal goal = fight(now, marker, target);
    if (marker && marker->kind == MARKER_PROTECT)
        goal.pos =
            vec_add(marker->pos, vec_limit(vec_sub(goal.pos, marker->pos), ESCORT_REACH + marker->radius));
    return goal;
}

/* It knows the walls as a player does, from the radar. */
Goal autopilot_choose_goal(const Situation *now)
{
    const Terrain *terrain = &now->mission->terrain;
    Goal goal = choose_destination(now);
    Vec2 self = now->self->pos, end = walls_settle(terrain, goal.pos, now->world->arena);
    goal.pos = walls_detour(terrain, self, end, now->world->arena);
    if (!vec_within(goal.pos, end, 1)) {
        goal.pos = vec_along(self, vec_toward(self, goal.pos),
                             max_float(vec_distance(self, goal.pos), 2 * TERRAIN_CELL));
        goal.stays = false;
    }
    return goal;
}
