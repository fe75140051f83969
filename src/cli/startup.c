#include "cli/startup.h"

#include "cli/mission_choice.h"
#include "cli/prowl_options.h"

/* Decided before loading, so that a refusal leaves no campaign open for the exit to autosave. */
static bool check_mission_for_slot(Game *game, int number, const MissionChoice *choice, Error *error)
{
    const Slot *slot = &game_list_slots(game)->slots[number - 1];
    if (choice->kind != MISSION_PLANET)
        return error_set(error, "with --load, --mission must name a planet of the campaign");
    if (slot->state != SAVE_READY)
        return true; /* loading will say why */
    if (slot->latest.in_flight)
        return error_set(error, "slot %d is in flight at %s; leave out --mission to resume it", number,
                         slot->latest.mission);
    if (campaign_planet(&slot->latest.campaign, choice->planet) == PLANET_LOCKED)
        return error_set(error, "%s is still locked in slot %d",
                         game->content->missions[choice->planet]->name, number);
    return true;
}

static bool open_slot(Game *game, const Options *options, const MissionChoice *choice, Error *error)
{
    if ((options->mission && !check_mission_for_slot(game, options->load, choice, error)) ||
        !game_load(game, options->load, COPY_LATEST, error))
        return false;
    game->campaign.difficulty = options_difficulty(options, game->campaign.difficulty);
    if (options->mission && !game->flight)
        game_launch(game, choice->planet);
    return true;
}

/* Resumes its flight, or launches its next mission. */
static bool open_pack(Game *game, const Options *options, const char *folder, Difficulty difficulty,
                      Error *error)
{
    if (!game_play_pack(game, folder, difficulty, false, error))
        return false;
    game->campaign.difficulty = options_difficulty(options, game->campaign.difficulty);
    if (!game->flight)
        game_launch(game, campaign_next_planet(&game->campaign));
    return true;
}

/* Resumes the mode's run, or starts one. */
static bool open_run(Game *game, const Options *options, Mode mode, Difficulty difficulty, Error *error)
{
    ProwlSetup setup = {mode == MODE_RUSH, .difficulty = difficulty};
    if (mode != MODE_SURVIVAL &&
        !(game_load_prowl_data(game, error) && prowl_options_read(options, game->prowl_data, &setup, error)))
        return false;
    WaitingRun waiting = game_find_run(game, mode);
    /* Only the menu, which asks first, starts over a file that does not load. Resuming says what is wrong. */
    if (waiting.found || waiting.problem.text[0])
        return game_resume_run(game, mode, error);
    if (mode == MODE_SURVIVAL) {
        game_start_survival(game, false, difficulty);
    } else {
        setup.seed = game_draw_prowl_seed(game);
        game_start_prowl(game, setup);
    }
    return true;
}

static bool open_mission(Game *game, const Options *options, const MissionChoice *choice, Error *error)
{
    Difficulty difficulty = options_difficulty(options, game->settings.difficulty);
    switch (choice->kind) {
    case MISSION_FILE:
        return game_fly_custom(game, options->mission, difficulty, error);
    case MISSION_PACK:
        return open_pack(game, options, choice->pack.text, difficulty, error);
    case MISSION_SURVIVAL:
        return open_run(game, options, MODE_SURVIVAL, difficulty, error);
    case MISSION_PROWL:
        return open_run(game, options, MODE_PROWL, difficulty, error);
    case MISSION_RUSH:
        return open_run(game, options, MODE_RUSH, difficulty, error);
    case MISSION_PLANET:
        game_practise(game, choice->planet, difficulty);
    }
    return true;
}

/* Takes a Prowl that the autopilot is playing on to its next fight. Returns whether there is one. */
static bool reach_next_fight(Game *game, const Options *options)
{
    if (!game_mode(game)->has_prowl || options->autopilot == NONE)
        return false;
    game_finish(game);
    return game_auto_play(game, (Skill)options->autopilot, &(Error){0}) && game->flight;
}

static void skip_ahead(Game *game, const Options *options, Autopilot *pilot)
{
    for (int tick = 0; tick < options->skip && (game->flight || reach_next_fight(game, options)); tick++)
        if (game_step_unseen(game, pilot, game->flight->world.players[1].present) == FLIGHT_OVER &&
            !reach_next_fight(game, options))
            break;
}

bool startup_apply(Game *game, const Options *options, Autopilot *pilot, Error *error)
{
    uint32_t seed = options_seed(options, 0);
    if (options->seed != NONE)
        game_fix_seed(game, seed);
    game->autopilot = options->autopilot != NONE;
    *pilot = autopilot_make(options_skill(options, SKILL_IDLE), 0, seed);

    MissionChoice choice = {0};
    if (options->mission &&
        !mission_choice_find(&choice, game->content, game->folder.text, options->mission, error))
        return false;
    if (options->workshop && choice.kind != MISSION_FILE)
        return error_set(error, "--workshop is for one mission's file");
    if (options->kit && choice.kind != MISSION_PLANET && choice.kind != MISSION_FILE)
        return error_set(error, "--kit is for practice, and %s",
                         choice.kind == MISSION_PACK
                             ? "a pack's progress is kept; name one of its missions"
                             : "a survival run is kept; it works with --simulate survival");
    if (options->kit && !kit_request_read(&game->kit_request, game->content, options->kit, error))
        return false;
    if (options->load ? !open_slot(game, options, &choice, error)
                      : options->mission && !open_mission(game, options, &choice, error))
        return false;
    skip_ahead(game, options, pilot);
    return true;
}
