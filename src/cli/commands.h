/* The commands that need no window, and write no file. main() begins:
 *
 *     Options options;
 *     int status;
 *     if (commands_handle(&options, argc, argv, stdout, stderr, &status))
 *         return status;
 */
#pragma once

#include "cli/options.h"

/* Parses the arguments. If they are wrong, or ask for such a command, it deals with that, sets the exit
 * status and returns true. Otherwise the caller has a window to open. */
bool commands_handle(Options *options, int argc, char **argv, FILE *out, FILE *err, int *status);
