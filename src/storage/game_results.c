/* Flights' results on their way to the profile. Each is kept in the saves until profile.json has it. */
#include <time.h>

#include "campaign/results.h"
#include "storage/game_private.h"

void game_add_to_profile(Game *game, const Profile *result)
{
    Profile before = game->profile;
    profile_add_result(&game->profile, result, &game->trophies, time(NULL));
    for (int i = 0; i < game->trophies.count; i++)
        if (game->profile.trophies[i].earned && !before.trophies[i].earned)
            game_notify(game, TOPIC_NONE,
                        tr_notice(NOTICE_TROPHY, "Trophy earned: {title}", game->trophies.items[i].title));
}

void game_add_result(Game *game, const Profile *result)
{
    if (result->flight_count > 0) {
        cJSON *json = cJSON_CreateObject();
        profile_write(result, game->own_content, &game->trophies, json);
        cJSON_AddItemToArray(game->internal->results, json);
    }
    game_add_to_profile(game, result);
}

static bool read_result(const Game *game, const cJSON *json, Profile *result)
{
    return profile_read(result, game->own_content, &game->trophies, json, &(Error){0}) &&
           result->flight_count == 1;
}

void game_add_saved_results(Game *game, const cJSON *results)
{
    const cJSON *json;
    Profile result;
    cJSON_ArrayForEach (json, results)
        if (read_result(game, json, &result) && !profile_has_counted(&game->profile, result.flights[0]))
            game_add_result(game, &result);
}

/* The slot or the Prowl's file is then written again without them. Left there, a result would be counted a
 * second time once the profile had forgotten its flight. */
void game_drop_stored_results(Game *game, const Profile *stored)
{
    cJSON *results = game->internal->results;
    Profile result;
    for (cJSON *json = results->child, *next; json; json = next) {
        next = json->next;
        if (read_result(game, json, &result) && !profile_has_counted(stored, result.flights[0]))
            continue;
        cJSON_Delete(cJSON_DetachItemViaPointer(results, json));
        if (game_mode(game)->has_campaign || game_mode(game)->has_prowl)
            game->internal->status[TOPIC_PROGRESS].due = true;
    }
}
