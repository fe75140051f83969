/* --benchmark: what ticks, frames, menus and saves cost, through the real scenes. */
#pragma once

#include "app/app.h"

/* Prints a table. With `options->mission`, a planet or "campaign", it flies those whole instead of the usual
 * scenes. Runs in a temporary user folder, whatever the options say. */
bool benchmark_run(const Options *options, Error *error);
