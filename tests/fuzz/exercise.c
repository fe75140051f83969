#include "fuzz/exercise.h"

#include "base/media.h"
#include "campaign/auto_shopper.h"
#include "campaign/debrief.h"
#include "campaign/new_game_plus.h"
#include "content/check/check.h"
#include "flight/autopilot.h"
#include "rules/sandbox.h"
#include "sample_pack.h"

static void fly(Flight *flight, int ticks)
{
    Autopilot pilot = autopilot_make(SKILL_AVERAGE, 0, 1);
    for (int tick = 0; tick < ticks; tick++) {
        TickInput input = {.players = {autopilot_fly(&pilot, &flight->world, flight->mission)}};
        if (flight_step(flight, &input, NULL) == FLIGHT_OVER && flight->world.outcome == OUTCOME_LOST &&
            flight_loss_reason(flight))
            flight_retry(flight);
    }
}

SaveState exercise_save(const Content *content, const char *text, size_t size, int ticks)
{
    Save save = {content};
    Error error;
    cJSON *json = json_parse(text, size, &error);
    SaveState state = json ? save_read(json, &save, &error) : SAVE_DAMAGED;
    Campaign *campaign = &save.summary.campaign;
    if (state == SAVE_READY && save.flight) {
        fly(save.flight, ticks);
        debrief_settle(campaign, save.flight);
    }
    if (state == SAVE_READY) {
        auto_shop(campaign);
        Launch launch = campaign_launch(campaign);
        if (!save.flight) {
            save.flight = flight_start(content->missions[campaign_next_planet(campaign)], &launch);
            fly(save.flight, ticks);
            flight_free(save_and_read_back(campaign, save.flight, json).flight);
        }
        save_and_read_back(campaign, NULL, json);
    }
    flight_free(save.flight);
    cJSON_Delete(json);
    return state;
}

bool exercise_mission(const Content *content, const char *text, size_t size, int ticks)
{
    Problems problems = {0};
    Mission *mission = mission_parse(content, text, size, &problems);
    if (!mission)
        return false;
    mission_check(mission, &problems);
    Launch launch = launch_for_practice(mission, NULL, DIFFICULTY_BRUTAL, 1);
    Flight *flight = flight_start(mission, &launch);
    fly(flight, ticks);
    Campaign campaign = campaign_make(content, DIFFICULTY_NORMAL, 0);
    flight_free(save_and_read_back(&campaign, flight, NULL).flight);
    flight_free(flight);
    mission_free(mission);
    return true;
}

static void fly_pack(const Pack *pack, int ticks)
{
    Campaign campaign = campaign_make(&pack->content, DIFFICULTY_NORMAL, 0);
    for (int planet = 0; planet < pack->content.mission_count; planet++) {
        auto_shop(&campaign);
        Launch launch = campaign_launch(&campaign);
        Flight *flight = campaign_start_flight(&campaign, planet, &launch);
        fly(flight, ticks);
        flight_free(save_and_read_back(&campaign, flight, NULL).flight);
        sandbox_end(flight, OUTCOME_WON);
        debrief_settle(&campaign, flight);
        flight_free(flight);
    }
    save_and_read_back(&campaign, NULL, NULL);
}

bool exercise_pack(const Content *content, const char *text, size_t size, int ticks)
{
    Path parent = scratch_folder(), folder = sample_pack_make(parent.text, "pack", "");
    file_replace(path_join(folder.text, PACK_MANIFEST).text, text, size, &(Error){0});
    Pack *pack = pack_load(content, folder.text, &(Problems){0});
    bool loaded = pack;
    if (pack) {
        pack_check(pack, &(Problems){0});
        fly_pack(pack, ticks);
    }
    pack_free(pack);
    folder_remove(parent.text);
    return loaded;
}

bool exercise_media(const Content *content, const char *text, size_t size, int ticks)
{
    (void)content, (void)ticks;
    bool accepted = false;
    for (MediaKind kind = MEDIA_PICTURE; kind <= MEDIA_TUNE; kind++)
        accepted |= media_measure(kind, text, size, &(MediaSize){0}, &(Error){0});
    return accepted;
}
