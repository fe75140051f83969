#include "scenes/debrief/report.h"

#include "scenes/common/emblems.h"

enum {
    LINE_TICKS = 14,
    MEDAL_TICKS = 20,
    TOTAL_TICKS = 40,
    CLICK_TICKS = 4,
    VERDICT_HEIGHT = 48,
    MEDALS_HEIGHT = 144,
    MEDAL_RADIUS = 27,
    TOTAL_HEIGHT = 48,
    LOOSEST_LINE = 44,
};

static void add(Report *report, ReportLine line)
{
    report->lines[report->count++] = line;
}

static void add_flying(Report *report, bool paid, bool endless)
{
    const Debrief *debrief = &report->debrief;
    const Effort *effort = &debrief->effort;
    if (endless)
        add(report, (ReportLine){READING_NUMBER, "Wave reached", .to = debrief->wave});
    add(report, (ReportLine){READING_CLOCK, "Time", .to = debrief->ticks, .record = debrief->best_time});
    add(report, (ReportLine){READING_NUMBER, "Greebles destroyed", .to = debrief->tally.kills});
    add(report, (ReportLine){READING_NUMBER, "Shots eaten", .to = debrief->tally.gulps});
    add(report,
        (ReportLine){READING_PERCENT, "Accuracy", .to = percent_of(effort->shots_hit, effort->shots_fired)});
    if (paid)
        return;
    add(report, (ReportLine){READING_NUMBER, "Damage taken", .to = effort->damage_taken});
    add(report, (ReportLine){READING_NUMBER, "Lives lost", .to = effort->lives_lost});
}

static void add_pay(Report *report, int catnip)
{
    const Debrief *debrief = &report->debrief;
    add(report, (ReportLine){READING_CATNIP, "Picked up", .to = debrief->loot});
    add(report, (ReportLine){READING_CATNIP, "Mission reward", .to = debrief->reward});
    add(report, (ReportLine){READING_CATNIP, "For new medals", .to = debrief->medal_bonus});
    add(report, (ReportLine){READING_TOTAL, "Catnip", debrief->catnip_before, catnip});
}

static Words news_of(const App *app, const Debrief *debrief, bool paid)
{
    if (paid && debrief->new_system != NONE)
        return words("On to %s, with nine lives.", app->content->systems[debrief->new_system].title);
    if (paid && debrief->repaired)
        return words("Patched up to half hull, for nothing.");
    if (debrief->rank)
        return debrief->rank == 1 ? words("Your best run yet.")
                                  : words("Number %d in the table.", debrief->rank);
    if (app->game->mode == MODE_CAMPAIGN && !paid)
        return words("The ship is back as it launched.");
    return (Words){0};
}

void report_make(Report *report, const App *app, const Debrief *debrief, bool endless)
{
    bool won = debrief->ending == ENDING_WON, paid = won && app->game->mode == MODE_CAMPAIGN;
    *report = (Report){.debrief = *debrief, .paid = paid, .news = news_of(app, debrief, paid)};
    report->verdict = won                              ? "Mission complete"
                      : endless                        ? "Run over"
                      : debrief->ending == ENDING_LOST ? "Mission failed"
                                                       : "Mission abandoned";
    report->color = won || endless ? THEME_ACCENT : THEME_TEXT;
    add_flying(report, paid, endless);
    if (won && app->game->mode != MODE_BOSS)
        add(report, (ReportLine){READING_MEDALS});
    if (paid)
        add_pay(report, app->game->campaign.catnip);
    else
        add(report, (ReportLine){READING_TOTAL, "Score", .to = debrief->tally.score});
}

static int duration_of(const ReportLine *line)
{
    return line->reading == READING_MEDALS  ? MEDAL_COUNT * MEDAL_TICKS
           : line->reading == READING_TOTAL ? TOTAL_TICKS
                                            : LINE_TICKS;
}

void report_tick(Report *report, const Ui *ui)
{
    if (report->now == report->count)
        return;
    const ReportLine *line = &report->lines[report->now];
    if (line->reading != READING_MEDALS && line->to != line->from && report->ticks % CLICK_TICKS == 0)
        ui_sound(ui, "ui_count");
    if (line->reading == READING_MEDALS && report->ticks % MEDAL_TICKS == 0 &&
        report->debrief.medals >> report->ticks / MEDAL_TICKS & 1)
        ui_sound(ui, "medal");
    if (++report->ticks == duration_of(line)) {
        report->now++;
        report->ticks = 0;
    }
}

/* ---- Drawing ---- */

