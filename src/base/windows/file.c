#include <stdlib.h>

#include "base/clock.h"
#include "base/file_system.h"
#include "base/utf8.h"
#include "base/windows/system.h"

const char PATH_SEPARATORS[] = "/\\";

/* The game never stands in the way of another program, or of another copy of itself. */
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Seconds. Scanners, indexers and sync programs open every new file for a moment, and until they close it
 * Windows refuses to replace it. Reading waits less, because it may hold up a frame. */
static const double CHANGE_PATIENCE = 3, READ_PATIENCE = 0.5, RETRY_PAUSE = 0.01;

static bool was_missing(void)
{
    return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
}

static bool was_in_use(void)
{
    return GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_LOCK_VIOLATION;
}

/* Renaming over an open file is refused in the same words as a lack of permission. */
static bool change_was_blocked(void)
{
    return was_in_use() || GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_USER_MAPPED_FILE;
}

/* False once the deadline has passed. */
static bool pause_before_retry(double deadline)
{
    if (clock_now() >= deadline)
        return false;
    clock_sleep_until(clock_now() + RETRY_PAUSE);
    return true;
}

/* Opens folders too. With an `access` of 0 it can only be asked about, which no other program can forbid. */
static HANDLE open_existing(const char *path, DWORD access)
{
    return CreateFileW(path_widen(path).text, access, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool file_probe(const char *path, bool *exists, Error *error)
{
    *exists = GetFileAttributesW(path_widen(path).text) != INVALID_FILE_ATTRIBUTES;
    return *exists || was_missing() || fail_with_last_error(error);
}

bool system_probe_link(const char *path, bool *is_link, Error *error)
{
    DWORD attributes = GetFileAttributesW(path_widen(path).text);
    bool exists = attributes != INVALID_FILE_ATTRIBUTES;
    *is_link = exists && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    return exists || was_missing() || fail_with_last_error(error);
}

static double seconds_from_1970(FILETIME time)
{
    const double steps_a_second = 1e7, seconds_from_1601_to_1970 = 11644473600;
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / steps_a_second -
           seconds_from_1601_to_1970;
}

static bool describe(HANDLE file, FileStatus *status, Error *error)
{
    BY_HANDLE_FILE_INFORMATION about;
    *status = (FileStatus){FILE_SPECIAL};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return true;
    if (!GetFileInformationByHandle(file, &about))
        return fail_with_last_error(error);
    *status = (FileStatus){about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
                           (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                           seconds_from_1970(about.ftLastWriteTime)};
    return true;
}

bool system_describe(const char *path, FileStatus *status, Error *error)
{
    HANDLE file = open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return fail_with_last_error(error);
    bool described = describe(file, status, error);
    CloseHandle(file);
    return described;
}

bool path_resolve(Path *resolved, const char *path, Error *error)
{
    HANDLE file = open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return fail_with_last_error(error);
    WidePath final;
    DWORD length = GetFinalPathNameByHandleW(file, final.text, COUNT_OF(final.text), 0);
    DWORD code = length > 0 ? ERROR_FILENAME_EXCED_RANGE : GetLastError();
    CloseHandle(file);
    if (length == 0 || length >= COUNT_OF(final.text))
        return fail_with_code(error, code);
    /* It comes as \\?\C:\folder or \\?\UNC\server\folder, in which forward slashes would not work. */
    static const wchar_t LOCAL[] = L"\\\\?\\", REMOTE[] = L"\\\\?\\UNC";
    *resolved = wcsncmp(final.text, REMOTE, wcslen(REMOTE)) == 0
                    ? path_extend("/", path_narrow(final.text + wcslen(REMOTE)).text)
                    : path_narrow(final.text + wcslen(LOCAL));
    return true;
}

static char *read_all(HANDLE file, size_t *size, Error *error)
{
    FileStatus status;
    if (!describe(file, &status, error) || !file_status_is_readable(&status, error))
        return NULL;
    char *bytes = allocate(status.size + 1, 1);
    DWORD got;
    if (!ReadFile(file, bytes, (DWORD)status.size, &got, NULL)) {
        fail_with_last_error(error);
        free(bytes);
        return NULL;
    }
    *size = got;
    return bytes;
}

char *file_read(const char *path, size_t *size, Error *error)
{
    double deadline = clock_now() + READ_PATIENCE;
    HANDLE file;
    while ((file = open_existing(path, GENERIC_READ)) == INVALID_HANDLE_VALUE) {
        if (!was_in_use() || !pause_before_retry(deadline)) {
            fail_with_last_error(error);
            return NULL;
        }
    }
    char *bytes = read_all(file, size, error);
    CloseHandle(file);
    return bytes;
}

static bool write_new_file(const char *path, const void *bytes, size_t size, Error *error)
{
    system_discard(path);
    HANDLE file = CreateFileW(path_widen(path).text, GENERIC_WRITE, SHARE_ALL, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return fail_with_last_error(error);
    DWORD put;
    bool done = (WriteFile(file, bytes, (DWORD)size, &put, NULL) && FlushFileBuffers(file)) ||
                fail_with_last_error(error);
    CloseHandle(file);
    return done;
}

/* Leaves the cause of a failure to GetLastError. */
static bool rename_patiently(const char *from, const char *to)
{
    double deadline = clock_now() + CHANGE_PATIENCE;
    while (!MoveFileExW(path_widen(from).text, path_widen(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        if (!change_was_blocked() || !pause_before_retry(deadline))
            return false;
    return true;
}

bool system_replace(const char *path, const char *temporary, const void *bytes, size_t size, Error *error)
{
    if (write_new_file(temporary, bytes, size, error) &&
        (rename_patiently(temporary, path) || fail_with_last_error(error)))
        return true;
    system_discard(temporary);
    return false;
}

bool file_move(const char *from, const char *to, Error *error)
{
    return rename_patiently(from, to) || was_missing() || fail_with_last_error(error);
}

bool file_remove(const char *path, Error *error)
{
    double deadline = clock_now() + CHANGE_PATIENCE;
    while (!DeleteFileW(path_widen(path).text))
        if (!change_was_blocked() || !pause_before_retry(deadline))
            return was_missing() || fail_with_last_error(error);
    return true;
}

void system_discard(const char *path)
{
    DeleteFileW(path_widen(path).text);
}

bool system_make_folder(const char *path, Error *error)
{
    return CreateDirectoryW(path_widen(path).text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
           fail_with_last_error(error);
}

bool folder_make_temporary(Path *path, Error *error)
{
    WidePath parent;
    if (!GetTempPathW(COUNT_OF(parent.text), parent.text))
        return fail_with_last_error(error);
    for (int number = 1;; number++) {
        char name[64];
        *path = path_extend(path_narrow(parent.text).text,
                            FORMAT(name, "shooter3-%ld-%d", system_process_id(), number));
        if (CreateDirectoryW(path_widen(path->text).text, NULL))
            return true;
        if (GetLastError() != ERROR_ALREADY_EXISTS)
            return fail_with_last_error(error);
    }
}

void system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(path_widen(path_join(path, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            visit(path_narrow(entry.cFileName).text, context);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

static void remove_entry(const char *name, void *folder)
{
    folder_remove(path_join(folder, name).text);
}

void folder_remove(const char *path)
{
    /* These two remove a link itself, and never what it leads to. */
    if (DeleteFileW(path_widen(path).text) || RemoveDirectoryW(path_widen(path).text) ||
        GetLastError() != ERROR_DIR_NOT_EMPTY)
        return;
    system_list_folder(path, remove_entry, (void *)path);
    RemoveDirectoryW(path_widen(path).text);
}

/* A mutex, named for the folder's identity and not for any of its paths. A lock file would itself be scanned
 * and synchronised. */
bool system_open_lock(FolderLock *lock, const char *path, Error *error)
{
    HANDLE folder = open_existing(path, 0);
    if (folder == INVALID_HANDLE_VALUE)
        return fail_with_last_error(error);
    BY_HANDLE_FILE_INFORMATION about;
    char name[64];
    lock->handle = 0;
    if (GetFileInformationByHandle(folder, &about)) {
        FORMAT(name, "Global\\shooter3-%lx-%lx-%lx", about.dwVolumeSerialNumber, about.nFileIndexHigh,
               about.nFileIndexLow);
        lock->handle = HandleToLong(CreateMutexA(NULL, FALSE, name));
    }
    CloseHandle(folder);
    return true;
}

LockResult system_try_lock(FolderLock *lock)
{
    /* The lock of a process that was killed is "abandoned", and is taken like any other. */
    DWORD result = WaitForSingleObject(LongToHandle(lock->handle), 0);
    return result == WAIT_TIMEOUT ? LOCK_BUSY : result == WAIT_FAILED ? LOCK_UNSUPPORTED : LOCK_TAKEN;
}

void folder_unlock(FolderLock *lock)
{
    ReleaseMutex(LongToHandle(lock->handle));
    CloseHandle(LongToHandle(lock->handle));
}

long system_process_id(void)
{
    return (long)GetCurrentProcessId();
}
