/* What the files of the stage scene share. */
#pragma once

#include "app/app.h"
#include "scenes/fight/view.h"
#include "scenes/panels/options_panel.h"
#include "scenes/panels/saves_panel.h"
#include "scenes/stage/rewind.h"
#include "sim/markers.h"
#include "ui/words.h"

typedef enum StagePage {
    PAGE_FLYING,
    PAGE_OPENING,
    PAGE_OFFER,
    PAGE_PAUSE,
    PAGE_DEFEAT,
    PAGE_RADIO, /* this and the rest are reached from the pause or the defeat */
    PAGE_SAVES,
    PAGE_OPTIONS,
} StagePage;

/* A few words that float up from where something happened. */
typedef struct Popup {
    char text[32];
    Vec2 pos;
    Color color;
    int left;
} Popup;

enum { MAX_POPUPS = 6, POPUP_TICKS = 55 };

/* What the HUD remembers from tick to tick. */
typedef struct Hud {
    Popup popups[MAX_POPUPS];
    int checkpoint_ticks, hurt_ticks;
    float boss_trail; /* lags behind the boss's health, to show the last blow */
} Hud;

typedef struct Stage {
    StagePage page;
    const World *world;
    const Mission *mission;
    FightView *view;
    Hud hud;
    Rewind rewind;
    int offer_ticks; /* since the offer came up */
    int choice;      /* from it, for the next step: see PlayerInput */
    Scroll radio_scroll;
    SavesPanel saves;
    OptionsPanel options;
} Stage;

/* The spoils are in, and only the radio is still going. */
static inline bool victory_can_be_left(const World *world)
{
    return world->outcome == OUTCOME_WON && world->ending >= VICTORY_TICKS;
}

/* controls.c */
TickInput controls_read(Stage *stage, App *app);
/* The text with each of PROMPT_TOKENS replaced by the player's own control. */
void controls_fill_prompt(const App *app, const char *text, char *buffer, size_t size);
void controls_draw_list(const App *app, Rect box);
void controls_rumble(App *app, const Events *events);

/* hud.c and its parts */
enum { HUD_MARGIN = 18, FEW_ENEMIES = 4, MARK_PULSE_TICKS = 50 };
#define RADAR_RADIUS 66.0f
#define RADAR_RANGE 1700.0f
static const Color HUD_TRACK = HEX_ALPHA(0x33456B, 0xB0); /* the empty part of a meter */
static const Color HUD_GLASS = HEX_ALPHA(0x080C18, 0xD8);
/* For a mouse alone. It is in the far corner, where nobody aims. */
static const Rect PAUSE_BUTTON = {VIEW_WIDTH - 34, VIEW_HEIGHT - 34, 30, 30};

void hud_tick(Stage *stage, const Events *events);
void hud_draw(const Stage *stage, const App *app, const Lens *lens);
void hud_draw_sights(const Stage *stage, const App *app, const Lens *lens);
void hud_draw_ship(const Stage *stage, const App *app);
void hud_draw_objectives(const Stage *stage, const App *app);
void hud_draw_markers(const Stage *stage, const App *app, const Lens *lens, const Markers *markers);
void hud_draw_targets(const Stage *stage, const Lens *lens, const Markers *markers);
Color marker_ink(const Stage *stage, const Marker *marker);
/* One of many ships to be cleared, which get only slight marks until few are left. */
bool marker_is_one_of_a_crowd(const Stage *stage, const Marker *marker);
void hud_draw_radar(const Stage *stage, const App *app, const Markers *markers);
bool radar_shows(const Stage *stage, const Ship *ship);
void hud_draw_messages(const Stage *stage, const App *app);
/* Returns how far down the screen it reaches. */
float hud_draw_boss(const Stage *stage, const Ui *ui);
/* From 1 down toward 0 as ships come behind that part of the screen. */
float hud_solidity(const Stage *stage, Rect panel);
/* A panel that clears with it. An unset fill is HUD_GLASS, and an unset border HUD_TRACK. */
void hud_draw_glass(const Stage *stage, Canvas *canvas, Panel panel);
int objectives_known(const Stage *stage);
/* Every objective that the player knows of, one to a line, from the top of the box. */
void objectives_draw_list(const Stage *stage, const App *app, Rect box);
/* A portrait, a name and the first `shown` characters of the line. */
void radio_draw_line(const Ui *ui, const Content *content, const Line *line, Rect box, int shown);

/* offer_page.c */
/* Returns whether the cards are ready to be chosen from. */
bool offer_page_tick(Stage *stage);
void offer_page_menu(Stage *stage, App *app);
void offer_page_draw(const Stage *stage, const App *app);

/* pause.c */
void stage_turn_to(Stage *stage, App *app, StagePage page);
SceneId pause_menu(Stage *stage, App *app);
void pause_draw(const Stage *stage, const App *app);
