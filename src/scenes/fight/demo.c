#include "scenes/fight/demo.h"

#include <stdlib.h>

#include "scenes/fight/art_preload.h"
#include "scenes/fight/range.h"
#include "scenes/fight/view.h"

enum { RESUPPLY_TICKS = 3 * TICKS_PER_SECOND };
#define HEADROOM 90.0f
/* The title's lens reaches past the foot of the screen, so that the planet hangs low and leaves clear sky for
 * the fight. */
static const Rect TITLE_LENS = {0, 0, VIEW_WIDTH + 100, VIEW_HEIGHT + 680};
static const Vec2 TITLE_ORIGIN = {810, 270};            /* where on the screen the middle of its arena is */
static const Rect TITLE_STATION = {-150, -50, 80, 110}; /* where the KIT-E flies there */

struct Demo {
    Canvas *canvas;
    FightView *view;
    bool is_range; /* or else it is behind the title */
    Autopilot pilot;
    World world;
};

Demo *demo_start(App *app, const Mission *mission, const Kit *kit)
{
    Demo *demo = allocate(1, sizeof *demo);
    Launch launch = launch_for_practice(mission, NULL, DIFFICULTY_NORMAL, 1);
    launch.kit = kit ? *kit : launch.kit;
    world_start(&demo->world, mission, &launch);

    demo->canvas = app->canvas;
    demo->is_range = mission == mission->content->range;
    demo->pilot = autopilot_make(demo->is_range ? SKILL_EXPERT : SKILL_AVERAGE, 0, launch.seed);
    demo->view = fight_view_new(app->canvas, mission, &app->game->settings);
    demo->view->behind_menu = !demo->is_range;
    art_preload(&demo->view->art, app->canvas, mission, kit);
    return demo;
}

static bool fights_close(const World *world, const Mission *mission)
{
    Build build = world_build(world, mission);
    return build_awaits(&build, TRIGGER_TOUCH) || build_awaits(&build, TRIGGER_POUNCING) ||
           build_awaits(&build, TRIGGER_LANDING) || build_has(&build, EFFECT_TIRE);
}

/* It stays at the left, where it can be seen to fire across the picture. */
static void keep_station(const Demo *demo, PlayerInput *input)
{
    const World *world = &demo->world;
    if (demo->is_range && fights_close(world, demo->view->mission))
        return;
    Rect left_half = {world->arena.x, world->arena.y, world->arena.w / 2, world->arena.h};
    Rect station = demo->is_range ? left_half : TITLE_STATION;
    if (!rect_contains(station, world->players[0].pos))
        input->move = vec_toward(world->players[0].pos, rect_centre(station));
    input->pounce &= demo->is_range;
}

void demo_tick(Demo *demo)
{
    World *world = &demo->world;
    const Mission *mission = demo->view->mission;
    if (world->tick == 0)
        art_preload(&demo->view->art, demo->canvas, mission, &world->kit);
    /* It is a showroom: the ship cannot be harmed, and the racks refill. */
    TickInput input = {.players = {autopilot_fly(&demo->pilot, world, mission)}, .damage_relief = 100};
    keep_station(demo, &input.players[0]);
    if (world->tick % RESUPPLY_TICKS == 0 && world->kit.secondary != NONE)
        world->ammo = mission->content->items[world->kit.secondary].ammo;
    if (demo->is_range)
        range_arrange(world, mission, &input);
    Events events;
    events.count = 0;
    world_step(world, mission, &input, &events);
    fight_view_tick(demo->view, world, &events);
}

/* The whole width of the range, and as much of its height as fits with the ship in view. */
static Lens range_lens(const Demo *demo, Rect box, float blend)
{
    const World *world = &demo->world;
    Lens lens = {demo->canvas, box, rect_centre(world->arena), box.w / (world->arena.w + 4 * PLAYER_BULK),
                 blend};
    float ship = lerp(world->players[0].was.y, world->players[0].pos.y, blend);
    float slack = max_float(box.h / 2 / lens.zoom - HEADROOM, 0);
    lens.centre.y = clamp_float(lens.centre.y, ship - slack, ship + slack);
    return lens;
}

void demo_draw(const Demo *demo, Rect box, float blend)
{
    Lens lens = {demo->canvas, rect_grow(TITLE_LENS, max_float(-box.x, -box.y)),
                 vec_sub(rect_centre(TITLE_LENS), TITLE_ORIGIN), 1, blend};
    if (demo->is_range)
        lens = range_lens(demo, box, blend);
    draw_push_clip(demo->canvas, box);
    fight_view_draw(demo->view, &demo->world, &lens);
    draw_pop_clip(demo->canvas);
}

void demo_free(Demo *demo)
{
    if (demo)
        fight_view_free(demo->view);
    free(demo);
}
