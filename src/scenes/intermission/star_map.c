#include "scenes/intermission/star_map.h"

#include "scenes/common/medals.h"
#include "scenes/common/page_layout.h"
#include "scenes/common/ship_preview.h"
#include "scenes/common/sky.h"
#include "scenes/intermission/mission_card.h"

enum {
    PLANET_SIZE = 80,
    SUN_SIZE = 256,
    CHIP_SIZE = 52,
    LABEL_HEIGHT = 28,

    DUST_COUNT = 90,
    YEAR_TICKS = 300 * TICKS_PER_SECOND,
};
#define FIRST_ANGLE (-2.75f)
#define SHIP_SCALE 0.4f
#define SHIP_TURN 0.022f /* radians a tick, round its planet */
#define SHIP_PULL 0.07f  /* the share of the way to its place that it covers in a tick */
#define SHIP_AGILITY 0.25f
#define INNER_DUST_TURN 0.0016f
#define OUTER_DUST_TURN 0.0006f

static const Vec2 SUN_AT = {428, 402};
static const Vec2 INNER_ORBIT = {180, 122}, OUTER_ORBIT = {350, 196};
static const Vec2 SHIP_ORBIT = {78, 24}; /* seen nearly edge on, so that it keeps clear of the label */

int star_map_system(const StarMap *map, const Content *content)
{
    return content->missions[map->chosen]->system;
}

static const System *system_shown(const StarMap *map, const Content *content)
{
    return &content->maps[content_map_of(content, map->chosen)];
}

/* ---- Orbits. All take the same year, so the planets keep their order and their labels never meet. ---- */

static Vec2 orbit_radii(const System *system, int place)
{
    return vec_lerp(INNER_ORBIT, OUTER_ORBIT, (float)place / max_int(system->planet_count - 1, 1));
}

static Vec2 on_ellipse(Vec2 centre, Vec2 radii, float angle)
{
    Vec2 heading = vec_heading(angle);
    return vec_add(centre, vec(radii.x * heading.x, radii.y * heading.y));
}

static float planet_angle(const System *system, int place, float ticks)
{
    return FIRST_ANGLE + TAU * ((float)place / system->planet_count + ticks / YEAR_TICKS);
}

static Vec2 planet_position(const System *system, int place, float ticks)
{
    return on_ellipse(SUN_AT, orbit_radii(system, place), planet_angle(system, place, ticks));
}

static Vec2 chosen_position(const StarMap *map, const Content *content)
{
    const System *system = system_shown(map, content);
    int place = 0;
    while (system->planets[place] != map->chosen)
        place++;
    return planet_position(system, place, map->ticks);
}

static Vec2 ship_goal(const StarMap *map, const Content *content)
{
    return on_ellipse(chosen_position(map, content), SHIP_ORBIT, map->ticks * SHIP_TURN);
}

void star_map_preload(App *app)
{
    int planet = campaign_next_planet(&app->game->campaign);
    sky_preload(app, app->content->missions[planet]->system);
    medals_preload(app->canvas);
    preload_system(&app->ui, app->content, &app->content->maps[content_map_of(app->content, planet)]);
}

void star_map_open(StarMap *map, App *app)
{
    *map = (StarMap){.chosen = campaign_next_planet(&app->game->campaign)};
    map->ship = map->ship_was = ship_goal(map, app->content);
}

void star_map_tick(StarMap *map, const Content *content)
{
    map->ticks++;
    map->ship_was = map->ship;
    map->ship = vec_lerp(map->ship, ship_goal(map, content), SHIP_PULL);
    map->heading = angle_approach(map->heading, vec_angle(vec_sub(map->ship, map->ship_was)), SHIP_AGILITY);
}

/* ---- Widgets ---- */

static void paint_chip(const Ui *ui, const Widget *chip)
{
    paint_plate(ui, chip);
    if (chip->disabled)
        paint_icon(ui, "lock", rect_centre(chip->rect), ICON_S, THEME_FAINT);
    else
        paint_sun(ui, chip->subject, rect_grow(chip->rect, SPACE_XS), COLOR_WHITE);
}

