#include "base/checksum.h"

#include <string.h>

static uint64_t mix(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * 0x9e3779b97f4a7c15U;
    return sum ^ (sum >> 29);
}

static uint64_t word_at(const char *bytes, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    return word;
}

uint64_t checksum(uint64_t seed, const void *bytes, size_t size)
{
    enum { WORD = sizeof(uint64_t) };
    const char *cursor = bytes;
    /* Each step waits for the one before, so four sums side by side take no longer than one. */
    uint64_t a = mix(~seed, size), b = 1, c = 2, d = 3, row[4];
    for (; size >= sizeof row; size -= sizeof row, cursor += sizeof row) {
        memcpy(row, cursor, sizeof row);
        a = mix(a, row[0]);
        b = mix(b, row[1]);
        c = mix(c, row[2]);
        d = mix(d, row[3]);
    }
    uint64_t sum = mix(mix(mix(mix(0, a), b), c), d);
    for (; size >= WORD; size -= WORD, cursor += WORD)
        sum = mix(sum, word_at(cursor, WORD));
    return mix(sum, word_at(cursor, size));
}
