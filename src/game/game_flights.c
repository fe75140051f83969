/* Starting, flying and finishing a game's flights, in every mode. */
#include <assert.h>

#include "base/utf8.h"
#include "game/awards.h"
#include "game/books.h"
#include "game/custom.h"
#include "game/duel.h"

void game_launch(Game *game, int planet)
{
    assert(game->mode == MODE_CAMPAIGN && !game->flight);
    assert(campaign_planet(&game->campaign, planet) != PLANET_LOCKED);
    Launch launch = campaign_launch(&game->campaign);
    if (game->books->fixed_seed != NONE)
        launch.seed = books_draw_seed(game);
    game->flight = flight_start(game->content->missions[planet], &launch);
    game_autosave(game);
}

/* ---- Outside a campaign ---- */

static Flight *start_alone(const Mission *mission, Difficulty difficulty, uint32_t seed)
{
    Launch launch = launch_for_practice(mission, difficulty, seed);
    return flight_start(mission, &launch);
}

static void take_off(Game *game, Mode mode, Flight *flight)
{
    game_leave(game);
    game->mode = mode;
    game->flight = flight;
}

/* Frees the mission, which is NULL if it could not be made. */
static bool take_off_in(Game *game, Mode mode, Mission *mission, Difficulty difficulty)
{
    if (!mission)
        return false;
    take_off(game, mode, start_alone(mission, difficulty, books_draw_seed(game)));
    mission_free(mission);
    return true;
}

void game_practise(Game *game, int planet, Difficulty difficulty)
{
    take_off(game, MODE_PRACTICE,
             start_alone(game->content->missions[planet], difficulty, books_draw_seed(game)));
}

bool game_practise_boss(Game *game, int planet, Difficulty difficulty, Error *error)
{
    const Mission *mission = game->content->missions[planet];
    const ShipDef *boss = profile_boss(&game->profile, game->content, planet);
    if (!boss)
        return error_set(error, "No boss has been beaten at %s.", mission->name);
    return take_off_in(game, MODE_BOSS, duel_make(mission, boss, error), difficulty);
}

bool game_fly_custom(Game *game, const char *path, Difficulty difficulty, Error *error)
{
    if (!take_off_in(game, MODE_CUSTOM, custom_load(game->content, path, error), difficulty))
        return false;
    game->books->custom = path_extend(path, "");
    return true;
}

/* ---- Survival ---- */

static Score score_so_far(Score run, const Flight *flight)
{
    run.score = flight->world.tally.score;
    run.wave = flight->world.wave;
    return run;
}

static StoredRun read_run(Game *game)
{
    books_settle(game);
    return user_files_load_run(&game->books->scribe.files);
}

static void begin_run(Game *game, const StoredRun *stored)
{
    take_off(game, MODE_SURVIVAL, stored->flight);
    game->run = stored->run;
    game->books->scribe.files.run_seen = stored->checksum;
    books_open_progress(game);
}

bool game_find_survival(Game *game, Score *run)
{
    StoredRun stored = read_run(game);
    if (!stored.flight)
        return false;
    *run = score_so_far(stored.run, stored.flight);
    flight_free(stored.flight);
    return true;
}

bool game_resume_survival(Game *game, Error *error)
{
    game_autosave(game); /* the run may be this game's own, and further on than its file */
    StoredRun stored = read_run(game);
    if (!stored.flight)
        return error_set(error, "%s",
                         stored.problem.text[0] ? stored.problem.text : "There is no run to resume.");
    if (stored.problem.text[0])
        books_tell(game, notice_make(NOTICE_WARNING, "%s", stored.problem.text));
    begin_run(game, &stored);
    return true;
}

void game_start_survival(Game *game, bool daily, Difficulty difficulty)
{
    Error ignored;
    if (game_resume_survival(game, &ignored))
        game_finish(game);
    int64_t now = books_now();
    uint32_t seed = daily ? profile_daily_seed(now) : books_draw_seed(game);
    StoredRun fresh = {
        .flight = start_alone(game->content->survival, difficulty, seed),
        .run = {.seed = seed, .daily = daily, .difficulty = difficulty, .date = now},
    };
    begin_run(game, &fresh);
    game_autosave(game);
}

/* ---- In flight ---- */

FlightStep game_step(Game *game, const TickInput *input, Events *events)
{
    const World *world = &game->flight->world;
    bool was_over = world_is_over(world);
    int wave = world->wave;
    FlightStep step = flight_step(game->flight, input, events);
    if (step == FLIGHT_CHECKPOINT || (step == FLIGHT_OVER && !was_over) || world->wave > wave)
        game_autosave(game);
    return step;
}

void game_retry(Game *game)
{
    flight_retry(game->flight);
    game_autosave(game);
}

static void record_win(Game *game, const Flight *flight, Debrief *debrief)
{
    PlanetBest *best = &game->profile.planets[debrief->planet];
    bool faster =
        best_time_improve(game->mode == MODE_BOSS ? &best->boss_ticks : &best->ticks, debrief->ticks);
    if (game->mode != MODE_CAMPAIGN)
        debrief->best_time = faster;
    const ShipDef *boss = awards_boss_beaten(flight);
    if (boss && game->mode == MODE_CAMPAIGN)
        FORMAT(best->boss, "%s", boss->name);
}

/* Writes nothing, so that the caller's next autosave commits the result and whatever follows it as one. */
static void land(Game *game)
{
    Flight *flight = game->flight;
    Debrief *debrief = &game->debrief;
    *debrief = game->mode == MODE_CAMPAIGN ? debrief_settle(&game->campaign, flight) : debrief_make(flight);
    if (game->mode == MODE_CUSTOM)
        debrief->planet = NONE; /* anyone can write a mission, so it sets no record whatever it is called */
    if (game->mode == MODE_SURVIVAL)
        debrief->rank = profile_add_score(&game->profile, score_so_far(game->run, flight));
    if (debrief->ending == ENDING_WON && debrief->planet != NONE)
        record_win(game, flight, debrief);
    if (game->mode != MODE_CUSTOM)
        books_award(game, flight);
    flight_free(flight);
    game->flight = NULL;
}

const Debrief *game_finish(Game *game)
{
    if (game->flight) {
        land(game);
        game_autosave(game);
    }
    return &game->debrief;
}

static bool restart_planet(Game *game, Difficulty difficulty, Error *error)
{
    const char *name = game->flight->mission->name;
    int planet = content_find(game->content, TABLE_PLANET, name);
    if (planet == NONE ||
        (game->mode == MODE_CAMPAIGN && campaign_planet(&game->campaign, planet) == PLANET_LOCKED))
        return error_set(error, "%s is no longer open, so it cannot be started again.", name);
    land(game);
    if (game->mode == MODE_BOSS)
        return game_practise_boss(game, planet, difficulty, error);
    if (game->mode == MODE_CAMPAIGN)
        game_launch(game, planet);
    else
        game_practise(game, planet, difficulty);
    return true;
}

bool game_restart(Game *game, Error *error)
{
    Difficulty difficulty = game->flight->world.difficulty;
    if (game->mode == MODE_CUSTOM)
        return game_fly_custom(game, game->books->custom.text, difficulty, error);
    if (game->mode != MODE_SURVIVAL)
        return restart_planet(game, difficulty, error);
    game_finish(game);
    game_start_survival(game, game->run.daily, difficulty);
    return true;
}
