/* Turns the players' devices into the simulation's input, and its events into rumble. */
#pragma once

#include "scenes/stage/stage.h"

TickInput player_input_read(Stage *stage, App *app);
void player_input_rumble(App *app, const Events *events);
