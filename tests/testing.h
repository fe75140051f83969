/* What every test program needs: cmocka, and scratch folders. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/file.h"

/* Defines a test that takes no state. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_contains(text, part)                                                                          \
    do {                                                                                                     \
        if (!strstr(text, part))                                                                             \
            fail_msg("\"%s\" lacks \"%s\"", text, part);                                                     \
    } while (0)

/* A new, empty folder. Remove it with folder_remove. */
Path scratch_folder(void);
void write_text(const char *path, const char *text);
