#include <string.h>

#include "sim/sim.h"

enum { STREAK_A_STEP = 8, MOST_MULTIPLIER = 9, STREAK_DECAY_TICKS = 90, ROUT_TICKS = 50 };
#define VIEW_LEAD 80.0f
#define CAPITAL_LEAN 0.3f
#define MOST_LEAN 120.0f
#define VIEW_EASE 0.11f

Launch launch_for_practice(const Mission *mission, Difficulty difficulty, uint32_t seed)
{
    const Kit *kit = &mission->content->systems[mission->system].kit;
    return (Launch){
        .kit = *kit,
        .hull = kit->tracks[TRACK_HULL],
        .ammo = kit->tracks[TRACK_CAPACITY],
        .lives = mission->lives,
        .difficulty = difficulty,
        .seed = seed,
    };
}

static float keep_inside(float centre, float half_view, float low, float size)
{
    float slack = max_float(0, size / 2 + VIEW_OVERHANG - half_view);
    return clamp_float(centre, low + size / 2 - slack, low + size / 2 + slack);
}

static Vec2 view_inside_arena(const World *world, Vec2 centre)
{
    Rect arena = world->arena;
    return vec(keep_inside(centre.x, VIEW_WIDTH / 2.0f, arena.x, arena.w),
               keep_inside(centre.y, VIEW_HEIGHT / 2.0f, arena.y, arena.h));
}

void world_start(World *world, const Mission *mission, const Launch *launch)
{
    memset(world, 0, offsetof(World, shots));
    world->rng.state = hash_bits(launch->seed);
    world->difficulty = launch->difficulty;
    world->failed = NONE;
    world->lost_by = world->prompt = world->card = (CommandRef){NONE, 0};
    world->arena = world->arena_goal = rect_around(vec(0, 0), mission->arena);
    world->view = world->view_was = view_inside_arena(world, mission->start);
    world->music = mission->music;
    world->kit = launch->kit;
    world->lives = launch->lives;
    world->ammo = launch->ammo;
    world->loot = mission->loot;
    FOR_EACH (player, world->players, MAX_PLAYERS)
        *player = (Player){.pos = mission->start,
                           .was = mission->start,
                           .hull = max_int(launch->hull, 1),
                           .pounce_charge = POUNCE_RECHARGE};
    world->players[0].present = true;
    world->scripts[mission->main_script] = (ScriptState){.running = true};
    FOR_EACH (state, world->scripts, MAX_SCRIPTS)
        state->called = NONE;
}

void world_copy(World *to, const World *from)
{
    memcpy(to, from, offsetof(World, shots) + (size_t)from->shot_count * sizeof(Shot));
}

int world_multiplier(const World *world)
{
    return min_int(1 + world->streak / STREAK_A_STEP, MOST_MULTIPLIER);
}

void world_end(Sim *sim, Outcome outcome)
{
    if (sim->world->outcome != OUTCOME_FLYING)
        return;
    sim->world->outcome = outcome;
    sim->world->prompt.script = NONE;
    sim->world->offer_count = 0;
}

static void move_arena(World *world)
{
    if (world->arena_ticks == 0)
        return;
    float t = 1.0f / world->arena_ticks--;
    Rect now = world->arena, goal = world->arena_goal;
    world->arena = (Rect){lerp(now.x, goal.x, t), lerp(now.y, goal.y, t), lerp(now.w, goal.w, t),
                          lerp(now.h, goal.h, t)};
}

/* A capital ship fills half the screen, so the view leans toward it. */
static Vec2 lean_to_capital(const World *world, const Mission *mission)
{
    const Ship *boss = boss_find(world, mission);
    if (!boss || ship_def(mission, boss)->part_count == 0 || world->players[1].present)
        return vec(0, 0);
    Vec2 gap = vec_sub(boss->pos, world->players[0].pos);
    float nearness = clamp_float(2 - 2 * vec_length(gap) / VIEW_WIDTH, 0, 1);
    return vec_scale(vec_limit(vec_scale(gap, CAPITAL_LEAN), MOST_LEAN), nearness);
}

