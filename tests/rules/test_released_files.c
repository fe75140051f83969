/* What each released version stored opens whole, and each of its flights can be flown to the end. */
#include <stdlib.h>

#include "sandbox.h"

#include "sim/query.h"
#include "storage/profile_format.h"
#include "storage/prowl_format.h"

#define OF_2_0_0(name) FIXTURE("released/2.0.0/" name "-2.0.0.json")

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
    Path path = path_join(folder.text, name);
    assert_true(folder_make(path_folder(path.text).text, &(Error){0}));
    char *text = text_of_file(fixture);
    write_text(path.text, text);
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
    json_set(old, RESULTS_KEY, NULL);
    expect_within(old, written);
    cJSON_Delete(old);
    cJSON_Delete(written);
}

/* A flight that needs no converting is written back with every value that it had. */
static void expect_flight_whole(const char *fixture, const Flight *flight)
{
    cJSON *old = json_load(fixture, &(Error){0}), *written = cJSON_CreateObject();
    save_write_flight(flight, written);
    char *text = save_print(written); /* which rounds the numbers as the file has them */
    cJSON *now = json_parse(text, strlen(text), &(Error){0});
    expect_within(json_member(old, FLIGHT_KEY), json_member(now, FLIGHT_KEY));
    free(text);
    cJSON_Delete(now);
    cJSON_Delete(written);
    cJSON_Delete(old);
}

static void expect_campaign_whole(const char *fixture, const Game *game, const Slot *slot)
{
    assert_string_equal(slot->problem.text, "");
    cJSON *written = cJSON_CreateObject();
    save_write(&game->campaign, slot->latest.date, slot->latest.automatic, written);
    expect_whole(fixture, written);
}

