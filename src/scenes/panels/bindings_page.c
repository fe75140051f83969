#include "scenes/panels/bindings_page.h"

#include "app/preferences.h"

enum { NAME_WIDTH = 260, ROW_GAP = 6, ROWS = ACTION_COUNT + 2, HEADING_ROW = 0, RESET_ROW = ROWS - 1 };

static const char *const ACTION_TITLES[ACTION_COUNT] = {[ACTION_UP] = N_("Move up"),
                                                        [ACTION_DOWN] = N_("Move down"),
                                                        [ACTION_LEFT] = N_("Move left"),
                                                        [ACTION_RIGHT] = N_("Move right"),
                                                        [ACTION_GUN] = N_("Gun"),
                                                        [ACTION_SECONDARY] = N_("Secondary"),
                                                        [ACTION_POUNCE] = N_("Pounce"),
                                                        [ACTION_HAIRBALL] = N_("Hairball"),
                                                        [ACTION_CYCLE_LOCK] = N_("Next target")};
static const char *const COLUMN_TITLES[COLUMN_COUNT] = {[COLUMN_KEY] = N_("KEY"),
                                                        [COLUMN_OTHER_KEY] = N_("OTHER KEY"),
                                                        [COLUMN_MOUSE] = N_("MOUSE"),
                                                        [COLUMN_PAD] = N_("CONTROLLER")};
static const char *const PROMPTS[] = {[DEVICE_KEYBOARD] = N_("Press a key"),
                                      [DEVICE_MOUSE] = N_("Click or scroll"),
                                      [DEVICE_PAD] = N_("Press a button")};
static const char CLEARING[] = N_("Choose the binding to clear.");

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

static void bind(const BindingsPage *page, App *app, Control control)
{
    int loser = bindings_assign(&app->bindings, page->action, page->column, control);
    preferences_store_bindings(app);
    if (loser == NONE) {
        ui_sound(&app->ui, "ui_select");
        return;
    }
    const char *name = control_label(app->ui.texts, control, input_pad_family(app->input));
    ui_toast(&app->ui, TOAST_WARNING,
             tr_format(app->ui.texts, "{control} was bound to {action}, so the two have swapped.", name,
                       tr(ACTION_TITLES[loser])));
}

static void follow_capture(BindingsPage *page, App *app)
{
    Control control;
    Capture capture = input_capture(app->input, &control);
    if (!page->waiting || capture == CAPTURE_WAITING)
        return;
    page->waiting = false;
    if (capture == CAPTURE_DONE)
        bind(page, app, control);
    else
        ui_sound(&app->ui, "ui_back");
}

static const char *cancel_help(const App *app, Device device)
{
    if (device == DEVICE_PAD)
        return tr_format(app->ui.texts, "{button} or any key cancels.",
                         pad_start_label(app->ui.texts, input_pad_family(app->input)));
    return device == DEVICE_MOUSE ? tr("Any key cancels.") : tr("Esc or a click cancels.");
}

static void declare_cell(BindingsPage *page, App *app, Rect area, Action action, Column column)
{
    Device device = column_device(column);
    bool waiting = page->waiting && page->action == action && page->column == column;
    const char *bound =
        control_label(app->ui.texts, app->bindings.controls[action][column], input_pad_family(app->input));
    Widget cell = {table_cell(area, action + 1, column),
                   .id = "binding",
                   .index = (int)(action * COLUMN_COUNT + column),
                   .value = waiting ? tr(PROMPTS[device]) : bound,
                   .help = waiting          ? cancel_help(app, device)
                           : page->clearing ? tr(CLEARING)
                                            : tr("Menus keep their own keys, whatever is set here."),
                   .verb = waiting          ? ""
                           : page->clearing ? tr_in("verb", "Clear")
                                            : tr("Rebind"),
                   .preferred = action == 0 && column == 0,
                   .selected = waiting,
                   .paint = paint_cell};
    if (!ui_widget(&app->ui, cell).pressed)
        return;
    *page = (BindingsPage){!page->clearing, action, column};
    if (page->waiting)
        input_begin_capture(app->input, column);
    else
        bind(page, app, (Control){CONTROL_NONE});
}

static void declare_clear(BindingsPage *page, App *app, Rect rect)
{
    Widget clear = {rect, page->clearing ? tr("Cancel") : tr("Clear a Binding"), "clear", .icon = "cross",
                    .help = page->clearing ? tr(CLEARING) : tr("Press this, and then the binding to clear.")};
    if (ui_button(&app->ui, clear) || (page->clearing && ui_take_back(&app->ui)))
        page->clearing = !page->clearing;
}

static void declare_reset(App *app, Rect area, Column column, const char *label, const char *id)
{
    if (!ui_button(&app->ui, (Widget){table_cell(area, RESET_ROW, column), label, id, .icon = "replay",
                                      .help = tr("Restores the usual bindings.")}))
        return;
    bindings_reset(&app->bindings, column_device(column));
    preferences_store_bindings(app);
}

void bindings_page_menu(BindingsPage *page, App *app, Rect area)
{
    follow_capture(page, app);
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (Column column = 0; column < COLUMN_COUNT; column++)
            declare_cell(page, app, area, action, column);

    declare_clear(page, app, table_cell(area, RESET_ROW, COLUMN_KEY));
    declare_reset(app, area, COLUMN_OTHER_KEY, tr("Reset Keys"), "reset_keys");
    declare_reset(app, area, COLUMN_MOUSE, tr("Reset Mouse"), "reset_mouse");
    declare_reset(app, area, COLUMN_PAD, tr("Reset Controller"), "reset_controller");
}

void bindings_page_draw(const BindingsPage *page, const App *app, Rect area)
{
    const Ui *ui = &app->ui;
    paint_panel(ui, area);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        paint_line(ui, table_cell(area, HEADING_ROW, column), PEN(TYPE_CAPTION, THEME_DIM, ALIGN_CENTRE),
                   tr(COLUMN_TITLES[column]));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Color ink = page->waiting && page->action == action ? THEME_ACCENT : THEME_TEXT;
        paint_line(ui, table_row(area, action + 1), PEN(TYPE_STRONG, ink), tr(ACTION_TITLES[action]));
    }
}
