/* Flies random full builds through Survival and the last system, and prints what the slowest ticks cost.
 * It is a benchmark, for a release build: see docs/performance.md. */
#include <stdio.h>
#include <stdlib.h>

#include "rules/random_kits.h"
#include "rules/sandbox.h"

#include "base/clock.h"

enum { BUILDS = 300, LONGEST_FLIGHT = 4 * 60 * TICKS_PER_SECOND, RETIMINGS = 5 };
#define LIMIT 0.002
#define WORTH_RETIMING (LIMIT / 8)

/* The least of several tries, since the system may have interrupted any one of them. */
static double time_step(const World *before, World *scratch, const Mission *mission, const TickInput *input)
{
    double least = INFINITY;
    for (int i = 0; i < RETIMINGS && least > WORTH_RETIMING; i++) {
        static Events events;
        events.count = 0;
        world_copy(scratch, before);
        double start = clock_now();
        world_step(scratch, mission, input, &events);
        least = fmin(least, clock_now() - start);
    }
    return least;
}

int main(void)
{
    const Content *content = sandbox_content();
    World *scratch = allocate(1, sizeof *scratch);
    Rng rng = {1};
    double slowest = 0, sum = 0;
    long ticks = 0;
    for (int build = 0; build < BUILDS; build++) {
        const Mission *mission =
            build % 2 ? content->survival : content->missions[content->mission_count - 1 - build / 2 % 6];
        Launch launch = full_launch(mission, &rng);
        Flight *flight = flight_start(mission, &launch);
        Autopilot pilot = autopilot_make(SKILL_EXPERT, 0, launch.seed);
        for (int tick = 0; tick < LONGEST_FLIGHT && !world_is_over(&flight->world); tick++, ticks++) {
            TickInput input = {.players = {autopilot_fly(&pilot, &flight->world, flight->mission)}};
            double seconds = time_step(&flight->world, scratch, flight->mission, &input);
            sum += seconds;
            slowest = fmax(slowest, seconds);
            flight_step(flight, &input, NULL);
        }
        flight_free(flight);
    }
    free(scratch);
    printf("%d builds, %ld ticks: %.3f ms on average, and %.3f ms at most\n", BUILDS, ticks,
           1000 * sum / (double)ticks, 1000 * slowest);
    return slowest > LIMIT;
}
