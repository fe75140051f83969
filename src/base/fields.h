/* Field tables: one description of a struct that both reads and writes its JSON.
 *
 *     static const Field CAT_FIELDS[] = {
 *         {"name", TEXT_AT(Cat, name), .required = true},
 *         {"lives", INT_AT(Cat, lives), RANGE(0, 9), .fallback = 9},
 *         {"toys", ARRAY_AT(Cat, toys, toy_count), EACH(.type = FIELD_ENUM, .names = TOY_NAMES)},
 *         {0},
 *     };
 *
 * Keys and names match in any letter case. A null counts as an absent key. */
#pragma once

#include "base/arena.h"
#include "base/json.h"
#include "base/names.h"
#include "base/vec.h"

enum { STRING_LIMIT = 400 }; /* characters, where a field states no other */

typedef enum FieldType {
    FIELD_BOOL,
    FIELD_INT,
    FIELD_LONG,     /* int64_t, within 1e15 of zero */
    FIELD_UNSIGNED, /* uint32_t */
    FIELD_FLOAT,
    FIELD_SECONDS, /* seconds in JSON, int ticks in the struct */
    FIELD_DEGREES, /* degrees in JSON, float radians in the struct */
    FIELD_VEC,     /* [x, y]; the range holds for each */
    FIELD_TEXT,    /* a char array */
    FIELD_STRING,  /* const char *, in the reader's arena, "" when absent; `max` limits its characters */
    FIELD_ENUM,    /* one of `names`, as an int */
    FIELD_FLAGS,   /* a list of `names`, as bits of a uint32_t */
    FIELD_REF,     /* a name in the NameTable numbered `table`, as an int; NONE when absent */
    FIELD_OBJECT,  /* a struct described by `fields` */
    FIELD_VARIANT, /* a struct described by one of `variants`: the one whose first key it has. The
                      struct starts with an int, which says which (NONE when absent) */
    FIELD_ARRAY,   /* a C array of `each`, with or without a count */
    FIELD_LIST,    /* a pointer to `each` in the reader's arena, and a count of at most `max` */
    FIELD_MAP,     /* a LIST of structs that start with `const char *name`, keyed by name in JSON */
} FieldType;

typedef struct Field {
    const char *key;
    FieldType type;
    size_t offset, size;
    double min, max; /* in JSON's units. With both 0: a billion either way, or all that a LONG or an
                        UNSIGNED holds */
    double fallback;
    bool required;
    const char *const *names; /* ends with NULL */
    int table;
    const struct Field *fields;          /* ends with {0} */
    const struct Field *const *variants; /* ends with NULL */
    const struct Field *each;
    size_t stride, count_offset;
    bool counted;
    bool borrows_count; /* from another ARRAY: it is written to that length, and read as if it had no count */
} Field;

#define MEMBER_OF(Type, member) (((Type *)0)->member)
#define FIELD_AT(kind, Type, member)                                                                         \
    .type = (kind), .offset = offsetof(Type, member), .size = sizeof(__typeof__(MEMBER_OF(Type, member)))
#define BOOL_AT(Type, member) FIELD_AT(FIELD_BOOL, Type, member)
#define INT_AT(Type, member) FIELD_AT(FIELD_INT, Type, member)
#define LONG_AT(Type, member) FIELD_AT(FIELD_LONG, Type, member)
#define UNSIGNED_AT(Type, member) FIELD_AT(FIELD_UNSIGNED, Type, member)
#define FLOAT_AT(Type, member) FIELD_AT(FIELD_FLOAT, Type, member)
#define SECONDS_AT(Type, member) FIELD_AT(FIELD_SECONDS, Type, member)
#define DEGREES_AT(Type, member) FIELD_AT(FIELD_DEGREES, Type, member)
#define VEC_AT(Type, member) FIELD_AT(FIELD_VEC, Type, member)
#define TEXT_AT(Type, member) FIELD_AT(FIELD_TEXT, Type, member)
#define STRING_AT(Type, member) FIELD_AT(FIELD_STRING, Type, member)
#define ENUM_AT(Type, member, list) FIELD_AT(FIELD_ENUM, Type, member), .names = (list)
#define FLAGS_AT(Type, member, list) FIELD_AT(FIELD_FLAGS, Type, member), .names = (list)
#define REF_AT(Type, member, number) FIELD_AT(FIELD_REF, Type, member), .table = (number)
#define OBJECT_AT(Type, member, list) FIELD_AT(FIELD_OBJECT, Type, member), .fields = (list)
#define VARIANT_AT(Type, member, list) FIELD_AT(FIELD_VARIANT, Type, member), .variants = (list)
#define SERIES_AT(kind, Type, member)                                                                        \
    FIELD_AT(kind, Type, member), .stride = sizeof(MEMBER_OF(Type, member)[0])
#define COUNTED_BY(Type, count) .counted = true, .count_offset = offsetof(Type, count)
#define FIXED_ARRAY_AT(Type, member) SERIES_AT(FIELD_ARRAY, Type, member)
#define ARRAY_AT(Type, member, count) SERIES_AT(FIELD_ARRAY, Type, member), COUNTED_BY(Type, count)
#define PARALLEL_ARRAY_AT(Type, member, count) ARRAY_AT(Type, member, count), .borrows_count = true
#define LIST_AT(Type, member, count) SERIES_AT(FIELD_LIST, Type, member), COUNTED_BY(Type, count)
#define MAP_AT(Type, member, count) SERIES_AT(FIELD_MAP, Type, member), COUNTED_BY(Type, count)
#define RANGE(low, high) .min = (low), .max = (high)
#define EACH(...) .each = (&(const Field){__VA_ARGS__})
#define EACH_OBJECT(list) EACH(.type = FIELD_OBJECT, .fields = (list))

typedef struct FieldReader {
    Problems *problems; /* each as "key.path: what is wrong" */
    Problems *adjusted; /* if set, a number out of range is brought into range and noted here instead */
    bool strict;        /* a key that the table lacks is a problem */
    Arena *arena;       /* for STRING, LIST, MAP and added names */
    NameTable *tables;  /* for REF */
    char path[160];     /* goes in front of each key path */
    const struct FieldStep *step; /* private to the reading */
} FieldReader;

/* Sets every field of `target`: from `json`, or to its fallback where that is absent or wrong. Returns
 * whether it found no problem. A key given twice is a problem. */
bool fields_read(FieldReader *reader, const Field *fields, const cJSON *json, void *target);
/* The same from a file, whose path goes in front of each problem. `target` is untouched if it cannot be
 * parsed. */
bool fields_load(FieldReader *reader, const Field *fields, const char *path, void *target);
/* Sets every field to its fallback. */
void fields_reset(const Field *fields, void *target);

typedef struct FieldWriter {
    const NameTable *tables;
    bool sparse; /* leave out what reading would fall back to */
} FieldWriter;

/* Sets the table's keys in the object `json`, and leaves its other keys alone, in nested OBJECTs too.
 * VARIANT, LIST and MAP are only ever read. */
void fields_write(const FieldWriter *writer, const Field *fields, const void *source, cJSON *json);
