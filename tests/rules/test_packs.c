/* Packs: what they may name, what they do to a campaign, their progress, and installing them. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sample_pack.h"
#include "sandbox.h"

#include "content/check/check.h"
#include "fuzz/exercise.h"
#include "fuzz/mutate.h"
#include "storage/custom_missions.h"
#include "storage/install.h"

static Path make_pack(const Game *game, const char *keys)
{
    return sample_pack_make(game->folder.text, "errands", keys);
}

static void play(Game *game, const Path *pack)
{
    Error error;
    if (!game_play_pack(game, pack->text, DIFFICULTY_NORMAL, false, &error))
        fail_msg("%s", error.text);
}

static void win(Game *game, int planet)
{
    game_launch(game, planet);
    game->flight->world.players[0].hull = 7;
    game->flight->world.lives = 4;
    sandbox_end(game->flight, OUTCOME_WON);
    game_finish(game);
}

static void expect_problem(const Path *pack, const char *part)
{
    Problems problems = {0};
    assert_null(pack_load(sandbox_content(), pack->text, &problems));
    assert_contains(problems_join(&problems).text, part);
}

TEST(a_pack_adds_to_the_game_and_leaves_the_games_own_content_alone)
{
    Game *game = sandbox_open();
    Problems problems = {0};
    Pack *pack = pack_load(game->content, make_pack(game, "").text, &problems);
    assert_non_null(pack);
    pack_check(pack, &problems);
    assert_int_equal(problems.count, 0);
    const Mission *two = pack->content.missions[1];
    const ShipDef *queen = two->catalog.ships[names_find(&two->tables[TABLE_SHIP], "queen")];
    assert_string_equal(table_name(two->tables, TABLE_ART, queen->art), "ships/wasp");
    assert_string_equal(asset_list_find(&pack->files.pictures, "busts/ada_grim"),
                        asset_list_find(&pack->files.pictures, "portraits/ada"));
    assert_true(two->ends_game && two->after_count == 1 && two->after[0] == 0);
    assert_int_equal(content_find(game->content, TABLE_SHIP, "wasp"), NONE);
    assert_int_equal(content_find(game->content, TABLE_CAST, "ada"), NONE);
    assert_int_equal(content_find(game->content, TABLE_PLANET, "Radish"), 0);
    pack_free(pack);
    sandbox_close(game);
}

TEST(files_and_folders_may_be_in_any_letter_case)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "");
    static const char *const RENAMES[][2] = {{"gfx/ships/wasp.png", "gfx/ships/Wasp.PNG"},
                                             {"gfx/ships", "gfx/Ships"},
                                             {"gfx", "GFX"},
                                             {"one.json", "ONE.Json"},
                                             {"pack.json", "Pack.JSON"},
                                             {"missions", "Missions"}};
    for (int i = 0; i < COUNT_OF(RENAMES); i++)
        assert_true(file_move(path_join(pack.text, RENAMES[i][0]).text,
                              path_join(pack.text, RENAMES[i][1]).text, &(Error){0}));
    play(game, &pack);
    assert_int_equal(game->content->mission_count, 2);
    sandbox_close(game);
}

#ifndef _WIN32 /* Wine can make neither links nor named pipes in a folder */
TEST(nothing_outside_its_folder_can_be_named)
{
    static const char *const LINKS[][2] = {{"gfx/ships/stolen.png", SOURCE_DIR "/gfx/ships/mite.png"},
                                           {"gfx/planets", SOURCE_DIR "/gfx/planets"},
                                           {"three.json", SOURCE_DIR "/docs/examples/first.json"},
                                           {"notes.txt", "../errands-too/pack.json"}};
    Game *game = sandbox_open();
    Path pack = make_pack(game, "");
    sample_pack_make(game->folder.text, "errands-too", "");
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        char expected[100];
        Path link = path_join(pack.text, LINKS[i][0]);
        assert_int_equal(symlink(LINKS[i][1], link.text), 0);
        expect_problem(&pack, FORMAT(expected, "%s: is a link that leads out", LINKS[i][0]));
        unlink(link.text);
    }
    assert_int_equal(symlink("wasp.png", path_join(pack.text, "gfx/ships/hornet.png").text), 0);
    play(game, &pack);
    sample_pack_put(&pack, "pack.json", "{'name': 'A', 'missions': ['../errands-too/one.json']}");
    expect_problem(&pack, "missions[0]: the pack's folder has no file");
    assert_int_equal(mkfifo(path_join(pack.text, "sound/pipe.ogg").text, 0600), 0);
    expect_problem(&pack, "sound/pipe.ogg: is not a regular file");
    sandbox_close(game);
}
#endif

