/* Three threads meet here. The main one only leaves requests; a worker does all that can block, which is
 * every call into SDL_mixer; and SDL's own runs the mix. SDL's holds its lock when it takes ours, so the
 * worker never calls SDL_mixer with ours held. */
#include "platform/audio.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/utf8.h"
#include "platform/asset.h"
#include "platform/sound/mix.h"
#include "platform/system.h"

enum { CHANNELS = 2, DEVICE_FRAMES = 1024, FRAME_BYTES = CHANNELS * sizeof(int16_t) };

typedef struct Effect {
    char name[ASSET_NAME_SIZE];
    uint32_t hash;
    Clip clip;
    struct Effect *next;
} Effect;

struct Audio {
    Path data_dir;
    SDL_Thread *worker; /* NULL until started */

    /* The worker's own. The main thread may read the effects once `ready`. */
    Effect *effects;
    Mix_Music *music;
    char playing[ASSET_NAME_SIZE];
    bool music_paused;

    SDL_mutex *lock; /* guards what follows */
    SDL_cond *changed;
    Mix mix;
    char wanted[ASSET_NAME_SIZE];
    Mishap mishap;
    bool ready, closing;
};

static void lock(Audio *audio)
{
    SDL_LockMutex(audio->lock);
}

static void unlock(Audio *audio)
{
    SDL_UnlockMutex(audio->lock);
}

static void note_unreadable(Audio *audio, const char *path, const char *cause)
{
    Error error;
    error_set(&error, "%s: cannot be played (%s)", path, cause);
    lock(audio);
    mishap_note(&audio->mishap, &error);
    unlock(audio);
}

