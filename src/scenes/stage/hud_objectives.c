/* The objectives, with their counters and clocks, and the health of the ships that they protect. */
#include "content/check.h"
#include "scenes/stage/stage.h"
#include "sim/markers.h"
#include "ui/paint.h"

enum {
    LINGER_TICKS = 4 * TICKS_PER_SECOND,
    HURRY_TICKS = 10 * TICKS_PER_SECOND,
    MOST_SHOWN = 7,
    MOST_WARDS = 8,
    ROW_HEIGHT = 26
};

static Words counter_of(const ObjectiveDef *def, const Objective *state)
{
    bool timed = def->duration > 0 && (def->kind == OBJECTIVE_SURVIVE || def->kind == OBJECTIVE_HOLD ||
                                       def->kind == OBJECTIVE_DEFEND);
    if (state->status != STATUS_ACTIVE)
        return words("%s", "");
    if (timed)
        return words_clock(max_int(def->duration - state->held, 0) + TICKS_PER_SECOND - 1);
    if (def->kind == OBJECTIVE_CLEAR)
        return words("%d left", max_int(state->goal - state->progress, 0));
    return state->goal > 1 ? words("%d/%d", state->progress, state->goal) : words("%s", "");
}

static const char *icon_of(const ObjectiveDef *def, Status status)
{
    return status == STATUS_DONE     ? "tick"
           : status == STATUS_FAILED ? "cross"
           : def->optional           ? "star"
                                     : "target";
}

static Color color_of(const ObjectiveDef *def, Status status)
{
    if (status > STATUS_ACTIVE)
        return status == STATUS_DONE ? THEME_CATNIP : THEME_ALERT;
    return def->optional || status == STATUS_WAITING ? color_mix(THEME_DIM, THEME_TEXT, 0.35f) : THEME_TEXT;
}

static void draw_wards(const Stage *stage, Canvas *canvas, Rect row, int group)
{
    const Ship *wards[MOST_WARDS];
    int count = 0;
    FOR_EACH_SHIP (ship, stage->world)
        if (ship->group == group && count < MOST_WARDS)
            wards[count++] = ship;
    for (int i = 0; i < count; i++) {
        Rect bar = column_of(band(row, 5), i, count, SPACE_S);
        float health = ship_health(stage->world, stage->mission, wards[i]);
        draw_rect(canvas, bar, HUD_TRACK);
        bar.w *= health;
        draw_rect(canvas, bar,
                  wards[i]->flash && stage->view->settings->flash ? COLOR_WHITE
                  : health < 0.35f                                ? THEME_ALERT
                                                                  : INK_ALLY);
    }
}

/* Behind `width` of a row that is written from its right end. */
static void draw_glass(const Stage *stage, const Ui *ui, Rect row, float width, float opacity)
{
    Rect glass = {row.x + row.w + SPACE_S - width, row.y, width, row.h - 1};
    hud_draw_glass(stage, ui->canvas, (Panel){glass, RADIUS_S, color_alpha(HUD_GLASS, opacity)});
}

static void draw_details(const Stage *stage, const Ui *ui, Rect *rest, const ObjectiveDef *def,
                         const Objective *state)
{
    if (def->kind == OBJECTIVE_ESCORT || def->kind == OBJECTIVE_DEFEND || def->kind == OBJECTIVE_TOW) {
        Rect row = cut_top(rest, SPACE_S + 2);
        draw_wards(stage, ui->canvas, cut_right(&row, 220), def->group);
    }
    if (def->limit > 0) {
        Rect row = cut_top(rest, ROW_HEIGHT);
        Pen pen = PEN(TYPE_STRONG, state->clock < HURRY_TICKS ? THEME_ALERT : INK_GOLD, ALIGN_RIGHT, true);
        Words left = words_clock(state->clock + TICKS_PER_SECOND - 1);
        draw_glass(stage, ui, row, pen_width(ui, pen, left.text) + ICON_L + SPACE_M, 1);
        paint_tagged(ui, row, pen, "clock", left.text);
    }
    if (state->away && def->kind != OBJECTIVE_HOLD) {
        const char *plea = "Waiting for you to come back";
        Rect row = cut_top(rest, ROW_HEIGHT);
        Pen pen = PEN(TYPE_SMALL, THEME_ALERT, ALIGN_RIGHT, true);
        draw_glass(stage, ui, row, pen_width(ui, pen, plea) + SPACE_M, 1);
        paint_line(ui, row, pen, plea);
    }
}

