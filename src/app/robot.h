/* A player for the smoke test and the scene tests. It holds one device, sends real events from it, and runs
 * the app a tick at a time with no regard to the clock. A widget is named by its id, as "save",
 * or by its id and index, as "slot#2". */
#pragma once

#include "app/app.h"
#include "base/utf8.h"
#include "platform/inject.h"

/* It lasts to the end of the block. */
#define WIDGET_NAME(id, index) utf8_format((char[64]){0}, 64, "%s#%d", id, (int)(index))

typedef struct Robot {
    App *app;
    Device device;
    VirtualPad *pad; /* for DEVICE_PAD */
    Error error;     /* why the last call that returned false did */
} Robot;

bool robot_start(Robot *robot, App *app, Device device);
/* Before the app is closed. */
void robot_stop(Robot *robot);

/* Runs that many ticks, and draws the last. */
void robot_wait(Robot *robot, int ticks);
/* Waits out any change of scene, and the easing of the menus. */
void robot_settle(Robot *robot);
/* Runs until that scene has faded in, for at most `ticks`. */
bool robot_await(Robot *robot, SceneId scene, int ticks);

/* One press of its device's control for the action. A mouse has only MENU_ACCEPT, where it points, and
 * MENU_BACK. */
void robot_tap(Robot *robot, MenuAction action);
/* In the layer that is on top; or NULL. */
const Widget *robot_find(const Robot *robot, const char *name);
/* Steps or points its way there, scrolling as need be. */
bool robot_reach(Robot *robot, const char *name);
/* Reaches it and presses it, and settles. False if it is disabled. */
bool robot_press(Robot *robot, const char *name);
/* From the title, by way of the usual difficulty and past the prologue, to the star map of a new game. */
bool robot_start_campaign(Robot *robot);
