/* What the side panel says about a planet's mission. */
#pragma once

#include "app/app.h"
#include "scenes/common/campaign_art.h"

/* The planet, its name and the mission's title, cut from the top of `rest`. */
void mission_card_heading(const App *app, int planet, Rect *rest);
/* The heading, and under it the summary, threat, reward and medals. */
void mission_card_draw(const App *app, int planet, Rect area);
