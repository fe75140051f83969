/* Finds what in data/prowl/ could spoil a run. */
#pragma once

#include "content/trophies.h"
#include "prowl/data.h"

/* Composes every pairing, with every squad, and each twist and heat with a sample of them. */
void prowl_data_check(const ProwlData *data, const Trophies *trophies, Problems *problems);
