/* Between missions: six sections under a bar that keeps the ship's state in view. */
#include "scenes/common/emblems.h"
#include "scenes/common/sky.h"
#include "scenes/intermission/comms.h"
#include "scenes/intermission/planets.h"
#include "scenes/intermission/shop.h"
#include "scenes/intermission/stats.h"
#include "scenes/panels/options_panel.h"
#include "scenes/panels/saves_panel.h"
#include "scenes/scenes.h"

typedef enum Section {
    SECTION_PLANETS,
    SECTION_COMMS,
    SECTION_SHOP,
    SECTION_STATS,
    SECTION_SAVES,
    SECTION_OPTIONS,
    SECTION_COUNT,
} Section;

static const Widget TABS[SECTION_COUNT] = {
    {.label = "Planets", .icon = "planets"}, {.label = "Comms", .icon = "comms"},
    {.label = "Shop", .icon = "shop"},       {.label = "Stats", .icon = "stats"},
    {.label = "Load/Save", .icon = "saves"}, {.label = "Options", .icon = "options"},
};

enum { TAB_PADDING = 52, MOST_CATNIP_SHOWN = 999999 };

static const char SECTIONS[] = "section", ASK_QUIT[] = "quit";

typedef struct Intermission {
    Section section;
    float catnip;             /* as shown, which runs after what it is */
    const Mission *preloaded; /* whose briefing has been asked for, ahead of its being opened */
    Planets planets;
    Comms comms;
    Shop shop;
    StatsSection stats;
    SavesPanel saves;
    OptionsPanel options;
} Intermission;

static void intermission_preload(App *app)
{
    pictures_preload_folder(app->canvas, "icons");
    if (app->game->mode == MODE_CAMPAIGN)
        planets_preload(app, campaign_system(&app->game->campaign));
}

static void intermission_enter(void *state, App *app)
{
    Intermission *base = state;
    game_finish(app->game);
    base->catnip = app->game->campaign.catnip;

    base->comms.planet = NONE;
    planets_open(&base->planets, app);
    shop_preload(app);
    audio_music(app->audio, "intermission");
}

static void intermission_leave(void *state)
{
    Intermission *base = state;
    shop_free(&base->shop);
}

static void open_section(Intermission *base, App *app, Section section)
{
    const Campaign *campaign = &app->game->campaign;
    base->section = section;
    if (section == SECTION_COMMS) {
        if (campaign_planet(campaign, base->planets.chosen) == PLANET_LOCKED)
            planets_open(&base->planets, app);
        comms_open(&base->comms, app, base->planets.chosen);
    }
    game_autosave(app->game);
    if (section == SECTION_STATS)
        stats_section_open(&base->stats, app);
    else if (section == SECTION_SAVES)
        saves_panel_open(&base->saves, app, SAVES_MANAGE);
    else if (section == SECTION_OPTIONS)
        base->options = (OptionsPanel){base->options.page, .nested = true};
    ui_turn_page(&app->ui);
}

/* ---- The menu ---- */

static void declare_tabs(Intermission *base, App *app)
{
    Ui *ui = &app->ui;
    Rect bar = band(inset(HEADER_AREA, SPACE_L, 0), TAB_HEIGHT);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        Widget tab = TABS[section];
        tab.rect = cut_left(&bar, pen_width(ui, PEN(TYPE_TAB), tab.label) + TAB_PADDING);
        cut_left(&bar, SPACE_XS);
        tab.family = SECTIONS;
        tab.index = (int)section;
        tab.selected = section == base->section;
        if (ui_tab(ui, tab)) {
            open_section(base, app, section);
            ui_focus(ui, SECTIONS, (int)section);
        }
    }
    int section = (int)base->section;
    if (ui_cycle_tabs(ui, &section, SECTION_COUNT))
        open_section(base, app, (Section)section);
}

static SceneId section_menu(Intermission *base, App *app)
{
    switch (base->section) {
    case SECTION_PLANETS:
        if (planets_menu(&base->planets, app))
            open_section(base, app, SECTION_COMMS);
        return SCENE_STAY;
    case SECTION_COMMS:
        return comms_menu(&base->comms, app);
    case SECTION_SHOP:
        shop_menu(&base->shop, app);
        return SCENE_STAY;
    case SECTION_STATS:
        stats_section_menu(&base->stats, app);
        return SCENE_STAY;
    case SECTION_SAVES:
        return saves_panel_menu(&base->saves, app);
    default:
        options_panel_menu(&base->options, app);
        return SCENE_STAY;
    }
}

