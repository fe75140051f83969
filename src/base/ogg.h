/* The pages that an Ogg file is made of (RFC 3533). */
#pragma once

#include "base/basics.h"

typedef struct OggPage {
    int size;    /* in bytes, with its header */
    int packets; /* that end on it */
    bool is_last;
    uint64_t frames_so_far; /* of its stream, by the end of the page */
} OggPage;

/* False unless a whole page starts at `bytes`. */
bool ogg_read_page(OggPage *page, const void *bytes, size_t available);
