/* Boss practice: a mission cut down to its script "boss". */
#pragma once

#include "content/content.h"

/* NULL on failure. */
Mission *boss_practice_make(const Mission *mission, const ShipDef *boss, Error *error);
