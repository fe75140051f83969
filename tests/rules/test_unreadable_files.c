/* A stored file that cannot be read just now is reported, left alone, and taken up again when it is back.
 * These tests need the links and named pipes of POSIX. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sandbox.h"

/* Moves the file into a folder that stands for a synchronised one, and leaves a link to it. */
static void link_into_sync_folder(const Game *game, const char *name)
{
    Path folder = sandbox_path(game, "sync"), link = sandbox_path(game, name);
    Path target = path_join(folder.text, name);
    assert_true(folder_make(folder.text, &(Error){0}));
    assert_int_equal(rename(link.text, target.text), 0);
    assert_int_equal(symlink(target.text, link.text), 0);
}

static void set_online(Path folder, bool online)
{
    Path here = path_join(folder.text, "sync"), away = path_join(folder.text, "offline");
    assert_int_equal(online ? rename(away.text, here.text) : rename(here.text, away.text), 0);
}

static Game *reopen_offline(Game *game, const char *name)
{
    assert_null(game_loss_on_quitting(game));
    link_into_sync_folder(game, name);
    Path folder = game->folder;
    assert_true(game_close(game));
    set_online(folder, false);
    return sandbox_open_in(folder);
}

static void fail_if_set_aside(const char *path, void *context)
{
    (void)context;
    if (strstr(path_name(path), ".damaged-") || strstr(path_name(path), ".old-"))
        fail_msg("%s was set aside", path);
}

/* Nothing has been touched, and the game finds the file again by itself. */
static void come_back_online(Game *game, const char *name)
{
    assert_true(file_is_broken_link(sandbox_path(game, name).text));
    folder_visit(game->folder.text, "", fail_if_set_aside, NULL);
    set_online(game->folder, true);
    game_pass_time(game, 10);
    assert_int_not_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
}

static Game *open_with_campaign(void)
{
    Game *game = sandbox_open();
    game_new(game, 2, DIFFICULTY_NORMAL);
    game_new(game, 1, DIFFICULTY_NORMAL);
    sandbox_save(game, 1, 10);
    sandbox_autosave(game, 20);
    sandbox_autosave(game, 30);
    return game;
}

TEST(an_unreadable_slot_has_no_stand_in_and_takes_no_change)
{
    Game *game = reopen_offline(open_with_campaign(), "save01.json");
    assert_int_equal(sandbox_slot(game, 1)->state, SAVE_UNREADABLE);
    assert_int_equal(game_slot_to_continue(game), 1);
    assert_int_equal(slot_list_first_empty(&game->list), 3);
    Error error;
    assert_false(game_load(game, 1, COPY_MANUAL, &error) || game_load(game, 1, COPY_LATEST, &error));
    assert_contains(error.text, "save01.json cannot be read just now");
    sandbox_load(game, 2);
    void (*const changes[])(Game *, int) = {game_save, game_delete, game_undo};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        changes[i](game, 1);
        assert_int_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
    }
    come_back_online(game, "save01.json");
    assert_int_equal(game->list.slots[0].latest.campaign.catnip, 30);
    sandbox_close(game);
}

TEST(autosave_waits_for_its_slot_and_complains_once)
{
    Game *game = open_with_campaign();
    link_into_sync_folder(game, "save01.json");
    set_online(game->folder, false);
    sandbox_autosave(game, 40);
    assert_int_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
    game_pass_time(game, 10);
    assert_int_equal(sandbox_notice(game).kind, NOTICE_NOTHING);
    assert_contains(game_loss_on_leaving(game), "could not be saved");
    come_back_online(game, "save01.json");
    assert_null(game_saving_problem(game));
    sandbox_expect(game, "sync/save01.json", "\"catnip\":\t40");
    sandbox_close(game);
}

TEST(an_unreadable_side_file_is_left_alone_and_autosave_goes_on)
{
    static const char *const NAMES[] = {"save01.json.bak", "save01.json.manual", "save01.json.undo"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Game *game = reopen_offline(open_with_campaign(), NAMES[i]);
        sandbox_load(game, 1);
        sandbox_autosave(game, 40);
        assert_int_equal(sandbox_slot(game, 1)->latest.campaign.catnip, 40);
        sandbox_save(game, 1, 50);
        assert_int_equal(sandbox_notice(game).kind == NOTICE_FAILURE, i > 0);
        come_back_online(game, NAMES[i]);
        assert_int_equal(sandbox_slot(game, 1)->latest.campaign.catnip, 50);
        sandbox_close(game);
    }
}

TEST(settings_come_back_with_the_changes_made_meanwhile)
{
    Game *game = sandbox_open();
    game->settings.shake = 10;
    settings_bind(&game->settings, "gun", "key:X");
    game = reopen_offline(game, "config.json");
    assert_contains(sandbox_notice(game).message.text, "config.json cannot be read just now");
    assert_null(game_loss_on_quitting(game));
    game->settings.flash = 20;
    assert_contains(game_loss_on_quitting(game), "options");
    sandbox_notice(game);
    come_back_online(game, "config.json");
    assert_true(game->settings.shake == 10 && game->settings.flash == 20);
    assert_string_equal(settings_binding(&game->settings, "gun"), "key:X");
    sandbox_close(game);
}

static void make_kills(Game *game, int kills)
{
    game_practise(game, 0, DIFFICULTY_NORMAL);
    game->flight->world.gains.kills = kills;
    game_finish(game);
}

