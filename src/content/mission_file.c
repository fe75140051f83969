#include "content/mission_file.h"

bool mission_file_load(MissionFile *file, const Content *game, const char *path, Problems *problems)
{
    Path folder = pack_folder_around(path);
    *file = (MissionFile){.pack = folder.text[0] ? pack_load_shared(game, folder.text, problems) : NULL};
    /* A broken pack does not hold up a mission that needs nothing of it. */
    bool pack_is_broken = problems->count > 0;
    file->mission = mission_load(file->pack ? &file->pack->content : game, path,
                                 pack_is_broken ? &(Problems){0} : problems);
    if (!file->mission) {
        mission_file_free(file);
        return false;
    }
    problems->count = 0;
    return true;
}

void mission_file_free(MissionFile *file)
{
    mission_free(file->mission);
    pack_free(file->pack);
    *file = (MissionFile){0};
}
