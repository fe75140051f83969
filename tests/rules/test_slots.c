/* The slots: backups, manual saves, undo, strange files, and a second copy of the game. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "sandbox.h"

static int catnip_in(Game *game, int slot)
{
    const Slot *found = sandbox_slot(game, slot);
    assert_int_equal(found->state, SAVE_READY);
    return found->latest.campaign.catnip;
}

/* Slot 1 holds 20 catnip and its backup 10. */
static Game *open_with_history(void)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    sandbox_autosave(game, 10);
    sandbox_autosave(game, 20);
    sandbox_notice(game);
    return game;
}

TEST(the_newest_is_found_and_the_first_empty)
{
    Game *game = sandbox_open();
    assert_int_equal(slot_list_newest(game_list_slots(game)), NO_SLOT);
    sandbox_put(game, "save01.json", "{");
    sandbox_put(game, "save02.json", "{\"version\": 9}");
    assert_int_equal(slot_list_first_empty(game_list_slots(game)), 3);
    game_new(game, 3, DIFFICULTY_EASY);
    sandbox_notice(game);
    assert_int_equal(slot_list_first_empty(&game->list), 4);
    assert_int_equal(slot_list_newest(&game->list), 3);
    sandbox_put_copy(game, "save05.json", FIXTURE("smallest.json"));
    sandbox_save(game, 4, 1);
    assert_int_equal(slot_list_newest(&game->list), 5);
    assert_int_equal(slot_list_first_empty(&game->list), NO_SLOT);
    sandbox_close(game);
}

TEST(the_list_follows_an_autosave_that_was_under_way_when_it_was_read)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_NORMAL);
    sandbox_slot(game, 1);
    game->campaign.catnip = 76;
    game_autosave(game);
    sandbox_notice(game);
    assert_int_equal(game->list.slots[0].latest.campaign.catnip, 76);
    sandbox_close(game);
}

TEST(the_backup_stands_in_and_the_damage_is_set_aside)
{
    Game *game = sandbox_reopen(open_with_history());
    sandbox_put(game, "save01.json", "{\"torn");
    assert_int_equal(catnip_in(game, 1), 10);
    assert_true(sandbox_slot(game, 1)->from_backup);
    sandbox_load(game, 1);
    assert_contains(sandbox_notice(game).message.text, "backup stands in");

    sandbox_autosave(game, 30);
    assert_contains(sandbox_notice(game).message.text, "save01.json.damaged-1");
    sandbox_expect(game, "save01.json.damaged-1", "{\"torn");
    sandbox_expect(game, "save01.json.bak", "\"catnip\":\t10");
    assert_int_equal(catnip_in(game, 1), 30);
    assert_string_equal(sandbox_slot(game, 1)->problem.text, "");

    sandbox_put(game, "save01.json", "again");
    sandbox_autosave(game, 40);
    sandbox_expect(game, "save01.json.damaged-1", "{\"torn");
    sandbox_expect(game, "save01.json.damaged-2", "again");
    sandbox_close(game);
}

TEST(a_newer_file_has_no_stand_in_and_is_never_destroyed)
{
    Game *game = open_with_history();
    sandbox_put(game, "save01.json", "{\"version\": 7}");
    assert_int_equal(sandbox_slot(game, 1)->state, SAVE_NEWER);
    sandbox_autosave(game, 30);
    assert_int_equal(game->slot, 2);
    sandbox_expect(game, "save01.json", "{\"version\": 7}");
    sandbox_save(game, 1, 40);
    sandbox_expect(game, "save01.json.newer-1", "{\"version\": 7}");
    sandbox_put(game, "save03.json", "{\"version\": 8}");
    game_delete(game, 3);
    assert_int_equal(sandbox_slot(game, 3)->state, SAVE_EMPTY);
    sandbox_expect(game, "save03.json.newer-1", "{\"version\": 8}");
    sandbox_close(game);
}

