/* Names that people type: comparing them, looking them up, and suggesting the one that was meant. */
#pragma once

#include "base/error.h"

/* Equal but for letter case and for spaces at either end. */
bool name_equal(const char *a, const char *b);

/* The names of one kind of thing, each known by its index. */
typedef struct NameTable {
    const char *what; /* "ship", for messages */
    const char **names;
    int count;
    int capacity; /* above 0, a new name is added instead of refused, until there are this many */
} NameTable;

/* The index of `name`, or NONE. */
int names_find(const NameTable *table, const char *name);
/* Says that there is no such name, and which is nearest. Returns false. */
bool names_suggest(const NameTable *table, const char *name, Error *error);
/* Put it under a list of an enum's names, which ends with NULL. */
#define ASSERT_NAMES(list, count)                                                                            \
    _Static_assert(COUNT_OF(list) == (count) + 1, #list " must name every value")
/* The table of a list that ends with NULL. */
NameTable names_of_list(const char *what, const char *const *list);
