#include "scenes/debrief/report.h"

#include "scenes/common/campaign_art.h"
#include "scenes/common/medals.h"
#include "scenes/debrief/mark_text.h"

enum {
    LINE_TICKS = 14,
    MEDAL_TICKS = 20,
    TOTAL_TICKS = 40,
    CLICK_TICKS = 4,
    MEDAL_LINE = 24,
    MEDALS_HEIGHT = MEDAL_SIZE + 2 * MEDAL_LINE + SPACE_M,
    PAY_HEIGHT = 56,
    TOTAL_HEIGHT = 56,
    PAYMENTS = 3,
    TILE_COLUMNS = 2,
    TALLEST_TILE = 96,
};

static const char HALO[] = "fx/glow";
#define HALO_SCALE 3.0f
#define HALO_STRENGTH 0.6f

static void add(Report *report, ReportLine line)
{
    report->lines[report->count++] = line;
}

static void add_flying(Report *report, bool paid, bool endless)
{
    const Debrief *debrief = &report->debrief;
    const Costs *costs = &debrief->costs;
    if (endless)
        add(report, (ReportLine){REPORT_NUMBER, N_("Wave reached"), "warning", .to = debrief->wave});
    add(report, (ReportLine){REPORT_CLOCK, debrief->assists ? N_("Time, assisted") : N_("Time"), "clock",
                             .to = debrief->ticks, .record = debrief->best_time});
    add(report, (ReportLine){REPORT_NUMBER, N_("Destroyed"), "skull", .to = debrief->gains.kills});
    add(report, (ReportLine){REPORT_NUMBER, N_("Shots eaten"), "pounce", .to = debrief->gains.gulps});
    add(report, (ReportLine){REPORT_PERCENT, N_("Accuracy"), "target",
                             .to = percent_of(costs->shots_hit, costs->shots_fired)});
    if (paid)
        return;
    add(report, (ReportLine){REPORT_NUMBER, N_("Damage taken"), "hull", .to = costs->damage_taken});
    add(report, (ReportLine){REPORT_NUMBER, N_("Lives lost"), "life", .to = costs->lives_lost});
}

static void add_pay(Report *report, int catnip)
{
    const Debrief *debrief = &report->debrief;
    add(report, (ReportLine){REPORT_CATNIP, N_("Picked up"), .to = debrief->loot});
    add(report, (ReportLine){REPORT_CATNIP, N_("Reward"), .to = debrief->reward});
    add(report, (ReportLine){REPORT_CATNIP, N_("New medals"), .to = debrief->medal_bonus});
    add(report, (ReportLine){REPORT_TOTAL, N_("CATNIP"), .from = debrief->catnip_before, .to = catnip});
}

/* The one thing most worth adding, or NULL. */
static const char *news_of(const App *app, const Debrief *debrief)
{
    bool in_campaign = game_mode(app->game)->has_campaign,
         advanced = in_campaign && debrief->ending == ENDING_WON;
    Arena *texts = app->ui.texts;
    if (debrief->assists & ASSIST_AUTOPILOT)
        return tr("Flown by the autopilot, which sets no records.");
    if (debrief->assists & ASSIST_KIT)
        return tr("Flown in a borrowed kit, which sets no records.");
    if (debrief->assists && debrief->place)
        return tr_format(texts, "Number {rank} among assisted runs.", debrief->place);
    if (advanced && debrief->new_system != NONE)
        return tr_format(texts, "On to {system}, with nine lives.",
                         tr(app->content->systems[debrief->new_system].title));
    if (advanced && debrief->repaired)
        return tr("Patched up to half hull, for nothing.");
    if (debrief->place)
        return debrief->place == 1 ? tr("Your best run yet.")
                                   : tr_format(texts, "Number {rank} in the table.", debrief->place);
    return in_campaign && !advanced ? tr("The ship is back as it launched.") : NULL;
}

void report_preload(App *app)
{
    medals_preload(app->canvas);
    preload_picture(app->canvas, HALO);
}

