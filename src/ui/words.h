/* Numbers, times and dates as the player reads them. */
#pragma once

#include "base/basics.h"

/* Returned by value, so `words_number(n).text` lasts to the end of the statement that it is in. */
typedef struct Words {
    char text[128];
} Words;

PRINTF_LIKE(1) Words words(const char *format, ...);
/* "12,500" */
Words words_number(int64_t number);
/* "3:07" */
Words words_clock(int ticks);
/* "2 h 05 min" */
Words words_duration(int64_t seconds);
/* "2 Jan 2027", in local time. */
Words words_day(int64_t date);
/* "2 Jan 2027, 14:05" */
Words words_moment(int64_t date);
/* A lower-case id as a name: "Radish". */
Words words_name(const char *id);
/* In capitals, for a caption. */
Words words_capitals(const char *text);
