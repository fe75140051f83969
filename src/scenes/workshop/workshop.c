#include "scenes/workshop/workshop.h"

#include <string.h>

#include "content/check/check.h"
#include "platform/desktop.h"
#include "scenes/workshop/marks.h"
#include "scenes/workshop/panel.h"

enum { WATCH_TICKS = 20, FAST_STEPS = 8, DRAG_THRESHOLD = 4, PAN_SPEED = 14, TOOL_PADDING = 22 };
#define ZOOM_STEP 1.25f
#define LEAST_ZOOM 0.004f /* shows the largest arena whole */
#define MOST_ZOOM 2.0f
#define ARENA_MARGIN 1.08f

/* ---- The files ---- */

static double stamp_of_files(const Game *game)
{
    double stamp = file_modified(game_last_custom(game));
    if (game->pack)
        FOR_EACH (file, game->pack->files.all.items, game->pack->files.all.count)
            stamp +=
                fmod(file_modified(file->path), 1e6); /* so that the sum keeps its fractions of a second */
    return stamp;
}

static void take_in_mission(Workshop *workshop, const Game *game)
{
    const Mission *mission = game->flight->mission;
    Problems problems = {0};
    mission_check(mission, &problems);
    workshop->problem = problems.kept[0];
    cJSON_Delete(workshop->source);
    workshop->source = json_parse(mission->source, strlen(mission->source), &(Error){0});
    workshop->pilot = stand_in_make();
    workshop->files_stamp = stamp_of_files(game);
}

static bool reload(Workshop *workshop, App *app, int checkpoints)
{
    Ui *ui = &app->ui;
    workshop->files_stamp = stamp_of_files(app->game);
    if (!game_reload_to_checkpoint(app->game, checkpoints, &workshop->problem)) {
        ui_toast_error(ui, TOPIC_REQUEST, &workshop->problem);
        return false;
    }
    app_follow_pack(app);
    take_in_mission(workshop, app->game);
    int reached = app->game->flight->checkpoint.checkpoints;
    if (reached < checkpoints)
        ui_toast_on(ui, TOPIC_REQUEST, TOAST_WARNING,
                    tr_format(ui->texts, "The autopilot did not get to a checkpoint {number}.", reached + 1));
    else
        ui_toast_on(ui, TOPIC_REQUEST, TOAST_DONE,
                    reached == 0 ? tr("Reloaded from the start.")
                                 : tr_format(ui->texts, "Reloaded from checkpoint {number}.", reached));
    return true;
}

bool workshop_watch(Workshop *workshop, App *app)
{
    return workshop->is_watching && ++workshop->ticks % WATCH_TICKS == 0 &&
           stamp_of_files(app->game) != workshop->files_stamp &&
           reload(workshop, app, app->game->flight->checkpoint.checkpoints);
}

void workshop_open(Workshop *workshop, App *app)
{
    const World *world = &app->game->flight->world;
    if (!workshop->is_watching) {
        take_in_mission(workshop, app->game);
        workshop->zoom = 1 / (ZOOM_STEP * ZOOM_STEP * world->view_scale);
    }
    workshop->is_watching = workshop->follows_ship = true;
    workshop->running = workshop->is_grabbing = false;
    workshop->centre = workshop->mark = world->view;
}

void workshop_free(Workshop *workshop)
{
    cJSON_Delete(workshop->source);
}

/* ---- The view ---- */

/* What is at `fixed` on the screen stays there. */
static void zoom_by(Workshop *workshop, const Ui *ui, int steps, Vec2 fixed)
{
    Lens lens = workshop_lens(workshop, ui, 1);
    Vec2 before = lens_pick(&lens, fixed);
    lens.zoom = workshop->zoom =
        clamp_float(workshop->zoom * powf(ZOOM_STEP, (float)steps), LEAST_ZOOM, MOST_ZOOM);
    workshop->centre = vec_add(workshop->centre, vec_sub(before, lens_pick(&lens, fixed)));
}

static void show_whole_arena(Workshop *workshop, const App *app)
{
    Rect arena = marks_extent(app->game->flight), map = workshop_map_area(&app->ui);
    workshop->zoom =
        clamp_float(min_float(map.w / arena.w, map.h / arena.h) / ARENA_MARGIN, LEAST_ZOOM, MOST_ZOOM);
    workshop->centre = rect_centre(arena);
    workshop->follows_ship = false;
}

static void pan_by(Workshop *workshop, Vec2 pixels)
{
    if (vec_is_zero(pixels))
        return;
    Vec2 centre = vec_along(workshop->centre, pixels, 1 / workshop->zoom);
    workshop->centre = vec(clamp_float(centre.x, -ARENA_LIMIT, ARENA_LIMIT),
                           clamp_float(centre.y, -ARENA_LIMIT, ARENA_LIMIT));
    workshop->follows_ship = false;
}