void report_make(Report *report, const App *app, const Debrief *debrief, const char *title, bool endless)
{
    bool won = debrief->ending == ENDING_WON;
    bool paid = won && game_mode(app->game)->has_campaign && content_has_shop(app->content);
    *report = (Report){.debrief = *debrief, .paid = paid, .title = title};
    report->verdict = won                              ? N_("MISSION COMPLETE")
                      : endless                        ? N_("RUN OVER")
                      : debrief->ending == ENDING_LOST ? N_("MISSION FAILED")
                                                       : N_("MISSION ABANDONED");
    report->color = won || endless ? THEME_GOLD : debrief->ending == ENDING_LOST ? THEME_ALERT : THEME_TEXT;
    add_flying(report, paid, endless);
    if (won && !game_mode(app->game)->boss_only)
        add(report, (ReportLine){REPORT_MEDALS});
    if (paid)
        add_pay(report, app->game->campaign.catnip);
    else
        add(report, (ReportLine){REPORT_TOTAL, debrief->assists ? N_("ASSISTED SCORE") : N_("SCORE"),
                                 .to = debrief->gains.score});
}

static int duration_of(const ReportLine *line)
{
    return line->kind == REPORT_MEDALS  ? MEDAL_COUNT * MEDAL_TICKS
           : line->kind == REPORT_TOTAL ? TOTAL_TICKS
                                        : LINE_TICKS;
}

void report_tick(Report *report, const Ui *ui)
{
    if (report->now == report->count)
        return;
    const ReportLine *line = &report->lines[report->now];
    if (line->kind != REPORT_MEDALS && line->to != line->from && report->ticks % CLICK_TICKS == 0)
        ui_sound(ui, "ui_count");
    if (line->kind == REPORT_MEDALS && report->ticks % MEDAL_TICKS == 0 &&
        report->debrief.medals >> report->ticks / MEDAL_TICKS & 1)
        ui_sound(ui, "medal");
    if (++report->ticks == duration_of(line)) {
        report->now++;
        report->ticks = 0;
    }
}

/* ---- Drawing ---- */

/* From 0 to 1 as the line counts. */
static float progress_of(const Report *report, const ReportLine *line)
{
    int index = (int)(line - report->lines);
    return index == report->now ? (float)report->ticks / duration_of(line) : (float)(index < report->now);
}

static int64_t value_of(const Report *report, const ReportLine *line)
{
    return line->from + llround((double)(line->to - line->from) * progress_of(report, line));
}

static const char *medal_result(const Ui *ui, const RankResult *rank, int medal)
{
    if (1 << medal == MEDAL_UNSCATHED)
        /* TRANSLATORS: lives, under the medal "No life lost". There is room for about 14 letters. */
        return tr_format(ui->texts, "Lost: {lives}", rank->marks[MARK_LIVES].result);
    return mark_text(ui, rank, 1 << medal == MEDAL_PAR ? MARK_PAR : MARK_OPTIONAL);
}

/* `age` runs from 0 to 1 as it is pinned on. */
static void draw_medal(const Report *report, const Ui *ui, Rect box, int medal, float age)
{
    bool earned = age > 0 && report->debrief.medals >> medal & 1;
    Rect place = cut_top(&box, MEDAL_SIZE + SPACE_XS);
    Vec2 centre = vec_add(rect_centre(place), vec(0, SPACE_S));

    if (earned) {
        draw_sprite(ui->canvas,
                    &(Sprite){picture_find(ui->canvas, HALO), centre, .scale = HALO_SCALE,
                              .tint = THEME_ACCENT, .fade = 1 - HALO_STRENGTH * age, .additive = true});
        draw_ring(ui->canvas, centre, MEDAL_SIZE * ease_out(age) / 2, 3, color_alpha(THEME_GOLD, 1 - age));
        place.y -= SPACE_L * (1 - ease_out(age));
    }
    paint_medal(ui, medal, earned, place);
    paint_line(ui, cut_top(&box, MEDAL_LINE), PEN(TYPE_SMALL, earned ? THEME_GOLD : THEME_DIM, ALIGN_CENTRE),
               tr_in("medal", MEDAL_TITLES[medal]));
    paint_line(ui, cut_top(&box, MEDAL_LINE), PEN(TYPE_TAG, .align = ALIGN_CENTRE),
               medal_result(ui, &report->debrief.rank, medal));
}

static void draw_medals(const Report *report, const Ui *ui, Rect row, const ReportLine *line)
{
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        draw_medal(report, ui, column_of(row, medal, MEDAL_COUNT, 0), medal,
                   clamp_float(progress_of(report, line) * MEDAL_COUNT - medal, 0, 1));
}

