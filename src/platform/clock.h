/* Time, in seconds from an arbitrary start. */
#pragma once

/* Never steps back. */
double clock_now(void);
/* Processor time used by all threads of the program. */
double clock_cpu(void);
/* Returns early on a signal. */
void clock_sleep_until(double time);
