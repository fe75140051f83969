/* Export and Import, which the saves panel has where the player cannot reach the user folder. */
#pragma once

#include "app/app.h"

/* Side by side in `row`. Export offers `slot`, the running campaign and the whole folder. */
void transfer_buttons(App *app, Rect row, const Slot *slot);
