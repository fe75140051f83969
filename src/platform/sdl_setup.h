/* Settings of the whole process, and SDL's subsystems. Not for use outside platform/. */
#pragma once

#include <SDL.h>

#include "base/basics.h"

/* Changes the environment, so it must come before any thread is started. */
void sdl_prepare(void);
bool sdl_start(Uint32 subsystem);
/* The last one out shuts SDL down, so the modules can close in any order. */
void sdl_stop(Uint32 subsystem);
