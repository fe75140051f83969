/* What each released version stored opens whole, and each of its flights can be flown to the end. */
#include <stdlib.h>

#include "sandbox.h"

#include "sim/query.h"
#include "storage/profile_format.h"

enum { LONGEST_FLIGHT = 30 * 60 * TICKS_PER_SECOND, MOST_RETRIES = 5 };

/* Calls `check` with the path of each file in `folder` of every release, and returns how many there were. */
typedef struct Visit {
    const char *folder, *suffix;
    void (*check)(const char *path);
    int count;
} Visit;

static void visit_file(const char *path, void *context)
{
    Visit *visit = context;
    visit->check(path);
    visit->count++;
}

static void visit_release(const char *path, void *context)
{
    Visit *visit = context;
    folder_visit(path_join(path, visit->folder).text, visit->suffix, visit_file, visit);
}

static int for_each_file(const char *folder, const char *suffix, void (*check)(const char *path))
{
    Visit visit = {folder, suffix, check};
    folder_visit(FIXTURE("released"), "", visit_release, &visit);
    return visit.count;
}

static Game *open_with_file(const char *fixture, const char *name)
{
    Path folder = scratch_folder();
    char *text = text_of_file(fixture);
    write_text(path_join(folder.text, name).text, text);
    free(text);
    Game *game = sandbox_open_in(folder);
    assert_string_equal(sandbox_notice(game).message.text, "");
    return game;
}

static bool is_listed(const cJSON *name, const cJSON *list)
{
    for (const cJSON *member = list ? list->child : NULL; member; member = member->next)
        if (cJSON_Compare(name, member, true))
            return true;
    return false;
}

/* Every value of `old` is in `now`, which may have more keys. A list of names may be in another order. */
static void expect_within(const cJSON *old, const cJSON *now)
{
    if (!cJSON_IsObject(old) && !cJSON_IsArray(old)) {
        if (!cJSON_Compare(old, now, true))
            fail_msg("\"%s\" was lost or changed", old->string ? old->string : "an entry of a list");
        return;
    }
    int index = 0;
    for (const cJSON *member = old->child; member; member = member->next, index++) {
        if (member->string)
            expect_within(member, json_member(now, member->string));
        else if (!cJSON_IsString(member))
            expect_within(member, cJSON_GetArrayItem(now, index));
        else if (!is_listed(member, now))
            fail_msg("\"%s\" was lost", member->valuestring);
    }
}

/* `written` comes from memory alone, so that keys which the game only passes through prove nothing. */
static void expect_whole(const char *fixture, cJSON *written)
{
    Error error;
    cJSON *old = json_load(fixture, &error);
    json_set(old, "flight", NULL);
    json_set(old, "flightSeal", NULL);
    expect_within(old, written);
    cJSON_Delete(old);
    cJSON_Delete(written);
}

static Game *load_save(const char *fixture)
{
    Game *game = open_with_file(fixture, "save01.json");
    const Slot *slot = sandbox_slot(game, 1);
    assert_string_equal(slot->problem.text, "");
    sandbox_load(game, 1);
    cJSON *written = cJSON_CreateObject();
    save_write(&game->campaign, slot->latest.date, slot->latest.automatic, written);
    expect_whole(fixture, written);
    return game;
}

static void fly_to_the_end(Flight *flight, Skill skill)
{
    Autopilot pilot = autopilot_make(skill, 0, 1);
    for (int tick = 0; tick < LONGEST_FLIGHT && !world_is_over(&flight->world); tick++)
        sandbox_fly(flight, &pilot, 1);
    assert_true(world_is_over(&flight->world));
}

