#include "base/media.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/ogg.h"

enum { LOWEST_RATE = 8000, HIGHEST_RATE = 96000, MOST_CHANNELS = 2 };

typedef struct FileBytes {
    const uint8_t *at;
    size_t count;
} FileBytes;

static bool has_tag(FileBytes bytes, size_t offset, const char *tag)
{
    return offset + strlen(tag) <= bytes.count && memcmp(bytes.at + offset, tag, strlen(tag)) == 0;
}

/* Whatever lies past the end reads as zero. */
static uint64_t big_endian(FileBytes bytes, uint64_t offset, int length)
{
    uint64_t value = 0;
    for (int i = 0; i < length; i++)
        value = value << 8 | (offset + i < bytes.count ? bytes.at[offset + i] : 0);
    return value;
}

static uint64_t little_endian(FileBytes bytes, uint64_t offset, int length)
{
    uint64_t value = 0;
    for (int i = 0; i < length; i++)
        value |= big_endian(bytes, offset + i, 1) << 8 * i;
    return value;
}

static bool fail_as_damaged(Error *error)
{
    return error_set(error, "is damaged or cut short");
}

/* ---- Pictures. Each reader leaves the width 0 if the file is not whole. ---- */

typedef struct Sides {
    uint64_t width, height;
} Sides;

static Sides png_sides(FileBytes bytes)
{
    enum { FIRST_CHUNK = 8, CHUNK_OVERHEAD = 12 };
    for (uint64_t at = FIRST_CHUNK; at + CHUNK_OVERHEAD <= bytes.count;
         at += CHUNK_OVERHEAD + big_endian(bytes, at, 4))
        if (has_tag(bytes, at + 4, "IEND") && has_tag(bytes, FIRST_CHUNK + 4, "IHDR"))
            return (Sides){big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)};
    return (Sides){0};
}

static Sides jpeg_sides(FileBytes bytes)
{
    enum { MARK = 0xFF, FIRST_FRAME = 0xC0, LAST_FRAME = 0xC2, FIRST_TABLE = 0xDB, HUFFMAN = 0xC4 };
    for (uint64_t at = 2; big_endian(bytes, at, 1) == MARK;) {
        uint64_t marker = big_endian(bytes, at + 1, 1);
        if (marker >= FIRST_FRAME && marker <= LAST_FRAME)
            return (Sides){big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)};
        /* A decoder would not skip any other segment as this does, and so might find another size. */
        if (marker < FIRST_TABLE && marker != HUFFMAN)
            break;
        at += marker == MARK ? 1 : 2 + big_endian(bytes, at + 2, 2);
    }
    return (Sides){0};
}

static Sides webp_sides(FileBytes bytes)
{
    enum { SIDE_BITS = 14, SIDE_MASK = (1 << SIDE_BITS) - 1 };
    if (little_endian(bytes, 4, 4) + 8 > bytes.count)
        return (Sides){0};
    if (has_tag(bytes, 12, "VP8X"))
        return (Sides){little_endian(bytes, 24, 3) + 1, little_endian(bytes, 27, 3) + 1};
    if (has_tag(bytes, 12, "VP8 "))
        return (Sides){little_endian(bytes, 26, 2) & SIDE_MASK, little_endian(bytes, 28, 2) & SIDE_MASK};
    uint64_t both = little_endian(bytes, 21, 4);
    return has_tag(bytes, 12, "VP8L") ? (Sides){(both & SIDE_MASK) + 1, (both >> SIDE_BITS & SIDE_MASK) + 1}
                                      : (Sides){0};
}

static bool measure_picture(FileBytes bytes, MediaSize *size, Error *error)
{
    Sides sides;
    if (has_tag(bytes, 0, "\x89PNG\r\n\x1A\n"))
        sides = png_sides(bytes);
    else if (has_tag(bytes, 0, "\xFF\xD8\xFF"))
        sides = jpeg_sides(bytes);
    else if (has_tag(bytes, 0, "RIFF") && has_tag(bytes, 8, "WEBP"))
        sides = webp_sides(bytes);
    else
        return error_set(error, "is not a PNG, JPEG or WebP picture");
    if (sides.width == 0 || sides.height == 0)
        return fail_as_damaged(error);
    if (sides.width > LONGEST_PICTURE_SIDE || sides.height > LONGEST_PICTURE_SIDE)
        return error_set(error, "is %.0f by %.0f pixels, and the limit is %d a side", (double)sides.width,
                         (double)sides.height, LONGEST_PICTURE_SIDE);
    *size = (MediaSize){(int)sides.width, (int)sides.height};
    return true;
}

/* ---- Sounds ---- */

typedef struct Recording {
    uint64_t channels, rate;
    uint64_t frames;      /* as the file says; 0 if it is not whole */
    uint64_t most_frames; /* that decoding it could yield, whatever it says */
} Recording;

