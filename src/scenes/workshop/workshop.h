/* The workshop: a page of the stage that shows a custom mission's author what the mission is doing. */
#pragma once

#include "scenes/workshop/state.h"

/* Stops the fight, and looks at it from where the camera is. */
void workshop_open(Workshop *workshop, App *app);
void workshop_free(Workshop *workshop);

typedef enum WorkshopRequest {
    WORKSHOP_STAY,
    WORKSHOP_FLY,
    WORKSHOP_PAUSE,
    WORKSHOP_RELOADED, /* the game has another flight, and the old one is freed */
} WorkshopRequest;

WorkshopRequest workshop_menu(Workshop *workshop, App *app);
/* Moves the view and, while it is running, the fight. */
void workshop_tick(Workshop *workshop, App *app, FightView *view);
/* Call it on every page. Reloads a mission whose files have been saved, and then returns true. */
bool workshop_watch(Workshop *workshop, App *app);
void workshop_draw(const Workshop *workshop, const App *app, const FightView *view, float blend);
