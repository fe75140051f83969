/* The audio thread: opens the device, again whenever it is lost, decodes the effects and changes the music.
 */
#include <string.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "platform/sound/audio_private.h"

enum { CHANNELS = 2, DEVICE_FRAMES = 1024, FRAME_BYTES = CHANNELS * sizeof(int16_t) };

/* Seconds between attempts to open the device. */
static const double SHORTEST_RETRY = 1, LONGEST_RETRY = 30;

bool audio_wait_until(Audio *audio, double deadline)
{
    double left = deadline - clock_now();
    if (left > 0)
        SDL_CondWaitTimeout(audio->changed, audio->lock, (Uint32)ceil(left * 1000));
    return left > 0;
}

void audio_note_unreadable(Audio *audio, const char *path, const char *cause)
{
    Error error;
    error_set(&error, "%s: cannot be played (%s)", path, cause);
    lock(audio);
    pending_error_set(&audio->pending_error, &error);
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
    SoundEffect *effect = allocate(1, sizeof *effect);
    FORMAT(effect->name, "%.*s", (int)strcspn(path_name(path), "."), path_name(path));
    effect->hash = asset_name_hash(effect->name);
    effect->next = audio->effects;
    audio->effects = effect;
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (chunk)
        effect->clip = clip_of(chunk);
    else
        audio_note_unreadable(audio, path, Mix_GetError());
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
        audio_note_unreadable(audio, path.text, "not a valid name");
        return;
    }
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    audio->music = file ? Mix_LoadMUS_RW(file, true) : NULL;
    if (!audio->music ||
        Mix_PlayMusic(audio->music, Mix_GetMusicLoopLengthTime(audio->music) > 0 ? -1 : 1) != 0)
        audio_note_unreadable(audio, path.text, Mix_GetError());
}

/* Takes one step toward what has been asked of the music; false if there is none to take yet. Called with
 * the lock held, which it gives up meanwhile. */
static bool update_music(Audio *audio)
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

static int watch_for_lost_device(void *context, SDL_Event *event)
{
    Audio *audio = context;
    if (event->type != SDL_AUDIODEVICEREMOVED || event->adevice.iscapture)
        return 0;
    lock(audio);
    if (audio->device == DEVICE_OPEN)
        audio->device = DEVICE_LOST;
    SDL_CondSignal(audio->changed);
    unlock(audio);
    return 0;
}

static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    /* No changes allowed: resampling the music would put a click in its loop. */
    if (Mix_OpenAudioDevice(MIX_RATE, AUDIO_S16SYS, CHANNELS, DEVICE_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    /* While a sound server restarts, another driver could take the sound card and lock the server out. */
    SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
    return true;
}

static void close_device(Audio *audio)
{
    audio->playing[0] = '\0';
    start_music(audio);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/* Returns when the device is lost or the game is closing. */
static void play(Audio *audio)
{
    Mix_SetPostMix(mix_after_music, audio);
    /* The music first, so that it is not kept waiting for the effects. */
    lock(audio);
    audio->device = DEVICE_OPEN;
    audio->mix.music_fade = 0;
    while (update_music(audio))
        continue;
    unlock(audio);
    if (!audio->effects)
        folder_visit(path_join(audio->data_dir.text, "sound").text, ".ogg", load_effect, audio);
    lock(audio);
    audio->ready = true;
    while (!audio->closing && audio->device == DEVICE_OPEN)
        if (!update_music(audio))
            SDL_CondWait(audio->changed, audio->lock);
    audio->ready = false;
    mix_stop_effects(&audio->mix);
    unlock(audio);
}

static void wait_to_retry(Audio *audio, double seconds)
{
    double deadline = clock_now() + seconds;
    lock(audio);
    while (!audio->closing && audio_wait_until(audio, deadline))
        continue;
    unlock(audio);
}

int audio_thread_run(void *context)
{
    Audio *audio = context;
    bool has_played = false;
    double retry = SHORTEST_RETRY;
    SDL_AddEventWatch(watch_for_lost_device, audio);
    while (!is_closing(audio)) {
        if (open_device()) {
            has_played = true;
            play(audio);
            close_device(audio);
        } else {
            lock(audio);
            audio->device = DEVICE_MISSING;
            unlock(audio);
        }
        wait_to_retry(audio, has_played ? SHORTEST_RETRY : retry);
        /* A computer with no sound at all is asked ever less often, as ALSA logs each failure. */
        retry = fmin(2 * retry, LONGEST_RETRY);
    }
    SDL_DelEventWatch(watch_for_lost_device, audio);
    lock(audio);
    audio->finished = true;
    SDL_CondBroadcast(audio->changed);
    unlock(audio);
    return 0;
}
