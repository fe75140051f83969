/* What the scripts of a mission are able to bring about, found without running them. */
#pragma once

#include "content/commands.h"

enum { UNLIMITED = 1000000 /* as much as any condition or objective can ask for */ };

typedef struct ScriptSummary {
    const Mission *mission;
    bool runs[MAX_SCRIPTS], stopped[MAX_SCRIPTS];
    bool repeats[MAX_SCRIPTS]; /* it may run more than once */
    bool endless[MAX_SCRIPTS]; /* it never ends by itself */
    bool begun[MAX_OBJECTIVES], completed[MAX_OBJECTIVES];
    bool named[MAX_GROUPS];                   /* something joins it */
    bool routed[MAX_GROUPS];                  /* it is given a route that ends */
    bool vulnerable[MAX_GROUPS];              /* some of it can be harmed */
    int ships[MAX_GROUPS], cargo[MAX_GROUPS]; /* the most that may join it */
    bool arena_moves;
} ScriptSummary;

ScriptSummary script_summary_make(const Mission *mission);
