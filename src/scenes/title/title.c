/* The title: a menu over a live dogfight, and the pages that open from it. */
#include "base/utf8.h"
#include "platform/host.h"
#include "scenes/common/save_card.h"
#include "scenes/common/sky.h"
#include "scenes/fight/demo.h"
#include "scenes/panels/options_panel.h"
#include "scenes/panels/saves_panel.h"
#include "scenes/scenes.h"
#include "scenes/title/pages.h"
#include "scenes/title/survival_art.h"

typedef enum MenuEntry {
    ENTRY_NONE,
    ENTRY_CONTINUE,
    ENTRY_NEW_GAME,
    ENTRY_LOAD,
    ENTRY_PROWL,
    ENTRY_SURVIVAL,
    ENTRY_RUSH,
    ENTRY_PRACTICE,
    ENTRY_CUSTOM,
    ENTRY_TROPHIES,
    ENTRY_OPTIONS,
    ENTRY_CREDITS,
    ENTRY_QUIT,
    ENTRY_COUNT,
} MenuEntry;

typedef struct EntryDef {
    const char *id, *icon, *label, *help;
} EntryDef;

static const EntryDef ENTRIES[ENTRY_COUNT] = {
    [ENTRY_CONTINUE] = {"continue", "play", N_("Continue"),
                        N_("Carry on with the campaign that you last played.")},
    [ENTRY_NEW_GAME] = {"new_game", "life", N_("New Game"), N_("Five systems, thirty planets, nine lives.")},
    [ENTRY_LOAD] = {"load", "saves", N_("Load"), N_("Choose a save, or delete one.")},
    [ENTRY_PROWL] = {"prowl", "dice", N_("The Prowl"), N_("A night out that is never the same twice.")},
    [ENTRY_RUSH] = {"boss_rush", "crown", N_("Boss Rush"), N_("Every boss, one after another.")},
    [ENTRY_SURVIVAL] = {"survival", "skull", N_("Survival"),
                        N_("Endless waves, and a table of the best runs.")},
    [ENTRY_PRACTICE] = {"practice", "target", N_("Practice"), N_("Fight any boss that you have beaten.")},
    [ENTRY_CUSTOM] = {"custom_missions", "planets", N_("Custom Missions"),
                      N_("Other campaigns and missions, and your own.")},
    [ENTRY_TROPHIES] = {"trophies", "trophy", N_("Trophies"), N_("What you have earned, and what is left.")},
    [ENTRY_OPTIONS] = {"options", "options", N_("Options"), N_("Sound, video, controls and accessibility.")},
    [ENTRY_CREDITS] = {"credits", "star", N_("Credits"), N_("What the game is made with.")},
    [ENTRY_QUIT] = {"quit", "cross", N_("Quit"), N_("Leave the game.")},
};

enum { ENTRY_HEIGHT = 48, SCRIM_WIDTH = 360, SCRIM_FADE = 200, SCRIM_STEP = 4, FADE_IN_TICKS = 40 };
#define SCRIM_OPACITY 0.8f

static const char LOGO[] = "ui/logo";
static const Rect LOGO_AREA = {28, 16, 560, 220};
static const Rect MENU_AREA = {72, 252, 310, 416};
static const Rect CARD_AREA = {456, 556, 800, 104};

typedef struct Title {
    MenuEntry entry;   /* the one last used */
    bool open;         /* its page is showing, and not the menu */
    bool picking_slot; /* for a new game, as none is empty */
    int newest;        /* a slot, or NO_SLOT */
    Demo *demo;
    int demo_ticks;

    SavesPanel saves;
    OptionsPanel options;
    ProwlPage prowl;
    SurvivalPage survival;
    PracticePage practice;
    CustomPage custom;
    Scroll trophies;
} Title;

/* ---- Entering and leaving ---- */

static int find_slot_to_continue(App *app)
{
    game_list_slots(app->game);
    return game_slot_to_continue(app->game);
}

static bool continues_pack(const App *app)
{
    return app->game->settings.last_pack[0];
}

static bool is_offered(const Title *title, const App *app, MenuEntry entry)
{
    if (entry == ENTRY_CONTINUE)
        return title->newest != NO_SLOT || continues_pack(app);
    if (entry == ENTRY_QUIT)
        return host_can(HOST_QUIT);
    if (entry == ENTRY_RUSH)
        return profile_has_seen_credits(&app->game->profile, app->content);
    return entry == ENTRY_PRACTICE ? practice_first_boss(app) != NONE : entry != ENTRY_NONE;
}

