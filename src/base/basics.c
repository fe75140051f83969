#include "base/basics.h"

#include <stdio.h>
#include <stdlib.h>

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        fputs("shooter3: out of memory\n", stderr);
        abort();
    }
    return memory;
}
