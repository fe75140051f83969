/* The kernels for 128-bit vectors, which every processor of interest has. */
#define LANES 4
#define LANE_NUMBERS 0, 1, 2, 3
#define FIRST_OF_EACH_PAIR 0, 2, 4, 6
#define SECOND_OF_EACH_PAIR 1, 3, 5, 7
#define LOW_PAIRS(pair) pair(0), pair(1)
#define HIGH_PAIRS(pair) pair(2), pair(3)
#define INSTRUCTION_SET
#include "platform/software/kernels_body.h"

const Kernels *kernels_portable(void)
{
    return &KERNELS;
}
