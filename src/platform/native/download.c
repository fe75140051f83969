/* An installed game has all its files. */
#include "platform/download.h"

bool download_request(const char *path)
{
    (void)path;
    return true;
}

DownloadState download_state(void)
{
    return DOWNLOADS_DONE;
}

float download_progress(void)
{
    return 1;
}
