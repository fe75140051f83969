#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char UNFINISHED[] = ".unfinished";

static bool fail_with_errno(Error *error)
{
    return error_set(error, "%s", strerror(errno));
}

bool path_of_executable(Path *path, Error *error)
{
    return realpath("/proc/self/exe", path->text) || fail_with_errno(error);
}

bool file_probe(const char *path, bool *exists, Error *error)
{
    struct stat status;
    *exists = lstat(path, &status) == 0;
    return *exists || errno == ENOENT || fail_with_errno(error);
}

bool file_exists(const char *path)
{
    bool exists;
    return file_probe(path, &exists, &(Error){0}) && exists;
}

bool file_is_missing(const char *path)
{
    bool exists;
    return file_probe(path, &exists, &(Error){0}) && !exists;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_unusable(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (!S_ISREG(status.st_mode) || status.st_size > FILE_SIZE_LIMIT);
}

bool file_is_broken_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode) && stat(path, &status) != 0;
}

double file_modified(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec / 1e9
                                    : 0;
}

static bool check_readable(int file, size_t *size, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return fail_with_errno(error);
    if (!S_ISREG(status.st_mode))
        return error_set(error,
                         S_ISDIR(status.st_mode) ? "is a folder, not a file" : "is not a regular file");
    if (status.st_size > FILE_SIZE_LIMIT)
        return error_set(error, "is larger than the limit of %d MiB", FILE_SIZE_LIMIT >> 20);
    *size = (size_t)status.st_size;
    return true;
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

/* People link their saves into folders that are synchronised, and a rename would cut the link. */
static bool follow_link(const char *path, Path *target, Error *error)
{
    struct stat status;
    *target = path_extend(path, "");
    if (lstat(path, &status) != 0)
        return errno == ENOENT || fail_with_errno(error);
    if (!S_ISLNK(status.st_mode))
        return true;
    if (stat(path, &status) != 0)
        return fail_with_errno(error);
    return !S_ISREG(status.st_mode) || realpath(path, target->text) || fail_with_errno(error);
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    char suffix[64];
    snprintf(suffix, sizeof suffix, ".%ld%s", (long)getpid(), UNFINISHED);
    Path target;
    if (!follow_link(path, &target, error))
        return false;
    Path temporary = path_extend(target.text, suffix);
    if (write_new_file(temporary.text, bytes, size, error) &&
        (rename(temporary.text, target.text) == 0 || fail_with_errno(error)))
        return sync_folder_of(target.text, error);
    unlink(temporary.text);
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

bool folder_make(const char *path, Error *error)
{
    Path partial = path_join(path, "");
    for (char *slash = partial.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (!file_exists(partial.text) && mkdir(partial.text, 0777) != 0 && errno != EEXIST)
            return fail_with_errno(error);
        *slash = '/';
    }
    struct stat status;
    if (stat(path, &status) != 0)
        return fail_with_errno(error);
    return S_ISDIR(status.st_mode) || error_set(error, "is a file, not a folder");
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

void folder_visit(const char *path, const char *suffix, void (*visit)(const char *path, void *context),
                  void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        size_t length = strlen(name), suffix_length = strlen(suffix);
        if (name[0] != '.' && length > suffix_length &&
            strcasecmp(name + length - suffix_length, suffix) == 0) {
            Path entry = path_join(path, name);
            visit(entry.text, context);
        }
        free(entries[i]);
    }
    free(entries);
}

static void remove_unfinished(const char *path, void *context)
{
    (void)context;
    unlink(path);
}

bool folder_lock(FolderLock *lock, const char *path, Error *error)
{
    enum { TRIES = 500, PAUSE_NANOSECONDS = 10 * 1000 * 1000 };
    lock->handle = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->handle < 0)
        return fail_with_errno(error);
    for (int i = 0; i < TRIES; i++) {
        if (flock(lock->handle, LOCK_EX | LOCK_NB) == 0) {
            folder_visit(path, UNFINISHED, remove_unfinished, NULL);
            return true;
        }
        if (errno != EWOULDBLOCK)
            return true; /* a file system without locks must still take saves */
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    }
    folder_unlock(lock);
    return error_set(error, "another program is holding the folder");
}

void folder_unlock(FolderLock *lock)
{
    close(lock->handle);
}
