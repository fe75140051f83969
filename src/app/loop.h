/* The main loop: fixed ticks, frames drawn between them, and sleep whenever there is nothing to show. */
#pragma once

#include "app/app.h"

/* Turns real time into ticks. Zeroed, it owes none. */
typedef struct Stepper {
    double owed; /* ticks; the fraction left over is how far to blend */
} Stepper;

/* The ticks that are due after `seconds` more at `speed`. A long stall is not caught up. */
int stepper_advance(Stepper *stepper, double seconds, double speed);

/* What the loop keeps from frame to frame. Zero it before the first. */
typedef struct MainLoop {
    Stepper stepper;
    double last_time; /* of the frame before; 0 before the first */
    int still_frames; /* in a row that were equal to the one before */
    unsigned idle_sleeps;
    bool minimised;
    bool skip_drawing; /* in the next frame */
} MainLoop;

/* One frame: takes in events, runs the ticks that are due and draws. It never sleeps, so a host that has its
 * own loop, as a browser does, can call it until `app->quitting`. */
void loop_frame(MainLoop *loop, App *app);
/* Runs frames, and sleeps between them, until the player quits or `--frames` is reached, then takes any
 * `--screenshot`. */
void loop_run(App *app);
