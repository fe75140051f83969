#include "platform/sound/device.h"

#include "base/media.h"
#include "base/utf8.h"
#include "platform/download.h"

enum { CHANNELS = 2, DEVICE_FRAMES = 1024, FRAME_BYTES = CHANNELS * sizeof(int16_t) };

static void report_unplayable(SoundDevice *device, const char *path, const char *cause)
{
    if (!device->error.text[0])
        error_set(&device->error, "%s: cannot be played (%s)", path, cause);
}

/* Runs on SDL's audio thread. */
static void mix_after_music(void *context, Uint8 *stream, int bytes)
{
    SoundDevice *device = context;
    /* SDL_mixer's lock is held from its decoding until here, so this is true of exactly these frames. That
     * keeps the layers in step with the track to the sample. */
    bool held = !Mix_PlayingMusic() || Mix_PausedMusic();
    SDL_LockMutex(device->lock);
    device->mix.music_held = held;
    mix_render(&device->mix, (int16_t *)stream, bytes / FRAME_BYTES);
    SDL_UnlockMutex(device->lock);
}

void sound_device_open(Job *job)
{
    SoundDevice *device = (SoundDevice *)job;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    /* No changes allowed: resampling the music would put a click in its loop. */
    if (Mix_OpenAudioDevice(MIX_RATE, AUDIO_S16SYS, CHANNELS, DEVICE_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    /* While a sound server restarts, another driver could take the sound card and lock the server out. */
    SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
    Mix_SetPostMix(mix_after_music, device);
    device->open = true;
}

void sound_device_close(Job *job)
{
    SoundDevice *device = (SoundDevice *)job;
    device->track[0] = '\0';
    sound_device_start_music(job);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    device->open = false;
}

/* SDL_mixer decodes to the device's two channels, and effects have one. */
static Clip clip_of(const Mix_Chunk *chunk)
{
    const int16_t *stereo = (const int16_t *)chunk->abuf;
    Clip clip = {.length = (int)(chunk->alen / FRAME_BYTES)};
    clip.length = min_int(clip.length, (LONGEST_SOUND_SECONDS + 1) * MIX_RATE);
    clip.samples = allocate((size_t)clip.length, sizeof(int16_t));
    for (int i = 0; i < clip.length; i++)
        clip.samples[i] = (int16_t)((stereo[2 * i] + stereo[2 * i + 1]) / 2);
    return clip;
}

/* Frees the chunk, which is NULL if it could not be decoded. */
static void add_effect(SoundDevice *device, SoundEffect **first, const char *name, const char *path,
                       Mix_Chunk *chunk)
{
    SoundEffect *effect = allocate(1, sizeof *effect);
    effect->hash = asset_name_hash(FORMAT(effect->name, "%s", name));
    effect->next = *first;
    *first = effect;
    if (chunk)
        effect->clip = clip_of(chunk);
    else
        report_unplayable(device, path, Mix_GetError());
    Mix_FreeChunk(chunk);
}

void sound_effects_free(SoundEffect *first)
{
    for (SoundEffect *effect = first, *next; effect; effect = next) {
        next = effect->next;
        free(effect->clip.samples);
        free(effect);
    }
}

void pack_audio_free(PackAudio *pack)
{
    asset_list_free(&pack->sounds);
    asset_list_free(&pack->tunes);
    sound_effects_free(pack->effects);
    pack->effects = NULL;
}

static void load_effect(const char *path, void *context)
{
    SoundDevice *device = context;
    char name[ASSET_NAME_SIZE];
    FORMAT(name, "%.*s", (int)strcspn(path_name(path), "."), path_name(path));
    if (!SDL_AtomicGet(&device->quitting))
        add_effect(device, &device->effects, name, path, Mix_LoadWAV(path));
}

/* A file may have changed since its pack was scanned, so each is measured again. */
void sound_device_load_pack_effects(Job *job)
{
    SoundDevice *device = (SoundDevice *)job;
    FOR_EACH (file, device->pack.sounds.items,
              SDL_AtomicGet(&device->quitting) ? 0 : device->pack.sounds.count) {
        Error error;
        size_t size;
        char *bytes = media_read(MEDIA_SOUND, file->path, &size, NULL, &error);
        if (bytes)
            add_effect(device, &device->pack.effects, file->name, file->path,
                       Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), true));
        else
            report_unplayable(device, file->path, error.text);
        free(bytes);
    }
}

bool sound_device_request_effects(const SoundDevice *device)
{
    return download_request(path_join(device->data_dir.text, "sound").text);
}

void sound_device_load_effects(Job *job)
{
    SoundDevice *device = (SoundDevice *)job;
    folder_visit(path_join(device->data_dir.text, "sound").text, ".ogg", load_effect, device);
}

static const char *const LAYER_FOLDERS[LAYER_KINDS] = {[LAYER_LULL] = "lull/", [LAYER_SURGE] = "surge/"};

static Path music_path(const SoundDevice *device, const char *folder, const char *track)
{
    Path path;
    FORMAT(path.text, "%s/music/%s%s.ogg", device->data_dir.text, folder, track);
    return path;
}

