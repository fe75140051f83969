#include "storage/named_fields.h"

enum { LONGEST_LIST = 4096 };

typedef struct Names {
    const char **items;
    int count;
} Names;

void name_list_read(FieldReader *reader, const cJSON *owner, NameList list, bool *flags)
{
    const Field fields[] = {
        {list.key, LIST_AT(Names, items, count), .max = LONGEST_LIST, EACH(.type = FIELD_STRING),
         .required = list.required},
        {0},
    };
    Names names;
    fields_read(reader, fields, owner, &names);
    FOR_EACH (name, names.items, names.count) {
        int index = names_find(list.table, *name);
        if (index != NONE)
            flags[index] = true;
    }
}

void name_list_write(cJSON *owner, NameList list, const bool *flags)
{
    cJSON *names = cJSON_CreateArray(), *name;
    for (int i = 0; i < list.table->count; i++)
        if (flags[i])
            cJSON_AddItemToArray(names, cJSON_CreateString(list.table->names[i]));
    cJSON *old = json_member(owner, list.key);
    cJSON_ArrayForEach (name, old)
        if (cJSON_IsString(name) && names_find(list.table, name->valuestring) == NONE)
            cJSON_AddItemToArray(names, cJSON_CreateString(name->valuestring));
    json_set(owner, list.key, names);
}

/* Each name is read as a table of one field, which gives it the reader's checks and key paths. */
void name_map_read(FieldReader *reader, const cJSON *owner, NameMap map, void *items)
{
    int problems_before = reader->problems->count;
    for (int i = 0; i < map.table->count && reader->problems->count == problems_before; i++) {
        const Field entry[] = {{map.table->names[i], FIELD_OBJECT, .fields = map.fields}, {0}};
        const Field whole[] = {{map.key, FIELD_OBJECT, .fields = entry}, {0}};
        fields_read(reader, whole, owner, (char *)items + i * map.stride);
    }
}

void name_map_write(cJSON *owner, NameMap map, const void *items)
{
    cJSON *object = json_object(owner, map.key);
    for (int i = 0; i < map.table->count; i++) {
        cJSON *entry = json_object(object, map.table->names[i]);
        fields_write(&(FieldWriter){.sparse = true}, map.fields, (const char *)items + i * map.stride, entry);
        if (!entry->child)
            json_set(object, map.table->names[i], NULL);
    }
}
