/* The App owns everything that outlives a scene, and runs the scenes a tick at a time. */
#pragma once

#include "app/transition.h"
#include "cli/options.h"
#include "platform/audio.h"
#include "platform/input.h"
#include "storage/game.h"
#include "ui/ui.h"

struct App {
    /* For scenes. */
    Options options;
    Content *content;
    Game *game; /* the settings, the campaign and the flight */
    Canvas *canvas;
    Window *window;
    Input *input;
    Audio *audio;
    Ui ui;
    Bindings bindings; /* as the settings have them, for prompts */
    Autopilot pilot;   /* flies when `options.autopilot` is given; it has flown the --skip already */
    int story;         /* the planet whose cards SCENE_STORY shows */
    SceneId previous;  /* the scene before this one; SCENE_STAY at launch, and SCENE_LOAD after a load */

    /* For app/ and the benchmark alone. */
    const Scene *const *scenes;
    SceneId scene;
    void *state;
    Transition transition;
    SceneId unconfirmed; /* where the player is being asked about going */
    bool close_waiting;
    bool player_away; /* the focus or a controller was lost during this fade */
    int load_slot;
    SaveCopy load_copy;
    WindowSettings shown; /* as last given to the window */
    bool pointer_hidden;
    bool told_of_no_sound;
    int frames;
    bool quitting, signalled;
    Error error; /* what makes the run a failure, or "" */
};

/* ---- For scenes ---- */

/* Return this from `menu` to load a save once the screen is dark. If that fails the player is told, and the
 * scene for the running game is entered again. */
SceneId app_load(App *app, int slot, SaveCopy copy);
/* Where the game now is: the stage if it has a flight, the intermission in a campaign, or else the title. */
SceneId app_home(const App *app);

/* Of a new game, and of a flight outside a campaign: the setting, unless the command line named one. */
Difficulty app_difficulty(const App *app);

/* ---- For whoever runs it ---- */

/* Loads the game, opens the window and enters the first scene. `scenes` is indexed by SceneId.
 * NULL on failure. */
App *app_open(const Options *options, const Scene *const *scenes, Error *error);
/* Saves, and frees the app. False if the run failed or the last save did. */
bool app_close(App *app, Error *error);

/* Takes in events, requests to quit, and news from the game. Call it before each frame's ticks. */
void app_poll(App *app);
void app_tick(App *app);
/* Draws and presents a frame. False if it was the same as the last. */
bool app_draw(App *app, float blend);
/* Whether ticks should follow the game speed option. */
bool app_is_in_play(const App *app);
