/* A desktop, where the player has the user folder itself and so no file is taken in or out. */
#include "platform/host.h"

#include <assert.h>

bool host_can(HostAbility ability)
{
    return ability != HOST_TRANSFER_FILES;
}

void host_export_file(const char *name, const void *bytes, size_t size)
{
    (void)name, (void)bytes, (void)size;
    assert(host_can(HOST_TRANSFER_FILES));
}

void host_export_folder(const char *name, const char *folder)
{
    (void)name, (void)folder;
    assert(host_can(HOST_TRANSFER_FILES));
}

void host_ask_for_files(void)
{
    assert(host_can(HOST_TRANSFER_FILES));
}

bool host_take_file(ImportedFile *file)
{
    (void)file;
    return false;
}
