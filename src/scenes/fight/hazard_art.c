/* Nebulae, searchlights, flares, gravity wells and barriers, drawn as what they do. */
#include "scenes/fight/view.h"

#define CLOUD_SPACING 240.0f
#define CLOUD_ROWS 205.0f
#define MIST_STEP 0.015f /* of its density, a tick */
#define CLOUD_REACH 180.0f
#define CURRENT_SPACING 88.0f
#define WELL_SPIN 0.02f /* radians a tick */
#define WELL_WARNING (1.5f * TICKS_PER_SECOND)
#define GREAT_WELL 850.0f /* the radius from which it is drawn larger */
#define FLARE_SPEED 1500.0f
#define PENUMBRA 30.0f

/* Whether a nebula listed before this one has clouds there already. */
static bool is_clouded(const FightView *view, const Mist *mist, Vec2 point)
{
    for (const Mist *other = view->mists; other < mist; other++)
        if (other->density >= mist->density &&
            vec_within(point, other->pos,
                       command_at(view->mission, other->command)->radius - CLOUD_REACH / 3))
            return true;
    return false;
}

/* Clouds thin out round a player: the hole is what that player can see. */
static void draw_cloud(const FightView *view, const World *world, const Lens *lens, Sprite cloud,
                       float density, float thinnest)
{
    const Player *player = player_nearest(world, cloud.at);
    float thinning = player ? 1.35f - vec_distance(player->pos, cloud.at) / (1.6f * NEBULA_SIGHT) : 0;
    cloud.picture = view->art.fx[FX_CLOUD];
    cloud.fade = lerp(1, clamp_float(thinning, 0.15f, thinnest), density);
    cloud.tint = color_mix(COLOR_WHITE, COLOR_BLACK, 0.15f + view->settings->backdrop_dim / 200.0f);
    if (cloud.fade < 0.95f)
        lens_sprite(lens, cloud);
}

/* A small nebula is one cloud cut to size, and a large one is a jittered lattice of them. */
static void draw_nebula(const FightView *view, const World *world, const Lens *lens, const Mist *mist)
{
    const Command *command = command_at(view->mission, mist->command);
    Vec2 centre = lens_moving(lens, mist->pos, command->velocity), middle = vec_sub(lens->centre, centre);
    if (command->radius < CLOUD_SPACING) {
        draw_cloud(view, world, lens,
                   (Sprite){.at = centre,
                            .scale = ceilf(10 * command->radius / CLOUD_REACH) / 8,
                            .frame = (int)(mist - view->mists)},
                   mist->density, 0.3f);
        return;
    }
    int column = (int)roundf(middle.x / CLOUD_SPACING), row = (int)roundf(middle.y / CLOUD_ROWS);
    for (int y = row - 3; y <= row + 3; y++)
        for (int x = column - 4; x <= column + 4; x++) {
            Rng rng = {hash_bits((uint32_t)(x * 131 + y * 7919))};
            Vec2 offset = vec((x + (y & 1) * 0.5f) * CLOUD_SPACING, y * CLOUD_ROWS);
            if (vec_length(offset) > command->radius + 1)
                continue;
            offset = vec_limit(vec_add(offset, rng_vec(&rng, 0, 36)), command->radius - 0.7f * CLOUD_REACH);
            Vec2 at = vec_add(centre, offset);
            Vec2 sway = vec_polar((float)(view->ticks % 1257) / 200 + rng_angle(&rng), 14);
            if (!is_clouded(view, mist, at))
                draw_cloud(view, world, lens, (Sprite){.at = vec_add(at, sway), .frame = rng_below(&rng, 3)},
                           mist->density, 1);
        }
}

/* Under searchlights it matters exactly where the cover ends. */
static void draw_cover(const FightView *view, const World *world, const Lens *lens, const Mist *mist)
{
    enum { DASHES = 18 };
    const Command *command = command_at(view->mission, mist->command);
    if (!lens_sees(lens, mist->pos, command->radius))
        return;
    const Player *player = player_nearest(world, mist->pos);
    bool inside = player && vec_within(player->pos, mist->pos, command->radius);
    Vec2 at = lens_point(lens, lens_moving(lens, mist->pos, command->velocity));
    for (int i = 0; i < DASHES; i++)
        draw_arc(lens->canvas, at, command->radius * lens->zoom, inside ? 3 : 2, TAU * i / DASHES,
                 0.5f * TAU / DASHES, color_alpha(INK_TIME, (inside ? 0.8f : 0.35f) * mist->density));
}

