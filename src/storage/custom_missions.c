#include "storage/custom_missions.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/letters.h"
#include "content/languages.h"
#include "storage/slot_reader.h"

static bool fail_with_first(Error *error, const char *shown_as, const Problems *problems)
{
    if (problems->count == 1)
        return tr_error(error, "{file}: {problem}", shown_as, &problems->kept[0]);
    return tr_error(error, "{file}: {problem} (and {others} more)", shown_as, &problems->kept[0],
                    problems->count - 1);
}

bool custom_load(MissionFile *file, const Content *game, const char *path, Error *error)
{
    Problems problems = {0};
    return mission_file_load(file, game, path, &problems) || fail_with_first(error, path, &problems);
}

Pack *custom_load_pack(const Content *game, const char *folder, Error *error)
{
    Problems problems = {0};
    Pack *pack = pack_load(game, folder, &problems);
    if (!pack)
        fail_with_first(error, folder, &problems);
    return pack;
}

/* The letters are for people who look in the folder. The checksum tells apart names with equal letters. */
Path pack_progress_folder(const char *user_folder, const Pack *pack)
{
    char capitals[MISSION_NAME_SIZE], letters[24] = "", name[64];
    letters_capitalise(capitals, sizeof capitals, pack->name + strspn(pack->name, " "));
    size_t length = strlen(capitals), kept = 0;
    while (capitals[length - 1] == ' ')
        length--;
    FOR_EACH (letter, capitals, length)
        if (kept + 1 < sizeof letters && *letter >= 'A' && *letter <= 'Z')
            letters[kept++] = (char)(*letter - 'A' + 'a');
    return path_join(user_folder, FORMAT(name, "progress/%s-%08x", kept ? letters : "pack",
                                         (unsigned)(checksum(0, capitals, length) & UINT32_MAX)));
}

/* ---- The list ---- */

static void add_entry(const char *path, void *context)
{
    CustomList *list = context;
    const char *dot = strrchr(path_name(path), '.');
    bool is_pack = file_is_folder(path);
    if (is_pack ? !pack_manifest_in(path).text[0] : !dot || !name_equal(dot, ".json"))
        return;
    list->items = array_make_room(list->items, list->count, &list->capacity, sizeof *list->items);
    path = arena_copy_text(&list->arena, path);
    list->items[list->count++] =
        (CustomEntry){path, is_pack, .title = path_name(path), .summary = "", .author = ""};
}

void custom_list_load(CustomList *list, const Content *content, const char *user_folder, const char *language)
{
    *list =
        (CustomList){content, path_extend(user_folder, ""), path_join(user_folder, CUSTOM_FOLDER), language};
    if (user_folder[0])
        folder_visit(list->folder.text, "", add_entry, list);
    int own = list->count;
    folder_visit(path_join(content->root.text, BUNDLED_PACKS).text, "", add_entry, list);
    for (int i = own; i < list->count; i++)
        list->items[i].is_bundled = true;
}

static void describe(CustomList *list, CustomEntry *item, const char *title, const char *summary,
                     const char *author)
{
    if (title[0])
        item->title = arena_copy_text(&list->arena, title);
    item->summary = arena_copy_text(&list->arena, summary);
    item->author = arena_copy_text(&list->arena, author);
}

static void read_mission(CustomList *list, CustomEntry *item, Problems *problems)
{
    MissionFile file;
    if (!mission_file_load(&file, list->content, item->path, problems))
        return;
    describe(list, item, file.mission->title, file.mission->summary, file.mission->author);
    item->threat = file.mission->threat;
    mission_file_free(&file);
}

static void read_progress(CustomList *list, CustomEntry *item, const Pack *pack)
{
    SlotList *slots = allocate(1, sizeof *slots);
    slot_list_read(slots, &pack->content, pack_progress_folder(list->user_folder.text, pack).text);
    int newest = slot_list_newest(slots);
    item->has_progress = newest != NO_SLOT;
    item->missions_done =
        item->has_progress ? campaign_missions_done(&slots->slots[newest - 1].latest.campaign) : 0;
    const Slot *trouble = slot_list_trouble(slots);
    if (trouble) {
        Error *problem = arena_take(&list->arena, 1, sizeof *problem);
        *problem =
            save_is_unusable(trouble->state) ? save_promise_to_keep(&trouble->problem) : trouble->problem;
        item->save_problem = problem;
        item->save_state = trouble->state;
    }
    free(slots);
}

static void read_pack(CustomList *list, CustomEntry *item, Problems *problems)
{
    Pack *pack = pack_load(list->content, item->path, problems);
    if (!pack)
        return;
    describe(list, item, pack->title, pack->summary, pack->author);
    item->mission_count = pack->content.mission_count;
    const char *cover = table_name(pack->content.tables, TABLE_ART,
                                   pack->cover == NONE ? pack->content.missions[0]->planet_art : pack->cover);
    const char *path = asset_list_find(&pack->files.pictures, cover);
    item->cover = arena_copy_text(&list->arena, cover);
    item->cover_path = path ? arena_copy_text(&list->arena, path) : NULL;
    const char *translation = language_file_in(&pack->files.translations, list->language);
    item->translation = translation ? po_load(translation, &(Error){0}) : NULL;
    read_progress(list, item, pack);
    pack_free(pack);
}

const CustomEntry *custom_list_read(CustomList *list, int index)
{
    CustomEntry *item = &list->items[index];
    if (item->read)
        return item;
    item->read = true;
    Problems problems = {0};
    (item->is_pack ? read_pack : read_mission)(list, item, &problems);
    if (problems.count > 0) {
        Error *problem = arena_take(&list->arena, 1, sizeof *problem);
        fail_with_first(problem, path_name(item->path), &problems);
        item->problem = problem;
    }
    return item;
}

void custom_list_free(CustomList *list)
{
    FOR_EACH (item, list->items, list->count)
        po_free(item->translation);
    free(list->items);
    arena_free(&list->arena);
    *list = (CustomList){0};
}