TEST(a_damaged_flight_costs_only_the_flight)
{
    Game *game = open_with_history();
    game_launch(game, 0);
    game_leave(game);
    char *whole = sandbox_get(game, "save01.json"), *torn = text_replace(whole, "\"world\"", "\"w0rld\"");
    sandbox_put(game, "save02.json", torn);
    assert_int_equal(catnip_in(game, 2), 20);
    assert_false(sandbox_slot(game, 2)->latest.in_flight);
    assert_contains(sandbox_slot(game, 2)->problem.text, "flight.world");
    sandbox_load(game, 2);
    assert_null(game->flight);
    sandbox_autosave(game, 30);
    sandbox_expect(game, "save02.json.damaged-1", "w0rld");
    free(whole);
    free(torn);
    sandbox_close(game);
}

TEST(a_failed_load_changes_nothing)
{
    Game *game = open_with_history();
    game_launch(game, 0);
    const Flight *flight = game->flight;
    sandbox_put(game, "save02.json", "[]");
    Error error;
    assert_false(game_load(game, 2, COPY_LATEST, &error));
    assert_contains(error.text, "save02.json: must be an object");
    assert_false(game_load(game, 3, COPY_LATEST, &error));
    assert_false(game_load(game, 1, COPY_MANUAL, &error));
    assert_ptr_equal(game->flight, flight);
    assert_int_equal(game->slot, 1);
    assert_int_equal(game->campaign.catnip, 20);
    sandbox_close(game);
}

TEST(loading_writes_the_outgoing_slot_but_never_the_incoming)
{
    Game *game = open_with_history();
    sandbox_save(game, 2, 25);
    game->campaign.catnip = 26;
    sandbox_load(game, 1);
    assert_int_equal(catnip_in(game, 2), 26);
    game->campaign.catnip = 0;
    sandbox_load(game, 1);
    assert_int_equal(game->campaign.catnip, 20);
    sandbox_close(game);
}

TEST(autosave_keeps_the_manual_save)
{
    Game *game = open_with_history();
    sandbox_save(game, 1, 30);
    game = sandbox_reopen(game);
    sandbox_load(game, 1);
    game_pass_time(game, 100);
    sandbox_autosave(game, 30);
    assert_false(sandbox_slot(game, 1)->has_manual);
    for (int catnip = 31; catnip <= 34; catnip++)
        sandbox_autosave(game, catnip);
    assert_true(sandbox_slot(game, 1)->has_manual);
    assert_int_equal(sandbox_slot(game, 1)->manual.campaign.catnip, 30);

    Error error;
    assert_true(game_load(game, 1, COPY_MANUAL, &error));
    assert_int_equal(game->campaign.catnip, 30);
    sandbox_autosave(game, 5);
    sandbox_autosave(game, 6);
    assert_int_equal(sandbox_slot(game, 1)->undo.campaign.catnip, 34);
    assert_int_equal(sandbox_slot(game, 1)->manual.campaign.catnip, 30);
    sandbox_close(game);
}

TEST(a_file_put_there_by_hand_counts_as_a_manual_save)
{
    Game *game = sandbox_open();
    char *text = text_of_file(FIXTURE("smallest.json"));
    sandbox_put(game, "save04.json", text);
    sandbox_load(game, 4);
    for (int catnip = 1; catnip <= 3; catnip++)
        sandbox_autosave(game, catnip);
    sandbox_expect(game, "save04.json.manual", text);
    free(text);
    sandbox_close(game);
}

TEST(a_delete_sticks_and_can_be_undone)
{
    Game *game = open_with_history();
    sandbox_save(game, 1, 30);
    sandbox_autosave(game, 40);
    game_delete(game, 1);
    sandbox_autosave(game, 50);
    assert_int_equal(game->slot, NO_SLOT);
    assert_non_null(game_loss_on_quitting(game));
    game = sandbox_reopen(game);
    assert_int_equal(sandbox_slot(game, 1)->state, SAVE_EMPTY);

    game_new(game, 1, DIFFICULTY_EASY);
    for (int catnip = 1; catnip <= 3; catnip++)
        sandbox_autosave(game, catnip);
    assert_false(sandbox_slot(game, 1)->has_manual);
    game_undo(game, 1);
    assert_int_equal(catnip_in(game, 1), 40);
    assert_int_equal(sandbox_slot(game, 1)->manual.campaign.catnip, 30);
    assert_int_equal(game->slot, NO_SLOT);
    game_undo(game, 1);
    assert_int_equal(catnip_in(game, 1), 3);
    assert_false(sandbox_slot(game, 1)->has_manual);
    game_undo(game, 2);
    assert_int_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
    sandbox_close(game);
}

