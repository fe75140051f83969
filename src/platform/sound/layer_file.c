#include "platform/sound/layer_file.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/ogg.h"

enum { SHORTEST_PIECE = MIX_RATE / 2, LONGEST_PIECE = 4 * MIX_RATE };

static bool find_cuts(LayerFile *file, int size)
{
    for (int at = 0; at < size;) {
        OggPage page;
        if (!ogg_read_page(&page, file->bytes + at, (size_t)(size - at)))
            return false;
        at += page.size;
        if (!page.is_last)
            continue;
        uint64_t frames = page.frames_so_far;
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
