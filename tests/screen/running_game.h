/* The real game, running: the app on a scratch user folder, and a robot to play it. */
#pragma once

#include <string.h>

#include "app/robot.h"
#include "gestures.h"
#include "testing.h"

typedef struct RunningGame {
    Path folder;
    App *app;
    Game *game;
    Robot robot;
} RunningGame;

/* Defines a test that gets a fresh `running` at the title, on the keyboard. List it with APP_ENTRY. */
#define APP_TEST(name)                                                                                       \
    static void name##_body(RunningGame *running);                                                           \
    static void name(void **state)                                                                           \
    {                                                                                                        \
        name##_body(*state);                                                                                 \
    }                                                                                                        \
    static void name##_body(RunningGame *running)
#define APP_ENTRY(name) cmocka_unit_test_setup_teardown(name, running_set_up, running_tear_down)

int running_set_up(void **state);
int running_tear_down(void **state);

/* Closes the game as the player would, and starts it again on the same folder. */
void running_restart(RunningGame *running);
void running_pick_up(RunningGame *running, Device device);

/* Presses the widgets with these names in turn. See robot.h for names. */
#define PRESS(...) running_press(running, (const char *const[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)
void running_press(RunningGame *running, const char *const *names, const char *file, int line);
/* The name of a cell of the table of controls. */
#define BINDING(action, column) WIDGET_NAME("binding", (action)*COLUMN_COUNT + (column))
/* Taps it, and waits out whatever follows. */
void running_tap(RunningGame *running, MenuAction action);
bool running_shows(const RunningGame *running, const char *name);
/* What the player reads on it, or "" if it is not there. */
const char *running_label(const RunningGame *running, const char *name);
/* The name of the widget that has the focus, or "". */
const char *running_focus(const RunningGame *running);

/* Fails if any text has been cut short since the set-up. Each is printed as it is first seen. */
void running_expect_all_text_fitted(void);

/* From the title to the star map of a new game. */
void running_start_campaign(RunningGame *running);
/* From the star map to flying the next mission. */
void running_launch(RunningGame *running);
/* Has the flight won, and runs until the stage begins to fade out. */
void running_win(RunningGame *running);
/* As it is on the disk, once the writes under way are done. */
const Slot *running_slot(RunningGame *running, int number);
