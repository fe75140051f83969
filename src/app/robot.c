#include "app/robot.h"

#include <stdlib.h>
#include <string.h>

#include "ui/focus.h"

enum { MOST_STEPS = 200, SETTLE_TICKS = 12 };

typedef struct RobotControls {
    const char *key, *pad;
} RobotControls;

static const RobotControls CONTROLS[MENU_ACTION_COUNT] = {
    [MENU_UP] = {"Up", "dpup"},
    [MENU_DOWN] = {"Down", "dpdown"},
    [MENU_LEFT] = {"Left", "dpleft"},
    [MENU_RIGHT] = {"Right", "dpright"},
    [MENU_ACCEPT] = {"Return", "a"},
    [MENU_BACK] = {"Escape", "b"},
    [MENU_PREVIOUS_TAB] = {"Q", "leftshoulder"},
    [MENU_NEXT_TAB] = {"E", "rightshoulder"},
    [MENU_PAUSE] = {"Escape", "start"},
};

static void run_ticks(Robot *robot, int ticks)
{
    for (; ticks > 0 && !robot->app->quitting; ticks--) {
        app_poll(robot->app);
        game_pass_time(robot->app->game, TICK_SECONDS);
        app_tick(robot->app);
    }
}

void robot_wait(Robot *robot, int ticks)
{
    run_ticks(robot, ticks);
    app_draw(robot->app, 1);
}

bool robot_start(Robot *robot, App *app, Device device)
{
    *robot = (Robot){app, device};
    robot_wait(robot, 2);
    if (device == DEVICE_PAD && !(robot->pad = inject_pad_plug(app->input, 0, 0)))
        return error_set(&robot->error, "cannot make a virtual controller");
    robot_wait(robot, 2);
    return true;
}

void robot_stop(Robot *robot)
{
    if (robot->pad)
        inject_pad_unplug(robot->pad);
    robot->pad = NULL;
}

void robot_settle(Robot *robot)
{
    do
        run_ticks(robot, 1);
    while (transition_is_fading(&robot->app->transition) && !robot->app->quitting);
    robot_wait(robot, SETTLE_TICKS);
}

bool robot_await(Robot *robot, SceneId scene, int ticks)
{
    const App *app = robot->app;
    for (; ticks > 0 && !app->quitting && (app->scene != scene || transition_is_fading(&app->transition));
         ticks -= TICKS_PER_SECOND / 4) {
        run_ticks(robot, TICKS_PER_SECOND / 4);
        if (ticks % (4 * TICKS_PER_SECOND) == 0)
            robot_wait(robot, 0);
    }
    robot_wait(robot, 0);
    return app->scene == scene || error_set(&robot->error, "it is in scene %d, not %d", app->scene, scene);
}

void robot_tap(Robot *robot, MenuAction action)
{
    App *app = robot->app;
    for (int down = 1; down >= 0; down--) {
        if (robot->device == DEVICE_KEYBOARD)
            inject_key(CONTROLS[action].key, down);
        else if (robot->device == DEVICE_PAD)
            inject_pad(robot->pad, CONTROLS[action].pad, (float)down);
        else
            inject_button(app->window, app->ui.input.pointer.at,
                          action == MENU_BACK ? POINTER_RIGHT : POINTER_LEFT, down);
        run_ticks(robot, 1);
    }
}

const Widget *robot_find(const Robot *robot, const char *name)
{
    size_t length = strcspn(name, "#");
    long index = name[length] ? strtol(name + length + 1, NULL, 10) : 0;
    const Layer *layer = ui_top_layer(&robot->app->ui);
    FOR_EACH (widget, layer->widgets, layer->count)
        if (widget->index == index && strncmp(widget->id, name, length) == 0 && !widget->id[length])
            return widget;
    return NULL;
}

/* The first step of a shortest walk from the focus to `goal`, or NONE. */
static int first_step(const Layer *layer, const Widget *goal)
{
    const Widget *start = layer_focused(layer);
    if (!start)
        return NONE;
    int *queue = allocate(layer->count, sizeof(int)), *first = allocate(layer->count, sizeof(int));
    for (int i = 0; i < layer->count; i++)
        first[i] = NONE;
    int length = 0;
    queue[length++] = (int)(start - layer->widgets);
    for (int head = 0; head < length; head++) {
        const Widget *from = &layer->widgets[queue[head]];
        for (MenuAction way = MENU_UP; way <= (from->adjustable ? MENU_DOWN : MENU_RIGHT); way++) {
            const Widget *to = focus_neighbour(layer, from, way);
            if (!to || to == start || first[to - layer->widgets] != NONE)
                continue;
            first[to - layer->widgets] = from == start ? (int)way : first[queue[head]];
            queue[length++] = (int)(to - layer->widgets);
        }
    }
    int step = first[goal - layer->widgets];
    free(queue);
    free(first);
    return step;
}

static bool point_at(Robot *robot, const Widget *goal)
{
    bool visible = widget_is_visible(goal);
    inject_pointer(robot->app->window, rect_centre(visible ? goal->rect : goal->clip));
    if (!visible)
        inject_wheel(goal->rect.y < goal->clip.y ? 2 : -2);
    run_ticks(robot, visible ? 1 : SETTLE_TICKS);
    return visible;
}

bool robot_reach(Robot *robot, const char *name)
{
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        const Widget *goal = robot_find(robot, name);
        if (!goal)
            return error_set(&robot->error, "there is no widget \"%s\"", name);
        if (robot->device == DEVICE_MOUSE) {
            if (point_at(robot, goal))
                return true;
            continue;
        }
        if (goal->focused)
            return true;
        int step = first_step(ui_top_layer(&robot->app->ui), goal);
        if (step == NONE)
            break;
        robot_tap(robot, (MenuAction)step);
    }
    return error_set(&robot->error, "\"%s\" cannot be reached", name);
}

bool robot_press(Robot *robot, const char *name)
{
    if (!robot_reach(robot, name))
        return false;
    if (robot_find(robot, name)->disabled)
        return error_set(&robot->error, "\"%s\" is disabled", name);
    /* Another click so soon, and in the same place, would be the second half of a double click. */
    const Ui *ui = &robot->app->ui;
    if (robot->device == DEVICE_MOUSE && vec_within(ui->last_press.at, ui->input.pointer.at, SPACE_S))
        run_ticks(robot, ui->last_press.recent);
    robot_tap(robot, MENU_ACCEPT);
    robot_settle(robot);
    return true;
}

bool robot_start_campaign(Robot *robot)
{
    if (!robot_press(robot, "new_game") ||
        !robot_press(robot, WIDGET_NAME("difficulty", app_difficulty(robot->app))))
        return false;
    robot_tap(robot, MENU_BACK);
    robot_settle(robot);
    return robot_await(robot, SCENE_INTERMISSION, 1);
}
