/* A seeded monkey at every device at once. It must break no invariant, damage no save and never get stuck. */
#include "platform/picture.h"
#include "running_game.h"
#include "ui/focus.h"

enum { EVENTS = 100000, EVENTS_A_TICK = 3, TICKS_A_FRAME = 97 };

static const char *const KEYS[] = {"Return", "Return", "Escape", "Up",  "Down", "Down",
                                   "Left",   "Right",  "Q",      "E",   "E",    "W",
                                   "Space",  "J",      "K",      "Tab", "F5"};
static const char *const PAD_BUTTONS[] = {"a",      "b",      "x",       "start",        "dpup",
                                          "dpdown", "dpleft", "dpright", "leftshoulder", "rightshoulder"};
static const char *const PAD_AXES[] = {"leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"};

typedef struct Monkey {
    RunningGame *running;
    Rng rng;
    VirtualPad *pads[2];
    int visits[SCENE_COUNT];
} Monkey;

#define ANY_OF(monkey, list) (list)[rng_below(&(monkey)->rng, COUNT_OF(list))]

/* Half the time on a widget, since most of the screen is not one. */
static Vec2 any_place(Monkey *monkey)
{
    const Layer *layer = ui_top_layer(&monkey->running->app->ui);
    if (layer->count && rng_chance(&monkey->rng, 0.5f))
        return rect_centre(layer->widgets[rng_below(&monkey->rng, layer->count)].rect);
    float x = rng_between(&monkey->rng, -50, VIEW_WIDTH + 50);
    return vec(x, rng_between(&monkey->rng, -50, VIEW_HEIGHT + 50));
}

static void use_keyboard(Monkey *monkey)
{
    const char *key = ANY_OF(monkey, KEYS);
    if (rng_chance(&monkey->rng, 0.8f))
        inject_tap(key);
    else
        inject_key(key, rng_chance(&monkey->rng, 0.5f));
}

static void use_mouse(Monkey *monkey)
{
    const Window *window = monkey->running->app->window;
    Vec2 at = any_place(monkey);
    int attempt = rng_below(&monkey->rng, 10);
    PointerButton button = (PointerButton)rng_below(&monkey->rng, POINTER_BUTTON_COUNT);
    if (attempt < 5)
        inject_click(window, at);
    else if (attempt < 7)
        inject_pointer(window, at);
    else if (attempt < 9)
        inject_button(window, at, button, rng_chance(&monkey->rng, 0.3f));
    else
        inject_wheel(rng_below(&monkey->rng, 9) - 4);
}

static void use_pad(Monkey *monkey)
{
    VirtualPad **pad = &monkey->pads[rng_below(&monkey->rng, COUNT_OF(monkey->pads))];
    if (!*pad) {
        *pad = inject_pad_plug(monkey->running->app->input, 0, 0);
    } else if (rng_chance(&monkey->rng, 0.005f)) {
        inject_pad_unplug(*pad);
        *pad = NULL;
    } else if (rng_chance(&monkey->rng, 0.7f)) {
        const char *button = ANY_OF(monkey, PAD_BUTTONS);
        inject_pad(*pad, button, rng_chance(&monkey->rng, 0.4f));
    } else {
        const char *axis = ANY_OF(monkey, PAD_AXES);
        inject_pad(*pad, axis, rng_between(&monkey->rng, -1, 1));
    }
}

static void act(Monkey *monkey)
{
    float attempt = rng_between(&monkey->rng, 0, 1);
    if (attempt < 0.0003f)
        inject_quit();
    else if (attempt < 0.002f)
        inject_focus_loss();
    else if (attempt < 0.4f)
        use_keyboard(monkey);
    else if (attempt < 0.8f)
        use_mouse(monkey);
    else
        use_pad(monkey);
}

/* A monkey would never finish a mission, or see what follows one. */
static void hurry_flight(Monkey *monkey)
{
    Flight *flight = monkey->running->game->flight;
    if (!flight || !app_is_in_play(monkey->running->app) || flight->world.outcome != OUTCOME_FLYING ||
        flight->mission->endless || !rng_chance(&monkey->rng, 0.2f))
        return;
    flight->world.outcome = rng_chance(&monkey->rng, 0.8f) ? OUTCOME_WON : OUTCOME_LOST;
    flight->world.ending = VICTORY_TICKS;
    flight->world.radio_now = flight->world.radio_count;
}

/* Keeps the common pictures loaded, or decoding them after each change of scene would be most of the run. */
static void draw(App *app)
{
    static const char *const KEPT[] = {"fx",        "ships", "items", "pickups", "portraits",
                                       "backdrops", "suns",  "ui",    "story",   "planets"};
    FOR_EACH (folder, KEPT, COUNT_OF(KEPT))
        pictures_preload_folder(app->canvas, *folder);
    app_draw(app, 0.5f);
}

/* Wherever there are widgets, one has the focus. */
static void check_focus(const App *app)
{
    const Layer *layer = ui_top_layer(&app->ui);
    assert_true(layer_focused(layer) || !focus_default(layer));
}

APP_TEST(a_hundred_thousand_random_events)
{
    Monkey monkey = {running, {2027}};
    App *app = running->app;
    app->ui.on_overflow = NULL;
    for (int tick = 0; tick * EVENTS_A_TICK < EVENTS; tick++) {
        for (int i = 0; i < EVENTS_A_TICK; i++)
            act(&monkey);
        app_poll(app);
        hurry_flight(&monkey);
        app_tick(app);
        app->quitting = false;
        if (tick % TICKS_A_FRAME == 0)
            draw(app);
        check_focus(app);
        monkey.visits[app->scene]++;
    }
    FOR_EACH (pad, monkey.pads, COUNT_OF(monkey.pads))
        if (*pad)
            inject_pad_unplug(*pad);

    static const SceneId EXPECTED[] = {SCENE_TITLE, SCENE_INTERMISSION, SCENE_STAGE, SCENE_DEBRIEF,
                                       SCENE_CREDITS};
    FOR_EACH (scene, EXPECTED, COUNT_OF(EXPECTED))
        assert_true(monkey.visits[*scene] > 0);
    for (int number = 1; number <= SLOT_COUNT; number++)
        assert_string_equal(running_slot(running, number)->problem.text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {APP_ENTRY(a_hundred_thousand_random_events)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
