/* What the autopilot shoots at and where it wants to be, from the markers and the radar. */
#include "flight/pilot.h"
#include "sim/markers.h"

#define OPTIONAL_DETOUR 650.0f /* how much further off an optional marker seems */
#define ESCORT_REACH 260.0f
#define LOOT_REACH 330.0f
#define GLEANING_TICKS (3 * TICKS_PER_SECOND)

bool errand_counts(const Cockpit *cockpit, Counter counter)
{
    for (int i = 0; i < cockpit->mission->objective_count; i++) {
        const Condition *done = &cockpit->mission->objectives[i].done;
        if (cockpit->world->objectives[i].status == STATUS_ACTIVE && done->measure == MEASURE_COUNT &&
            done->subject == (int)counter)
            return true;
    }
    return false;
}

bool fights_by_pouncing(const Cockpit *cockpit)
{
    return cockpit->world->rules & RULE_NO_GUN &&
           module_with(cockpit->world, cockpit->mission, EFFECT_ON_POUNCING);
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

static bool is_behind_barrier(const Cockpit *cockpit, Vec2 point)
{
    FOR_EACH (hazard, cockpit->world->hazards, cockpit->world->hazard_count) {
        if (hazard_kind(cockpit->mission, hazard) != HAZARD_BARRIER ||
            hazard_wait(cockpit->world, cockpit->mission, hazard) > 0)
            continue;
        Segment barrier = barrier_segment(cockpit->mission, hazard);
        if (segments_cross(cockpit->self->pos, point, barrier.from, barrier.to))
            return true;
    }
    return false;
}

/* Distance, shrunk for what matters and stretched for what does not; infinite for what to leave alone. */
static float target_rank(const Cockpit *cockpit, const Markers *markers, const Marker *ward, const Ship *ship)
{
    const Mission *mission = cockpit->mission;
    float rank = vec_distance(ship->pos, cockpit->self->pos) + 80;
    const Marker *marker = marker_on(markers, ship);
    const Aura *aura = ship_aura(mission, ship);
    bool menace = ward && (ship->team == TEAM_NEUTRAL ? threatens(ship, ward) : ship->target.serial != 0);
    if (ship->team == TEAM_NEUTRAL && !marker && !menace && (rank > 260 || vec_is_zero(ship->vel)))
        return INFINITY;
    if (marker)
        rank *= mission->objectives[marker->objective].limit > 0 || ship->route != NONE ? 0.25f : 0.6f;
    if (menace)
        rank *= 0.5f;
    if (aura && aura->kind != AURA_SCAN)
        rank *= 0.35f;
    if (ship->shielded || ship_guards(mission, ship, cockpit->self->pos))
        rank *= ship->shielded ? 20 : 2;
    return handle_names(cockpit->pilot->target, ship) ? 0.7f * rank : rank;
}

static const Ship *choose_target(const Cockpit *cockpit, const Markers *markers, const Marker *ward)
{
    Rect view = world_view(cockpit->world);
    const Ship *best = NULL;
    float least = INFINITY;
    FOR_EACH_SHIP (ship, cockpit->world) {
        if (!ship_is_target(cockpit->mission, ship) || !rect_contains(view, ship->pos) ||
            ship->age < cockpit->limits->reaction)
            continue;
        float rank = target_rank(cockpit, markers, ward, ship);
        if (rank < least && is_behind_barrier(cockpit, ship->pos))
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
static float marker_rank(const Cockpit *cockpit, const Marker *marker)
{
    float rank = vec_distance(marker->pos, cockpit->world->players[0].pos);
    const ObjectiveDef *def = &cockpit->mission->objectives[marker->objective];
    if (marker->kind == MARKER_PROTECT)
        rank += def->optional ? 4000 : 900;
    else if (def->optional)
        rank += cockpit->pilot->skill == SKILL_NOVICE ? 3 * OPTIONAL_DETOUR : OPTIONAL_DETOUR;
    return def->limit > 0 && !def->optional ? rank / 4 : rank;
}

static const Marker *best_marker(const Cockpit *cockpit, const Markers *markers, uint32_t kinds)
{
    const Marker *best = NULL;
    FOR_EACH (marker, markers->items, markers->count)
        if (kinds >> marker->kind & 1 && (!best || marker_rank(cockpit, marker) < marker_rank(cockpit, best)))
            best = marker;
    return best;
}

/* Whether the win is waiting on it, as it is not on an optional thing or on a ward that need only last. */
static bool holds_up_the_win(const Cockpit *cockpit, const Marker *marker)
{
    const ObjectiveDef *def = &cockpit->mission->objectives[marker->objective];
    return !def->optional && (def->kind != OBJECTIVE_DEFEND || def->duration > 0);
}

/* With no enemy in view, sitting by a ward gains nothing if the win is waiting on something else. */
static const Marker *choose_marker(const Cockpit *cockpit, const Markers *markers, const Ship *target)
{
    const Marker *best = best_marker(cockpit, markers, ~0U), *wanted = NULL;
    if (!best || best->kind != MARKER_PROTECT || (target && target->team == TEAM_ENEMY))
        return best;
    FOR_EACH (marker, markers->items, markers->count)
        if (holds_up_the_win(cockpit, marker) &&
            (!wanted || marker_rank(cockpit, marker) < marker_rank(cockpit, wanted)))
            wanted = marker;
    return wanted ? wanted : best;
}

static bool find_shelter(const Cockpit *cockpit, Vec2 *shelter)
{
    const World *world = cockpit->world;
    float least = 1100;
    bool found = false;
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        if (hazard_kind(cockpit->mission, hazard) != HAZARD_FLARE)
            continue;
        int wait = hazard_wait(world, cockpit->mission, hazard);
        FOR_EACH_SHIP (ship, world) {
            if (wait > FLARE_WARNING - cockpit->limits->reaction ||
                !ship_casts_shadow(cockpit->mission, ship))
                continue;
            Segment shadow = flare_shadow(cockpit->mission, hazard, ship);
            Vec2 spot = vec_lerp(shadow.from, shadow.to, 0.55f);
            float distance = vec_distance(spot, cockpit->self->pos);
            bool in_good_time = wait > 1.4f * distance / PLAYER_SPEED * TICKS_PER_SECOND + TICKS_PER_SECOND;
            if (distance < least && !handle_names(cockpit->self->tow, ship) &&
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
static bool place_shade(const Cockpit *cockpit, const Marker *ward, Vec2 *goal)
{
    const Mission *mission = cockpit->mission;
    const Ship *shade = ship_find(cockpit->world, cockpit->self->tow);
    if (!ward || !shade || !ship_casts_shadow(mission, shade))
        return false;
    float radius = ship_def(mission, shade)->radius;
    FOR_EACH (hazard, cockpit->world->hazards, cockpit->world->hazard_count) {
        if (hazard_kind(mission, hazard) != HAZARD_FLARE ||
            hazard_wait(cockpit->world, mission, hazard) > FLARE_WARNING - cockpit->limits->reaction)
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

static const Pickup *find_loot(const Cockpit *cockpit, bool fighting)
{
    const World *world = cockpit->world;
    bool hurt = cockpit->self->hull + 2 <= world->kit.tracks[TRACK_HULL];
    const Pickup *best = NULL;
    float least = LOOT_REACH;
    FOR_EACH (pickup, world->pickups, world->pickup_count) {
        bool precious = pickup->kind < POWERUP_COUNT || (pickup->kind == PICKUP_HULL && hurt);
        float rank = vec_distance(pickup->pos, cockpit->self->pos) * (precious   ? 0.65f
                                                                      : fighting ? 1.3f
                                                                                 : 0.6f);
        if (pickup->kind < PICKUP_CARGO && !pickup->drawn && pickup->age > cockpit->limits->reaction &&
            rank < least) {
            least = rank;
            best = pickup;
        }
    }
    return best;
}

/* A little further round the ship, at the distance that suits the gun. */
static Vec2 firing_position(const Cockpit *cockpit, const Ship *ship)
{
    const Mission *mission = cockpit->mission;
    float range = clamp_float(0.45f * item_pattern(mission, cockpit->world->kit.gun)->range, 130, 300);
    float bearing = vec_angle(vec_sub(cockpit->self->pos, ship->pos)), ahead = 0.5f;
    if (is_behind_barrier(cockpit, ship->pos))
        return ship->pos;
    if (fights_by_pouncing(cockpit))
        range = 130;
    if (ship_guards(mission, ship, cockpit->self->pos) || ship->route != NONE ||
        ship->carry == PICKUP_CARGO) {
        range = min_float(range, 150);
        ahead = ship->route != NONE ? 0 : 1;
    }
    Vec2 place = vec_add(ship->pos, vec_polar(bearing + ahead * cockpit->pilot->side,
                                              range + ship_def(mission, ship)->radius));
    if (!rect_contains(cockpit->world->arena, place))
        cockpit->pilot->side = -cockpit->pilot->side;
    return vec_along(place, ship->vel, ship->route != NONE ? 0.8f : 0);
}

static const Ship *nearest_on_radar(const Cockpit *cockpit)
{
    const Ship *nearest = NULL;
    FOR_EACH_SHIP (ship, cockpit->world)
        if (ship->team == TEAM_ENEMY && ship_is_target(cockpit->mission, ship) &&
            !(cockpit->world->rules & RULE_NO_RADAR) &&
            (!nearest ||
             vec_distance(ship->pos, cockpit->self->pos) < vec_distance(nearest->pos, cockpit->self->pos)))
            nearest = ship;
    return nearest;
}

static Errand go_to_marker(const Cockpit *cockpit, const Marker *marker, const Ship *target)
{
    Vec2 self = cockpit->self->pos;
    bool stays = marker->radius > 120 && marker->kind != MARKER_GATE && !cockpit->self->tow.serial;
    if (!stays || !vec_within(self, marker->pos, marker->radius))
        return (Errand){marker->pos, 2, !vec_within(self, marker->pos, 450)};
    Vec2 wish = target ? vec_sub(firing_position(cockpit, target), marker->pos) : vec(0, 0);
    return (Errand){vec_add(marker->pos, vec_limit(wish, 0.5f * marker->radius)), 1.5f};
}

static Errand fight(const Cockpit *cockpit, const Marker *marker, const Ship *target)
{
    const World *world = cockpit->world;
    const Ship *marked = marker && marker->kind == MARKER_ATTACK ? marker->ship : NULL;
    bool pressing =
        marked && (marked->route != NONE || cockpit->mission->objectives[marker->objective].limit > 0);
    if (pressing && !marked->shielded)
        return (Errand){firing_position(cockpit, marked), 2,
                        !vec_within(marked->pos, cockpit->self->pos, 480)};
    /* A trail of loot could lead it away from its work for as long as the trail lasts. */
    const Pickup *loot = world->lull < GLEANING_TICKS ? find_loot(cockpit, target != NULL) : NULL;
    if (loot)
        return (Errand){loot->pos, 1};
    bool far_off = marked && !rect_contains(world_view(world), marked->pos);
    bool troubled =
        target && (target->team == TEAM_ENEMY && vec_within(target->pos, cockpit->self->pos, 260));
    const Ship *ship = far_off && !troubled && !(target && ship_aura(cockpit->mission, target)) ? marked
                       : target                                                                 ? target
                                                                                                : marked;
    if (!ship)
        ship = nearest_on_radar(cockpit);
    if (ship)
        return (Errand){ship->hidden ? ship->pos : firing_position(cockpit, ship), 1};
    Vec2 patrol = vec_polar((float)(world->tick % 360) * DEGREE, 220);
    return (Errand){vec_add(marker ? marker->pos : rect_centre(world->arena), patrol), 1};
}

Errand errand_choose(const Cockpit *cockpit)
{
    const World *world = cockpit->world;
    Markers markers;
    markers_find(&markers, world, cockpit->mission);
    const Marker *ward = best_marker(cockpit, &markers, 1U << MARKER_PROTECT);
    const Ship *target = choose_target(cockpit, &markers, ward);
    const Marker *marker = choose_marker(cockpit, &markers, target);
    if (!target || !handle_names(cockpit->pilot->target, target))
        cockpit->pilot->target_age = 0;
    cockpit->pilot->target = target ? ship_handle(world, target) : (Handle){0};

    Vec2 shelter;
    if (place_shade(cockpit, ward, &shelter))
        return (Errand){shelter, 4};
    if (find_shelter(cockpit, &shelter))
        return (Errand){shelter, 4, !vec_within(shelter, cockpit->self->pos, 400)};
    FOR_EACH (friend, world->players, MAX_PLAYERS)
        if (friend->present && friend->down)
            return (Errand){friend->pos, 2};
    if (marker && marker->kind >= MARKER_FETCH)
        return go_to_marker(cockpit, marker, target);
    Errand errand = fight(cockpit, marker, target);
    if (marker && marker->kind == MARKER_PROTECT)
        errand.goal =
            vec_add(marker->pos, vec_limit(vec_sub(errand.goal, marker->pos), ESCORT_REACH + marker->radius));
    return errand;
}
