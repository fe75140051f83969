/* The pages that open from the title. Each fills PAGE_AREA; the title draws the header and the way back. */
#pragma once

#include "app/app.h"
#include "scenes/common/chat.h"
#include "scenes/title/run_buttons.h"
#include "scenes/title/seed_pad.h"
#include "storage/custom_missions.h"

void difficulty_page_preload(App *app);
/* Returns whether one was chosen, which is then app_difficulty. */
bool difficulty_page_menu(App *app);
void difficulty_page_draw(const App *app);

typedef struct SurvivalPage {
    RunButtons buttons;
    Ranking table; /* the one on show */
    int64_t today;
    int latest_rank; /* of the run just flown, or 0 */
} SurvivalPage;

void survival_page_open(SurvivalPage *page, App *app);
SceneId survival_page_menu(SurvivalPage *page, App *app);
void survival_page_draw(const SurvivalPage *page, const App *app);

typedef enum ProwlTab { PROWL_TAB_HANGAR, PROWL_TAB_RESULTS, PROWL_TAB_UNLOCKS, PROWL_TABS } ProwlTab;

/* For Boss Rush too. */
typedef struct ProwlPage {
    RunButtons buttons;
    int tab;
    int airframe, heat;
    SeedPad seed;
    int record; /* the chosen row of the results */
    Scroll scroll;
} ProwlPage;

/* False, with a toast, if the Prowl's data cannot be loaded. */
bool prowl_page_open(ProwlPage *page, App *app, Mode mode);
SceneId prowl_page_menu(ProwlPage *page, App *app);
void prowl_page_draw(const ProwlPage *page, const App *app);

typedef struct PracticePage {
    int planet;
    Scroll scroll;
} PracticePage;

/* The first planet whose boss has been beaten, or NONE: then the page has nothing to show. */
int practice_first_boss(const App *app);
void practice_page_preload(App *app);
void practice_page_open(PracticePage *page, App *app);
SceneId practice_page_menu(PracticePage *page, App *app);
void practice_page_draw(const PracticePage *page, const App *app);

typedef struct CustomPage {
    CustomList list;
    bool was_opened;
    int chosen;
    Scroll scroll;
    MissionFile briefed;    /* the chosen mission, while its briefing is shown in place of the list */
    const char *cover_path; /* of the picture that the canvas has been lent, or NULL */
    Chat briefing;
} CustomPage;

/* Reads the folder afresh. */
void custom_page_open(CustomPage *page, App *app);
void custom_page_free(CustomPage *page);
SceneId custom_page_menu(CustomPage *page, App *app);
void custom_page_tick(CustomPage *page, App *app);
/* Goes back from a briefing to the list. False if the list was showing already. */
bool custom_page_back(CustomPage *page, App *app);
void custom_page_draw(const CustomPage *page, const App *app);

void trophy_page_preload(App *app);
void trophy_page_menu(Scroll *scroll, App *app);
void trophy_page_draw(const App *app);
