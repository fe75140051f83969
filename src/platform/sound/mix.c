#include "platform/sound/mix.h"

#include <string.h>

enum { DEFAULT_VOICES = 3, FRACTION_BITS = 32 };

static const float PITCH_VARIATION = 0.04f, VOLUME_VARIATION = 0.12f;
static const float LOWEST_PITCH = 0.25f, HIGHEST_PITCH = 4, LOUDEST_VOLUME = 4;
/* Gains while a warning sounds, and behind a menu. */
static const float EFFECTS_UNDER_WARNING = 0.4f, MUSIC_UNDER_WARNING = 0.65f, MUSIC_DUCKED = 0.4f;
/* Seconds for a gain to cross its whole range. */
static const float MUSIC_FADE_OUT = 0.45f, MUSIC_FADE_IN = 0.03f, MUSIC_EASE = 0.25f, DIP_EASE = 0.06f;
static const float LIMITER_ATTACK = 0.002f, LIMITER_RELEASE = 0.4f;
static const float CEILING = 0.94f * INT16_MAX;

void mix_init(Mix *mix)
{
    memset(mix, 0, sizeof *mix); /* with its tape, too large for a literal on the stack */
    mix->music_volume = mix->effects_volume = mix->limiter_gain = 1;
    mix->layers.intensity = AUDIO_ORDINARY_INTENSITY;
}

static bool is_playing(const Voice *voice, const Clip *clip)
{
    return voice->clip && !voice->stopping && (!clip || voice->clip == clip);
}

int mix_voice_count(const Mix *mix, const Clip *clip)
{
    int count = 0;
    FOR_EACH (voice, mix->voices, MIX_SLOTS)
        count += is_playing(voice, clip);
    return count;
}

static float share_left(const Voice *voice)
{
    return 1 - (float)(voice->position >> FRACTION_BITS) / (float)voice->clip->length;
}

/* Of the lowest priority, the one nearest its end. With a `clip`, among those playing it. */
static Voice *least_missed(Mix *mix, const Clip *clip)
{
    Voice *least = NULL;
    FOR_EACH (voice, mix->voices, MIX_SLOTS) {
        if (is_playing(voice, clip) &&
            (!least || voice->priority < least->priority ||
             (voice->priority == least->priority && share_left(voice) < share_left(least))))
            least = voice;
    }
    return least;
}

static void stop(Voice *voice)
{
    voice->stopping = true;
    if (voice->position == 0)
        voice->clip = NULL;
}

static bool make_room(Mix *mix, const Clip *clip, int limit, SoundPriority priority)
{
    if (mix_voice_count(mix, clip) < limit)
        return true;
    Voice *least = least_missed(mix, clip);
    if (least->priority > priority)
        return false;
    stop(least);
    return true;
}

static Voice voice_for(Mix *mix, const Clip *clip, const Sound *sound)
{
    float pitch = sound->pitch > 0 ? clamp_float(sound->pitch, LOWEST_PITCH, HIGHEST_PITCH) : 1;
    float volume = sound->volume == 0 ? 1 : clamp_float(sound->volume, 0, LOUDEST_VOLUME);
    if (!sound->exact) {
        pitch *= 1 + rng_between(&mix->rng, -PITCH_VARIATION, PITCH_VARIATION);
        volume *= 1 - rng_between(&mix->rng, 0, VOLUME_VARIATION);
    }
    /* Equal power wherever it is, and unchanged in the middle. */
    float pan = clamp_float(sound->pan, -1, 1);
    return (Voice){.clip = clip,
                   .step = (uint64_t)((double)pitch * (double)(1ULL << FRACTION_BITS)),
                   .volume = volume,
                   .left = sqrtf(1 - pan),
                   .right = sqrtf(1 + pan),
                   .priority = sound->priority};
}

void mix_play(Mix *mix, const Clip *clip, const Sound *sound)
{
    if (clip->length < 2 || mix->paused)
        return;
    Voice fresh = voice_for(mix, clip, sound);
    /* Copies that start together would add up to one sound, far too loud. */
    FOR_EACH (voice, mix->voices, MIX_SLOTS) {
        if (is_playing(voice, clip) && voice->position == 0) {
            if (fresh.priority > voice->priority ||
                (fresh.priority == voice->priority && fresh.volume > voice->volume))
                *voice = fresh;
            return;
        }
    }
    if (!make_room(mix, clip, sound->voices > 0 ? sound->voices : DEFAULT_VOICES, sound->priority) ||
        !make_room(mix, NULL, MIX_VOICES, sound->priority))
        return;
    FOR_EACH (voice, mix->voices, MIX_SLOTS) {
        if (!voice->clip) {
            *voice = fresh;
            return;
        }
    }
}

