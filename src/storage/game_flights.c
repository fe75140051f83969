/* Starting, flying and finishing a game's flights, in every mode. */
#include <assert.h>

#include "campaign/boss_practice.h"
#include "campaign/new_game_plus.h"
#include "campaign/results.h"
#include "flight/stand_in.h"
#include "storage/custom_missions.h"
#include "storage/game_private.h"

/* Its id is random even when the seed is fixed, since it must differ from every other flight's. */
void game_take_flight(Game *game, Flight *flight)
{
    flight->id = rng_next(&game->internal->seeds);
    game->flight = flight;
}

void game_launch(Game *game, int planet)
{
    assert(game_mode(game)->has_campaign && !game->flight);
    assert(campaign_planet(&game->campaign, planet) != PLANET_LOCKED);
    Launch launch = campaign_launch(&game->campaign);
    if (game->internal->fixed_seed != NONE)
        launch.seed = game_draw_seed(game);
    game_take_flight(game, campaign_start_flight(&game->campaign, planet, &launch));
    game_autosave(game);
}

/* ---- Outside a campaign ---- */

void game_begin_alone(Game *game, Mode mode, const Mission *mission, Difficulty difficulty, uint32_t seed)
{
    KitRequest request = game->kit_request;
    game_leave(game);
    game->kit_request = request;
    game->mode = mode;
    Launch launch = launch_for_practice(mission, &request, difficulty, seed);
    game_take_flight(game, flight_start(mission, &launch));
    game->flight->assists = request.given ? ASSIST_KIT : 0;
}

/* Frees the mission, which is NULL if it could not be made. */
static bool begin_made_mission(Game *game, Mode mode, Mission *mission, Difficulty difficulty)
{
    if (!mission)
        return false;
    game_begin_alone(game, mode, mission, difficulty, game_draw_seed(game));
    mission_free(mission);
    return true;
}

void game_practise(Game *game, int planet, Difficulty difficulty)
{
    game_begin_alone(game, MODE_PRACTICE, game->own_content->missions[planet], difficulty,
                     game_draw_seed(game));
}

bool game_practise_boss(Game *game, int planet, Difficulty difficulty, Error *error)
{
    const Mission *mission = game->own_content->missions[planet];
    const ShipDef *boss = profile_boss(&game->profile, game->own_content, planet);
    if (!boss)
        return tr_error(error, "No boss has been beaten at {planet}.", mission->name);
    return begin_made_mission(game, MODE_BOSS, boss_practice_make(mission, boss, error), difficulty);
}

bool game_fly_custom(Game *game, const char *path, Difficulty difficulty, Error *error)
{
    MissionFile file;
    if (!custom_load(&file, game->own_content, path, error))
        return false;
    begin_made_mission(game, MODE_CUSTOM, file.mission, difficulty);
    game_use_pack(game, file.pack);
    game->internal->custom_file = path_extend(path, "");
    return true;
}

const char *game_last_custom(const Game *game)
{
    return game->internal->custom_file.text;
}

bool game_reload_to_checkpoint(Game *game, int checkpoints, Error *error)
{
    if (!game_fly_custom(game, game_last_custom(game), game->flight->world.difficulty, error))
        return false;
    flight_skip_to_checkpoint(game->flight, checkpoints);
    return true;
}

/* ---- In flight ---- */

void game_record_flight(Game *game)
{
    const ModeRules *mode = game_mode(game);
    if (!mode->sets_records || (game->flight->assists & ASSISTS_THAT_EARN_NOTHING))
        return;
    Profile result = result_of_flight(game->flight, mode, game->run,
                                      mode->has_campaign ? &game->campaign : NULL, &game->trophies);
    if (mode->is_survival)
        game_add_run_result(game, &result);
    else
        game_add_result(game, &result);
}

static void note_assists(Game *game, const TickInput *input)
{
    Flight *flight = game->flight;
    /* What the player had earned before the autopilot took over is still theirs. */
    if (game->autopilot && !(flight->assists & ASSIST_AUTOPILOT)) {
        if (game_mode(game)->is_survival && flight->world.tick > 0)
            game_record_flight(game);
        if (game_mode(game)->has_prowl)
            game_hand_over_prowl(game);
        flight->id = rng_next(&game->internal->seeds);
    }
    flight->assists |=
        (input->damage_relief > 0 ? ASSIST_DAMAGE : 0) | (input->aim_assist > 0 ? ASSIST_AIM : 0) |
        (game->settings.game_speed < 100 ? ASSIST_SPEED : 0) | (game->autopilot ? ASSIST_AUTOPILOT : 0);
}

