#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_UNITS = 256 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, capacity;
    max_align_t units[];
} ArenaBlock;

void *arena_take(Arena *arena, size_t count, size_t size)
{
    size_t units = (count * size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    ArenaBlock *block = arena->blocks;
    if (!block || block->used + units > block->capacity) {
        size_t capacity = units > BLOCK_UNITS ? units : BLOCK_UNITS;
        block = allocate(1, sizeof *block + capacity * sizeof(max_align_t));
        block->next = arena->blocks;
        block->capacity = capacity;
        arena->blocks = block;
    }
    block->used += units;
    return block->units + block->used - units;
}

char *arena_copy_text(Arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(arena_take(arena, size, 1), text, size);
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = arena_take(arena, size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena)
{
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        free(block);
    }
}
