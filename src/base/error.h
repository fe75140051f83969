/* Sentences that say what went wrong with data from outside. */
#pragma once

#include "base/basics.h"

typedef struct Error {
    char text[512]; /* in English */
    /* What tr_error made the text from, so that it can be translated later. */
    char parts[640];
    size_t parts_size;
} Error;

/* Both return false, so that a failing function can end with `return error_set(...)`. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
/* Puts "`context`: " in front of the text. */
bool error_prefix(Error *error, const char *context);
/* For failures that wait to be reported. `pending` has an empty text while there is none. */
void error_keep_first(Error *pending, const Error *error);
/* Moves the failure to `error`; false if there is none. */
bool error_take(Error *pending, Error *error);

enum { PROBLEMS_KEPT = 24 };

/* Everything that is wrong with one input. Zero it before use. */
typedef struct Problems {
    int count; /* may exceed PROBLEMS_KEPT */
    Error kept[PROBLEMS_KEPT];
} Problems;

/* As many as fit, parted by semicolons; "" for none. */
Error problems_join(const Problems *problems);
PRINTF_LIKE(2) void problems_add(Problems *problems, const char *format, ...);
/* Puts "`context`: " in front of each problem from number `first` on. */
void problems_prefix(Problems *problems, int first, const char *context);
