/* Small things that every module uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#if defined __MINGW32__ && !defined __clang__
#define PRINTF_STYLE gnu_printf /* there `printf` would mean Microsoft's, which the game does not use */
#else
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_STYLE, format_at, (format_at) + 1)))

/* Walks `name` over the first `count` of `items`. */
#define FOR_EACH(name, items, count)                                                                         \
    for (__typeof__((items)[0]) *name = (items); (count) > 0 && (name) < (items) + (count); (name)++)

enum { TICKS_PER_SECOND = 60, VIEW_WIDTH = 1280, VIEW_HEIGHT = 720, NONE = -1 };
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* From 0 to 100, rounded down; 0 of an empty whole. */
static inline int percent_of(int64_t part, int64_t whole)
{
    return whole <= 0 || part <= 0 ? 0 : part >= whole ? 100 : (int)(part * 100 / whole);
}

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return max_float(low, min_float(value, high));
}

static inline float lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

/* Moves `value` toward `goal` by at most `step`. */
static inline float approach(float value, float goal, float step)
{
    return value + clamp_float(goal - value, -step, step);
}

/* calloc that aborts when memory runs out. */
void *allocate(size_t count, size_t size);
/* Returns the array `items`, moved to a larger allocation if `count` has reached its capacity. */
void *array_make_room(void *items, int count, int *capacity, size_t size);