TEST(a_broken_pack_says_what_is_wrong_and_where)
{
    static const char *const CASES[][3] = {
        {"pack.json", "{'name': 'A', 'missions': []}", "pack.json: missions: is empty"},
        {"pack.json", "{'name': ' ', 'missions': ['one']}", "name: is empty"},
        {"pack.json", "{'name': 'A', 'missions': ['one'], 'shoop': true}", "the nearest is \"shop\""},
        {"pack.json", "{'name': 'A', 'missions': ['one'], 'kit': ['hiss', 'yarn']}",
         "kit[1]: no room for yarn"},
        {"pack.json", "{'name': 'A', 'missions': ['one'], 'cast': {'bo': {'title': 'Bo'}}}",
         "add gfx/portraits/bo.png"},
        {"one.json", "{'name': 'Two', 'scripts': {'main': []}}",
         "missions/two.json: name: is the name of one.json"},
        {"one.json", "{'name': 'One', 'after': ['Two'], 'scripts': {'main': []}}",
         "one.json: after: \"Two\" must come before"},
        {"one.json", "{'name': 'One', 'endless': true, 'scripts': {'main': []}}", "could never be won"},
        {"one.json", "{'name': 'One', 'scripts': {'main': [{'spawn': 'wsap'}]}}", "the nearest is \"wasp\""},
        {"one.json", "{'name': 'One',\n 'scripts' {}}", "one.json: line 2"},
        {"gfx/ships/wasp.png", "GIF89a", "gfx/ships/wasp.png: is not a PNG"},
        {"gfx/ships/WASP.jpg", "", "gfx/ships/WASP.jpg"},
        {"music/hum.ogg", "", "music/hum.ogg: is not Ogg Vorbis"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Path parent = scratch_folder(), pack = sample_pack_make(parent.text, "errands", "");
        sample_pack_put(&pack, CASES[i][0], CASES[i][1]);
        expect_problem(&pack, CASES[i][2]);
        folder_remove(parent.text);
    }
}

TEST(a_file_of_the_wrong_kind_is_named_when_its_name_is_missed)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "");
    assert_true(file_move(path_join(pack.text, "music/hum.ogg").text,
                          path_join(pack.text, "music/hum.mp3").text, &(Error){0}));
    expect_problem(&pack, "music/hum.mp3: was passed over, as a tune must be an .ogg");
    sandbox_close(game);
}

TEST(a_pack_of_too_many_pixels_is_refused)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "");
    char name[64];
    for (int i = 0; i < 16; i++)
        sample_pack_copy(&pack, FORMAT(name, "gfx/story/%d.webp", i), "gfx/story/stamp.webp");
    expect_problem(&pack, "has more than the limit of 48 million pixels");
    sandbox_close(game);
}

TEST(no_change_to_pack_json_does_worse_than_be_refused)
{
    Path parent = scratch_folder(),
         pack = sample_pack_make(
             parent.text, "errands",
             "'kit': ['hiss', 'ember'], 'shop': true, 'sockets': 4, 'carry': ['kit'], 'system': 'kettle',");
    cJSON *original = json_load(path_join(pack.text, "pack.json").text, &(Error){0});
    Rng rng = {7};
    int loaded = 0;
    for (int i = 0; i < 150; i++) {
        cJSON *json = cJSON_Duplicate(original, true);
        mutate_tree(json, &rng);
        char *text = cJSON_Print(json);
        loaded += exercise_pack(sandbox_content(), text, strlen(text), 20);
        free(text);
        cJSON_Delete(json);
    }
    assert_in_range(loaded, 5, 145);
    cJSON_Delete(original);
    folder_remove(parent.text);
}

