#include "scenes/hud/objectives.h"

#include "content/text_boxes.h"
#include "scenes/hud/boss_bar.h"
#include "scenes/hud/panel.h"
#include "scenes/hud/score.h"

enum {
    LINGER_TICKS = 4 * TICKS_PER_SECOND,
    HURRY_TICKS = 10 * TICKS_PER_SECOND,
    HURRY_DISTANCE = 500,
    DISTANCE_STEP = 10,
    MOST_SHOWN = 7,
    MOST_HEALTH_BARS = 8,
    ROW_HEIGHT = 26,
    HEALTH_BARS_HEIGHT = 12,
    LEAST_WIDTH = 170
};

/* How the HUD shows each kind of objective. */
typedef struct ObjectiveLook {
    const char *icon;  /* NULL means "target" */
    bool counts_down;  /* its duration, if it has one */
    bool shows_health; /* of its group */
} ObjectiveLook;

static const ObjectiveLook LOOKS[OBJECTIVE_KINDS] = {
    [OBJECTIVE_CLEAR] = {"mark"},
    [OBJECTIVE_DESTROY] = {"mark"},
    [OBJECTIVE_CHASE] = {"mark"},
    [OBJECTIVE_DISABLE] = {"mark"},
    [OBJECTIVE_ESCORT] = {"hull", .shows_health = true},
    [OBJECTIVE_DEFEND] = {"hull", .counts_down = true, .shows_health = true},
    [OBJECTIVE_SURVIVE] = {.counts_down = true},
    [OBJECTIVE_HOLD] = {.counts_down = true},
    [OBJECTIVE_TOW] = {.shows_health = true},
};

static const char *counter_of(const Ui *ui, const ObjectiveDef *def, const Objective *state)
{
    int left = state->goal - state->progress;
    if (state->status != STATUS_ACTIVE)
        return "";
    if (def->duration > 0 && LOOKS[def->kind].counts_down)
        return format_clock(ui, max_int(def->duration - state->held, 0) + TICKS_PER_SECOND - 1);
    /* With none left and more to come, a count would read as though it were done. */
    if (def->kind == OBJECTIVE_CLEAR)
        return left > 0 ? tr_plural(ui->texts, "{count} left", "{count} left", left) : "";
    return state->goal > 1 ? format_fraction(ui, state->progress, state->goal) : "";
}

static const char *icon_of(const ObjectiveDef *def, Status status)
{
    return status == STATUS_DONE     ? "tick"
           : status == STATUS_FAILED ? "cross"
           : def->optional           ? "star"
           : LOOKS[def->kind].icon   ? LOOKS[def->kind].icon
                                     : "target";
}

static Color ink_of(const ObjectiveDef *def, Status status)
{
    if (status_has_ended(status))
        return status == STATUS_DONE ? THEME_CATNIP : THEME_ALERT;
    return def->optional || status == STATUS_WAITING ? color_mix(THEME_DIM, THEME_TEXT, 0.35f) : THEME_TEXT;
}

static void draw_group_health(const Hud *hud, Canvas *canvas, Rect row, int group)
{
    const Ship *ships[MOST_HEALTH_BARS];
    int count = 0;
    FOR_EACH_SHIP (ship, hud->world)
        if (ship->group == group && count < MOST_HEALTH_BARS)
            ships[count++] = ship;
    for (int i = 0; i < count; i++) {
        Rect bar = column_of(band(row, 5), i, count, SPACE_S);
        float health = ship_health(hud->world, hud->mission, ships[i]);
        draw_rect(canvas, bar, HUD_TRACK);
        bar.w *= health;
        draw_rect(canvas, bar,
                  ships[i]->flash && hud->view->settings->flash ? COLOR_WHITE
                  : health < 0.35f                              ? THEME_ALERT
                                                                : INK_ALLY);
    }
}

/* A line of the HUD's list. One with no words shows the health of a group. */
typedef struct Row {
    const char *icon, *text, *figure;
    Color ink, figure_ink;
    int group;
} Row;

typedef struct Rows {
    int count;
    Row items[4 * MOST_SHOWN + 1];
} Rows;

