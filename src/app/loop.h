/* The main loop: fixed ticks, frames drawn between them, and sleep whenever there is nothing to show. */
#pragma once

#include "app/app.h"

/* Turns real time into ticks. Zeroed, it owes none. */
typedef struct Stepper {
    double owed; /* ticks; the fraction left over is how far to blend */
} Stepper;

/* The ticks that are due after `seconds` more at `speed`. A long stall is forgiven and not caught up. */
int stepper_advance(Stepper *stepper, double seconds, double speed);

/* Runs until the player quits or `--frames` is reached, then takes any `--screenshot`. */
void loop_run(App *app);
