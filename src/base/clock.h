/* Time, in seconds from an arbitrary start, and the date. */
#pragma once

#include <time.h>

/* Never steps back. */
double clock_now(void);
/* Finer than the milliseconds of SDL_Delay, and returns early on a signal. */
void clock_sleep_until(double time);

/* From 1970, to the nanosecond. MinGW lacks C11's timespec_get, but all systems have this. */
static inline struct timespec clock_date(void)
{
    struct timespec date;
    clock_gettime(CLOCK_REALTIME, &date);
    return date;
}