static void draw_objective(const Stage *stage, const Ui *ui, Rect *rest, int index)
{
    const ObjectiveDef *def = &stage->mission->objectives[index];
    const Objective *state = &stage->world->objectives[index];
    int age = stage->world->tick - state->changed;
    bool active = state->status == STATUS_ACTIVE;
    Color color = color_alpha(color_of(def, state->status), active ? 1 : (float)(LINGER_TICKS - age) / 30);
    Rect row = shifted(cut_top(rest, ROW_HEIGHT), active ? 60 * (1 - ease_out(age / 18.0f)) : 0, 0);
    if (active && age < TICKS_PER_SECOND)
        color = color_mix(INK_GOLD, color, (float)age / TICKS_PER_SECOND);
    Words counter = counter_of(def, state);
    Pen figures = PEN(TYPE_STRONG, def->optional ? color : INK_GOLD, ALIGN_RIGHT, true);
    Pen pen = PEN(TYPE_SMALL, color, ALIGN_RIGHT, true);
    float width = pen_width(ui, pen, def->text) + pen_width(ui, figures, counter.text) + ICON_L + SPACE_L;
    draw_glass(stage, ui, row, width, color.a / 255.0f);
    if (counter.text[0])
        paint_line(ui, cut_right(&row, pen_width(ui, figures, counter.text) + SPACE_S + 2), figures,
                   counter.text);
    paint_tagged(ui, row, pen, icon_of(def, state->status), def->text);
    if (active)
        draw_details(stage, ui, rest, def, state);
}

void hud_draw_objectives(const Stage *stage, const App *app)
{
    const float width = OBJECTIVE_BOX.width + 130;
    const World *world = stage->world;
    Rect rest = {VIEW_WIDTH - HUD_MARGIN - width, HUD_MARGIN - SPACE_XS, width, VIEW_HEIGHT};
    if (stage->mission->endless && world->wave > 0)
        paint_line(&app->ui, cut_top(&rest, HEADING_HEIGHT), PEN(TYPE_HEADING, THEME_TEXT, ALIGN_RIGHT, true),
                   words("Wave %d", world->wave).text);
    int shown = 0;
    for (int optional = 0; optional < 2; optional++)
        for (int i = 0; i < stage->mission->objective_count; i++) {
            const Objective *state = &world->objectives[i];
            bool current = state->status == STATUS_ACTIVE ||
                           (state->status > STATUS_ACTIVE && world->tick - state->changed < LINGER_TICKS);
            if (current && stage->mission->objectives[i].optional == optional && shown++ < MOST_SHOWN)
                draw_objective(stage, &app->ui, &rest, i);
        }
}

static bool is_known(const Stage *stage, int index)
{
    return !stage->mission->objectives[index].secret ||
           stage->world->objectives[index].status != STATUS_WAITING;
}

int objectives_known(const Stage *stage)
{
    int count = 0;
    for (int i = 0; i < stage->mission->objective_count; i++)
        count += is_known(stage, i);
    return count;
}

void objectives_draw_list(const Stage *stage, const App *app, Rect box)
{
    const Mission *mission = stage->mission;
    /* When they do not all fit, the oldest finished ones give way. */
    int spare = (int)(box.h / LINE_HEIGHT) - objectives_known(stage);
    for (int i = 0; i < mission->objective_count && box.h >= LINE_HEIGHT; i++) {
        const ObjectiveDef *def = &mission->objectives[i];
        const Objective *state = &stage->world->objectives[i];
        if (!is_known(stage, i) || (state->status == STATUS_DONE && spare++ < 0))
            continue;
        Rect row = cut_top(&box, LINE_HEIGHT);
        Color color = color_of(def, stage->page == PAGE_OPENING ? STATUS_ACTIVE : state->status);
        Words counter = counter_of(def, state);
        paint_line(&app->ui, cut_right(&row, 90),
                   PEN(TYPE_SMALL, counter.text[0] ? INK_GOLD : THEME_DIM, ALIGN_RIGHT),
                   counter.text[0] || !def->optional ? counter.text : "Optional");
        paint_tagged(&app->ui, row, PEN(TYPE_BODY, color), icon_of(def, state->status), def->text);
    }
}
