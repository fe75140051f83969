/* Joins a recipe's pieces into an ordinary mission. docs/prowl-pieces.md has the rules. */
#pragma once

#include "prowl/recipe.h"

/* The mission's file, for the caller to free. */
char *compose_text(const ProwlData *data, const Recipe *recipe, Problems *problems);
/* NULL if it adds a problem. */
Mission *compose_mission(const ProwlData *data, const Recipe *recipe, Problems *problems);
