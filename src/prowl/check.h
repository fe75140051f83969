/* Finds what in data/prowl/ could spoil a run. */
#pragma once

#include "content/trophies.h"
#include "prowl/book.h"

/* Composes every pairing, with every squad, and each twist and heat with a sample of them. */
void book_check(const ProwlBook *book, const Trophies *trophies, Problems *problems);
