/* Saving with a second process, which is this program again: one that is killed at every call of a save, and
 * one that shares the folder. The linker sends the game's calls through the wrappers here. */
#include <stdlib.h>

#include "sandbox.h"

#include "base/windows/system.h"

enum { KILLED = 77, UNFLUSHED = 78, LOCKED_OUT = 79 }; /* exit statuses */
enum { MANUAL = 100, LATEST = 200, NEXT = 300 };

static int calls_left = INT_MAX;
static bool unflushed; /* something has been written since the last flush */

static void count_call(void)
{
    if (calls_left-- == 0)
        TerminateProcess(GetCurrentProcess(), KILLED);
}

/* A power cut cannot be staged, so check the order instead. */
static void expect_flushed(void)
{
    if (unflushed)
        TerminateProcess(GetCurrentProcess(), UNFLUSHED);
}

/* A program calls Windows through pointers, each named __imp_ and the function. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(type, name, parameters, arguments, before)                                                      \
    extern __typeof__(name) *__real___imp_##name;                                                            \
    static type WINAPI wrapped_##name parameters                                                             \
    {                                                                                                        \
        count_call();                                                                                        \
        before;                                                                                              \
        return __real___imp_##name arguments;                                                                \
    }                                                                                                        \
    __typeof__(name) *__wrap___imp_##name = wrapped_##name;

/* clang-format off */
WRAP(HANDLE, CreateFileW,
     (LPCWSTR path, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES rights, DWORD how, DWORD flags, HANDLE like),
     (path, access, sharing, rights, how, flags, like), )
WRAP(BOOL, WriteFile, (HANDLE file, LPCVOID from, DWORD size, LPDWORD put, LPOVERLAPPED at),
     (file, from, size, put, at), unflushed = true)
WRAP(BOOL, FlushFileBuffers, (HANDLE file), (file), unflushed = false)
WRAP(BOOL, MoveFileExW, (LPCWSTR from, LPCWSTR to, DWORD flags), (from, to, flags), expect_flushed())
WRAP(BOOL, DeleteFileW, (LPCWSTR path), (path), )
/* clang-format on */
// NOLINTEND(bugprone-reserved-identifier)

static HANDLE start_child(const char *role, Path folder, int number)
{
    Path program, command;
    assert_true(path_of_executable(&program, &(Error){0}));
    FORMAT(command.text, "\"%s\" %s \"%s\" %d", program.text, role, folder.text, number);
    WidePath wide = path_widen(command.text);
    PROCESS_INFORMATION child;
    assert_true(CreateProcessW(NULL, wide.text, NULL, NULL, FALSE, 0, NULL, NULL,
                               &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &child));
    CloseHandle(child.hThread);
    return child.hProcess;
}

static DWORD exit_status(HANDLE child)
{
    DWORD status;
    WaitForSingleObject(child, INFINITE);
    assert_true(GetExitCodeProcess(child, &status));
    CloseHandle(child);
    return status;
}

static int autosave_until_killed(Path folder, int call)
{
    Game *game = sandbox_open_in(folder);
    game->autopilot = true; /* which earns nothing, so that the slot is all that is written */
    game_new(game, 1, DIFFICULTY_NORMAL);
    sandbox_save(game, 1, MANUAL);
    sandbox_autosave(game, LATEST);
    calls_left = call;
    sandbox_autosave(game, NEXT);
    return 0;
}

static void fail_on_visit(const char *path, void *context)
{
    (void)context;
    fail_msg("%s was left", path);
}

TEST(a_kill_at_any_call_leaves_the_old_save_or_the_new_and_frees_the_folder)
{
    int call = 0;
    for (DWORD status = KILLED; status == KILLED; call++) {
        Path folder = scratch_folder();
        status = exit_status(start_child("autosave", folder, call));
        assert_true(status == KILLED || status == 0);
        Game *game = sandbox_open_in(folder);
        const Slot *slot = sandbox_slot(game, 1);
        assert_true(slot->state == SAVE_READY && !slot->from_backup);
        assert_true(slot->latest.campaign.catnip == NEXT ||
                    (slot->latest.campaign.catnip == LATEST && status == KILLED));
        assert_int_equal(slot->manual.campaign.catnip, MANUAL);
        sandbox_load(game, 1);
        sandbox_autosave(game, NEXT + 1);
        assert_int_not_equal(sandbox_notice(game).kind, NOTICE_FAILURE);
        folder_visit(folder.text, ".unfinished", fail_on_visit, NULL);
        sandbox_close(game);
    }
    assert_true(call > 10);
}

static int try_to_lock(Path folder)
{
    FolderLock lock;
    return folder_lock(&lock, folder.text, &(Error){0}) ? 0 : LOCKED_OUT;
}

TEST(a_locked_folder_keeps_another_process_out_by_whatever_path)
{
    Path folder = scratch_folder(), elsewhere = scratch_folder(),
         same_folder = path_extend(folder.text, "\\.");
    CharUpperA(same_folder.text + strlen(path_folder(folder.text).text));
    FolderLock lock;
    assert_true(folder_lock(&lock, folder.text, &(Error){0}));
    assert_int_equal(exit_status(start_child("lock", same_folder, 0)), LOCKED_OUT);
    assert_int_equal(exit_status(start_child("lock", elsewhere, 0)), 0);
    folder_unlock(&lock);
    assert_int_equal(exit_status(start_child("lock", same_folder, 0)), 0);
    folder_remove(folder.text);
    folder_remove(elsewhere.text);
}

int main(int argc, char **argv)
{
    if (argc == 4) {
        Path folder = path_extend(argv[2], "");
        return strcmp(argv[1], "lock") == 0 ? try_to_lock(folder)
                                            : autosave_until_killed(folder, (int)strtol(argv[3], NULL, 10));
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_call_leaves_the_old_save_or_the_new_and_frees_the_folder),
        cmocka_unit_test(a_locked_folder_keeps_another_process_out_by_whatever_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
