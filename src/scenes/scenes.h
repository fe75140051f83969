/* Every scene of the game. */
#pragma once

#include "app/scene.h"

extern const Scene TITLE_SCENE, INTERMISSION_SCENE, STAGE_SCENE, DEBRIEF_SCENE, PROWL_SCENE, STORY_SCENE,
    CREDITS_SCENE;

/* Indexed by SceneId, for app_open. */
extern const Scene *const SCENES[SCENE_COUNT];
