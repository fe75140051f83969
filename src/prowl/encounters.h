/* Gifts, and the encounters and rests that offer a choice of them. */
#pragma once

#include "prowl/run.h"

enum { PROWL_CATNIP_LIMIT = 999999, MOST_REROLLS = 99, MOST_DRAFTS = 20 };

/* Whether the run can pay all that it takes, and has room for the lives and ranks that it gives. */
bool gift_can_be_had(const Prowl *run, const ProwlData *data, const Gift *gift);
/* Its drafts wait for prowl_move_on. */
void gift_give(Prowl *run, const ProwlData *data, const Gift *gift);

/* Whichever way it turns out. */
bool choice_can_be_made(const Prowl *run, const ProwlData *data, const Choice *choice);
/* For a choice that can be made, at the encounter that the run is at. */
void encounter_choose(Prowl *run, const ProwlData *data, int choice);
/* In PROWL_REPLY. NULL if the encounter has changed since. */
const Consequence *encounter_consequence(const Prowl *run, const ProwlData *data);
