#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_with_errno(Error *error)
{
    return error_set(error, "%s", strerror(errno));
}

Path path_join(const char *folder, const char *name)
{
    Path path;
    if ((size_t)snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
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
    Path folder = {"."};
    if (path_name(path) != path)
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)(path_name(path) - path), path);
    int file = open(folder.text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail_with_errno(error);
    bool synced = fsync(file) == 0 || errno == EINVAL || fail_with_errno(error);
    close(file);
    return synced;
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error)
{
    Path temporary;
    if ((size_t)snprintf(temporary.text, sizeof temporary.text, "%s.XXXXXX", path) >= sizeof temporary.text)
        return error_set(error, "%s", strerror(ENAMETOOLONG));
    int file = mkstemp(temporary.text);
    if (file < 0)
        return fail_with_errno(error);
    bool done = (write_all(file, bytes, size) && fsync(file) == 0) || fail_with_errno(error);
    if (close(file) != 0 && done)
        done = fail_with_errno(error);
    if (done && rename(temporary.text, path) == 0)
        return sync_folder_of(path, error);
    if (done)
        fail_with_errno(error);
    unlink(temporary.text);
    return false;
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
