#include <assert.h>
#include <string.h>

#include "base/fields.h"
#include "base/utf8.h"

enum { MOST_FIELDS = 64 };

static void read_value(FieldReader *reader, const Field *field, const cJSON *json, char *owner);

/* One step of the way down to a value. The path is spelt out only when there is something to say of it. */
typedef struct FieldStep {
    const struct FieldStep *outer;
    const char *key; /* NULL for an element of a list */
    int index;
} FieldStep;

static Error path_to(const FieldReader *reader, const FieldStep *step)
{
    Error path;
    if (!step) {
        error_set(&path, "%s", reader->path);
        return path;
    }
    char key[64]; /* a long one must leave room for what is wrong */
    path = path_to(reader, step->outer);
    if (step->key)
        error_set(&path, "%s%s%s", path.text, path.text[0] ? "." : "", FORMAT(key, "%s", step->key));
    else
        error_set(&path, "%s[%d]", path.text, step->index);
    return path;
}

PRINTF_LIKE(2) static void complain(FieldReader *reader, const char *format, ...)
{
    Error error, path = path_to(reader, reader->step);
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    problems_add(reader->problems, "%s%s%s", path.text, path.text[0] ? ": " : "", error.text);
}

static void complain_of_name(FieldReader *reader, const NameTable *table, const char *name)
{
    /* Finding the nearest name is slow, and wasted on a problem that is only counted. */
    Error error = {""};
    if (reader->problems->count < PROBLEMS_KEPT)
        names_suggest(table, name, &error);
    complain(reader, "%s", error.text);
}

static void store_number(const Field *field, double value, void *slot)
{
    if (field->type == FIELD_LONG)
        *(int64_t *)slot = (int64_t)value;
    else if (field->type == FIELD_UNSIGNED || field->type == FIELD_FLAGS)
        *(uint32_t *)slot = (uint32_t)value;
    else if (field->type == FIELD_FLOAT)
        *(float *)slot = (float)value;
    else if (field->type == FIELD_DEGREES)
        *(float *)slot = (float)value * DEGREE;
    else if (field->type == FIELD_SECONDS)
        *(int *)slot = (int)lround(value * TICKS_PER_SECOND);
    else
        *(int *)slot = (int)value;
}

/* The field that describes one element of a series. */
static Field element_of(const Field *series)
{
    Field each = *series->each;
    if (each.size == 0)
        each.size = series->stride;
    return each;
}

static bool owns_count(const Field *field)
{
    return field->counted && !field->borrows_count;
}

static void reset_value(const Field *field, char *owner)
{
    char *slot = owner + field->offset;
    if (owns_count(field))
        *(int *)(owner + field->count_offset) = 0;
    switch (field->type) {
    case FIELD_BOOL:
        *(bool *)slot = field->fallback != 0;
        break;
    case FIELD_VEC:
        *(Vec2 *)slot = vec((float)field->fallback, (float)field->fallback);
        break;
    case FIELD_STRING:
        *(const char **)slot = "";
        break;
    case FIELD_REF:
    case FIELD_VARIANT:
        *(int *)slot = NONE;
        break;
    case FIELD_OBJECT:
        fields_reset(field->fields, slot);
        break;
    case FIELD_ARRAY:
        for (size_t at = 0; !owns_count(field) && at < field->size; at += field->stride) {
            Field each = element_of(field);
            reset_value(&each, slot + at);
        }
        break;
    case FIELD_TEXT:
    case FIELD_LIST:
    case FIELD_MAP:
        memset(slot, 0, field->size);
        break;
    default:
        store_number(field, field->fallback, slot);
    }
}

void fields_reset(const Field *fields, void *target)
{
    for (const Field *field = fields; field->key; field++)
        reset_value(field, target);
}

static bool read_number(FieldReader *reader, const Field *field, const cJSON *json, double *value)
{
    bool whole = field->type == FIELD_INT || field->type == FIELD_LONG || field->type == FIELD_UNSIGNED;
    if (!cJSON_IsNumber(json) || (whole && json->valuedouble != floor(json->valuedouble))) {
        complain(reader, "must be a %snumber", whole ? "whole " : "");
        return false;
    }
    double low = field->min, high = field->max;
    if (low == 0 && high == 0) {
        high = field->type == FIELD_LONG ? 1e15 : field->type == FIELD_UNSIGNED ? UINT32_MAX : 1e9;
        low = field->type == FIELD_UNSIGNED ? 0 : -high;
    }
    *value = json->valuedouble;
    if (*value >= low && *value <= high)
        return true;
    if (!reader->adjusted) {
        complain(reader, "must be from %.15g to %.15g, not %.15g", low, high, *value);
        return false;
    }
    *value = *value < low ? low : high;
    problems_add(reader->adjusted, "%s: %.15g is out of range, and was brought to %.15g",
                 path_to(reader, reader->step).text, json->valuedouble, *value);
    return true;
}

