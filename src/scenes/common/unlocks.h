/* The trophies that unlock the Prowl's ships, heat and modules, by name. The name "" locks nothing. */
#pragma once

#include "app/app.h"

bool unlock_is_earned(const App *app, const char *trophy);
/* What earns it, as a sentence. */
const char *unlock_condition(const App *app, const char *trophy);
