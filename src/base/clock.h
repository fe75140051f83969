/* Time, in seconds from an arbitrary start. */
#pragma once

/* Never steps back. */
double clock_now(void);
/* Finer than the milliseconds of SDL_Delay, and returns early on a signal. */
void clock_sleep_until(double time);