static void draw_searchlight(const World *world, const Lens *lens, const Ship *ship, float radius)
{
    enum { RIM = 9 };
    Vec2 at = lens_between(lens, ship->was, ship->pos);
    Vec2 points[RIM + 1] = {lens_point(lens, at)};
    for (int i = 0; i < RIM; i++)
        points[i + 1] = lens_point(
            lens, vec_add(at, vec_polar(ship->angle + SCAN_HALF_ANGLE * (2.0f * i / (RIM - 1) - 1), radius)));
    draw_polygon(lens->canvas, points, RIM + 1, color_alpha(INK_LAMP, 0.17f));
    Color edge = world->seen > 0 ? color_alpha(INK_DANGER, 0.8f) : color_alpha(INK_GREEBLE, 0.55f);
    for (int i = 0; i <= RIM; i++)
        draw_line(lens->canvas, points[i], points[(i + 1) % (RIM + 1)], 2, edge);
    /* Shorter cones over the first make it brightest at the lamp. */
    for (int step = 0; step < 3; step++) {
        for (int i = 1; i <= RIM; i++)
            points[i] = vec_lerp(points[0], points[i], 0.58f);
        draw_polygon(lens->canvas, points, RIM + 1, color_alpha(INK_LAMP, 0.07f + 0.08f * step));
    }
}

/* Searchlights lie under the clouds, so that a cloud is seen to block them. */
static void draw_fog(const FightView *view, const World *world, const Lens *lens)
{
    bool searching = false;
    FOR_EACH_SHIP (ship, world) {
        const Aura *aura = ship_aura(view->mission, ship);
        if (!aura || aura->kind != AURA_SCAN)
            continue;
        searching = true;
        if (lens_sees(lens, ship->pos, aura->radius))
            draw_searchlight(world, lens, ship, aura->radius);
    }
    FOR_EACH (mist, view->mists, view->mist_count)
        draw_nebula(view, world, lens, mist);
    FOR_EACH (mist, view->mists, searching ? view->mist_count : 0)
        draw_cover(view, world, lens, mist);
}

static Mist *mist_of(FightView *view, const Hazard *nebula)
{
    FOR_EACH (mist, view->mists, view->mist_count)
        if (mist->lifting &&
            command_at(view->mission, mist->command) == command_at(view->mission, nebula->command) &&
            vec_within(mist->pos, nebula->pos, CLOUD_REACH))
            return mist;
    if (view->mist_count == MAX_HAZARDS)
        return NULL;
    view->mists[view->mist_count] = (Mist){nebula->command, .density = nebula->age * MIST_STEP};
    return &view->mists[view->mist_count++];
}

void mists_follow(FightView *view, const World *world)
{
    FOR_EACH (mist, view->mists, view->mist_count)
        mist->lifting = true;
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        Mist *mist = hazard_kind(view->mission, hazard) == HAZARD_NEBULA ? mist_of(view, hazard) : NULL;
        if (mist)
            *mist = (Mist){hazard->command, hazard->pos, min_float(mist->density + MIST_STEP, 1)};
    }
    int kept = 0;
    FOR_EACH (mist, view->mists, view->mist_count) {
        mist->density -= mist->lifting ? MIST_STEP : 0;
        if (mist->density > 0)
            view->mists[kept++] = *mist;
    }
    view->mist_count = kept;
}

/* From 0 in the calm, up through the warning, to 1 while it burns; it dies down over a second. */
static float flare_heat(const World *world, const Mission *mission, const Hazard *flare)
{
    const Command *command = command_at(mission, flare->command);
    int wait = hazard_wait(world, mission, flare);
    float rising = wait < 12 ? 1 - 0.05f * wait : max_float(0, 0.4f * (1 - (float)wait / FLARE_WARNING));
    if (wait == 0 || wait == INT32_MAX || flare->age < TICKS_PER_SECOND)
        return rising;
    int since = command->every - command->duration - wait;
    return max_float(rising, 1 - (float)since / TICKS_PER_SECOND);
}

