#include "platform/render/hash_table.h"

#include <stdlib.h>

enum { FIRST_TABLE_CAPACITY = 512 }; /* a power of two */

static HashEntry *probe(const HashTable *table, uint64_t key)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    uint64_t mask = (uint64_t)table->capacity - 1;
    uint64_t index = (key ^ key >> 32) * golden_ratio >> 32 & mask;
    while (table->entries[index].key && table->entries[index].key != key)
        index = (index + 1) & mask;
    return &table->entries[index];
}

static void grow(HashTable *table)
{
    HashTable old = *table;
    table->capacity = max_int(2 * old.capacity, FIRST_TABLE_CAPACITY);
    table->entries = allocate((size_t)table->capacity, sizeof(HashEntry));
    FOR_EACH (entry, old.entries, old.capacity)
        if (entry->key)
            *probe(table, entry->key) = *entry;
    free(old.entries);
}

HashEntry *hash_table_entry(HashTable *table, uint64_t key)
{
    if (2 * table->count >= table->capacity)
        grow(table);
    HashEntry *entry = probe(table, key);
    table->count += !entry->key;
    entry->key = key;
    return entry;
}

void hash_table_free(HashTable *table)
{
    free(table->entries);
    *table = (HashTable){0};
}
