#include "scenes/workshop/marks.h"

#include "content/commands.h"
#include "sim/query.h"

enum { MOST_LABELS = 96, LABEL_HEIGHT = 22, CROSS_SIZE = 7, CLOSEST_GRID_LINES = 90 };
#define LEAST_PICTURED_ZOOM 0.16f /* below it, the tiles and scenery in view would be too many to draw */

static const Color ROUTE_COLOR = HEX(0x6DB8FF), ZONE_COLOR = HEX(0x7DF0B4), SPAWN_COLOR = HEX(0xFF9F3A),
                   HAZARD_COLOR = HEX(0xD9A0FF), GROUP_COLOR = HEX(0xFFD866);

typedef struct MarkPainter {
    const Ui *ui;
    const Lens *lens;
    const World *world;
    const Mission *mission;
    struct Label {
        Rect rect;
        const char *text;
        Color color;
    } labels[MOST_LABELS];
    int label_count;
} MarkPainter;

/* Whether it is one point of the arena, whatever happens in the fight. */
static bool is_fixed(const Place *place)
{
    return place && place->near == NONE && point_is_given(place->at);
}

static bool sets_fixed_arena(const Command *command)
{
    return command->kind == COMMAND_ARENA && is_fixed(&command->place);
}

Rect marks_extent(const Flight *flight)
{
    const Mission *mission = flight->mission;
    Rect extent = rect_holding(flight->world.arena, rect_around(vec(0, 0), mission->arena));
    FOR_EACH_COMMAND (command, mission)
        if (sets_fixed_arena(command))
            extent = rect_holding(extent, rect_around(command->place.at, command->size));
    FOR_EACH (route, mission->routes, mission->route_count)
        FOR_EACH (point, route->points, route->point_count)
            extent = rect_holding(extent, (Rect){point->x, point->y});
    return extent;
}

static Rect on_screen(const Lens *lens, Rect rect)
{
    return rect_around(lens_point(lens, rect_centre(rect)), vec(rect.w * lens->zoom, rect.h * lens->zoom));
}

/* ---- The ground ---- */

/* Each row's runs of cells of one kind. */
static void draw_cells(const Terrain *terrain, const Lens *lens, Cell kind, Color color)
{
    for (int y = 0; terrain->cells && y < terrain->height; y++) {
        for (int x = 0, end; x < terrain->width; x = end + 1) {
            for (end = x; end < terrain->width && terrain_cell(terrain, (CellIndex){end, y}) == kind;)
                end++;
            Vec2 corner = vec_along(terrain->corner, vec(x, y), TERRAIN_CELL);
            if (end > x)
                draw_rect(lens->canvas,
                          on_screen(lens, (Rect){corner.x, corner.y, (end - x) * TERRAIN_CELL, TERRAIN_CELL}),
                          color);
        }
    }
}

void marks_draw_ground(const Flight *flight, const FightView *view, const Lens *lens)
{
    const World *world = &flight->world;
    if (lens->zoom >= LEAST_PICTURED_ZOOM) {
        fight_view_draw(view, world, lens);
        return;
    }
    draw_fade(lens->canvas, THEME_NIGHT);
    draw_cells(&flight->mission->terrain, lens, CELL_WALL, THEME_LINE);
    FOR_EACH_SHIP (ship, world)
        draw_disc(lens->canvas, lens_point(lens, ship->pos),
                  max_float(ship_def(flight->mission, ship)->radius * lens->zoom, 2),
                  ship->team == TEAM_ENEMY  ? THEME_ALERT
                  : ship->team == TEAM_ALLY ? THEME_ALLY
                                            : THEME_DIM);
    FOR_EACH_PLAYER (player, world)
        draw_disc(lens->canvas, lens_point(lens, player->pos), 4, THEME_TEXT);
}

/* ---- Labels: the first to want a place on the screen has it, and they are drawn last ---- */