/* Outlines all that lies within `radius` of `spine`. */
static void draw_capsule(Canvas *canvas, Segment spine, float radius, float width, Color color)
{
    float angle = vec_angle(vec_sub(spine.to, spine.from));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 out = vec_polar(angle + side * PI / 2, radius), end = side < 0 ? spine.to : spine.from;
        draw_line(canvas, vec_add(spine.from, out), vec_add(spine.to, out), width, color);
        draw_arc(canvas, end, radius, width, angle + side * PI / 2, PI, color);
    }
}

/* Embers stream along a shadow's flanks and close in behind it, marking its edge against a dark sky. */
static void draw_slipstream(const FightView *view, const Lens *lens, Segment shadow, float radius,
                            float light)
{
    enum { EMBERS = 44, ANGLES = 24 };
    float flank = vec_distance(shadow.from, shadow.to), angle = vec_angle(vec_sub(shadow.to, shadow.from));
    Rng rng = {EMBERS};
    for (int i = 0; i < EMBERS; i++) {
        int period = 110 + rng_below(&rng, 70);
        float t = (float)((view->ticks + rng_below(&rng, period)) % period) / period;
        float run = t * (flank + PI / 2 * radius), side = i % 2 ? 1 : -1;
        float turn = side * max_float(run - flank, 0) / radius;
        Vec2 out = vec_polar(angle + side * PI / 2 - turn, radius + rng_between(&rng, 2, PENUMBRA / 2));
        Vec2 at = vec_add(vec_lerp(shadow.from, shadow.to, min_float(run / flank, 1)), out);
        lens_sprite(lens, (Sprite){view->art.fx[FX_SPARK], at, angle - coarse_angle(turn, ANGLES), 1.5f, 2,
                                   .tint = INK_FIRE, .fade = 1 - light * min_float(12 * t * (1 - t), 1),
                                   .additive = true});
    }
}

/* The shelter ends halfway through the penumbra, so whatever looks dark is safe. */
static void draw_shadow(const FightView *view, const Lens *lens, const Hazard *flare, const Ship *ship,
                        float heat)
{
    enum { CAP = POLYGON_POINTS_MAX / 2, BANDS = 10 };
    Segment shadow = flare_shadow(view->mission, flare, ship);
    float radius = ship_def(view->mission, ship)->radius, angle = vec_angle(vec_sub(shadow.to, shadow.from));
    if (!lens_sees(lens, ship->pos, (SHADOW_LENGTH + 1) * radius + 2 * PENUMBRA))
        return;
    Segment spine = {lens_point(lens, shadow.from), lens_point(lens, shadow.to)};
    float core = (radius - PENUMBRA / 2) * lens->zoom, band = PENUMBRA / BANDS * lens->zoom;
    float warning = min_float(5 * heat, 1), depth = 0.6f + 0.27f * warning;
    Vec2 points[2 * CAP];
    for (int i = 0; i < CAP; i++) {
        Vec2 out = vec_polar(angle - PI / 2 + PI * i / (CAP - 1), core);
        points[i] = vec_add(spine.to, out);
        points[CAP + i] = vec_sub(spine.from, out);
    }
    draw_polygon(lens->canvas, points, 2 * CAP, color_alpha(INK_SHADE, depth));
    for (int i = 0; i < BANDS; i++)
        draw_capsule(lens->canvas, spine, core + band * (i + 0.5f), band,
                     color_alpha(INK_SHADE, depth * (1 - (i + 0.5f) / BANDS)));
    draw_slipstream(view, lens, shadow, radius, 0.3f + 0.4f * warning);
}

