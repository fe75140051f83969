#include "scenes/panels/options_panel.h"

#include "app/preferences.h"
#include "platform/host.h"
#include "scenes/common/page_layout.h"

typedef enum OptionsPage {
    PAGE_GENERAL,
    PAGE_DISPLAY,
    PAGE_ACCESSIBILITY,
    PAGE_CONTROLS,
    PAGE_CONTROLLER,
    PAGE_COUNT
} OptionsPage;
static const Tab TABS[PAGE_COUNT] = {[PAGE_GENERAL] = {"general", N_("General")},
                                     [PAGE_DISPLAY] = {"display", N_("Display")},
                                     [PAGE_ACCESSIBILITY] = {"accessibility", N_("Accessibility")},
                                     [PAGE_CONTROLS] = {"controls", N_("Controls")},
                                     [PAGE_CONTROLLER] = {"controller", N_("Controller")}};

enum { FEWEST_ROWS = 8, ROW_GAP = 6 };

typedef struct Option Option;
/* Declares the option's row. Returns whether it changed. */
typedef bool OptionRow(const Option *option, App *app, Widget row);

struct Option {
    OptionsPage page;
    const char *label, *detail;
    OptionRow *row;
    const char *id; /* the name of its member of Settings */
    size_t offset;
    SliderRange range;
    HostAbility needs;
};

static void *setting_of(const Option *option, App *app)
{
    return (char *)&app->game->settings + option->offset;
}

static bool slider_row(const Option *option, App *app, Widget row)
{
    return ui_slider(&app->ui, row, setting_of(option, app), option->range);
}

static bool volume_row(const Option *option, App *app, Widget row)
{
    if (audio_lacks_device(app->audio))
        row.detail = tr("No sound device is available, so the game is silent.");
    return slider_row(option, app, row);
}

static bool switch_row(const Option *option, App *app, Widget row)
{
    return ui_switch(&app->ui, row, setting_of(option, app));
}

/* It shows what the window is, which the command line may have decided instead of the setting. */
static bool fullscreen_row(const Option *option, App *app, Widget row)
{
    (void)option;
    bool fullscreen = preferences_window(app).fullscreen;
    if (!ui_switch(&app->ui, row, &fullscreen))
        return false;
    preferences_set_fullscreen(app, fullscreen);
    return true;
}

static bool frame_cap_row(const Option *option, App *app, Widget row)
{
    static const int CAPS[] = {0, 30, 60, 90, 120, 144, 240};
    int *cap = setting_of(option, app), choice = 0;
    while (choice + 1 < COUNT_OF(CAPS) && CAPS[choice + 1] <= *cap)
        choice++;
    row.value =
        *cap ? tr_plural(app->ui.texts, "{count} a second", "{count} a second", *cap) : tr("As the display");
    if (!ui_choice(&app->ui, row, &choice, COUNT_OF(CAPS)))
        return false;
    *cap = CAPS[choice];
    return true;
}

static bool difficulty_row(const Option *option, App *app, Widget row)
{
    Game *game = app->game;
    bool in_campaign = game_mode(game)->has_campaign;
    int choice = (int)(game->flight  ? game->flight->world.difficulty
                       : in_campaign ? game->campaign.difficulty
                                     : app_difficulty(app));
    row.value = tr(app->content->difficulties[choice].title);
    row.disabled = game->flight != NULL;
    row.detail = tr(row.disabled ? option->detail : app->content->difficulties[choice].about);
    if (!ui_choice(&app->ui, row, &choice, DIFFICULTY_COUNT))
        return false;
    app_choose_difficulty(app, (Difficulty)choice);
    if (in_campaign)
        game->campaign.difficulty = (Difficulty)choice;
    return true;
}

/* The first choice is to follow the system. Each other is named in its own language. */
static bool language_row(const Option *option, App *app, Widget row)
{
    (void)option;
    const LanguageList *list = &app->translations.list;
    int choice = languages_find(list, app->translations.asked) + 1;
    const LanguageDef *shown = choice ? &list->items[choice - 1] : NULL;
    row.value = !shown                                           ? tr("As the system")
                : text_missing_letter(app->canvas, shown->title) ? shown->name
                                                                 : shown->title;
    if (!ui_choice(&app->ui, row, &choice, list->count + 1))
        return false;
    app->options.language = NULL;
    FORMAT(app->game->settings.language, "%s", choice ? list->items[choice - 1].name : "");
    return true;
}

