#include "running_game.h"

#include <stdlib.h>

#include "rig.h"
#include "scenes/scenes.h"

enum { PATIENCE_TICKS = 10 * TICKS_PER_SECOND };

static uint32_t overflows[1024]; /* a key for each text */
static int overflow_count;

static void note_overflow(const char *text, Vec2 room)
{
    FOR_EACH (known, overflows, overflow_count)
        if (*known == widget_key(text, 0))
            return;
    print_message("Does not fit %.0f by %.0f: %s\n", room.x, room.y, text);
    overflows[min_int(overflow_count, COUNT_OF(overflows) - 1)] = widget_key(text, 0);
    overflow_count = min_int(overflow_count + 1, COUNT_OF(overflows));
}

void running_expect_all_text_fitted(void)
{
    assert_int_equal(overflow_count, 0);
}

static void open_game(RunningGame *running)
{
    char *arguments[] = {"shooter3",           "--data-dir", SOURCE_DIR, "--user-dir",
                         running->folder.text, "--seed",     "7",        "--mute"};
    Options options;
    Error error;
    if (!options_parse(&options, COUNT_OF(arguments), arguments, &error) ||
        !(running->app = app_open(&options, SCENES, &error))) {
        fail_msg("%s", error.text);
        abort();
    }
    running->game = running->app->game;
    running->app->ui.on_overflow = note_overflow;
    assert_true(robot_start(&running->robot, running->app, DEVICE_KEYBOARD));
}

static void close_game(RunningGame *running)
{
    Error error;
    rig_check_renderer(running->app->window);
    robot_stop(&running->robot);
    if (!app_close(running->app, &error))
        fail_msg("%s", error.text);
}

int running_set_up(void **state)
{
    RunningGame *running = allocate(1, sizeof *running);
    running->folder = scratch_folder();
    overflow_count = 0;
    open_game(running);
    *state = running;
    return 0;
}

int running_tear_down(void **state)
{
    RunningGame *running = *state;
    close_game(running);
    folder_remove(running->folder.text);
    free(running);
    return 0;
}

void running_restart(RunningGame *running)
{
    close_game(running);
    open_game(running);
}

void running_pick_up(RunningGame *running, Device device)
{
    robot_stop(&running->robot);
    assert_true(robot_start(&running->robot, running->app, device));
}

void running_press(RunningGame *running, const char *const *names, const char *file, int line)
{
    for (; *names; names++) {
        if (robot_press(&running->robot, *names))
            continue;
        print_error("%s\n", running->robot.error.text);
        _fail(file, line);
    }
}

void running_tap(RunningGame *running, MenuAction action)
{
    robot_tap(&running->robot, action);
    robot_settle(&running->robot);
}

bool running_shows(const RunningGame *running, const char *name)
{
    return robot_find(&running->robot, name) != NULL;
}

const char *running_focus(const RunningGame *running)
{
    const Widget *focused = layer_focused(ui_top_layer(&running->app->ui));
    if (!focused || focused->index == 0)
        return focused ? focused->id : "";
    return arena_format(running->app->ui.texts, "%s#%d", focused->id, focused->index);
}

const char *running_label(const RunningGame *running, const char *name)
{
    const Widget *widget = robot_find(&running->robot, name);
    return widget && widget->label ? widget->label : "";
}

void running_launch(RunningGame *running)
{
    PRESS("comms", "start_mission");
    running_tap(running, MENU_ACCEPT);
    assert_true(app_is_in_play(running->app));
}

void running_win(RunningGame *running)
{
    World *world = &running->game->flight->world;
    world->outcome = OUTCOME_WON;
    world->ending = VICTORY_TICKS;
    world->radio_now = world->radio_count;
    for (int ticks = 0; ticks < PATIENCE_TICKS && !transition_is_leaving(&running->app->transition); ticks++)
        robot_wait(&running->robot, 1);
    assert_int_equal(running->app->transition.next, app_after_flight(running->app));
}

const Slot *running_slot(RunningGame *running, int number)
{
    game_loss_on_quitting(running->game);
    robot_wait(&running->robot, 1);
    return &game_list_slots(running->game)->slots[number - 1];
}

void running_start_campaign(RunningGame *running)
{
    if (!robot_start_campaign(&running->robot))
        fail_msg("%s", running->robot.error.text);
}
