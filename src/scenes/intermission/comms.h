/* The briefing: a conversation beside the objectives, and the button that launches the mission. */
#pragma once

#include "scenes/common/chat.h"

typedef struct Comms {
    int planet; /* or NONE */
    Chat chat;
} Comms;

/* Coming back to the same planet carries on where the conversation was. */
void comms_open(Comms *comms, App *app, int planet);
SceneId comms_menu(Comms *comms, App *app);
void comms_draw(const Comms *comms, const App *app);
