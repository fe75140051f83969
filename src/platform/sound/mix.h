/* Mixes effects into the music: voices, priorities, fades and the limiter. No device and no threads. */
#pragma once

#include "base/rng.h"
#include "platform/audio.h"
#include "platform/sound/layers.h"
#include "platform/sound/tape.h"

enum {
    MIX_VOICES = 24,
    MIX_SLOTS = 2 * MIX_VOICES, /* a voice that gives way keeps its slot while it fades */
};

/* A decoded effect, in mono. */
typedef struct Clip {
    int16_t *samples;
    int length;
} Clip;

typedef struct Voice {
    const Clip *clip;        /* NULL in a free slot */
    uint64_t position, step; /* in samples, with 32 bits of fraction */
    float volume, left, right;
    float gain; /* follows the dip under a warning, or the fade when it gives way */
    SoundPriority priority;
    bool stopping;
} Voice;

typedef struct Mix {
    /* For the owner to set: */
    float music_volume, effects_volume; /* as gains */
    bool music_wanted;                  /* false fades it out */
    bool music_held;                    /* the track is not moving on, so its layers must not */
    bool ducked, paused, mono;

    Voice voices[MIX_SLOTS];
    float music_fade; /* 0 once it has faded out */
    float music_gain, limiter_gain;
    Rng rng;
    MusicLayers layers;
    Tape tape;
} Mix;

void mix_init(Mix *mix);
void mix_play(Mix *mix, const Clip *clip, const Sound *sound);
void mix_stop_effects(Mix *mix);
/* With no fade, so that their clips may be freed. */
void mix_cut_effects(Mix *mix);
/* Those that are not giving way. With a `clip`, only the ones playing it. */
int mix_voice_count(const Mix *mix, const Clip *clip);
/* `stereo` holds `frames` pairs of samples: the music on entry, and the whole mix on return. */
void mix_render(Mix *mix, int16_t *stereo, int frames);
