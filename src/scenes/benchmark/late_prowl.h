/* The benchmark's fullest real fights: the last system of a Prowl, with two players. */
#pragma once

#include "app/app.h"

/* `kit` is as --kit takes it, or NULL for what the autopilot has drafted. */
bool late_prowl_measure(App *app, const char *kit, Error *error);
