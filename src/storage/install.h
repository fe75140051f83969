/* Copies a mission or a pack into the player's `missions` folder. */
#pragma once

#include "content/content.h"
#include "storage/notice.h"

/* Makes the folder, to show people where missions go, and mends any update that a crash cut short. */
void install_prepare_folder(const char *user_folder);

/* `path` is a mission, a pack's folder or its pack.json. One that is broken is refused. One with the name of
 * another that is there replaces that, which is kept under a hidden name. Sets `installed` unless the
 * notice is a failure. */
Notice install_custom(const Content *game, const char *user_folder, const char *path, Path *installed);
/* The same for one mission that comes as the text of a file called `name`. */
Notice install_text(const Content *game, const char *user_folder, const char *name, const char *text,
                    Path *installed);
/* Whether it is meant for a mission, sound or not, rather than for a save. */
bool install_text_is_mission(const char *text, size_t size);
