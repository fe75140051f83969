/* Arithmetic on a vector of pixels, for the kernels. The file that includes this defines:
 *
 * LANES                      the pixels in a vector, and LANE_NUMBERS, which counts them from 0
 * INSTRUCTION_SET            the attribute for functions that use such vectors
 * ADD_SATURATING(a, b)       of unsigned bytes
 * SCALE_CHANNELS(a, share)   of Halves: that share of `a`, rounded
 * MIX_CHANNELS(a, b, share)  likewise, that share of the way from `a` to `b`
 * LEAST, MOST, SQUARE_ROOT   of Floats
 * SPREAD_ALPHA(pixels)       each pixel's alpha in all four of its bytes
 * PICK(from, offsets)        from[offset] in each lane, where offsets are below 2 * LANES
 * LOW_PAIRS, HIGH_PAIRS      the order in which to load each lane's pair of pixels, into two vectors; and
 *                            FIRST_OF_EACH_PAIR and SECOND_OF_EACH_PAIR, the shuffles that then part them
 */
#pragma once

#include <string.h>

#include "platform/software/kernels.h"

#define KERNEL static INSTRUCTION_SET
#define HELPER static inline INSTRUCTION_SET __attribute__((always_inline))
#define VECTOR __attribute__((vector_size(LANES * sizeof(Pixel))))

typedef uint32_t Pixels VECTOR;
typedef int32_t Ints VECTOR;
typedef float Floats VECTOR;
typedef uint16_t Halves VECTOR; /* two channels of each pixel, with room to multiply them */
typedef uint8_t Bytes VECTOR;
typedef uint64_t Pairs VECTOR;

/* A share runs from 0 to this, which leaves a channel as it is. */
enum { WHOLE_SHARE = 0x7FFF };

/* The channels of each pixel, or a share for each: blue and red, and green and alpha. */
typedef struct Unpacked {
    Halves even, odd;
} Unpacked;

HELPER Pixels load(const Pixel *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

HELPER void store(Pixel *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

HELPER Pixels repeat(Pixel pixel)
{
    return (Pixels){0} + pixel;
}

/* Each lane's number, which must fit sixteen bits, in both its halves. */
HELPER Halves doubled(Pixels numbers)
{
    return (Halves)(numbers | numbers << 16);
}

HELPER Unpacked unpack(Pixels pixels)
{
    return (Unpacked){(Halves)pixels & 0xFF, (Halves)pixels >> 8};
}

HELPER Pixels pack(Unpacked channels)
{
    return (Pixels)(channels.even | channels.odd << 8);
}

HELPER Unpacked shares_of(Pixel color)
{
    Unpacked channels = unpack(repeat(color));
    return (Unpacked){channels.even * 0x101 >> 1, channels.odd * 0x101 >> 1};
}

HELPER Unpacked scaled(Unpacked channels, Unpacked shares)
{
    return (Unpacked){SCALE_CHANNELS(channels.even, shares.even), SCALE_CHANNELS(channels.odd, shares.odd)};
}

HELPER Pixels multiply(Pixels pixels, Unpacked shares)
{
    return pack(scaled(unpack(pixels), shares));
}

/* `share` of the way from `a` to `b`. */
HELPER Unpacked mix(Unpacked a, Unpacked b, Halves share)
{
    return (Unpacked){MIX_CHANNELS(a.even, b.even, share), MIX_CHANNELS(a.odd, b.odd, share)};
}

HELPER Pixels add_saturating(Pixels a, Pixels b)
{
    return (Pixels)ADD_SATURATING(a, b);
}

HELPER Pixels alpha_of(Pixels pixels)
{
    return (Pixels)SPREAD_ALPHA(pixels);
}

HELPER Pixels over(Pixels source, Pixels under)
{
    Halves kept = (Halves)~alpha_of(source) >> 1;
    return add_saturating(source, multiply(under, (Unpacked){kept, kept}));
}

HELPER Pixels pick(const Pixel *from, Pixels offsets)
{
    return (Pixels)PICK(from, offsets);
}

/* From 0 to `most`. */
HELPER Floats within(Floats values, float most)
{
    return (Floats)LEAST(MOST(values, (Floats){0}), (Floats){0} + most);
}

HELPER Floats square_root(Floats values)
{
    return (Floats)SQUARE_ROOT(values);
}

/* From floats that run from 0 to WHOLE_SHARE. Adding this leaves the nearest whole number in the low bits,
 * which in a browser is far quicker than converting. */
HELPER Halves share_from(Floats shares)
{
    return doubled((Pixels)(shares + 0x1.8p23f) & 0xFFFF);
}