static void read_vec(FieldReader *reader, const Field *field, const cJSON *json, Vec2 *slot)
{
    double x, y;
    if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != 2)
        complain(reader, "must be two numbers, as in [100, -50]");
    else if (read_number(reader, field, json->child, &x) && read_number(reader, field, json->child->next, &y))
        *slot = vec((float)x, (float)y);
}

static const char *read_text(FieldReader *reader, const cJSON *json, size_t most_characters)
{
    if (!cJSON_IsString(json))
        complain(reader, "must be text in double quotes");
    else if (strlen(json->valuestring) > most_characters &&
             (size_t)utf8_length(json->valuestring) > most_characters)
        complain(reader, "is longer than the limit of %zu characters", most_characters);
    else
        return json->valuestring;
    return NULL;
}

static int read_name(FieldReader *reader, NameTable *table, const cJSON *json)
{
    const char *name = read_text(reader, json, STRING_LIMIT);
    if (!name)
        return NONE;
    int index = names_find(table, name);
    if (index != NONE)
        return index;
    if (table->count < table->capacity) {
        table->names[table->count] = arena_copy_text(reader->arena, name);
        return table->count++;
    }
    if (table->capacity > 0)
        complain(reader, "is one %s more than the limit of %d", table->what, table->capacity);
    else
        complain_of_name(reader, table, name);
    return NONE;
}

static void read_flags(FieldReader *reader, const Field *field, const cJSON *json, uint32_t *slot)
{
    if (!cJSON_IsArray(json)) {
        complain(reader, "must be a list in square brackets");
        return;
    }
    NameTable table = names_of_list("choice", field->names);
    *slot = 0;
    for (const cJSON *item = json->child; item; item = item->next) {
        int bit = read_name(reader, &table, item);
        *slot |= bit == NONE ? 0 : 1U << bit;
    }
}

static NameTable keys_of(const Field *fields, const char *keys[MOST_FIELDS])
{
    NameTable table = {.what = "key", .names = keys};
    for (; fields[table.count].key; table.count++) {
        assert(table.count < MOST_FIELDS);
        keys[table.count] = fields[table.count].key;
    }
    return table;
}

static void read_members(FieldReader *reader, const Field *fields, const cJSON *json, char *target)
{
    const char *keys[MOST_FIELDS];
    NameTable table = keys_of(fields, keys);
    uint64_t seen = 0;
    FieldStep step = {reader->step};
    for (const cJSON *member = json->child; member; member = member->next) {
        int index = names_find(&table, member->string);
        if (index == NONE && reader->strict)
            complain_of_name(reader, &table, member->string);
        if (index == NONE || cJSON_IsNull(member))
            continue;
        step.key = keys[index];
        reader->step = &step;
        if (seen >> index & 1)
            complain(reader, "is given twice");
        else
            read_value(reader, &fields[index], member, target);
        seen |= (uint64_t)1 << index;
        reader->step = step.outer;
    }
    reader->step = &step;
    for (int i = 0; i < table.count; i++) {
        step.key = keys[i];
        if (fields[i].required && !(seen >> i & 1))
            complain(reader, "is missing");
    }
    reader->step = step.outer;
}

static bool expect_object(FieldReader *reader, const cJSON *json)
{
    if (!cJSON_IsObject(json))
        complain(reader, "must be an object in curly brackets");
    return cJSON_IsObject(json);
}

static void read_variant(FieldReader *reader, const Field *field, const cJSON *json, char *slot)
{
    const char *keys[MOST_FIELDS];
    NameTable table = {.what = "keyword", .names = keys};
    for (; field->variants[table.count]; table.count++)
        keys[table.count] = field->variants[table.count]->key;
    for (const cJSON *member = json->child; member; member = member->next) {
        int kind = names_find(&table, member->string);
        if (kind == NONE)
            continue;
        *(int *)slot = kind;
        fields_reset(field->variants[kind], slot);
        read_members(reader, field->variants[kind], json, slot);
        return;
    }
    complain_of_name(reader, &table, json->child ? json->child->string : "");
}