static bool shows_prowl(const Title *title)
{
    return title->entry == ENTRY_PROWL || title->entry == ENTRY_RUSH;
}

static void open_page(Title *title, App *app, MenuEntry entry)
{
    title->entry = entry;
    title->open = true;
    title->options = (OptionsPanel){title->options.page};
    title->picking_slot = false;
    app->plus_slot = NO_SLOT;
    if (shows_prowl(title))
        title->open = prowl_page_open(&title->prowl, app, entry == ENTRY_RUSH ? MODE_RUSH : MODE_PROWL);
    else if (entry == ENTRY_LOAD)
        saves_panel_open(&title->saves, app, SAVES_MANAGE);
    else if (entry == ENTRY_SURVIVAL)
        survival_page_open(&title->survival, app);
    else if (entry == ENTRY_PRACTICE)
        practice_page_open(&title->practice, app);
    else if (entry == ENTRY_CUSTOM)
        custom_page_open(&title->custom, app);
    ui_turn_page(&app->ui);
}

static void title_preload(App *app)
{
    preload_picture(app->canvas, LOGO);
    char name[64];
    FOR_EACH (entry, ENTRIES, ENTRY_COUNT)
        if (entry->icon)
            preload_picture(app->canvas, FORMAT(name, "icons/%s", entry->icon));
}

static void title_enter(void *state, App *app)
{
    /* The page that each mode is started from, and returns to. */
    static const MenuEntry PAGES[MODE_COUNT] = {
        [MODE_SURVIVAL] = ENTRY_SURVIVAL, [MODE_BOSS] = ENTRY_PRACTICE, [MODE_CUSTOM] = ENTRY_CUSTOM,
        [MODE_PACK] = ENTRY_CUSTOM,       [MODE_PROWL] = ENTRY_PROWL,   [MODE_RUSH] = ENTRY_RUSH};
    Title *title = state;
    bool returns =
        app->previous == SCENE_DEBRIEF || app->previous == SCENE_PROWL || app->game->mode == MODE_PACK;
    MenuEntry page = returns ? PAGES[app->game->mode] : ENTRY_NONE;
    game_leave(app->game);
    app_follow_pack(app);
    title->newest = find_slot_to_continue(app);
    if (page != ENTRY_NONE)
        open_page(title, app, page);
    else if (app->previous == SCENE_CREDITS)
        title->entry = ENTRY_CREDITS;
    audio_music(app->audio, "title");
}

static void title_leave(void *state)
{
    Title *title = state;
    demo_free(title->demo);
    custom_page_free(&title->custom);
}

/* ---- The menu ---- */

static void paint_entry(const Ui *ui, const Widget *entry)
{
    Rect rest = inset(entry->rect, SPACE_S, 0);
    if (entry->focused)
        draw_panel(ui->canvas, &(Panel){entry->rect, RADIUS_S, THEME_LIT, THEME_RAISED});
    paint_icon(ui, entry->icon, rect_centre(cut_column(&rest, ICON_L, SPACE_S)), ICON_S,
               entry->focused ? THEME_ACCENT : THEME_FAINT);
    paint_line(ui, rest, PEN(TYPE_MENU, entry->focused ? THEME_ACCENT_LIT : THEME_TEXT), entry->label);
}

/* Another slot stands in for the one last played if that does not load, but not without a word. */
static SceneId continue_campaign(const Title *title, App *app)
{
    FOR_EACH (slot, app->game->list.slots, SLOT_COUNT)
        if (slot->number == app->game->profile.last_slot && save_is_unusable(slot->state))
            ui_toast_error(&app->ui, TOPIC_NONE, &slot->problem);
    return app_load(app, title->newest, COPY_LATEST);
}

static SceneId choose(Title *title, App *app, MenuEntry entry)
{
    if (entry == ENTRY_CONTINUE && continues_pack(app)) {
        open_page(title, app, ENTRY_CUSTOM);
        return custom_page_continue(&title->custom, app);
    }
    if (entry == ENTRY_CONTINUE)
        return continue_campaign(title, app);
    if (entry == ENTRY_CREDITS || entry == ENTRY_QUIT)
        return entry == ENTRY_QUIT ? SCENE_QUIT : SCENE_CREDITS;
    open_page(title, app, entry);
    return SCENE_STAY;
}

