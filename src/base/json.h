/* Turns bytes into a cJSON tree, strictly: errors give the line and column. Free with cJSON_Delete. */
#pragma once

#include <cjson/cJSON.h>

#include "base/error.h"

/* `text` holds `size` bytes and then a NUL. Refuses trailing junk and anything that is not UTF-8. */
cJSON *json_parse(const char *text, size_t size, Error *error);
/* The error does not repeat the path. */
cJSON *json_load(const char *path, Error *error);

/* Prints on one line, with only the digits that a float needs, about twice as fast as cJSON alone. Afterwards
 * the tree is fit only for deleting. The caller frees the text. */
char *json_print_compact(cJSON *json);
