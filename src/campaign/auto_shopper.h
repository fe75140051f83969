/* Spends catnip between missions as a sensible player would, for the autopilot's campaigns. */
#pragma once

#include "campaign/campaign.h"

void auto_shop(Campaign *campaign);
