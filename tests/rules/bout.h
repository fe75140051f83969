/* A small fight set up for one test, flown by whatever the test puts in `input`. */
#pragma once

#include "sandbox.h"

#include "sim/markers.h"

enum { SECOND = TICKS_PER_SECOND };

typedef struct Bout {
    Flight *flight;
    World *world;
    const Mission *mission;
    Player *player;
    PlayerInput *hands; /* the first player's part of `input`; aims to the right */
    TickInput input;
    FlightStep step;
    int events[EVENT_KINDS]; /* how many of each so far */
} Bout;

/* Compiles a mission that is written with ' for ". NULL if it has problems. */
Mission *bout_compile(const char *text, Problems *problems);

/* Starts a mission of these keys and this main script, and runs its first tick. `keys` is empty or ends in a
 * comma. The ship "dummy" sits still, does nothing and is very sturdy; "pea" is the same, but tiny and frail;
 * "lamp" has a searchlight; "fake" is a decoy pod; and "hulk" is armoured, with a stud and then a pea for
 * parts. There is one bout at a time, and it is freed by the next or at exit. */
Bout *bout_of(const char *keys, const char *script);
/* The same with more scripts, as in "'other': [...],". */
Bout *bout_with_scripts(const char *keys, const char *scripts, const char *script);
/* A bout that goes on for ever after these commands. */
Bout *bout_after(const char *commands);

/* Presses of the pounce and the cycle key last one tick. */
void bout_run(Bout *bout, int ticks);
void bout_fit(Bout *bout, const char *item);
/* Holds the trigger for one tick, and then waits. */
void bout_fire(Bout *bout, int ticks);
void bout_fire_secondary(Bout *bout, int ticks);
void bout_pounce(Bout *bout, int ticks);
/* An enemy orb, from no ship. */
void bout_add_shot(Bout *bout, Vec2 pos, Vec2 vel);
/* Destroys the player on the next tick, which it runs. */
void bout_kill_player(Bout *bout);
/* Lets an expert fly until the flight is over or the time is up. */
void bout_autopilot(Bout *bout, int ticks);

/* The first ship of a group, or NULL. */
Ship *bout_ship(const Bout *bout, const char *group);
/* The hull that the group's ships have lost. They must all be alive. */
float bout_harm(const Bout *bout, const char *group);
int bout_count(const Bout *bout, const char *ship_type);
int bout_shots(const Bout *bout, Team team);
