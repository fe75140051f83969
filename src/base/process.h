/* Signals, exit and large blocks of memory. */
#pragma once

#include "base/basics.h"

/* From here on SIGINT, SIGTERM and SIGHUP only ask to quit. One that is being ignored, as under nohup, stays
 * so. On Windows the signals are Ctrl+C, the closing of the console, signing out and shutting down. */
void process_catch_signals(void);
bool process_is_signalled(void);
/* Whether a signal has come since the last call. */
bool process_take_signal(void);

/* atexit with an argument, which must still be valid when the process exits. Call it only once. */
void process_at_exit(void (*run)(void *context), void *context);

/* Has the allocator give large blocks back to the system as they are freed. */
void process_return_large_blocks(void);
/* Like malloc and allocate, but a block of megabytes comes in huge pages where there are any. */
void *malloc_large(size_t bytes);
void *allocate_large(size_t bytes);