static void mix_after_music(void *context, Uint8 *stream, int bytes)
{
    Audio *audio = context;
    lock(audio);
    bool was_audible = audio->mix.music_fade > 0;
    mix_render(&audio->mix, (int16_t *)stream, bytes / FRAME_BYTES);
    if (was_audible && audio->mix.music_fade == 0)
        SDL_CondSignal(audio->changed);
    unlock(audio);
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

static bool is_closing(Audio *audio)
{
    lock(audio);
    bool closing = audio->closing;
    unlock(audio);
    return closing;
}

static void load_effect(const char *path, void *context)
{
    Audio *audio = context;
    if (is_closing(audio))
        return;
    Effect *effect = allocate(1, sizeof *effect);
    FORMAT(effect->name, "%.*s", (int)strcspn(path_name(path), "."), path_name(path));
    effect->hash = asset_name_hash(effect->name);
    effect->next = audio->effects;
    audio->effects = effect;
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (chunk)
        effect->clip = clip_of(chunk);
    else
        note_unreadable(audio, path, Mix_GetError());
    Mix_FreeChunk(chunk);
}

static void start_music(Audio *audio)
{
    Mix_HaltMusic(); /* first: freeing music that is playing can wait on it */
    Mix_FreeMusic(audio->music);
    audio->music = NULL;
    audio->music_paused = false;
    if (!audio->playing[0])
        return;
    Path path;
    FORMAT(path.text, "%s/music/%s.ogg", audio->data_dir.text, audio->playing);
    if (!asset_name_is_valid(audio->playing)) {
        note_unreadable(audio, path.text, "not a valid name");
        return;
    }
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    audio->music = file ? Mix_LoadMUS_RW(file, true) : NULL;
    if (!audio->music ||
        Mix_PlayMusic(audio->music, Mix_GetMusicLoopLengthTime(audio->music) > 0 ? -1 : 1) != 0)
        note_unreadable(audio, path.text, Mix_GetError());
}

/* Takes one step toward what has been asked of the music; false if there is none to take yet. Called with
 * the lock held, which it gives up meanwhile. */
static bool tend_music(Audio *audio)
{
    bool right_track = strcmp(audio->playing, audio->wanted) == 0, paused = audio->mix.paused;
    audio->mix.music_wanted = right_track && audio->music;
    if (!right_track && audio->mix.music_fade == 0) {
        memcpy(audio->playing, audio->wanted, sizeof audio->playing);
        unlock(audio);
        start_music(audio);
    } else if (paused != audio->music_paused) {
        unlock(audio);
        (paused ? Mix_PauseMusic : Mix_ResumeMusic)();
        audio->music_paused = paused;
    } else {
        return false;
    }
    lock(audio);
    return true;
}

static void serve(Audio *audio)
{
    /* The music first, so that it is not kept waiting for the effects. */
    lock(audio);
    while (tend_music(audio))
        continue;
    unlock(audio);
    folder_visit(path_join(audio->data_dir.text, "sound").text, ".ogg", load_effect, audio);
    lock(audio);
    audio->ready = true;
    while (!audio->closing)
        if (!tend_music(audio))
            SDL_CondWait(audio->changed, audio->lock);
    unlock(audio);
}

static int work(void *context)
{
    Audio *audio = context;
    /* No changes allowed: resampling the music would put a click in its loop. */
    if (Mix_OpenAudioDevice(MIX_RATE, AUDIO_S16SYS, CHANNELS, DEVICE_FRAMES, NULL, 0) != 0)
        return 0;
    Mix_SetPostMix(mix_after_music, audio);
    serve(audio);
    Mix_HaltMusic();
    Mix_FreeMusic(audio->music);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    return 0;
}

Audio *audio_create(const char *data_dir)
{
    Audio *audio = allocate(1, sizeof *audio);
    FORMAT(audio->data_dir.text, "%s", data_dir);
    audio->lock = SDL_CreateMutex();
    audio->changed = SDL_CreateCond();
    mix_init(&audio->mix);
    return audio;
}

void audio_start(Audio *audio)
{
    /* On this thread, because SDL counts the users of its subsystems without a lock. */
    if (!audio->worker && system_start(SDL_INIT_AUDIO))
        audio->worker = SDL_CreateThread(work, "audio files", audio);
}

void audio_destroy(Audio *audio)
{
    if (!audio)
        return;
    if (audio->worker) {
        lock(audio);
        audio->closing = true;
        SDL_CondSignal(audio->changed);
        unlock(audio);
        SDL_WaitThread(audio->worker, NULL);
        system_stop(SDL_INIT_AUDIO);
    }
    for (Effect *effect = audio->effects, *next; effect; effect = next) {
        next = effect->next;
        free(effect->clip.samples);
        free(effect);
    }
    SDL_DestroyCond(audio->changed);
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

bool audio_is_ready(Audio *audio)
{
    lock(audio);
    bool ready = audio->ready;
    unlock(audio);
    return ready;
}

bool audio_take_error(Audio *audio, Error *error)
{
    lock(audio);
    bool taken = mishap_take(&audio->mishap, error);
    unlock(audio);
    return taken;
}

static const Clip *find_clip(const Audio *audio, const char *name)
{
    uint32_t hash = asset_name_hash(name);
    for (const Effect *effect = audio->effects; effect; effect = effect->next)
        if (effect->hash == hash && strcmp(effect->name, name) == 0)
            return &effect->clip;
    return NULL;
}

void audio_play(Audio *audio, const Sound *sound)
{
    if (!sound->name || !sound->name[0] || !audio_is_ready(audio))
        return;
    const Clip *clip = find_clip(audio, sound->name);
    if (!clip) {
        Path path;
        note_unreadable(audio, FORMAT(path.text, "%s/sound/%s.ogg", audio->data_dir.text, sound->name),
                        "no such file");
        return;
    }
    lock(audio);
    mix_play(&audio->mix, clip, sound);
    unlock(audio);
}

void audio_stop_effects(Audio *audio)
{
    lock(audio);
    mix_stop_effects(&audio->mix);
    unlock(audio);
}

void audio_music(Audio *audio, const char *name)
{
    name = name ? name : "";
    lock(audio);
    if (strcmp(audio->wanted, name) != 0) {
        FORMAT(audio->wanted, "%s", name);
        SDL_CondSignal(audio->changed);
    }
    unlock(audio);
}

/* Squared, so that a slider's steps sound even. */
static float gain_of(float slider)
{
    slider = clamp_float(slider, 0, 1);
    return slider * slider;
}

void audio_set_volumes(Audio *audio, float master, float music, float effects)
{
    lock(audio);
    audio->mix.music_volume = gain_of(master) * gain_of(music);
    audio->mix.effects_volume = gain_of(master) * gain_of(effects);
    unlock(audio);
}

void audio_duck(Audio *audio, bool ducked)
{
    lock(audio);
    audio->mix.ducked = ducked;
    unlock(audio);
}

void audio_pause(Audio *audio, bool paused)
{
    lock(audio);
    if (audio->mix.paused != paused)
        SDL_CondSignal(audio->changed);
    audio->mix.paused = paused;
    unlock(audio);
}