FlightStep game_step(Game *game, const TickInput *input, Events *events)
{
    const World *world = &game->flight->world;
    Outcome outcome = world->outcome;
    bool was_over = world_is_over(world);
    int wave = world->wave;
    if (outcome == OUTCOME_FLYING)
        note_assists(game, input);
    FlightStep step = flight_step(game->flight, input, events);
    if (step == FLIGHT_CHECKPOINT || world->outcome != outcome || (step == FLIGHT_OVER && !was_over) ||
        world->wave > wave)
        game_autosave(game);
    return step;
}

FlightStep game_step_unseen(Game *game, Autopilot *pilot, bool has_wingmate)
{
    TickInput input = settings_input(&game->settings);
    input.players[0] = autopilot_fly(pilot, &game->flight->world, game->flight->mission);
    input.players[1].present = has_wingmate;
    return game_step(game, &input, NULL);
}

static int planet_in_flight(const Game *game)
{
    return content_find(game->content, TABLE_PLANET, game->flight->mission->name);
}

int game_defeats(const Game *game)
{
    const World *world = &game->flight->world;
    int planet = planet_in_flight(game);
    int earlier = planet != NONE && planet == game->internal->defeated_at ? game->internal->defeats : 0;
    return earlier + world->costs.retries + (world->outcome == OUTCOME_LOST);
}

void game_retry(Game *game, Difficulty difficulty)
{
    Flight *flight = game->flight;
    if (game_mode(game)->has_campaign && difficulty != flight->world.difficulty)
        game->campaign.difficulty = difficulty;
    flight->checkpoint.difficulty = difficulty;
    flight_retry(flight);
    game_autosave(game);
}

/* ---- Finishing ---- */

/* Says in the debrief how the flight stands against the profile, before it is added to that. */
static void compare_with_profile(const Game *game, Debrief *debrief)
{
    const ModeRules *mode = game_mode(game);
    Ranking ranking = ranking_of(debrief->assists);
    if (mode->is_survival) {
        ScoreTable table = game->profile.tables[ranking];
        debrief->place = score_table_add(&table, score_so_far(game->run, game->flight));
    }
    if (!mode->has_campaign && debrief->ending == ENDING_WON && debrief->planet != NONE) {
        const PlanetBest *best = &game->profile.planets[debrief->planet];
        int ticks = (mode->boss_only ? best->boss_ticks : best->ticks)[ranking];
        debrief->best_time = best_time_improve(&ticks, debrief->ticks);
    }
}

/* Writes nothing, so that the caller's next autosave commits the result and whatever follows it as one. */
static void end_flight(Game *game)
{
    Flight *flight = game->flight;
    Debrief *debrief = &game->debrief;
    game->internal->defeats = flight->world.outcome == OUTCOME_WON ? 0 : game_defeats(game);
    game->internal->defeated_at = planet_in_flight(game);
    *debrief = game_mode(game)->has_campaign ? debrief_settle(&game->campaign, flight) : debrief_make(flight);
    if (!game_mode(game)->sets_records && !game_mode(game)->has_campaign)
        debrief->planet = NONE; /* a custom mission may have a planet's name */
    if (!(flight->assists & ASSISTS_THAT_EARN_NOTHING))
        compare_with_profile(game, debrief);
    game_record_flight(game);
    if (game_mode(game)->has_prowl)
        game_settle_stop(game);
    flight_free(flight);
    game->flight = NULL;
}

const Debrief *game_finish(Game *game)
{
    if (game->flight) {
        end_flight(game);
        game_autosave(game);
    }
    return &game->debrief;
}

bool game_fly_again(Game *game, Difficulty difficulty, Error *error)
{
    int planet = game->debrief.planet;
    switch (game->mode) {
    case MODE_CAMPAIGN:
    case MODE_PACK:
        game_launch(game, planet);
        break;
    case MODE_PRACTICE:
        game_practise(game, planet, difficulty);
        break;
    case MODE_BOSS:
        return game_practise_boss(game, planet, difficulty, error);
    case MODE_CUSTOM:
        return game_fly_custom(game, game->internal->custom_file.text, difficulty, error);
    case MODE_SURVIVAL:
        game_start_survival(game, game->run.seed == profile_daily_seed(game->run.date), difficulty);
        break;
    case MODE_PROWL:
    case MODE_RUSH:
    case MODE_NONE:
    case MODE_COUNT:
        assert(!"there is no flight to repeat");
    }
    return true;
}

bool game_restart(Game *game, Error *error)
{
    Difficulty difficulty = game->flight->world.difficulty;
    int planet = planet_in_flight(game);
    if (game_mode(game)->has_campaign &&
        (planet == NONE || campaign_planet(&game->campaign, planet) == PLANET_LOCKED))
        return tr_error(error, "{planet} is no longer open, so it cannot be started again.",
                        game->flight->mission->name);
    /* If the file no longer loads, the flight goes on. */
    if (!game_mode(game)->reloads)
        end_flight(game);
    return game_fly_again(game, difficulty, error);
}
