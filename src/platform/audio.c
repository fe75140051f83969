/* Keeps what the game has asked for, and sends the jobs in sound/device.h that make the device match it. */
#include "platform/audio.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/names.h"
#include "base/utf8.h"
#include "platform/sdl_setup.h"
#include "platform/sound/device.h"

/* Seconds after which a device that has not opened, or has not closed, counts as hung. */
enum { OPEN_TIMEOUT = 5, CLOSE_TIMEOUT = 1 };
/* Seconds between attempts to open the device. */
enum { SHORTEST_RETRY = 1, LONGEST_RETRY = 30 };

struct Audio {
    SoundDevice device;
    Worker *worker;    /* NULL until started */
    bool busy;         /* the worker has the device's job */
    SDL_atomic_t lost; /* set by any thread, when SDL says that the device has gone */
    bool ready, effects_loaded, ever_opened;
    double missing_from; /* when the device counts as missing; INFINITY unless it is being sought */
    double next_attempt; /* when to open it */
    int retry_seconds;
    char wanted_track[ASSET_NAME_SIZE];
    bool track_is_stale; /* a pack has come or gone that has a tune of the playing one's name */
    PackAudio wanted_pack;
    bool pack_is_stale;              /* the device has yet to be given that */
    const SoundEffect *pack_effects; /* the device's, once they are decoded */
    Error error;
};

Audio *audio_create(const char *data_dir)
{
    Audio *audio = allocate(1, sizeof *audio);
    audio->device.data_dir = path_extend(data_dir, "");
    audio->device.lock = SDL_CreateMutex();
    mix_init(&audio->device.mix);
    audio->missing_from = INFINITY;
    audio->retry_seconds = SHORTEST_RETRY;
    return audio;
}

static Mix *lock_mix(Audio *audio)
{
    SDL_LockMutex(audio->device.lock);
    return &audio->device.mix;
}

static void unlock_mix(Audio *audio)
{
    SDL_UnlockMutex(audio->device.lock);
}

static int watch_for_lost_device(void *context, SDL_Event *event)
{
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture)
        SDL_AtomicSet(&((Audio *)context)->lost, true);
    return 0;
}

static void send_job(Audio *audio, void (*run)(Job *job))
{
    audio->device.job.run = run;
    audio->busy = true;
    worker_send(audio->worker, &audio->device.job);
}

/* False if the worker still has the job. */
static bool take_job_back(Audio *audio)
{
    if (!audio->busy || !worker_take(audio->worker))
        return !audio->busy;
    audio->busy = false;
    SoundDevice *device = &audio->device;
    error_keep_first(&audio->error, &device->error);
    device->error = (Error){0};
    audio->effects_loaded |= device->job.run == sound_device_load_effects;
    if (device->job.run == sound_device_load_pack_effects && !audio->pack_is_stale)
        audio->pack_effects = device->pack.effects;
    audio->ever_opened |= device->open;
    audio->ready = device->open && audio->effects_loaded;
    audio->missing_from = device->job.run == sound_device_open && !device->open ? 0 : INFINITY;
    if (!device->open) {
        audio->next_attempt = clock_now() + (audio->ever_opened ? SHORTEST_RETRY : audio->retry_seconds);
        /* A computer with no sound at all is asked ever less often, as ALSA logs each failure. */
        audio->retry_seconds = min_int(2 * audio->retry_seconds, LONGEST_RETRY);
    }
    return true;
}

/* With the mix locked. */
static void change_pack(Audio *audio)
{
    SoundDevice *device = &audio->device;
    const PackAudio *wanted = &audio->wanted_pack;
    if (device->pack.effects)
        mix_cut_effects(&device->mix);
    audio->track_is_stale |=
        asset_list_find(&device->pack.tunes, device->track) || asset_list_find(&wanted->tunes, device->track);
    pack_audio_free(&device->pack);
    device->pack = (PackAudio){asset_list_copy(&wanted->sounds), asset_list_copy(&wanted->tunes)};
    audio->pack_is_stale = false;
    send_job(audio, sound_device_load_pack_effects);
}

static bool request_wanted_track(const Audio *audio)
{
    return asset_list_find(&audio->wanted_pack.tunes, audio->wanted_track) ||
           sound_device_request_track(&audio->device, audio->wanted_track);
}

/* The music comes first, so that it does not wait for the effects to be decoded. */
static void update_open_device(Audio *audio)
{
    SoundDevice *device = &audio->device;
    /* The old track plays on until the new one has been downloaded. */
    bool right_track = (!audio->track_is_stale && strcmp(device->track, audio->wanted_track) == 0) ||
                       !request_wanted_track(audio);
    Mix *mix = lock_mix(audio);
    mix->music_wanted = right_track && device->music;
    if (SDL_AtomicGet(&audio->lost)) {
        audio->ready = mix->music_wanted = false;
        mix->music_fade = 0;
        mix_stop_effects(mix);
        send_job(audio, sound_device_close);
    } else if (audio->pack_is_stale) {
        change_pack(audio);
    } else if (!right_track && mix->music_fade == 0) {
        audio->track_is_stale = false;
        FORMAT(device->track, "%s", audio->wanted_track);
        send_job(audio, sound_device_start_music);
    } else if (mix->paused != device->music_paused) {
        device->music_paused = mix->paused;
        send_job(audio, sound_device_pause_music);
    } else if (!audio->effects_loaded && sound_device_request_effects(device)) {
        send_job(audio, sound_device_load_effects);
    } else if (sound_device_needs_pieces(device)) {
        send_job(audio, sound_device_decode_pieces);
    }
    unlock_mix(audio);
}

