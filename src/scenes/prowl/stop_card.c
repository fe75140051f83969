#include "scenes/prowl/stop_card.h"

#include "prowl/route.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/prowl_art.h"
#include "scenes/prowl/gift_text.h"

enum { CARD_PICTURE = 80, HOST_SIZE = 270 };

/* The first two are NULL unless it is a fight, and the last unless it is an encounter or a rest. */
typedef struct StopParts {
    const Piece *subject, *setting;
    const Encounter *encounter;
    Recipe recipe;
    bool hidden; /* by the heat */
} StopParts;

static StopParts parts_of(const App *app, int index)
{
    const Prowl *run = &app->game->prowl;
    const ProwlData *data = app->game->prowl_data;
    const Stop *stop = &run->stops[index];
    StopParts parts = {.hidden = prowl_rules(run, data) & RUN_BLIND_MAP && stop->kind != STOP_BOSS &&
                                 !stop->visited && !prowl_can_go(run, index)};
    if (parts.hidden || stop->kind == STOP_SHOP)
        return parts;
    if (!stop_is_fight(stop->kind)) {
        parts.encounter = route_encounter(run, data, index);
        return parts;
    }
    parts.recipe = route_recipe(run, data, index);
    parts.subject = parts.recipe.pieces[0];
    parts.setting = parts.recipe.pieces[1];
    return parts;
}

const char *stop_title(const App *app, int stop)
{
    StopParts parts = parts_of(app, stop);
    if (parts.hidden)
        return tr("Uncharted");
    if (app->game->prowl.stops[stop].kind == STOP_SHOP)
        return tr("Fennel's Barrow");
    return tr(parts.subject     ? parts.subject->title
              : parts.encounter ? parts.encounter->title
                                : STOP_LOOKS[app->game->prowl.stops[stop].kind].title);
}

void stop_draw_picture(const App *app, int stop, Rect box, bool lit)
{
    const Ui *ui = &app->ui;
    StopParts parts = parts_of(app, stop);
    StopKind kind = app->game->prowl.stops[stop].kind;
    const Piece *pictured = kind == STOP_BOSS ? parts.subject : parts.setting;
    Color tint = lit ? COLOR_WHITE : LOCKED_TINT,
          ink = lit && !parts.hidden ? STOP_LOOKS[kind].color : THEME_FAINT;
    if (kind == STOP_BOSS || !pictured)
        draw_panel(ui->canvas, &(Panel){box, box.w / 2, THEME_LIT, THEME_PANEL, ink, 2});
    if (pictured)
        paint_picture(ui, art_name(app->content, pictured->art),
                      kind == STOP_BOSS ? inset(box, SPACE_XS, SPACE_XS) : rect_grow(box, SPACE_XS), tint);
    else if (kind == STOP_ENCOUNTER && parts.encounter)
        paint_portrait(ui, &app->content->cast[parts.encounter->line.who], parts.encounter->line.mood,
                       inset(box, box.w / 7, box.w / 7), tint);
    else
        paint_icon(ui, parts.hidden ? "mark" : STOP_LOOKS[kind].icon, rect_centre(box), ICON_L, ink);
}

void stop_draw_badges(const App *app, int index, Vec2 centre, float radius, bool is_ahead)
{
    const Stop *stop = &app->game->prowl.stops[index];
    StopParts parts = parts_of(app, index);
    Vec2 at = vec_add(centre, vec_polar(-PI / 4, radius));
    if (stop->visited && (index != app->game->prowl.at || app->game->prowl.phase != PROWL_FLYING))
        paint_badge(&app->ui, stop->failed ? "cross" : "tick", at, stop->failed ? THEME_ALERT : THEME_CATNIP);
    else if (is_ahead && (parts.subject || (stop->kind == STOP_ENCOUNTER && parts.encounter)))
        paint_badge(&app->ui, STOP_LOOKS[stop->kind].icon, at, STOP_LOOKS[stop->kind].color);
    if (is_ahead && parts.subject && stop->twist[0])
        paint_badge(&app->ui, "warning", vec_add(centre, vec_polar(-3 * PI / 4, radius)), THEME_TEXT);
}

static void draw_fight(const App *app, const StopParts *parts, StopKind kind, Rect rest)
{
    const Ui *ui = &app->ui;
    const ProwlData *data = app->game->prowl_data;
    paint_gift(app, cut_bottom(&rest, LINE_HEIGHT),
               app->game->prowl.setup.is_rush ? &data->rush_spoils : &data->spoils[kind]);
    paint_paragraph(ui, &rest, PEN(TYPE_SMALL, THEME_TEXT), tr(parts->subject->about));
    cut_top(&rest, SPACE_S);
    paint_tagged(ui, cut_top(&rest, LINE_HEIGHT), PEN(TYPE_STRONG, THEME_ALLY),
                 kind == STOP_BOSS ? "star" : "planets", tr(parts->setting->title));
    paint_paragraph(ui, &rest, PEN(TYPE_SMALL, THEME_DIM), tr(parts->setting->about));
    paint_twists(ui, data, &parts->recipe, &rest);
}

void stop_draw_card(const App *app, int stop, Rect box)
{
    static const char *const ABOUTS[STOP_KINDS] = {
        /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): it is one text. */
        [STOP_SHOP] = N_("Fennel has followed you with a barrow: four things for the ship, repairs, and a "
                         "life. Bring catnip."),
        [STOP_REST] = N_("Ten quiet minutes. Mend the ship or improve it, but not both."),
        [STOP_ENCOUNTER] = N_(
            "Somebody wants a word. There will be something in it for you, and something in it for them.")};
    const Ui *ui = &app->ui;
    StopParts parts = parts_of(app, stop);
    StopKind kind = app->game->prowl.stops[stop].kind;
    Rect head = cut_row(&box, CARD_PICTURE, SPACE_S);
    stop_draw_picture(app, stop, cut_column(&head, CARD_PICTURE, SPACE_M), true);
    if (!parts.hidden)
        paint_tagged(ui, cut_top(&head, SPACE_L), PEN(TYPE_CAPTION, STOP_LOOKS[kind].color),
                     STOP_LOOKS[kind].icon, format_capitals(ui, tr(STOP_LOOKS[kind].title)));
    paint_text(ui, head, PEN(TYPE_STRONG, .middle = true), stop_title(app, stop));
    if (parts.subject) {
        draw_fight(app, &parts, kind, box);
        return;
    }
    int host = parts.encounter     ? parts.encounter->line.who
               : kind == STOP_SHOP ? content_find(app->content, TABLE_CAST, "fennel")
                                   : NONE;
    cut_bottom(&box, -SPACE_S); /* so that they stand on the button */
    if (host != NONE && !parts.hidden)
        paint_picture(ui, bust_picture(ui, &app->content->cast[host], MOOD_CALM), cut_bottom(&box, HOST_SIZE),
                      COLOR_WHITE);
    if (parts.hidden || ABOUTS[kind])
        paint_paragraph(ui, &box, PEN(TYPE_SMALL, THEME_TEXT),
                        parts.hidden ? tr("You will see what is here when you are next to it.")
                                     : tr(ABOUTS[kind]));
}
