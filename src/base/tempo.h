/* How the clock runs until the next tick. The rules never know: a tick is a tick, however long it lasts. */
#pragma once

typedef struct Tempo {
    double hold;    /* seconds for which it stands still first */
    double slowing; /* the share of its speed that it then loses */
} Tempo;
