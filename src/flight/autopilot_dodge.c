/* How the autopilot gets to its goal alive: it tries a dozen directions against the dangers that it has
 * noticed, and takes the cheapest. */
#include "flight/autopilot_private.h"

enum { DIRECTIONS = 12, MOST_BODIES = 24, MOST_LINES = 16, SEARCHLIGHT_BANDS = 4 };
#define HORIZON 0.6f      /* seconds that it looks ahead */
#define STEERING_LAG 0.1f /* seconds before a new direction takes hold */
#define NOTICE 420.0f
#define STALLED_SPEED 40.0f
#define COMFORT 22.0f
#define STRONG_CURRENT (0.65f * PLAYER_SPEED)
#define SEARCHLIGHT_BAND (9 * DEGREE)
#define SEARCHLIGHT_RISK 1.6f
#define DANGER_COST 420.0f
#define LOAFING_GAIN 140.0f /* of keeping still until that module's shield forms */

/* Something round that moves in a straight line, relative to the pilot. */
typedef struct DangerCircle {
    Vec2 pos, vel;
    float radius, weight;
    float gap;
    bool edible;
    bool prey; /* a ship that is worth pouncing through */
} DangerCircle;

/* A beam, a warning of one, or a barrier. */
typedef struct DangerLine {
    Segment segment;
    float radius;
    bool barrier;
} DangerLine;

typedef struct Dangers {
    DangerCircle bodies[MOST_BODIES];
    int body_count;
    DangerLine lines[MOST_LINES];
    int line_count;
    bool searchlights;
    Vec2 drift;
} Dangers;

static float leap_length(const Situation *now)
{
    return pounce_length(world_pounce(now->world, now->mission));
}

/* Keeps the nearest, as many as the pilot can attend to. */
static void notice(const Situation *now, Dangers *dangers, DangerCircle body)
{
    body.pos = vec_sub(body.pos, now->self->pos);
    body.gap = vec_length(vec_along(body.pos, body.vel, 0.25f)) - body.radius;
    if (body.gap > NOTICE)
        return;
    if (dangers->body_count < now->limits->attention) {
        dangers->bodies[dangers->body_count++] = body;
        return;
    }
    DangerCircle *furthest = dangers->bodies;
    FOR_EACH (other, dangers->bodies, dangers->body_count)
        if (other->gap > furthest->gap)
            furthest = other;
    if (body.gap < furthest->gap)
        *furthest = body;
}

static void notice_line(const Situation *now, Dangers *dangers, DangerLine danger)
{
    Vec2 self = now->self->pos;
    if (dangers->line_count < MOST_LINES &&
        vec_within(segment_nearest(danger.segment.from, danger.segment.to, self), self, NOTICE))
        dangers->lines[dangers->line_count++] = danger;
}

static void notice_ray(const Situation *now, Dangers *dangers, Vec2 from, float angle, float length,
                       float radius)
{
    notice_line(now, dangers, (DangerLine){{from, vec_add(from, vec_polar(angle, length))}, radius});
}

static void notice_warnings(const Situation *now, Dangers *dangers, const Ship *ship)
{
    const Mission *mission = now->mission;
    const Phase *phase = ship_phase(mission, ship);
    int reaction = now->limits->reaction;
    if (ship->stance == STANCE_WIND_UP && ship_move(mission, ship) != MOVE_BLINK &&
        ship->stance_ticks > reaction)
        notice_ray(now, dangers, ship->pos, vec_angle(ship->dash), DASH_SPEED * DASH_TICKS * TICK_SECONDS,
                   ship_def(mission, ship)->radius);
    for (int i = 0; i < phase->gun_count; i++) {
        const PatternDef *pattern = ship_gun_pattern(mission, ship, i);
        if (!pattern->sight || gun_warning(mission, ship, i) * pattern->warn < reaction)
            continue;
        for (int j = 0; j < pattern->count; j++)
            notice_ray(now, dangers, gun_position(mission, ship, i),
                       ship->guns[i].angle + phase->guns[i].angle + pattern->angle +
                           pattern_offset(pattern, j, pattern->count),
                       VIEW_WIDTH, 12);
    }
}

