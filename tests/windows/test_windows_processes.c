/* Saving with a second process, which is this program again: one that is killed at every call of a save, and
 * one that shares the folder. The linker sends the game's calls through the wrappers here. */
#include <stdlib.h>

#include "sandbox.h"

#include "base/windows/system.h"

enum { KILLED = 77, UNFLUSHED = 78 }; /* exit statuses */
enum { MANUAL = 100, LATEST = 200, NEXT = 300, ROUNDS = 200 };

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

/* Adds to the number in a file, one at a time. Without the lock, two of these would lose each other's counts.
 */
static int count_under_lock(Path folder, int rounds)
{
    Path counter = path_join(folder.text, "counter");
    for (int i = 0; i < rounds; i++) {
        FolderLock lock;
        assert_true(folder_lock(&lock, folder.text, &(Error){0}));
        char *text = text_of_file(counter.text), next[16];
        write_text(counter.text, FORMAT(next, "%ld", strtol(text, NULL, 10) + 1));
        free(text);
        folder_unlock(&lock);
    }
    return 0;
}

TEST(two_processes_take_turns_in_a_folder_by_whatever_path)
{
    Path folder = scratch_folder(), counter = path_join(folder.text, "counter");
    Path same_folder = path_extend(folder.text, "\\.");
    CharUpperA(same_folder.text + strlen(path_folder(folder.text).text));
    write_text(counter.text, "0");
    HANDLE first = start_child("count", folder, ROUNDS), second = start_child("count", same_folder, ROUNDS);
    assert_int_equal(exit_status(first) | exit_status(second), 0);
    char *text = text_of_file(counter.text);
    assert_int_equal(strtol(text, NULL, 10), 2 * ROUNDS);
    free(text);
    folder_remove(folder.text);
}

int main(int argc, char **argv)
{
    if (argc == 4)
        return (strcmp(argv[1], "count") == 0 ? count_under_lock : autosave_until_killed)(
            path_extend(argv[2], ""), (int)strtol(argv[3], NULL, 10));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_call_leaves_the_old_save_or_the_new_and_frees_the_folder),
        cmocka_unit_test(two_processes_take_turns_in_a_folder_by_whatever_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
