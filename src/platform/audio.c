/* The main thread's half of the sound: it only leaves requests for the thread in sound/device.c. */
#include "platform/audio.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/utf8.h"
#include "platform/sdl_setup.h"
#include "platform/sound/audio_private.h"

/* Seconds after which a device that has not opened, or has not closed, counts as hung. */
static const double OPEN_TIMEOUT = 5, CLOSE_TIMEOUT = 1;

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
    /* The events bring news of a lost device. Holding them also keeps SDL running under the thread. */
    if (audio->thread || !sdl_start(SDL_INIT_EVENTS))
        return;
    /* To report a new device, sdl2-compat would have the main thread wait for one that is being opened. */
    SDL_EventState(SDL_AUDIODEVICEADDED, SDL_IGNORE);
    audio->open_deadline = clock_now() + OPEN_TIMEOUT;
    audio->thread = SDL_CreateThread(audio_thread_run, "audio", audio);
    if (!audio->thread)
        sdl_stop(SDL_INIT_EVENTS);
}

/* False if the thread is stuck in a call to the device. */
static bool stop_thread(Audio *audio)
{
    double deadline = clock_now() + CLOSE_TIMEOUT;
    lock(audio);
    audio->closing = true;
    SDL_CondBroadcast(audio->changed);
    while (!audio->finished && audio_wait_until(audio, deadline))
        continue;
    bool finished = audio->finished;
    unlock(audio);
    if (finished) {
        SDL_WaitThread(audio->thread, NULL);
        sdl_stop(SDL_INIT_EVENTS);
    } else {
        SDL_DetachThread(audio->thread);
    }
    return finished;
}

void audio_destroy(Audio *audio)
{
    /* A stuck thread may yet wake, so it keeps its memory until the process ends. */
    if (!audio || (audio->thread && !stop_thread(audio)))
        return;
    for (SoundEffect *effect = audio->effects, *next; effect; effect = next) {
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

bool audio_lacks_device(Audio *audio)
{
    lock(audio);
    DeviceState device = audio->device;
    unlock(audio);
    return device == DEVICE_MISSING ||
           (device == DEVICE_OPENING && audio->thread && clock_now() > audio->open_deadline);
}

bool audio_take_error(Audio *audio, Error *error)
{
    lock(audio);
    bool taken = pending_error_take(&audio->pending_error, error);
    unlock(audio);
    return taken;
}

static const Clip *find_clip(const Audio *audio, const char *name)
{
    uint32_t hash = asset_name_hash(name);
    for (const SoundEffect *effect = audio->effects; effect; effect = effect->next)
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
        audio_note_unreadable(audio, FORMAT(path.text, "%s/sound/%s.ogg", audio->data_dir.text, sound->name),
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

void audio_set_mono(Audio *audio, bool mono)
{
    lock(audio);
    audio->mix.mono = mono;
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
