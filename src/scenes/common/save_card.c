#include "scenes/common/save_card.h"

#include "scenes/common/emblems.h"

enum { FIGURES_WIDTH = 210, TRAIL_HEIGHT = 8 };

static const Mission *mission_shown(const SaveSummary *save)
{
    const Content *content = save->campaign.content;
    int planet = save->in_flight ? content_find(content, TABLE_PLANET, save->mission) : NONE;
    return content->missions[planet == NONE ? campaign_next_planet(&save->campaign) : planet];
}

Words save_progress_words(const SaveSummary *save)
{
    const Content *content = save->campaign.content;
    return words("%s, %d of %d missions", content->systems[campaign_system(&save->campaign)].title,
                 campaign_missions_done(&save->campaign), content->mission_count);
}

/* A step for each planet, grouped by system. */
static void paint_trail(const Ui *ui, Rect box, const Campaign *campaign)
{
    const Content *content = campaign->content;
    for (int i = 0; i < content->system_count; i++) {
        const System *system = &content->systems[i];
        paint_pips(ui, column_of(box, i, content->system_count, SPACE_S + SPACE_XS),
                   campaign_done_in(campaign, system), system->planet_count, THEME_ACCENT);
    }
}

static void paint_whereabouts(const Ui *ui, Rect box, const SaveSummary *save)
{
    Words planet = words_name(save->in_flight ? save->mission : mission_shown(save)->name);
    if (save->in_flight)
        paint_tagged(ui, box, PEN(TYPE_STRONG, THEME_ACCENT), "pause",
                     words("In flight at %s, %s", planet.text, words_clock(save->tick).text).text);
    else if (campaign_is_complete(&save->campaign))
        paint_tagged(ui, box, PEN(TYPE_STRONG, THEME_GOLD), "star", "Campaign complete");
    else
        paint_line(ui, box, PEN(TYPE_STRONG), words("Bound for %s", planet.text).text);
}

void paint_save_card(const Ui *ui, Rect box, const SaveSummary *save)
{
    const Campaign *campaign = &save->campaign;
    Rect rest = band(box, SAVE_CARD_HEIGHT);
    paint_planet(ui, mission_shown(save), cut_left(&rest, SAVE_CARD_HEIGHT), COLOR_WHITE);
    cut_left(&rest, SPACE_M);

    Rect figures = cut_right(&rest, FIGURES_WIDTH);
    Words played = words_duration(campaign->stats.counts[STAT_TIME_PLAYED]);
    paint_line(ui, row_of(figures, 0, 3, 0), PEN(TYPE_SMALL, .align = ALIGN_RIGHT),
               words_moment(save->date).text);
    paint_tagged(ui, row_of(figures, 1, 3, 0), PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), "clock", played.text);
    paint_catnip(ui, row_of(figures, 2, 3, 0), PEN(TYPE_SMALL, .align = ALIGN_RIGHT), campaign->catnip);

    paint_whereabouts(ui, row_of(rest, 0, 3, 0), save);
    paint_line(ui, row_of(rest, 1, 3, 0), PEN(TYPE_SMALL, THEME_DIM), save_progress_words(save).text);
    paint_trail(ui, band(row_of(rest, 2, 3, 0), TRAIL_HEIGHT), campaign);
}
