/* One sitting at the real game: the app on a scratch user folder, and a robot to play it. */
#pragma once

#include <string.h>

#include "app/robot.h"
#include "gestures.h"
#include "testing.h"

typedef struct Sitting {
    Path folder;
    App *app;
    Game *game;
    Robot robot;
    Error overflow; /* the last text that was cut short */
} Sitting;

/* Defines a test that gets a fresh `sitting` at the title, on the keyboard. List it with SITTING_ENTRY. */
#define SITTING_TEST(name)                                                                                   \
    static void name##_body(Sitting *sitting);                                                               \
    static void name(void **state)                                                                           \
    {                                                                                                        \
        name##_body(*state);                                                                                 \
    }                                                                                                        \
    static void name##_body(Sitting *sitting)
#define SITTING_ENTRY(name) cmocka_unit_test_setup_teardown(name, sitting_set_up, sitting_tear_down)

int sitting_set_up(void **state);
int sitting_tear_down(void **state);

/* Closes the game as the player would, and starts it again on the same folder. */
void sitting_restart(Sitting *sitting);
void sitting_pick_up(Sitting *sitting, Device device);

/* Presses the widgets with these labels in turn. */
#define PRESS(...) sitting_press(sitting, (const char *const[]){__VA_ARGS__, NULL}, __FILE__, __LINE__)
void sitting_press(Sitting *sitting, const char *const *labels, const char *file, int line);
/* Taps it, and waits out whatever follows. */
void sitting_tap(Sitting *sitting, MenuAction action);
bool sitting_shows(const Sitting *sitting, const char *label);
/* The label of the widget that has the focus, or "". */
const char *sitting_focus(const Sitting *sitting);

/* From the star map to flying the next mission. */
void sitting_launch(Sitting *sitting);
/* Has the flight won, and runs until the stage begins to fade out. */
void sitting_win(Sitting *sitting);
/* As it is on the disk, once the writes under way are done. */
const Slot *sitting_slot(Sitting *sitting, int number);
