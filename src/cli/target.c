#include "cli/target.h"

#include <string.h>

bool target_find(Target *target, const Content *content, const char *text, Error *error)
{
    target->planet = content_find(content, TABLE_PLANET, text);
    if (target->planet != NONE)
        target->kind = TARGET_PLANET;
    else if (name_equal(text, "survival"))
        target->kind = TARGET_SURVIVAL;
    else if (strpbrk(text, "./") || file_exists(text))
        target->kind = TARGET_FILE;
    else
        return names_suggest(&content->tables[TABLE_PLANET], text, error);
    return true;
}
