/* What a save may hold, as the game writes it and as people edit it. */
#include <stdlib.h>

#include "sandbox.h"

#include "campaign/shop.h"

/* Puts the smallest save in slot 1 with one change, and lists it. */
static const Slot *edited(Game *game, const char *old, const char *replacement)
{
    char *base = text_of_file(FIXTURE("smallest.json")), *text = text_replace(base, old, replacement);
    sandbox_put(game, "save01.json", text);
    free(base);
    free(text);
    return sandbox_slot(game, 1);
}

TEST(the_smallest_save_is_enough)
{
    Game *game = sandbox_open();
    const Slot *slot = edited(game, "{", "{");
    const Campaign *campaign = &slot->latest.campaign;
    assert_int_equal(slot->state, SAVE_READY);
    assert_string_equal(slot->problem.text, "");
    assert_true(slot->latest.date == 4102444800);
    assert_int_equal(campaign->catnip, 640);
    assert_int_equal(campaign->hull, 6);
    assert_int_equal(campaign->kit.tracks[TRACK_RELOAD], 11);
    assert_int_equal(campaign->kit.secondary, sandbox_item("SW_MINE"));
    assert_int_equal(campaign->kit.gun, game->content->first_kit.gun);
    assert_true(campaign->owned[sandbox_item("SW_ROCKET")]);
    assert_int_equal(campaign->lives, FULL_LIVES);
    assert_int_equal(campaign->ammo, game->content->first_kit.tracks[TRACK_CAPACITY]);
    assert_int_equal(campaign->difficulty, DIFFICULTY_NORMAL);
    assert_int_equal(campaign_missions_done(campaign), 1);
    assert_int_equal(stats_accuracy(&campaign->stats), 50);
    sandbox_close(game);
}

TEST(ways_of_typing_it_make_no_difference)
{
    static const char *const EDITS[][2] = {
        {"{", "\xEF\xBB\xBF{\r\n"},
        {"\"catnip\"", "\"CATNIP\""},
        {"640", "6.4e2"},
        {"\"Radish\"", "\" radish \", \"RADISH\""},
        {"\"SW_MINE\",", "\"sw_mine\","},
        {"{", "{\"flight\": null,"},
        {"{", "{\"version\": 1,"},
        {"\"kite\"", "\"Kite\""},
    };
    Game *game = sandbox_open();
    uint64_t plain = save_checksum(&edited(game, "{", "{")->latest.campaign);
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        const Slot *slot = edited(game, EDITS[i][0], EDITS[i][1]);
        assert_string_equal(slot->problem.text, "");
        assert_true(save_checksum(&slot->latest.campaign) == plain);
    }
    sandbox_close(game);
}

TEST(damage_is_named)
{
    static const char *const EDITS[][3] = {
        {"640", "\"plenty\"", "game.catnip: must be a whole number"},
        {"640", "6.5", "game.catnip: must be a whole number"},
        {"\"kite\"", "\"ship\"", "game.kite: is missing"},
        {"\"timePlayed\"", "\"time\"", "game.stats.timePlayed: is missing"},
        {"\"completedMissions\"", "\"done\"", "game.completedMissions: is missing"},
        {"[\"Radish\"]", "[7]", "game.completedMissions[0]: must be text"},
        {"[\"SW_ROCKET\", \"SW_MINE\"]", "3", "game.kite.ownedSecondaryWeapons: must be a list"},
        {"\"catnip\": 640", "\"catnip\": 640, \"Catnip\": 9", "game.catnip: is given twice"},
        {"\"date\"", "\"records\": {\"Radish\": 1}, \"date\"", "game.records.Radish: must be an object"},
        {"4102444800", "4102444800,", "line 27, column 23"},
        {"\n}", "\n} x", "line 29"},
        {"{", "{\"version\": \"two\",", "version: must be a whole number"},
    };
    Game *game = sandbox_open();
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        const Slot *slot = edited(game, EDITS[i][0], EDITS[i][1]);
        assert_int_equal(slot->state, SAVE_DAMAGED);
        assert_contains(slot->problem.text, EDITS[i][2]);
    }
    sandbox_close(game);
}

