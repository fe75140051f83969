#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

uint32_t utf8_next(const char **text)
{
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (unsigned char)*(*text)++;
    if (code < 0x80)
        return code;
    if (code < 0xC0 || code > 0xF4)
        return UTF8_INVALID;
    int extra = 1 + (code >= 0xE0) + (code >= 0xF0);
    code &= 0x3FU >> extra;
    for (int i = 0; i < extra; i++) {
        if (!is_continuation(**text))
            return UTF8_INVALID;
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3F);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < SMALLEST[extra] || code >= UTF8_INVALID || surrogate ? UTF8_INVALID : code;
}

char *utf8_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    if ((size_t)vsnprintf(buffer, size, format, arguments) < size || size < 2)
        return buffer;
    char *last = buffer + size - 2;
    while (last > buffer && is_continuation(*last))
        last--;
    const char *cursor = last;
    if (utf8_next(&cursor) == UTF8_INVALID)
        *last = '\0';
    return buffer;
}

char *utf8_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(buffer, size, format, arguments);
    va_end(arguments);
    return buffer;
}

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

int name_distance(const char *a, const char *b)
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
