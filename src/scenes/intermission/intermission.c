/* Between missions: six sections under a bar that keeps the ship's state in view. */
#include "campaign/shop.h"
#include "platform/host.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/sky.h"
#include "scenes/intermission/comms.h"
#include "scenes/intermission/shop.h"
#include "scenes/intermission/star_map.h"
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

/* Each id is also the name of its icon. */
static const Tab TABS[SECTION_COUNT] = {
    [SECTION_PLANETS] = {"planets", N_("Planets")}, [SECTION_COMMS] = {"comms", N_("Comms")},
    [SECTION_SHOP] = {"shop", N_("Shop")},          [SECTION_STATS] = {"stats", N_("Stats")},
    [SECTION_SAVES] = {"saves", N_("Load/Save")},   [SECTION_OPTIONS] = {"options", N_("Options")},
};

enum { TAB_PADDING = 52, MOST_CATNIP_SHOWN = 999999 };

static const char ASK_QUIT[] = "confirm_quit";

typedef struct Intermission {
    Section section;
    float catnip;             /* as shown, which runs after what it is */
    const Mission *preloaded; /* whose briefing has been asked for, ahead of its being opened */
    bool shop_beckons;        /* until it has been opened */
    StarMap map;
    Comms comms;
    Shop shop;
    StatsSection stats;
    SavesPanel saves;
    OptionsPanel options;
} Intermission;

static void intermission_preload(App *app)
{
    pictures_preload_folder(app->canvas, "icons");
    if (game_mode(app->game)->has_campaign)
        star_map_preload(app);
}

static void intermission_enter(void *state, App *app)
{
    Intermission *scene = state;
    game_finish(app->game);
    scene->catnip = app->game->campaign.catnip;
    scene->shop_beckons = shop_has_something_to_buy(&app->game->campaign);

    scene->comms.planet = NONE;
    star_map_open(&scene->map, app);
    shop_init(&scene->shop, app);
    audio_music(app->audio, "intermission");
}

static void intermission_leave(void *state)
{
    Intermission *scene = state;
    shop_free(&scene->shop);
}

static void open_section(Intermission *scene, App *app, Section section)
{
    const Campaign *campaign = &app->game->campaign;
    scene->section = section;
    scene->shop_beckons &= section != SECTION_SHOP;
    if (section == SECTION_COMMS) {
        if (campaign_planet(campaign, scene->map.chosen) == PLANET_LOCKED)
            star_map_open(&scene->map, app);
        comms_open(&scene->comms, app, scene->map.chosen);
    }
    game_autosave(app->game);
    if (section == SECTION_STATS)
        stats_section_open(&scene->stats, app);
    else if (section == SECTION_SAVES)
        saves_panel_open(&scene->saves, app, SAVES_MANAGE);
    else if (section == SECTION_OPTIONS)
        scene->options = (OptionsPanel){scene->options.page, .nested = true};
    ui_turn_page(&app->ui);
}

/* ---- The menu ---- */

static bool has_section(const App *app, Section section)
{
    return section != SECTION_SHOP || content_has_shop(app->content);
}

static float tab_width(const Ui *ui, Section section)
{
    return pen_width(ui, PEN(TYPE_TAB), tr(TABS[section].label)) + TAB_PADDING;
}

/* The share of its width that each tab keeps, so that long names leave the gauges their room. */
static float tab_squeeze(const App *app, Rect bar)
{
    enum { GAUGES_WIDTH = 425 };
    float wanted = 0;
    for (Section section = 0; section < SECTION_COUNT; section++)
        wanted += has_section(app, section) ? tab_width(&app->ui, section) : 0;
    return fminf(1, (bar.w - GAUGES_WIDTH - (SECTION_COUNT - 1) * SPACE_XS) / wanted);
}

static void declare_tabs(Intermission *scene, App *app)
{
    Ui *ui = &app->ui;
    Rect bar = band(inset(header_area(&app->ui), SPACE_L, 0), TAB_HEIGHT);
    float squeeze = tab_squeeze(app, bar);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (!has_section(app, section))
            continue;
        const char *id = TABS[section].id;
        Widget tab = {.label = tr(TABS[section].label), .id = id, .group = "sections", .icon = id};
        tab.rect = cut_left(&bar, squeeze * tab_width(ui, section));
        cut_left(&bar, SPACE_XS);
        tab.selected = section == scene->section;
        tab.beckons = section == SECTION_SHOP && scene->shop_beckons;
        if (ui_tab(ui, tab)) {
            open_section(scene, app, section);
            ui_focus(ui, id, 0);
        }
    }
    int section = (int)scene->section;
    if (!ui_cycle_tabs(ui, &section, SECTION_COUNT))
        return;
    if (!has_section(app, (Section)section))
        section += section - (int)scene->section;
    open_section(scene, app, (Section)section);
}

