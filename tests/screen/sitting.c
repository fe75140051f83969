#include "sitting.h"

#include <stdlib.h>

#include "scenes/scenes.h"

enum { PATIENCE_TICKS = 10 * TICKS_PER_SECOND };

static void open_game(Sitting *sitting)
{
    char *arguments[] = {"shooter3",           "--data-dir", SOURCE_DIR, "--user-dir",
                         sitting->folder.text, "--seed",     "7",        "--mute"};
    Options options;
    Error error;
    if (!options_parse(&options, COUNT_OF(arguments), arguments, &error) ||
        !(sitting->app = app_open(&options, SCENES, &error))) {
        fail_msg("%s", error.text);
        abort();
    }
    sitting->game = sitting->app->game;
    sitting->app->ui.overflow = &sitting->overflow;
    assert_true(robot_start(&sitting->robot, sitting->app, DEVICE_KEYBOARD));
}

static void close_game(Sitting *sitting)
{
    Error error;
    robot_stop(&sitting->robot);
    if (!app_close(sitting->app, &error))
        fail_msg("%s", error.text);
}

int sitting_set_up(void **state)
{
    Sitting *sitting = allocate(1, sizeof *sitting);
    sitting->folder = scratch_folder();
    open_game(sitting);
    *state = sitting;
    return 0;
}

int sitting_tear_down(void **state)
{
    Sitting *sitting = *state;
    close_game(sitting);
    folder_remove(sitting->folder.text);
    free(sitting);
    return 0;
}

void sitting_restart(Sitting *sitting)
{
    close_game(sitting);
    open_game(sitting);
}

void sitting_pick_up(Sitting *sitting, Device device)
{
    robot_stop(&sitting->robot);
    assert_true(robot_start(&sitting->robot, sitting->app, device));
}

void sitting_press(Sitting *sitting, const char *const *labels, const char *file, int line)
{
    for (; *labels; labels++) {
        if (robot_press(&sitting->robot, *labels))
            continue;
        print_error("%s\n", sitting->robot.error.text);
        _fail(file, line);
    }
}

void sitting_tap(Sitting *sitting, MenuAction action)
{
    robot_tap(&sitting->robot, action);
    robot_settle(&sitting->robot);
}

bool sitting_shows(const Sitting *sitting, const char *label)
{
    return robot_find(&sitting->robot, label) != NULL;
}

const char *sitting_focus(const Sitting *sitting)
{
    const Widget *focused = layer_focused(ui_top_layer(&sitting->app->ui));
    return focused ? focused->label : "";
}

void sitting_launch(Sitting *sitting)
{
    PRESS("Comms", "Start Mission");
    sitting_tap(sitting, MENU_ACCEPT);
    assert_true(app_is_in_play(sitting->app));
}

void sitting_win(Sitting *sitting)
{
    World *world = &sitting->game->flight->world;
    world->outcome = OUTCOME_WON;
    world->ending = VICTORY_TICKS;
    world->radio_now = world->radio_count;
    for (int ticks = 0; ticks < PATIENCE_TICKS && !transition_is_leaving(&sitting->app->transition); ticks++)
        robot_wait(&sitting->robot, 1);
    assert_int_equal(sitting->app->transition.next, SCENE_DEBRIEF);
}

const Slot *sitting_slot(Sitting *sitting, int number)
{
    game_loss_on_quitting(sitting->game);
    robot_wait(&sitting->robot, 1);
    return &game_list_slots(sitting->game)->slots[number - 1];
}
