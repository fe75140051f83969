/* Describes what a field table reads as a JSON Schema (draft 7), for editors to complete and check against.
 */
#pragma once

#include "base/fields.h"

typedef struct SchemaWriter {
    const NameTable *tables; /* their names are offered for a REF, though any other is allowed */
    cJSON *definitions;      /* the schema's own, which this fills */
} SchemaWriter;

/* An object that has these keys and no others. */
cJSON *fields_schema(const SchemaWriter *writer, const Field *fields);
/* Adds more keys to that. */
void fields_schema_add(const SchemaWriter *writer, const Field *fields, cJSON *schema);