TEST(an_overwritten_campaign_is_never_erased)
{
    Game *game = open_with_history();
    game_new(game, 2, DIFFICULTY_EASY);
    sandbox_save(game, 1, 77);
    assert_int_equal(game->slot, 1);
    sandbox_autosave(game, 78);
    sandbox_autosave(game, 79);
    assert_int_equal(sandbox_slot(game, 1)->undo.campaign.catnip, 20);
    sandbox_save(game, 1, 80);
    assert_int_equal(sandbox_slot(game, 1)->undo.campaign.catnip, 79);
    sandbox_expect(game, "save01.json.undo.old-1", "\"catnip\":\t20");

    game_new(game, 1, DIFFICULTY_EASY);
    assert_int_equal(catnip_in(game, 1), 0);
    assert_int_equal(sandbox_slot(game, 1)->undo.campaign.catnip, 80);
    assert_false(sandbox_slot(game, 1)->has_manual);
    sandbox_close(game);
}

TEST(with_autosave_off_only_the_player_writes_a_slot)
{
    Game *game = sandbox_open();
    game->settings.autosave = false;
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_launch(game, 0);
    assert_non_null(game_loss_on_quitting(game));
    assert_false(sandbox_has(game, "save01.json"));
    game_save(game, 1);
    assert_null(game_loss_on_quitting(game));
    game_step(game, &(TickInput){0}, NULL);
    assert_true(game_has_unsaved_progress(game));
    game = sandbox_reopen(game);
    assert_int_equal(sandbox_slot(game, 1)->latest.tick, 0);
    sandbox_close(game);
}

static void make_folder(const char *path)
{
    assert_true(folder_make(path, &(Error){0}));
}

static void make_empty_file(const char *path)
{
    write_text(path, "");
}

static void make_huge_file(const char *path)
{
    char *zeros = allocate(FILE_SIZE_LIMIT + 1, 1);
    assert_true(file_replace(path, zeros, FILE_SIZE_LIMIT + 1, &(Error){0}));
    free(zeros);
}

#ifndef _WIN32
static void make_pipe(const char *path)
{
    assert_int_equal(mkfifo(path, 0666), 0);
}
#endif

static void (*const STRANGE_THINGS[])(const char *path) = {
    make_folder,
    make_empty_file,
    make_huge_file,
#ifndef _WIN32
    make_pipe,
#endif
};

TEST(whatever_sits_at_any_of_a_slots_paths_is_no_obstacle)
{
    static const char *const NAMES[] = {"save01.json", "save01.json.bak", "save01.json.manual",
                                        "save01.json.undo", "save01.json.undo-manual"};
    enum { KINDS = COUNT_OF(STRANGE_THINGS) };
    for (int trial = 0; trial < KINDS * COUNT_OF(NAMES); trial++) {
        Game *game = open_with_history();
        sandbox_save(game, 1, 30);
        sandbox_autosave(game, 40);
        sandbox_save(game, 1, 50);
        Path path = sandbox_path(game, NAMES[trial / KINDS]);
        assert_true(file_exists(path.text) && file_remove(path.text, &(Error){0}));
        STRANGE_THINGS[trial % KINDS](path.text);
        assert_int_equal(sandbox_slot(game, 1)->from_backup, trial / KINDS == 0);
        sandbox_autosave(game, 60);
        assert_int_equal(sandbox_slot(game, 1)->manual.campaign.catnip, 50);
        sandbox_save(game, 1, 70);
        assert_int_not_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
        assert_int_equal(catnip_in(game, 1), 70);
        assert_int_equal(sandbox_slot(game, 1)->undo.campaign.catnip, 60);
        assert_int_equal(sandbox_has(game, "save01.json.damaged-1"), trial / KINDS == 0);
        sandbox_close(game);
    }
}

