/* What the players see. It is part of the rules, since nothing fires from outside it. */
#include "sim/sim.h"

enum {
    CROWD = 16,                        /* ships near the view, for each step back */
    HOLD_TICKS = 4 * TICKS_PER_SECOND, /* before it comes in again, so that it does not pump with each wave */
    ENTRANCE_TICKS = ARRIVAL_TICKS + 75,
    DEATH_TICKS = 170,
    RETURN_TICKS = 40, /* for which the players stay safe once it turns back to them */
};
#define VIEW_LEAD 80.0f
#define EASE 0.11f
#define FOCUS_EASE 0.06f
#define SCALE_EASE 0.045f
/* It rests at a few scales only, which lets the software renderer reuse its sprites. */
#define SCALE_STEP 0.125f
#define ROOM vec(110, 90) /* between the edge and what must be in view */

static float keep_inside(float centre, float half_view, float low, float size)
{
    float slack = max_float(0, size / 2 + VIEW_OVERHANG - half_view);
    return clamp_float(centre, low + size / 2 - slack, low + size / 2 + slack);
}

static Vec2 view_inside_arena(const World *world, Vec2 centre)
{
    Rect arena = world->arena, view = world_view(world);
    return vec(keep_inside(centre.x, view.w / 2, arena.x, arena.w),
               keep_inside(centre.y, view.h / 2, arena.y, arena.h));
}

void camera_start(World *world, const Mission *mission)
{
    world->view_scale = world->view_scale_was = world->view_goal = 1;
    world->view = world->view_was = view_inside_arena(world, mission->start);
}

static bool is_automatic(const Sim *sim)
{
    return sim->mission->widest_view > 1;
}

void camera_direct(Sim *sim, const Command *command)
{
    World *world = sim->world;
    world->view_asked = command->view_scale;
    world->focus = (Focus){place_is_given(&command->place) ? command->duration : 0,
                           place_locate(world, &command->place)};
    FOR_EACH_SHIP (ship, world)
        if (ship->group != NONE && ship->group == command->place.near && !point_is_given(command->place.at) &&
            world->groups[ship->group].alive == 1)
            world->focus.ship = ship_handle(world, ship);
}

void camera_watch_entrance(Sim *sim, const Ship *boss)
{
    if (is_automatic(sim))
        sim->world->focus = (Focus){ENTRANCE_TICKS, boss->pos, ship_handle(sim->world, boss)};
}

void camera_watch_death(Sim *sim, const Ship *boss)
{
    if (is_automatic(sim))
        sim->world->focus = (Focus){DEATH_TICKS, boss->pos};
}

/* Half the size of the box that holds the ship, as it is turned. */
static Vec2 half_extent(const Mission *mission, const Ship *ship)
{
    const ShipDef *def = ship_def(mission, ship);
    Vec2 half = vec_polar(ship->angle, def->length / 2);
    return vec(fabsf(half.x) + def->radius, fabsf(half.y) + def->radius);
}

/* The box that holds the players, and the boss unless it is far away. */
static Rect subjects(const Sim *sim, const Ship *boss)
{
    const Player *players = sim->world->players;
    Rect box = rect_around(players[0].pos, vec_scale(ROOM, 2));
    if (players[1].present)
        box = rect_holding(box, rect_around(players[1].pos, vec_scale(ROOM, 2)));
    if (boss)
        box = rect_holding(
            box, rect_around(boss->pos, vec_scale(vec_add(half_extent(sim->mission, boss), vec(30, 60)), 2)));
    return box;
}

static float wanted_scale(const Sim *sim, const Ship *boss)
{
    const World *world = sim->world;
    Rect near = rect_around(world->view, vec(1.3f * VIEW_WIDTH, 1.5f * VIEW_HEIGHT)),
         box = subjects(sim, boss);
    int crowd = 0;
    FOR_EACH_SHIP (ship, world)
        crowd += ship->team == TEAM_ENEMY && ship->part == NONE && rect_contains(near, ship->pos);
    float steps = ceilf((max_float(box.w / VIEW_WIDTH, box.h / VIEW_HEIGHT) - 1) / SCALE_STEP);
    int least_steps =
        max_int(min_int(crowd / CROWD, 2), boss && ship_def(sim->mission, boss)->part_count > 0 ? 2 : 0);
    return min_float(1 + SCALE_STEP * max_float(steps, least_steps), sim->mission->widest_view);
}

static void follow_scale(Sim *sim, const Ship *boss)
{
    World *world = sim->world;
    float wanted = is_automatic(sim) ? wanted_scale(sim, boss) : 1;
    count_down(&world->view_hold);
    if (world->view_asked > 0) {
        world->view_goal = world->view_asked;
    } else if (wanted >= world->view_goal || (world->view_hold == 0 && world->focus.ticks == 0)) {
        world->view_goal = wanted;
        world->view_hold = HOLD_TICKS;
    }
    float step = max_float(SCALE_EASE * fabsf(world->view_goal - world->view_scale), 0.0008f);
    world->view_scale_was = world->view_scale;
    world->view_scale = approach(world->view_scale, world->view_goal, step);
}

/* As near to `centre` as keeps the point well in view. */
static Vec2 keeping_in_view(const World *world, Vec2 centre, Vec2 point)
{
    Rect view = world_view(world);
    return rect_clamp(rect_around(point, vec(view.w - 3 * ROOM.x, view.h - 3 * ROOM.y)), centre);
}

static Vec2 follow_players(const Sim *sim, const Ship *boss)
{
    const World *world = sim->world;
    const Player *first = &world->players[0];
    if (world->players[1].present)
        return vec_lerp(first->pos, world->players[1].pos, 0.5f);
    Vec2 centre = vec_add(first->pos, vec_polar(first->aim, VIEW_LEAD));
    if (!boss)
        return centre;
    Vec2 gap = vec_sub(boss->pos, first->pos);
    float nearness = clamp_float(2 - 2 * vec_length(gap) / world_view(world).w, 0, 1);
    if (is_automatic(sim))
        return keeping_in_view(world, vec_lerp(centre, rect_centre(subjects(sim, boss)), 0.85f * nearness),
                               first->pos);
    /* A capital ship fills half the screen, so even a fixed view leans toward it. */
    bool capital = ship_def(sim->mission, boss)->part_count > 0;
    return vec_along(centre, vec_limit(vec_scale(gap, 0.3f), 120), capital ? nearness : 0);
}

/* The players may be out of sight, so nothing can hurt them. */
static Vec2 follow_focus(Sim *sim)
{
    World *world = sim->world;
    Focus *focus = &world->focus;
    const Ship *ship = ship_find(world, focus->ship);
    focus->ticks--;
    if (ship)
        focus->pos = ship->pos;
    FOR_EACH_PLAYER (player, world)
        player->shield = max_int(player->shield, RETURN_TICKS);
    Vec2 with_player = keeping_in_view(world, focus->pos, world->players[0].pos);
    return vec_within(with_player, focus->pos, 0.3f * world_view(world).h) ? with_player : focus->pos;
}

void camera_step(Sim *sim)
{
    World *world = sim->world;
    const Ship *boss = boss_find(world, sim->mission);
    if (boss && !vec_within(boss->pos, world->players[0].pos, VIEW_WIDTH * sim->mission->widest_view))
        boss = NULL;
    follow_scale(sim, boss);
    world->view_was = world->view;
    if (world->focus.ticks > 0)
        world->view = vec_lerp(world->view, follow_focus(sim), FOCUS_EASE);
    else
        world->view = vec_lerp(world->view, view_inside_arena(world, follow_players(sim, boss)), EASE);
}
