#include "base/checksum.h"

#include <string.h>

static uint64_t mix(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * 0x9e3779b97f4a7c15U;
    return sum ^ (sum >> 29);
}

uint64_t checksum(uint64_t seed, const void *bytes, size_t size)
{
    uint64_t sum = mix(~seed, size), word;
    const char *cursor = bytes;
    for (; size >= sizeof word; size -= sizeof word, cursor += sizeof word) {
        memcpy(&word, cursor, sizeof word);
        sum = mix(sum, word);
    }
    word = 0;
    memcpy(&word, cursor, size);
    return mix(sum, word);
}
