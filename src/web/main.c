/* KIT-E: Nine Lives in a web page, which runs the loop and says when the player has gone. */
#include <stdlib.h>

#include "app/loop.h"
#include "base/clock.h"
#include "cli/commands.h"
#include "scenes/scenes.h"
#include "web/describe.h"

/* Seconds. A frame that is this early is not held over to the next refresh of the display. */
#define CAP_TOLERANCE 0.003

typedef struct Page {
    App *app;
    MainLoop loop;
    double frame_due;
} Page;

/* These are in packaging/web/imports.js. page_run returns at once, and the page calls the functions later. */
void page_run(Page *page, void (*frame)(Page *), bool (*is_loading)(Page *), bool (*suspend)(Page *),
              char *(*describe)(Page *));
void page_fail(const char *message);
bool page_may_store(void);

static void frame(Page *page)
{
    int cap = page->app->shown.frame_cap;
    double now = clock_now();
    if (now < page->frame_due - CAP_TOLERANCE)
        return;
    page->frame_due = cap ? fmax(page->frame_due + 1.0 / cap, now) : 0;
    loop_frame(&page->loop, page->app);
    /* Nothing on a page's menus quits, so the game has found that it cannot go on. */
    if (page->app->quitting)
        page_fail(page->app->error.text);
}

/* Whether a frame may be about to spend long on decoding, as there is no other thread to do it. */
static bool is_loading(Page *page)
{
    const App *app = page->app;
    return transition_is_fading(&app->transition) || !audio_is_ready(app->audio);
}

/* Pauses and saves, as no frame may ever follow. False if closing the page would lose something. */
static bool suspend(Page *page)
{
    scene_manager_pause(page->app);
    return !game_loss_on_quitting(page->app->game);
}

static char *describe(Page *page)
{
    return describe_app(page->app);
}

int main(int argc, char **argv)
{
    Options options;
    int status;
    if (commands_handle(&options, argc, argv, stdout, stderr, &status))
        return status;

    Error error;
    App *app = app_open(&options, SCENES, &error);
    if (!app) {
        page_fail(error.text);
        return EXIT_FAILURE;
    }
    if (!page_may_store())
        ui_toast(&app->ui, TOAST_FAILURE,
                 tr("The browser does not let this page store anything, so the game cannot save. "
                    "Allow site data, or keep your campaign with Export, under Load/Save."));
    Page *page = allocate(1, sizeof *page);
    page->app = app;
    page_run(page, frame, is_loading, suspend, describe);
    return EXIT_SUCCESS;
}
