#include "scenes/stage/stage.h"

#include "platform/host.h"

const StagePageDef STAGE_PAGES[STAGE_PAGE_COUNT] = {
    [PAGE_PAUSE] = {.in_pause_menu = true, .lists_buttons = true, .ducks_sound = true, .title = N_("Paused")},
    [PAGE_DEFEAT] = {.in_pause_menu = true, .lists_buttons = true},
    [PAGE_RADIO] = {.in_pause_menu = true, .ducks_sound = true, .title = N_("Radio Log")},
    [PAGE_SAVES] = {.in_pause_menu = true, .ducks_sound = true, .title = N_("Load/Save")},
    [PAGE_OPTIONS] = {.in_pause_menu = true, .ducks_sound = true, .title = N_("Options")},
    [PAGE_WORKSHOP] = {.ducks_sound = true},
};

void stage_turn_to(Stage *stage, App *app, StagePage page)
{
    if (page == PAGE_FLYING && (stage_page(stage)->in_pause_menu || stage->page == PAGE_OFFER))
        stage->easing_ticks = EASING_TICKS;
    if (page == PAGE_OFFER)
        ui_await_calm(&app->ui);
    stage->page = page == PAGE_PAUSE && defeat_is_final(stage->world) ? PAGE_DEFEAT : page;
    if (page == PAGE_WORKSHOP) {
        stage->rewind = (Rewind){0};
        workshop_open(&stage->workshop, app);
    }
    app->ui.toasts.high = page == PAGE_FLYING;
    audio_duck(app->audio, stage_page(stage)->ducks_sound);
    /* A turning page is veiled for a moment, and a fight must be seen from its first frame. */
    if (page != PAGE_FLYING)
        ui_turn_page(&app->ui);
    if (page == PAGE_FLYING || page == PAGE_OFFER)
        app->ui.page_ticks = 0;
}

bool stage_has_workshop(const App *app)
{
    return game_mode(app->game)->reloads && host_can(HOST_SHOW_FOLDER);
}
