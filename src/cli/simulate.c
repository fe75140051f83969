#include "cli/simulate.h"

#include "campaign/auto_shopper.h"
#include "campaign/debrief.h"
#include "campaign/new_game_plus.h"
#include "cli/attempt.h"
#include "cli/folders.h"
#include "cli/mission_choice.h"
#include "cli/prowl_options.h"
#include "prowl/auto_player.h"
#include "storage/custom_missions.h"

enum { MOST_ATTEMPTS = 10, DEFAULT_SEED = 1 };

static bool fly_alone(Simulation *simulation, const Mission *mission)
{
    Launch launch = launch_for_practice(mission, &simulation->kit, simulation->difficulty, simulation->seed);
    Flight *flight = flight_start(mission, &launch);
    bool won = attempt_fly(simulation, flight, NULL) == VERDICT_WON;
    flight_free(flight);
    return won;
}

/* Retries a loss from the checkpoint. A timeout may be stuck past one, so that ends the flight. */
static void fly_planet(Simulation *simulation, Campaign *campaign, int planet, int *attempts_left)
{
    if (content_has_shop(campaign->content))
        auto_shop(campaign);
    Launch launch = campaign_launch(campaign);
    Flight *flight = campaign_start_flight(campaign, planet, &launch);
    for (;;) {
        --*attempts_left;
        if (attempt_fly(simulation, flight, NULL) != VERDICT_LOST || *attempts_left == 0)
            break;
        flight_retry(flight);
    }
    debrief_settle(campaign, flight);
    flight_free(flight);
}

static bool fly_planets(Simulation *simulation, Campaign *campaign)
{
    for (int planet; !campaign->done[planet = campaign_next_planet(campaign)];) {
        for (int attempts_left = MOST_ATTEMPTS; attempts_left > 0 && !campaign->done[planet];)
            fly_planet(simulation, campaign, planet, &attempts_left);
        if (!campaign->done[planet])
            return false;
    }
    return campaign_missions_done(campaign) == campaign->content->mission_count;
}

static bool fly_campaign(Simulation *simulation, bool then_plus)
{
    Campaign campaign = campaign_make(simulation->content, simulation->difficulty, simulation->seed);
    bool won = fly_planets(simulation, &campaign);
    if (!won || !then_plus)
        return won;
    campaign = campaign_make_plus(&campaign, simulation->difficulty, ~simulation->seed);
    return fly_planets(simulation, &campaign);
}

static bool fly_run(Simulation *simulation, const ProwlData *data, const ProwlSetup *setup,
                    Problems *problems)
{
    Prowl run = prowl_start(data, setup);
    Rng noise = {~simulation->seed};
    for (auto_play(&run, data, simulation->skill, &noise); !prowl_is_over(&run);
         auto_play(&run, data, simulation->skill, &noise)) {
        Flight *flight = prowl_launch(&run, data, problems);
        if (!flight)
            return false;
        attempt_fly(simulation, flight, &run);
        prowl_settle(&run, data, flight);
        flight_free(flight);
    }
    return run.phase == PROWL_WON;
}

static bool fly_prowl(Simulation *simulation, const Options *options, bool is_rush, Error *error)
{
    Problems problems = {0};
    ProwlData *data = prowl_data_load(simulation->content, &problems);
    ProwlSetup setup = {is_rush, .seed = simulation->seed, .difficulty = simulation->difficulty};
    bool won = data && prowl_options_read(options, data, &setup, error) &&
               fly_run(simulation, data, &setup, &problems);
    if (problems.count > 0)
        *error = problems.kept[0];
    prowl_data_free(data);
    return won;
}

static bool fly_file(Simulation *simulation, const char *path, Error *error)
{
    MissionFile file;
    bool won = custom_load(&file, simulation->content, path, error) && fly_alone(simulation, file.mission);
    mission_file_free(&file);
    return won;
}

static bool fly_pack(Simulation *simulation, const char *folder, Error *error)
{
    if (simulation->kit.given)
        return error_set(error, "--kit is for one mission, and not for a whole pack");
    Pack *pack = custom_load_pack(simulation->content, folder, error);
    if (!pack)
        return false;
    Campaign campaign = campaign_make(&pack->content, simulation->difficulty, simulation->seed);
    simulation->pack = &campaign;
    bool won = fly_planets(simulation, &campaign);
    simulation->pack = NULL;
    pack_free(pack);
    return won;
}

bool simulate_run(const Content *content, const Options *options, FILE *out, Error *error)
{
    Simulation simulation = {
        .content = content,
        .difficulty = options_difficulty(options, DIFFICULTY_NORMAL),
        .skill = options_skill(options, SKILL_AVERAGE),
        .seed = options_seed(options, DEFAULT_SEED),
        .out = out,
    };
    error->text[0] = '\0';
    if (options->kit && !kit_request_read(&simulation.kit, content, options->kit, error))
        return false;
    if (names_a_campaign(options->simulate))
        return fly_campaign(&simulation, name_equal(options->simulate, PLUS_WORD));
    MissionChoice choice;
    /* Only the player's packs are looked for there, so a simulation can do without it. */
    Path user_folder = {""};
    folders_find_user(&user_folder, options->user_dir, &(Error){0});
    if (!mission_choice_find(&choice, content, user_folder.text, options->simulate, error))
        return false;
    if (choice.kind == MISSION_PROWL || choice.kind == MISSION_RUSH)
        return fly_prowl(&simulation, options, choice.kind == MISSION_RUSH, error);
    if (choice.kind == MISSION_PACK)
        return fly_pack(&simulation, choice.pack.text, error);
    if (choice.kind == MISSION_FILE)
        return fly_file(&simulation, options->simulate, error);
    return fly_alone(&simulation,
                     choice.kind == MISSION_PLANET ? content->missions[choice.planet] : content->survival);
}
