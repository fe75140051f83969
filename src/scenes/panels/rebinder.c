#include "scenes/panels/rebinder.h"

#include "app/preferences.h"

enum { NAME_WIDTH = 260, ROW_GAP = 6, ROWS = ACTION_COUNT + 2, HEADING_ROW = 0, RESET_ROW = ROWS - 1 };

static const char *const ACTION_TITLES[ACTION_COUNT] = {"Move up", "Move down", "Move left", "Move right",
                                                        "Gun",     "Secondary", "Pounce",    "Next target"};
static const char *const COLUMN_TITLES[COLUMN_COUNT] = {"KEY", "OTHER KEY", "MOUSE", "CONTROLLER"};
static const char *const DEVICE_TITLES[] = {"Keys", "Mouse", "Controller"};
static const char *const PROMPTS[] = {"Press a key", "Click or scroll", "Press a button"};
static const char CLEARING[] = "Choose the binding to clear.";

static Rect table_row(Rect area, int row)
{
    return row_of(inset(area, SPACE_L, SPACE_M), row, ROWS, ROW_GAP);
}

static Rect table_cell(Rect area, int row, Column column)
{
    Rect line = table_row(area, row);
    cut_left(&line, NAME_WIDTH);
    return column_of(line, column, COLUMN_COUNT, SPACE_S);
}

static void paint_cell(const Ui *ui, const Widget *cell)
{
    paint_plate(ui, cell);
    Color ink = cell->selected ? THEME_ACCENT : *cell->value ? THEME_TEXT : THEME_FAINT;
    paint_line(ui, inset(cell->rect, SPACE_S, 0), PEN(TYPE_BODY, ink, ALIGN_CENTRE),
               *cell->value ? cell->value : "–");
}

static void bind(const Rebinder *rebinder, App *app, Control control)
{
    int loser = bindings_assign(&app->bindings, rebinder->action, rebinder->column, control);
    preferences_store_bindings(app);
    if (loser == NONE) {
        ui_sound(&app->ui, "ui_select");
        return;
    }
    Words news = words("%s was bound to %s, so the two have swapped.",
                       control_label(control, input_pad_family(app->input)).text, ACTION_TITLES[loser]);
    ui_toast(&app->ui, TOAST_WARNING, news.text);
}

static void follow_capture(Rebinder *rebinder, App *app)
{
    Control control;
    Capture capture = input_capture(app->input, &control);
    if (!rebinder->waiting || capture == CAPTURE_WAITING)
        return;
    rebinder->waiting = false;
    if (capture == CAPTURE_DONE)
        bind(rebinder, app, control);
    else
        ui_sound(&app->ui, "ui_back");
}

static Words cancel_help(const App *app, Device device)
{
    if (device == DEVICE_PAD)
        return words("%s or any key cancels.", pad_start_label(input_pad_family(app->input)).text);
    return device == DEVICE_MOUSE ? words("Any key cancels.") : words("Esc or a click cancels.");
}

static void declare_cell(Rebinder *rebinder, App *app, Rect area, Action action, Column column)
{
    Device device = column_device(column);
    bool waiting = rebinder->waiting && rebinder->action == action && rebinder->column == column;
    ControlText bound = control_label(app->bindings.controls[action][column], input_pad_family(app->input));
    Words label = words("%s: %s", ACTION_TITLES[action], COLUMN_TITLES[column]);
    Words cancel = cancel_help(app, device);
    Widget cell = {table_cell(area, action + 1, column),
                   label.text,
                   .value = waiting ? PROMPTS[device] : bound.text,
                   .help = waiting              ? cancel.text
                           : rebinder->clearing ? CLEARING
                                                : "Menus keep their own keys, whatever is set here.",
                   .verb = waiting              ? ""
                           : rebinder->clearing ? "Clear"
                                                : "Rebind",
                   .preferred = action == 0 && column == 0,
                   .selected = waiting,
                   .paint = paint_cell};
    if (!ui_widget(&app->ui, cell).pressed)
        return;
    *rebinder = (Rebinder){!rebinder->clearing, action, column};
    if (rebinder->waiting)
        input_begin_capture(app->input, column);
    else
        bind(rebinder, app, (Control){CONTROL_NONE});
}

static void declare_clear(Rebinder *rebinder, App *app, Rect rect)
{
    Widget clear = {rect, rebinder->clearing ? "Cancel" : "Clear a Binding", "clear", .icon = "cross",
                    .help = rebinder->clearing ? CLEARING : "Press this, and then the binding to clear."};
    if (ui_button(&app->ui, clear) || (rebinder->clearing && ui_take_back(&app->ui)))
        rebinder->clearing = !rebinder->clearing;
}

static void declare_reset(App *app, Rect rect, Device device)
{
    Words label = words("Reset %s", DEVICE_TITLES[device]);
    if (!ui_button(&app->ui,
                   (Widget){rect, label.text, .icon = "replay", .help = "Restores the usual bindings."}))
        return;
    bindings_reset(&app->bindings, device);
    preferences_store_bindings(app);
}

void rebinder_menu(Rebinder *rebinder, App *app, Rect area)
{
    follow_capture(rebinder, app);
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Column column = 0; column < COLUMN_COUNT; column++)
            declare_cell(rebinder, app, area, action, column);

    declare_clear(rebinder, app, table_cell(area, RESET_ROW, COLUMN_KEY));
    declare_reset(app, table_cell(area, RESET_ROW, COLUMN_OTHER_KEY), DEVICE_KEYBOARD);
    declare_reset(app, table_cell(area, RESET_ROW, COLUMN_MOUSE), DEVICE_MOUSE);
    declare_reset(app, table_cell(area, RESET_ROW, COLUMN_PAD), DEVICE_PAD);
}

void rebinder_draw(const Rebinder *rebinder, const App *app, Rect area)
{
    const Ui *ui = &app->ui;
    paint_panel(ui, area);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        paint_line(ui, table_cell(area, HEADING_ROW, column), PEN(TYPE_CAPTION, THEME_DIM, ALIGN_CENTRE),
                   COLUMN_TITLES[column]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Color ink = rebinder->waiting && rebinder->action == action ? THEME_ACCENT : THEME_TEXT;
        paint_line(ui, table_row(area, action + 1), PEN(TYPE_STRONG, ink), ACTION_TITLES[action]);
    }
}
