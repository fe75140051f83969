/* --schema: the JSON Schema of a mission or of pack.json, as data/ keeps them. */
#pragma once

#include <stdio.h>

#include "content/content.h"

/* `what` is "mission" or "pack". */
bool schema_print(const Content *content, const char *what, FILE *out, Error *error);