static SceneId section_menu(Intermission *scene, App *app)
{
    switch (scene->section) {
    case SECTION_PLANETS:
        if (star_map_menu(&scene->map, app))
            open_section(scene, app, SECTION_COMMS);
        return SCENE_STAY;
    case SECTION_COMMS:
        return comms_menu(&scene->comms, app);
    case SECTION_SHOP:
        shop_menu(&scene->shop, app);
        return SCENE_STAY;
    case SECTION_STATS:
        stats_section_menu(&scene->stats, app);
        return SCENE_STAY;
    case SECTION_SAVES:
        return saves_panel_menu(&scene->saves, app);
    case SECTION_OPTIONS:
        options_panel_menu(&scene->options, app);
        return SCENE_STAY;
    case SECTION_COUNT:
        break;
    }
    return SCENE_STAY;
}

static void ask_to_quit(App *app)
{
    const char *loss = game_loss_on_leaving(app->game);
    const char *kept = tr_format(app->ui.texts, "Your campaign is kept in slot {slot}.", app->game->slot);
    ui_ask(&app->ui, (Question){ASK_QUIT,
                                tr("Time for a nap?"),
                                loss ? loss : kept,
                                {tr("Quit to Title"), host_can(HOST_QUIT) ? tr("Quit Game") : NULL}});
}

static SceneId intermission_menu(void *state, App *app)
{
    Intermission *scene = state;
    Ui *ui = &app->ui;
    declare_tabs(scene, app);
    SceneId next = section_menu(scene, app);

    bool at_map = scene->section == SECTION_PLANETS;
    bool back = ui_back(ui, at_map ? tr("Quit") : tr("Back"));
    if (back && !at_map)
        open_section(scene, app, SECTION_PLANETS);
    else if (back || ui_take(ui, MENU_PAUSE))
        ask_to_quit(app);
    if (app->game->settings.autosave)
        ui->footer.alarm = game_saving_problem(app->game);

    int answer = ui_answer(ui, ASK_QUIT);
    return answer == NONE ? next : answer == 0 ? SCENE_TITLE : SCENE_QUIT;
}

static SceneId intermission_logic(void *state, App *app)
{
    Intermission *scene = state;
    scene->catnip = glide(scene->catnip, app->game->campaign.catnip);
    const Mission *chosen = app->content->missions[scene->map.chosen];
    if (chosen != scene->preloaded)
        chat_preload(app, chosen->briefing, chosen->briefing_count);
    scene->preloaded = chosen;
    if (scene->section == SECTION_PLANETS)
        star_map_tick(&scene->map, app->content);
    else if (scene->section == SECTION_COMMS)
        chat_tick(&scene->comms.chat, app);
    else if (scene->section == SECTION_SHOP)
        shop_tick(&scene->shop, app);
    else if (scene->section == SECTION_STATS)
        stats_section_tick(&scene->stats);
    return SCENE_STAY;
}

/* ---- Drawing ---- */

static void draw_status(const Intermission *scene, const App *app)
{
    const Ui *ui = &app->ui;
    const Campaign *campaign = &app->game->campaign;
    const int *most = campaign->kit.tracks;
    int64_t catnip = llroundf(scene->catnip);
    bool damaged = campaign->hull <= campaign_free_hull(campaign);
    Rect bar = inset(header_area(&app->ui), SPACE_L, 0);
    paint_gauge(ui, &bar, "life", THEME_ACCENT, format_number(ui, campaign->lives));
    paint_gauge(ui, &bar, "ammo", THEME_GOLD, format_fraction(ui, campaign->ammo, most[TRACK_CAPACITY]));
    paint_gauge(ui, &bar, "hull", damaged ? THEME_ALERT : THEME_TEXT,
                format_fraction(ui, campaign->hull, most[TRACK_HULL]));
    if (!content_has_shop(app->content))
        return;
    paint_gauge(ui, &bar, "catnip", THEME_CATNIP,
                catnip > MOST_CATNIP_SHOWN
                    ? tr_format(ui->texts, "{millions}M", format_tenths(ui, (int)llround(catnip / 1e5)))
                    : format_number(ui, catnip));
}

static void intermission_draw(const void *state, const App *app, float blend)
{
    const Intermission *scene = state;
    if (scene->section != SECTION_PLANETS)
        sky_draw(app, (Sky){star_map_system(&scene->map, app->content), .quiet = true});
    switch (scene->section) {
    case SECTION_PLANETS:
        star_map_draw(&scene->map, app, blend);
        break;
    case SECTION_COMMS:
        comms_draw(&scene->comms, app);
        break;
    case SECTION_SHOP:
        shop_draw(&scene->shop, app, blend);
        break;
    case SECTION_STATS:
        stats_section_draw(&scene->stats, app);
        break;
    case SECTION_SAVES:
        saves_panel_draw(&scene->saves, app);
        break;
    case SECTION_OPTIONS:
        options_panel_draw(&scene->options, app);
        break;
    case SECTION_COUNT:
        break;
    }
    paint_header(&app->ui, NULL);
    draw_status(scene, app);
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
