/* Tells whether bytes have changed. Quick, and no defence against someone who means to fool it. */
#pragma once

#include "base/basics.h"

/* `seed` may be the checksum of what came before. */
uint64_t checksum(uint64_t seed, const void *bytes, size_t size);
