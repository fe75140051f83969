/* Everything that outlives a scene. The parts of app/ share this, and others include app.h. */
#pragma once

#include "app/transition.h"
#include "base/po_file.h"
#include "base/tempo.h"
#include "cli/options.h"
#include "content/languages.h"
#include "platform/audio.h"
#include "platform/input.h"
#include "storage/game.h"
#include "ui/ui.h"

typedef struct Translations {
    Language language; /* looks in the pack's file, and then in the game's */
    LanguageList list;
    int current;                    /* in the list */
    char asked[LANGUAGE_CODE_SIZE]; /* the code that it was chosen by, or "" for the system's */
    bool is_chosen;
    /* A file stays loaded when another takes over, since widgets may still point into it. */
    PoFile *own[MAX_LANGUAGES];
    PoFile *pack, *last_pack;
} Translations;

struct App {
    /* For scenes. */
    Options options;
    const Content *content; /* the game's, as it was when this scene began */
    Game *game;             /* the settings, the campaign and the flight */
    Canvas *canvas;
    Window *window;
    Input *input;
    Audio *audio;
    Ui ui;
    Translations translations;
    Bindings bindings;     /* as the settings have them, for prompts */
    Autopilot pilot;       /* flies when `options.autopilot` is given; it has flown the --skip already */
    int story;             /* the planet whose cards SCENE_STORY shows, or NONE for the prologue */
    int plus_slot;         /* whose finished campaign a new game carries on from, as New Game+; or NO_SLOT */
    ProwlSetup next_prowl; /* what SCENE_RESTART starts when a Prowl is over */
    Path installed;   /* what was last dropped on the window, until Custom Missions has shown it; or "" */
    SceneId previous; /* the scene before this one; SCENE_STAY at launch, and SCENE_LOAD after a load */

    /* For app/ and the benchmark alone. */
    Content *own_content;
    int pack_changes; /* the game's count, when the canvas and the sound were last given its pack */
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
