#include "base/ogg.h"

#include <string.h>

/* A page's header ends in a table of the sizes of its segments. One that is not full ends a packet. */
enum { FLAGS = 5, GRANULE = 6, SEGMENTS = 26, TABLE = 27, FLAG_LAST_PAGE = 4, FULL_SEGMENT = 255 };

bool ogg_read_page(OggPage *page, const void *bytes, size_t available)
{
    const uint8_t *header = bytes;
    if (available < TABLE || memcmp(header, "OggS", 4) != 0 || available < (size_t)TABLE + header[SEGMENTS])
        return false;
    *page = (OggPage){TABLE + header[SEGMENTS], .is_last = header[FLAGS] & FLAG_LAST_PAGE};
    FOR_EACH (segment, header + TABLE, header[SEGMENTS]) {
        page->size += *segment;
        page->packets += *segment < FULL_SEGMENT;
    }
    for (int i = 0; i < 8; i++)
        page->frames_so_far |= (uint64_t)header[GRANULE + i] << 8 * i;
    return (size_t)page->size <= available;
}
