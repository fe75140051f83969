#include "scenes/stage/mission_panel.h"

#include "prowl/route.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/prowl_art.h"
#include "scenes/common/ship_preview.h"
#include "scenes/common/sky.h"
#include "scenes/hud/control_hints.h"
#include "scenes/hud/objectives.h"

enum { CONTROLS_HEIGHT = 7 * 31, ADVICE_HEIGHT = 88, WRECK_WIDTH = 180, CLOCK_WIDTH = 100 };
enum { FEW_OBJECTIVES = 4 }; /* leave room for the summary */
static const Vec2 PLANET_OFFSET = {90, -62}, SHIP_OFFSET = {-140, 168};
#define SHIP_HEADING (-0.42f)

/* The ship, what the flight cost, and some advice. */
static void draw_defeat_report(const Stage *stage, const App *app, Rect box)
{
    const Ui *ui = &app->ui;
    const World *world = stage->world;
    const FightArt *art = &stage->view->art;
    bool shot_down = world->failed == NONE && world->lost_by.script == NONE;
    /* TRANSLATORS: Tuppence, to the player who has been shot down. There is room for three short lines. */
    const char *advice = tr("That will hammer out. Next time the sky goes pink, pounce through it.");
    if (!shot_down)
        /* TRANSLATORS: Bunting, to the player who has failed an objective. */
        advice = tr("We shall call that a rehearsal, Pip. Once more, with an eye on the objectives.");
    paint_remark(ui, app->content, cut_bottom(&box, ADVICE_HEIGHT), shot_down ? "tuppence" : "bunting",
                 MOOD_GRIM, advice);
    cut_bottom(&box, SPACE_M);
    paint_well(ui, box);
    Vec2 at = rect_centre(cut_left(&box, WRECK_WIDTH));
    draw_sprite(ui->canvas, &(Sprite){art->fx[FX_GLOW], at, .scale = 2, .tint = THEME_ALERT, .fade = 0.5f,
                                      .additive = true});
    draw_sprite(ui->canvas, &(Sprite){shot_down ? art->players[0].hurt : art->players[0].whole, at, 0.35f});
    box = band(inset(box, SPACE_L, 0), 3 * LINE_HEIGHT);
    paint_pair(ui, row_of(box, 0, 3, 0), tr("Shots on target"), format_number(ui, world->costs.shots_hit));
    paint_pair(ui, row_of(box, 1, 3, 0), tr("Damage taken"), format_number(ui, world->costs.damage_taken));
    paint_pair(ui, row_of(box, 2, 3, 0), tr("Lives lost"), format_number(ui, world->costs.lives_lost));
}

void mission_panel_draw(const Stage *stage, const App *app, Rect box)
{
    const Ui *ui = &app->ui;
    const Mission *mission = stage->mission;
    box = inset(box, SPACE_L, SPACE_L);
    cut_top(&box, -SPACE_S);
    Rect heading = cut_top(&box, HEADING_HEIGHT);
    if (stage->world->costs.ticks > 0)
        paint_tagged(ui, cut_right(&heading, CLOCK_WIDTH), PEN(TYPE_BODY, THEME_DIM, ALIGN_RIGHT), "clock",
                     format_clock(ui, stage->world->costs.ticks));
    paint_line(ui, heading, PEN(TYPE_HEADING), tr(mission->title));
    if (mission->author[0])
        paint_line(ui, cut_top(&box, LINE_HEIGHT), PEN(TYPE_SMALL, THEME_ACCENT),
                   describe_author(ui, mission->author));
    if (stage->page == PAGE_DEFEAT)
        cut_top(&box, paint_text(ui, box, PEN(TYPE_STRONG, THEME_ALERT),
                                 tr(flight_loss_reason(app->game->flight))));
    else if (objectives_known(&stage->hud) <= FEW_OBJECTIVES)
        cut_top(&box, paint_text(ui, box, PEN(TYPE_SMALL, THEME_DIM), tr(mission->summary)));
    if (game_mode(app->game)->has_prowl) {
        Recipe recipe = route_recipe(&app->game->prowl, app->game->prowl_data, app->game->prowl.at);
        paint_twists(ui, app->game->prowl_data, &recipe, &box);
    }
    cut_top(&box, SPACE_S);
    if (stage->page == PAGE_DEFEAT) {
        draw_defeat_report(stage, app, cut_bottom(&box, CONTROLS_HEIGHT + HEADING_HEIGHT));
    } else {
        float needed = SPACE_XL + (objectives_known(&stage->hud) + 1) * HEADING_HEIGHT + CONTROLS_HEIGHT;
        box.h = min_float(box.h, needed);
        control_hints_draw_list(app, cut_bottom(&box, CONTROLS_HEIGHT));
        paint_caption(ui, cut_bottom(&box, HEADING_HEIGHT), tr("CONTROLS"));
    }
    if (mission->objective_count > 0)
        paint_caption(ui, cut_top(&box, SPACE_XL), tr("OBJECTIVES"));
    objectives_draw_list(&stage->hud, box, stage->page == PAGE_OPENING);
}

void mission_panel_draw_opening(const Stage *stage, const App *app)
{
    Rect scene = PAGE_AREA, panel = cut_left(&scene, MISSION_PANEL_WIDTH);
    panel =
        band(panel, panel.h - max_int(FEW_OBJECTIVES - objectives_known(&stage->hud), 0) * HEADING_HEIGHT);
    const FightArt *art = &stage->view->art;
    Vec2 centre = rect_centre(scene);
    sky_draw(app, (Sky){.backdrop = art->backdrop});
    draw_sprite(app->canvas, &(Sprite){art->planet, vec_add(centre, PLANET_OFFSET)});
    paint_kite_close(&app->ui, app->content, kit_airframe(app->content, &stage->world->kit),
                     art->planet ? vec_add(centre, SHIP_OFFSET) : centre, SHIP_HEADING);
    paint_header(&app->ui, tr(stage->mission->name));
    paint_panel(&app->ui, panel);
    mission_panel_draw(stage, app, panel);
    paint_tagged(&app->ui, footer_paint_bar(&app->ui), PEN(TYPE_STRONG, THEME_ACCENT), "play",
                 tr("Press anything to fly"));
}
