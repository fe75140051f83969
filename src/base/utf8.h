/* Decoding and formatting UTF-8 text. */
#pragma once

#include <stdarg.h>

#include "base/basics.h"

enum { UTF8_INVALID = 0x110000, UTF8_LONGEST = 4 /* bytes in a character */ };

/* Decodes the character at *text, which must not be the final NUL, and steps past it. */
uint32_t utf8_next(const char **text);
/* Encodes the character at `out`, with no NUL after it, and returns its end. */
char *utf8_put(char *out, uint32_t character);
/* The first of the `size` bytes that is a NUL or no part of a character; or NULL. A NUL must follow them. */
const char *utf8_find_fault(const char *text, size_t size);
/* In characters. */
int utf8_length(const char *text);

/* snprintf that never cuts a character in half. Returns `buffer`. */
PRINTF_LIKE(3) char *utf8_format(char *buffer, size_t size, const char *format, ...);
__attribute__((format(PRINTF_STYLE, 3, 0))) char *utf8_vformat(char *buffer, size_t size, const char *format,
                                                               va_list arguments);
/* Formats into a char array. */
#define FORMAT(array, ...) utf8_format(array, sizeof(array), __VA_ARGS__)