static void notice_ships(const Situation *now, Dangers *dangers)
{
    const Mission *mission = now->mission;
    Rect view = rect_grow(world_view(now->world), 100);
    FOR_EACH_SHIP (ship, now->world) {
        if (ship->team == TEAM_ALLY || ship->hidden || !rect_contains(view, ship->pos) ||
            ship->age < now->limits->reaction || ship_is(mission, ship, TRAIT_ARMOURED) ||
            handle_refers_to(now->self->tow, ship))
            continue;
        const ShipDef *def = ship_def(mission, ship);
        const Aura *aura = ship_aura(mission, ship);
        dangers->searchlights |= aura && aura->kind == AURA_SCAN;
        notice_warnings(now, dangers, ship);
        bool harmful = def->contact > 0 && !ship->disabled && !ship->shut &&
                       !(ship->team == TEAM_ENEMY && build_has(&now->build, EFFECT_HELMET));
        bool solid = ship_is(mission, ship, TRAIT_SOLID),
             prey = autopilot_fights_by_pouncing(now) && ship_is_target(mission, ship);
        if (harmful || solid || prey)
            notice(now, dangers,
                   (DangerCircle){ship_core_near(mission, ship, now->self->pos), ship->vel, def->radius,
                                  harmful ? 1
                                  : solid ? 0.5f
                                          : 0,
                                  .prey = prey});
    }
}

static bool is_seen(const Situation *now, const Shot *shot)
{
    return team_harms_players(shot->team) && !shot->caught && shot->age >= now->limits->reaction &&
           rect_contains(world_view(now->world), shot->pos) &&
           !walls_hide(&now->mission->terrain, shot->pos, vec_approach(shot->pos, now->self->pos, NOTICE));
}

static void notice_all(const Situation *now, Dangers *dangers)
{
    const World *world = now->world;
    const Mission *mission = now->mission;
    bool distracted = rng_chance(&now->pilot->rng, now->limits->lapse);
    FOR_EACH (shot, world->shots, distracted ? 0 : world->shot_count) {
        if (!is_seen(now, shot))
            continue;
        notice(now, dangers,
               (DangerCircle){shot->pos, vec_scale(shot->vel, shot_tempo(world, shot)),
                              mission->catalog.shots[shot->def]->radius, shot->damage, .edible = true});
    }
    notice_ships(now, dangers);
    FOR_EACH (beam, world->beams, world->beam_count) {
        if (!team_harms_players(beam->team))
            continue;
        notice_line(now, dangers, (DangerLine){{beam->from, beam->to}, 12});
        if (beam->sweep != 0)
            notice_ray(now, dangers, beam->from, beam->angle + 14 * beam->sweep,
                       vec_distance(beam->from, beam->to), 12);
    }
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        HazardKind kind = hazard_kind(mission, hazard);
        if (kind == HAZARD_BARRIER && hazard_wait(world, mission, hazard) < BARRIER_WARNING / 2)
            notice_line(now, dangers, (DangerLine){barrier_segment(mission, hazard), BARRIER_REACH, true});
        if (kind == HAZARD_WELL)
            notice(now, dangers, (DangerCircle){hazard->pos, vec(0, 0), 2 * WELL_CORE, 2});
    }
    FOR_EACH (body, dangers->bodies, dangers->body_count)
        body->pos = vec_add(body->pos, rng_vec(&now->pilot->rng, 0, now->limits->blur));
    dangers->drift = wells_drift(world, mission, now->self->pos);
}

/* Where the ship is after `seconds` of flying at `vel`, relative to now. */
static Vec2 offset_after(const Situation *now, Vec2 vel, float seconds)
{
    float lag = min_float(seconds, STEERING_LAG);
    return vec_along(vec_scale(now->self->vel, lag), vel, seconds - lag);
}

/* From 0, for a clear miss, to about 1, for a hit that is soon. */
static float body_risk(const Situation *now, const DangerCircle *body, Vec2 vel)
{
    Vec2 start =
        vec_sub(vec_along(body->pos, body->vel, STEERING_LAG), vec_scale(now->self->vel, STEERING_LAG));
    Vec2 closing = vec_sub(body->vel, vel);
    float when = clamp_float(-vec_dot(start, closing) / max_float(vec_dot(closing, closing), 1), 0, HORIZON);
    float miss = vec_length(vec_along(start, closing, when)) - body->radius - player_radius(&now->build);
    return miss > COMFORT ? 0
                          : body->weight * min_float(1.3f, 1 - miss / COMFORT) * (1 - 0.7f * when / HORIZON);
}

static float line_risk(const Situation *now, const DangerLine *danger, Vec2 vel)
{
    Vec2 self = now->self->pos, end = vec_add(self, offset_after(now, vel, 0.3f));
    const Segment *line = &danger->segment;
    float reach = danger->radius + player_radius(&now->build) + COMFORT;
    bool inside = vec_within(segment_nearest(line->from, line->to, self), self, reach);
    if (segments_cross(self, end, line->from, line->to) && (danger->barrier || !inside))
        return 1.2f;
    return max_float(0, 1.5f * (1 - vec_distance(segment_nearest(line->from, line->to, end), end) / reach));
}