static void move_view(World *world, const Mission *mission)
{
    Vec2 sum = lean_to_capital(world, mission);
    int count = 0;
    bool alone = !world->players[1].present;
    FOR_EACH (player, world->players, alone ? 1 : MAX_PLAYERS) {
        sum = vec_along(vec_add(sum, player->pos), vec_heading(player->aim), alone ? VIEW_LEAD : 0);
        count++;
    }
    world->view_was = world->view;
    world->view = vec_lerp(world->view, view_inside_arena(world, vec_scale(sum, 1.0f / count)), VIEW_EASE);
}

static void run_clocks(Sim *sim)
{
    World *world = sim->world;
    world->tick++;
    FOR_EACH (player, world->players, MAX_PLAYERS)
        player->was = player->pos;
    world->costs.ticks += world->outcome == OUTCOME_FLYING;
    world->ending += world->outcome != OUTCOME_FLYING;
    count_down(&world->seen);
    count_down(&world->fighting);
    count_down(&world->card_ticks);
    if (world->tick % STREAK_DECAY_TICKS == 0)
        count_down(&world->streak);
    for (int kind = 0; kind < POWERUP_COUNT; kind++) {
        if (world->powerups[kind] == 1)
            EMIT(sim, EVENT_POWERDOWN, world->players[0].pos, .pickup = kind);
        count_down(&world->powerups[kind]);
    }
}

/* After a win, what is left of the enemy thinks better of it. */
static void rout(Sim *sim)
{
    World *world = sim->world;
    FOR_EACH (shot, world->shots, world->shot_count) {
        if (team_harms_players(shot->team)) {
            EMIT(sim, EVENT_ERASE, shot->pos, .shot = shot->def);
            shot->life = NONE;
        }
    }
    FOR_EACH_SHIP (ship, world)
        if (ship->team == TEAM_ENEMY && ship->part == NONE && world->ending > ship->serial * 7 % ROUT_TICKS)
            ship_leave(sim, ship);
}

static void take_census(Sim *sim)
{
    World *world = sim->world;
    Rect view = world_view(world);
    world->enemies = 0;
    world->lull++;
    FOR_EACH_SHIP (ship, world) {
        if (ship->team != TEAM_ENEMY)
            continue;
        world->enemies += ship_is_enemy(sim->mission, ship);
        if (rect_contains(view, ship->pos))
            world->lull = 0;
    }
}

static void judge_players(Sim *sim)
{
    World *world = sim->world;
    if (world->outcome == OUTCOME_FLYING)
        world->costs.longest_lull = max_int(world->costs.longest_lull, world->lull);
    if (player_nearest(world, world->view) || world->ending > 0)
        return;
    world->costs.lives_lost++;
    world_end(sim, OUTCOME_DOWN);
}

void world_step(World *world, const Mission *mission, const TickInput *input, Events *events)
{
    Sim sim; /* the grid and the barriers are large, and are filled in before use */
    sim.world = world;
    sim.mission = mission;
    sim.input = input;
    sim.difficulty = world_difficulty(world, mission);
    sim.events = events;

    if (world->offer_count > 0) {
        offer_step(&sim);
        return;
    }
    run_clocks(&sim);
    move_arena(world);
    grid_build(&sim.grid, world, mission);
    hazards_step(&sim);
    ships_step(&sim);
    grid_build(&sim.grid, world, mission);
    players_step(&sim);
    contacts_step(&sim);
    if (world->outcome == OUTCOME_WON)
        rout(&sim);
    shots_step(&sim);
    beams_step(&sim);
    pickups_step(&sim);
    take_census(&sim);
    /* The mission is judged before the players, so that one who dies winning has won. */
    if (world->outcome == OUTCOME_FLYING) {
        objectives_step(&sim);
        scripts_step(&sim);
        objectives_win_if_done(&sim);
    }
    judge_players(&sim);
    radio_step(&sim);
    move_view(world, mission);
}
