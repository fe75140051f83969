/* The picture of a fight: the world, and the show that its events make. The stage, the title and the
 * shop's firing range all draw with one. */
#pragma once

#include "game/settings.h"
#include "scenes/fight/palette.h"
#include "scenes/fight/particles.h"
#include "sim/hazards.h"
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
    float bustle;     /* goes to 1 while the screen is full of ships and shots */
    int bustle_ticks; /* how much longer it counts as full */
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

FightView *fight_view_new(Canvas *canvas, const Mission *mission, const Settings *settings);
void fight_view_free(FightView *view);

/* Call it after each step of the world. */
void fight_view_tick(FightView *view, const World *world, const Events *events);
/* Lets the show play on while the world stands still. */
void fight_view_idle(FightView *view);
/* Forgets the show, as when the world jumps in time. */
void fight_view_clear(FightView *view);

/* The whole screen, following the world's view. */
Lens fight_lens(const FightView *view, Canvas *canvas, const World *world, float blend);
void fight_view_draw(const FightView *view, const World *world, const Lens *lens);
/* The same in two parts, for a HUD to go between: the players and the fire near them are never hidden. */
void fight_view_draw_ground(const FightView *view, const World *world, const Lens *lens);
void fight_view_draw_foreground(const FightView *view, const World *world, const Lens *lens);

/* ---- The parts of the picture ---- */

/* bustle.c */
void bustle_follow(FightView *view, const World *world);
/* The same lens, with as much of the filter as the bustle calls for. */
Lens bustle_lens(const FightView *view, const Lens *lens, Color filter);

/* scenery.c: all that lies behind the fight. */
void scenery_draw(const FightView *view, const Lens *lens);
void scenery_draw_bounds(const FightView *view, const World *world, const Lens *lens);

/* hazard_art.c, and a file for each kind. `wait` is the hazard's hazard_wait. */
void hazards_draw(const FightView *view, const World *world, const Lens *lens);
void hazards_emit(FightView *view, const World *world);
void fog_draw(const FightView *view, const World *world, const Lens *lens);
void mists_follow(FightView *view, const World *world);
void flare_draw(const FightView *view, const World *world, const Lens *lens, const Hazard *flare);
void flare_emit(FightView *view, const World *world, const Hazard *flare);
void currents_draw(const FightView *view, const World *world, const Lens *lens);
void well_draw(const FightView *view, const Lens *lens, const Hazard *well, int wait);
void barrier_draw(const FightView *view, const Lens *lens, const Hazard *barrier, int wait);
void barrier_draw_terminals(const FightView *view, const Lens *lens, const Hazard *barrier, int wait);

/* ship_art.c */
void ships_draw(const FightView *view, const World *world, const Lens *lens);
/* Its bar, if it has one just now. */
void ship_draw_health(const FightView *view, const World *world, const Lens *lens, const Ship *ship);
/* The highest point of its body, as it is drawn. */
Vec2 ship_top(const Lens *lens, const Ship *ship, const ShipDef *def);
void hull_bar_draw(Canvas *canvas, Rect bar, float share, Color ink);
void engine_draw(const FightView *view, const Lens *lens, Vec2 nozzle, float angle, float thrust,
                 Color color);

/* warning_art.c */
void ships_draw_warnings(const FightView *view, const World *world, const Lens *lens);

/* wreck.c */
void wreck_tick(FightView *view, const World *world);
void wreck_draw_hull(const FightView *view, const Lens *lens);
void wreck_draw_light(const FightView *view, const Lens *lens);

/* player_art.c */
/* Of a ship at `at`; `side` is 0 or 1. */
Vec2 player_nozzle(Vec2 at, float aim, int side);
/* What lies under them: their shade and their ropes. */
void players_draw_ground(const FightView *view, const World *world, const Lens *lens);
void players_draw(const FightView *view, const World *world, const Lens *lens);

/* ordnance_art.c */
void pickups_draw(const FightView *view, const World *world, const Lens *lens);
/* Enemy fire is near if it may soon hit a player. */
typedef enum ShotLayer { SHOTS_OWN, SHOTS_FAR, SHOTS_NEAR } ShotLayer;
void shots_draw(const FightView *view, const World *world, const Lens *lens, ShotLayer layer);

/* effects.c */
void effects_show(FightView *view, const World *world, const Event *event);
/* trails.c: what things leave behind them on every tick. */
void trails_emit(FightView *view, const World *world);