TEST(without_a_shop_the_ship_is_made_good_and_a_missions_kit_is_only_lent)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "'kit': ['hull:2', 'tail:2'],");
    play(game, &pack);
    Kit first = game->campaign.kit;
    assert_true(first.tracks[TRACK_HULL] > game->own_content->first_kit.tracks[TRACK_HULL]);
    win(game, 0);
    assert_int_equal(game->campaign.hull, first.tracks[TRACK_HULL]);
    assert_int_equal(game->campaign.lives, FULL_LIVES);
    game_launch(game, 1);
    assert_int_equal(game->flight->world.kit.gun, sandbox_item("hiss"));
    sandbox_end(game->flight, OUTCOME_WON);
    game_finish(game);
    game = sandbox_reopen(game);
    play(game, &pack);
    assert_true(campaign_is_complete(&game->campaign));
    assert_int_equal(game->campaign.kit.gun, first.gun);
    assert_true(game->campaign.kit.module_count == 1 && game->campaign.kit.raises[0] == 1);
    sandbox_close(game);
}

TEST(what_a_pack_carries_over_is_kept)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "'shop': true, 'catnip': 50, 'carry': ['hull', 'kit'],");
    play(game, &pack);
    win(game, 0);
    assert_int_equal(game->campaign.hull, 7);
    assert_int_equal(game->campaign.lives, FULL_LIVES);
    assert_true(game->campaign.catnip >= 150);
    win(game, 1);
    game = sandbox_reopen(game);
    play(game, &pack);
    const Kit *kit = &game->campaign.kit;
    assert_int_equal(kit->gun, sandbox_item("hiss"));
    assert_true(kit->module_count == 1 && kit->modules[0] == sandbox_item("ember") && kit->raises[0] == 1);
    sandbox_close(game);
}

TEST(a_pack_touches_neither_the_games_slots_nor_the_profile)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    sandbox_autosave(game, 123);
    Path pack = make_pack(game, "");
    play(game, &pack);
    Profile before = game->profile;
    win(game, 0);
    sandbox_save(game, 3, 9);
    assert_memory_equal(&before, &game->profile, sizeof before);
    assert_true(sandbox_has(game, "progress/errands-98cf256d/save03.json"));
    game_leave(game);
    assert_null(game->pack);
    assert_int_equal(sandbox_slot(game, 1)->latest.campaign.catnip, 123);
    assert_int_equal(sandbox_slot(game, 3)->state, SAVE_EMPTY);
    sandbox_close(game);
}

TEST(progress_outlasts_removing_and_updating_the_pack)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "");
    play(game, &pack);
    win(game, 0);
    game_launch(game, 1);
    sandbox_fly(game->flight, (Autopilot[]){autopilot_make(SKILL_IDLE, 0, 1)}, 30);
    game_leave(game);
    folder_remove(pack.text);
    pack = sample_pack_make(game->folder.text, "errands-v2", "'title': 'More Errands',");
    play(game, &pack);
    assert_int_equal(game->flight->world.tick, 30);
    game_leave(game);

    sample_pack_put(&pack, "pack.json", "{'name': ' ERRANDS', 'missions': ['new']}");
    sample_pack_put(&pack, "new.json", "{'name': 'New', 'scripts': {'main': []}}");
    play(game, &pack);
    assert_null(game->flight);
    assert_true(game->campaign.catnip >= 100);
    win(game, 0);
    game_leave(game);

    pack = make_pack(game, "");
    play(game, &pack);
    assert_int_equal(campaign_planet(&game->campaign, 0), PLANET_DONE);
    sandbox_close(game);
}

TEST(starting_again_keeps_what_was_done)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "");
    play(game, &pack);
    win(game, 0);
    assert_true(game_play_pack(game, pack.text, DIFFICULTY_NORMAL, true, &(Error){0}));
    assert_int_equal(campaign_missions_done(&game->campaign), 0);
    assert_int_equal(campaign_missions_done(&sandbox_slot(game, 1)->latest.campaign), 1);
    game_leave(game);
    play(game, &pack);
    assert_int_equal(game->slot, 2);
    sandbox_close(game);
}

