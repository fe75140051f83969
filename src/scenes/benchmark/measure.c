#include "scenes/benchmark/measure.h"

#include <stdlib.h>

#include "base/clock.h"
#include "scenes/stage/stage.h"

#define LONGEST_LOAD 2.0 /* seconds */

bool measure_is_in_fight(const App *app)
{
    return !app->quitting && app->scene == SCENE_STAGE && !world_is_over(&app->game->flight->world);
}

/* Sparks make up the number of shots and particles in view. */
static void add_sparks(App *app, int sprites, Rng *rng)
{
    Stage *stage = app->state;
    Particles *particles = &stage->view->particles;
    int shots = 0;
    FOR_EACH (shot, stage->world->shots, stage->world->shot_count)
        shots += rect_contains(world_view(stage->world), shot->pos);
    for (int missing = sprites - shots - particles->count; missing > 0; missing--) {
        Vec2 vel = rng_vec(rng, 20, 90), pos = vec_add(stage->world->view, rng_vec(rng, 0, 300));
        particles_add(particles, (Particle){NULL, SHAPE_SPARK, pos, vel, 20 + rng_below(rng, 20), .scale = 7,
                                            .tint = INK_GOLD});
    }
}

static int compare_times(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

/* Sorts the seconds, and prints their median, 99th percentile and worst in milliseconds. */
static void print_times(double *seconds, int count)
{
    int last = max_int(count - 1, 0);
    qsort(seconds, (size_t)count, sizeof *seconds, compare_times);
    printf(" %6.2f %6.2f %6.2f |", 1000 * seconds[last / 2], 1000 * seconds[last - last / 100],
           1000 * seconds[last]);
}

void measure_frames(App *app, const char *name, int frames, int sprites)
{
    if (app->quitting)
        return;
    double *tick_times = allocate((size_t)frames, sizeof(double));
    double *frame_times = allocate((size_t)frames, sizeof(double));
    bool fight = app->scene == SCENE_STAGE;
    int count = 0, most_drawn = 0;
    Rng rng = {0};
    for (; count < frames && !app->quitting && (!fight || measure_is_in_fight(app)); count++) {
        if (sprites > 0)
            add_sparks(app, sprites, &rng);
        double start = clock_now();
        app_poll(app);
        app_tick(app);
        tick_times[count] = clock_now() - start;
        app_draw(app, 1);
        frame_times[count] = clock_now() - start;
        most_drawn = max_int(most_drawn, canvas_stats(app->canvas).commands);
    }
    printf("| %-20s | %6d | %6d |", name, count, most_drawn);
    print_times(tick_times, count);
    print_times(frame_times, count);
    putchar('\n');
    fflush(stdout);
    free(tick_times);
    free(frame_times);
}

double measure_enter_stage(App *app, double start)
{
    pictures_release(app->canvas);
    app->previous = SCENE_STAY;
    app->transition = (Transition){0};
    scene_manager_enter(app, SCENE_STAGE);
    app_draw(app, 1);
    while (pictures_loading(app->canvas) && clock_now() < start + LONGEST_LOAD)
        clock_sleep_until(clock_now() + 0.002);
    return clock_now() - start;
}
