#include "scenes/common/unlocks.h"

#include "prowl/records.h"

bool unlock_is_earned(const App *app, const char *trophy)
{
    return profile_has_trophy(&app->game->profile, &app->game->trophies, trophy);
}

const char *unlock_condition(const App *app, const char *trophy)
{
    int index = names_find(&app->game->trophies.names, trophy);
    return index == NONE ? "" : tr(app->game->trophies.items[index].about);
}