TEST(one_mission_of_a_pack_flies_while_another_is_broken)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "'kit': ['damage:3'],");
    sample_pack_put(&pack, "one.json", "{");
    assert_true(game_fly_custom(game, path_join(pack.text, "missions/two.json").text, DIFFICULTY_NORMAL,
                                &(Error){0}));
    assert_true(game->pack && game->mode == MODE_CUSTOM);
    assert_true(game->flight->world.kit.tracks[TRACK_DAMAGE] >
                game->own_content->first_kit.tracks[TRACK_DAMAGE]);
    assert_true(game_restart(game, &(Error){0}));
    sandbox_close(game);
}

TEST(a_mission_that_is_named_pack_json_is_still_a_mission)
{
    Game *game = sandbox_open();
    Path folder = sandbox_path(game, CUSTOM_FOLDER);
    sample_pack_copy(&folder, "pack.json", "docs/examples/first.json");
    assert_true(
        game_fly_custom(game, path_join(folder.text, "pack.json").text, DIFFICULTY_NORMAL, &(Error){0}));
    assert_null(game->pack);
    assert_string_equal(pack_folder_at(path_join(folder.text, "pack.json").text).text, "");
    sandbox_close(game);
}

static Notice install(const Game *game, const char *path)
{
    return install_custom(game->own_content, game->folder.text, path, &(Path){0});
}

TEST(installing_a_pack_copies_it_and_an_update_keeps_the_old_one)
{
    Game *game = sandbox_open();
    Path pack = make_pack(game, "");
    sample_pack_put(&pack, "LICENSE", "Free.");
    sample_pack_put(&pack, "wasp.xcf", "Layers.");
    assert_string_equal(install(game, path_join(pack.text, "pack.json").text).message.text,
                        "Added Errands to Custom Missions.");
    assert_true(sandbox_has(game, "missions/errands/LICENSE") &&
                !sandbox_has(game, "missions/errands/wasp.xcf"));
    Path installed = sandbox_path(game, "missions/errands");
    assert_contains(install(game, installed.text).message.text, "already");

    Path update = sample_pack_make(game->folder.text, "errands-v2", "'summary': 'Better.',");
    assert_string_equal(install(game, path_join(update.text, "one.json").text).message.text,
                        "Updated Errands.");
    sandbox_expect(game, "missions/errands/pack.json", "Better.");
    assert_true(sandbox_has(game, "missions/.errands.old-1/LICENSE"));

    sample_pack_put(&update, "one.json", "{");
    assert_int_equal(install(game, update.text).kind, NOTICE_FAILURE);
    play(game, &installed);
    sandbox_close(game);
}

TEST(installing_a_mission_never_replaces_another)
{
    Game *game = sandbox_open();
    Path mission = sandbox_path(game, "mine.json");
    sandbox_put(game, "missions/mine.json", "{\"name\": \"Other\"}");
    sample_pack_copy(&game->folder, "mine.json", "docs/examples/first.json");
    assert_int_equal(install(game, mission.text).kind, NOTICE_DONE);
    assert_contains(install(game, mission.text).message.text, "Updated");
    sandbox_expect(game, "missions/mine.json", "Other");
    sandbox_expect(game, "missions/mine-2.json", "First Try");
    assert_contains(install(game, sandbox_path(game, "pack.zip").text).message.text, "unpack it first");
    sandbox_close(game);
}