#define AT(member) #member, offsetof(Settings, member)
#define SLIDER(member, least, most, step) slider_row, AT(member), .range = {least, most, step}
#define SWITCH(member) switch_row, AT(member)

static const Option OPTIONS[] = {
    {PAGE_GENERAL, N_("Difficulty"), N_("It can be changed between missions."), difficulty_row,
     AT(difficulty)},
    /* TRANSLATORS: Add the English word in brackets, for someone who is lost in your language: "Sprache
       (Language)". */
    {PAGE_GENERAL, N_("Language"), N_("Translations are model-made, and unchecked by native speakers."),
     language_row, AT(language)},
    {PAGE_GENERAL, N_("Autosave"), N_("Saves at launches, checkpoints, mission ends and on quitting."),
     SWITCH(autosave)},
    {PAGE_GENERAL, N_("Master volume"), N_("The loudness of everything."), volume_row, AT(master_volume),
     .range = {0, 100, 5}},
    {PAGE_GENERAL, N_("Music volume"), N_("The loudness of the music."), SLIDER(music_volume, 0, 100, 5)},
    {PAGE_GENERAL, N_("Effects volume"), N_("The loudness of guns, warnings and menus."),
     SLIDER(effects_volume, 0, 100, 5)},
    {PAGE_GENERAL, N_("Mono sound"), N_("Plays every sound equally on the left and the right."),
     SWITCH(mono)},
    {PAGE_DISPLAY, N_("Fullscreen"), N_("Fills the desktop. F11 and Alt+Enter do the same."), fullscreen_row,
     AT(fullscreen), .needs = HOST_FULLSCREEN},
    {PAGE_DISPLAY, N_("Vertical sync"), N_("Waits for the display, so that the picture does not tear."),
     SWITCH(vsync), .needs = HOST_CHOOSE_VSYNC},
    {PAGE_DISPLAY, N_("Frame cap"), N_("Fewer frames use less power. The game's speed is the same."),
     frame_cap_row, AT(frame_cap)},
    {PAGE_DISPLAY, N_("HUD size"), N_("How large the meters, objectives and radio are in flight."),
     SLIDER(hud_size, 80, 120, 5)},
    {PAGE_DISPLAY, N_("HUD opacity"), N_("How solid the meters, objectives and radar are in flight."),
     SLIDER(hud_opacity, 20, 100, 10)},

    {PAGE_ACCESSIBILITY, N_("Game speed"), N_("Slows the whole fight down. Results are ranked apart."),
     SLIDER(game_speed, 50, 100, 5)},
    {PAGE_ACCESSIBILITY, N_("Auto-fire"), N_("The gun fires without a button being held."),
     SWITCH(auto_fire)},
    {PAGE_ACCESSIBILITY, N_("Aim assist"),
     N_("Bends your aim toward a near enemy. Results are ranked apart."), SLIDER(aim_assist, 0, 100, 10)},
    {PAGE_ACCESSIBILITY, N_("Damage you take"),
     /* xgettext:no-c-format */
     N_("At 0% nothing hurts the ship. Results are ranked apart."), SLIDER(damage_taken, 0, 100, 10)},
    {PAGE_ACCESSIBILITY, N_("Larger text"), N_("Enlarges the writing on every screen."), SWITCH(large_text)},
    {PAGE_ACCESSIBILITY, N_("Radio speed"), N_("How quickly messages come and go."),
     SLIDER(radio_speed, 50, 200, 10)},
    {PAGE_ACCESSIBILITY, N_("Dim backdrop"),
     N_("Darkens nebulae, stars and planets, so that the fight stands out."),
     SLIDER(backdrop_dim, 0, 100, 10)},
    {PAGE_ACCESSIBILITY, N_("Screen shake"),
     N_("How far hits and blasts move the view, and story pictures drift."), SLIDER(shake, 0, 100, 10)},
    {PAGE_ACCESSIBILITY, N_("Flashes"), N_("How brightly hits and blasts flash."), SLIDER(flash, 0, 100, 10)},

    {PAGE_CONTROLLER, N_("Move dead zone"),
     N_("Raise it if the ship drifts while the left stick is at rest."), SLIDER(move_dead_zone, 0, 60, 5)},
    {PAGE_CONTROLLER, N_("Aim dead zone"),
     N_("Raise it if the aim wanders while the right stick is at rest."), SLIDER(aim_dead_zone, 0, 60, 5)},
    {PAGE_CONTROLLER, N_("Rumble"), N_("How hard the controller shakes."), SLIDER(rumble, 0, 100, 10),
     .needs = HOST_RUMBLE},
};

