#include "base/names.h"

#include "base/letters.h"
#include "base/utf8.h"

/* The capital of the character at *text, which it steps past. */
static uint32_t next_capital(const char **text)
{
    uint32_t byte = (unsigned char)**text;
    if (byte > 0x7F) {
        uint32_t character = utf8_next(text);
        return character == UTF8_INVALID ? UTF8_INVALID + byte : letter_capital(character);
    }
    ++*text;
    return byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
}

static const char *skip_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

static bool match_loosely(const char *a, const char *b)
{
    a = skip_spaces(a);
    b = skip_spaces(b);
    for (const char *after_a = a, *after_b = b; *a && next_capital(&after_a) == next_capital(&after_b);) {
        a = after_a;
        b = after_b;
    }
    return !*skip_spaces(a) && !*skip_spaces(b);
}

/* Loading is mostly comparing names. Nearly every pair is the same to the byte, or shows its difference in
 * the first ASCII letter that differs. */
static inline bool match(const char *a, const char *b)
{
    enum { CASE_BIT = 0x20 };
    size_t at = 0;
    while (a[at] && a[at] == b[at])
        at++;
    unsigned char x = (unsigned char)a[at], y = (unsigned char)b[at];
    if (x > ' ' && y > ' ' && (x | y) < 0x80 && (x | CASE_BIT) != (y | CASE_BIT))
        return false;
    return x == y || match_loosely(a, b);
}

bool name_equal(const char *a, const char *b)
{
    return match(a, b);
}

int names_find(const NameTable *table, const char *name)
{
    for (int i = 0; i < table->count; i++)
        if (match(table->names[i], name))
            return i;
    return NONE;
}

enum { LONGEST_COMPARED = 40 };

/* Returns how many characters it wrote. */
static int to_capitals(const char *name, uint32_t capitals[LONGEST_COMPARED])
{
    int length = 0;
    while (*name && length < LONGEST_COMPARED)
        capitals[length++] = next_capital(&name);
    return length;
}

/* The fewest edits that turn one name into the other, ignoring case. Swapping two neighbours is one. */
static int name_distance(const char *a, const char *b)
{
    uint32_t a_letters[LONGEST_COMPARED], b_letters[LONGEST_COMPARED];
    int a_length = to_capitals(a, a_letters), b_length = to_capitals(b, b_letters);
    int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1]; /* between the first i letters and the first j */
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            edits[i][j] = i + j;
            if (i > 0 && j > 0)
                edits[i][j] = min_int(edits[i - 1][j - 1] + (a_letters[i - 1] != b_letters[j - 1]),
                                      min_int(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a_letters[i - 1] == b_letters[j - 2] &&
                a_letters[i - 2] == b_letters[j - 1])
                edits[i][j] = min_int(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a_length][b_length];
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
static int suggestion_distance(const char *name, const char *typed)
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
        int distance = suggestion_distance(table->names[i], name);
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
