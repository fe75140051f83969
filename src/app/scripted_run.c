#include "app/scripted_run.h"

enum { SEED = 1 };

bool scripted_run(const Options *options, const Scene *const *scenes, Skill skill, AppScript *script,
                  Error *error)
{
    Path folder;
    if (!folder_make_temporary(&folder, error))
        return false;
    Options own = *options;
    own.user_dir = folder.text;
    own.mission = own.kit = NULL;
    own.load = 0;
    own.seed = options_seed(options, SEED);
    own.autopilot = (int)options_skill(options, skill);
    App *app = app_open(&own, scenes, error);
    bool passed = app && script(app, options, error);
    Error closing;
    if (app && !app_close(app, &closing) && passed) {
        *error = closing;
        passed = false;
    }
    folder_remove(folder.text);
    return passed;
}
