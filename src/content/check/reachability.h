/* How far each script of a mission could get, and what could have happened by then.
 *
 * Unlike a ScriptSummary it stops a script at a wait that nothing can end. It assumes the best wherever it
 * cannot tell, so whatever it rules out is impossible in any flight. */
#pragma once

#include "content/check/script_summary.h"

typedef struct GroupReach {
    int ships, cargo; /* the most that may have joined it */
    bool has_targets; /* some of it can be harmed by the player */
    bool has_allies;  /* some of it can be harmed, but only by enemies and hazards */
    bool may_leave;   /* some of it may go without being harmed */
} GroupReach;

typedef struct ScriptReach {
    int next;   /* the first command that it cannot get past; its length if it can end */
    int starts; /* how many commands may start it */
    bool stopped;
    bool arrived; /* what the command at `next` does has been noted */
} ScriptReach;

typedef struct ObjectiveReach {
    bool begun, completed, failed; /* by a command */
    bool begins_with_ships;        /* its group is certain to have had ships as soon as it has begun */
} ObjectiveReach;

typedef struct Reachability {
    const ScriptSummary *summary;
    const Mission *mission;
    GroupReach groups[MAX_GROUPS];
    ScriptReach scripts[MAX_SCRIPTS];
    ObjectiveReach objectives[MAX_OBJECTIVES];
    Rect bounds; /* holds every arena that the mission may have */
    bool arena_moves;
    bool has_ships, has_wells;
    bool has_fodder, has_more_than_fodder;
    bool has_danger; /* something could harm an ally */
    bool has_solids; /* something could push the player over the arena's edge */
    bool has_waves;
} Reachability;

Reachability reachability_find(const ScriptSummary *summary);