TEST(numbers_are_brought_into_range)
{
    Game *game = sandbox_open();
    const Slot *slot = edited(game, "\"health\": 6", "\"health\": 1e30");
    assert_int_equal(slot->latest.campaign.hull, 10);
    assert_contains(slot->problem.text, "game.kite.health");
    slot = edited(game, "\"reload\": 11", "\"reload\": -4");
    assert_int_equal(slot->state, SAVE_READY);
    assert_true(slot->latest.campaign.kit.tracks[TRACK_RELOAD] >= 5);
    assert_contains(slot->problem.text, "game.kite.reload: -4 is out of range");
    assert_int_equal(edited(game, "640", "-1")->latest.campaign.catnip, 0);
    slot = edited(game, "\"output\"",
                  "\"modules\": [\"arc\", \"tail\", \"loaf\", \"purr\", \"claw\"], \"output\"");
    assert_int_equal(slot->latest.campaign.kit.module_count, campaign_sockets(&slot->latest.campaign));
    assert_contains(slot->problem.text, "no socket");
    sandbox_close(game);
}

TEST(a_later_version_is_refused_whatever_else_it_holds)
{
    Game *game = sandbox_open();
    sandbox_put(game, "save01.json", "{\"version\": 2, \"game\": []}");
    assert_int_equal(sandbox_slot(game, 1)->state, SAVE_NEWER);
    assert_contains(sandbox_slot(game, 1)->problem.text, "made by a newer version");
    sandbox_close(game);
}

TEST(what_is_unknown_survives_play)
{
    static const char *const EDITS[][3] = {
        {"{", "{\"mods\": [1, {\"a\": 2}],", "\"mods\""},
        {"\"date\"", "\"motto\": \"100%s\", \"date\"", "100%s"},
        {"\"output\"", "\"paint\": 3, \"output\"", "\"paint\""},
        {"\"Radish\"", "\"Radish\", \"Swede\"", "\"Swede\""},
        {"\"SW_ROCKET\"", "\"SW_ROCKET\", \"SW_SOCK\"", "\"SW_SOCK\""},
        {"\"SW_MINE\",", "\"SW_SOCK\",", "\"secondaryWeapon\":\t\"SW_SOCK\""},
        {"\"date\"", "\"records\": {\"Swede\": {\"bestTicks\": 4321}}, \"date\"", "4321"},
        {"\"date\"", "\"records\": {\"radish\": {\"mood\": 4321}}, \"date\"", "4321"},
    };
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        Game *game = sandbox_open();
        assert_int_equal(campaign_missions_done(&edited(game, EDITS[i][0], EDITS[i][1])->latest.campaign), 1);
        sandbox_load(game, 1);
        game_launch(game, 0);
        sandbox_end(game->flight, OUTCOME_WON);
        game_finish(game);
        sandbox_save(game, 2, 5);
        sandbox_expect(game, "save01.json", EDITS[i][2]);
        sandbox_expect(game, "save02.json", EDITS[i][2]);
        sandbox_close(game);
    }
}

