/* The five save slots, for the title, the intermission and the pause menu. It is hosted as
 * options_panel.h describes. */
#pragma once

#include "app/app.h"

typedef enum SavesPurpose {
    SAVES_MANAGE,   /* load, delete and undo; and save, while a campaign is running */
    SAVES_NEW_GAME, /* every slot is taken: pick one to replace */
} SavesPurpose;

/* It owns nothing. */
typedef struct SavesPanel {
    SavesPurpose purpose;
    int slot; /* the chosen one */
} SavesPanel;

/* Reads the slots afresh. */
void saves_panel_open(SavesPanel *panel, App *app, SavesPurpose purpose);
/* Return its result from the scene's `menu`: it is not SCENE_STAY once the player has picked a game. */
SceneId saves_panel_menu(SavesPanel *panel, App *app);
void saves_panel_draw(const SavesPanel *panel, const App *app);