/* Fire boils up along the sunward edge of the view, so that the warning also says which side to hide from. */
static void draw_corona(const FightView *view, const Lens *lens, float bearing, float heat)
{
    enum { TONGUES = 11 };
    Vec2 sunward = vec_heading(bearing), half = vec(lens->box.w / 2, lens->box.h / 2);
    float swell = min_float(0.35f + 1.8f * heat, 1);
    for (int i = 0; i < TONGUES; i++) {
        Vec2 out =
            vec_rotate(sunward, (i - (TONGUES - 1) / 2.0f) * 9 * DEGREE * (1 + 0.7f * fabsf(sunward.y)));
        float edge = 1 / max_float(fabsf(out.x) / half.x, fabsf(out.y) / half.y);
        float lick = throb(view->ticks + 37 * i, 70 + 9 * (i % 4));
        Vec2 at =
            vec_along(vec_along(rect_centre(lens->box), out, edge), sunward, 110 - (70 + 70 * lick) * swell);
        draw_sprite(lens->canvas, &(Sprite){view->art.fx[FX_FLARE], at, PI * (i % 2), 1.5f,
                                            .fade = 1 - swell * (0.35f + 0.3f * lick), .additive = true});
    }
}

/* Chevrons lead a player who is out in the open to the nearest shadow, which may be out of view. */
static void draw_way_to_shade(const FightView *view, const World *world, const Lens *lens,
                              const Hazard *flare, const Player *player)
{
    enum { CHEVRONS = 3, PULSE_TICKS = 36 };
    Vec2 way = {0};
    FOR_EACH_SHIP (ship, world) {
        if (!ship_casts_shadow(view->mission, ship))
            continue;
        Segment shadow = flare_shadow(view->mission, flare, ship);
        Vec2 lee = vec_lerp(shadow.from, shadow.to, 1.5f / SHADOW_LENGTH);
        Vec2 to = vec_sub(segment_nearest(lee, shadow.to, player->pos), player->pos);
        if (vec_is_zero(way) || vec_length(to) < vec_length(way))
            way = to;
    }
    for (int i = 0; i < CHEVRONS && !vec_is_zero(way); i++) {
        Vec2 at = vec_along(lens_between(lens, player->was, player->pos), vec_unit(way), 62 + 24 * i);
        lens_sprite(lens, (Sprite){view->art.fx[FX_ARROW], at, vec_angle(way), 0.75f, .tint = INK_TIME,
                                   .fade = 0.7f * throb(view->ticks + (CHEVRONS - i) * 8, PULSE_TICKS)});
    }
}

static void draw_flare(const FightView *view, const World *world, const Lens *lens, const Hazard *flare)
{
    float heat = flare_heat(world, view->mission, flare);
    if (heat > 0)
        draw_rect(lens->canvas, lens->box,
                  color_alpha(INK_GLARE, heat * 0.46f * view->settings->flash / 100));
    draw_corona(view, lens, command_at(view->mission, flare->command)->from, heat);
    FOR_EACH_SHIP (ship, world)
        if (ship_casts_shadow(view->mission, ship))
            draw_shadow(view, lens, flare, ship, heat);
    if (hazard_wait(world, view->mission, flare) > FLARE_WARNING)
        return;
    FOR_EACH_PLAYER (player, world)
        if (!flare_shelters(world, view->mission, flare, player->pos))
            draw_way_to_shade(view, world, lens, flare, player);
}

/* Streaks that start on a jittered lattice and ride the pull of all the wells together, so that each shows
 * which way a ship there is carried, and how fast. */
static void draw_currents(const FightView *view, const World *world, const Lens *lens)
{
    enum { LIFE = 48, JOINTS = 3 };
    const float joint_seconds = 0.085f;
    int column = (int)roundf(lens->centre.x / CURRENT_SPACING);
    int row = (int)roundf(lens->centre.y / CURRENT_SPACING);
    for (int y = row - 5; y <= row + 5; y++)
        for (int x = column - 8; x <= column + 8; x++) {
            uint32_t cell = hash_bits((uint32_t)(x * 131 + y * 7919));
            uint32_t clock = (uint32_t)view->ticks + cell % LIFE;
            Rng rng = {hash_bits(cell + clock / LIFE)};
            float age = ((float)(clock % LIFE) + lens->blend) / LIFE;
            Vec2 at = vec_add(vec(x * CURRENT_SPACING, y * CURRENT_SPACING), rng_vec(&rng, 0, 55));
            for (int i = 0; i < JOINTS; i++)
                at = vec_along(at, wells_drift(world, view->mission, at),
                               (age - 0.5f) * LIFE * TICK_SECONDS / JOINTS);
            for (int i = 1; i <= JOINTS; i++) {
                Vec2 drift = wells_drift(world, view->mission, at),
                     next = vec_along(at, drift, joint_seconds);
                float strength = min_float(vec_length(drift) / 100, 1) * 4 * age * (1 - age);
                if (strength < 0.1f)
                    break;
                lens_line(lens, at, next, 1.2f + 0.6f * i, color_alpha(INK_CURRENT, 0.26f * i * strength));
                at = next;
            }
        }
}

