/* Breaks UTF-8 text into lines. The screen and --check both use it, each with its own widths of letters. */
#pragma once

#include "base/basics.h"

typedef struct LineBreaker {
    /* From the start of `letter` to the start of `next`; or the letter's own width, if `next` is 0. */
    float (*advance)(void *context, uint32_t letter, uint32_t next);
    void *context;
    const char *rest; /* the text that is left; NULL after the last line */
} LineBreaker;

typedef struct TextLine {
    const char *start, *end;
    float width;
    bool splits_word; /* the word at its end goes on in the next line */
} TextLine;

/* Steps past a character, and returns the one to show for it. Control characters become spaces. */
uint32_t line_next_letter(const char **text);
/* The next line: up to a '\n', or as much as fits in `width`, and at least one letter. With `whole_words` it
 * splits only a word that is too long for a line. `rest` must not be NULL, and moves on past the line. */
TextLine line_break(LineBreaker *breaker, float width, bool whole_words);
