/* Time, in seconds from an arbitrary start. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* Never steps back. */
double clock_now(void);
/* Finer than the milliseconds of SDL_Delay, and returns early on a signal. */
void clock_sleep_until(double time);
/* A date, in seconds from 1970, as the local calendar has it. False if it has no such day. */
bool clock_local_date(int64_t date, struct tm *local);
