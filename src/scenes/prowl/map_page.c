/* One system's stops and the paths between them. */
#include "prowl/route.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/fitted_kit.h"
#include "scenes/common/page_layout.h"
#include "scenes/common/prowl_art.h"
#include "scenes/prowl/pages.h"
#include "scenes/prowl/stop_card.h"

enum {
    STOP_SIZE = 74,
    BOSS_SIZE = 104,
    HEADING_ROOM = 52,
    BUILD_STRIP_HEIGHT = 94,
    START_ROOM = 44, /* for the ship, before the first stops */
    LABEL_WIDTH = 190,
    LABEL_HEIGHT = 50,
    SUN_SIZE = 44,
    DOT_PITCH = 11,
};
#define SHIP_SCALE 0.5f
#define SHIP_PULL 0.12f /* the share of the way to its place that it covers in a tick */
#define DOT_SPEED 0.3f  /* pixels a tick, along a path that is open */

typedef struct MapLayout {
    Rect heading, chart, build;
} MapLayout;

static MapLayout lay_out(void)
{
    MapLayout layout = {.chart = split_page(PAGE_AREA).main};
    layout.heading = cut_top(&layout.chart, HEADING_ROOM);
    layout.build = cut_bottom(&layout.chart, BUILD_STRIP_HEIGHT);
    return layout;
}

/* The part of the chart that belongs to a stop: its picture, and its label under that. */
static Rect stop_cell(const Prowl *run, const Stop *stop)
{
    DepthRange depths = route_depths(run, stop->system);
    Rect chart = lay_out().chart;
    cut_left(&chart, START_ROOM);
    return row_of(column_of(chart, stop->depth - depths.first, depths.last - depths.first + 1, 0), stop->lane,
                  PROWL_LANES, 0);
}

static float stop_size(const Stop *stop)
{
    return stop->kind == STOP_BOSS ? BOSS_SIZE : STOP_SIZE;
}

static Vec2 stop_centre(const Prowl *run, const Stop *stop)
{
    return vec_sub(rect_centre(stop_cell(run, stop)), vec(0, (LABEL_HEIGHT - SPACE_S) / 2.0f));
}

/* The last stop that the ship has left, or NULL at the start of a system. */
static const Stop *stop_left(const Prowl *run, int system)
{
    const Stop *last = NULL;
    FOR_EACH (stop, run->stops, run->stop_count)
        if (stop->system == system && stop->visited)
            last = stop;
    return last;
}

static Vec2 start_point(void)
{
    Rect chart = lay_out().chart;
    return vec(chart.x + SPACE_M, rect_centre(chart).y - (LABEL_HEIGHT - SPACE_S) / 2.0f);
}

/* It noses a little way toward the stop that is chosen. */
static Vec2 ship_goal(const MapPage *page, const Prowl *run)
{
    const Stop *left = stop_left(run, prowl_system(run));
    Vec2 from = left ? stop_centre(run, left) : start_point();
    if (!prowl_can_go(run, page->chosen))
        return from;
    Vec2 way = vec_heading(vec_angle(vec_sub(stop_centre(run, &run->stops[page->chosen]), from)));
    return vec_along(from, way, left ? stop_size(left) / 2 + SPACE_M : SPACE_M);
}

void map_page_open(MapPage *page, App *app)
{
    const Prowl *run = &app->game->prowl;
    int lane = run->at == NONE ? PROWL_LANES / 2 : run->stops[run->at].lane;
    page->chosen = NONE;
    for (int stop = 0; stop < run->stop_count; stop++)
        if (prowl_can_go(run, stop) && (page->chosen == NONE || run->stops[stop].lane == lane))
            page->chosen = stop;
    page->ship = page->ship_was = ship_goal(page, run);
}

void map_page_tick(MapPage *page, const App *app)
{
    page->ship_was = page->ship;
    page->ship = vec_lerp(page->ship, ship_goal(page, &app->game->prowl), SHIP_PULL);
}