/* One Vorbis stream. No packet of it decodes to more than half of its longer block. */
static Recording vorbis_recording(FileBytes bytes)
{
    enum { FIRST_PACKET = 28, CHANNELS = 39, RATE = 40, BLOCK_SIZES = 56, HEADER_PACKETS = 3 };
    uint64_t packets = 0;
    OggPage page = {0};
    for (size_t at = 0; !page.is_last; at += (size_t)page.size) {
        if (!ogg_read_page(&page, bytes.at + at, bytes.count - at) ||
            (page.is_last && at + (size_t)page.size < bytes.count))
            return (Recording){0};
        packets += (uint64_t)page.packets;
    }
    if (!has_tag(bytes, FIRST_PACKET, "\1vorbis") || packets <= HEADER_PACKETS)
        return (Recording){0};
    uint64_t longer_block = (uint64_t)1 << (big_endian(bytes, BLOCK_SIZES, 1) >> 4);
    return (Recording){big_endian(bytes, CHANNELS, 1), little_endian(bytes, RATE, 4), page.frames_so_far,
                       packets * longer_block / 2};
}

/* Sets `format` to that of its samples. */
static Recording wave_recording(FileBytes bytes, uint64_t *format)
{
    enum { FIRST_CHUNK = 12, CHUNK_HEADER = 8, EXTENSIBLE = 0xFFFE };
    Recording recording = {0};
    uint64_t frame_bytes = 0;
    for (uint64_t at = FIRST_CHUNK, length; at + CHUNK_HEADER <= bytes.count;
         at += CHUNK_HEADER + length + length % 2) {
        uint64_t body = at + CHUNK_HEADER;
        length = little_endian(bytes, at + 4, 4);
        if (has_tag(bytes, at, "fmt ") && frame_bytes == 0) {
            *format = little_endian(bytes, body + (little_endian(bytes, body, 2) == EXTENSIBLE ? 24 : 0), 2);
            recording = (Recording){little_endian(bytes, body + 2, 2), little_endian(bytes, body + 4, 4)};
            frame_bytes = recording.channels * little_endian(bytes, body + 14, 2) / 8;
        } else if (has_tag(bytes, at, "data") && frame_bytes > 0 && body + length <= bytes.count) {
            recording.frames = recording.most_frames = length / frame_bytes;
            break;
        }
    }
    return recording;
}

static bool measure_audio(MediaKind kind, FileBytes bytes, MediaSize *size, Error *error)
{
    /* A sound that is all short blocks has 8 or 16 times the packets of one that is all long ones. */
    enum { INTEGER_SAMPLES = 1, FLOAT_SAMPLES = 3, BLOCK_ALLOWANCE = 16 };
    uint64_t format = INTEGER_SAMPLES;
    Recording recording;
    if (has_tag(bytes, 0, "OggS") && has_tag(bytes, 29, "vorbis"))
        recording = vorbis_recording(bytes);
    else if (kind == MEDIA_SOUND && has_tag(bytes, 0, "RIFF") && has_tag(bytes, 8, "WAVE"))
        recording = wave_recording(bytes, &format);
    else
        return error_set(error, "is not Ogg Vorbis%s", kind == MEDIA_SOUND ? " or WAV" : "");
    if (format != INTEGER_SAMPLES && format != FLOAT_SAMPLES)
        return error_set(error, "is a compressed WAV; save it as PCM");
    if (recording.frames == 0 || recording.channels == 0)
        return fail_as_damaged(error);
    if (recording.channels > MOST_CHANNELS || recording.rate < LOWEST_RATE || recording.rate > HIGHEST_RATE)
        return error_set(error, "must be mono or stereo, at %d to %d Hz", LOWEST_RATE, HIGHEST_RATE);
    *size = (MediaSize){.seconds = (double)recording.frames / (double)recording.rate};
    if (kind == MEDIA_TUNE)
        return true;
    if (size->seconds > LONGEST_SOUND_SECONDS)
        return error_set(error, "lasts %.1f seconds, and the limit is %d", size->seconds,
                         LONGEST_SOUND_SECONDS);
    return recording.most_frames <= recording.rate * LONGEST_SOUND_SECONDS * BLOCK_ALLOWANCE ||
           error_set(error, "holds far more sound than it says");
}

bool media_measure(MediaKind kind, const void *bytes, size_t count, MediaSize *size, Error *error)
{
    return kind == MEDIA_PICTURE ? measure_picture((FileBytes){bytes, count}, size, error)
                                 : measure_audio(kind, (FileBytes){bytes, count}, size, error);
}

char *media_read(MediaKind kind, const char *path, size_t *count, MediaSize *size, Error *error)
{
    char *bytes = file_read(path, count, error);
    if (!bytes || media_measure(kind, bytes, *count, size ? size : &(MediaSize){0}, error))
        return bytes;
    free(bytes);
    return NULL;
}
