/* Every member of a World, as a field table. */
#pragma once

#include "base/fields.h"

extern const Field WORLD_FIELDS[];
extern const Field SHIP_STATE_FIELDS[];
