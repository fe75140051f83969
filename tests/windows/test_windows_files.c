/* What only Windows does to files: names in UTF-16, backslashes, and programs that hold a file open. */
#include <stdlib.h>

#include "sandbox.h"

#include "base/windows/system.h"

/* As the two kinds of program that hold files do: a scanner lets others read, and a sync program may not. */
enum { SCANNER = FILE_SHARE_READ, SYNC_PROGRAM = 0 };

static HANDLE hold(const Game *game, const char *name, DWORD sharing)
{
    HANDLE file = CreateFileW(path_widen(sandbox_path(game, name).text).text, GENERIC_READ, sharing, NULL,
                              OPEN_EXISTING, 0, NULL);
    assert_ptr_not_equal(file, INVALID_HANDLE_VALUE);
    return file;
}

static DWORD WINAPI close_soon(void *file)
{
    enum { MOMENT_MILLISECONDS = 100 };
    Sleep(MOMENT_MILLISECONDS);
    return !CloseHandle(file);
}

static void hold_for_a_moment(const Game *game, const char *name, DWORD sharing)
{
    CloseHandle(CreateThread(NULL, 0, close_soon, hold(game, name, sharing), 0, NULL));
}

static Game *open_with_campaign(Path folder)
{
    Game *game = sandbox_open_in(folder);
    game_new(game, 1, DIFFICULTY_NORMAL);
    sandbox_save(game, 1, 10);
    sandbox_autosave(game, 20);
    sandbox_notice(game);
    return game;
}

static void fail_if_left_over(const char *path, void *context)
{
    (void)context;
    if (strstr(path_name(path), ".unfinished") || strstr(path_name(path), ".damaged-"))
        fail_msg("%s was left", path);
}

TEST(a_folder_of_any_name_takes_saves_under_that_name)
{
    Path parent = scratch_folder(), folder = path_join(parent.text, u8"Zoë Кошкина 猫 🐈/shooter3");
    assert_true(game_close(open_with_campaign(folder)));
    WidePath expected = path_widen(parent.text);
    wcscat(expected.text, L"\\Zoë Кошкина 猫 🐈\\shooter3\\save01.json");
    assert_int_not_equal(GetFileAttributesW(expected.text), INVALID_FILE_ATTRIBUTES);
    Game *game = sandbox_open_in(folder);
    assert_int_equal(sandbox_slot(game, 1)->latest.campaign.catnip, 20);
    game_close(game);
    folder_remove(parent.text);
    assert_true(file_is_missing(parent.text));
}

TEST(backslashes_part_a_path_as_slashes_do)
{
    assert_string_equal(path_name("C:\\mods/new\\first.json"), "first.json");
    assert_string_equal(path_folder("C:\\mods\\first.json").text, "C:\\mods");
    Path parent = scratch_folder(), folder = path_extend(parent.text, "\\a\\b"), resolved;
    Error error;
    assert_true(folder_make(folder.text, &error));
    assert_true(path_resolve(&resolved, path_extend(folder.text, "\\..\\B").text, &error));
    assert_string_equal(resolved.text + strlen(resolved.text) - strlen("/a/b"), "/a/b");
    assert_true(file_is_folder(resolved.text));
    folder_remove(parent.text);
}

TEST(only_regular_files_are_read)
{
    Path folder = scratch_folder();
    size_t size;
    Error error;
    assert_null(file_read(folder.text, &size, &error));
    assert_string_equal(error.text, "is a folder, not a file");
    assert_null(file_read("NUL", &size, &error));
    assert_string_equal(error.text, "is not a regular file");
    folder_remove(folder.text);
}

TEST(a_file_held_for_a_moment_is_waited_for)
{
    static const char *const NAMES[] = {"save01.json", "save01.json.bak"};
    static const DWORD HOLDERS[] = {SCANNER, SYNC_PROGRAM};
    Game *game = open_with_campaign(scratch_folder());
    FOR_EACH (name, NAMES, COUNT_OF(NAMES)) {
        FOR_EACH (holder, HOLDERS, COUNT_OF(HOLDERS)) {
            int catnip = game->campaign.catnip + 1;
            hold_for_a_moment(game, *name, *holder);
            sandbox_autosave(game, catnip);
            assert_int_not_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
            assert_int_equal(sandbox_slot(game, 1)->latest.campaign.catnip, catnip);
        }
    }
    hold_for_a_moment(game, "save01.json", SCANNER);
    game_delete(game, 1);
    assert_int_equal(sandbox_slot(game, 1)->state, SAVE_EMPTY);
    sandbox_close(game);
}

TEST(a_file_held_for_long_is_left_whole_and_saved_when_it_is_free)
{
    static const DWORD HOLDERS[] = {SCANNER, SYNC_PROGRAM};
    FOR_EACH (holder, HOLDERS, COUNT_OF(HOLDERS)) {
        Game *game = open_with_campaign(scratch_folder());
        HANDLE file = hold(game, "save01.json", *holder);
        sandbox_autosave(game, 30);
        assert_int_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
        assert_int_equal(sandbox_slot(game, 1)->state, *holder == SCANNER ? SAVE_READY : SAVE_UNREADABLE);
        CloseHandle(file);
        sandbox_expect(game, "save01.json", "\"catnip\":\t20");
        game_pass_time(game, 10);
        assert_int_equal(sandbox_slot(game, 1)->latest.campaign.catnip, 30);
        folder_visit(game->folder.text, "", fail_if_left_over, NULL);
        sandbox_close(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_of_any_name_takes_saves_under_that_name),
        cmocka_unit_test(backslashes_part_a_path_as_slashes_do),
        cmocka_unit_test(only_regular_files_are_read),
        cmocka_unit_test(a_file_held_for_a_moment_is_waited_for),
        cmocka_unit_test(a_file_held_for_long_is_left_whole_and_saved_when_it_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
