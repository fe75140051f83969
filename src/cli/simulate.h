/* --simulate: the autopilot plays at full speed, and each attempt is printed as a line of JSON. */
#pragma once

#include "cli/options.h"

/* Returns whether every mission was won. Sets `error` to "" unless it could not begin. */
bool simulate_run(const Content *content, const Options *options, FILE *out, Error *error);
