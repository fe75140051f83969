/* The modules that join the Prowl's drafts, each pair beside the deed that earns it. */
#pragma once

#include "app/app.h"

void unlock_list_menu(App *app, Rect area, Scroll *scroll);
/* What earns the trophy of that name, as a sentence. */
const char *describe_deed(const App *app, const char *trophy);
