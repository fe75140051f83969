/* The choice of items that a script offers, made with the fight stopped. */
#pragma once

#include "scenes/stage/stage.h"

/* Returns whether the cards are ready to be chosen from. */
bool offer_page_tick(Stage *stage);
void offer_page_menu(Stage *stage, App *app);
void offer_page_draw(const Stage *stage, const App *app);
