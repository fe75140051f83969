#include "base/basics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        fputs("shooter3: out of memory\n", stderr);
        fflush(stderr);
        abort();
    }
    return memory;
}

void *array_make_room(void *items, int count, int *capacity, size_t size)
{
    enum { FIRST_CAPACITY = 32 };
    if (count < *capacity)
        return items;
    *capacity = max_int(2 * *capacity, FIRST_CAPACITY);
    void *larger = allocate((size_t)*capacity, size);
    if (items)
        memcpy(larger, items, (size_t)count * size);
    free(items);
    return larger;
}
