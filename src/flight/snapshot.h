/* A flight as JSON. It carries its mission's definition and names everything by string, so it still loads
 * after the mission is edited or ships are rebalanced. Its "mission" (the name) and "tick" keys can be
 * read without loading the rest. */
#pragma once

#include "flight/flight.h"

/* The tree shares nothing with the flight, so another thread may print it. */
cJSON *snapshot_write(const Flight *flight);
/* NULL on failure, with an error that names the key. Shots of kinds that the game no longer has are dropped,
 * from `json` too. */
Flight *snapshot_read(const Content *content, const cJSON *json, Error *error);
