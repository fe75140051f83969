#include "scenes/intermission/mission_card.h"

#include "scenes/common/medals.h"
#include "scenes/common/ranks.h"

enum { PICTURE_SIZE = 80, ROW_HEIGHT = 30, MEDAL_HEIGHT = 64 };

static void draw_state(const Ui *ui, Rect box, PlanetState state)
{
    if (state == PLANET_LOCKED)
        paint_tagged(ui, box, PEN(TYPE_SMALL, THEME_DIM), "lock", tr("Locked"));
    else if (state == PLANET_OPEN)
        paint_tagged(ui, box, PEN(TYPE_SMALL, THEME_ACCENT), "target", tr("Needs you"));
    else
        paint_tagged(ui, box, PEN(TYPE_SMALL, THEME_CATNIP), "tick", tr_in("mission state", "Done"));
}

void mission_card_heading(const App *app, int planet, Rect *rest)
{
    const Ui *ui = &app->ui;
    const Mission *mission = app->content->missions[planet];
    PlanetState state = campaign_planet(&app->game->campaign, planet);
    Rect top = cut_top(rest, PICTURE_SIZE);
    paint_planet(ui, mission, cut_left(&top, PICTURE_SIZE), COLOR_WHITE);
    top = band(inset(top, SPACE_M, 0), 2 * LINE_HEIGHT);
    paint_line(ui, cut_top(&top, LINE_HEIGHT), PEN(TYPE_CAPTION), format_capitals(ui, tr(mission->name)));
    draw_state(ui, top, state);
    cut_top(rest, SPACE_S);
    paint_line(ui, cut_row(rest, HEADING_HEIGHT, SPACE_XS), PEN(TYPE_HEADING),
               state == PLANET_LOCKED ? tr("No signal") : tr(mission->title));
}

static void draw_prerequisites(const App *app, const Mission *mission, Rect rest)
{
    const Ui *ui = &app->ui;
    cut_top(&rest,
            paint_text(ui, rest, PEN(TYPE_SMALL, THEME_DIM), tr("The way here is not clear yet.")) + SPACE_M);
    paint_caption(ui, cut_top(&rest, HEADING_HEIGHT), tr("FIRST FINISH"));
    FOR_EACH (planet, mission->after, mission->after_count) {
        bool done = app->game->campaign.done[*planet];
        paint_tagged(ui, cut_top(&rest, ROW_HEIGHT), PEN(TYPE_BODY, done ? THEME_CATNIP : THEME_TEXT),
                     done ? "tick" : "target", tr(app->content->missions[*planet]->name));
    }
}

static void draw_medals(const Ui *ui, const Mission *mission, const PlanetRecord *record, Rect *rest)
{
    Rect row = cut_bottom(rest, MEDAL_HEIGHT + LINE_HEIGHT);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        Rect column = column_of(row, medal, MEDAL_COUNT, 0);
        bool earned = record->medals >> medal & 1;
        const char *caption = 1 << medal == MEDAL_PAR
                                  ? tr_format(ui->texts, "Par {time}", format_clock(ui, mission->par))
                                  : tr_in("medal", MEDAL_TITLES[medal]);
        paint_medal(ui, medal, earned, cut_top(&column, MEDAL_HEIGHT));
        paint_line(ui, column, PEN(TYPE_SMALL, earned ? THEME_GOLD : THEME_DIM, ALIGN_CENTRE), caption);
    }
    paint_caption(ui, cut_bottom(rest, HEADING_HEIGHT), tr("MEDALS"));
}

void mission_card_draw(const App *app, int planet, Rect area)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    const Mission *mission = app->content->missions[planet];
    const PlanetRecord *record = &campaign->records[planet];
    mission_card_heading(app, planet, &area);
    if (campaign_planet(campaign, planet) == PLANET_LOCKED) {
        draw_prerequisites(app, mission, area);
        return;
    }
    cut_bottom(&area, SPACE_XS);
    draw_medals(ui, mission, record, &area);
    Ranking ranking = ranking_shown(record->best_ticks);
    if (record->best_ticks[ranking])
        paint_pair(ui, cut_bottom(&area, ROW_HEIGHT), tr(BEST_TIME_LABELS[ranking]),
                   format_clock(ui, record->best_ticks[ranking]));
    if (campaign->done[planet] && game_mode(app->game)->sets_records)
        paint_best_rank(app, cut_bottom(&area, ROW_HEIGHT), app->game->profile.planets[planet].ranks,
                        campaign->difficulty);
    Rect reward = cut_bottom(&area, ROW_HEIGHT), threat = cut_bottom(&area, ROW_HEIGHT);
    paint_line(ui, reward, PEN(TYPE_SMALL, THEME_DIM),
               campaign->done[planet] ? tr("Replay reward") : tr("Reward"));
    paint_catnip(ui, reward, PEN(TYPE_STRONG, .align = ALIGN_RIGHT), campaign_reward(campaign, mission));
    paint_line(ui, threat, PEN(TYPE_SMALL, THEME_DIM), tr("Threat"));
    paint_threat(ui, threat, mission->threat);
    paint_text(ui, area, PEN(TYPE_SMALL), tr(mission->summary));
}
