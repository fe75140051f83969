/* Numbers, times and dates as the player reads them. Each result is in `ui->texts`. */
#pragma once

#include "ui/state.h"

const char *format_number(const Ui *ui, int64_t number);             /* "12,500" */
const char *format_tenths(const Ui *ui, int tenths);                 /* "1.5" */
const char *format_percent(const Ui *ui, int percent);               /* "85%" */
const char *format_fraction(const Ui *ui, int part, int whole);      /* "3/10" */
const char *format_clock(const Ui *ui, int ticks);                   /* "3:07" */
const char *format_duration(const Ui *ui, int64_t seconds);          /* "2 h 05 min" */
const char *format_date(const Ui *ui, int64_t date, bool with_time); /* "2 Jan 2027, 14:05", in local time */
const char *format_capitals(const Ui *ui, const char *text);
