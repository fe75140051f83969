/* Output for scripts: one JSON object a line. */
#pragma once

#include <stdio.h>

#include "base/fields.h"

/* A field that is not `required` is left out while it holds its fallback. */
cJSON *json_line_make(const Field *fields, const void *source);
/* Frees the object. */
void json_line_print(FILE *out, cJSON *line);
