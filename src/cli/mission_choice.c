#include "cli/mission_choice.h"

#include <string.h>

bool mission_choice_find(MissionChoice *choice, const Content *content, const char *text, Error *error)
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
    else if (strpbrk(text, "./") || file_exists(text))
        choice->kind = (choice->pack = pack_folder_at(text)).text[0] ? MISSION_PACK : MISSION_FILE;
    else
        return names_suggest(&content->tables[TABLE_PLANET], text, error);
    return true;
}
