/* Starting a background thread. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

/* False where no thread can be started. */
bool thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument);
