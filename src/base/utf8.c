#include "base/utf8.h"

#include <stdio.h>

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

char *utf8_put(char *out, uint32_t character)
{
    static const uint8_t LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *out++ = (char)(LEADS[extra] | character >> 6 * extra);
    while (extra-- > 0)
        *out++ = (char)(0x80 | (character >> 6 * extra & 0x3F));
    return out;
}

const char *utf8_find_fault(const char *text, size_t size)
{
    for (const char *end = text + size; text < end;) {
        const char *start = text;
        if ((unsigned char)*text - 1U < 0x7F)
            text++;
        else if (!*text || utf8_next(&text) == UTF8_INVALID)
            return start;
    }
    return NULL;
}

int utf8_length(const char *text)
{
    int length = 0;
    for (; *text; length++)
        utf8_next(&text);
    return length;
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