TEST(a_whole_campaign_comes_back)
{
    Game *game = sandbox_open();
    game_new(game, 3, DIFFICULTY_BRUTAL);
    Campaign *campaign = &game->campaign;
    for (int planet = 0; planet < game->content->mission_count; planet++) {
        campaign->done[planet] = true;
        campaign->records[planet] = (PlanetRecord){
            MEDAL_PAR | (uint32_t)planet % 4, MEDAL_PAR, {100 + planet, 90}, {7, 8}, planet == 4};
    }
    for (int stat = 0; stat < STAT_COUNT; stat++)
        stats_add(&campaign->stats, (Stat)stat, 5000000000 + stat);
    campaign->bestiary[1] = (BestiaryEntry){2, 30};
    campaign->catnip = 1000000;
    for (int item = game->content->item_count - 1; item >= 0; item--)
        for (int level = 0; level < MAX_LEVELS; level++) /* so that a save's ranges must hold the shop's */
            shop_buy(campaign, item);
    campaign->lives = 2;
    campaign->lives_bought = 1;
    campaign->ammo = 1;
    Campaign before = *campaign;

    game = sandbox_reopen(game);
    sandbox_load(game, 3);
    assert_true(save_checksum(&game->campaign) == save_checksum(&before));
    assert_memory_equal(&game->campaign.stats, &before.stats, sizeof before.stats);
    sandbox_close(game);
}

static void open_fixture(const char *path, void *context)
{
    Game *game = sandbox_open();
    char *text = text_of_file(path);
    sandbox_put(game, "save01.json", text);
    free(text);
    assert_string_equal(sandbox_slot(game, 1)->problem.text, "");
    sandbox_load(game, 1);
    assert_int_equal(game->campaign.catnip, strstr(path, "smallest") ? 640 : 1234);
    assert_int_equal(campaign_planet(&game->campaign, 0), PLANET_DONE);
    assert_int_equal(game->flight != NULL, strncmp(path_name(path), "flight", 6) == 0);
    if (game->flight) {
        Autopilot pilot = autopilot_make(SKILL_EXPERT, 0, 1);
        sandbox_fly(game->flight, &pilot, 10 * 60 * TICKS_PER_SECOND);
        assert_int_equal(game_finish(game)->ending, ENDING_WON);
    }
    ++*(int *)context;
    sandbox_close(game);
}

TEST(every_fixture_opens_and_its_flight_can_be_won)
{
    int count = 0;
    folder_visit(FIXTURE(""), ".json", open_fixture, &count);
    assert_true(count >= 3);
}

static void copy_into_folder(const char *path, void *context)
{
    char *text = text_of_file(path);
    write_text(path_join(context, path_name(path)).text, text);
    free(text);
}

static void open_user_fixture(const char *path, void *context)
{
    Error error;
    Path folder = scratch_folder();
    folder_visit(path, ".json", copy_into_folder, folder.text);
    Game *game = game_open(sandbox_content(), folder.text, &error);
    assert_int_equal(sandbox_notice(game).kind, NOTICE_NOTHING);
    assert_int_equal(game->settings.music_volume, 35);
    assert_true(game->settings.large_text && game->settings.difficulty == DIFFICULTY_HARD);
    assert_string_equal(settings_binding(&game->settings, "pounce.key"), "key:Left Shift");
    assert_non_null(
        profile_boss(&game->profile, game->content, content_find(game->content, TABLE_PLANET, "Beetroot")));
    assert_true(game->profile.tables[RANKING_PLAIN].count == 1 && profile_trophy_count(&game->profile) > 0);
    assert_true(game_resume_run(game, MODE_SURVIVAL, &error));
    assert_true(game->flight->world.gains.score > 0);
    ++*(int *)context;
    sandbox_close(game);
}

TEST(every_released_versions_settings_profile_and_survival_run_open)
{
    int count = 0;
    folder_visit(FIXTURE("user"), "", open_user_fixture, &count);
    assert_true(count >= 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_save_is_enough),
        cmocka_unit_test(ways_of_typing_it_make_no_difference),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(numbers_are_brought_into_range),
        cmocka_unit_test(a_later_version_is_refused_whatever_else_it_holds),
        cmocka_unit_test(what_is_unknown_survives_play),
        cmocka_unit_test(a_whole_campaign_comes_back),
        cmocka_unit_test(every_fixture_opens_and_its_flight_can_be_won),
        cmocka_unit_test(every_released_versions_settings_profile_and_survival_run_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
