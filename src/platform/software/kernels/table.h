/* Builds the kernels, which are written once in the compilers' vector extensions, as the table KERNELS. First
 * define what lanes.h asks for. */
#pragma once

#include "platform/software/kernels/sampling.h"
#include "platform/software/kernels/spots.h"

static const Kernels KERNELS = {kernel_blit,  kernel_fill, kernel_shade, kernel_streak,
                                kernel_round, kernel_copy, kernel_sample};
