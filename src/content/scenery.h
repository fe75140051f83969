/* The landmarks and layers of a mission. They are only pictures: the rules know nothing of them. */
#pragma once

#include "base/fields.h"

enum { MAX_SCENERY = 256 };

typedef struct SceneryPiece {
    int art;
    float depth; /* how it moves with the camera: from 0, fixed in the sky, to 1, in the plane of the fight */
    Vec2 at;     /* it is in the middle of the screen when the camera is at this point of the arena, */
    Vec2 offset; /* or this many pixels from the middle */
    Vec2 repeat; /* pixels from one copy to the next; 0 for no copies that way */
    Vec2 drift;  /* pixels a second */
    float scale, angle, spin;
    float fade;
    int tint[3];
    bool glows;
    bool on_terrain; /* drawn over the terrain, and not under it */
} SceneryPiece;

extern const Field SCENERY_FIELDS[];

/* What is wrong with it, or NULL. */
const char *scenery_problem(const SceneryPiece *piece);
