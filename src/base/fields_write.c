#include <assert.h>

#include "base/fields.h"

static cJSON *make_value(const FieldWriter *writer, const Field *field, const char *owner);
static bool holds_fallback(const Field *field, const char *owner);

static double load_number(const Field *field, const void *slot)
{
    switch (field->type) {
    case FIELD_BOOL:
        return *(const bool *)slot;
    case FIELD_LONG:
        return (double)*(const int64_t *)slot;
    case FIELD_UNSIGNED:
    case FIELD_FLAGS:
        return *(const uint32_t *)slot;
    case FIELD_FLOAT:
        return *(const float *)slot;
    case FIELD_DEGREES:
        return *(const float *)slot / DEGREE;
    case FIELD_SECONDS:
        return (double)*(const int *)slot / TICKS_PER_SECOND;
    default:
        return *(const int *)slot;
    }
}

static cJSON *make_flags(const Field *field, uint32_t bits)
{
    cJSON *list = cJSON_CreateArray();
    for (int bit = 0; field->names[bit]; bit++)
        if (bits >> bit & 1)
            cJSON_AddItemToArray(list, cJSON_CreateString(field->names[bit]));
    return list;
}

static int count_of(const Field *array, const char *owner)
{
    return array->counted ? *(const int *)(owner + array->count_offset) : (int)(array->size / array->stride);
}

static cJSON *make_array(const FieldWriter *writer, const Field *field, const char *owner)
{
    const char *elements = owner + field->offset;
    int count = count_of(field, owner);
    while (writer->sparse && !field->counted && count > 0 &&
           holds_fallback(field->each, elements + (count - 1) * field->stride))
        count--;
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(list, make_value(writer, field->each, elements + i * field->stride));
    return list;
}

static cJSON *make_value(const FieldWriter *writer, const Field *field, const char *owner)
{
    const void *slot = owner + field->offset;
    const int *index = slot;
    switch (field->type) {
    case FIELD_BOOL:
        return cJSON_CreateBool(*(const bool *)slot);
    case FIELD_VEC:
        return cJSON_CreateFloatArray(slot, 2);
    case FIELD_TEXT:
        return cJSON_CreateString(slot);
    case FIELD_STRING:
        return cJSON_CreateString(*(const char *const *)slot);
    case FIELD_ENUM:
        return *index == NONE ? cJSON_CreateNull() : cJSON_CreateString(field->names[*index]);
    case FIELD_FLAGS:
        return make_flags(field, *(const uint32_t *)slot);
    case FIELD_REF:
        return *index == NONE ? cJSON_CreateNull()
                              : cJSON_CreateString(writer->tables[field->table].names[*index]);
    case FIELD_OBJECT: {
        cJSON *object = cJSON_CreateObject();
        fields_write(writer, field->fields, slot, object);
        return object;
    }
    case FIELD_ARRAY:
        return make_array(writer, field, owner);
    default:
        assert(field->type < FIELD_VEC);
        return cJSON_CreateNumber(load_number(field, slot));
    }
}

static bool same_number(double a, double b)
{
    return a == b && !signbit(a) == !signbit(b);
}

static bool holds_fallback(const Field *field, const char *owner)
{
    const void *slot = owner + field->offset;
    const Vec2 *point = slot;
    switch (field->type) {
    case FIELD_VEC:
        return same_number(point->x, field->fallback) && same_number(point->y, field->fallback);
    case FIELD_TEXT:
        return !*(const char *)slot;
    case FIELD_STRING:
        return !**(const char *const *)slot;
    case FIELD_REF:
        return *(const int *)slot == NONE;
    case FIELD_OBJECT:
        for (const Field *member = field->fields; member->key; member++)
            if (member->required || !holds_fallback(member, slot))
                return false;
        return true;
    case FIELD_ARRAY:
        for (int i = 0; i < count_of(field, owner); i++)
            if (field->counted || !holds_fallback(field->each, (const char *)slot + i * field->stride))
                return false;
        return true;
    default:
        return same_number(load_number(field, slot), field->fallback);
    }
}

void fields_write(const FieldWriter *writer, const Field *fields, const void *source, cJSON *json)
{
    bool fresh = !json->child;
    for (const Field *field = fields; field->key; field++) {
        cJSON *old = NULL;
        if (!fresh) {
            old = json_detach(json, field->key);
            json_set(json, field->key, NULL);
        }
        if (field->type == FIELD_OBJECT && old && cJSON_IsObject(old)) {
            fields_write(writer, field->fields, (const char *)source + field->offset, old);
            cJSON_AddItemToObjectCS(json, field->key, old);
            continue;
        }
        cJSON_Delete(old);
        if (!writer->sparse || field->required || !holds_fallback(field, source))
            cJSON_AddItemToObjectCS(json, field->key, make_value(writer, field, source));
    }
}