void mix_stop_effects(Mix *mix)
{
    FOR_EACH (voice, mix->voices, MIX_SLOTS)
        stop(voice);
}

void mix_cut_effects(Mix *mix)
{
    FOR_EACH (voice, mix->voices, MIX_SLOTS)
        voice->clip = NULL;
}

static bool warning_is_sounding(const Mix *mix)
{
    FOR_EACH (voice, mix->voices, MIX_SLOTS)
        if (is_playing(voice, NULL) && voice->priority == SOUND_VITAL)
            return true;
    return false;
}

static void take_music(Mix *mix, Block *block, const int16_t *stereo)
{
    for (int i = 0; i < block->frames; i++) {
        block->left[i] = stereo[2 * i];
        block->right[i] = stereo[2 * i + 1];
    }
    if (!mix->music_held) {
        layers_blend(&mix->layers, block);
        mix->layers.now += block->frames;
    }
    tape_run(&mix->tape, block);
}

static void level_music(Mix *mix, Block *block, bool warning)
{
    float level = mix->music_volume * (mix->ducked ? MUSIC_DUCKED : 1) * (warning ? MUSIC_UNDER_WARNING : 1);
    if (mix->music_fade == 0)
        mix->music_gain = level;
    float from = mix->music_gain * mix->music_fade;
    mix->music_gain = block_ease(block, mix->music_gain, level, MUSIC_EASE);
    mix->music_fade = block_ease(block, mix->music_fade, mix->music_wanted,
                                 mix->music_wanted ? MUSIC_FADE_IN : MUSIC_FADE_OUT);
    block_scale(block, from, mix->music_gain * mix->music_fade);
}

static void add_voice(Voice *voice, Block *block, float level)
{
    float from = voice->position == 0 ? level : voice->gain;
    voice->gain = voice->stopping ? 0 : block_ease(block, from, level, DIP_EASE);
    float slope = (voice->gain - from) / (float)block->frames;
    const Voice steady = *voice;
    const uint64_t end = (uint64_t)(steady.clip->length - 1) << FRACTION_BITS;
    uint64_t position = steady.position;
    for (int i = 0, frames = block->frames; i < frames && position < end; i++, position += steady.step) {
        const int16_t *pair = steady.clip->samples + (position >> FRACTION_BITS);
        float between = (float)(uint32_t)position / (float)(1ULL << FRACTION_BITS);
        float sample = lerp(pair[0], pair[1], between) * steady.volume * (from + slope * (float)i);
        block->left[i] += sample * steady.left;
        block->right[i] += sample * steady.right;
    }
    voice->position = position;
    if (position >= end || voice->stopping)
        voice->clip = NULL;
}

static void fold_to_mono(Block *block)
{
    for (int i = 0; i < block->frames; i++)
        block->left[i] = block->right[i] = (block->left[i] + block->right[i]) / 2;
}

/* The backward pass starts turning down ahead of each peak, and the forward pass turns up again slowly. */
static void limit(Mix *mix, const Block *block, int16_t *stereo)
{
    float most[BLOCK_FRAMES], ahead = 1, gain = mix->limiter_gain;
    for (int i = block->frames - 1; i >= 0; i--) {
        float peak = max_float(fabsf(block->left[i]), fabsf(block->right[i]));
        ahead = min_float(ahead + 1 / (LIMITER_ATTACK * MIX_RATE), CEILING / max_float(peak, CEILING));
        most[i] = ahead;
    }
    for (int i = 0; i < block->frames; i++) {
        gain = min_float(gain + 1 / (LIMITER_RELEASE * MIX_RATE), most[i]);
        stereo[2 * i] = (int16_t)(block->left[i] * gain);
        stereo[2 * i + 1] = (int16_t)(block->right[i] * gain);
    }
    mix->limiter_gain = gain;
}

void mix_render(Mix *mix, int16_t *stereo, int frames)
{
    if (mix->paused) {
        memset(stereo, 0, (size_t)frames * 2 * sizeof *stereo);
        mix->music_fade = 0;
        mix->layers.now += mix->music_held ? 0 : frames;
        return;
    }
    for (; frames > 0; frames -= BLOCK_FRAMES, stereo += 2 * BLOCK_FRAMES) {
        Block block;
        block.frames = min_int(frames, BLOCK_FRAMES);
        bool warning = warning_is_sounding(mix);
        take_music(mix, &block, stereo);
        level_music(mix, &block, warning);
        FOR_EACH (voice, mix->voices, MIX_SLOTS) {
            bool dipped = warning && voice->priority != SOUND_VITAL;
            if (voice->clip)
                add_voice(voice, &block, mix->effects_volume * (dipped ? EFFECTS_UNDER_WARNING : 1));
        }
        if (mix->mono)
            fold_to_mono(&block);
        limit(mix, &block, stereo);
    }
}
