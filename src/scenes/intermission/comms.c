#include "scenes/intermission/comms.h"

#include "scenes/common/page_layout.h"
#include "scenes/intermission/mission_card.h"

enum { CAPTION_HEIGHT = 36, TIGHTEST_ROW = 24, LOOSEST_ROW = 32 };

void comms_open(Comms *comms, App *app, int planet)
{
    if (planet == comms->planet)
        return;
    comms->planet = planet;
    chat_start_briefing(&comms->chat, app, app->content->missions[comms->planet]);
}

static bool has_story(const Comms *comms, const App *app)
{
    return app->game->campaign.done[comms->planet] && app->content->missions[comms->planet]->story_count;
}

SceneId comms_menu(Comms *comms, App *app)
{
    Ui *ui = &app->ui;
    Chat *chat = &comms->chat;
    Split split = split_page(PAGE_AREA);
    if (chat_briefing_menu(chat, ui)) {
        game_launch(app->game, comms->planet);
        return SCENE_STAGE;
    }

    if (has_story(comms, app) && ui_button(ui, (Widget){split_button(split, 2), tr("What Happened Next"),
                                                        "what_happened_next", .icon = "star"})) {
        app->story = comms->planet;
        return SCENE_STORY;
    }
    Rect row = split_button(split, 1);
    if (ui_button(ui,
                  (Widget){column_of(row, 0, 2, SPACE_S), chat->paused ? tr("Resume") : tr("Pause"), "pause",
                           .icon = chat->paused ? "play" : "pause", .disabled = chat_is_over(chat)}))
        chat->paused = !chat->paused;
    if (ui_button(ui, (Widget){column_of(row, 1, 2, SPACE_S), tr("Replay"), "replay", .icon = "replay"}))
        chat_start_briefing(&comms->chat, app, app->content->missions[comms->planet]);
    return SCENE_STAY;
}

static int count_objectives(const Mission *mission, bool optional)
{
    int count = 0;
    FOR_EACH (objective, mission->objectives, mission->objective_count)
        count += !objective->secret && objective->optional == optional;
    return count;
}

static void draw_objectives(const Ui *ui, const Mission *mission, bool optional, Rect *rest, float row_height)
{
    if (count_objectives(mission, optional))
        paint_caption(ui, cut_top(rest, CAPTION_HEIGHT), optional ? tr("OPTIONAL") : tr("OBJECTIVES"));
    FOR_EACH (objective, mission->objectives, mission->objective_count) {
        if (objective->secret || objective->optional != optional)
            continue;
        Rect row = cut_top(rest, row_height);
        paint_icon(ui, optional ? "star" : "target", rect_centre(cut_column(&row, ICON_S, SPACE_S)), ICON_S,
                   optional ? THEME_GOLD : THEME_ACCENT);
        paint_line(ui, row, PEN(TYPE_SMALL), tr(objective->text));
    }
}

/* A long list closes up to fit. */
static void draw_objective_lists(const Ui *ui, const Mission *mission, Rect rest)
{
    int count = count_objectives(mission, false) + count_objectives(mission, true);
    float row_height =
        clamp_float((rest.h - 2 * CAPTION_HEIGHT) / max_int(count, 1), TIGHTEST_ROW, LOOSEST_ROW);
    draw_push_clip(ui->canvas, rest);
    draw_objectives(ui, mission, false, &rest, row_height);
    draw_objectives(ui, mission, true, &rest, row_height);
    draw_pop_clip(ui->canvas);
    if (ui->on_overflow && rest.h < -1)
        ui->on_overflow(mission->name, vec(rest.w, rest.h));
}

void comms_draw(const Comms *comms, const App *app)
{
    const Ui *ui = &app->ui;
    const Mission *mission = app->content->missions[comms->planet];
    Split split = split_page(PAGE_AREA);
    Rect rest = split.about;
    rest.h = split_button(split, has_story(comms, app) ? 2 : 1).y - SPACE_XS - rest.y;
    paint_panel(ui, split.main);
    paint_panel(ui, split.side);
    mission_card_heading(app, comms->planet, &rest);
    draw_objective_lists(ui, mission, rest);
    if (!comms->chat.count)
        paint_empty_list(ui, split.main, "comms", tr("No messages"), tr("The objectives say it all."));
}
