/* A script played as a cutscene. The fight stands still: only that script runs, only the ships that it
 * spawns or orders move, nothing fires, and each line waits for the player. */
#include "sim/sim.h"

enum { GRACE_TICKS = 90, LONGEST_LINE_TICKS = 3600 };

static void begin(Sim *sim, int script)
{
    World *world = sim->world;
    FOR_EACH (shot, world->shots, world->shot_count)
        if (team_harms_players(shot->team))
            EMIT(sim, EVENT_ERASE, shot->pos, .shot = shot->def);
    world->shot_count = world->beam_count = world->card_ticks = 0;
    FOR_EACH (player, world->players, MAX_PLAYERS)
        player->pouncing = player->pounce_wish = player->hit_grace = 0;
    FOR_EACH_SHIP (ship, world) {
        ship->flash = 0;
        /* No script can dismiss a crowd that has no group, and it would hang frozen across the picture. */
        if (ship->team == TEAM_ENEMY && ship->group == NONE && ship_is(sim->mission, ship, TRAIT_FODDER))
            ship_leave(sim, ship);
    }
    /* What had yet to be heard goes straight to the log. */
    world->radio_now = world->radio_count;
    world->cutscene = script;
    script_stop(sim, script);
    script_start(sim, script);
}

static void end(Sim *sim)
{
    World *world = sim->world;
    world->cutscene = NONE;
    world->radio_now = world->radio_count;
    world->radio_ticks = world->lull = 0;
    FOR_EACH_SHIP (ship, world)
        ship->cued = false;
    players_shield(world, GRACE_TICKS);
}

bool command_cutscene(Sim *sim, ScriptState *state, const Command *command)
{
    /* A Hairball is seen to its end, and a player who is down with nobody to help is rewound first. */
    if (state->called != NONE || sim->world->hairball.ticks > 0 ||
        !player_nearest(sim->world, sim->world->view))
        return state->called != NONE;
    state->called = command->subject;
    begin(sim, command->subject);
    return false;
}

bool cutscene_say(Sim *sim, const ScriptState *state, CommandRef line)
{
    World *world = sim->world;
    if (state->waited == 0) {
        radio_say(sim, line);
        world->radio_ticks = 0;
        return false;
    }
    world->radio_ticks = min_int(world->radio_ticks + 1, LONGEST_LINE_TICKS);
    if (sim->input->players[0].choice)
        world->radio_now = world->radio_count;
    return world->radio_now == world->radio_count;
}

void cutscene_step(Sim *sim)
{
    World *world = sim->world;
    ships_step(sim);
    players_coast(sim);
    script_run_alone(sim, world->cutscene);
    if (world->cutscene != NONE && !world->scripts[world->cutscene].running)
        end(sim);
    /* Whatever the script blew up fires nothing that could be flown into. */
    world->shot_count = world->beam_count = 0;
    camera_step(sim);
}
