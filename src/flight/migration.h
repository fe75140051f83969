/* Brings the JSON of a flight that an earlier version stored up to today's format. */
#pragma once

#include "base/json.h"

/* A flight with no "format" is in format 1. */
enum { FLIGHT_FORMAT = 2 };

/* A copy of the flight's world under `key`, for the caller to free; or NULL if it needs no change. */
cJSON *migrate_world(const cJSON *flight, const char *key);
