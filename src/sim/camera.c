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
#define BOSS_ROOM vec(30, 60)
#define CO_OP_MARGIN 36.0f  /* how near the edge two players can go */
#define BOSS_LEAN 0.85f     /* the share of the way to the middle of the player and the boss */
#define CUTSCENE_DROP 56.0f /* the lines take the foot of the picture, so its middle is higher by this */
#define LETTING_GO 0.25f    /* by how much they must outgrow the widest view before the boss is ignored */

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
    world->view_hold = 0;
    if (!place_is_given(&command->place))
        return;
    world->focus =
        (Focus){command->duration, place_locate(world, &command->place), .returning = world->focus.returning};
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

/* The box that holds the players, with `room` to each side of them. */
static Rect players_box(const World *world, Vec2 room)
{
    const Player *players = world->players;
    return rect_holding(rect_around(players[0].pos, vec_scale(room, 2)),
                        rect_around(players[players[1].present].pos, vec_scale(room, 2)));
}

/* The box that holds the players and the boss, which may be NULL. */
static Rect box_to_frame(const Sim *sim, const Ship *boss)
{
    Rect box = players_box(sim->world, ROOM);
    if (!boss)
        return box;
    Vec2 half = vec_add(half_extent(sim->mission, boss), BOSS_ROOM);
    return rect_holding(box, rect_around(boss->pos, vec_scale(half, 2)));
}

static float scale_to_hold(Rect box)
{
    return max_float(box.w / VIEW_WIDTH, box.h / VIEW_HEIGHT);
}

static float wanted_scale(const Sim *sim, const Ship *boss)
{
    const World *world = sim->world;
    Rect near = rect_around(world->view, vec(1.3f * VIEW_WIDTH, 1.5f * VIEW_HEIGHT));
    int crowd = 0;
    FOR_EACH_SHIP (ship, world)
        crowd += ship->team == TEAM_ENEMY && ship->part == NONE && rect_contains(near, ship->pos);
    float steps = ceilf((scale_to_hold(box_to_frame(sim, boss)) - 1) / SCALE_STEP);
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

/* As near to `centre` as keeps the box in view; the middle of a box that is too large. */
static Vec2 holding_box(const World *world, Vec2 centre, Rect box)
{
    Rect view = world_view(world);
    Vec2 slack = vec(max_float(view.w - box.w, 0), max_float(view.h - box.h, 0));
    return rect_clamp(rect_around(rect_centre(box), slack), centre);
}

static Vec2 holding_players(const World *world, Vec2 centre)
{
    return holding_box(world, centre, players_box(world, ROOM));
}

static Vec2 frame_boss(const Sim *sim, Vec2 centre, const Ship *boss)
{
    Rect box = box_to_frame(sim, boss);
    float excess = scale_to_hold(box) / sim->mission->widest_view - 1;
    Vec2 framed = holding_box(sim->world, vec_lerp(centre, rect_centre(box), BOSS_LEAN), box);
    return holding_players(sim->world, vec_lerp(framed, centre, clamp_float(excess / LETTING_GO, 0, 1)));
}

static Vec2 follow_players(const Sim *sim, const Ship *boss)
{
    const World *world = sim->world;
    const Player *first = &world->players[0], *second = &world->players[1];
    Vec2 centre = second->present ? vec_lerp(first->pos, second->pos, 0.5f)
                                  : vec_add(first->pos, vec_polar(first->aim, VIEW_LEAD));
    if (boss && is_automatic(sim))
        return frame_boss(sim, centre, boss);
    if (!boss || second->present || ship_def(sim->mission, boss)->part_count == 0)
        return centre;
    /* A capital ship fills half the screen, so even a fixed view leans toward it. */
    Vec2 gap = vec_sub(boss->pos, first->pos);
    float nearness = clamp_float(2 - 2 * vec_length(gap) / world_view(world).w, 0, 1);
    return vec_along(centre, vec_limit(vec_scale(gap, 0.3f), 120), nearness);
}

/* While the camera is away from them, they keep to the view that it will come back to. */
Rect camera_room_for(const World *world, const Player *player)
{
    Rect view = world_view(world);
    if (world->focus.ticks > 0 || world->focus.returning > 0 || !rect_contains(view, player->was))
        view = rect_around(vec_lerp(world->players[0].was, world->players[1].was, 0.5f), vec(view.w, view.h));
    return rect_grow(view, -CO_OP_MARGIN);
}

/* The players may be out of sight, so nothing can hurt them. */
static Vec2 follow_focus(Sim *sim)
{
    World *world = sim->world;
    Focus *focus = &world->focus;
    const Ship *ship = ship_find(world, focus->ship);
    focus->ticks--;
    focus->returning = RETURN_TICKS;
    if (ship)
        focus->pos = ship->pos;
    players_shield(world, RETURN_TICKS);
    if (world->cutscene != NONE)
        return vec(focus->pos.x, focus->pos.y + CUTSCENE_DROP * world->view_scale);
    Vec2 with_players = holding_players(world, focus->pos);
    return vec_within(with_players, focus->pos, 0.3f * world_view(world).h) ? with_players : focus->pos;
}

void camera_step(Sim *sim)
{
    World *world = sim->world;
    const Ship *boss = boss_find(world, sim->mission);
    if (boss && !vec_within(boss->pos, world->players[0].pos, VIEW_WIDTH * sim->mission->widest_view))
        boss = NULL;
    follow_scale(sim, boss);
    world->view_was = world->view;
    count_down(&world->focus.returning);
    if (world->focus.ticks > 0)
        world->view = vec_lerp(world->view, follow_focus(sim), FOCUS_EASE);
    else
        world->view = vec_lerp(world->view, view_inside_arena(world, follow_players(sim, boss)), EASE);
}
