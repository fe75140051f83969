#include "fuzz/ordeal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/check.h"
#include "flight/autopilot.h"
#include "flight/snapshot.h"
#include "game/debrief.h"
#include "game/shopper.h"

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

static SaveState read_text(Save *save, const char *text, size_t size, Error *error)
{
    return save_reader(save).read(text, size, save, error);
}

static void write_and_read_back(const Campaign *campaign, cJSON *json, const Flight *flight)
{
    cJSON *snapshot = flight ? snapshot_write(flight) : NULL;
    save_write(campaign, 0, true, json);
    char *text = save_print(json, snapshot);
    Save again = {campaign->content, DEPTH_WHOLE};
    Error error;
    if (read_text(&again, text, strlen(text), &error) != SAVE_READY) {
        fprintf(stderr, "the game wrote a save that it cannot read: %s\n", error.text);
        abort();
    }
    save_free(&again);
    free(text);
    cJSON_Delete(snapshot);
}

SaveState ordeal_of_save(const Content *content, const char *text, size_t size, int ticks)
{
    Save save = {content, DEPTH_SUMMARY};
    Error error;
    SaveState state = read_text(&save, text, size, &error);
    if (state == SAVE_READY && save.summary.in_flight && !save.flight) {
        save.depth = DEPTH_WHOLE;
        state = read_text(&save, text, size, &error);
    }
    Campaign *campaign = &save.summary.campaign;
    if (state == SAVE_READY && save.flight) {
        fly(save.flight, ticks);
        debrief_settle(campaign, save.flight);
    }
    if (state == SAVE_READY) {
        shopper_visit(campaign);
        Launch launch = campaign_launch(campaign);
        if (!save.flight) {
            save.flight = flight_start(content->missions[campaign_next_planet(campaign)], &launch);
            fly(save.flight, ticks);
            write_and_read_back(campaign, save.json, save.flight);
        }
        write_and_read_back(campaign, save.json, NULL);
    }
    save_free(&save);
    return state;
}

bool ordeal_of_mission(const Content *content, const char *text, size_t size, int ticks)
{
    Problems problems = {0};
    Mission *mission = mission_parse(content, text, size, &problems);
    if (!mission)
        return false;
    mission_check(mission, &problems);
    Launch launch = launch_for_practice(mission, DIFFICULTY_BRUTAL, 1);
    Flight *flight = flight_start(mission, &launch);
    fly(flight, ticks);
    Campaign campaign = campaign_make(content, DIFFICULTY_NORMAL, 0);
    cJSON *json = cJSON_CreateObject();
    write_and_read_back(&campaign, json, flight);
    cJSON_Delete(json);
    flight_free(flight);
    mission_free(mission);
    return true;
}
