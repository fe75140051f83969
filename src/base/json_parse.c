/* Parses JSON that people write. It may have comments, and every error gives its line and column. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/json.h"
#include "base/letters.h"
#include "base/utf8.h"

/* A pass over the text, for what cJSON would refuse or get wrong. */
typedef struct Scan {
    const char *text, *end;
    bool check_escapes;
    char *uncommented; /* a copy with spaces for comments, so that no position moves; NULL without any */
    bool has_unicode;
    const char *error_at, *error;
} Scan;

static void fail(Scan *scan, const char *where, const char *what)
{
    scan->error_at = where;
    scan->error = what;
}

enum { UNICODE_ESCAPE_LENGTH = 6 };

/* The number in a \uXXXX escape, or NONE if there is no such escape here. */
static int unicode_escape(const char *text)
{
    char digits[UNICODE_ESCAPE_LENGTH - 1] = "";
    if (strncmp(text, "\\u", 2) != 0)
        return NONE;
    memcpy(digits, text + 2, strnlen(text + 2, sizeof digits - 1));
    return strspn(digits, "0123456789abcdefABCDEF") == sizeof digits - 1 ? (int)strtol(digits, NULL, 16)
                                                                         : NONE;
}

/* 0 for the first half of a surrogate pair, 1 for the second, and NONE for any other number. */
static int surrogate_half(int code)
{
    return code >= 0xD800 && code <= 0xDFFF ? code >= 0xDC00 : NONE;
}

/* Returns the end of the escape that starts at `backslash`. */
static const char *skip_escape(Scan *scan, const char *backslash)
{
    if (!backslash[1])
        return backslash + 1;
    scan->has_unicode |= backslash[1] == 'u';
    if (strchr("\"\\/bfnrt", backslash[1]) || !scan->check_escapes)
        return backslash + 2;
    int code = unicode_escape(backslash);
    if (code == NONE)
        fail(scan, backslash, "this is not a valid escape; write \\\\ for a backslash");
    else if (surrogate_half(code) == 0 &&
             surrogate_half(unicode_escape(backslash + UNICODE_ESCAPE_LENGTH)) == 1)
        return backslash + 2 * UNICODE_ESCAPE_LENGTH;
    else if (code == 0 || surrogate_half(code) != NONE)
        fail(scan, backslash, "this escape is not a character");
    return backslash + 2;
}

static const char *skip_string(Scan *scan, const char *quote)
{
    const char *cursor = quote + 1;
    while (*cursor && *cursor != '"' && !scan->error) {
        scan->has_unicode |= (unsigned char)*cursor > 0x7F;
        cursor = *cursor == '\\' ? skip_escape(scan, cursor) : cursor + 1;
    }
    return cursor + (*cursor == '"');
}

/* NULL if it is never closed. */
static const char *end_of_comment(const char *slash)
{
    if (slash[1] == '/')
        return slash + strcspn(slash, "\r\n");
    for (const char *star = slash + 2; (star = strchr(star, '*')); star++)
        if (star[1] == '/')
            return star + 2;
    return NULL;
}

static const char *skip_comment(Scan *scan, const char *slash)
{
    const char *end = end_of_comment(slash);
    if (!end) {
        fail(scan, slash, "this comment is never closed");
        return scan->end;
    }
    size_t size = (size_t)(scan->end - scan->text);
    if (!scan->uncommented)
        scan->uncommented = memcpy(allocate(size + 1, 1), scan->text, size);
    memset(scan->uncommented + (slash - scan->text), ' ', (size_t)(end - slash));
    return end;
}

static void check_strings_and_comments(Scan *scan)
{
    for (const char *cursor = scan->text; *cursor && !scan->error;) {
        if (*cursor == '"')
            cursor = skip_string(scan, cursor);
        else if (*cursor == '/' && (cursor[1] == '/' || cursor[1] == '*'))
            cursor = skip_comment(scan, cursor);
        else
            cursor++;
    }
}

/* cJSON reports a stray comma at the bracket after it, or one byte later still. */
static const char *find_stray_comma(const char *text, const char *stop)
{
    const char *bracket = stop > text && stop[-1] == '}' ? stop - 1 : stop;
    if (*bracket != '}' && *bracket != ']')
        return NULL;
    while (bracket > text && strchr(" \t\r\n", bracket[-1]))
        bracket--;
    return bracket > text && bracket[-1] == ',' ? bracket - 1 : NULL;
}

static cJSON *build_tree(Scan *scan)
{
    const char *text = scan->uncommented ? scan->uncommented : scan->text, *stop;
    cJSON *json = cJSON_ParseWithLengthOpts(text, (size_t)(scan->end - scan->text) + 1, &stop, true);
    if (json)
        return json;
    const char *comma = find_stray_comma(text, stop);
    if (comma)
        fail(scan, scan->text + (comma - text), "a comma has nothing after it");
    else
        fail(scan, scan->text + (stop - text), *stop ? "this is not valid JSON" : "the file ends too early");
    return NULL;
}

static void report(const Scan *scan, Error *error)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    int line = 1, column = 1;
    for (const char *cursor = scan->text; cursor < scan->error_at;) {
        uint32_t character = utf8_next(&cursor);
        bool line_ends = character == '\n' || (character == '\r' && *cursor != '\n');
        line += line_ends;
        column = line_ends ? 1 : column + (character != BYTE_ORDER_MARK);
    }
    error_set(error, "line %d, column %d: %s", line, column, scan->error);
}

static void join_accents(cJSON *json)
{
    if (json->string)
        letters_join_accents(json->string);
    if (json->valuestring)
        letters_join_accents(json->valuestring);
    for (cJSON *child = json->child; child; child = child->next)
        join_accents(child);
}

static cJSON *parse(Scan scan, Error *error)
{
    const char *fault = utf8_find_fault(scan.text, (size_t)(scan.end - scan.text));
    if (fault)
        fail(&scan, fault, "this is not UTF-8 text; save the file as UTF-8");
    check_strings_and_comments(&scan);
    cJSON *json = scan.error ? NULL : build_tree(&scan);
    free(scan.uncommented);
    if (!json) {
        report(&scan, error);
        return NULL;
    }
    if (!cJSON_IsObject(json)) {
        cJSON_Delete(json);
        error_set(error, "must be an object in curly brackets");
        return NULL;
    }
    if (scan.has_unicode)
        join_accents(json);
    return json;
}

cJSON *json_parse(const char *text, size_t size, Error *error)
{
    return parse((Scan){text, text + size, .check_escapes = true}, error);
}

cJSON *json_parse_stored(const char *text, size_t size, Error *error)
{
    return parse((Scan){text, text + size}, error);
}

cJSON *json_load(const char *path, Error *error)
{
    size_t size;
    char *text = file_read(path, &size, error);
    cJSON *json = text ? json_parse(text, size, error) : NULL;
    free(text);
    return json;
}
