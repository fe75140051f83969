#include "scenes/benchmark/late_prowl.h"

#include "base/clock.h"
#include "platform/inject.h"
#include "scenes/benchmark/measure.h"

enum { MEASURED_FRAMES = 40 * TICKS_PER_SECOND }; /* of each fight; the rest is flown unseen, and alone */

static bool is_in_last_system(const Game *game)
{
    return prowl_system(&game->prowl) == game->content->system_count - 1;
}

/* The wingmate holds both triggers, and its guns lock on. */
static void fly_measured(App *app, const KitRequest *kit, VirtualPad *wingmate)
{
    const Mission *mission = app->game->flight->mission;
    kit_request_apply(kit, app->content, &app->game->flight->world.kit);
    measure_enter_stage(app, clock_now());
    app_poll(app);
    input_join(app->input);
    inject_pad(wingmate, "righttrigger", 1);
    inject_pad(wingmate, "lefttrigger", 1);
    measure_frames(app, mission->title, MEASURED_FRAMES, 0);
    inject_pad(wingmate, "righttrigger", 0);
    inject_pad(wingmate, "lefttrigger", 0);
    scene_manager_leave(app);
}

bool late_prowl_measure(App *app, const char *kit, Error *error)
{
    Game *game = app->game;
    KitRequest request = {0};
    if ((kit && !kit_request_read(&request, app->content, kit, error)) || !game_load_prowl_data(game, error))
        return false;
    VirtualPad *wingmate = inject_pad_plug(app->input, 0, 0);
    if (!wingmate)
        return error_set(error, "cannot make a virtual controller");
    scene_manager_leave(app);
    game->settings.damage_taken = 0; /* so that the run gets there */
    game_start_prowl(game,
                     (ProwlSetup){.seed = game_draw_prowl_seed(game), .difficulty = app_difficulty(app)});
    bool launched;
    while ((launched = game_auto_play(game, (Skill)app->options.autopilot, error)) && game->flight &&
           !app->quitting) {
        if (is_in_last_system(game))
            fly_measured(app, &request, wingmate);
        for (int tick = 0; tick < MISSION_FRAMES && !world_is_over(&game->flight->world); tick++)
            game_step_unseen(game, &app->pilot, false);
        game_finish(game);
    }
    inject_pad_unplug(wingmate);
    scene_manager_enter(app, SCENE_TITLE);
    return launched;
}
