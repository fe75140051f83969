/* The state of the stage scene, and which of its pages is showing. */
#pragma once

#include "scenes/hud/hud.h"
#include "scenes/panels/options_panel.h"
#include "scenes/panels/saves_panel.h"
#include "scenes/stage/rewind.h"
#include "scenes/workshop/workshop.h"

typedef enum StagePage {
    PAGE_FLYING,
    PAGE_OPENING,
    PAGE_OFFER,
    PAGE_PAUSE,
    PAGE_DEFEAT,
    PAGE_RADIO,
    PAGE_SAVES,
    PAGE_OPTIONS,
    PAGE_WORKSHOP,
    STAGE_PAGE_COUNT,
} StagePage;

typedef struct StagePageDef {
    bool in_pause_menu; /* or reached from it */
    bool lists_buttons; /* it is the menu itself */
    bool ducks_sound;
    const char *title;
} StagePageDef;
extern const StagePageDef STAGE_PAGES[STAGE_PAGE_COUNT];

/* Where a speaker stands in a cutscene. */
typedef struct SpeakerSlot {
    const Line *line; /* their last, or NULL while it is empty */
    float presence;   /* from 0, off the screen, to 1 */
    float light;      /* 1 while they speak */
} SpeakerSlot;

typedef struct CutscenePage {
    int ticks;        /* since it began. They run back down to 0 once it has ended */
    const Line *line; /* the latest */
    float shown;      /* letters of it */
    int silence;      /* ticks since a line was on show */
    bool skipping;
    SpeakerSlot slots[2];
} CutscenePage;

enum { EASING_TICKS = 24 };

typedef struct Stage {
    StagePage page;
    const World *world;
    const Mission *mission;
    FightView *view;
    Hud hud;
    Rewind rewind;
    int offer_ticks;  /* since the offer came up */
    int easing_ticks; /* left until a fight that was stopped is back at full speed */
    int choice;       /* for the next step: see PlayerInput */
    CutscenePage cutscene;
    Scroll radio_scroll;
    SavesPanel saves;
    OptionsPanel options;
    Workshop workshop;
} Stage;

static inline bool defeat_is_final(const World *world)
{
    return world->outcome == OUTCOME_LOST && world_is_over(world);
}

static inline const StagePageDef *stage_page(const Stage *stage)
{
    return &STAGE_PAGES[stage->page];
}

/* PAGE_PAUSE means PAGE_DEFEAT once the flight is lost. */
void stage_turn_to(Stage *stage, App *app, StagePage page);
/* It is for editing the mission's file, so the player must be able to reach that. */
bool stage_has_workshop(const App *app);