static SceneId main_menu(Title *title, App *app)
{
    int count = 0;
    title->newest = game_slot_to_continue(app->game); /* an unreadable slot may have come back */
    for (MenuEntry entry = 0; entry < ENTRY_COUNT; entry++)
        count += is_offered(title, app, entry);
    Rect rest = MENU_AREA;
    for (MenuEntry entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!is_offered(title, app, entry))
            continue;
        const EntryDef *def = &ENTRIES[entry];
        Rect rect = inset(cut_top(&rest, min_float(floorf(MENU_AREA.h / count), ENTRY_HEIGHT)), 0, 1);
        Widget widget = {rect,
                         tr(def->label),
                         def->id,
                         .icon = def->icon,
                         .help = entry == ENTRY_CONTINUE && continues_pack(app)
                                     ? tr("Back to the pack that you were playing.")
                                     : tr(def->help),
                         .preferred = entry == title->entry,
                         .paint = paint_entry};
        if (ui_button(&app->ui, widget))
            return choose(title, app, entry);
    }
    if (host_can(HOST_QUIT) && ui_take_back(&app->ui))
        ui_focus(&app->ui, ENTRIES[ENTRY_QUIT].id, 0);
    return SCENE_STAY;
}

static SceneId new_game_menu(Title *title, App *app)
{
    if (title->picking_slot)
        return saves_panel_menu(&title->saves, app);
    if (!difficulty_page_menu(app))
        return SCENE_STAY;
    int empty = slot_list_first_empty(game_list_slots(app->game));
    if (empty != NO_SLOT)
        return app_new_game(app, empty);
    title->picking_slot = true;
    saves_panel_open(&title->saves, app, SAVES_NEW_GAME);
    ui_turn_page(&app->ui);
    return SCENE_STAY;
}

static SceneId page_menu(Title *title, App *app)
{
    switch (title->entry) {
    case ENTRY_NEW_GAME:
        return new_game_menu(title, app);
    case ENTRY_PROWL:
    case ENTRY_RUSH:
        return prowl_page_menu(&title->prowl, app);
    case ENTRY_SURVIVAL:
        return survival_page_menu(&title->survival, app);
    case ENTRY_PRACTICE:
        return practice_page_menu(&title->practice, app);
    case ENTRY_CUSTOM:
        return custom_page_menu(&title->custom, app);
    case ENTRY_TROPHIES:
        trophy_page_menu(&title->trophies, app);
        return SCENE_STAY;
    case ENTRY_OPTIONS:
        options_panel_menu(&title->options, app);
        return SCENE_STAY;
    default:
        return saves_panel_menu(&title->saves, app);
    }
}

static SceneId title_menu(void *state, App *app)
{
    Title *title = state;
    if (!title->open)
        return main_menu(title, app);
    SceneId next = page_menu(title, app);
    if (!title->prowl.seed.open && ui_back(&app->ui, tr("Back")) && !custom_page_back(&title->custom, app)) {
        title->open = false;
        title->newest = find_slot_to_continue(app);
        game_autosave(app->game);
        ui_turn_page(&app->ui);
    }
    return next;
}

/* These pages have large pictures, which are not worth their memory until the player is about to open one. */
static void preload_focused_page(App *app)
{
    if (ui_has_focus(&app->ui, ENTRIES[ENTRY_PRACTICE].id, 0))
        practice_page_preload(app);
    else if (ui_has_focus(&app->ui, ENTRIES[ENTRY_NEW_GAME].id, 0))
        difficulty_page_preload(app);
    else if (ui_has_focus(&app->ui, ENTRIES[ENTRY_SURVIVAL].id, 0) &&
             !app->game->profile.tables[RANKING_PLAIN].count)
        survival_art_preload(app);
}

/* The dogfight starts after the first frame, and shows once its pictures are in, so that neither delays the
 * menu. */
