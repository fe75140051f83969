/* What the parts of the HUD share: the fight that they show, and what is remembered from tick to tick. */
#pragma once

#include "app/app.h"
#include "scenes/fight/view.h"
#include "sim/markers.h"

enum { HUD_MARGIN = 18, MAX_POPUPS = 6 };

typedef struct Popup {
    const char *text; /* in English. It has a placeholder for the amount, unless that is NONE */
    int amount;
    Vec2 pos;
    Color color;
    int left;
} Popup;

/* Which of its places on the screen a message has. It moves only to keep off a player or the boss. */
typedef struct Placement {
    int place;
    int rest; /* ticks until it may move again */
} Placement;

/* How long a marked ship has been in view. */
typedef struct MarkAge {
    int serial, ticks;
} MarkAge;

/* The phase of the boss that was last announced. */
typedef struct CutIn {
    int serial, phase;
    int ticks; /* left of its showing */
    Placement row;
    float top; /* where the band is drawn; it eases toward its row */
} CutIn;

typedef struct Hud {
    const App *app;
    const Ui *ui;
    const World *world;
    const Mission *mission;
    const FightView *view;

    Popup popups[MAX_POPUPS];
    MarkAge marked[MAX_SHIPS];
    CutIn cut_in;
    Placement radio, prompt, news;
    int checkpoint_ticks, hurt_ticks;
    int multiplier_ticks; /* left of the flourish for a new one */
    bool was_picked_clean;
    float boss_trail; /* lags behind the boss's health, to show the last blow */
} Hud;

/* The flight has yielded all the catnip that its mission allows. */
static inline bool mission_is_picked_clean(const Hud *hud)
{
    return hud->mission->loot > 0 && hud->world->loot == 0 && !hud->mission->endless;
}

/* A name card, a signature or the camera is showing something off, so small news can wait. */
static inline bool hud_is_announcing(const Hud *hud)
{
    return hud->world->card_ticks > 0 || hud->cut_in.ticks > 0 || hud->world->focus.ticks > 0;
}

/* The spoils are in, and only the radio is still going. */
static inline bool victory_waits_for_radio(const World *world)
{
    return world->outcome == OUTCOME_WON && world->ending >= VICTORY_TICKS;
}
