/* KIT-E: Nine Lives. */
#include <stdlib.h>

#include "app/loop.h"
#include "app/smoke_test.h"
#include "base/process.h"
#include "cli/commands.h"
#include "scenes/benchmark/benchmark.h"
#include "scenes/scenes.h"

/* Xlib calls exit when it loses the display. That happens inside a call to the window, never in the middle of
 * a change to the game, so the game can be saved as it is. */
static void save_on_exit(void *context)
{
    const App *app = context;
    fputs(game_close(app->game) ? "shooter3: the display was lost\n"
                                : "shooter3: the display was lost, and the game could not be saved\n",
          stderr);
}

static bool play(const Options *options, bool *signalled, Error *error)
{
    App *app = app_open(options, SCENES, error);
    if (!app)
        return false;
    ExitHook *hook = process_on_exit(save_on_exit, app);
    loop_run(app);
    process_cancel_on_exit(hook);
    *signalled = app->signalled;
    return app_close(app, error);
}

static bool run(const Options *options, bool *signalled, Error *error)
{
    if (options->task == TASK_SMOKE_TEST)
        return smoke_test_run(options, SCENES, error);
    return options->task == TASK_BENCHMARK ? benchmark_run(options, error) : play(options, signalled, error);
}

int main(int argc, char **argv)
{
    Options options;
    int status;
    if (commands_handle(&options, argc, argv, stdout, stderr, &status))
        return status;

    Error error;
    bool signalled = false;
    if (run(&options, &signalled, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "shooter3: %s\n", error.text);
    /* A run that a script is driving, or that a signal has ended, has nobody to close a message box. */
    if (options.task == TASK_PLAY && options.frames == NONE && !signalled)
        window_alert(error.text);
    return EXIT_FAILURE;
}
