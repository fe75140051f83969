/* KIT-E: Nine Lives. */
#include <stdlib.h>

#include "app/loop.h"
#include "app/smoke_test.h"
#include "base/process.h"
#include "cli/commands.h"
#include "scenes/benchmark/benchmark.h"
#include "scenes/scenes.h"

/* Xlib calls exit when it loses the display. That happens inside a call to the window, never in the middle of
 * a change to the game, so the game can be saved as it is. `context` points at the App, or at NULL if none is
 * running. */
static void save_on_exit(void *context)
{
    const App *app = *(App **)context;
    if (app)
        fputs(game_close(app->game) ? "shooter3: the display was lost\n"
                                    : "shooter3: the display was lost, and the game could not be saved\n",
              stderr);
}

static bool play(const Options *options, App **running, bool *signalled, Error *error)
{
    App *app = app_open(options, SCENES, error);
    if (!app)
        return false;
    *running = app;
    loop_run(app);
    *running = NULL;
    *signalled = app->signalled;
    return app_close(app, error);
}

int main(int argc, char **argv)
{
    Options options;
    int status;
    if (commands_handle(&options, argc, argv, stdout, stderr, &status))
        return status;

    Error error;
    bool signalled = false;
    /* From here on, leave by exit and not by return, so that `running` outlives the hook. */
    App *running = NULL;
    process_at_exit(save_on_exit, &running);
    if (options.task == TASK_SMOKE_TEST  ? smoke_test_run(&options, SCENES, &error)
        : options.task == TASK_BENCHMARK ? benchmark_run(&options, &error)
                                         : play(&options, &running, &signalled, &error))
        exit(EXIT_SUCCESS);
    fprintf(stderr, "shooter3: %s\n", error.text);
    /* A run that a script is driving, or that a signal has ended, has nobody to close a message box. */
    if (options.task == TASK_PLAY && options.frames == NONE && !signalled)
        window_alert(error.text);
    exit(EXIT_FAILURE);
}
