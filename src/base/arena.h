/* Memory that is handed out piece by piece and freed all at once. A zeroed Arena is empty. */
#pragma once

#include "base/basics.h"

typedef struct Arena {
    struct ArenaBlock *blocks;
} Arena;

/* Zeroed; never NULL. */
void *arena_take(Arena *arena, size_t count, size_t size);
char *arena_copy_text(Arena *arena, const char *text);
PRINTF_LIKE(2) char *arena_format(Arena *arena, const char *format, ...);
void arena_free(Arena *arena);