SceneId map_page_menu(MapPage *page, App *app)
{
    Ui *ui = &app->ui;
    const Prowl *run = &app->game->prowl;
    bool go = false;
    for (int i = 0; i < run->stop_count; i++) {
        const Stop *stop = &run->stops[i];
        if (stop->system != prowl_system(run))
            continue;
        Rect rect = rect_around(stop_centre(run, stop), vec(stop_size(stop), stop_size(stop)));
        Widget widget = {rect, .id = "stop", .index = i, .verb = tr("Go")};
        go |= ui_map_place(ui, widget, &page->chosen, prowl_can_go(run, i));
    }
    bool open = prowl_can_go(run, page->chosen), fights = stop_is_fight(run->stops[page->chosen].kind);
    go |= ui_button(ui, (Widget){split_page(PAGE_AREA).button, fights && open ? tr("Launch") : tr("Go"), "go",
                                 .icon = "play", .primary = true,
                                 .help = open ? NULL : tr("No path leads there from here."),
                                 .disabled = !open && run->phase == PROWL_MAP});
    fitted_kit_menu(app, &run->kit, inset(lay_out().build, SPACE_M, SPACE_S), "go");
    if (!go)
        return SCENE_STAY;
    Error error;
    if (!game_go_to_stop(app->game, page->chosen, &error))
        return app_fly(app, false, &error);
    if (app->game->flight)
        ui_sound(ui, "launch");
    return app->game->flight ? SCENE_STAGE : SCENE_STAY;
}

/* ---- Drawing ---- */

typedef enum PathState { PATH_SHUT, PATH_AHEAD, PATH_OPEN, PATH_TAKEN } PathState;

/* Marks each stop that some path from the ship still leads to. Stops are in order of depth. */
static void find_stops_ahead(const Prowl *run, bool ahead[MAX_STOPS])
{
    for (int to = 0; to < run->stop_count; to++) {
        ahead[to] = prowl_can_go(run, to);
        for (int from = 0; from < to; from++)
            ahead[to] |= ahead[from] && stop_leads_to(&run->stops[from], &run->stops[to]);
    }
}

static void draw_path(Canvas *canvas, Vec2 from, Vec2 to, float clear_from, float clear_to, PathState state,
                      float ticks)
{
    Vec2 way = vec_heading(vec_angle(vec_sub(to, from)));
    float end = vec_distance(from, to) - clear_to / 2 - SPACE_S, start = clear_from / 2 + SPACE_S;
    if (state == PATH_TAKEN) {
        draw_line(canvas, vec_along(from, way, start), vec_along(from, way, end), 3, THEME_ACCENT);
        return;
    }
    Color color =
        state == PATH_OPEN ? THEME_ACCENT_LIT : color_alpha(THEME_TEXT, state == PATH_AHEAD ? 0.6f : 0.15f);
    start += state == PATH_OPEN ? fmodf(ticks * DOT_SPEED, DOT_PITCH) : 0;
    for (int dot = 0; start + dot * DOT_PITCH < end; dot++)
        draw_disc(canvas, vec_along(from, way, start + dot * DOT_PITCH), state == PATH_OPEN ? 2.5f : 1.8f,
                  color);
}

static void draw_paths_to(const App *app, int index, const bool *ahead, float ticks)
{
    const Prowl *run = &app->game->prowl;
    const Stop *to = &run->stops[index];
    PathState from_ship = to->visited ? PATH_TAKEN : prowl_can_go(run, index) ? PATH_OPEN : PATH_SHUT;
    if (to->depth == route_depths(run, to->system).first)
        draw_path(app->canvas, start_point(), stop_centre(run, to), 0, stop_size(to), from_ship, ticks);
    FOR_EACH (from, run->stops, index)
        if (from->system == to->system && stop_leads_to(from, to))
            draw_path(app->canvas, stop_centre(run, from), stop_centre(run, to), stop_size(from),
                      stop_size(to),
                      from->visited              ? from_ship
                      : ahead[from - run->stops] ? PATH_AHEAD
                                                 : PATH_SHUT,
                      ticks);
}

static void draw_stop(const App *app, int index, bool is_ahead, float ticks)
{
    const Ui *ui = &app->ui;
    const Prowl *run = &app->game->prowl;
    const Stop *stop = &run->stops[index];
    Vec2 at = stop_centre(run, stop);
    float size = stop_size(stop);
    if (prowl_can_go(run, index))
        paint_beacon(ui, at, 0.5f * size, 0.8f * size, ticks);
    stop_draw_picture(app, index, rect_around(at, vec(size, size)), is_ahead || stop->visited);
}