static SceneId title_logic(void *state, App *app)
{
    Title *title = state;
    if (app->installed.text[0] && (!title->open || title->entry == ENTRY_CUSTOM))
        open_page(title, app, ENTRY_CUSTOM);
    if (title->open && title->entry == ENTRY_CUSTOM)
        custom_page_tick(&title->custom, app);
    if (title->open && (title->entry == ENTRY_SURVIVAL || shows_prowl(title)))
        run_buttons_tick(shows_prowl(title) ? &title->prowl.buttons : &title->survival.buttons, app);
    if (!title->demo)
        title->demo = demo_start(app, app->content->demo, NULL);
    if (!title->open && (title->demo_ticks || !pictures_loading(app->canvas))) {
        if (title->demo_ticks == 0)
            trophy_page_preload(app);
        demo_tick(title->demo);
        title->demo_ticks = min_int(title->demo_ticks + 1, FADE_IN_TICKS);
        preload_focused_page(app);
    }
    return SCENE_STAY;
}

/* ---- Drawing ---- */

static void draw_dogfight(const Title *title, const App *app, float blend)
{
    if (title->demo_ticks)
        demo_draw(title->demo, canvas_area(app->canvas), blend);
    if (title->demo_ticks < FADE_IN_TICKS)
        draw_fade(app->canvas, color_alpha(THEME_NIGHT, 1 - (float)title->demo_ticks / FADE_IN_TICKS));
}

static void draw_scrim(Canvas *canvas)
{
    Rect rest = canvas_area(canvas);
    cut_bottom(&rest, FOOTER_HEIGHT);
    draw_rect(canvas, cut_left(&rest, SCRIM_WIDTH - rest.x), color_alpha(THEME_NIGHT, SCRIM_OPACITY));
    for (int x = 0; x < SCRIM_FADE; x += SCRIM_STEP) {
        float opacity = SCRIM_OPACITY * (1 + cosf(PI * x / SCRIM_FADE)) / 2;
        draw_rect(canvas, cut_left(&rest, SCRIM_STEP), color_alpha(THEME_NIGHT, opacity));
    }
}

static void draw_main(const Title *title, const App *app, float blend)
{
    const Ui *ui = &app->ui;
    draw_dogfight(title, app, blend);
    if (title->demo_ticks)
        draw_scrim(app->canvas);
    paint_picture(ui, LOGO, LOGO_AREA, COLOR_WHITE);
    paint_line(ui, inset(header_area(&app->ui), SPACE_L, 0), PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT, true),
               tr_format(ui->texts, "v{version}", SHOOTER3_VERSION));
    const Slot *slot =
        title->newest == NO_SLOT || continues_pack(app) ? NULL : &app->game->list.slots[title->newest - 1];
    if (slot && slot->state == SAVE_READY && ui_has_focus(ui, ENTRIES[ENTRY_CONTINUE].id, 0)) {
        paint_panel(ui, CARD_AREA);
        paint_save_card(ui, inset(CARD_AREA, SPACE_M, 0), &slot->latest);
    }
}

static void draw_page(const Title *title, const App *app)
{
    sky_draw(app, (Sky){app->content->demo->system, .quiet = true});
    paint_header(&app->ui, tr(ENTRIES[title->entry].label));
    if (title->entry == ENTRY_NEW_GAME && !title->picking_slot)
        difficulty_page_draw(app);
    else if (shows_prowl(title))
        prowl_page_draw(&title->prowl, app);
    else if (title->entry == ENTRY_SURVIVAL)
        survival_page_draw(&title->survival, app);
    else if (title->entry == ENTRY_PRACTICE)
        practice_page_draw(&title->practice, app);
    else if (title->entry == ENTRY_CUSTOM)
        custom_page_draw(&title->custom, app);
    else if (title->entry == ENTRY_TROPHIES)
        trophy_page_draw(app);
    else if (title->entry == ENTRY_OPTIONS)
        options_panel_draw(&title->options, app);
    else
        saves_panel_draw(&title->saves, app);
}

static void title_draw(const void *state, const App *app, float blend)
{
    const Title *title = state;
    if (title->open)
        draw_page(title, app);
    else
        draw_main(title, app, blend);
}

const Scene TITLE_SCENE = {
    .size = sizeof(Title),
    .preload = title_preload,
    .enter = title_enter,
    .menu = title_menu,
    .logic = title_logic,
    .draw = title_draw,
    .leave = title_leave,
};
