/* The debrief's panel of results, which counts itself up a line at a time. */
#pragma once

#include "app/app.h"

enum { MAX_REPORT_LINES = 16 };

typedef enum ReportLineKind {
    REPORT_NUMBER,
    REPORT_CLOCK,
    REPORT_PERCENT,
    REPORT_CATNIP,
    REPORT_TOTAL,
    REPORT_MEDALS
} ReportLineKind;

typedef struct ReportLine {
    ReportLineKind kind;
    const char *name;
    const char *icon; /* makes it a tile; those come first */
    int64_t from, to;
    bool record;
} ReportLine;

typedef struct Report {
    Debrief debrief;
    bool paid; /* a win in a campaign with a shop, so the total is catnip and not the score */
    const char *title, *verdict; /* in English, as are the lines' names */
    const char *missed;          /* the text of an optional objective that was left undone, or NULL */
    Color color;
    ReportLine lines[MAX_REPORT_LINES];
    int count;
    int now, ticks; /* the line that is counting, and for how long it has been */
} Report;

void report_preload(App *app);
void report_make(Report *report, const App *app, const Debrief *debrief, const char *title, bool endless);
void report_tick(Report *report, const Ui *ui);
void report_draw(const Report *report, const App *app, Rect area);
