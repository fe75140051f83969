/* The inside of an Audio, which three threads share. The main one only leaves requests (audio.c); ours does
 * all that can block, which is every call to the device or to SDL_mixer (thread.c); and SDL's own runs the
 * mix. SDL's holds its lock when it takes ours, so ours never calls SDL_mixer with our lock held. */
#pragma once

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/file.h"
#include "platform/asset.h"
#include "platform/sound/mix.h"

typedef struct SoundEffect {
    char name[ASSET_NAME_SIZE];
    uint32_t hash;
    Clip clip;
    struct SoundEffect *next;
} SoundEffect;

typedef enum DeviceState {
    DEVICE_OPENING, /* until the first attempt has ended */
    DEVICE_OPEN,
    DEVICE_LOST, /* and not yet tried again */
    DEVICE_MISSING,
} DeviceState;

struct Audio {
    Path data_dir;
    SDL_Thread *thread; /* NULL until started */
    double open_deadline;

    /* Our thread's own. The main one may read the effects once `ready`; they never change again. */
    SoundEffect *effects;
    Mix_Music *music;
    char playing[ASSET_NAME_SIZE];
    bool music_paused;

    SDL_mutex *lock; /* guards what follows */
    SDL_cond *changed;
    Mix mix;
    char wanted[ASSET_NAME_SIZE];
    PendingError pending_error;
    DeviceState device;
    bool ready, closing, finished;
};

static inline void lock(Audio *audio)
{
    SDL_LockMutex(audio->lock);
}

static inline void unlock(Audio *audio)
{
    SDL_UnlockMutex(audio->lock);
}

/* Plays until `closing`, and then sets `finished`. `context` is the Audio. */
int audio_thread_run(void *context);
/* With the lock held, waits for `changed` or for clock_now to reach `deadline`. False if it already has. */
bool audio_wait_until(Audio *audio, double deadline);
void audio_note_unreadable(Audio *audio, const char *path, const char *cause);
