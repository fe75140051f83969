#include "folder_image.h"

#include <stdlib.h>

#include "sandbox.h"

#include "base/checksum.h"
#include "base/file_system.h"

enum { MOST_ENTRIES = 48 };

typedef struct Entry {
    char name[128]; /* within the folder */
    char *text;     /* NULL for a folder */
} Entry;

struct FolderImage {
    Path root;
    Entry entries[MOST_ENTRIES]; /* each folder comes before what is in it */
    int count;
    const char *listing; /* the folder that is being read, within the root */
};

static void add_entry(const char *name, void *context)
{
    FolderImage *image = context;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    assert_true(image->count < MOST_ENTRIES);
    Entry *entry = &image->entries[image->count++];
    const char *parent = image->listing;
    Path path = path_join(image->root.text, FORMAT(entry->name, "%s/%s", parent, name));
    entry->text = file_is_folder(path.text) ? NULL : text_of_file(path.text);
    image->listing = entry->name;
    if (!entry->text)
        system_list_folder(path.text, add_entry, image);
    image->listing = parent;
}

FolderImage *image_read(Path folder)
{
    FolderImage *image = allocate(1, sizeof *image);
    image->root = folder;
    image->listing = ".";
    system_list_folder(folder.text, add_entry, image);
    return image;
}

void image_free(FolderImage *image)
{
    FOR_EACH (entry, image->entries, image->count)
        free(entry->text);
    free(image);
}

Path image_write(const FolderImage *image)
{
    Path folder = scratch_folder();
    FOR_EACH (entry, image->entries, image->count) {
        Path path = path_join(folder.text, entry->name);
        if (entry->text)
            write_text(path.text, entry->text);
        else
            assert_true(system_make_folder(path.text, &(Error){0}));
    }
    return folder;
}

/* An unfinished file's name has the id of its process, which is left out. */
uint64_t image_checksum(const FolderImage *image)
{
    uint64_t sum = 0;
    FOR_EACH (entry, image->entries, image->count) {
        size_t length = strlen(entry->name);
        if (strstr(entry->name, ".unfinished"))
            for (length -= strlen(".unfinished"); entry->name[length - 1] != '.';)
                length--;
        const char *text = entry->text ? entry->text : "";
        sum += checksum(checksum(0, entry->name, length), text, strlen(text));
    }
    return sum;
}

bool folder_has(Path folder, const char *name_part, const char *text_part)
{
    FolderImage *image = image_read(folder);
    bool found = false;
    FOR_EACH (entry, image->entries, image->count)
        found |= entry->text && strstr(entry->name, name_part) && !strstr(entry->name, ".unfinished") &&
                 strstr(entry->text, text_part);
    image_free(image);
    return found;
}
