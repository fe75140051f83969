#include "base/thread.h"

bool thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument)
{
    return pthread_create(thread, NULL, run, argument) == 0;
}
