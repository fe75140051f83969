#include "scenes/benchmark/timings.h"

#include <stdio.h>
#include <stdlib.h>

Timings timings_make(int capacity)
{
    return (Timings){allocate((size_t)capacity, sizeof(float)), 0, capacity};
}

void timings_add(Timings *timings, double seconds)
{
    if (timings->count < timings->capacity)
        timings->milliseconds[timings->count++] = (float)(1000 * seconds);
}

static int compare(const void *a, const void *b)
{
    float left = *(const float *)a, right = *(const float *)b;
    return (left > right) - (left < right);
}

void timings_report(Timings *timings)
{
    float *sorted = timings->milliseconds;
    int last = max_int(timings->count - 1, 0);
    qsort(sorted, (size_t)timings->count, sizeof *sorted, compare);
    printf(" %6.2f %6.2f %6.2f |", sorted[last / 2], sorted[last - last / 100], sorted[last]);
    free(sorted);
}
