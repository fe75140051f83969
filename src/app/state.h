/* Everything that outlives a scene. The parts of app/ share this, and others include app.h. */
#pragma once

#include "app/transition.h"
#include "base/tempo.h"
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
    Bindings bindings;     /* as the settings have them, for prompts */
    Autopilot pilot;       /* flies when `options.autopilot` is given; it has flown the --skip already */
    int story;             /* the planet whose cards SCENE_STORY shows, or NONE for the prologue */
    int plus_slot;         /* whose finished campaign a new game carries on from, as New Game+; or NO_SLOT */
    ProwlSetup next_prowl; /* what SCENE_RESTART starts when a Prowl is over */
    SceneId previous;      /* the scene before this one; SCENE_STAY at launch, and SCENE_LOAD after a load */

    /* For app/ and the benchmark alone. */
    const Scene *const *scenes;
    SceneId scene;
    void *state;
    Transition transition;
    Tempo tempo;         /* a scene may set it on a tick */
    SceneId unconfirmed; /* where the player is being asked about going */
    bool close_waiting;
    bool player_away; /* the focus or a controller was lost during this fade */
    int waited_ticks; /* for pictures to be downloaded; 0 unless the scene is waiting now */
    int load_slot;
    SaveCopy load_copy;
    WindowSettings shown; /* as last given to the window */
    bool told_of_no_sound, told_of_failing_download;
    int frames;
    bool quitting, signalled;
    Error error; /* what makes the run a failure, or "" */
};
