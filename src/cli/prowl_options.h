/* What the command line asks of the Prowl. */
#pragma once

#include "cli/options.h"
#include "prowl/run.h"

/* Sets the airframe and the heat. */
bool prowl_options_read(const Options *options, const ProwlData *data, ProwlSetup *setup, Error *error);
/* Prints the mission that --compose asks for. */
bool prowl_options_compose(const Options *options, const ProwlData *data, FILE *out, Error *error);
