/* A hash table from non-zero 64-bit keys to a number or an image. A zeroed HashTable is empty. */
#pragma once

#include "base/basics.h"

typedef struct HashEntry {
    uint64_t key; /* 0 in an unused entry */
    bool known;   /* for the caller to set, once it has given the entry a value */
    union {
        float number;
        struct Image *image;
    };
} HashEntry;

typedef struct HashTable {
    HashEntry *entries;
    int count, capacity;
} HashTable;

/* Adds a zeroed entry if there is none. Valid until the next call. */
HashEntry *hash_table_entry(HashTable *table, uint64_t key);
/* Leaves it empty. */
void hash_table_free(HashTable *table);