static void copy_mark(const Workshop *workshop, Ui *ui)
{
    Error error;
    const char *point = describe_point(ui, workshop->mark);
    if (desktop_copy_text(point, &error))
        ui_toast_on(ui, TOPIC_REQUEST, TOAST_DONE, tr_format(ui->texts, "Copied {point}", point));
    else
        ui_toast_error(ui, TOPIC_REQUEST, &error);
}

/* A drag pans, and a click copies. */
static void follow_pointer(Workshop *workshop, App *app)
{
    const Pointer *pointer = &input_menu(app->input)->pointer;
    Rect map = workshop_map_area(&app->ui);
    bool on_map = rect_contains(map, pointer->at);
    if (on_map && pointer->pressed[POINTER_LEFT]) {
        workshop->grabbed = workshop->pointer_was = pointer->at;
        workshop->is_grabbing = true;
        workshop->has_dragged = false;
    }
    workshop->has_dragged |= !vec_within(pointer->at, workshop->grabbed, DRAG_THRESHOLD);
    if (workshop->is_grabbing && workshop->has_dragged) {
        pan_by(workshop, vec_sub(workshop->pointer_was, pointer->at));
        workshop->pointer_was = pointer->at;
    }
    if (on_map && pointer->wheel)
        zoom_by(workshop, &app->ui, pointer->wheel, workshop->follows_ship ? rect_centre(map) : pointer->at);
    Lens lens = workshop_lens(workshop, &app->ui, 1);
    if (input_device(app->input) != DEVICE_MOUSE && !on_map)
        workshop->mark = workshop->centre;
    else if (on_map)
        workshop->mark =
            input_device(app->input) == DEVICE_PAD ? workshop->centre : lens_pick(&lens, pointer->at);
    if (workshop->is_grabbing && !pointer->held[POINTER_LEFT]) {
        workshop->is_grabbing = false;
        if (!workshop->has_dragged)
            copy_mark(workshop, &app->ui);
    }
}

static void run_fight(Workshop *workshop, App *app, FightView *view)
{
    const Flight *flight = app->game->flight;
    for (int i = 0; i < (workshop->fast ? FAST_STEPS : 1) && workshop->running; i++) {
        Events events;
        events.count = 0;
        TickInput input = stand_in_fly(&workshop->pilot, flight);
        workshop->running = game_step(app->game, &input, &events) != FLIGHT_OVER;
        fight_view_tick(view, &flight->world, &events);
    }
}

void workshop_tick(Workshop *workshop, App *app, FightView *view)
{
    const MenuInput *menu = input_menu(app->input);
    run_fight(workshop, app, view);
    if (workshop->follows_ship)
        workshop->centre = app->game->flight->world.view;
    pan_by(workshop, vec_scale(input_pilot(app->input, 0).move, PAN_SPEED));
    zoom_by(workshop, &app->ui, menu->pressed[MENU_NEXT_TAB] - menu->pressed[MENU_PREVIOUS_TAB],
            rect_centre(workshop_map_area(&app->ui)));
    follow_pointer(workshop, app);
}

/* ---- The tools ---- */

typedef enum Tool {
    TOOL_RUN,
    TOOL_FAST,
    TOOL_EARLIER,
    TOOL_LATER,
    TOOL_ARENA,
    TOOL_MARKS,
    TOOL_COPY,
    TOOL_RELOAD,
    TOOL_FLY,
    TOOL_COUNT
} Tool;

typedef struct ToolDef {
    const char *id, *label;
    char digit; /* its key; or with 0, that of `action` */
    MenuAction action;
} ToolDef;

static const ToolDef TOOLS[TOOL_COUNT] = {
    [TOOL_RUN] = {"run", N_("Run"), .action = MENU_ACCEPT},
    [TOOL_FAST] = {"fast", N_("Fast"), '1'},
    /* TRANSLATORS: Goes to the checkpoint before. The tools' names must be very short. */
    [TOOL_EARLIER] = {"earlier", N_("Earlier"), '2'},
    [TOOL_LATER] = {"later", N_("Later"), '3'},
    [TOOL_ARENA] = {"arena", N_("Arena"), '4'},
    [TOOL_MARKS] = {"marks", N_("Marks"), '5'},
    [TOOL_COPY] = {"copy", N_("Copy"), '6'},
    [TOOL_RELOAD] = {"reload", N_("Reload"), .action = MENU_RELOAD},
    [TOOL_FLY] = {"fly", N_("Fly"), .action = MENU_WORKSHOP},
};

