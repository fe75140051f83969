#include "scenes/common/save_card.h"

#include "scenes/common/campaign_art.h"

enum { FIGURES_WIDTH = 210, PROGRESS_HEIGHT = 8 };

static const Mission *mission_shown(const SaveSummary *save)
{
    const Content *content = save->campaign.content;
    int planet = save->in_flight ? content_find(content, TABLE_PLANET, save->mission) : NONE;
    return content->missions[planet == NONE ? campaign_next_planet(&save->campaign) : planet];
}

const char *describe_progress(const Ui *ui, const SaveSummary *save)
{
    const Content *content = save->campaign.content;
    const char *system = tr(content->maps[campaign_map(&save->campaign)].title);
    int done = campaign_missions_done(&save->campaign);
    if (save->campaign.loop > 0)
        return tr_plural(ui->texts, "New Game+, {done} of {count} mission",
                         "New Game+, {done} of {count} missions", content->mission_count, done);
    return tr_plural(ui->texts, "{system}, {done} of {count} mission", "{system}, {done} of {count} missions",
                     content->mission_count, system, done);
}

/* A step for each planet, grouped by system. */
static void paint_progress(const Ui *ui, Rect box, const Campaign *campaign)
{
    const Content *content = campaign->content;
    for (int i = 0; i < content->map_count; i++) {
        const System *system = &content->maps[i];
        paint_pips(ui, column_of(box, i, content->map_count, SPACE_S + SPACE_XS),
                   campaign_done_in(campaign, system), system->planet_count, THEME_ACCENT);
    }
}

static void paint_location(const Ui *ui, Rect box, const SaveSummary *save)
{
    const char *planet = tr(save->in_flight ? save->mission : mission_shown(save)->name);
    if (save->in_flight)
        paint_tagged(
            ui, box, PEN(TYPE_STRONG, THEME_ACCENT), "pause",
            tr_format(ui->texts, "In flight at {planet}, {time}", planet, format_clock(ui, save->tick)));
    else if (campaign_is_complete(&save->campaign))
        paint_tagged(ui, box, PEN(TYPE_STRONG, THEME_GOLD), "star", tr("Campaign complete"));
    else
        paint_line(ui, box, PEN(TYPE_STRONG), tr_format(ui->texts, "Bound for {planet}", planet));
}

void paint_save_card(const Ui *ui, Rect box, const SaveSummary *save)
{
    const Campaign *campaign = &save->campaign;
    Rect rest = band(box, SAVE_CARD_HEIGHT);
    paint_planet(ui, mission_shown(save), cut_column(&rest, SAVE_CARD_HEIGHT, SPACE_M), COLOR_WHITE);

    Rect figures = cut_right(&rest, FIGURES_WIDTH);
    const char *played = format_duration(ui, campaign->stats.counts[STAT_TIME_PLAYED]);
    paint_line(ui, row_of(figures, 0, 3, 0), PEN(TYPE_SMALL, .align = ALIGN_RIGHT),
               format_date(ui, save->date, true));
    paint_tagged(ui, row_of(figures, 1, 3, 0), PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), "clock", played);
    paint_catnip(ui, row_of(figures, 2, 3, 0), PEN(TYPE_SMALL, .align = ALIGN_RIGHT), campaign->catnip);

    paint_location(ui, row_of(rest, 0, 3, 0), save);
    paint_line(ui, row_of(rest, 1, 3, 0), PEN(TYPE_SMALL, THEME_DIM), describe_progress(ui, save));
    paint_progress(ui, band(row_of(rest, 2, 3, 0), PROGRESS_HEIGHT), campaign);
}