TEST(a_reload_goes_to_the_checkpoint_as_the_file_now_has_it)
{
    static const char FORM[] =
        "{'name': 'A', 'scripts': {'main': [%s {'wait': 2}, {'checkpoint': true}, {'wait': 2},"
        " {'checkpoint': true}, {'wait': 3000}]}}";
    Game *game = sandbox_open();
    char text[300];
    Error error;
    sample_pack_put(&game->folder, "a.json", FORMAT(text, FORM, ""));
    assert_true(game_fly_custom(game, sandbox_path(game, "a.json").text, DIFFICULTY_NORMAL, &error));
    sample_pack_put(&game->folder, "a.json", FORMAT(text, FORM, "{'spawn': 'beacon', 'at': [300, 0]},"));
    assert_true(game_reload_to_checkpoint(game, 1, &error));
    assert_int_equal(game->flight->world.checkpoints, 1);
    assert_int_equal(game->flight->world.ship_count, 1);
    assert_true(game_reload_to_checkpoint(game, 3, &error));
    assert_int_equal(game->flight->world.checkpoints, 2);
    assert_in_range(game->flight->world.tick, 4 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND);
    sandbox_put(game, "a.json", "{");
    assert_false(game_reload_to_checkpoint(game, 0, &error));
    assert_int_equal(game->flight->world.checkpoints, 2);
    sandbox_close(game);
}

TEST(a_pack_whose_only_save_does_not_load_is_started_again_only_on_request)
{
    static const char *const FILES[][2] = {{"{", "line 1"}, {"{\"version\": 2}", "newer version"}};
    static const char SAVE[] = "progress/errands-98cf256d/save03.json";
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Game *game = sandbox_open();
        Path pack = make_pack(game, "");
        Error error;
        assert_true(folder_make(path_folder(sandbox_path(game, SAVE).text).text, &error));
        sandbox_put(game, SAVE, FILES[i][0]);
        assert_false(game_play_pack(game, pack.text, DIFFICULTY_NORMAL, false, &error));
        assert_contains(error.text, FILES[i][1]);
        assert_false(sandbox_has(game, "progress/errands-98cf256d/save01.json"));
        assert_true(game_play_pack(game, pack.text, DIFFICULTY_NORMAL, true, &error));
        game_leave(game);
        sandbox_expect(game, SAVE, FILES[i][0]);
        play(game, &pack);
        sandbox_close(game);
    }
}

TEST(a_slot_is_trouble_unless_a_later_one_loads)
{
    SlotList list = {{{1, SAVE_READY, .modified = 20}, {2, SAVE_NEWER, .modified = 10}}};
    assert_null(slot_list_trouble(&list));
    list.slots[1].modified = 30;
    assert_ptr_equal(slot_list_trouble(&list), &list.slots[1]);
    list.slots[2].state = SAVE_UNREADABLE;
    assert_ptr_equal(slot_list_trouble(&list), &list.slots[2]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_adds_to_the_game_and_leaves_the_games_own_content_alone),
        cmocka_unit_test(files_and_folders_may_be_in_any_letter_case),
#ifndef _WIN32
        cmocka_unit_test(nothing_outside_its_folder_can_be_named),
#endif
        cmocka_unit_test(a_broken_pack_says_what_is_wrong_and_where),
        cmocka_unit_test(a_file_of_the_wrong_kind_is_named_when_its_name_is_missed),
        cmocka_unit_test(a_pack_of_too_many_pixels_is_refused),
        cmocka_unit_test(no_change_to_pack_json_does_worse_than_be_refused),
        cmocka_unit_test(without_a_shop_the_ship_is_made_good_and_a_missions_kit_is_only_lent),
        cmocka_unit_test(what_a_pack_carries_over_is_kept),
        cmocka_unit_test(a_pack_touches_neither_the_games_slots_nor_the_profile),
        cmocka_unit_test(progress_outlasts_removing_and_updating_the_pack),
        cmocka_unit_test(starting_again_keeps_what_was_done),
        cmocka_unit_test(one_mission_of_a_pack_flies_while_another_is_broken),
        cmocka_unit_test(a_mission_that_is_named_pack_json_is_still_a_mission),
        cmocka_unit_test(installing_a_pack_copies_it_and_an_update_keeps_the_old_one),
        cmocka_unit_test(installing_a_mission_never_replaces_another),
        cmocka_unit_test(a_reload_goes_to_the_checkpoint_as_the_file_now_has_it),
        cmocka_unit_test(a_pack_whose_only_save_does_not_load_is_started_again_only_on_request),
        cmocka_unit_test(a_slot_is_trouble_unless_a_later_one_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