static void paint_tool(const Ui *ui, const Widget *tool)
{
    Rect rest = inset(tool->rect, SPACE_S, 0);
    paint_plate(ui, tool);
    paint_key(ui, cut_column(&rest, key_width(ui, tool->value), SPACE_XS), tool->value);
    paint_line(ui, rest, PEN(TYPE_TAG, tool->selected ? THEME_ACCENT : THEME_TEXT, ALIGN_CENTRE),
               tool->label);
}

/* The tool that was used on this tick, or NONE. They share the bar by the lengths of their names. */
static int declare_tools(const Workshop *workshop, App *app)
{
    Ui *ui = &app->ui;
    const bool is_on[TOOL_COUNT] = {
        [TOOL_RUN] = workshop->running, [TOOL_FAST] = workshop->fast, [TOOL_MARKS] = !workshop->hides_marks};
    Widget tools[TOOL_COUNT];
    float total = 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        const ToolDef *def = &TOOLS[tool];
        const char *key = def->digit ? arena_format(ui->texts, "%c", def->digit)
                                     : input_menu_label(ui->texts, app->input, def->action);
        tools[tool] = (Widget){.label = tr(def->label),
                               .id = def->id,
                               .value = key,
                               .selected = is_on[tool],
                               .pointer_only = true,
                               .paint = paint_tool};
        total += tools[tool].rect.w =
            key_width(ui, key) + pen_width(ui, PEN(TYPE_TAG), tools[tool].label) + TOOL_PADDING;
    }
    Rect bar = band(inset(header_area(ui), SPACE_M, 0), TAB_HEIGHT);
    float stretch = (bar.w - (TOOL_COUNT - 1) * SPACE_XS) / total;
    int used = NONE;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        tools[tool].rect = cut_column(&bar, tools[tool].rect.w * stretch, SPACE_XS);
        if (ui_button(ui, tools[tool]) ||
            (TOOLS[tool].digit ? ui->input.typed == TOOLS[tool].digit : ui_take(ui, TOOLS[tool].action)))
            used = (int)tool;
    }
    return used;
}

static WorkshopRequest go_to_checkpoint(Workshop *workshop, App *app, int step)
{
    int checkpoints = max_int(app->game->flight->checkpoint.checkpoints + step, 0);
    return reload(workshop, app, checkpoints) ? WORKSHOP_RELOADED : WORKSHOP_STAY;
}

static WorkshopRequest use_tool(Workshop *workshop, App *app, Tool tool)
{
    switch (tool) {
    case TOOL_RUN:
        workshop->running = !workshop->running;
        break;
    case TOOL_FAST:
        workshop->fast = !workshop->fast;
        workshop->running |= workshop->fast;
        break;
    case TOOL_EARLIER:
        return go_to_checkpoint(workshop, app, -1);
    case TOOL_LATER:
        return go_to_checkpoint(workshop, app, 1);
    case TOOL_RELOAD:
        return go_to_checkpoint(workshop, app, 0);
    case TOOL_ARENA:
        show_whole_arena(workshop, app);
        break;
    case TOOL_MARKS:
        workshop->hides_marks = !workshop->hides_marks;
        break;
    case TOOL_COPY:
        copy_mark(workshop, &app->ui);
        break;
    case TOOL_FLY:
        return WORKSHOP_FLY;
    case TOOL_COUNT:
        break;
    }
    return WORKSHOP_STAY;
}

WorkshopRequest workshop_menu(Workshop *workshop, App *app)
{
    int tool = declare_tools(workshop, app);
    if (ui_back(&app->ui, tr("Back")) || ui_take(&app->ui, MENU_PAUSE))
        return WORKSHOP_PAUSE;
    return tool == NONE ? WORKSHOP_STAY : use_tool(workshop, app, (Tool)tool);
}

void workshop_draw(const Workshop *workshop, const App *app, const FightView *view, float blend)
{
    const Flight *flight = app->game->flight;
    Lens lens = workshop_lens(workshop, &app->ui, workshop->running && !workshop->fast ? blend : 1);
    if (workshop->follows_ship)
        lens.centre = lens_between(&lens, flight->world.view_was, flight->world.view);
    marks_draw_ground(flight, view, &lens);
    draw_push_clip(app->canvas, lens.box);
    if (!workshop->hides_marks)
        marks_draw(&app->ui, flight, &lens);
    marks_draw_pointer(&app->ui, flight->mission, &lens, workshop->mark);
    draw_pop_clip(app->canvas);
    workshop_panel_draw(workshop, &app->ui, flight);
    paint_header(&app->ui, NULL);
}
