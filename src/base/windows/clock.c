#include "base/clock.h"

#include <windows.h>

enum { HIGH_RESOLUTION = 2 }; /* a flag of Windows 10 that MinGW 10 does not name */

double clock_now(void)
{
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

void clock_sleep_until(double time)
{
    const double steps_a_second = 1e7;
    /* A negative time counts from now. */
    LARGE_INTEGER due = {.QuadPart = (LONGLONG)((clock_now() - time) * steps_a_second)};
    if (due.QuadPart >= 0)
        return;
    /* Sleep would round up to the system's tick, which can be a whole frame. */
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    if (SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}
