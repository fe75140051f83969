#include "platform/sound/layer_file.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

/* The layout of an Ogg page (RFC 3533). Its header ends in a table of the sizes of its segments. */
enum { PAGE_FLAGS = 5, PAGE_GRANULE = 6, PAGE_SEGMENTS = 26, PAGE_TABLE = 27, FLAG_LAST_PAGE = 4 };
enum { SHORTEST_PIECE = MIX_RATE / 2, LONGEST_PIECE = 4 * MIX_RATE };

/* 0 unless a whole page is there. */
static int page_size(const uint8_t *page, int available)
{
    if (available < PAGE_TABLE || memcmp(page, "OggS", 4) != 0)
        return 0;
    int size = PAGE_TABLE + page[PAGE_SEGMENTS];
    for (int i = 0; i < page[PAGE_SEGMENTS] && size <= available; i++)
        size += page[PAGE_TABLE + i];
    return size <= available ? size : 0;
}

/* How many frames the stream has had by the end of the page. */
static uint64_t frames_so_far(const uint8_t *page)
{
    uint64_t granule;
    memcpy(&granule, page + PAGE_GRANULE, sizeof granule);
    return SDL_SwapLE64(granule);
}

static bool find_cuts(LayerFile *file, int size)
{
    for (int at = 0; at < size;) {
        const uint8_t *page = (const uint8_t *)file->bytes + at;
        int step = page_size(page, size - at);
        if (step == 0)
            return false;
        at += step;
        if (!(page[PAGE_FLAGS] & FLAG_LAST_PAGE))
            continue;
        uint64_t frames = frames_so_far(page);
        if (file->count == LAYER_MOST_PIECES || frames < SHORTEST_PIECE || frames > LONGEST_PIECE)
            return false;
        file->count++;
        file->cuts[file->count].byte = at;
        file->cuts[file->count].frame = file->cuts[file->count - 1].frame + (int)frames - PIECE_OVERLAP;
    }
    return true;
}

static bool fits_loop(const LayerFile *file, int start, int end)
{
    for (int i = 0; i < file->count; i++)
        if (file->cuts[i].frame == start)
            return file->cuts[file->count].frame == end;
    return false;
}

bool layer_file_open(LayerFile *file, const char *path, int loop_start, int loop_end, Error *error)
{
    size_t size;
    *file = (LayerFile){.bytes = file_read(path, &size, error), .loop_start = loop_start};
    if (!file->bytes)
        return false;
    if (find_cuts(file, (int)size) && fits_loop(file, loop_start, loop_end))
        return true;
    layer_file_close(file);
    return error_set(error, "not a layer of this track");
}

void layer_file_close(LayerFile *file)
{
    free(file->bytes);
    file->bytes = NULL;
}

bool layer_file_decode(const LayerFile *file, int64_t time, LayerPiece *piece, Error *error)
{
    int loop_length = file->cuts[file->count].frame - file->loop_start, index = 0;
    int64_t looped = time < file->loop_start ? 0 : (time - file->loop_start) / loop_length * loop_length;
    while (file->cuts[index + 1].frame <= time - looped)
        index++;
    int byte = file->cuts[index].byte, frame = file->cuts[index].frame;
    Mix_Chunk *chunk =
        Mix_LoadWAV_RW(SDL_RWFromConstMem(file->bytes + byte, file->cuts[index + 1].byte - byte), true);
    if (!chunk)
        return error_set(error, "%s", Mix_GetError());
    *piece = (LayerPiece){.start = looped + frame, .length = file->cuts[index + 1].frame - frame};
    size_t size = (size_t)(piece->length + PIECE_OVERLAP) * 2 * sizeof *piece->stereo;
    if (chunk->alen == size)
        piece->stereo = memcpy(allocate(1, size), chunk->abuf, size);
    Mix_FreeChunk(chunk);
    return piece->stereo || error_set(error, "a piece has the wrong length");
}
