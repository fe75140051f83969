/* The encounters and rests that offer a choice of gifts. */
#pragma once

#include "prowl/state.h"

/* Whichever way it turns out. */
bool choice_can_be_made(const Prowl *run, const ProwlData *data, const Choice *choice);
/* For a choice that can be made, at the encounter that the run is at. */
void encounter_choose(Prowl *run, const ProwlData *data, int choice);
/* In PROWL_REPLY. NULL if the encounter has changed since. */
const Consequence *encounter_consequence(const Prowl *run, const ProwlData *data);
