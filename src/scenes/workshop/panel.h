/* The workshop's side panel: what is wrong, the command that each script is on, the objectives and the
 * groups. */
#pragma once

#include "scenes/workshop/state.h"

void workshop_panel_draw(const Workshop *workshop, const Ui *ui, const Flight *flight);
