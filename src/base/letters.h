/* Letters as a reader sees them: counting them, joining their accents and capitalising them.
 * None of this depends on the locale, so every player gets the same rules and the same words. */
#pragma once

#include "base/basics.h"

/* A letter and its accents count as one, however they are encoded. */
int letters_count(const char *text);

/* Whether it is Chinese or Japanese: as wide as it is tall, and written with no spaces. */
bool letter_is_wide(uint32_t character);

/* Replaces each letter that is followed by a combining accent with the accented letter, where the typeface
 * has one. It has no glyphs for accents alone. The text never grows. */
void letters_join_accents(char *text);

/* The capital of a Latin, Greek or Cyrillic letter. Any other character is returned as it is. */
uint32_t letter_capital(uint32_t character);
/* Copies as much of `text` as fits, in capitals. Returns `buffer`. */
char *letters_capitalise(char *buffer, size_t size, const char *text);
