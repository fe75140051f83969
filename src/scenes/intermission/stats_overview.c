#include "scenes/intermission/stats_overview.h"

#include "scenes/common/campaign_art.h"
#include "scenes/common/ship_preview.h"

enum {
    COUNTERS_WIDTH = 380,
    DIALS_HEIGHT = 212,
    DIAL_RADIUS = 58,
    DIAL_WIDTH = 12,
    BAR_ROWS = 5,
    BAR_HEIGHT = 8,
    BAR_PICTURE = 44,
};

typedef struct Dial {
    const char *title;
    int value, most;
    bool percentage;
    Color color;
} Dial;

static void draw_counters(const Ui *ui, const Stats *stats, Rect area)
{
    paint_panel(ui, area);
    Rect rest = inset(area, SPACE_L, SPACE_M);
    paint_caption(ui, cut_top(&rest, HEADING_HEIGHT), tr("THE LOGBOOK"));
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int64_t count = stats->counts[stat];
        const char *value = stat == STAT_TIME_PLAYED ? format_duration(ui, count) : format_number(ui, count);
        paint_pair(ui, row_of(rest, stat, STAT_COUNT, 0), tr(STAT_TITLES[stat]), value);
    }
}

static void draw_dial(const Ui *ui, Rect box, const Dial *dial, float growth)
{
    paint_line(ui, cut_bottom(&box, HEADING_HEIGHT), PEN(TYPE_CAPTION, THEME_DIM, ALIGN_CENTRE), dial->title);
    Vec2 centre = rect_centre(box);
    draw_ring(ui->canvas, centre, DIAL_RADIUS, DIAL_WIDTH, THEME_LIT);
    if (dial->value > 0)
        draw_arc(ui->canvas, centre, DIAL_RADIUS, DIAL_WIDTH, -PI / 2,
                 TAU * growth * dial->value / dial->most, dial->color);
    int shown = (int)roundf(dial->value * growth);
    if (dial->percentage) {
        paint_line(ui, box, PEN(TYPE_HEADING, .align = ALIGN_CENTRE), format_percent(ui, shown));
        return;
    }
    paint_line(ui, shifted(box, 0, -SPACE_S - 2), PEN(TYPE_HEADING, .align = ALIGN_CENTRE),
               format_number(ui, shown));
    paint_line(ui, shifted(box, 0, SPACE_M + 2), PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE),
               /* TRANSLATORS: under the number in a dial. */
               tr_format(ui->texts, "of {total}", dial->most));
}

static void draw_dials(const Ui *ui, const Campaign *campaign, Rect area, float growth)
{
    BestiaryPages pages = campaign_bestiary(campaign);
    int planets = campaign->content->mission_count;
    const Dial dials[] = {
        {tr("MISSIONS"), campaign_missions_done(campaign), planets, false, THEME_ACCENT},
        {tr("MEDALS"), campaign_medal_count(campaign), planets * MEDAL_COUNT, false, THEME_GOLD},
        {tr("ACCURACY"), stats_accuracy(&campaign->stats), 100, true, THEME_CATNIP},
        {tr("BESTIARY"), pages.open, pages.count, false, THEME_ALLY},
    };
    paint_panel(ui, area);
    for (int i = 0; i < COUNT_OF(dials); i++)
        draw_dial(ui, column_of(inset(area, SPACE_M, SPACE_M), i, COUNT_OF(dials), 0), &dials[i], growth);
}

/* Returns where the bar goes, beside a picture at the left of the row. */
static Rect draw_bar_label(const Ui *ui, Rect row, const char *name, const char *value)
{
    cut_left(&row, BAR_PICTURE + SPACE_S + SPACE_XS);
    row = band(row, LINE_HEIGHT + BAR_HEIGHT + SPACE_XS);
    paint_pair(ui, cut_top(&row, LINE_HEIGHT), name, value);
    return cut_top(&row, BAR_HEIGHT);
}

static Rect bar_picture(Rect row)
{
    return band(cut_left(&row, BAR_PICTURE), min_float(BAR_PICTURE, row.h));
}

static void draw_systems(const Ui *ui, const Campaign *campaign, Rect rest)
{
    const Content *content = campaign->content;
    paint_caption(ui, cut_top(&rest, HEADING_HEIGHT), tr("SYSTEMS"));
    for (int i = 0; i < content->map_count; i++) {
        const System *system = &content->maps[i];
        Rect row = row_of(rest, i, max_int(content->map_count, BAR_ROWS), 0);
        bool reached = i <= campaign_map(campaign);
        int done = campaign_done_in(campaign, system);
        if (reached)
            paint_sun(ui, system, rect_grow(bar_picture(row), SPACE_XS), COLOR_WHITE);
        else
            paint_icon(ui, "lock", rect_centre(bar_picture(row)), ICON_S, THEME_FAINT);
        Rect bar = draw_bar_label(ui, row, reached ? tr(system->title) : tr("Not yet reached"),
                                  reached ? format_fraction(ui, done, system->planet_count) : "");
        paint_pips(ui, bar, done, system->planet_count, color_of(system->colour));
    }
}

/* Takes the most destroyed ship out of `pages`. NONE when none is left with any kills. */
static int take_most_destroyed(const Campaign *campaign, BestiaryPages *pages)
{
    int best = NONE;
    for (int i = 0; i < pages->count; i++)
        if (campaign->bestiary[pages->ships[i]].kills >
            (best == NONE ? 0 : campaign->bestiary[pages->ships[best]].kills))
            best = i;
    if (best == NONE)
        return NONE;
    int ship = pages->ships[best];
    pages->ships[best] = pages->ships[--pages->count];
    return ship;
}

static void draw_most_destroyed(const Ui *ui, const Campaign *campaign, Rect rest, float growth)
{
    paint_caption(ui, cut_top(&rest, HEADING_HEIGHT), tr("MOST DESTROYED"));
    BestiaryPages pages = campaign_bestiary(campaign);
    int most = 0, ship;
    for (int i = 0; i < BAR_ROWS && (ship = take_most_destroyed(campaign, &pages)) != NONE; i++) {
        const ShipDef *def = campaign->content->catalog.ships[ship];
        int kills = campaign->bestiary[ship].kills;
        Rect row = row_of(rest, i, BAR_ROWS, 0);
        most = max_int(most, kills);
        paint_ship_preview(ui, (ShipPreview){campaign->content, &campaign->content->catalog, def, true},
                           bar_picture(row));
        paint_meter(ui, draw_bar_label(ui, row, tr(def->title), format_number(ui, kills)),
                    growth * kills / most, THEME_ACCENT);
    }
    if (!most)
        paint_text(ui, rest, PEN(TYPE_SMALL, THEME_DIM, ALIGN_CENTRE, .middle = true),
                   tr("Nothing yet. Give it time."));
}

void stats_overview_draw(const App *app, Rect area, float growth)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    draw_counters(ui, &campaign->stats, cut_column(&area, COUNTERS_WIDTH, SPACE_M));
    draw_dials(ui, campaign, cut_row(&area, DIALS_HEIGHT, SPACE_M), growth);
    Rect left = column_of(area, 0, 2, SPACE_M), right = column_of(area, 1, 2, SPACE_M);
    paint_panel(ui, left);
    draw_systems(ui, campaign, inset(left, SPACE_L, SPACE_M));
    paint_panel(ui, right);
    draw_most_destroyed(ui, campaign, inset(right, SPACE_L, SPACE_M), growth);
}
