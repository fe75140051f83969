/* Parsing, printing and editing cJSON trees. A syntax error gives its line and column. */
#pragma once

#include <cjson/cJSON.h>

#include "base/error.h"

/* `text` holds `size` bytes and then a NUL. It may have comments. Refuses trailing junk, bad escapes, and
 * anything but an object in UTF-8. Accents are joined to their letters. Free the tree with cJSON_Delete. */
cJSON *json_parse(const char *text, size_t size, Error *error);
/* For text that a save carries, which the player cannot correct: a bad \u escape only ends its string. */
cJSON *json_parse_stored(const char *text, size_t size, Error *error);
/* The error does not repeat the path. */
cJSON *json_load(const char *path, Error *error);

/* Prints on one line, several times as fast as cJSON alone. A number that a float holds gets only the digits
 * needed to read it back into a float. Afterwards the tree is fit only for deleting. The caller frees the
 * text. */
char *json_print_compact(cJSON *json);

/* These match keys as field tables do, by name_equal. cJSON's own lookups do not, so use none of those. */

/* The object's member, however its key is spelt, or NULL if it is absent or null. */
cJSON *json_member(const cJSON *object, const char *key);
/* Takes the first such member out of the object. */
cJSON *json_detach(cJSON *object, const char *key);
/* Drops the key in every spelling, nulls included, and adds `value` under it if there is one. */
void json_set(cJSON *object, const char *key, cJSON *value);
/* The object under `key`, made if there is none. */
cJSON *json_object(cJSON *owner, const char *key);
