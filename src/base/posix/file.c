#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_system.h"

const char PATH_SEPARATORS[] = "/";

static bool fail_with_errno(Error *error)
{
    return error_set(error, "%s", strerror(errno));
}

bool path_resolve(Path *resolved, const char *path, Error *error)
{
    return realpath(path, resolved->text) || fail_with_errno(error);
}

bool file_probe(const char *path, bool *exists, Error *error)
{
    struct stat status;
    *exists = lstat(path, &status) == 0;
    return *exists || errno == ENOENT || fail_with_errno(error);
}

bool system_probe_link(const char *path, bool *is_link, Error *error)
{
    struct stat status;
    bool exists = lstat(path, &status) == 0;
    *is_link = exists && S_ISLNK(status.st_mode);
    return exists || errno == ENOENT || fail_with_errno(error);
}

static FileStatus status_of(const struct stat *status)
{
    return (FileStatus){S_ISREG(status->st_mode)   ? FILE_REGULAR
                        : S_ISDIR(status->st_mode) ? FILE_FOLDER
                                                   : FILE_SPECIAL,
                        (uint64_t)status->st_size,
                        (double)status->st_mtim.tv_sec + (double)status->st_mtim.tv_nsec / 1e9};
}

bool system_describe(const char *path, FileStatus *status, Error *error)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return fail_with_errno(error);
    *status = status_of(&found);
    return true;
}

static bool check_readable(int file, size_t *size, Error *error)
{
    struct stat found;
    if (fstat(file, &found) != 0)
        return fail_with_errno(error);
    FileStatus status = status_of(&found);
    *size = (size_t)status.size;
    return file_status_is_readable(&status, error);
}

static char *read_all(int file, size_t *size, Error *error)
{
    char *bytes = allocate(*size + 1, 1);
    for (size_t done = 0; done < *size;) {
        ssize_t got = read(file, bytes + done, *size - done);
        if (got > 0) {
            done += (size_t)got;
        } else if (got == 0) {
            *size = done;
        } else if (errno != EINTR) {
            fail_with_errno(error);
            free(bytes);
            return NULL;
        }
    }
    return bytes;
}

char *file_read(const char *path, size_t *size, Error *error)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        fail_with_errno(error);
        return NULL;
    }
    *size = 0;
    char *bytes = check_readable(file, size, error) ? read_all(file, size, error) : NULL;
    close(file);
    return bytes;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t put = write(file, bytes + done, size - done);
        if (put < 0 && errno != EINTR)
            return false;
        done += put > 0 ? (size_t)put : 0;
    }
    return true;
}

static bool sync_folder_of(const char *path, Error *error)
{
    Path folder = path_folder(path);
    int file = open(folder.text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail_with_errno(error);
    bool synced = fsync(file) == 0 || errno == EINVAL || fail_with_errno(error);
    close(file);
    return synced;
}

static bool write_new_file(const char *path, const void *bytes, size_t size, Error *error)
{
    unlink(path);
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        return fail_with_errno(error);
    bool done = (write_all(file, bytes, size) && fsync(file) == 0) || fail_with_errno(error);
    if (close(file) != 0 && done)
        return fail_with_errno(error);
    return done;
}

bool system_replace(const char *path, const char *temporary, const void *bytes, size_t size, Error *error)
{
    if (write_new_file(temporary, bytes, size, error) &&
        (rename(temporary, path) == 0 || fail_with_errno(error)))
        return sync_folder_of(path, error);
    unlink(temporary);
    return false;
}

bool file_move(const char *from, const char *to, Error *error)
{
    if (rename(from, to) == 0)
        return sync_folder_of(to, error);
    return errno == ENOENT || fail_with_errno(error);
}

bool file_remove(const char *path, Error *error)
{
    if (unlink(path) == 0)
        return sync_folder_of(path, error);
    return errno == ENOENT || fail_with_errno(error);
}

void system_discard(const char *path)
{
    unlink(path);
}

bool system_make_folder(const char *path, Error *error)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST || fail_with_errno(error);
}

bool folder_make_temporary(Path *path, Error *error)
{
    const char *parent = getenv("TMPDIR");
    *path = path_join(parent && *parent ? parent : P_tmpdir, "shooter3-XXXXXX");
    return mkdtemp(path->text) || fail_with_errno(error);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void folder_remove(const char *path)
{
    enum { OPEN_FOLDERS = 8 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void system_list_folder(const char *path, void (*visit)(const char *name, void *context), void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        visit(entry->d_name, context);
    closedir(folder);
}

bool system_open_lock(FolderLock *lock, const char *path, Error *error)
{
    lock->handle = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return lock->handle >= 0 || fail_with_errno(error);
}

LockResult system_try_lock(FolderLock *lock)
{
    if (flock(lock->handle, LOCK_EX | LOCK_NB) == 0)
        return LOCK_TAKEN;
    return errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_UNSUPPORTED;
}

void folder_unlock(FolderLock *lock)
{
    close(lock->handle);
}

long system_process_id(void)
{
    return (long)getpid();
}