static void ask_to_quit(App *app)
{
    const char *loss = game_loss_on_leaving(app->game);
    Words kept = words("Your campaign is kept in slot %d.", app->game->slot);
    ui_ask(&app->ui,
           &(Question){ASK_QUIT, "Time for a nap?", loss ? loss : kept.text, {"Quit to Title", "Quit Game"}});
}

static SceneId intermission_menu(void *state, App *app)
{
    Intermission *base = state;
    Ui *ui = &app->ui;
    declare_tabs(base, app);
    SceneId next = section_menu(base, app);

    bool at_map = base->section == SECTION_PLANETS;
    bool back = ui_back(ui, at_map ? "Quit" : "Back");
    if (back && !at_map)
        open_section(base, app, SECTION_PLANETS);
    else if (back || ui_take(ui, MENU_PAUSE))
        ask_to_quit(app);
    if (app->game->settings.autosave)
        ui->footer.alarm = game_saving_problem(app->game);

    int answer = ui_answer(ui, ASK_QUIT);
    return answer == NONE ? next : answer == 0 ? SCENE_TITLE : SCENE_QUIT;
}

static SceneId intermission_logic(void *state, App *app)
{
    Intermission *base = state;
    base->catnip = glide(base->catnip, app->game->campaign.catnip);
    const Mission *chosen = app->content->missions[base->planets.chosen];
    if (chosen != base->preloaded)
        chat_preload(app, chosen->briefing, chosen->briefing_count);
    base->preloaded = chosen;
    if (base->section == SECTION_PLANETS)
        planets_tick(&base->planets, app->content);
    else if (base->section == SECTION_COMMS)
        chat_tick(&base->comms.chat, app);
    else if (base->section == SECTION_SHOP)
        shop_tick(&base->shop, app);
    else if (base->section == SECTION_STATS)
        stats_section_tick(&base->stats);
    return SCENE_STAY;
}

/* ---- Drawing ---- */

static void draw_gauge(const Ui *ui, Rect *bar, const char *icon, Color color, Words text)
{
    cut_right(bar, paint_line(ui, *bar, PEN(TYPE_TAB, .align = ALIGN_RIGHT), text.text) + SPACE_XS);
    paint_icon(ui, icon, rect_centre(cut_right(bar, ICON_M)), ICON_M, color);
    cut_right(bar, SPACE_M);
}

static void draw_status(const Intermission *base, const App *app)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    const int *most = campaign->kit.tracks;
    int64_t catnip = llroundf(base->catnip);
    bool battered = campaign->hull <= campaign_free_hull(campaign);
    Rect bar = inset(HEADER_AREA, SPACE_L, 0);
    draw_gauge(ui, &bar, "life", THEME_ACCENT, words("%d", campaign->lives));
    draw_gauge(ui, &bar, "ammo", THEME_GOLD, words("%d/%d", campaign->ammo, most[TRACK_CAPACITY]));
    draw_gauge(ui, &bar, "hull", battered ? THEME_ALERT : THEME_TEXT,
               words("%d/%d", campaign->hull, most[TRACK_HULL]));
    draw_gauge(ui, &bar, "catnip", THEME_CATNIP,
               catnip > MOST_CATNIP_SHOWN ? words("%.1fM", catnip / 1e6) : words_number(catnip));
}

static void intermission_draw(const void *state, const App *app, float blend)
{
    const Intermission *base = state;
    if (base->section != SECTION_PLANETS && base->section != SECTION_SHOP)
        sky_draw_quiet(app, planets_system(&base->planets, app->content));
    switch (base->section) {
    case SECTION_PLANETS:
        planets_draw(&base->planets, app, blend);
        break;
    case SECTION_COMMS:
        comms_draw(&base->comms, app);
        break;
    case SECTION_SHOP:
        shop_draw(&base->shop, app, blend);
        break;
    case SECTION_STATS:
        stats_section_draw(&base->stats, app);
        break;
    case SECTION_SAVES:
        saves_panel_draw(&base->saves, app);
        break;
    default:
        options_panel_draw(&base->options, app);
    }
    paint_header(&app->ui, NULL);
    draw_status(base, app);
}

const Scene INTERMISSION_SCENE = {
    .size = sizeof(Intermission),
    .preload = intermission_preload,
    .enter = intermission_enter,
    .menu = intermission_menu,
    .logic = intermission_logic,
    .draw = intermission_draw,
    .leave = intermission_leave,
};