void audio_update(Audio *audio)
{
    if (!audio->worker || !take_job_back(audio))
        return;
    if (audio->device.open) {
        update_open_device(audio);
    } else if (clock_now() >= audio->next_attempt) {
        SDL_AtomicSet(&audio->lost, false);
        send_job(audio, sound_device_open);
    }
}

void audio_download(Audio *audio)
{
    request_wanted_track(audio);
    sound_device_request_effects(&audio->device);
}

void audio_start(Audio *audio)
{
    /* The events bring news of a lost device. Holding them also keeps SDL running under the worker. */
    if (audio->worker || !sdl_start(SDL_INIT_EVENTS))
        return;
    /* To report a new device, sdl2-compat would have the main thread wait for one that is being opened. */
    SDL_EventState(SDL_AUDIODEVICEADDED, SDL_IGNORE);
    SDL_AddEventWatch(watch_for_lost_device, audio);
    audio->worker = worker_start(SDL_TLSCleanup);
    audio->missing_from = clock_now() + OPEN_TIMEOUT;
    audio_update(audio);
}

/* False if the worker is stuck in a call to the device. */
static bool stop_worker(Audio *audio)
{
    SDL_AtomicSet(&audio->device.quitting, true);
    while (worker_wait(audio->worker, CLOSE_TIMEOUT) && take_job_back(audio) && audio->device.open)
        send_job(audio, sound_device_close);
    if (audio->busy)
        return false;
    worker_stop(audio->worker);
    SDL_DelEventWatch(watch_for_lost_device, audio);
    sdl_stop(SDL_INIT_EVENTS);
    return true;
}

void audio_destroy(Audio *audio)
{
    /* A stuck worker may yet wake, so it keeps its memory until the process ends. */
    if (!audio || (audio->worker && !stop_worker(audio)))
        return;
    sound_effects_free(audio->device.effects);
    pack_audio_free(&audio->device.pack);
    pack_audio_free(&audio->wanted_pack);
    SDL_DestroyMutex(audio->device.lock);
    free(audio);
}

bool audio_is_ready(const Audio *audio)
{
    return audio->ready;
}

bool audio_lacks_device(const Audio *audio)
{
    return clock_now() >= audio->missing_from;
}

bool audio_take_error(Audio *audio, Error *error)
{
    return error_take(&audio->error, error);
}

void audio_use_pack(Audio *audio, const AssetList *sounds, const AssetList *tunes)
{
    pack_audio_free(&audio->wanted_pack);
    audio->wanted_pack = (PackAudio){asset_list_copy(sounds), asset_list_copy(tunes)};
    audio->pack_is_stale = true;
    audio->pack_effects = NULL;
}

static const SoundEffect *find_effect(const Audio *audio, const char *name)
{
    for (const SoundEffect *effect = audio->pack_effects; effect; effect = effect->next)
        if (name_equal(effect->name, name))
            return effect;
    uint64_t hash = asset_name_hash(name);
    const SoundEffect *effect = audio->device.effects;
    while (effect && (effect->hash != hash || strcmp(effect->name, name) != 0))
        effect = effect->next;
    return effect;
}

void audio_play(Audio *audio, const Sound *sound)
{
    if (!sound->name || !sound->name[0] || !audio->ready)
        return;
    const SoundEffect *effect = find_effect(audio, sound->name);
    if (effect) {
        mix_play(lock_mix(audio), &effect->clip, sound);
        unlock_mix(audio);
    } else if (!audio->error.text[0] && !asset_list_find(&audio->wanted_pack.sounds, sound->name)) {
        error_set(&audio->error, "%s/sound/%s.ogg: cannot be played (no such file)",
                  audio->device.data_dir.text, sound->name);
    }
}

void audio_stop_effects(Audio *audio)
{
    mix_stop_effects(lock_mix(audio));
    unlock_mix(audio);
}

void audio_music(Audio *audio, const char *name)
{
    FORMAT(audio->wanted_track, "%s", name ? name : "");
}

void audio_set_intensity(Audio *audio, float intensity)
{
    lock_mix(audio)->layers.intensity = clamp_float(intensity, 0, 1);
    unlock_mix(audio);
}

void audio_bend_music(Audio *audio, bool rewinding)
{
    lock_mix(audio)->tape.rewinding = rewinding;
    unlock_mix(audio);
}

/* Squared, so that a slider's steps sound even. */
static float gain_of(float slider)
{
    slider = clamp_float(slider, 0, 1);
    return slider * slider;
}

void audio_set_volumes(Audio *audio, float master, float music, float effects)
{
    Mix *mix = lock_mix(audio);
    mix->music_volume = gain_of(master) * gain_of(music);
    mix->effects_volume = gain_of(master) * gain_of(effects);
    unlock_mix(audio);
}

void audio_set_mono(Audio *audio, bool mono)
{
    lock_mix(audio)->mono = mono;
    unlock_mix(audio);
}

void audio_duck(Audio *audio, bool ducked)
{
    lock_mix(audio)->ducked = ducked;
    unlock_mix(audio);
}

void audio_pause(Audio *audio, bool paused)
{
    lock_mix(audio)->paused = paused;
    unlock_mix(audio);
    audio_update(audio); /* a minimised game has its next frame much later */
}