static int planet_to_show(const Campaign *campaign, const System *system)
{
    FOR_EACH (planet, system->planets, system->planet_count)
        if (campaign_planet(campaign, *planet) == PLANET_OPEN)
            return *planet;
    return system->planets[0];
}

static Rect chips_area(const Content *content)
{
    Rect rest = split_page(PAGE_AREA).main, top = cut_top(&rest, CHIP_SIZE);
    return cut_right(&top, content->map_count * (CHIP_SIZE + SPACE_S) - SPACE_S);
}

/* Only a press changes system, since the focus has to cross these on its way to the tabs. */
static void declare_systems(StarMap *map, App *app)
{
    const Content *content = app->content;
    const Campaign *campaign = &app->game->campaign;
    for (int i = 0; i < content->map_count && content->map_count > 1; i++) {
        const System *system = &content->maps[i];
        bool reached = i <= campaign_map(campaign), shown = system == system_shown(map, content);
        Widget chip = {column_of(chips_area(content), i, content->map_count, SPACE_S),
                       .id = "system",
                       .index = i,
                       .help = reached ? tr(system->title) : tr("You have not reached this system yet."),
                       .verb = tr_in("verb", "Visit"),
                       .selected = shown,
                       .disabled = !reached,
                       .paint = paint_chip,
                       .subject = system};
        if (ui_button(&app->ui, chip) && !shown) {
            map->chosen = planet_to_show(campaign, system);
            ui_turn_page(&app->ui);
        }
    }
}

bool star_map_menu(StarMap *map, App *app)
{
    const Campaign *campaign = &app->game->campaign;
    declare_systems(map, app);
    const System *system = system_shown(map, app->content);
    bool brief = false;
    for (int place = 0; place < system->planet_count; place++) {
        int planet = system->planets[place];
        Rect rect = rect_around(planet_position(system, place, map->ticks), vec(PLANET_SIZE, PLANET_SIZE));
        Widget widget = {rect, .id = "planet", .index = planet, .verb = tr("Briefing")};
        brief |=
            ui_map_place(&app->ui, widget, &map->chosen, campaign_planet(campaign, planet) != PLANET_LOCKED);
    }
    Widget button = {split_page(PAGE_AREA).button,
                     tr("Briefing"),
                     "briefing",
                     .icon = "comms",
                     .primary = true,
                     .disabled = campaign_planet(campaign, map->chosen) == PLANET_LOCKED};
    return ui_button(&app->ui, button) || brief;
}

/* ---- Drawing ---- */

/* Dust that orbits faster near the sun. */
static void draw_dust(Canvas *canvas, Color color, float ticks)
{
    Rng rng = {0};
    for (int i = 0; i < DUST_COUNT; i++) {
        float distance = rng_between(&rng, -0.3f, 1.15f);
        float angle = rng_angle(&rng) + ticks * lerp(INNER_DUST_TURN, OUTER_DUST_TURN, distance);
        float light = rng_between(&rng, 0.15f, 0.6f);
        draw_disc(canvas, on_ellipse(SUN_AT, vec_lerp(INNER_ORBIT, OUTER_ORBIT, distance), angle),
                  0.6f + light, color_alpha(color, light));
    }
}

static void draw_orbits(const StarMap *map, const App *app, float ticks)
{
    const System *system = system_shown(map, app->content);
    Color color = color_mix(color_of(system->colour), THEME_TEXT, 0.3f);
    for (int place = 0; place < system->planet_count; place++) {
        bool chosen = system->planets[place] == map->chosen;
        draw_ellipse(app->canvas, SUN_AT, orbit_radii(system, place), chosen ? 1.5f : 1,
                     chosen ? color_alpha(THEME_ACCENT, 0.55f) : color_alpha(color, 0.22f));
    }
    draw_dust(app->canvas, color, ticks);
    paint_sun(&app->ui, system, rect_around(SUN_AT, vec(SUN_SIZE, SUN_SIZE)), COLOR_WHITE);
}

