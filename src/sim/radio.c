/* The queue of radio lines, which is also their log. */
#include <string.h>

#include "sim/sim.h"

enum { BACKLOG = 3 };

void radio_say(Sim *sim, CommandRef line)
{
    World *world = sim->world;
    if (world->radio_count == MAX_RADIO) {
        memmove(world->radio, world->radio + 1, (size_t)--world->radio_count * sizeof world->radio[0]);
        count_down(&world->radio_now);
    }
    world->radio[world->radio_count++] = line;
}

void radio_step(Sim *sim)
{
    World *world = sim->world;
    const Line *line = line_on_air(world, sim->mission);
    if (!line)
        return;
    if (world->radio_ticks++ == 0)
        EMIT(sim, EVENT_RADIO, world->view);
    /* Lines hurry when many wait, so that the talk keeps up with the fight. */
    int percent =
        100 + sim->input->radio_patience - (world->radio_count - world->radio_now > BACKLOG ? 25 : 0);
    if (world->radio_ticks >= line_reading_ticks(line) * percent / 100 ||
        (world->outcome == OUTCOME_WON && sim->input->players[0].choice)) {
        world->radio_now++;
        world->radio_ticks = 0;
    }
}
