/* A hash table from non-zero 64-bit keys to a number or an image. A zeroed Table is empty. */
#pragma once

#include "base/basics.h"

typedef struct TableEntry {
    uint64_t key; /* 0 in an unused entry */
    bool known;   /* for the caller to set, once it has given the entry a value */
    union {
        float number;
        struct Image *image;
    };
} TableEntry;

typedef struct Table {
    TableEntry *entries;
    int count, capacity;
} Table;

/* Adds a zeroed entry if there is none. Valid until the next call. */
TableEntry *table_entry(Table *table, uint64_t key);
/* Leaves it empty. */
void table_free(Table *table);
