#include "base/fields.h"
#include "base/utf8.h"

int names_find(const NameTable *table, const char *name)
{
    for (int i = 0; i < table->count; i++)
        if (name_equal(table->names[i], name))
            return i;
    return NONE;
}

static const char *last_word(const char *name)
{
    const char *word = name;
    for (; *name; name++)
        if (*name == '/' || *name == '_')
            word = name + 1;
    return word;
}

/* A right last word with the wrong folder or prefix is a near miss too: "shots/star" for "fx/shot_star". */
static int miss_between(const char *name, const char *typed)
{
    enum { WRONG_PREFIX = 3 };
    int distance = name_distance(name, typed);
    return name_equal(last_word(name), last_word(typed)) ? min_int(distance, WRONG_PREFIX) : distance;
}

bool names_suggest(const NameTable *table, const char *name, Error *error)
{
    const char *nearest = NULL;
    int least = INT32_MAX;
    for (int i = 0; i < table->count; i++) {
        int distance = miss_between(table->names[i], name);
        if (distance < least) {
            least = distance;
            nearest = table->names[i];
        }
    }
    char shown[64];
    FORMAT(shown, "%s", name);
    if (!nearest)
        return error_set(error, "there is no %s \"%s\"", table->what, shown);
    return error_set(error, "there is no %s \"%s\"; the nearest is \"%s\"", table->what, shown, nearest);
}

NameTable names_of_list(const char *what, const char *const *list)
{
    NameTable table = {.what = what, .names = (const char **)list};
    while (list[table.count])
        table.count++;
    return table;
}