static Path layer_path(const SoundDevice *device, LayerKind kind)
{
    return music_path(device, LAYER_FOLDERS[kind], device->track);
}

bool sound_device_request_track(const SoundDevice *device, const char *track)
{
    bool arrived = download_request(music_path(device, "", track).text);
    FOR_EACH (folder, LAYER_FOLDERS, LAYER_KINDS)
        arrived &= download_request(music_path(device, *folder, track).text);
    return arrived;
}

static int64_t next_need(const SoundDevice *device, LayerKind kind)
{
    return device->layer_files[kind].bytes ? layers_next_need(&device->mix.layers, kind) : NONE;
}

bool sound_device_needs_pieces(const SoundDevice *device)
{
    return next_need(device, LAYER_LULL) != NONE || next_need(device, LAYER_SURGE) != NONE;
}

static void decode_piece(SoundDevice *device, LayerKind kind)
{
    SDL_LockMutex(device->lock);
    int64_t time = next_need(device, kind);
    SDL_UnlockMutex(device->lock);
    if (time == NONE)
        return;
    LayerPiece piece;
    Error error;
    if (!layer_file_decode(&device->layer_files[kind], time, &piece, &error)) {
        report_unplayable(device, layer_path(device, kind).text, error.text);
        layer_file_close(&device->layer_files[kind]);
        return;
    }
    SDL_LockMutex(device->lock);
    layers_supply(&device->mix.layers, kind, piece);
    SDL_UnlockMutex(device->lock);
}

void sound_device_decode_pieces(Job *job)
{
    for (LayerKind kind = 0; kind < LAYER_KINDS; kind++)
        decode_piece((SoundDevice *)job, kind);
}

/* Opens those that the track has, so that it begins at the intensity that is asked for. */
static void open_layers(SoundDevice *device)
{
    int loop_start = (int)lround(Mix_GetMusicLoopStartTime(device->music) * MIX_RATE);
    int loop_end = (int)lround(Mix_GetMusicLoopEndTime(device->music) * MIX_RATE);
    for (LayerKind kind = 0; kind < LAYER_KINDS; kind++) {
        Path path = layer_path(device, kind);
        Error error;
        if (file_exists(path.text) &&
            !layer_file_open(&device->layer_files[kind], path.text, loop_start, loop_end, &error))
            report_unplayable(device, path.text, error.text);
        decode_piece(device, kind);
    }
    SDL_LockMutex(device->lock);
    layers_settle(&device->mix.layers);
    SDL_UnlockMutex(device->lock);
}

static void stop_music(SoundDevice *device)
{
    Mix_HaltMusic(); /* first: freeing music that is playing can wait on it */
    Mix_FreeMusic(device->music);
    free(device->pack_tune);
    device->music = NULL;
    device->pack_tune = NULL;
    device->music_paused = false;
    FOR_EACH (file, device->layer_files, LAYER_KINDS)
        layer_file_close(file);
    SDL_LockMutex(device->lock);
    layers_reset(&device->mix.layers);
    tape_erase(&device->mix.tape);
    SDL_UnlockMutex(device->lock);
}

static void start_own_tune(SoundDevice *device)
{
    Path path = music_path(device, "", device->track);
    if (!asset_name_is_valid(device->track)) {
        report_unplayable(device, path.text, "not a valid name");
        return;
    }
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    device->music = file ? Mix_LoadMUS_RW(file, true) : NULL;
    if (device->music)
        open_layers(device);
    if (!device->music ||
        Mix_PlayMusic(device->music, Mix_GetMusicLoopLengthTime(device->music) > 0 ? -1 : 1) != 0)
        report_unplayable(device, path.text, Mix_GetError());
}

/* It plays from memory, so that the pack's folder can be replaced meanwhile. */
static void start_pack_tune(SoundDevice *device, const char *path)
{
    Error error;
    size_t size;
    if (!(device->pack_tune = media_read(MEDIA_TUNE, path, &size, NULL, &error))) {
        report_unplayable(device, path, error.text);
        return;
    }
    device->music = Mix_LoadMUSType_RW(SDL_RWFromConstMem(device->pack_tune, (int)size), MUS_OGG, true);
    if (!device->music || Mix_PlayMusic(device->music, -1) != 0)
        report_unplayable(device, path, Mix_GetError());
}

void sound_device_start_music(Job *job)
{
    SoundDevice *device = (SoundDevice *)job;
    stop_music(device);
    if (!device->track[0])
        return;
    const char *pack_file = asset_list_find(&device->pack.tunes, device->track);
    if (pack_file)
        start_pack_tune(device, pack_file);
    else
        start_own_tune(device);
    /* Now and not at the next frame, or the first note would be lost. */
    SDL_LockMutex(device->lock);
    device->mix.music_wanted = device->music != NULL;
    SDL_UnlockMutex(device->lock);
}

void sound_device_pause_music(Job *job)
{
    (((SoundDevice *)job)->music_paused ? Mix_PauseMusic : Mix_ResumeMusic)();
}
