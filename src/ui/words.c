#include "ui/words.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/letters.h"
#include "base/utf8.h"

static const char *const MONTHS[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

Words words(const char *format, ...)
{
    Words result;
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Words words_number(int64_t number)
{
    if (number > -1000 && number < 1000)
        return words("%d", (int)number);
    int last = (int)(number % 1000);
    return words("%s,%03d", words_number(number / 1000).text, last < 0 ? -last : last);
}

Words words_clock(int ticks)
{
    int seconds = ticks / TICKS_PER_SECOND;
    return words("%d:%02d", seconds / 60, seconds % 60);
}

Words words_duration(int64_t seconds)
{
    int minutes = (int)(seconds / 60 % 60);
    return seconds < 3600 ? words("%d min", minutes)
                          : words("%" PRId64 " h %02d min", seconds / 3600, minutes);
}

static Words words_date(int64_t date, bool with_time)
{
    struct tm local;
    if (!clock_local_date(date, &local))
        return words("Undated");
    Words day = words("%d %s %ld", local.tm_mday, MONTHS[local.tm_mon], local.tm_year + 1900L);
    return with_time ? words("%s, %02d:%02d", day.text, local.tm_hour, local.tm_min) : day;
}

Words words_day(int64_t date)
{
    return words_date(date, false);
}

Words words_moment(int64_t date)
{
    return words_date(date, true);
}

Words words_name(const char *id)
{
    Words name;
    letters_capitalise_first(name.text, sizeof name.text, id);
    return name;
}

Words words_capitals(const char *text)
{
    Words capitals;
    letters_capitalise(capitals.text, sizeof capitals.text, text);
    return capitals;
}