TEST(a_second_copy_moves_to_an_empty_slot)
{
    Game *first = open_with_history(), *second = sandbox_open_beside(first);
    sandbox_load(second, 1);
    sandbox_autosave(first, 30);
    sandbox_autosave(second, 99);
    assert_contains(sandbox_notice(second).message.text, "Another copy");
    assert_int_equal(second->slot, 2);
    sandbox_autosave(first, 40);
    assert_int_equal(catnip_in(first, 1), 40);
    assert_int_equal(catnip_in(first, 2), 99);

    sandbox_load(second, 1);
    sandbox_autosave(first, 50);
    sandbox_save(second, 1, 7);
    assert_contains(sandbox_notice(second).message.text, "another copy");
    assert_int_equal(sandbox_slot(second, 1)->undo.campaign.catnip, 50);
    assert_true(game_close(second));
    sandbox_close(first);
}

TEST(two_new_games_do_not_share_a_slot)
{
    Game *first = sandbox_open(), *second = sandbox_open_beside(first);
    int slot = slot_list_first_empty(game_list_slots(second));
    game_new(first, slot, DIFFICULTY_NORMAL);
    sandbox_autosave(first, 10);
    game_new(second, slot, DIFFICULTY_NORMAL);
    sandbox_autosave(second, 99);
    assert_int_equal(catnip_in(first, 1), 10);
    assert_int_equal(catnip_in(first, 2), 99);
    assert_true(game_close(second));
    sandbox_close(first);
}

TEST(with_no_empty_slot_a_second_copy_still_loses_nothing)
{
    Game *first = open_with_history(), *second = sandbox_open_beside(first);
    for (int slot = SLOT_COUNT; slot >= 1; slot--)
        sandbox_save(first, slot, 20);
    sandbox_load(second, 1);
    sandbox_autosave(first, 30);
    sandbox_autosave(second, 98);
    sandbox_autosave(second, 99);
    assert_contains(sandbox_notice(second).message.text, "save01.json.rival-1");
    sandbox_expect(second, "save01.json.rival-1", "\"catnip\":\t99");
    assert_int_equal(catnip_in(first, 1), 30);
    assert_true(game_close(second));
    sandbox_close(first);
}

TEST(a_flight_that_cannot_be_loaded_is_set_aside)
{
    Game *game = open_with_history();
    game_launch(game, 0);
    game_step(game, &(TickInput){0}, NULL);
    game->flight->world.ammo = 5000; /* unreadable, as it would be if a ship had been taken out of the data */
    game_leave(game);
    sandbox_load(game, 1);
    assert_contains(sandbox_notice(game).message.text, "flight.world.ammo");
    sandbox_autosave(game, 30);
    sandbox_autosave(game, 40);
    sandbox_expect(game, "save01.json.damaged-1", "\"ammo\":5000");
    assert_int_equal(catnip_in(game, 1), 40);
    sandbox_close(game);
}

static void finish_planets(Game *game, int count)
{
    memset(game->campaign.done, true, (size_t)count);
    sandbox_autosave(game, count);
}

static void load_manual(Game *game)
{
    Error error;
    assert_true(game_load(game, 1, COPY_MANUAL, &error));
    game_autosave(game);
}

TEST(after_going_back_undo_keeps_offering_the_furthest_save)
{
    Game *game = open_with_history();
    finish_planets(game, 1);
    sandbox_save(game, 1, 1);
    finish_planets(game, 24);
    load_manual(game);
    sandbox_save(game, 1, 2);
    sandbox_save(game, 1, 3);
    finish_planets(game, 5);
    load_manual(game);
    assert_int_equal(campaign_missions_done(&sandbox_slot(game, 1)->undo.campaign), 24);
    sandbox_expect(game, "save01.json.old-1", "\"catnip\":\t5,");

    finish_planets(game, 25);
    sandbox_save(game, 1, 4);
    assert_int_equal(campaign_missions_done(&sandbox_slot(game, 1)->undo.campaign), 25);
    sandbox_close(game);
}

