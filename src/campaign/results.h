/* What a flight, or a campaign as it stands, has to add to the profile. See profile_add_result. */
#pragma once

#include "campaign/trophy_progress.h"

/* `run` has the seed and date of a survival run, and `campaign` may be NULL. */
Profile result_of_flight(const Flight *flight, const ModeRules *mode, Score run, const Campaign *campaign,
                         const Trophies *trophies);
/* All that follows from the campaign's own records, so a profile that has fallen behind catches up.
 * `campaign` may be NULL. */
Profile result_of_campaign(const Campaign *campaign, const Profile *profile, const Trophies *trophies);

void result_note_trophies(Profile *result, const Readings *readings, const Trophies *trophies);

/* The run with the flight's score and wave. */
Score score_so_far(Score run, const Flight *flight);