/* 1.0.0 raised the multiplier at every eighth link, and had one size of view, no belly and no fodder. */
static void expect_as_in_1_0_0(const char *fixture, const Flight *flight)
{
    Error error;
    cJSON *save = json_load(fixture, &error);
    const cJSON *old = json_member(json_member(save, "flight"), "world");
    const cJSON *streak = json_member(old, "streak"),
                *score = json_member(json_member(old, "tally"), "score");
    const World *world = &flight->world;
    assert_non_null(old);
    assert_int_equal(world_multiplier(world), 1 + (streak ? streak->valueint / 8 : 0));
    assert_int_equal(world->gains.score, score ? score->valueint : 0);
    assert_int_equal(world->gains.plain_score, world->gains.score);
    assert_true(world->chain_ticks == CHAIN_TICKS && world->belly == 0 && world->hairball.ticks == 0);
    assert_true(world_view(world).w == VIEW_WIDTH && world_view(&flight->checkpoint).w == VIEW_WIDTH);
    assert_true(flight->mission->widest_view == 1);
    FOR_EACH_SHIP (ship, world)
        assert_true(ship->scored_shots > 0 && !ship_is(flight->mission, ship, TRAIT_FODDER));
    cJSON_Delete(save);
}

static void check_flight(const char *fixture)
{
    Game *game = load_save(fixture);
    assert_non_null(game->flight);
    if (strstr(fixture, "/1.0.0/"))
        expect_as_in_1_0_0(fixture, game->flight);
    fly_to_the_end(game->flight, SKILL_EXPERT);
    for (int retry = 0; retry < MOST_RETRIES && game->flight->world.outcome == OUTCOME_LOST; retry++) {
        flight_retry(game->flight);
        fly_to_the_end(game->flight, SKILL_EXPERT);
    }
    if (!game_finish(game)->first_win)
        fail_msg("%s was not won", fixture);
    sandbox_close(game);
}

TEST(the_flight_from_the_middle_of_every_mission_can_be_won)
{
    assert_true(for_each_file("flights", ".json", check_flight) >= 30);
}

TEST(a_shot_of_a_kind_that_has_since_gone_costs_only_itself)
{
    char *text = text_of_file(FIXTURE("released/1.0.0/flights/Habanero.json"));
    char *changed =
        text_replace(text, "\"shots\":[{\"type\":\"orb\"", "\"shots\":[{\"type\":\"bellows_ember_left\"");
    Game *game = sandbox_open();
    sandbox_put(game, "save01.json", text);
    sandbox_put(game, "save02.json", changed);
    sandbox_load(game, 1);
    int shots = game->flight->world.shot_count;
    sandbox_load(game, 2);
    assert_non_null(game->flight);
    assert_int_equal(game->flight->world.shot_count, shots - 1);
    free(text);
    free(changed);
    sandbox_close(game);
}

static void check_campaign(const char *fixture)
{
    Game *game = load_save(fixture);
    assert_true(campaign_missions_done(&game->campaign) > 10);
    sandbox_close(game);
}

TEST(campaigns_open_whole)
{
    assert_true(for_each_file("campaigns", ".json", check_campaign) >= 2);
}

static void check_run(const char *fixture)
{
    Game *game = open_with_file(fixture, "survival.json");
    Error error;
    assert_true(game_resume_run(game, MODE_SURVIVAL, &error));
    assert_int_equal(game->flight->world.offer_count, strstr(fixture, "choosing") ? 3 : 0);
    if (strstr(fixture, "/1.0.0/"))
        expect_as_in_1_0_0(fixture, game->flight);
    int wave = game->flight->world.wave;
    fly_to_the_end(game->flight, SKILL_AVERAGE);
    assert_true(game_finish(game)->wave > wave);
    assert_int_equal(game->debrief.place, 1);
    sandbox_close(game);
}

TEST(survival_runs_go_on_to_later_waves)
{
    assert_true(for_each_file("runs", ".json", check_run) >= 2);
}

static void check_user_file(const char *fixture)
{
    Game *game = open_with_file(fixture, path_name(fixture));
    cJSON *written = cJSON_CreateObject();
    if (strcmp(path_name(fixture), "config.json") == 0)
        settings_write(&game->settings, written);
    else
        profile_write(&game->profile, game->content, &game->trophies, written);
    expect_whole(fixture, written);
    sandbox_close(game);
}

TEST(settings_and_profiles_open_whole)
{
    assert_true(for_each_file(".", ".json", check_user_file) >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flight_from_the_middle_of_every_mission_can_be_won),
        cmocka_unit_test(a_shot_of_a_kind_that_has_since_gone_costs_only_itself),
        cmocka_unit_test(campaigns_open_whole),
        cmocka_unit_test(survival_runs_go_on_to_later_waves),
        cmocka_unit_test(settings_and_profiles_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
