#include "base/names.h"

#include <string.h>

#include "base/utf8.h"

static int folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static const char *skip_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

bool name_equal(const char *a, const char *b)
{
    for (a = skip_spaces(a), b = skip_spaces(b); *a && folded(*a) == folded(*b); a++)
        b++;
    return !*skip_spaces(a) && !*skip_spaces(b);
}

int names_find(const NameTable *table, const char *name)
{
    /* Loading is mostly this, and nearly every miss shows in the first letter. */
    int first = folded(*skip_spaces(name));
    for (int i = 0; i < table->count; i++)
        if (folded(*skip_spaces(table->names[i])) == first && name_equal(table->names[i], name))
            return i;
    return NONE;
}

/* The fewest edits that turn one name into the other, ignoring case. */
static int name_distance(const char *a, const char *b)
{
    enum { LONGEST = 40 };
    int a_length = (int)strnlen(a, LONGEST), b_length = (int)strnlen(b, LONGEST);
    int row[LONGEST + 1] = {0};
    for (int j = 0; j <= b_length; j++)
        row[j] = j;
    for (int i = 1; i <= a_length; i++) {
        int diagonal = row[0];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int replaced = diagonal + (folded(a[i - 1]) != folded(b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(replaced, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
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
