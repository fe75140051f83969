/* What the picture of a fight remembers besides the world. Each part of the picture works on it. */
#pragma once

#include "base/tempo.h"
#include "scenes/fight/dust.h"
#include "scenes/fight/lights.h"
#include "scenes/fight/palette.h"
#include "scenes/fight/particles.h"
#include "sim/hazards.h"
#include "storage/settings.h"
#include "ui/theme.h"

enum { HEARTBEAT_TICKS = 52, MAX_WRECKS = 6, MAX_MORSELS = 96 };

/* A nebula as it is shown: it gathers, and takes a moment to lift once the rules are done with it. */
typedef struct Mist {
    CommandRef command;
    Vec2 pos;
    float density;
    bool lifting;
} Mist;

#define CAPITAL_REACH 150.0f /* the least reach of a capital ship */

/* A large ship that has died, which the rules have already forgotten. */
typedef struct Wreck {
    const ShipDef *def; /* NULL for none */
    Picture *hull;
    Vec2 pos, vel;
    float angle;
    int age;
    int burst_age; /* until which it is whole */
    Color ink;
} Wreck;

/* An eaten shot on its way into a ship. */
typedef struct Morsel {
    Picture *picture;
    Vec2 from, swing;
    int player, age;
} Morsel;

/* What is shown of one ship besides its place in the world. */
typedef struct ShipShow {
    float veil;  /* how far it has faded from sight */
    float bank;  /* from -1 to 1 */
    float angle; /* on the last tick */
} ShipShow;

typedef struct PlayerShow {
    float bank, recoil;
    float swell;                /* with what it has just eaten */
    Vec2 nozzles[2];            /* where its wakes have reached */
    int eaten;                  /* by its last pounce, and the chain of pounces before that */
    int chained;                /* the pounces in that chain, less one */
    int eaten_at;               /* in the view's ticks */
    float glints[MOST_SOCKETS]; /* of its parts, from 1 as each module acts */
} PlayerShow;

typedef struct FightView {
    const Mission *mission;
    const Settings *settings;
    Canvas *canvas;
    FightArt art;
    Rng rng; /* for show: the rules have their own */
    int ticks;
    bool behind_menu; /* nobody is flying, so it has no gauges */
    float trauma;     /* makes the shake, and fades */
    Vec2 shake;
    Rect shown;     /* view_shown, on the last tick */
    Tempo tempo;    /* that the last tick asks of the clock */
    int slow_ticks; /* left of slow motion */
    Wreck wrecks[MAX_WRECKS];
    ShipShow ships[MAX_SHIPS];
    PlayerShow players[MAX_PLAYERS];
    Mist mists[MAX_HAZARDS];
    int mist_count;
    Morsel morsels[MAX_MORSELS];
    int morsel_count;
    float crowding; /* goes to 1 while the screen is full of ships and shots, and dims the sky */
    Lights lights;
    Dust dust;
    Particles particles;
} FightView;

/* The part of the world that the window shows, which may be more than the rules' view. */
static inline Rect view_shown(const FightView *view, const World *world)
{
    Rect area = canvas_area(view->canvas);
    return rect_around(world->view, vec_scale(vec(area.w, area.h), world->view_scale));
}

static inline bool shows_gauges(const FightView *view, const World *world)
{
    return !view->behind_menu && world->cutscene == NONE;
}

/* The scale of what must stay easy to see, which shrinks less than the rest when the camera pulls back. */
static inline float steady_size(const FightView *view, const World *world)
{
    return view->behind_menu ? 1 : sqrtf(world->view_scale);
}

/* The flash setting, from 0 for no flash of light at all to 1. */
static inline float view_flash(const FightView *view)
{
    return view->settings->flash / 100.0f;
}

static inline bool hull_is_low(const World *world, const Player *player)
{
    return 10 * player->hull <= 3 * world->kit.tracks[TRACK_HULL];
}

/* It beats with the heart. Red alone would be dimmer than a sound hull. */
static inline Color low_hull_ink(const World *world)
{
    return color_mix(THEME_ALERT, COLOR_WHITE, 0.15f + 0.55f * throb(world->tick, HEARTBEAT_TICKS));
}
