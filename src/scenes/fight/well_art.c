/* Gravity wells, and the currents that they make. */
#include "scenes/fight/hazard_kinds.h"

enum { DORMANT_ANGLES = 96 };
#define CURRENT_SPACING 88.0f
#define WELL_SPIN 0.02f /* radians a tick */
#define WELL_WARNING (1.5f * TICKS_PER_SECOND)
#define GREAT_WELL 850.0f /* the radius from which it is drawn larger */

/* Streaks that start on a jittered lattice and ride the pull of all the wells together, so that each shows
 * which way a ship there is carried, and how fast. */
void currents_draw(const FightView *view, const World *world, const Lens *lens)
{
    enum { LIFE = 48, JOINTS = 3 };
    static const float SWELL[JOINTS] = {0.55f, 1, 0.1f};
    const float joint_seconds = 0.12f;
    int column = (int)roundf(lens->centre.x / CURRENT_SPACING);
    int row = (int)roundf(lens->centre.y / CURRENT_SPACING);
    Vec2 steps = lens_steps(lens, vec(CURRENT_SPACING, CURRENT_SPACING), 0);
    for (int y = row - (int)steps.y; y <= row + (int)steps.y; y++)
        for (int x = column - (int)steps.x; x <= column + (int)steps.x; x++) {
            uint32_t cell = hash_bits((uint32_t)(x * 131 + y * 7919));
            uint32_t clock = (uint32_t)view->ticks + cell % LIFE;
            Rng rng = {hash_bits(cell + clock / LIFE)};
            float age = ((float)(clock % LIFE) + lens->blend) / LIFE;
            Vec2 at = vec_add(vec(x * CURRENT_SPACING, y * CURRENT_SPACING), rng_vec(&rng, 0, 55));
            for (int i = 0; i < JOINTS; i++)
                at = vec_along(at, wells_drift(world, view->mission, at),
                               (age - 0.5f) * LIFE * TICK_SECONDS / JOINTS);
            LineEnd last = {at, 0, COLOR_CLEAR};
            for (int i = 0; i < JOINTS; i++) {
                Vec2 drift = wells_drift(world, view->mission, last.at);
                float strength = min_float(vec_length(drift) / 100, 1) * 4 * age * (1 - age);
                if (strength < 0.1f)
                    break;
                LineEnd next = {vec_along(last.at, drift, joint_seconds), 5 * SWELL[i],
                                color_alpha(INK_CURRENT, 0.8f * SWELL[i] * strength)};
                lens_streak(lens, last, next);
                last = next;
            }
        }
}

/* The edge of its reach, in wisps that creep round with the swirl. */
static void draw_well_rim(const Lens *lens, Vec2 centre, float radius, float turn, Color ink)
{
    int wisps = (int)(radius / 12);
    for (int i = 0; i < wisps; i++) {
        float angle = turn + TAU * i / wisps;
        Vec2 at = vec_add(centre, vec_polar(angle, radius));
        for (int side = -1; side <= 1 && lens_sees(lens, at, 40); side += 2)
            lens_streak(lens, (LineEnd){at, 7, ink},
                        (LineEnd){vec_add(centre, vec_polar(angle + side * PI / wisps, radius))});
    }
}

/* A well that pulls is a black hole, and one that pushes is a white one. A ring closes on either before it
 * opens. */
void well_draw(const FightView *view, const Lens *lens, const Hazard *well, int wait)
{
    const Command *command = command_at(view->mission, well->command);
    Vec2 at = lens_moving(lens, well->pos, command->velocity);
    if (wait == INT32_MAX || !lens_sees(lens, at, command->radius))
        return;
    bool pushes = command->pull < 0;
    Color ink = pushes ? COLOR_WHITE : INK_TIME;
    float charge = max_float(0, 1 - (float)wait / WELL_WARNING);
    float turn = (float)well->age * (command->swirl < 0 ? -1 : 1);
    draw_well_rim(lens, at, command->radius, 0.5f * turn / command->radius,
                  color_alpha(ink, 0.1f + 0.25f * charge));
    if (wait > 0) {
        lens_sprite(lens, (Sprite){view->art.fx[FX_WELL], at,
                                   coarse_angle(angle_wrap(turn * WELL_SPIN), DORMANT_ANGLES), 0.5f,
                                   .fade = 0.65f - 0.5f * charge});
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
