/* New Game+: the campaign again, in the ship that finished it, against tougher enemies. */
#pragma once

#include "campaign/campaign.h"

/* It keeps the ship, the catnip and the bestiary of the finished one. */
Campaign campaign_make_plus(const Campaign *finished, Difficulty difficulty, uint32_t seed);
/* flight_start for a planet's mission, as hard as the campaign's loop makes it. */
Flight *campaign_start_flight(const Campaign *campaign, int planet, const Launch *launch);
