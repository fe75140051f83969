/* The kernels for AVX2, and the choice between them and the portable ones. */
#include "platform/software/kernels.h"

#ifdef __x86_64__

#include <immintrin.h>

/* Pairs are loaded in the order that lets one shuffle split them without crossing a 128-bit half. */
#define LANES 8
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7
#define FIRST_OF_EACH_PAIR 0, 2, 8, 10, 4, 6, 12, 14
#define SECOND_OF_EACH_PAIR 1, 3, 9, 11, 5, 7, 13, 15
#define LOW_PAIRS(pair) pair(0), pair(1), pair(4), pair(5)
#define HIGH_PAIRS(pair) pair(2), pair(3), pair(6), pair(7)
#define INSTRUCTION_SET __attribute__((target("avx2")))
#define ADD_SATURATING(a, b) _mm256_adds_epu8((__m256i)(a), (__m256i)(b))
#define SCALE_CHANNELS(a, share) (Halves) _mm256_mulhrs_epi16((__m256i)(a), (__m256i)(share))
#define MIX_CHANNELS(a, b, share) ((a) + SCALE_CHANNELS((b) - (a), share))
#define LEAST _mm256_min_ps
#define MOST _mm256_max_ps
#define SQUARE_ROOT _mm256_sqrt_ps
#define FOUR(byte) byte, byte, byte, byte
#define SPREAD_ALPHA(pixels)                                                                                 \
    __builtin_shufflevector((Bytes)(pixels), (Bytes)(pixels), FOUR(3), FOUR(7), FOUR(11), FOUR(15),          \
                            FOUR(19), FOUR(23), FOUR(27), FOUR(31))
#define PERMUTE(from, offsets) _mm256_permutevar8x32_ps((__m256)load(from), (__m256i)(offsets))
#define PICK(from, offsets)                                                                                  \
    _mm256_blendv_ps(PERMUTE(from, offsets), PERMUTE((from) + LANES, offsets), (__m256)((offsets) << 28))
#include "platform/software/kernels/table.h"

const Kernels *kernels_best(void)
{
    return __builtin_cpu_supports("avx2") ? &KERNELS : kernels_portable();
}

#else

const Kernels *kernels_best(void)
{
    return kernels_portable();
}

#endif
