/* The course of a run: starting it, going from stop to stop, and taking in each flight. */
#pragma once

#include "prowl/state.h"

Prowl prowl_start(const ProwlData *data, const ProwlSetup *setup);
/* At a fight the phase becomes PROWL_FLYING: launch it before the run is next stored. */
void prowl_go(Prowl *run, const ProwlData *data, int stop);
/* NULL if it adds a problem. */
Flight *prowl_launch(const Prowl *run, const ProwlData *data, Problems *problems);
/* Takes in the flight as it stands. A sortie that fails costs a life; one that is given up ends the run. */
void prowl_settle(Prowl *run, const ProwlData *data, const Flight *flight);
int prowl_stops_made(const Prowl *run);
/* For a run that was read from a file: the key of a member that does not agree with the rest, or NULL. */
const char *prowl_flaw(const Prowl *run, const Content *content, bool has_flight);