/* Searchlights turn, so beside one is a risk too, and the more so the nearer. */
static float searchlight_risk(const Situation *now, Vec2 point)
{
    float risk = 0;
    FOR_EACH_SHIP (ship, now->world)
        for (int band = 0; band < SEARCHLIGHT_BANDS; band++)
            if (ship_scans(now->mission, ship, point, band * SEARCHLIGHT_BAND))
                risk += SEARCHLIGHT_RISK / SEARCHLIGHT_BANDS;
    return risk > 0 && nebula_covers(now->world, now->mission, point) ? 0 : risk;
}

static float risk_of(const Situation *now, const Dangers *dangers, Vec2 vel)
{
    float risk = 0;
    FOR_EACH (body, dangers->bodies, dangers->body_count)
        risk += body_risk(now, body, vel);
    FOR_EACH (danger, dangers->lines, dangers->line_count)
        risk += line_risk(now, danger, vel);
    for (int step = 1; dangers->searchlights && step <= 2; step++)
        risk += searchlight_risk(now, vec_add(now->self->pos, offset_after(now, vel, 0.18f * step)));
    return risk;
}

/* How much there is to eat in each direction. A person sees where the fire is thick without following each
 * shot, so this is not limited by attention; but it is late, and misjudged as much as anything else. */
static void size_up_meals(const Situation *now, const Dangers *dangers, int meals[DIRECTIONS])
{
    const World *world = now->world;
    Vec2 self = vec_add(now->self->pos, rng_vec(&now->pilot->rng, 0, now->limits->blur)), starts[DIRECTIONS],
         ends[DIRECTIONS];
    const PounceDef *pounce = world_pounce(world, now->mission);
    float reach = gulp_radius(pounce, &now->build);
    for (int i = 0; i < DIRECTIONS; i++) {
        starts[i] = vec_polar(TAU * i / DIRECTIONS, pounce->jump);
        ends[i] = vec_polar(TAU * i / DIRECTIONS, leap_length(now));
        meals[i] = 0;
        FOR_EACH (body, dangers->bodies, dangers->body_count)
            meals[i] +=
                body->prey && vec_within(segment_nearest(vec(0, 0), ends[i], body->pos), body->pos, reach);
    }
    FOR_EACH (shot, world->shots, world->shot_count) {
        Vec2 soon = vec_sub(vec_along(shot->pos, shot->vel, 0.1f), self);
        if (!is_seen(now, shot) || !vec_within(soon, vec(0, 0), leap_length(now) + reach))
            continue;
        for (int i = 0; i < DIRECTIONS; i++)
            meals[i] += vec_within(segment_nearest(starts[i], ends[i], soon), soon, reach);
    }
}

static bool lands_well(const Situation *now, const Dangers *dangers, Vec2 direction)
{
    Vec2 landing = vec_scale(direction, leap_length(now) + 40), spot = vec_add(now->self->pos, landing);
    if (walls_hide(&now->mission->terrain, now->self->pos, vec_along(now->self->pos, landing, 0.5f)))
        return false;
    FOR_EACH (body, dangers->bodies, dangers->body_count)
        if (!body->edible && body->weight > 0 &&
            vec_within(vec_along(body->pos, body->vel, 0.3f), landing, body->radius + 35))
            return false;
    FOR_EACH (danger, dangers->lines, dangers->line_count)
        if (vec_within(segment_nearest(danger->segment.from, danger->segment.to, spot), spot, 45))
            return false;
    return !dangers->searchlights || searchlight_risk(now, spot) == 0;
}

static bool barrier_is_close_ahead(const Situation *now, const Dangers *dangers, Vec2 goal)
{
    Vec2 self = now->self->pos,
         ahead = vec_add(self, vec_limit(vec_sub(goal, self), 0.8f * leap_length(now)));
    FOR_EACH (danger, dangers->lines, dangers->line_count)
        if (danger->barrier && segments_cross(self, ahead, danger->segment.from, danger->segment.to))
            return true;
    return false;
}

/* One that lies across the way at a slant is never close ahead, and two of them make a trap. Returns the way
 * straight across the one that has brought the ship to a stop, or zero. */