/* The edge of its reach, in dashes that creep round with the swirl. */
static void draw_well_rim(const Lens *lens, Vec2 centre, float radius, float turn, Color ink)
{
    int dashes = (int)(radius / 9);
    for (int i = 0; i < dashes; i++) {
        float angle = turn + TAU * i / dashes;
        Vec2 from = vec_add(centre, vec_polar(angle, radius));
        if (lens_sees(lens, from, 30))
            lens_line(lens, from, vec_add(centre, vec_polar(angle + 22 / radius, radius)), 2, ink);
    }
}

/* A well that pulls is a black hole, and one that pushes is a white one. A ring closes on either before it
 * opens. */
static void draw_well(const FightView *view, const Lens *lens, const Hazard *well, const Command *command,
                      int wait)
{
    Vec2 at = lens_moving(lens, well->pos, command->velocity);
    if (wait == INT32_MAX || !lens_sees(lens, at, command->radius))
        return;
    bool pushes = command->amount < 0;
    Color ink = pushes ? COLOR_WHITE : INK_TIME;
    float charge = max_float(0, 1 - (float)wait / WELL_WARNING);
    float turn = (float)well->age * (command->swirl < 0 ? -1 : 1);
    draw_well_rim(lens, at, command->radius, 0.5f * turn / command->radius,
                  color_alpha(ink, 0.1f + 0.25f * charge));
    if (wait > 0) {
        lens_ring(lens, at, WELL_CORE, 2, color_alpha(ink, 0.3f + 0.6f * charge));
        lens_gauge(lens, at, WELL_CORE - 9, 5, 1 - (float)wait / (command->every - command->duration),
                   color_alpha(ink, 0.3f + 0.6f * charge));
        if (charge > 0)
            lens_ring(lens, at, WELL_CORE + (1 - charge) * 170, 4, color_alpha(ink, charge));
        return;
    }
    if (pushes) {
        for (int i = 0; i < 3; i++) {
            float t = (float)((well->age + 20 * i) % 60) / 60;
            lens_ring(lens, at, WELL_CORE + 110 * t, 7 - 5 * t, color_alpha(INK_TIME, 0.7f * (1 - t)));
        }
    } else {
        lens_sprite(lens, (Sprite){view->art.fx[FX_WELL], at, angle_wrap(turn * WELL_SPIN),
                                   command->radius >= GREAT_WELL ? 1.5f : 1});
    }
    draw_disc(lens->canvas, lens_point(lens, at), (WELL_CORE - 4) * lens->zoom,
              pushes ? INK_TIME : INK_SHADE);
    lens_ring(lens, at, WELL_CORE, 9, color_alpha(INK_CURRENT, 0.35f + 0.25f * throb(well->age, 70)));
    lens_ring(lens, at, WELL_CORE - 3, 2.5f, COLOR_WHITE);
}

