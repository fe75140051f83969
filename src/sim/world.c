#include <string.h>

#include "sim/sim.h"

enum { ROUT_TICKS = 50 };

void world_start(World *world, const Mission *mission, const Launch *launch)
{
    memset(world, 0, offsetof(World, shots));
    world->rng.state = hash_bits(launch->seed);
    world->difficulty = launch->difficulty;
    world->failed = world->cutscene = world->sky = NONE;
    world->lost_by = world->prompt = world->card = (CommandRef){NONE, 0};
    world->arena = world->arena_goal = rect_around(vec(0, 0), mission->arena);
    camera_start(world, mission);
    world->chain_ticks = CHAIN_TICKS;
    world->music = mission->music;
    world->kit = launch->kit;
    world->lives = launch->lives;
    world->ammo = launch->ammo;
    world->loot = mission->loot;
    FOR_EACH (player, world->players, MAX_PLAYERS)
        *player = (Player){.pos = mission->start,
                           .was = mission->start,
                           .shadow = mission->start,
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

void world_end(Sim *sim, Outcome outcome)
{
    if (sim->world->outcome != OUTCOME_FLYING)
        return;
    sim->world->outcome = outcome;
    sim->world->prompt.script = NONE;
    sim->world->offer_count = 0;
    sim->world->cutscene = NONE;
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

static void run_clocks(Sim *sim)
{
    World *world = sim->world;
    world->costs.ticks += world->outcome == OUTCOME_FLYING;
    world->ending += world->outcome != OUTCOME_FLYING;
    count_down(&world->seen);
    count_down(&world->fighting);
    count_down(&world->card_ticks);
    for (int kind = 0; kind < POWERUP_COUNT; kind++) {
        if (world->powerups[kind] == 1)
            EMIT(sim, EVENT_POWERDOWN, world->players[0].pos, .pickup = kind);
        count_down(&world->powerups[kind]);
    }
}

/* After a win, the enemy's shots vanish and its ships leave, a few at a time. */
static void rout(Sim *sim)
{
    World *world = sim->world;
    FOR_EACH (shot, world->shots, world->shot_count) {
        if (team_harms_players(shot->team) && !shot->caught) {
            EMIT(sim, EVENT_ERASE, shot->pos, .shot = shot->def);
            shot->life = NONE;
        }
    }
    FOR_EACH_SHIP (ship, world)
        if (ship->team == TEAM_ENEMY && ship->part == NONE && world->ending > ship->serial * 7 % ROUT_TICKS)
            ship_leave(sim, ship);
}

static void count_enemies(Sim *sim)
{
    World *world = sim->world;
    Rect view = world_view(world);
    world->enemies = world->fodder = 0;
    world->lull++;
    FOR_EACH_SHIP (ship, world) {
        if (ship->team != TEAM_ENEMY)
            continue;
        world->enemies += ship_is_enemy(sim->mission, ship);
        world->fodder += ship_is(sim->mission, ship, TRAIT_FODDER);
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
    Sim sim = {
        .world = world,
        .mission = mission,
        .input = input,
        .difficulty = &mission->content->difficulties[world->difficulty],
        .events = events,
        .build = world_build(world, mission),
    };

    if (world->offer_count > 0) {
        offer_step(&sim);
        return;
    }
    world->tick++;
    FOR_EACH (player, world->players, MAX_PLAYERS)
        player->was = player->pos;
    move_arena(world);
    grid_build(&sim.grid, world, mission);
    if (world->cutscene != NONE) {
        cutscene_step(&sim);
        return;
    }
    run_clocks(&sim);
    lasting_shots_gather(&sim);
    hazards_step(&sim);
    ships_step(&sim);
    grid_build(&sim.grid, world, mission);
    players_step(&sim);
    contacts_step(&sim);
    if (world->outcome == OUTCOME_WON)
        rout(&sim);
    hairball_step(&sim);
    shots_step(&sim);
    beams_step(&sim);
    pickups_step(&sim);
    count_enemies(&sim);
    chain_step(&sim);
    /* The mission is judged before the players, so that one who dies winning has won. */
    if (world->outcome == OUTCOME_FLYING) {
        objectives_step(&sim);
        scripts_step(&sim);
        objectives_win_if_done(&sim);
    }
    judge_players(&sim);
    if (world->cutscene == NONE)
        radio_step(&sim);
    camera_step(&sim);
}
