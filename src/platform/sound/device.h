/* The sound device and SDL_mixer. Any call to them can block, so each is made in a job for a worker. */
#pragma once

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/file.h"
#include "base/worker.h"
#include "platform/asset_name.h"
#include "platform/sound/layer_file.h"
#include "platform/sound/mix.h"

typedef struct SoundEffect {
    char name[ASSET_NAME_SIZE];
    uint64_t hash;
    Clip clip;
    struct SoundEffect *next;
} SoundEffect;

typedef struct PackAudio {
    AssetList sounds, tunes;
    SoundEffect *effects; /* decoded from `sounds` */
} PackAudio;

void sound_effects_free(SoundEffect *first);
void pack_audio_free(PackAudio *pack);

typedef struct SoundDevice {
    /* One job at a time has these; between jobs the main thread does. */
    Job job;
    bool open;
    Mix_Music *music;
    char *pack_tune;             /* the bytes that it plays from, if it is a pack's */
    char track[ASSET_NAME_SIZE]; /* "" for none */
    LayerFile layer_files[LAYER_KINDS];
    bool music_paused;
    PackAudio pack;
    Error error;

    /* Any thread may use these. */
    Path data_dir;
    SoundEffect *effects; /* they never change once they are loaded */
    SDL_atomic_t quitting;
    /* Guards `mix`. SDL's audio thread holds SDL_mixer's lock as it takes this one, so never call SDL_mixer
     * with this one held. */
    SDL_mutex *lock;
    Mix mix;
} SoundDevice;

/* Whether sound_device_decode_pieces has work to do. Call it between jobs, with the lock held. */
bool sound_device_needs_pieces(const SoundDevice *device);

/* Each is download_request for the files that a job will need. */
bool sound_device_request_effects(const SoundDevice *device);
bool sound_device_request_track(const SoundDevice *device, const char *track);

/* The jobs. Each takes the `job` of a SoundDevice. */

/* Sets `open` if it succeeds. */
void sound_device_open(Job *job);
void sound_device_close(Job *job);
/* Decodes all of sound/, but stops early when `quitting` is set. */
void sound_device_load_effects(Job *job);
void sound_device_load_pack_effects(Job *job);
/* Replaces the music with `track`. */
void sound_device_start_music(Job *job);
/* Gives each of the music's layers the piece that it needs next, if any. */
void sound_device_decode_pieces(Job *job);
/* Pauses or resumes the music, as `music_paused` says. */
void sound_device_pause_music(Job *job);