static void note_most_missions(const char *path, void *most)
{
    StoredFile file;
    Save save = {sandbox_content()};
    stored_file_read(&file, path_extend(path, ""), (FileReader){save_read, &save});
    if (file.state == SAVE_READY)
        *(int *)most = max_int(*(int *)most, campaign_missions_done(&save.summary.campaign));
    stored_file_free(&file);
}

static void press_something(Game *game, Rng *rng)
{
    int slot = 1 + rng_below(rng, 2), action = rng_below(rng, 7);
    if (action <= 1)
        game_load(game, slot, action ? COPY_MANUAL : COPY_LATEST, &(Error){0});
    else if (action <= 3)
        game_save(game, slot);
    else if (action == 4)
        game_delete(game, slot);
    else if (action == 5)
        game_undo(game, slot);
    else
        game_new(game, slot, DIFFICULTY_NORMAL);
    game_autosave(game);
    sandbox_notice(game);
}

TEST(no_series_of_presses_destroys_the_furthest_progress)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        Rng rng = {hash_bits(seed)};
        Game *game = open_with_history();
        finish_planets(game, 1);
        sandbox_save(game, 1, 1);
        finish_planets(game, 24);
        game->settings.autosave = seed % 4 != 0;
        for (int press = 0; press < 12; press++)
            press_something(game, &rng);
        int most = 0;
        folder_visit(game->folder.text, "", note_most_missions, &most);
        if (most != 24)
            fail_msg("seed %u left %d missions", seed, most);
        sandbox_close(game);
    }
}

TEST(continue_is_the_slot_last_played_whatever_the_dates_say)
{
    Game *game = sandbox_open();
    sandbox_put_copy(game, "save05.json", FIXTURE("smallest.json"));
    game_list_slots(game);
    assert_int_equal(game_slot_to_continue(game), 5);
    game_new(game, 1, DIFFICULTY_NORMAL);
    game_new(game, 2, DIFFICULTY_NORMAL);
    game->settings.autosave = false;
    sandbox_load(game, 1);
    game = sandbox_reopen(game);
    game_list_slots(game);
    assert_int_equal(game_slot_to_continue(game), 1);
    game_delete(game, 1);
    sandbox_notice(game);
    assert_int_equal(game_slot_to_continue(game), 5);
    sandbox_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_newest_is_found_and_the_first_empty),
        cmocka_unit_test(the_list_follows_an_autosave_that_was_under_way_when_it_was_read),
        cmocka_unit_test(the_backup_stands_in_and_the_damage_is_set_aside),
        cmocka_unit_test(a_newer_file_has_no_stand_in_and_is_never_destroyed),
        cmocka_unit_test(a_damaged_flight_costs_only_the_flight),
        cmocka_unit_test(a_failed_load_changes_nothing),
        cmocka_unit_test(loading_writes_the_outgoing_slot_but_never_the_incoming),
        cmocka_unit_test(autosave_keeps_the_manual_save),
        cmocka_unit_test(a_file_put_there_by_hand_counts_as_a_manual_save),
        cmocka_unit_test(a_delete_sticks_and_can_be_undone),
        cmocka_unit_test(an_overwritten_campaign_is_never_erased),
        cmocka_unit_test(with_autosave_off_only_the_player_writes_a_slot),
        cmocka_unit_test(whatever_sits_at_any_of_a_slots_paths_is_no_obstacle),
        cmocka_unit_test(a_second_copy_moves_to_an_empty_slot),
        cmocka_unit_test(two_new_games_do_not_share_a_slot),
        cmocka_unit_test(with_no_empty_slot_a_second_copy_still_loses_nothing),
        cmocka_unit_test(a_flight_that_cannot_be_loaded_is_set_aside),
        cmocka_unit_test(after_going_back_undo_keeps_offering_the_furthest_save),
        cmocka_unit_test(no_series_of_presses_destroys_the_furthest_progress),
        cmocka_unit_test(continue_is_the_slot_last_played_whatever_the_dates_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