static Game *load_save(const char *fixture)
{
    Game *game = open_with_file(fixture, "save01.json");
    const Slot *slot = sandbox_slot(game, 1);
    sandbox_load(game, 1);
    expect_campaign_whole(fixture, game, slot);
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

static void expect_flight_as_stored(const char *fixture, const Flight *flight)
{
    assert_non_null(flight);
    (strstr(fixture, "/1.0.0/") ? expect_as_in_1_0_0 : expect_flight_whole)(fixture, flight);
}

static void win_flight(const char *fixture, Game *game)
{
    expect_flight_as_stored(fixture, game->flight);
    fly_to_the_end(game->flight, SKILL_EXPERT);
    for (int retry = 0; retry < MOST_RETRIES && game->flight->world.outcome == OUTCOME_LOST; retry++) {
        flight_retry(game->flight);
        fly_to_the_end(game->flight, SKILL_EXPERT);
    }
    if (!game_finish(game)->first_win)
        fail_msg("%s was not won", fixture);
}

static void check_flight(const char *fixture)
{
    Game *game = load_save(fixture);
    win_flight(fixture, game);
    sandbox_close(game);
}

TEST(the_flight_from_the_middle_of_every_mission_can_be_won)
{
    assert_true(for_each_file("flights", ".json", check_flight) >= 61);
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
    assert_true(for_each_file("campaigns", ".json", check_campaign) >= 4);
}

static void check_run(const char *fixture)
{
    Game *game = open_with_file(fixture, "survival.json");
    Error error;
    assert_true(game_resume_run(game, MODE_SURVIVAL, &error));
    assert_int_equal(game->flight->world.offer_count, strstr(fixture, "choosing") ? 3 : 0);
    expect_flight_as_stored(fixture, game->flight);
    int wave = game->flight->world.wave;
    fly_to_the_end(game->flight, SKILL_NOVICE);
    assert_true(game_finish(game)->wave > wave);
    assert_int_equal(game->debrief.place, 1);
    sandbox_close(game);
}

TEST(survival_runs_go_on_to_later_waves)
{
    assert_true(for_each_file("runs", ".json", check_run) >= 4);
}

static Game *resume_prowl(const char *fixture, Mode mode)
{
    Game *game = open_with_file(fixture, MODE_RULES[mode].run_file);
    assert_true(game_resume_run(game, mode, &(Error){0}));
    assert_string_equal(sandbox_notice(game).message.text, "");
    return game;
}

/* It wins the stored fight, or else the next, and the run then goes on to its end. */
static void check_prowl_in(const char *fixture, Mode mode)
{
    Game *game = resume_prowl(fixture, mode);
    Prowl *run = &game->prowl;
    cJSON *written = cJSON_CreateObject();
    cJSON_AddNumberToObject(written, "version", SAVE_VERSION);
    prowl_write(run, game->content, written);
    expect_whole(fixture, written);
    if (game->flight)
        expect_flight_as_stored(fixture, game->flight);
    int score = run->score;
    sandbox_advance_to(game, PROWL_FLYING);
    fly_to_the_end(game->flight, SKILL_EXPERT);
    assert_int_equal(game_finish(game)->ending, ENDING_WON);
    assert_true(run->score > score);
    sandbox_advance_to(game, PROWL_WON);
    const RunTable *table = mode == MODE_RUSH ? &game->profile.rushes : &game->profile.prowls;
    assert_true(table->count == 1 && table->records[0].won && table->records[0].seed == run->setup.seed);
    sandbox_close(game);
}

static void check_prowl(const char *fixture)
{
    check_prowl_in(fixture, MODE_PROWL);
}

static void check_rush(const char *fixture)
{
    check_prowl_in(fixture, MODE_RUSH);
}

TEST(prowls_and_boss_rushes_open_whole_and_can_be_won)
{
    assert_true(for_each_file("prowls", ".json", check_prowl) >= 3);
    assert_true(for_each_file("rushes", ".json", check_rush) >= 1);
}

/* The name of the folder is as frozen as the file: under another, the pack would seem never to have been
 * played. */
#define PACK_PROGRESS "progress/rainorshine-a948ba7f"

static void check_packs_slot(const char *fixture)
{
    Game *game = open_with_file(fixture, PACK_PROGRESS "/save01.json");
    assert_true(game_play_pack(game, SOURCE_DIR "/" BUNDLED_PACKS "/rain-or-shine", DIFFICULTY_NORMAL, false,
                               &(Error){0}));
    expect_campaign_whole(fixture, game, sandbox_slot(game, 1));
    assert_int_equal(campaign_missions_done(&game->campaign), 1);
    win_flight(fixture, game);
    assert_int_equal(campaign_missions_done(&game->campaign), 2);
    sandbox_close(game);
}

TEST(a_packs_slot_is_found_and_its_flight_can_be_won)
{
    assert_true(for_each_file(PACK_PROGRESS, ".json", check_packs_slot) >= 1);
}

static void check_user_file(const char *fixture)
{
    bool is_settings = strstr(path_name(fixture), "config");
    Game *game = open_with_file(fixture, is_settings ? "config.json" : "profile.json");
    cJSON *written = cJSON_CreateObject();
    if (is_settings)
        settings_write(&game->settings, written);
    else
        profile_write(&game->profile, game->content, &game->trophies, written);
    expect_whole(fixture, written);
    sandbox_close(game);
}

TEST(settings_and_profiles_open_whole)
{
    assert_true(for_each_file(".", ".json", check_user_file) >= 4);
}

/* ---- What the files of 2.0.0 mean, which writing them back does not show ---- */

/* From 1, or 0 if it is not fitted. */
static int fitted_rank(const Kit *kit, const char *module)
{
    int socket = kit_socket_of(kit, sandbox_item(module));
    return socket == NONE ? 0 : kit->raises[socket] + 1;
}

TEST(a_campaign_of_2_0_0_has_its_ranks_its_branch_its_pounce_and_its_last_result)
{
    Game *game = load_save(OF_2_0_0("campaigns/middle"));
    const Campaign *campaign = &game->campaign;
    assert_true(campaign_missions_done(campaign) == 17 && campaign->catnip == 1746 && campaign->lives == 8);
    assert_true(campaign->kit.gun == sandbox_item("scrabble") && campaign->owned[sandbox_item("claw")]);
    assert_int_equal(campaign->kit.pounce, sandbox_item("lunge"));
    assert_true(fitted_rank(&campaign->kit, "shrapnel") == 3 && fitted_rank(&campaign->kit, "socks") == 2);
    assert_true(fitted_rank(&campaign->kit, "ember") == 0 && campaign->raises[sandbox_item("ember")] == 1);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 106);
    sandbox_close(game);
}

