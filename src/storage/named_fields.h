/* Parts of a player's file that are keyed by the names of things in the game. A name that this version does
 * not know is passed over on reading and left in place on writing, for the version that does. */
#pragma once

#include "base/fields.h"

#define LAST_DATE 253402300799.0 /* the end of the year 9999 */
#define ANY_DATE RANGE(0, LAST_DATE)
#define ANY_AMOUNT RANGE(0, 1e9)

/* A list of names, as a flag for each name of the table. */
typedef struct NameList {
    const char *key;
    const NameTable *table;
    bool required;
} NameList;

/* Sets the flags of the names listed, and leaves the others as they are. */
void name_list_read(FieldReader *reader, const cJSON *owner, NameList list, bool *flags);
void name_list_write(cJSON *owner, NameList list, const bool *flags);

/* An object of objects, as an array with a struct for each name of the table. */
typedef struct NameMap {
    const char *key;
    const NameTable *table;
    const Field *fields; /* whose fallbacks are all zero */
    size_t stride;
} NameMap;

void name_map_read(FieldReader *reader, const cJSON *owner, NameMap map, void *items);
void name_map_write(cJSON *owner, NameMap map, const void *items);