/* It crackles and has no white core, so that it is never taken for a beam. */
static void draw_live_wire(const FightView *view, const Lens *lens, Vec2 from, Vec2 to)
{
    const float pitch = 20, swing = 6;
    Vec2 along = vec_toward(from, to), last = from;
    float length = vec_distance(from, to);
    int kinks = (int)(length / pitch);
    Rng rng = {(uint32_t)(view->ticks / 5)};
    lens_line(lens, from, to, 2 * swing + 2, color_alpha(INK_GREEBLE, 0.3f));
    for (int i = 1; i <= kinks; i++) {
        float aside = i == kinks ? 0 : rng_between(&rng, -swing / 2, swing) * (i % 2 ? 1 : -1);
        Vec2 next = vec_along(vec_along(from, along, length * i / kinks), vec_perp(along), aside);
        if (lens_sees(lens, next, 2 * pitch))
            lens_line(lens, last, next, 2, INK_LAMP);
        last = next;
    }
}

static void draw_barrier(const FightView *view, const Lens *lens, const Hazard *barrier, int wait)
{
    Segment line = barrier_segment(view->mission, barrier);
    if (wait == INT32_MAX || !lens_sees(lens, segment_nearest(line.from, line.to, lens->centre), VIEW_HEIGHT))
        return;
    if (wait == 0) {
        draw_live_wire(view, lens, line.from, line.to);
    } else {
        float charge = max_float(0, 1 - (float)wait / BARRIER_WARNING);
        lens_line(lens, line.from, line.to, 2 + 3 * charge, color_alpha(INK_GREEBLE, 0.2f + 0.6f * charge));
    }
    for (int end = 0; end < 2; end++) {
        Vec2 at = lens_point(lens, end ? line.to : line.from);
        draw_disc(lens->canvas, at, 13 * lens->zoom, color_hex(0x2B1F47));
        draw_ring(lens->canvas, at, 13 * lens->zoom, 3, INK_WARP);
        draw_disc(lens->canvas, at, 5 * lens->zoom, color_alpha(INK_GREEBLE, wait == 0 ? 1 : 0.4f));
    }
}

void hazards_draw(const FightView *view, const World *world, const Lens *lens)
{
    draw_fog(view, world, lens);
    bool wells = false;
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        wells |= hazard_kind(view->mission, hazard) == HAZARD_WELL;
    if (wells)
        draw_currents(view, world, lens);
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        const Command *command = command_at(view->mission, hazard->command);
        int wait = hazard_wait(world, view->mission, hazard);
        if (command->subject == HAZARD_FLARE)
            draw_flare(view, world, lens, hazard);
        else if (command->subject == HAZARD_WELL)
            draw_well(view, lens, hazard, command, wait);
        else if (command->subject == HAZARD_BARRIER)
            draw_barrier(view, lens, hazard, wait);
    }
}

static Vec2 somewhere_in_view(FightView *view, const World *world)
{
    float x = rng_between(&view->rng, -0.55f, 0.55f);
    return vec_add(world->view, vec(x * VIEW_WIDTH, rng_between(&view->rng, -0.55f, 0.55f) * VIEW_HEIGHT));
}

/* Fire streams from the sun, and none of it enters a shadow. */
static void emit_flare(FightView *view, const World *world, const Hazard *flare, const Command *command)
{
    enum { LIFE = 9 };
    float heat = flare_heat(world, view->mission, flare);
    Vec2 wind = vec_polar(command->from + PI, FLARE_SPEED * heat);
    for (int i = 0; i < (int)(12 * heat); i++) {
        Vec2 at = somewhere_in_view(view, world);
        if (flare_shelters(world, view->mission, flare, at) ||
            flare_shelters(world, view->mission, flare, vec_along(at, wind, LIFE * TICK_SECONDS)))
            continue;
        if (i == 11)
            particles_add(&view->particles, (Particle){view->art.fx[FX_FLARE], SHAPE_SPRITE, at, wind, LIFE,
                                                       .tint = color_alpha(COLOR_WHITE, 0.45f),
                                                       .additive = true, .under = true});
        else
            particles_add(&view->particles, (Particle){view->art.fx[FX_SPARK], SHAPE_SPRITE, at, wind, LIFE,
                                                       .scale = 3, .angle = command->from + PI,
                                                       .tint = INK_FIRE, .additive = true, .under = true});
    }
}

void hazards_emit(FightView *view, const World *world)
{
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        const Command *command = command_at(view->mission, hazard->command);
        if (command->subject == HAZARD_FLARE)
            emit_flare(view, world, hazard, command);
    }
}
