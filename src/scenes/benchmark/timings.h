/* A series of measurements, and its median, 99th percentile and worst. */
#pragma once

#include "base/basics.h"

typedef struct Timings {
    float *milliseconds;
    int count, capacity;
} Timings;

Timings timings_make(int capacity);
void timings_add(Timings *timings, double seconds);
/* Prints the three figures as cells of a table, and frees the series. */
void timings_report(Timings *timings);