static void read_map_key(FieldReader *reader, const cJSON *map, const cJSON *item, char *element)
{
    *(const char **)element = arena_copy_text(reader->arena, item->string);
    for (const cJSON *earlier = map->child; earlier != item; earlier = earlier->next)
        if (name_equal(earlier->string, item->string))
            complain(reader, "is given twice");
}

static void read_series(FieldReader *reader, const Field *field, const cJSON *json, char *owner)
{
    int count = cJSON_GetArraySize(json);
    int limit = field->type == FIELD_ARRAY ? (int)(field->size / field->stride) : (int)field->max;
    if (count > limit) {
        complain(reader, "has %d entries, and the limit is %d", count, limit);
        return;
    }
    char *element = owner + field->offset;
    if (field->type != FIELD_ARRAY)
        element = *(void **)(owner + field->offset) = arena_take(reader->arena, (size_t)count, field->stride);
    if (owns_count(field))
        *(int *)(owner + field->count_offset) = count;
    Field each = element_of(field);
    FieldStep step = {reader->step};
    reader->step = &step;
    for (const cJSON *item = json->child; item; item = item->next, element += field->stride, step.index++) {
        step.key = item->string;
        reset_value(&each, element);
        if (field->type == FIELD_MAP)
            read_map_key(reader, json, item, element);
        read_value(reader, &each, item, element);
    }
    reader->step = step.outer;
}

static void read_textual(FieldReader *reader, const Field *field, const cJSON *json, char *slot)
{
    size_t most_characters = field->max > 0 ? (size_t)field->max : STRING_LIMIT;
    const char *text = read_text(reader, json, field->type == FIELD_TEXT ? SIZE_MAX : most_characters);
    if (text && field->type == FIELD_TEXT && strlen(text) >= field->size)
        complain(reader, "is longer than the limit of %zu bytes", field->size - 1);
    else if (text && field->type == FIELD_TEXT)
        memcpy(slot, text, strlen(text) + 1);
    else if (text)
        *(const char **)slot = arena_copy_text(reader->arena, text);
}

static void read_choice(FieldReader *reader, const Field *field, const cJSON *json, int *slot)
{
    NameTable choices = {0};
    if (field->type == FIELD_ENUM)
        choices = names_of_list("choice", field->names);
    int index = read_name(reader, field->type == FIELD_ENUM ? &choices : &reader->tables[field->table], json);
    if (index != NONE)
        *slot = index;
}

/* Expects the value to hold its fallback already. */
static void read_value(FieldReader *reader, const Field *field, const cJSON *json, char *owner)
{
    char *slot = owner + field->offset;
    double number;
    switch (field->type) {
    case FIELD_BOOL:
        if (cJSON_IsBool(json))
            *(bool *)slot = cJSON_IsTrue(json);
        else
            complain(reader, "must be true or false");
        break;
    case FIELD_VEC:
        read_vec(reader, field, json, (Vec2 *)slot);
        break;
    case FIELD_TEXT:
    case FIELD_STRING:
        read_textual(reader, field, json, slot);
        break;
    case FIELD_ENUM:
    case FIELD_REF:
        read_choice(reader, field, json, (int *)slot);
        break;
    case FIELD_FLAGS:
        read_flags(reader, field, json, (uint32_t *)slot);
        break;
    case FIELD_OBJECT:
        if (expect_object(reader, json))
            read_members(reader, field->fields, json, slot);
        break;
    case FIELD_VARIANT:
        if (expect_object(reader, json))
            read_variant(reader, field, json, slot);
        break;
    case FIELD_MAP:
        if (expect_object(reader, json))
            read_series(reader, field, json, owner);
        break;
    case FIELD_ARRAY:
    case FIELD_LIST:
        if (cJSON_IsArray(json))
            read_series(reader, field, json, owner);
        else
            complain(reader, "must be a list in square brackets");
        break;
    default:
        if (read_number(reader, field, json, &number))
            store_number(field, number, slot);
    }
}

bool fields_read(FieldReader *reader, const Field *fields, const cJSON *json, void *target)
{
    int problems_before = reader->problems->count;
    fields_reset(fields, target);
    if (expect_object(reader, json))
        read_members(reader, fields, json, target);
    return reader->problems->count == problems_before;
}

bool fields_load(FieldReader *reader, const Field *fields, const char *path, void *target)
{
    int problems_before = reader->problems->count;
    Error error;
    cJSON *json = json_load(path, &error);
    if (json)
        fields_read(reader, fields, json, target);
    else
        problems_add(reader->problems, "%s", error.text);
    cJSON_Delete(json);
    problems_prefix(reader->problems, problems_before, path);
    return reader->problems->count == problems_before;
}