static Vec2 way_out_of_wedge(const Situation *now, const Dangers *dangers, Vec2 goal)
{
    Vec2 self = now->self->pos;
    if (!vec_within(now->self->vel, vec(0, 0), STALLED_SPEED))
        return vec(0, 0);
    FOR_EACH (danger, dangers->lines, dangers->line_count) {
        const Segment *line = &danger->segment;
        Vec2 nearest = segment_nearest(line->from, line->to, self);
        if (danger->barrier && segments_cross(self, goal, line->from, line->to) &&
            vec_within(nearest, self, leap_length(now) / 2))
            return vec_toward(self, nearest);
    }
    return vec(0, 0);
}

static bool consider_pounce(const Situation *now, const Dangers *dangers, Goal goal, float risk)
{
    Autopilot *pilot = now->pilot;
    Vec2 onward = vec_toward(now->self->pos, goal.pos);
    Vec2 across =
        barrier_is_close_ahead(now, dangers, goal.pos) ? onward : way_out_of_wedge(now, dangers, goal.pos);
    if (!vec_is_zero(across)) {
        pilot->move = across;
        return true;
    }
    /* The pounce coming straight back is hard to miss, and so is being told to try it. */
    bool prompted = now->self->chain_window > 0 || autopilot_is_asked_for(now, COUNTER_CHAINED);
    if (!rng_chance(&pilot->rng, now->limits->nerve * (prompted ? 2 : 1)))
        return false;
    bool hungry = autopilot_is_asked_for(now, COUNTER_GULPS) || now->world->rules & RULE_NO_GUN;
    int best = hungry || risk > 0.7f            ? 0
               : goal.urgency > 3 || goal.stays ? MAX_SHOTS
                                                : now->limits->greed - 1;
    int meals[DIRECTIONS];
    size_up_meals(now, dangers, meals);
    bool found = false;
    for (int i = 0; i < DIRECTIONS; i++) {
        Vec2 direction = vec_heading(TAU * i / DIRECTIONS);
        bool backward = goal.urgency >= 2 && vec_dot(direction, onward) < 0;
        int meal = backward ? 0 : meals[i];
        if (meal > best && lands_well(now, dangers, direction)) {
            best = meal;
            pilot->move = direction;
            found = true;
        }
    }
    bool upstream = vec_dot(dangers->drift, onward) < -STRONG_CURRENT &&
                    !vec_within(goal.pos, now->self->pos, leap_length(now) / 2);
    bool wanted = risk > 0.9f || ((goal.hurry || upstream) && dangers->line_count == 0) ||
                  autopilot_is_asked_for(now, COUNTER_POUNCES);
    return found || (wanted && !vec_is_zero(pilot->move) && lands_well(now, dangers, vec_unit(pilot->move)));
}

bool autopilot_dodge_toward(const Situation *now, Goal goal)
{
    Dangers dangers = {0};
    notice_all(now, &dangers);
    const Player *self = now->self;
    Vec2 direct = vec_limit(vec_scale(vec_sub(goal.pos, self->pos), 1 / 90.0f), 1);
    Rect room = rect_grow(now->world->arena, -30);
    bool wants_to_loaf = build_has(&now->build, EFFECT_LOAF) && !player_has_loaf(&now->build, self) &&
                         goal.urgency <= 1 && now->pilot->target.serial != 0;
    float least = INFINITY, least_risk = 0;
    for (int i = -2; i < DIRECTIONS; i++) {
        Vec2 move = i == -2 ? direct : i == -1 ? vec(0, 0) : vec_heading(TAU * i / DIRECTIONS);
        Vec2 vel = vec_along(dangers.drift, move, PLAYER_SPEED * build_share(&now->build, EFFECT_SLOW));
        Vec2 end = vec_add(self->pos, offset_after(now, vel, 0.3f));
        Vec2 stopped = walls_slide(&now->mission->terrain, self->pos, end, PLAYER_CLEARANCE);
        vel = vec_along(vel, vec_sub(stopped, end), 1 / 0.3f);
        end = stopped;
        float risk = self->shield > TICKS_PER_SECOND ? 0 : risk_of(now, &dangers, vel);
        float cost = DANGER_COST * risk + goal.urgency * vec_distance(end, goal.pos) +
                     vec_distance(end, rect_clamp(room, end));
        cost -= i == -1 && wants_to_loaf ? LOAFING_GAIN : 0;
        if (cost < least) {
            least = cost;
            least_risk = risk;
            now->pilot->move = move;
        }
    }
    return self->pounce_charge >= POUNCE_RECHARGE && !(now->world->rules & RULE_NO_POUNCE) &&
           consider_pounce(now, &dangers, goal, least_risk);
}