static bool rects_meet(Rect a, Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

static bool is_free(const MarkPainter *painter, Rect rect)
{
    FOR_EACH (label, painter->labels, painter->label_count)
        if (rects_meet(label->rect, rect))
            return false;
    return true;
}

static void add_label(MarkPainter *painter, Vec2 point, const char *text, Color color)
{
    if (painter->label_count == MOST_LABELS || !lens_sees(painter->lens, point, 0))
        return;
    Vec2 at = lens_point(painter->lens, point);
    Rect below = {at.x + CROSS_SIZE, at.y + 2, pen_width(painter->ui, PEN(TYPE_SMALL), text) + SPACE_S,
                  LABEL_HEIGHT};
    Rect rect = is_free(painter, below) ? below : shifted(below, 0, -LABEL_HEIGHT - SPACE_XS);
    if (is_free(painter, rect))
        painter->labels[painter->label_count++] = (struct Label){rect, text, color};
}

static void draw_label(const Ui *ui, const struct Label *label)
{
    draw_panel(ui->canvas, &(Panel){label->rect, SPACE_XS, color_alpha(THEME_NIGHT, 0.8f)});
    paint_line(ui, band(label->rect, LINE_HEIGHT), PEN(TYPE_SMALL, label->color, ALIGN_CENTRE), label->text);
}

/* ---- Marks ---- */

static void draw_cross(const Lens *lens, Vec2 point, Color color)
{
    Vec2 at = lens_point(lens, point);
    draw_rect(lens->canvas, rect_around(at, vec(2 * CROSS_SIZE, 2)), color);
    draw_rect(lens->canvas, rect_around(at, vec(2, 2 * CROSS_SIZE)), color);
}

static void draw_outline(const Lens *lens, Rect rect, Color color)
{
    Rect box = on_screen(lens, rect);
    const Rect sides[] = {{box.x, box.y, box.w, 2},
                          {box.x, box.y + box.h, box.w + 2, 2},
                          {box.x, box.y, 2, box.h},
                          {box.x + box.w, box.y, 2, box.h}};
    FOR_EACH (side, sides, COUNT_OF(sides))
        draw_rect(lens->canvas, *side, color);
}

/* Lines keep their width at any zoom. */
static void draw_circle(const Lens *lens, Vec2 centre, float radius, Color color)
{
    lens_ring(lens, centre, radius, 2 / lens->zoom, color);
}

static void draw_grid(MarkPainter *painter)
{
    const Lens *lens = painter->lens;
    float step = 100;
    for (int i = 0; step * lens->zoom < CLOSEST_GRID_LINES; i++)
        step *= i % 2 ? 2 : 5;
    Rect box = lens->box;
    Vec2 corner = lens_pick(lens, vec(box.x, box.y));
    Color line = color_alpha(THEME_TEXT, 0.16f);
    Pen pen = {TYPE_SMALL, THEME_DIM, .shadow = true};
    for (int i = (int)ceilf(corner.x / step); i * step < corner.x + box.w / lens->zoom; i++) {
        float x = lens_point(lens, vec(i * step, 0)).x;
        draw_rect(lens->canvas, (Rect){x, box.y, i == 0 ? 2 : 1, box.h}, line);
        paint_line(painter->ui, (Rect){x + SPACE_XS, box.y, CLOSEST_GRID_LINES, LINE_HEIGHT}, pen,
                   arena_format(painter->ui->texts, "%d", i * (int)step));
    }
    for (int i = (int)ceilf(corner.y / step); i * step < corner.y + box.h / lens->zoom; i++) {
        float y = lens_point(lens, vec(0, i * step)).y;
        draw_rect(lens->canvas, (Rect){box.x, y, box.w, i == 0 ? 2 : 1}, line);
        if (y > box.y + LINE_HEIGHT)
            paint_line(painter->ui, (Rect){box.x + SPACE_XS, y, CLOSEST_GRID_LINES, LINE_HEIGHT}, pen,
                       arena_format(painter->ui->texts, "%d", i * (int)step));
    }
}

static void mark_groups(MarkPainter *painter)
{
    const NameTable *groups = &painter->mission->tables[TABLE_GROUP];
    FOR_EACH_SHIP (ship, painter->world)
        if (ship->group != NONE && ship->part == NONE)
            draw_circle(painter->lens, ship->pos,
                        ship_def(painter->mission, ship)->radius + 4 / painter->lens->zoom, GROUP_COLOR);
    for (int group = 0; group < groups->count; group++) {
        FOR_EACH_SHIP (ship, painter->world) {
            if (ship->group != group || !lens_sees(painter->lens, ship->pos, 0))
                continue;
            add_label(painter, ship->pos, groups->names[group], GROUP_COLOR);
            break;
        }
    }
}

static void mark_zones(MarkPainter *painter)
{
    const Mission *mission = painter->mission;
    FOR_EACH (def, mission->objectives, mission->objective_count) {
        const Objective *state = &painter->world->objectives[def - mission->objectives];
        Color color = color_alpha(ZONE_COLOR, state->status == STATUS_ACTIVE ? 1 : 0.55f);
        if (is_fixed(&def->place) || (place_is_given(&def->place) && state->status == STATUS_ACTIVE)) {
            Vec2 at = state->status == STATUS_ACTIVE ? state->place : def->place.at;
            draw_circle(painter->lens, at, objective_radius(def), color);
            add_label(painter, at, def->name, ZONE_COLOR);
        }
        if (def->kind == OBJECTIVE_RACE && def->route != NONE)
            FOR_EACH (gate, mission->routes[def->route].points, mission->routes[def->route].point_count)
                draw_circle(painter->lens, *gate, objective_radius(def), color);
    }
}

static void mark_route(MarkPainter *painter, const Route *route)
{
    for (int i = 0; i < route->point_count; i++) {
        Vec2 point = route->points[i];
        if (i + 1 < route->point_count || route->loop)
            lens_line(painter->lens, point, route->points[(i + 1) % route->point_count],
                      2 / painter->lens->zoom, ROUTE_COLOR);
        draw_disc(painter->lens->canvas, lens_point(painter->lens, point), 4, ROUTE_COLOR);
        add_label(painter, point, i == 0 ? route->name : arena_format(painter->ui->texts, "%d", i),
                  ROUTE_COLOR);
    }
}

static void mark_command(MarkPainter *painter, const Command *command)
{
    const Mission *mission = painter->mission;
    CommandLinks links = command_links(mission, command);
    if (command->kind == COMMAND_UNTIL && command->until.measure == MEASURE_REACH) {
        draw_cross(painter->lens, command->until.at, ZONE_COLOR);
        add_label(painter, command->until.at, command_key(command), ZONE_COLOR);
    }
    if (sets_fixed_arena(command)) {
        draw_outline(painter->lens, rect_around(command->place.at, command->size),
                     color_alpha(THEME_TEXT, 0.3f));
    } else if (is_fixed(links.place)) {
        Color color = command->kind == COMMAND_HAZARD ? HAZARD_COLOR : SPAWN_COLOR;
        draw_cross(painter->lens, links.place->at, color);
        add_label(painter, links.place->at,
                  command->kind == COMMAND_SPAWN ? mission->catalog.ships[links.ship]->name
                                                 : command_key(command),
                  color);
    }
}

void marks_draw(const Ui *ui, const Flight *flight, const Lens *lens)
{
    const Mission *mission = flight->mission;
    Lens limited = THICK_LAYER_LENS(lens);
    MarkPainter painter = {ui, &limited, &flight->world, mission};
    draw_cells(&mission->terrain, lens, CELL_SEALED, color_alpha(THEME_ALERT, 0.3f));
    draw_grid(&painter);
    draw_outline(lens, flight->world.arena, THEME_TEXT);
    draw_outline(lens, world_view(&flight->world), color_alpha(THEME_ALLY, 0.5f));
    mark_groups(&painter);
    mark_zones(&painter);
    FOR_EACH (route, mission->routes, mission->route_count)
        mark_route(&painter, route);
    FOR_EACH_COMMAND (command, mission)
        if (lens_spend(&limited, 0))
            mark_command(&painter, command);
    FOR_EACH (label, painter.labels, painter.label_count)
        draw_label(ui, label);
}

void marks_draw_pointer(const Ui *ui, const Flight *flight, const Lens *lens, Vec2 point)
{
    const Terrain *terrain = &flight->mission->terrain;
    const char *text = describe_point(ui, point);
    CellIndex cell = terrain->cells ? terrain_cell_at(terrain, point) : (CellIndex){NONE, NONE};
    if (cell.x >= 0 && cell.y >= 0 && cell.x < terrain->width && cell.y < terrain->height) {
        draw_outline(lens, rect_around(terrain_cell_middle(terrain, cell), vec(TERRAIN_CELL, TERRAIN_CELL)),
                     THEME_ACCENT);
        text = tr_format(ui->texts, "{point}  row {row}, column {column}", text, cell.y, cell.x);
    } else if (!rect_contains(flight->world.arena, point)) {
        text = tr_format(ui->texts, "{point}  outside the arena", text);
    }
    draw_cross(lens, point, THEME_TEXT);
    Vec2 at = lens_point(lens, point);
    float width = pen_width(ui, PEN(TYPE_SMALL), text) + SPACE_S;
    Rect rect = {min_float(at.x + SPACE_M, lens->box.x + lens->box.w - width),
                 max_float(at.y - SPACE_S - LABEL_HEIGHT, lens->box.y), width, LABEL_HEIGHT};
    draw_label(ui, &(struct Label){rect, text, THEME_TEXT});
}
