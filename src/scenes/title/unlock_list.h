/* The modules that join the Prowl's drafts, each pair beside what unlocks it. */
#pragma once

#include "app/app.h"

void unlock_list_menu(App *app, Rect area, Scroll *scroll);
