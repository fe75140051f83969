#include "cli/schema.h"

#include <stdlib.h>

#include "base/fields_schema.h"
#include "content/pack.h"

/* A ship may take its picture from the one that it is like, and with a null refuse anything else of that
 * one's. */
static void allow_for_likeness(cJSON *schema)
{
    cJSON *ship =
        json_member(json_member(json_member(schema, "properties"), "ships"), "additionalProperties");
    json_set(ship, "required", NULL);
    json_set(ship, "anyOf", cJSON_Parse("[{\"required\": [\"art\"]}, {\"required\": [\"like\"]}]"));
    cJSON *keys = json_detach(ship, "properties"), *nullable = json_object(ship, "properties");
    for (const cJSON *key = keys->child; key; key = key->next) {
        cJSON *either = cJSON_AddArrayToObject(json_object(nullable, key->string), "anyOf");
        cJSON_AddItemToArray(either, cJSON_Duplicate(key, true));
        cJSON_AddItemToArray(either, cJSON_Parse("{\"type\": \"null\"}"));
    }
    cJSON_Delete(keys);
}

bool schema_print(const Content *content, const char *what, FILE *out, Error *error)
{
    bool of_pack = name_equal(what, "pack");
    if (!of_pack && !name_equal(what, "mission"))
        return error_set(error, "--schema takes \"mission\" or \"pack\"");
    SchemaWriter writer = {content->tables, cJSON_CreateObject()};
    cJSON *schema = fields_schema(&writer, of_pack ? PACK_FIELDS : MISSION_FIELDS);
    fields_schema_add(&writer, CATALOG_FIELDS, schema);
    allow_for_likeness(schema);
    cJSON_AddStringToObject(schema, "$schema", "http://json-schema.org/draft-07/schema#");
    cJSON_AddStringToObject(schema, "title",
                            of_pack ? "A pack for KIT-E: Nine Lives" : "A mission for KIT-E: Nine Lives");
    cJSON_AddItemToObject(schema, "definitions", writer.definitions);
    char *text = cJSON_Print(schema);
    fprintf(out, "%s\n", text);
    free(text);
    cJSON_Delete(schema);
    return true;
}
