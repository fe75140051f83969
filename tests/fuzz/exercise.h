/* What arbitrary bytes are put through, by the fuzzers and by the tests of damaged saves. */
#pragma once

#include "storage/save_format.h"

/* Each takes text that ends in a NUL, and flies for `ticks` if it loads. */

/* Also aborts if what the game would then write cannot be read back. */
SaveState exercise_save(const Content *content, const char *text, size_t size, int ticks);
bool exercise_mission(const Content *content, const char *text, size_t size, int ticks);
/* As the pack.json of a sample pack. */
bool exercise_pack(const Content *content, const char *text, size_t size, int ticks);
/* As a picture, a sound and a tune in turn. Returns whether any was accepted. */
bool exercise_media(const Content *content, const char *text, size_t size, int ticks);
