/* How the clock runs until the next tick. The rules never know: a tick is a tick, however long it lasts. */
#pragma once

typedef struct Tempo {
    double hold;    /* seconds for which it stands still first */
    double slowing; /* the share of its speed that it then loses */
} Tempo;

/* How much of the real time that has passed counts toward the next tick. */
static inline double tempo_spend(Tempo *tempo, double seconds)
{
    double held = seconds < tempo->hold ? seconds : tempo->hold;
    tempo->hold -= held;
    return (seconds - held) * (1 - tempo->slowing);
}