static void list_objective(Rows *rows, const Hud *hud, int index)
{
    const ObjectiveDef *def = &hud->mission->objectives[index];
    const Objective *state = &hud->world->objectives[index];
    Color ink = ink_of(def, state->status);
    bool active = state->status == STATUS_ACTIVE;
    if (active)
        ink = color_mix(INK_GOLD, ink, (float)(hud->world->tick - state->changed) / TICKS_PER_SECOND);
    rows->items[rows->count++] = (Row){icon_of(def, state->status), tr(def->text),
                                       counter_of(hud->ui, def, state), ink, def->optional ? ink : INK_GOLD};
    if (!active)
        return;
    Row *row = &rows->items[rows->count - 1];
    const char *time = format_clock(hud->ui, state->clock + TICKS_PER_SECOND - 1);
    /* On a row of its own, an optional objective's clock would seem to be the mission's. */
    if (def->limit > 0 && def->optional)
        row->figure =
            row->figure[0] ? tr_format(hud->ui->texts, "{progress}  {time}", row->figure, time) : time;
    if (LOOKS[def->kind].shows_health)
        rows->items[rows->count++] = (Row){.group = def->group};
    Color time_ink = state->clock < HURRY_TICKS ? THEME_ALERT : INK_GOLD;
    if (def->limit > 0 && !def->optional)
        rows->items[rows->count++] = (Row){"clock", tr("Time left"), time, time_ink, time_ink};
    float room = def->kind == OBJECTIVE_CHASE && def->limit == 0
                     ? group_escape_distance(hud->world, hud->mission, def->group)
                     : INFINITY;
    Color distance_ink = room < HURRY_DISTANCE ? THEME_ALERT : INK_GOLD;
    if (isfinite(room))
        rows->items[rows->count++] =
            (Row){"right", tr("Distance left"),
                  tr_format(hud->ui->texts, "{metres} m", DISTANCE_STEP * (int)(room / DISTANCE_STEP)),
                  distance_ink, distance_ink};
    if (state->away && def->kind != OBJECTIVE_HOLD)
        rows->items[rows->count++] =
            (Row){"warning", tr("Waiting for you to come back"), "", .ink = THEME_ALERT};
}

static bool is_listed(const World *world, int objective)
{
    const Objective *state = &world->objectives[objective];
    return state->status == STATUS_ACTIVE ||
           (status_has_ended(state->status) && world->tick - state->changed < LINGER_TICKS);
}

/* An optional objective alone on the list would pass for the mission. */
static bool is_between_objectives(const Hud *hud)
{
    for (int i = 0; i < hud->mission->objective_count; i++)
        if (!hud->mission->objectives[i].optional && is_listed(hud->world, i))
            return false;
    return hud->world->outcome == OUTCOME_FLYING && !hud->mission->endless;
}

static void list_objectives(Rows *rows, const Hud *hud)
{
    const World *world = hud->world;
    int shown = 0;
    rows->count = 0;
    if (hud->mission->endless && world->wave > 0)
        rows->items[rows->count++] =
            (Row){"warning", tr("Wave"), format_number(hud->ui, world->wave), THEME_TEXT, INK_GOLD};
    else if (is_between_objectives(hud))
        rows->items[rows->count++] =
            (Row){world->enemies > 0 ? "mark" : "clock",
                  world->enemies > 0 ? tr("Hold them off") : tr("Stand by"), "", THEME_TEXT};
    for (int optional = 0; optional < 2; optional++)
        for (int i = 0; i < hud->mission->objective_count; i++)
            if (is_listed(world, i) && hud->mission->objectives[i].optional == optional &&
                shown++ < MOST_SHOWN)
                list_objective(rows, hud, i);
}

static float height_of(const Row *row)
{
    return row->text ? ROW_HEIGHT : HEALTH_BARS_HEIGHT;
}

