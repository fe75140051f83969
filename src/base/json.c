#include "base/json.h"

#include <math.h>

#include "base/arena.h"
#include "base/names.h"

/* Writes `digits` with that many of them after the point. */
static char *format_decimal(bool negative, uint64_t digits, int decimals, Arena *arena)
{
    enum { LONGEST = 23 };
    char *start = (char *)arena_take(arena, LONGEST + 1, 1) + LONGEST;
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place == decimals && place > 0)
            *--start = '.';
        *--start = (char)('0' + digits % 10);
    }
    if (negative)
        *--start = '-';
    return start;
}

/* The fewest decimals that read back as the same whole number or the same float, or NULL. Both sides of the
 * division are exact, so it rounds just as strtod will. */
static char *format_number(double value, Arena *arena)
{
    enum { MOST_DECIMALS = 18 };
    const double most_digits = 1e15, size = fabs(value);
    double scale = 1;
    for (int decimals = 0; decimals <= MOST_DECIMALS && size * scale <= most_digits; decimals++) {
        int64_t digits = (int64_t)(size * scale + 0.5);
        double read = (double)digits / scale;
        if (read == size || (float)read == size)
            return format_decimal(signbit(value), (uint64_t)digits, decimals, arena);
        scale *= 10;
    }
    return NULL;
}

/* cJSON prints each number, reads it back and often prints it again, unless it is handed the digits. */
static void format_numbers(cJSON *json, Arena *arena)
{
    if (cJSON_IsNumber(json) && (json->valuestring = format_number(json->valuedouble, arena)))
        json->type = cJSON_Raw | cJSON_IsReference | (json->type & cJSON_StringIsConst);
    for (cJSON *child = json->child; child; child = child->next)
        format_numbers(child, arena);
}

char *json_print_compact(cJSON *json)
{
    Arena digits = {0};
    format_numbers(json, &digits);
    char *text = cJSON_PrintUnformatted(json);
    arena_free(&digits);
    return text;
}

cJSON *json_member(const cJSON *object, const char *key)
{
    for (cJSON *member = cJSON_IsObject(object) ? object->child : NULL; member; member = member->next)
        if (!cJSON_IsNull(member) && name_equal(member->string, key))
            return member;
    return NULL;
}

cJSON *json_detach(cJSON *object, const char *key)
{
    return cJSON_DetachItemViaPointer(object, json_member(object, key));
}

void json_set(cJSON *object, const char *key, cJSON *value)
{
    for (cJSON *member = object->child, *next; member; member = next) {
        next = member->next;
        if (name_equal(member->string, key))
            cJSON_Delete(cJSON_DetachItemViaPointer(object, member));
    }
    if (value)
        cJSON_AddItemToObject(object, key, value);
}

cJSON *json_object(cJSON *owner, const char *key)
{
    cJSON *object = json_member(owner, key);
    if (!cJSON_IsObject(object)) {
        object = cJSON_CreateObject();
        json_set(owner, key, object);
    }
    return object;
}
