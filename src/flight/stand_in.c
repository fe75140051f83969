#include "flight/stand_in.h"

enum { PATIENCE_TICKS = 5 * 60 * TICKS_PER_SECOND }; /* for each checkpoint, retries included */

Autopilot stand_in_make(void)
{
    return autopilot_make(SKILL_EXPERT, 0, 1);
}

TickInput stand_in_fly(Autopilot *pilot, const Flight *flight)
{
    return (TickInput){.players = {autopilot_fly(pilot, &flight->world, flight->mission)},
                       .damage_relief = 100};
}

void flight_skip_to_checkpoint(Flight *flight, int checkpoints)
{
    Autopilot pilot = stand_in_make();
    World *world = &flight->world;
    for (int waited = 0; flight->checkpoint.checkpoints < checkpoints && world->outcome != OUTCOME_WON &&
                         waited < PATIENCE_TICKS;
         waited++) {
        TickInput input = stand_in_fly(&pilot, flight);
        FlightStep step = flight_step(flight, &input, NULL);
        if (step == FLIGHT_CHECKPOINT)
            waited = 0;
        else if (step == FLIGHT_OVER)
            flight_retry(flight);
    }
    world_copy(world, &flight->checkpoint);
    flight_forget_past(flight);
}