static void draw_label(const App *app, int index, bool chosen)
{
    const Ui *ui = &app->ui;
    const Stop *stop = &app->game->prowl.stops[index];
    Vec2 at = stop_centre(&app->game->prowl, stop);
    Rect chart = rect_grow(lay_out().chart, SPACE_S);
    float width = min_float(LABEL_WIDTH, 2 * (chart.x + chart.w - at.x));
    Rect label = {at.x - width / 2, at.y + stop_size(stop) / 2 + SPACE_S, width, LABEL_HEIGHT};
    Pen pen = {chosen ? TYPE_TAG : TYPE_SMALL, chosen ? THEME_ON_ACCENT : THEME_TEXT, ALIGN_CENTRE};
    const char *title = stop_title(app, index);
    Vec2 text = {min_float(pen_width(ui, pen, title), label.w),
                 min_float(pen_height(ui, pen, label.w, title), label.h)};
    draw_panel(app->canvas, &(Panel){{at.x - text.x / 2 - SPACE_XS, label.y, text.x + SPACE_S, text.y},
                                     RADIUS_S,
                                     chosen ? THEME_ACCENT : color_alpha(THEME_NIGHT, 0.85f)});
    paint_text(ui, label, pen, title);
}

static void draw_heading(const App *app, Rect row)
{
    const Content *content = app->content;
    int system = prowl_system(&app->game->prowl);
    for (int i = content->system_count - 1; i >= 0; i--) {
        Rect box = band(cut_right(&row, SUN_SIZE + SPACE_XS), SUN_SIZE);
        if (i == system)
            draw_ring(app->canvas, rect_centre(box), SUN_SIZE / 2.0f, 2, THEME_ACCENT);
        paint_sun(&app->ui, &content->systems[i], rect_grow(box, SPACE_XS),
                  i <= system ? COLOR_WHITE : LOCKED_TINT);
    }
    paint_line(&app->ui, inset(row, SPACE_S, 0), PEN(TYPE_DISPLAY, .shadow = true),
               tr(content->systems[system].title));
}

void map_page_draw(const MapPage *page, const App *app, float ticks, float blend)
{
    const Prowl *run = &app->game->prowl;
    int system = prowl_system(run);
    bool ahead[MAX_STOPS];
    find_stops_ahead(run, ahead);
    for (int i = 0; i < run->stop_count; i++)
        if (run->stops[i].system == system)
            draw_paths_to(app, i, ahead, ticks);
    for (int i = 0; i < run->stop_count; i++)
        if (run->stops[i].system == system)
            draw_stop(app, i, ahead[i], ticks);
    /* Labels on them all would hide the paths. */
    for (int i = 0; i < run->stop_count; i++)
        if (i != page->chosen && (prowl_can_go(run, i) || ui_has_focus(&app->ui, "stop", i)))
            draw_label(app, i, false);
    draw_label(app, page->chosen, true);
    ui_draw_round_ring(&app->ui);
    for (int i = 0; i < run->stop_count; i++)
        if (run->stops[i].system == system)
            stop_draw_badges(app, i, stop_centre(run, &run->stops[i]), stop_size(&run->stops[i]) / 2,
                             ahead[i]);
    Vec2 ship = vec_lerp(page->ship_was, page->ship, blend);
    float heading = prowl_can_go(run, page->chosen)
                        ? vec_angle(vec_sub(stop_centre(run, &run->stops[page->chosen]), ship))
                        : 0;
    draw_sprite(app->canvas,
                &(Sprite){find_picture(app->canvas,
                                       art_name(app->content, kit_airframe(app->content, &run->kit)->art)),
                          ship, heading, SHIP_SCALE});
    draw_heading(app, lay_out().heading);
    paint_panel(&app->ui, lay_out().build);
    Split split = split_page(PAGE_AREA);
    paint_panel(&app->ui, split.side);
    stop_draw_card(app, page->chosen, split.about);
}
