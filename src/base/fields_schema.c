#include "base/fields_schema.h"

#include <string.h>

#include "base/utf8.h"

static cJSON *schema_of(const SchemaWriter *writer, const Field *field);

static cJSON *typed(const char *type)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "type", type);
    return schema;
}

static cJSON *number_schema(const Field *field, const char *type)
{
    cJSON *schema = typed(type);
    if (field->min != 0 || field->max != 0) {
        cJSON_AddNumberToObject(schema, "minimum", field->min);
        cJSON_AddNumberToObject(schema, "maximum", field->max);
    }
    return schema;
}

/* A fallback out of range only marks the key as absent. */
static cJSON *with_default(cJSON *schema, const Field *field)
{
    if (field->fallback != 0 && field->fallback >= field->min && field->fallback <= field->max)
        cJSON_AddNumberToObject(schema, "default", field->fallback);
    return schema;
}

static cJSON *list_of(cJSON *items, size_t most)
{
    cJSON *schema = typed("array");
    cJSON_AddItemToObject(schema, "items", items);
    if (most > 0)
        cJSON_AddNumberToObject(schema, "maxItems", (double)most);
    return schema;
}

static cJSON *choice_schema(const char *const *names)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddItemToObject(schema, "enum", cJSON_CreateStringArray(names, names_of_list("", names).count));
    return schema;
}

/* Sets `*definition` if it is new, for the caller to fill. */
static cJSON *reference_to(const SchemaWriter *writer, const char *what, cJSON **definition)
{
    char name[64], pointer[96];
    FORMAT(name, "%s", what);
    for (char *space; (space = strchr(name, ' '));)
        *space = '_';
    *definition = json_member(writer->definitions, name) ? NULL : json_object(writer->definitions, name);
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddStringToObject(schema, "$ref", FORMAT(pointer, "#/definitions/%s", name));
    return schema;
}

static cJSON *name_schema(const SchemaWriter *writer, const NameTable *table)
{
    cJSON *definition, *schema = reference_to(writer, table->what, &definition);
    if (definition)
        cJSON_AddStringToObject(definition, "type", "string");
    if (definition && table->count > 0)
        cJSON_AddItemToObject(definition, "examples", cJSON_CreateStringArray(table->names, table->count));
    return schema;
}

/* It goes by the first key of its first variant. */
static cJSON *variant_schema(const SchemaWriter *writer, const Field *const *variants)
{
    char name[64];
    cJSON *definition,
        *schema = reference_to(writer, FORMAT(name, "%s or another", variants[0]->key), &definition);
    if (!definition)
        return schema;
    cJSON *choices = cJSON_AddArrayToObject(definition, "anyOf");
    for (; *variants; variants++) {
        cJSON *variant = fields_schema(writer, *variants);
        if (!(*variants)->required)
            json_set(variant, "required", cJSON_CreateStringArray(&(*variants)->key, 1));
        cJSON_AddItemToArray(choices, variant);
    }
    return schema;
}

static cJSON *point_schema(const Field *field)
{
    cJSON *schema = list_of(number_schema(field, "number"), 2);
    cJSON_AddNumberToObject(schema, "minItems", 2);
    return schema;
}

static cJSON *text_schema(double most)
{
    cJSON *schema = typed("string");
    cJSON_AddNumberToObject(schema, "maxLength", most);
    return schema;
}

static cJSON *map_schema(const SchemaWriter *writer, const Field *field)
{
    cJSON *schema = typed("object");
    cJSON_AddItemToObject(schema, "additionalProperties", schema_of(writer, field->each));
    cJSON_AddNumberToObject(schema, "maxProperties", field->max);
    return schema;
}

static cJSON *schema_of(const SchemaWriter *writer, const Field *field)
{
    switch (field->type) {
    case FIELD_BOOL:
        return typed("boolean");
    case FIELD_INT:
    case FIELD_LONG:
    case FIELD_UNSIGNED:
        return with_default(number_schema(field, "integer"), field);
    case FIELD_FLOAT:
    case FIELD_SECONDS:
    case FIELD_DEGREES:
        return with_default(number_schema(field, "number"), field);
    case FIELD_VEC:
        return point_schema(field);
    case FIELD_TEXT:
        return text_schema((double)field->size - 1);
    case FIELD_STRING:
        return text_schema(field->max > 0 ? field->max : STRING_LIMIT);
    case FIELD_ENUM:
        return choice_schema(field->names);
    case FIELD_FLAGS:
        return list_of(choice_schema(field->names), 0);
    case FIELD_REF:
        return name_schema(writer, &writer->tables[field->table]);
    case FIELD_OBJECT:
        return fields_schema(writer, field->fields);
    case FIELD_VARIANT:
        return variant_schema(writer, field->variants);
    case FIELD_ARRAY:
        return list_of(schema_of(writer, field->each), field->size / field->stride);
    case FIELD_LIST:
        return list_of(schema_of(writer, field->each), (size_t)field->max);
    case FIELD_MAP:
        return map_schema(writer, field);
    }
    return NULL;
}

void fields_schema_add(const SchemaWriter *writer, const Field *fields, cJSON *schema)
{
    for (const Field *field = fields; field->key; field++) {
        cJSON_AddItemToObject(json_object(schema, "properties"), field->key, schema_of(writer, field));
        if (field->required && !json_member(schema, "required"))
            cJSON_AddArrayToObject(schema, "required");
        if (field->required)
            cJSON_AddItemToArray(json_member(schema, "required"), cJSON_CreateString(field->key));
    }
}

cJSON *fields_schema(const SchemaWriter *writer, const Field *fields)
{
    cJSON *schema = typed("object");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    fields_schema_add(writer, fields, schema);
    return schema;
}