static void draw_tile(const Report *report, const Ui *ui, Rect box, const ReportLine *line)
{
    int64_t value = value_of(report, line);
    const char *text = line->kind == REPORT_CLOCK     ? format_clock(ui, (int)value)
                       : line->kind == REPORT_PERCENT ? format_percent(ui, (int)value)
                                                      : format_number(ui, value);
    bool record = line->record && progress_of(report, line) == 1;
    draw_panel(ui->canvas, &(Panel){box, RADIUS_S, THEME_RAISED});
    paint_icon(ui, line->icon, rect_centre(cut_left(&box, ICON_L + SPACE_L)), ICON_L,
               record ? THEME_GOLD : THEME_ACCENT);
    box = band(box, 2 * SPACE_L);
    paint_line(ui, cut_top(&box, LINE_HEIGHT), PEN(TYPE_MENU), text);
    paint_line(ui, box, PEN(TYPE_SMALL, record ? THEME_GOLD : THEME_DIM),
               !record                   ? tr(line->name)
               : report->debrief.assists ? tr("Best assisted time")
                                         : tr("New best time"));
}

/* An odd one out comes first, and has a row to itself. */
static void draw_tiles(const Report *report, const Ui *ui, Rect area, int count)
{
    int odd = count % TILE_COLUMNS;
    CellGrid grid = grid_of(area, TILE_COLUMNS, count / TILE_COLUMNS + odd, SPACE_S);
    grid.cell_height = min_float(grid.cell_height, TALLEST_TILE);
    grid.area = band(area, grid_height(grid, count));
    for (int i = 0; i < count; i++)
        draw_tile(report, ui,
                  odd && i == 0 ? (Rect){area.x, grid.area.y, area.w, grid.cell_height}
                                : grid_cell(grid, i + odd),
                  &report->lines[i]);
}

static void draw_pay(const Report *report, const Ui *ui, Rect box, const ReportLine *line)
{
    paint_line(ui, cut_top(&box, LINE_HEIGHT), PEN(TYPE_MENU, THEME_CATNIP, ALIGN_CENTRE),
               tr_format(ui->texts, "+{catnip}", format_number(ui, value_of(report, line))));
    paint_line(ui, cut_top(&box, ICON_S), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE), tr(line->name));
}

static void draw_total(const Report *report, const Ui *ui, Rect box, const ReportLine *line)
{
    Pen pen = {TYPE_DISPLAY, .align = ALIGN_RIGHT};
    paint_well(ui, box);
    box = inset(box, SPACE_M, 0);
    paint_line(ui, box, PEN(TYPE_CAPTION, THEME_DIM), tr(line->name));
    if (report->paid)
        paint_catnip(ui, box, pen, value_of(report, line));
    else
        paint_line(ui, box, pen, format_number(ui, value_of(report, line)));
}

void report_draw(const Report *report, const App *app, Rect area)
{
    const Ui *ui = &app->ui;
    const char *news = news_of(app, &report->debrief);
    paint_panel(ui, area);
    Rect rest = inset(area, SPACE_L, SPACE_L);
    cut_top(&rest, -SPACE_S);
    paint_line(ui, cut_top(&rest, HEADING_HEIGHT), PEN(TYPE_HEADING, .align = ALIGN_CENTRE),
               tr(report->title));
    if (news)
        paint_line(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE), news);
    cut_top(&rest, SPACE_S);
    draw_total(report, ui, cut_bottom(&rest, TOTAL_HEIGHT), &report->lines[report->count - 1]);
    Rect pay = cut_bottom(&rest, report->paid ? PAY_HEIGHT + SPACE_XS : 0);
    cut_bottom(&rest, SPACE_M);
    int tiles = 0, payments = 0;
    FOR_EACH (line, report->lines, report->count) {
        if (line->kind == REPORT_MEDALS)
            draw_medals(report, ui, cut_top(&rest, MEDALS_HEIGHT), line);
        else if (line->kind == REPORT_CATNIP)
            draw_pay(report, ui, column_of(pay, payments++, PAYMENTS, 0), line);
        tiles += line->icon != NULL;
    }
    draw_tiles(report, ui, rest, tiles);
}