static void draw_badge(const App *app, int planet, Vec2 centre)
{
    const Campaign *campaign = &app->game->campaign;
    PlanetState state = campaign_planet(campaign, planet);
    Vec2 at = vec_add(centre, vec_polar(-PI / 4, PLANET_SIZE / 2.0f));
    if (state == PLANET_LOCKED)
        paint_icon(&app->ui, "lock", centre, ICON_M, THEME_DIM);
    else if (state == PLANET_OPEN)
        paint_badge(&app->ui, "target", at, THEME_ACCENT);
    else if (medals_count(campaign->records[planet].medals) == MEDAL_COUNT)
        paint_badge(&app->ui, "star", at, THEME_GOLD);
    else
        paint_badge(&app->ui, "tick", at, THEME_CATNIP);
}

static void draw_label(const Ui *ui, Vec2 planet, const char *name, Color ink, bool chosen)
{
    Pen pen = {chosen ? TYPE_STRONG : TYPE_BODY, chosen ? THEME_ON_ACCENT : ink, ALIGN_CENTRE};
    Vec2 centre =
        vec_add(planet, vec(0, (PLANET_SIZE + LABEL_HEIGHT) / 2.0f + (chosen ? SPACE_S : -SPACE_XS)));
    Rect pill = rect_around(centre, vec(pen_width(ui, pen, name) + SPACE_L, LABEL_HEIGHT));
    draw_panel(ui->canvas,
               &(Panel){pill, pill.h / 2, chosen ? THEME_ACCENT : color_alpha(THEME_NIGHT, 0.8f)});
    paint_line(ui, pill, pen, name);
}

static void draw_planet(const App *app, int planet, Vec2 at, bool chosen, float ticks)
{
    const Ui *ui = &app->ui;
    const Mission *mission = app->content->missions[planet];
    PlanetState state = campaign_planet(&app->game->campaign, planet);
    if (state == PLANET_OPEN)
        paint_beacon(ui, at, 0.45f * PLANET_SIZE, 0.8f * PLANET_SIZE, ticks);
    paint_planet(ui, mission, rect_around(at, vec(PLANET_SIZE, PLANET_SIZE)),
                 state == PLANET_LOCKED ? LOCKED_TINT : COLOR_WHITE);
    draw_label(ui, at, tr(mission->name), state == PLANET_LOCKED ? THEME_DIM : THEME_TEXT, chosen);
}

/* The ship passes behind its planet on the far side of its orbit. */
static void draw_planets(const StarMap *map, const App *app, float ticks, float blend)
{
    const System *system = system_shown(map, app->content);
    Vec2 ship = vec_lerp(map->ship_was, map->ship, blend);
    bool behind = ship.y < chosen_position(map, app->content).y;
    if (behind)
        paint_kite(&app->ui, app->content, ship, map->heading, SHIP_SCALE, ticks + 1);
    for (int place = 0; place < system->planet_count; place++)
        draw_planet(app, system->planets[place], planet_position(system, place, ticks),
                    system->planets[place] == map->chosen, ticks + 1);
    ui_draw_round_ring(&app->ui);
    for (int place = 0; place < system->planet_count; place++)
        draw_badge(app, system->planets[place], planet_position(system, place, ticks));
    if (!behind)
        paint_kite(&app->ui, app->content, ship, map->heading, SHIP_SCALE, ticks + 1);
}

static void draw_heading(const App *app, const System *system, Rect area)
{
    const Ui *ui = &app->ui;
    area = inset(area, SPACE_S, 0);
    Rect title = cut_top(&area, CHIP_SIZE);
    cut_right(&title, chips_area(app->content).w);
    paint_line(ui, title, PEN(TYPE_DISPLAY, .shadow = true), tr(system->title));
    paint_line(ui, cut_top(&area, LINE_HEIGHT + SPACE_S),
               PEN(TYPE_SMALL, color_of(system->colour), .shadow = true),
               app->content->pack ? describe_author(ui, app->content->pack->author) : tr(system->about));
}

void star_map_draw(const StarMap *map, const App *app, float blend)
{
    const System *system = system_shown(map, app->content);
    Split split = split_page(PAGE_AREA);
    float ticks = map->ticks + blend - 1;
    sky_draw(app, (Sky){star_map_system(map, app->content), ticks + 1});
    draw_orbits(map, app, ticks);
    draw_planets(map, app, ticks, blend);
    draw_heading(app, system, split.main);
    paint_panel(&app->ui, split.side);
    mission_card_draw(app, map->chosen, split.about);
}