/* `age` runs from 0 to 1 as it is pinned on. */
static void draw_medal(const Report *report, const Ui *ui, Rect box, int medal, float age)
{
    bool earned = age > 0 && report->debrief.medals >> medal & 1;
    Vec2 centre = rect_centre(cut_top(&box, 2 * MEDAL_RADIUS + SPACE_S));
    draw_disc(ui->canvas, centre, MEDAL_RADIUS, THEME_NIGHT);
    draw_ring(ui->canvas, centre, MEDAL_RADIUS, 2, earned ? THEME_GOLD : THEME_LINE);
    if (earned && age < 1)
        draw_ring(ui->canvas, centre, MEDAL_RADIUS * (1 + ease_out(age)), 3,
                  color_alpha(THEME_GOLD, 1 - age));
    paint_medal(ui, centre, ICON_L * (earned ? 2 - ease_out(age) : 1), earned);
    paint_text(ui, box, PEN(TYPE_SMALL, earned ? THEME_GOLD : THEME_DIM, ALIGN_CENTRE), MEDAL_TITLES[medal]);
}

static void draw_value(const Report *report, const Ui *ui, Rect row, const ReportLine *line, float progress)
{
    int64_t value = line->from + llround((double)(line->to - line->from) * progress);
    Pen pen = {line->reading == READING_TOTAL ? TYPE_HEADING : TYPE_STRONG, .align = ALIGN_RIGHT};
    if (line->reading == READING_TOTAL && report->paid) {
        paint_catnip(ui, row, pen, value);
        return;
    }
    Words text = line->reading == READING_CLOCK     ? words_clock((int)value)
                 : line->reading == READING_PERCENT ? words("%d%%", (int)value)
                 : line->reading == READING_CATNIP  ? words("+%s", words_number(value).text)
                                                    : words_number(value);
    pen.color = line->reading == READING_CATNIP ? THEME_CATNIP : THEME_TEXT;
    cut_right(&row, paint_line(ui, row, pen, text.text) + SPACE_M);
    if (line->record && progress == 1)
        paint_tagged(ui, row, PEN(TYPE_SMALL, THEME_GOLD, ALIGN_RIGHT), "star", "New best");
}

static void draw_line_of(const Report *report, const Ui *ui, Rect *rest, int index, float line_height)
{
    const ReportLine *line = &report->lines[index];
    float progress = index < report->now   ? 1
                     : index > report->now ? 0
                                           : (float)report->ticks / duration_of(line);
    if (line->reading == READING_MEDALS) {
        Rect row = cut_top(rest, MEDALS_HEIGHT);
        cut_top(&row, SPACE_M);
        for (int medal = 0; medal < MEDAL_COUNT; medal++)
            draw_medal(report, ui, column_of(row, medal, MEDAL_COUNT, SPACE_S), medal,
                       clamp_float(progress * MEDAL_COUNT - medal, 0, 1));
        return;
    }
    bool total = line->reading == READING_TOTAL;

    Rect row = total ? cut_bottom(rest, TOTAL_HEIGHT) : cut_top(rest, line_height);
    if (total)
        draw_rect(ui->canvas, cut_top(&row, 1), THEME_LINE);
    paint_line(ui, row, total ? PEN(TYPE_STRONG) : PEN(TYPE_BODY, THEME_DIM), line->name);
    if (index <= report->now || total)
        draw_value(report, ui, row, line, progress);
}

/* The plain lines share whatever height the medals and the total leave. */
static float plain_line_height(const Report *report, float height)
{
    int plain = 0;
    FOR_EACH (line, report->lines, report->count) {
        if (line->reading == READING_MEDALS || line->reading == READING_TOTAL)
            height -= line->reading == READING_MEDALS ? MEDALS_HEIGHT : TOTAL_HEIGHT + SPACE_S;
        else
            plain++;
    }
    return min_float(floorf(height / max_int(plain, 1)), LOOSEST_LINE);
}

void report_draw(const Report *report, const Ui *ui, Rect area)
{
    paint_panel(ui, area);
    Rect rest = inset(area, SPACE_L, SPACE_M);
    paint_line(ui, cut_top(&rest, VERDICT_HEIGHT), PEN(TYPE_HEADING, report->color), report->verdict);
    if (report->news.text[0])
        paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_SMALL), report->news.text);
    cut_top(&rest, SPACE_S);
    draw_rect(ui->canvas, cut_top(&rest, 1), THEME_LINE);
    cut_top(&rest, SPACE_S);
    float line_height = plain_line_height(report, rest.h);
    for (int i = 0; i < report->count; i++)
        draw_line_of(report, ui, &rest, i, line_height);
}
