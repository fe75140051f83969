/* The kernels for 128-bit vectors, which every processor of interest has. */
#define LANES 4
#define LANE_NUMBERS 0, 1, 2, 3
#define FIRST_OF_EACH_PAIR 0, 2, 4, 6
#define SECOND_OF_EACH_PAIR 1, 3, 5, 7
#define LOW_PAIRS(pair) pair(0), pair(1)
#define HIGH_PAIRS(pair) pair(2), pair(3)
#define INSTRUCTION_SET
#define PICK(from, offsets)                                                                                  \
    (Pixels)                                                                                                 \
    {                                                                                                        \
        (from)[(offsets)[0]], (from)[(offsets)[1]], (from)[(offsets)[2]], (from)[(offsets)[3]]               \
    }
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#define ADD_SATURATING(a, b) wasm_u8x16_add_sat((v128_t)(a), (v128_t)(b))
#define SCALE_CHANNELS(a, share) (Halves) wasm_i16x8_q15mulr_sat((v128_t)(a), (v128_t)(share))
#define MIX_CHANNELS(a, b, share) ((a) + SCALE_CHANNELS((b) - (a), share))
#define LEAST(a, b) wasm_f32x4_pmin((v128_t)(a), (v128_t)(b))
#define MOST(a, b) wasm_f32x4_pmax((v128_t)(a), (v128_t)(b))
#define SQUARE_ROOT(a) wasm_f32x4_sqrt((v128_t)(a))
#define SPREAD_ALPHA(pixels)                                                                                 \
    wasm_i8x16_shuffle((v128_t)(pixels), (v128_t)(pixels), 3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15,   \
                       15, 15)
#else
#define CHOOSE(mask, a, b) (((mask) & (Ints)(a)) | (~(mask) & (Ints)(b)))
#define LEAST(a, b) CHOOSE((Floats)(a) < (b), a, b)
#define MOST(a, b) CHOOSE((Floats)(a) > (b), a, b)
#define SQUARE_ROOT(a) ((Floats){sqrtf((a)[0]), sqrtf((a)[1]), sqrtf((a)[2]), sqrtf((a)[3])})
#define SPREAD_ALPHA(pixels) (doubled((pixels) >> 24) * 0x101)
#define ADD_SATURATING(a, b) (((Bytes)(a) + (Bytes)(b)) | (Bytes)((Bytes)(a) + (Bytes)(b) < (Bytes)(a)))
#define OUT_OF_256(share) (((share) + 0x40) >> 7)
#define SCALE_CHANNELS(a, share) (((a)*OUT_OF_256(share) + 0x80) >> 8)
#define MIX_CHANNELS(a, b, share) ((((a) << 8) + ((b) - (a)) * OUT_OF_256(share) + 0x80) >> 8)
#endif
#include "platform/software/kernels/table.h"

const Kernels *kernels_portable(void)
{
    return &KERNELS;
}
