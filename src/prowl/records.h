/* What a run adds to the profile, and what the profile opens for a run. */
#pragma once

#include "campaign/results.h"
#include "prowl/run.h"

enum { PROWL_SEEDS = 1000000 }; /* a fresh run's seed is below this, so that it is easy to pass on */

/* The run as it stands, for the table of results. */
RunRecord prowl_record(const Prowl *run, const Content *content);
/* `flight` is the one that has just been settled into the run, or NULL. A run that is over, or that `ends`
 * here, goes into the table, and is counted by its own id. */
Profile prowl_result(const Prowl *run, const Flight *flight, bool ends, const Content *content,
                     const Trophies *trophies);

/* Keeps out of the run's drafts each module whose trophy the profile lacks. */
void prowl_lock_modules(ProwlSetup *setup, const ProwlData *data, const Profile *profile,
                        const Trophies *trophies);
/* Whether the profile has opened its mode, its ship and its heat. */
bool prowl_setup_is_open(const ProwlSetup *setup, const ProwlData *data, const Profile *profile,
                         const Trophies *trophies);

/* The same for every player during one UTC day, with every module, in a ship that changes daily. */
ProwlSetup prowl_daily_setup(const Content *content, int64_t date, Difficulty difficulty);
/* The id of that day's run. */
uint32_t prowl_daily_id(int64_t date);
