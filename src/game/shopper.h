/* Spends catnip between missions as a sensible player would, for the autopilot's campaigns. */
#pragma once

#include "game/campaign.h"

void shopper_visit(Campaign *campaign);
