/* Tells whether bytes have changed. Quick, and no defence against someone who means to fool it.
 * The name of a pack's progress folder is made with it, so its results must never change. */
#pragma once

#include "base/basics.h"

/* `seed` may be the checksum of what came before. */
uint64_t checksum(uint64_t seed, const void *bytes, size_t size);