static bool is_on(const Option *option, OptionsPage page)
{
    return option->page == page && host_can(option->needs);
}

static int count_rows(OptionsPage page)
{
    int count = 0;
    FOR_EACH (option, OPTIONS, COUNT_OF(OPTIONS))
        count += is_on(option, page);
    return count;
}

/* A page's rows share its height, unless they are few. */
static Rect row_on(OptionsPage page, Rect body, int index)
{
    return row_of(body, index, max_int(count_rows(page), FEWEST_ROWS), ROW_GAP);
}

static void list_options(const OptionsPanel *panel, App *app, Rect body)
{
    int count = 0;
    FOR_EACH (option, OPTIONS, COUNT_OF(OPTIONS)) {
        if (!is_on(option, (OptionsPage)panel->page))
            continue;
        Widget row = {row_on(option->page, body, count), tr(option->label), option->id,
                      .detail = tr(option->detail), .preferred = count == 0};
        count++;
        if (option->row(option, app, row))
            preferences_apply(app);
    }
}

void options_panel_menu(OptionsPanel *panel, App *app)
{
    Tabbed layout = tabbed_page();
    ui_tab_row(&app->ui, layout.tabs, TABS, PAGE_COUNT, &panel->page);
    if (!panel->nested && ui_cycle_tabs(&app->ui, &panel->page, PAGE_COUNT))
        ui_turn_page(&app->ui);
    if (panel->page == PAGE_CONTROLS) {
        bindings_page_menu(&panel->bindings, app, layout.body);
        return;
    }
    panel->bindings.clearing = false;
    list_options(panel, app, layout.body);
}

static void draw_controller_notes(const App *app, Rect body)
{
    static const char *const NOTES[][2] = {
        {N_("FLYING"),
         N_("The left stick moves and the right stick aims. With the right stick at rest, the gun locks on "
            "to the nearest threat. Buttons are set under Controls.")},
        {N_("TWO PLAYERS"),
         N_("To join as the wingmate, press Start, Options or + on a second controller in flight. One player "
            "may fly on the keyboard instead.")},
    };
    const Ui *ui = &app->ui;
    cut_top(&body, row_on(PAGE_CONTROLLER, body, count_rows(PAGE_CONTROLLER)).y - body.y + SPACE_S);
    body.h = min_float(body.h, 8 * LINE_HEIGHT + SPACE_S);
    paint_panel(ui, body);
    Rect rest = inset(body, SPACE_L, SPACE_M);
    int pads = input_pad_count(app->input);
    const char *status =
        pads ? tr_plural(ui->texts, "{count} controller connected", "{count} controllers connected", pads)
             : tr("No controller is connected. Plug one in at any time.");
    paint_tagged(ui, cut_top(&rest, BUTTON_HEIGHT), PEN(TYPE_STRONG, pads ? THEME_CATNIP : THEME_TEXT),
                 pads ? "tick" : "cross", status);
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        Rect column = column_of(rest, i, COUNT_OF(NOTES), SPACE_XL);
        paint_caption(ui, cut_top(&column, HEADING_HEIGHT), tr(NOTES[i][0]));
        paint_text(ui, column, PEN(TYPE_BODY), tr(NOTES[i][1]));
    }
}

void options_panel_draw(const OptionsPanel *panel, const App *app)
{
    Rect body = tabbed_page().body;
    if (panel->page == PAGE_CONTROLS)
        bindings_page_draw(&panel->bindings, app, body);
    else if (panel->page == PAGE_CONTROLLER)
        draw_controller_notes(app, body);
}
