#include "platform/sound/tape.h"

#include <math.h>

static const float BACKWARD_SPEED = 1.5f;
/* Seconds for the speed to change by 1: into a rewind, out of it to rest, and from rest to full speed. */
static const float BRAKE = 0.35f, HALT = 0.08f, WIND_UP = 0.35f;
/* The sound fades under this speed, so that a tape at rest is silent, and over these last frames of tape. */
static const float FAINT_SPEED = 0.25f, FAINT_FRAMES = 0.2f * MIX_RATE;
/* A track and its surge can add up to more than a sample holds. */
static const float HEADROOM = 2;

void tape_erase(Tape *tape)
{
    tape->recorded = 0;
    tape->lag = 0;
}

static void record(Tape *tape, float left, float right)
{
    tape->newest = (tape->newest + 1) % TAPE_FRAMES;
    tape->recorded = min_int(tape->recorded + 1, TAPE_FRAMES - 1);
    tape->frames[tape->newest][0] = (int16_t)clamp_float(left / HEADROOM, INT16_MIN, INT16_MAX);
    tape->frames[tape->newest][1] = (int16_t)clamp_float(right / HEADROOM, INT16_MIN, INT16_MAX);
}

/* Moves the tape on by one frame's time. */
static void turn(Tape *tape)
{
    if (tape->rewinding) {
        tape->bent = true;
        tape->drag = approach(tape->drag, 1 + BACKWARD_SPEED, 1 / (BRAKE * MIX_RATE));
    } else if (tape->bent) {
        tape->drag = approach(tape->drag, 1, 1 / (HALT * MIX_RATE));
        /* At rest it is silent, and can skip to the present unheard. So the lag never builds up. */
        if (tape->drag == 1) {
            tape->bent = false;
            tape->lag = 0;
        }
    } else {
        tape->drag = approach(tape->drag, 0, 1 / (WIND_UP * MIX_RATE));
    }
    /* At full speed it settles on a whole frame, as playing between two dulls the treble. */
    tape->lag = tape->drag == 0 ? (int)tape->lag : tape->lag + tape->drag;
    if (tape->lag > tape->recorded - 1)
        tape->lag = tape->recorded - 1;
}

static float play(const Tape *tape, int channel)
{
    int whole = (int)tape->lag, later = tape->newest - whole + TAPE_FRAMES;
    float gain = min_float(1, fabsf(1 - tape->drag) / FAINT_SPEED);
    if (tape->bent)
        gain *= min_float(1, (float)(tape->recorded - 1 - whole) / FAINT_FRAMES);
    return HEADROOM * gain *
           lerp(tape->frames[later % TAPE_FRAMES][channel], tape->frames[(later - 1) % TAPE_FRAMES][channel],
                (float)(tape->lag - whole));
}

void tape_run(Tape *tape, Block *block)
{
    for (int i = 0; i < block->frames; i++) {
        record(tape, block->left[i], block->right[i]);
        if (!tape->rewinding && !tape->bent && tape->drag == 0 && tape->lag == 0)
            continue;
        turn(tape);
        block->left[i] = play(tape, 0);
        block->right[i] = play(tape, 1);
    }
}
