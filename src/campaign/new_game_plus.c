#include "campaign/new_game_plus.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_ELITE_RARITY = 10, LEAST_ELITE_RARITY = 4, RARITY_STEP = 2 };
#define TOUGHNESS_PER_LOOP 0.25f /* a share more, for each loop after the first */
#define MOST_TOUGHNESS 100.0f

Campaign campaign_make_plus(const Campaign *finished, Difficulty difficulty, uint32_t seed)
{
    Campaign campaign = *finished;
    campaign.stats = (Stats){0};
    campaign.seed = seed;
    campaign.difficulty = difficulty;
    campaign.loop = min_int(finished->loop + 1, LOOP_LIMIT);
    campaign.hull = campaign.kit.tracks[TRACK_HULL];
    campaign.ammo = campaign.kit.tracks[TRACK_CAPACITY];
    campaign.lives = FULL_LIVES;
    campaign.lives_bought = 0;
    memset(campaign.done, 0, sizeof campaign.done);
    memset(campaign.records, 0, sizeof campaign.records);
    return campaign;
}

/* The changes are made to its text, since that is what a stored flight carries. */
static Mission *harden(const Mission *mission, int loop)
{
    const System *system = &mission->content->systems[mission->system];
    float factor = system->plus_toughness / system->toughness * (1 + TOUGHNESS_PER_LOOP * (loop - 1));
    cJSON *json = json_parse(mission->source, strlen(mission->source), &(Error){0});
    json_set(json, "toughness", cJSON_CreateNumber(min_float(mission->toughness * factor, MOST_TOUGHNESS)));
    json_set(json, "elites",
             cJSON_CreateNumber(max_int(FIRST_ELITE_RARITY - RARITY_STEP * (loop - 1), LEAST_ELITE_RARITY)));
    char *text = json_print_compact(json);
    Mission *hardened = mission_parse(mission->content, text, strlen(text), &(Problems){0});
    assert(hardened);
    free(text);
    cJSON_Delete(json);
    return hardened;
}

Flight *campaign_start_flight(const Campaign *campaign, int planet, const Launch *launch)
{
    const Mission *mission = campaign->content->missions[planet];
    Launch lent = *launch;
    launch_fit(&lent, campaign->content, &mission->kit);
    if (campaign->loop == 0)
        return flight_start(mission, &lent);
    Mission *hardened = harden(mission, campaign->loop);
    Flight *flight = flight_start(hardened, &lent);
    mission_free(hardened);
    return flight;
}
