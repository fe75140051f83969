/* A small fight set up for one test, flown by whatever the test puts in `input`. */
#pragma once

#include "sandbox.h"

#include "sim/markers.h"

enum { SECOND = TICKS_PER_SECOND, POUNCE_TICKS = 12 /* of the pounce that a new ship has */ };

typedef struct SmallFight {
    Flight *flight;
    World *world;
    const Mission *mission;
    Player *player;
    PlayerInput *controls; /* the first player's part of `input`; aims to the right */
    TickInput input;
    FlightStep step;
    int events[EVENT_KINDS]; /* how many of each so far */
} SmallFight;

/* Compiles a mission that is written with ' for ". NULL if it has problems. */
Mission *fight_compile(const char *text, Problems *problems);

/* Starts a mission of these keys and this main script, and runs its first tick. `keys` is empty or ends in a
 * comma. The ship "dummy" sits still, does nothing and is very sturdy; "pea" is the same, but tiny and frail;
 * "crumb" is fodder; "lamp" has a searchlight; "fake" is a decoy pod; and "hulk" is armoured, with a stud and
 * then a pea for parts. There is one fight at a time, and it is freed by the next or at exit. */
SmallFight *fight_of(const char *keys, const char *script);
/* The same with more scripts, as in "'other': [...],". */
SmallFight *fight_with_scripts(const char *keys, const char *scripts, const char *script);
/* A fight that goes on for ever after these commands. */
SmallFight *fight_after(const char *commands);
/* The same with more keys, and with more ships, as in "'other': {...},". */
SmallFight *fight_with_ships(const char *keys, const char *ships, const char *commands);
/* Goes on from a stored copy of the flight. Pointers to its ships go stale. */
void fight_store_and_resume(SmallFight *fight);

/* Presses of the pounce, the Hairball and the cycle key last one tick. */
void fight_run(SmallFight *fight, int ticks);
void fight_fit(SmallFight *fight, const char *item);
/* Holds the trigger for one tick, and then waits. */
void fight_fire(SmallFight *fight, int ticks);
void fight_fire_secondary(SmallFight *fight, int ticks);
void fight_pounce(SmallFight *fight, int ticks);
/* Fills the belly first. */
void fight_release_hairball(SmallFight *fight, int ticks);
/* An enemy orb, from no ship. */
void fight_add_shot(SmallFight *fight, Vec2 pos, Vec2 vel);
/* Orbs that stand still. `source` may be NULL. */
void fight_serve(SmallFight *fight, int count, Vec2 pos, const Ship *source);
/* Eats so many of them in one pounce, whether or not one was in hand, and waits for the dash to end. */
void fight_eat(SmallFight *fight, int count, const Ship *source);
/* Destroys the player on the next tick, which it runs. */
void fight_kill_player(SmallFight *fight);
/* Lets an expert fly until the flight is over or the time is up. */
void fight_autopilot(SmallFight *fight, int ticks);

/* The first ship of a group, or NULL. */
Ship *fight_ship(const SmallFight *fight, const char *group);
/* The hull that the group's ships have lost. They must all be alive. */
float fight_harm(const SmallFight *fight, const char *group);
int fight_count(const SmallFight *fight, const char *ship_type);
int fight_shots(const SmallFight *fight, Team team);