TEST(a_flight_of_2_0_0_has_its_chain_its_belly_and_its_loop)
{
    Game *game = load_save(OF_2_0_0("flights/new-game-plus"));
    const World *world = &game->flight->world;
    assert_true(world->tick == 1200 && world->chain == 88 && world->belly == 44);
    assert_true(world->kit.pounce == sandbox_item("lunge") && fitted_rank(&world->kit, "ember") == 3);
    assert_true(game->campaign.loop == 1 && game->flight->mission->elites == 10);
    sandbox_close(game);
}

TEST(the_runs_of_2_0_0_are_where_they_were_left)
{
    Game *game = resume_prowl(OF_2_0_0("prowls/map"), MODE_PROWL);
    const Prowl *run = &game->prowl;
    assert_true(run->phase == PROWL_MAP && prowl_stops_made(run) == 5 && prowl_system(run) == 1);
    assert_true(run->catnip == 451 && run->score == 330420 && fitted_rank(&run->kit, "ricochet") == 2);
    assert_true(run->setup.locked[sandbox_item("arc")]);
    sandbox_close(game);

    game = resume_prowl(OF_2_0_0("prowls/shop"), MODE_PROWL);
    assert_true(game->prowl.phase == PROWL_SHOP && game->prowl.offer[1] == sandbox_item("pompom"));
    sandbox_close(game);

    game = resume_prowl(OF_2_0_0("prowls/sortie"), MODE_PROWL);
    assert_string_equal(game->flight->mission->name, "The Steam Vents");
    assert_true(game->flight->world.tick == 1200 && game->flight->world.chain == 513);
    sandbox_close(game);

    game = resume_prowl(OF_2_0_0("rushes/fighting"), MODE_RUSH);
    assert_true(game->prowl.setup.is_rush && prowl_stops_made(&game->prowl) == 2 &&
                game->prowl.score == 42450);
    assert_int_equal(fitted_rank(&game->flight->world.kit, "poker"), 2);
    sandbox_close(game);
}

TEST(the_settings_and_the_profile_of_2_0_0_have_their_values)
{
    Game *game = open_with_file(OF_2_0_0("config"), "config.json");
    assert_true(game->settings.mono && game->settings.hud_size == 110 && game->settings.music_volume == 35);
    assert_string_equal(game->settings.language, "pt_BR");
    assert_string_equal(settings_binding(&game->settings, "hairball.key"), "key:H");
    sandbox_close(game);

    game = open_with_file(OF_2_0_0("profile"), "profile.json");
    const Profile *profile = &game->profile;
    assert_int_equal(profile->planets[0].ticks[RANKING_PLAIN], 5498);
    assert_int_equal(profile->planets[0].ranks[RANKING_PLAIN].on[DIFFICULTY_NORMAL], RANK_A);
    assert_true(profile->prowls.count == 1 && profile->prowls.records[0].score == 203445);
    assert_true(profile->rushes.count == 1 && profile->rushes.records[0].score == 37410);
    assert_true(profile_has_seen_credits(profile, game->content) && sandbox_trophy(game, "doormat")->earned);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flight_from_the_middle_of_every_mission_can_be_won),
        cmocka_unit_test(a_shot_of_a_kind_that_has_since_gone_costs_only_itself),
        cmocka_unit_test(campaigns_open_whole),
        cmocka_unit_test(survival_runs_go_on_to_later_waves),
        cmocka_unit_test(prowls_and_boss_rushes_open_whole_and_can_be_won),
        cmocka_unit_test(a_packs_slot_is_found_and_its_flight_can_be_won),
        cmocka_unit_test(settings_and_profiles_open_whole),
        cmocka_unit_test(a_campaign_of_2_0_0_has_its_ranks_its_branch_its_pounce_and_its_last_result),
        cmocka_unit_test(a_flight_of_2_0_0_has_its_chain_its_belly_and_its_loop),
        cmocka_unit_test(the_runs_of_2_0_0_are_where_they_were_left),
        cmocka_unit_test(the_settings_and_the_profile_of_2_0_0_have_their_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
