#include "scenes/fight/demo.h"

#include <stdlib.h>

#include "scenes/fight/view.h"

enum { RESUPPLY_TICKS = 3 * TICKS_PER_SECOND };
#define BESIDE_THE_MENU 270.0f /* how far right of the middle a full-screen fight is shown */
#define CLOSE_UP 1.3f
#define FOLLOW_RATE 0.06f
#define LOOK_AHEAD 100.0f
#define HEADROOM 90.0f

struct Demo {
    Canvas *canvas;
    FightView *view;
    Autopilot pilot;
    World world;
    Vec2 focus, focus_was; /* of the close-up */
};

Demo *demo_start(App *app, const Mission *mission, const Kit *kit)
{
    Demo *demo = allocate(1, sizeof *demo);
    Launch launch = launch_for_practice(mission, DIFFICULTY_NORMAL, 1);
    launch.kit = kit ? *kit : launch.kit;
    world_start(&demo->world, mission, &launch);
    demo->focus = demo->focus_was = demo->world.players[0].pos;
    demo->canvas = app->canvas;
    demo->pilot = autopilot_make(SKILL_AVERAGE, 0, launch.seed);
    demo->view = fight_view_new(app->canvas, mission, &app->game->settings);
    demo->view->bare = mission != mission->content->range;
    art_preload(&demo->view->art, app->canvas, mission, NULL);
    return demo;
}

void demo_tick(Demo *demo)
{
    World *world = &demo->world;
    const Mission *mission = demo->view->mission;
    if (world->tick == 0)
        art_preload(&demo->view->art, demo->canvas, mission, &world->kit);
    /* It is a showroom: the ship cannot be harmed, and the racks refill. */
    TickInput input = {.players = {autopilot_fly(&demo->pilot, world, mission)}, .damage_relief = 100};
    /* On the range it keeps to its own half, where it can be seen to fire across the box. */
    if (mission == mission->content->range && world->players[0].pos.x > 0)
        input.players[0].move.x = -1;
    if (world->tick % RESUPPLY_TICKS == 0 && world->kit.secondary != NONE)
        world->ammo = mission->content->items[world->kit.secondary].ammo;
    Events events;
    events.count = 0;
    world_step(world, mission, &input, &events);
    fight_view_tick(demo->view, world, &events);
    Vec2 ahead = vec_add(world->players[0].pos, vec_polar(world->players[0].aim, LOOK_AHEAD));
    demo->focus_was = demo->focus;
    demo->focus = vec_lerp(demo->focus, ahead, FOLLOW_RATE);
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
    Lens lens = {demo->canvas, box, vec_lerp(demo->focus_was, demo->focus, blend), CLOSE_UP, blend};
    lens.centre.x -= BESIDE_THE_MENU / CLOSE_UP;
    if (box.w < VIEW_WIDTH)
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