TEST(the_profile_comes_back_with_the_progress_made_meanwhile)
{
    Game *game = sandbox_open();
    make_kills(game, 1000);
    game = reopen_offline(game, "profile.json");
    make_kills(game, 50);
    assert_contains(game_loss_on_quitting(game), "trophies");
    sandbox_notice(game);
    come_back_online(game, "profile.json");
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 1050);
    game = sandbox_reopen(game);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 1050);
    sandbox_close(game);
}

TEST(an_unreadable_run_is_not_replaced)
{
    Game *game = sandbox_open();
    game_start_survival(game, false, DIFFICULTY_BRUTAL);
    game = reopen_offline(game, "survival.json");
    WaitingRun waiting = game_find_run(game, MODE_SURVIVAL);
    assert_false(waiting.found);
    assert_contains(waiting.problem.text, "survival.json cannot be read just now");
    game_start_survival(game, false, DIFFICULTY_EASY);
    assert_non_null(game_loss_on_leaving(game));
    game_leave(game);
    sandbox_notice(game);
    come_back_online(game, "survival.json");
    waiting = game_find_run(game, MODE_SURVIVAL);
    assert_true(waiting.found && waiting.score.difficulty == DIFFICULTY_BRUTAL);
    sandbox_close(game);
}

TEST(a_run_is_kept_with_its_results_while_the_profile_cannot_be_written)
{
    Game *game = sandbox_open();
    sandbox_prowl(game, (ProwlSetup){.seed = 3, .difficulty = DIFFICULTY_NORMAL});
    sandbox_advance_to(game, PROWL_FLYING);
    sandbox_notice(game);
    Path profile = sandbox_path(game, "profile.json"), folder = game->folder;
    remove(profile.text);
    assert_int_equal(symlink("offline/profile.json", profile.text), 0);
    game->flight->world.gains.kills = 40;
    sandbox_advance(game);
    assert_null(game_loss_on_leaving(game));
    assert_false(game_close(game));
    remove(profile.text);
    game = sandbox_open_in(folder);
    assert_true(game_resume_run(game, MODE_PROWL, &(Error){0}));
    assert_int_equal(game->prowl.phase, PROWL_DRAFT);
    assert_int_equal(sandbox_trophy(game, "doormat")->progress, 40);
    sandbox_close(game);
}

TEST(only_regular_files_are_read)
{
    Path folder = scratch_folder(), pipe = path_join(folder.text, "pipe");
    size_t size;
    Error error;
    assert_null(file_read(pipe.text, &size, &error));
    assert_true(file_is_missing(pipe.text));
    assert_int_equal(mkfifo(pipe.text, 0666), 0);
    assert_null(file_read(pipe.text, &size, &error));
    assert_string_equal(error.text, "is not a regular file");
    assert_null(file_read(folder.text, &size, &error));
    assert_string_equal(error.text, "is a folder, not a file");
    assert_false(folder_make(pipe.text, &error));
    folder_remove(folder.text);
    assert_false(file_exists(folder.text));
}

TEST(a_linked_file_is_replaced_through_its_link)
{
    Path folder = scratch_folder(), real = path_join(folder.text, "real"),
         link = path_join(folder.text, "link");
    write_text(real.text, "old");
    assert_int_equal(symlink("real", link.text), 0);
    write_text(link.text, "new");
    char *text = text_of_file(real.text);
    assert_string_equal(text, "new");
    free(text);
    folder_remove(folder.text);
}

TEST(a_damaged_or_newer_run_is_explained_and_kept)
{
    static const char *const FILES[][3] = {{"{", "line 1", "damaged-1"},
                                           {"{\"version\": 2}", "newer version", "newer-1"}};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const char *name = MODE_RULES[mode].run_file;
        for (int i = 0; name && i < COUNT_OF(FILES); i++) {
            Game *game = sandbox_open();
            sandbox_put(game, name, FILES[i][0]);
            WaitingRun waiting = game_find_run(game, mode);
            assert_true(!waiting.found && save_is_unusable(waiting.state));
            assert_contains(waiting.problem.text, FILES[i][1]);
            assert_contains(waiting.problem.text, "will be kept");
            if (mode == MODE_SURVIVAL)
                game_start_survival(game, false, DIFFICULTY_NORMAL);
            else
                sandbox_prowl(game, (ProwlSetup){.is_rush = mode == MODE_RUSH});
            char kept[64];
            assert_contains(sandbox_notice(game).message.text, FORMAT(kept, "%s.%s", name, FILES[i][2]));
            sandbox_expect(game, kept, FILES[i][0]);
            sandbox_close(game);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unreadable_slot_has_no_stand_in_and_takes_no_change),
        cmocka_unit_test(autosave_waits_for_its_slot_and_complains_once),
        cmocka_unit_test(an_unreadable_side_file_is_left_alone_and_autosave_goes_on),
        cmocka_unit_test(settings_come_back_with_the_changes_made_meanwhile),
        cmocka_unit_test(the_profile_comes_back_with_the_progress_made_meanwhile),
        cmocka_unit_test(an_unreadable_run_is_not_replaced),
        cmocka_unit_test(a_run_is_kept_with_its_results_while_the_profile_cannot_be_written),
        cmocka_unit_test(only_regular_files_are_read),
        cmocka_unit_test(a_linked_file_is_replaced_through_its_link),
        cmocka_unit_test(a_damaged_or_newer_run_is_explained_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
