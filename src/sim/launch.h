/* What a ship takes into a mission. */
#pragma once

#include "content/content.h"

typedef struct Launch {
    Kit kit;
    int hull, ammo, lives;
    Difficulty difficulty;
    uint32_t seed;
} Launch;

/* A whole ship, fit for the mission's place in the campaign, with the mission's kit and then `request`, which
 * may be NULL. */
Launch launch_for_practice(const Mission *mission, const KitRequest *request, Difficulty difficulty,
                           uint32_t seed);
/* Fits the items. A hull or a magazine that changes size is filled. */
void launch_fit(Launch *launch, const Content *content, const KitRequest *request);
