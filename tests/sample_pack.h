/* A small pack for the tests: two missions, and a ship, a speaker, a sound and a tune of its own. */
#pragma once

#include "testing.h"

/* Makes it in `parent`/`folder`. Its pack.json has the name "Errands", and then `keys`, which end in a comma.
 */
Path sample_pack_make(const char *parent, const char *folder, const char *keys);
/* `text` is JSON with single quotes in place of double ones. */
void sample_pack_put(const Path *pack, const char *name, const char *text);
/* `original` is within the game's own folder. */
void sample_pack_copy(const Path *pack, const char *name, const char *original);
