/* Sound effects and music, by name: "hit" is sound/hit.ogg, and music is in music/.
 *
 * No call waits for a file or for the device. Without a device every call is harmless and the game is silent,
 * until a device can be opened. */
#pragma once

#include "base/asset_list.h"
#include "base/error.h"

typedef struct Audio Audio;

/* Costs nothing, and makes no sound until audio_start. */
Audio *audio_create(const char *data_dir);
/* Asks now for the files that audio_start would have to wait for. */
void audio_download(Audio *audio);
/* Opens the device and decodes the effects in the background. Call it once the first frame is up, or
 * never for a muted game. Volumes and music asked for earlier then take effect. Further calls do nothing. */
void audio_start(Audio *audio);
/* Call it every frame. It changes the music, and opens the device again when it has been lost. */
void audio_update(Audio *audio);
/* Gives up on a device that hangs, after a second. */
void audio_destroy(Audio *audio);
/* Whether the device is open and the effects are decoded. Effects played before then are dropped. */
bool audio_is_ready(const Audio *audio);
/* Whether the device could not be opened, or has still not answered. False before audio_start. */
bool audio_lacks_device(const Audio *audio);
/* The first missing or corrupt file since the last call; false if there was none. */
bool audio_take_error(Audio *audio, Error *error);

/* Puts a pack's sounds and tunes in front of the game's own, in place of any earlier pack's. Copies the
 * lists. A pack's tune always loops. */
void audio_use_pack(Audio *audio, const AssetList *sounds, const AssetList *tunes);

typedef enum SoundPriority {
    SOUND_MINOR = -1, /* the first to be dropped when the mix is full */
    SOUND_NORMAL,
    SOUND_VITAL, /* a warning: the other effects and the music dip under it */
} SoundPriority;

typedef struct Sound {
    const char *name;
    float volume; /* 0 means 1 */
    float pan;    /* -1 left to 1 right */
    float pitch;  /* playback speed; 0 means 1 */
    SoundPriority priority;
    int voices; /* how many of this sound may overlap before the oldest gives way; 0 means 3 */
    bool exact; /* without the slight random change of pitch and volume */
} Sound;

/* The same sound asked for many times at once plays once, as the loudest of them. */
void audio_play(Audio *audio, const Sound *sound);
void audio_stop_effects(Audio *audio);

/* Fades the music out and starts `name`; NULL or "" for none. Asking again for the same track changes
 * nothing. A track with loop tags loops, and any other plays once. */
void audio_music(Audio *audio, const char *name);

#define AUDIO_ORDINARY_INTENSITY 0.5f
/* From 0, a lull, through an ordinary fight to 1, the height of a chain. The music follows within a second as
 * it rises, and within a few as it falls. It starts at ordinary and outlasts a change of track. A track with
 * no layers in music/lull/ and music/surge/ ignores it. */
void audio_set_intensity(Audio *audio, float intensity);
/* While `rewinding`, the music slows to a stop like a tape and runs backward, for up to three seconds in all.
 * Afterward it winds up again, at the place that it would have reached. */
void audio_bend_music(Audio *audio, bool rewinding);

/* Each from 0 to 1, as on a slider. All start at 1. */
void audio_set_volumes(Audio *audio, float master, float music, float effects);
/* Plays the same on both channels. */
void audio_set_mono(Audio *audio, bool mono);
/* Lowers the music, as behind a pause menu. */
void audio_duck(Audio *audio, bool ducked);
/* Holds all sound where it is, as while minimised. */
void audio_pause(Audio *audio, bool paused);
