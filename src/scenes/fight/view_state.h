/* What the picture of a fight remembers besides the world. Each part of the picture works on it. */
#pragma once

#include "scenes/fight/palette.h"
#include "scenes/fight/particles.h"
#include "sim/hazards.h"
#include "storage/settings.h"
#include "ui/theme.h"

enum { HEARTBEAT_TICKS = 52 };

/* A nebula as it is shown: it gathers, and takes a moment to lift once the rules are done with it. */
typedef struct Mist {
    CommandRef command;
    Vec2 pos;
    float density;
    bool lifting;
} Mist;

#define CAPITAL_REACH 150.0f /* the least reach of a capital ship */

/* The last boss to die, which the rules have already forgotten. */
typedef struct Wreck {
    Picture *hull; /* NULL for none */
    Vec2 pos;
    float angle, scale, reach;
    int age;
    int agony; /* the age at which it bursts */
} Wreck;

typedef struct FightView {
    const Mission *mission;
    const Settings *settings;
    FightArt art;
    Rng rng; /* for show: the rules have their own */
    int ticks;
    bool bare;    /* nobody is flying, so it has no gauges */
    float trauma; /* makes the shake, and fades */
    Vec2 shake;
    Wreck wreck;
    Vec2 lean, lean_was;    /* from the world's view, toward the wreck */
    float veils[MAX_SHIPS]; /* how far each ship has faded from sight */
    Mist mists[MAX_HAZARDS];
    int mist_count;
    float crowding;    /* goes to 1 while the screen is full of ships and shots */
    int crowded_ticks; /* how much longer it counts as full */
    float recoil[MAX_PLAYERS];
    Vec2 nozzles[MAX_PLAYERS][2]; /* where their wakes have reached */
    Particles particles;
} FightView;

static inline bool hull_is_low(const World *world, const Player *player)
{
    return 10 * player->hull <= 3 * world->kit.tracks[TRACK_HULL];
}

/* It beats with the heart. Red alone would be dimmer than a sound hull. */
static inline Color low_hull_ink(const World *world)
{
    return color_mix(THEME_ALERT, COLOR_WHITE, 0.15f + 0.55f * throb(world->tick, HEARTBEAT_TICKS));
}