static Vec2 size_of(const Ui *ui, const Rows *rows)
{
    Vec2 size = {LEAST_WIDTH, 0};
    FOR_EACH (row, rows->items, rows->count) {
        size.y += height_of(row);
        if (row->text)
            size.x = max_float(
                size.x, ICON_L + pen_width(ui, PEN(TYPE_SMALL), row->text) +
                            (row->figure[0] ? SPACE_M + pen_width(ui, PEN(TYPE_STRONG), row->figure) : 0));
    }
    return size;
}

/* Under the score, and under the boss's bar too if they would meet. */
static Rect area_of(const Hud *hud, const Rows *rows)
{
    Vec2 size = size_of(hud->ui, rows);
    size.x = min_float(size.x, OBJECTIVE_BOX.width + ICON_L + 4 * SPACE_XL);
    Rect window = hud_area(hud), boss = hud_boss_area(hud);
    Rect area = {window.x + window.w - HUD_MARGIN - size.x, window.y + SCORE_HEIGHT + SPACE_M - SPACE_XS,
                 size.x, size.y};
    if (area.x - SPACE_M < boss.x + boss.w)
        area.y = max_float(area.y, boss.y + boss.h + SPACE_S);
    return area;
}

Rect hud_objectives_area(const Hud *hud)
{
    Rows rows;
    list_objectives(&rows, hud);
    return area_of(hud, &rows);
}

void hud_draw_objectives(const Hud *hud)
{
    const Ui *ui = hud->ui;
    Rows rows;
    list_objectives(&rows, hud);
    if (rows.count == 0)
        return;
    Rect rest = area_of(hud, &rows);
    hud_draw_shade(hud, inset(rest, SPACE_S - HUD_MARGIN, -SPACE_XS));
    FOR_EACH (row, rows.items, rows.count) {
        Rect line = cut_top(&rest, height_of(row));
        if (!row->text) {
            cut_left(&line, ICON_L);
            draw_group_health(hud, ui->canvas, line, row->group);
            continue;
        }
        cut_right(&line,
                  paint_line(ui, line, PEN(TYPE_STRONG, row->figure_ink, ALIGN_RIGHT, true), row->figure));
        paint_tagged(ui, line, PEN(TYPE_SMALL, row->ink, .shadow = true), row->icon, row->text);
    }
}

static bool is_known(const Hud *hud, int index)
{
    return !hud->mission->objectives[index].secret || hud->world->objectives[index].status != STATUS_WAITING;
}

int objectives_known(const Hud *hud)
{
    int count = 0;
    for (int i = 0; i < hud->mission->objective_count; i++)
        count += is_known(hud, i);
    return count;
}

void objectives_draw_list(const Hud *hud, Rect box, bool before_launch)
{
    const Mission *mission = hud->mission;
    /* When they do not all fit, the oldest finished ones give way. */
    int spare = (int)(box.h / LINE_HEIGHT) - objectives_known(hud);
    float pitch = clamp_float(floorf(box.h / max_int(objectives_known(hud), 1)), LINE_HEIGHT, HEADING_HEIGHT);
    for (int i = 0; i < mission->objective_count && box.h >= LINE_HEIGHT; i++) {
        const ObjectiveDef *def = &mission->objectives[i];
        const Objective *state = &hud->world->objectives[i];
        if (!is_known(hud, i) || (state->status == STATUS_DONE && spare++ < 0))
            continue;
        Rect row = cut_top(&box, pitch);
        Color color = ink_of(def, before_launch ? STATUS_ACTIVE : state->status);
        Color mark = status_has_ended(state->status) ? color : def->optional ? THEME_GOLD : THEME_ACCENT;
        const char *counter = counter_of(hud->ui, def, state);
        Pen pen = PEN(TYPE_SMALL, counter[0] ? INK_GOLD : THEME_DIM, ALIGN_RIGHT);
        paint_line(hud->ui, cut_right(&row, max_float(90, pen_width(hud->ui, pen, counter) + 1)), pen,
                   counter[0] || !def->optional ? counter : tr_in("objective", "Optional"));
        paint_icon(hud->ui, icon_of(def, state->status), rect_centre(cut_column(&row, ICON_M, SPACE_S)),
                   ICON_M, mark);
        paint_line(hud->ui, row, PEN(TYPE_BODY, color), tr(def->text));
    }
}
