/* A scene is a delegate of the app's loop. Scenes never call each other: they name the one to go to. */
#pragma once

#include "base/basics.h"

typedef struct App App;

typedef enum SceneId {
    SCENE_STAY,         /* what `menu` and `logic` return when they want no change */
    SCENE_TITLE,        /* leaves the game, and keeps a flight in its save */
    SCENE_INTERMISSION, /* ends any flight as it stands, with no debrief. Only for a campaign */
    SCENE_STAGE,        /* flies `game->flight` */
    SCENE_DEBRIEF,      /* ends the flight as it stands, won, lost or abandoned, in any other mode */
    SCENE_PROWL,        /* ends any flight as it stands. Only for a mode that has a Prowl */
    SCENE_STORY,
    SCENE_CREDITS,
    SCENE_COUNT,

    SCENE_LOAD,     /* see app_load */
    SCENE_RESTART,  /* the stage, with its flight begun afresh; or after a Prowl, the next one */
    SCENE_WORKSHOP, /* leaves a pack, whose flight is kept, for the workshop of that flight's mission */
    SCENE_QUIT,
} SceneId;

/* Any function but `draw` may be NULL. Each tick runs `menu` and then `logic`; once either has asked for
 * another scene, neither gets input or time again. The scene is drawn until it has faded out, and whatever
 * the change does to the game happens after `leave`, so a flight outlives the stage that shows it.
 *
 * Before going to SCENE_TITLE or SCENE_QUIT the app asks the player, if progress would be lost. Every change
 * autosaves. */
typedef struct Scene {
    size_t size; /* of `state`, which the app allocates, zeroes and frees */
    /* Starts decoding what its first frame shows, while the scene before fades out. The title's is also
     * called at launch, when the app has only its canvas. */
    void (*preload)(App *app);
    void (*enter)(void *state, App *app);
    /* Declares the widgets on `app->ui` and acts on them. It also runs without input, to lay out whatever
     * has changed, so it must not count time. */
    SceneId (*menu)(void *state, App *app);
    /* Advances one tick. Ask ui_take for keys here, so as not to act on a press that `menu` has used. */
    SceneId (*logic)(void *state, App *app);
    /* Draws what lies under the widgets. `blend` runs from 0 at the tick before to 1 at the last. */
    void (*draw)(const void *state, const App *app, float blend);
    /* Frees all that the scene took. The app releases the pictures. */
    void (*leave)(void *state);

    /* While this is true, ticks follow the game speed option and the system's pointer is hidden. */
    bool (*is_in_play)(const void *state);
    /* The app is about to put a question over the scene, or the player has gone: pause. A scene that is ever
     * in play must have this. */
    void (*interrupt)(void *state, App *app);
    /* While this is true, notices wait. */
    bool (*is_telling_story)(const void *state);
} Scene;
