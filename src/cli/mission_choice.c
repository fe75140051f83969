#include "cli/mission_choice.h"

#include <string.h>

#include "storage/custom_missions.h"

static bool find_listed_pack(Path *folder, const Content *content, const char *user_folder, const char *name)
{
    CustomList list;
    custom_list_load(&list, content, user_folder, "");
    *folder = (Path){""};
    FOR_EACH (entry, list.items, list.count)
        if (!folder->text[0] && entry->is_pack && name_equal(path_name(entry->path), name))
            *folder = path_extend(entry->path, "");
    custom_list_free(&list);
    return folder->text[0];
}

bool mission_choice_find(MissionChoice *choice, const Content *content, const char *user_folder,
                         const char *text, Error *error)
{
    choice->planet = content_find(content, TABLE_PLANET, text);
    if (choice->planet != NONE)
        choice->kind = MISSION_PLANET;
    else if (name_equal(text, "survival"))
        choice->kind = MISSION_SURVIVAL;
    else if (name_equal(text, PROWL_WORD))
        choice->kind = MISSION_PROWL;
    else if (name_equal(text, RUSH_WORD))
        choice->kind = MISSION_RUSH;
    else if (!file_exists(text) && find_listed_pack(&choice->pack, content, user_folder, text))
        choice->kind = MISSION_PACK;
    else if (strpbrk(text, "./") || file_exists(text))
        choice->kind = (choice->pack = pack_folder_at(text)).text[0] ? MISSION_PACK : MISSION_FILE;
    else
        return names_suggest(&content->tables[TABLE_PLANET], text, error);
    return true;
}
