/* Which form of a word a language uses for a number, by the formula in a PO file's Plural-Forms. */
#pragma once

#include "base/basics.h"

/* `formula` is an expression in n, as C has them, such as "n != 1". NONE if it is malformed. */
int plural_form(const char *formula, int64_t n);
