/* Where the active objectives want the player to be. The HUD draws these, and the autopilot follows them. */
#pragma once

#include "sim/query.h"

typedef enum MarkerKind {
    MARKER_ATTACK,
    MARKER_PROTECT,
    MARKER_FETCH, /* fly to it, and stay within its radius */
    MARKER_ZONE,  /* likewise, but a place */
    MARKER_GATE,
} MarkerKind;

typedef struct Marker {
    MarkerKind kind;
    int objective;
    Vec2 pos;
    float radius;
    float progress;   /* of staying there, from 0 to 1 */
    const Ship *ship; /* or NULL */
} Marker;

enum { MAX_MARKERS = MAX_SHIPS };

typedef struct Markers {
    int count;
    Marker items[MAX_MARKERS];
} Markers;

void markers_find(Markers *markers, const World *world, const Mission *mission);
