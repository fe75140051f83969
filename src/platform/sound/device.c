#include "platform/sound/device.h"

#include "base/utf8.h"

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
    SDL_LockMutex(device->lock);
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
    clip.samples = allocate((size_t)clip.length, sizeof(int16_t));
    for (int i = 0; i < clip.length; i++)
        clip.samples[i] = (int16_t)((stereo[2 * i] + stereo[2 * i + 1]) / 2);
    return clip;
}

static void load_effect(const char *path, void *context)
{
    SoundDevice *device = context;
    if (SDL_AtomicGet(&device->quitting))
        return;
    SoundEffect *effect = allocate(1, sizeof *effect);
    FORMAT(effect->name, "%.*s", (int)strcspn(path_name(path), "."), path_name(path));
    effect->hash = asset_name_hash(effect->name);
    effect->next = device->effects;
    device->effects = effect;
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (chunk)
        effect->clip = clip_of(chunk);
    else
        report_unplayable(device, path, Mix_GetError());
    Mix_FreeChunk(chunk);
}

void sound_device_load_effects(Job *job)
{
    SoundDevice *device = (SoundDevice *)job;
    folder_visit(path_join(device->data_dir.text, "sound").text, ".ogg", load_effect, device);
}

void sound_device_start_music(Job *job)
{
    SoundDevice *device = (SoundDevice *)job;
    Mix_HaltMusic(); /* first: freeing music that is playing can wait on it */
    Mix_FreeMusic(device->music);
    device->music = NULL;
    device->music_paused = false;
    if (!device->track[0])
        return;
    Path path;
    FORMAT(path.text, "%s/music/%s.ogg", device->data_dir.text, device->track);
    if (!asset_name_is_valid(device->track)) {
        report_unplayable(device, path.text, "not a valid name");
        return;
    }
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    device->music = file ? Mix_LoadMUS_RW(file, true) : NULL;
    if (!device->music ||
        Mix_PlayMusic(device->music, Mix_GetMusicLoopLengthTime(device->music) > 0 ? -1 : 1) != 0)
        report_unplayable(device, path.text, Mix_GetError());
    /* Now and not at the next frame, or the first note would be lost. */
    SDL_LockMutex(device->lock);
    device->mix.music_wanted = device->music != NULL;
    SDL_UnlockMutex(device->lock);
}

void sound_device_pause_music(Job *job)
{
    (((SoundDevice *)job)->music_paused ? Mix_PauseMusic : Mix_ResumeMusic)();
}
