/* A web page. The rest of host.h, and all of download.h, are in packaging/web/imports.js. */
#include "platform/host.h"

/* So are these. */
bool page_may_fill_screen(void);
bool page_may_play_sound(void);
bool page_take_file(char *name, size_t name_size, char **text, size_t *size);

bool host_can(HostAbility ability)
{
    switch (ability) {
    case HOST_PLAY:
    case HOST_TRANSFER_FILES:
        return true;
    case HOST_FULLSCREEN:
        return page_may_fill_screen();
    case HOST_PLAY_SOUND:
        return page_may_play_sound();
    case HOST_QUIT:
    case HOST_SHOW_FOLDER:
    case HOST_CHOOSE_VSYNC:
    case HOST_RUMBLE: /* SDL has none for the browser's controllers */
        break;
    }
    return false;
}

bool host_take_file(ImportedFile *file)
{
    *file = (ImportedFile){0};
    return page_take_file(file->name, sizeof file->name, &file->text, &file->size);
}
