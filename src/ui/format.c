#include "ui/format.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/letters.h"
#include "base/utf8.h"

static const char *const MONTHS[] = {NC_("month", "Jan"), NC_("month", "Feb"), NC_("month", "Mar"),
                                     NC_("month", "Apr"), NC_("month", "May"), NC_("month", "Jun"),
                                     NC_("month", "Jul"), NC_("month", "Aug"), NC_("month", "Sep"),
                                     NC_("month", "Oct"), NC_("month", "Nov"), NC_("month", "Dec")};

const char *format_number(const Ui *ui, int64_t number)
{
    if (number > -1000 && number < 1000)
        return arena_format(ui->texts, "%d", (int)number);
    /* TRANSLATORS: how digits are grouped, as in 12,500. */
    return tr_format(ui->texts, "{thousands},{units}", format_number(ui, number / 1000),
                     arena_format(ui->texts, "%03d", abs((int)(number % 1000))));
}

const char *format_tenths(const Ui *ui, int tenths)
{
    return tr_format(ui->texts, "{whole}.{tenths}", tenths / 10, tenths % 10);
}

const char *format_percent(const Ui *ui, int percent)
{
    return tr_format(ui->texts, "{percent}%", percent);
}

const char *format_fraction(const Ui *ui, int part, int whole)
{
    return tr_format(ui->texts, "{part}/{whole}", part, whole);
}

const char *format_clock(const Ui *ui, int ticks)
{
    int seconds = ticks / TICKS_PER_SECOND;
    return arena_format(ui->texts, "%d:%02d", seconds / 60, seconds % 60);
}

const char *format_duration(const Ui *ui, int64_t seconds)
{
    int minutes = (int)(seconds / 60 % 60);
    if (seconds < 3600)
        return tr_format(ui->texts, "{minutes} min", minutes);
    return tr_format(ui->texts, "{hours} h {minutes} min", seconds / 3600,
                     arena_format(ui->texts, "%02d", minutes));
}

const char *format_date(const Ui *ui, int64_t date, bool with_time)
{
    const struct tm *local = localtime(&(time_t){date});
    if (!local)
        return tr("Undated");
    const char *day = tr_format(ui->texts, "{day} {month} {year}", local->tm_mday,
                                tr_in("month", MONTHS[local->tm_mon]), local->tm_year + 1900L);
    const char *time = arena_format(ui->texts, "%02d:%02d", local->tm_hour, local->tm_min);
    return with_time ? tr_format(ui->texts, "{date}, {time}", day, time) : day;
}

const char *format_capitals(const Ui *ui, const char *text)
{
    size_t size = UTF8_LONGEST * strlen(text) + 1;
    return letters_capitalise(arena_take(ui->texts, size, 1), size, text);
}
