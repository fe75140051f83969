/* The mix, by its samples. */
#include <stdlib.h>
#include <string.h>

#include "platform/sound/mix.h"
#include "testing.h"

enum { LEVEL = 10000, FRAMES = 1024, CLIP_COUNT = 50 };

/* Clips that are a second of one steady level, so that gains can be read from the output. */
typedef struct TestMix {
    Mix mix;
    int16_t samples[MIX_RATE];
    Clip clips[CLIP_COUNT];
    int16_t out[2 * FRAMES];
} TestMix;

static TestMix *test_mix_create(void)
{
    TestMix *test = allocate(1, sizeof *test);
    mix_init(&test->mix);
    FOR_EACH (sample, test->samples, MIX_RATE)
        *sample = LEVEL;
    FOR_EACH (clip, test->clips, CLIP_COUNT)
        *clip = (Clip){test->samples, MIX_RATE};
    return test;
}

/* Returns the last sample on the left. */
static int render(TestMix *test, int buffers, int16_t music)
{
    while (buffers-- > 0) {
        FOR_EACH (sample, test->out, 2 * FRAMES)
            *sample = music;
        mix_render(&test->mix, test->out, FRAMES);
    }
    return test->out[2 * FRAMES - 2];
}

TEST(volume_pan_and_pitch_are_obeyed)
{
    TestMix *test = test_mix_create();
    mix_play(&test->mix, test->clips, &(Sound){.volume = 0.5f, .pan = -1, .pitch = 2, .exact = true});
    assert_in_range(render(test, 21, 0), 7000, 7100);
    assert_int_equal(test->out[1], 0);
    assert_int_equal(render(test, 1, 0), 0);
    assert_int_equal(mix_voice_count(&test->mix, NULL), 0);
    free(test);
}

TEST(one_sound_is_limited_in_voices_and_merges_with_itself)
{
    TestMix *test = test_mix_create();
    for (int i = 1; i <= 50; i++)
        mix_play(&test->mix, test->clips, &(Sound){.volume = i / 50.0f, .exact = true});
    assert_int_equal(render(test, 1, 0), LEVEL);
    for (int i = 0; i < 10; i++) {
        mix_play(&test->mix, test->clips, &(Sound){.voices = 2, .exact = true});
        assert_int_equal(render(test, 1, 0), 2 * LEVEL);
    }
    free(test);
}

TEST(fifty_sounds_neither_clip_nor_push_out_a_warning)
{
    TestMix *test = test_mix_create();
    mix_play(&test->mix, test->clips, &(Sound){.priority = SOUND_VITAL});
    render(test, 1, 0);
    for (int i = 1; i < CLIP_COUNT; i++)
        mix_play(&test->mix, test->clips + i, &(Sound){0});
    render(test, 1, 0);
    FOR_EACH (sample, test->out, 2 * FRAMES)
        assert_in_range(*sample, LEVEL, INT16_MAX - 1000);
    assert_int_equal(mix_voice_count(&test->mix, NULL), MIX_VOICES);
    assert_int_equal(mix_voice_count(&test->mix, test->clips), 1);
    Clip minor = test->clips[0];
    mix_play(&test->mix, &minor, &(Sound){.priority = SOUND_MINOR});
    assert_int_equal(mix_voice_count(&test->mix, &minor), 0);
    free(test);
}

TEST(other_sounds_dip_under_a_warning)
{
    TestMix *test = test_mix_create();
    mix_play(&test->mix, test->clips, &(Sound){.pan = -1, .exact = true});
    int alone = render(test, 1, 0);
    mix_play(&test->mix, test->clips + 1, &(Sound){.pan = 1, .priority = SOUND_VITAL, .exact = true});
    assert_in_range(render(test, 5, 0), alone / 4, alone / 2);
    assert_int_equal(test->out[1], alone);
    free(test);
}

TEST(music_ducks_and_fades_and_a_pause_holds_the_effects)
{
    TestMix *test = test_mix_create();
    test->mix.music_wanted = true;
    assert_int_equal(render(test, 5, LEVEL), LEVEL);
    test->mix.ducked = true;
    assert_in_range(render(test, 20, LEVEL), LEVEL / 4, LEVEL / 2);
    test->mix.music_wanted = false;
    assert_in_range(render(test, 5, LEVEL), LEVEL / 5, LEVEL / 3);
    assert_int_equal(render(test, 30, LEVEL), 0);
    mix_play(&test->mix, test->clips, &(Sound){.exact = true});
    test->mix.paused = true;
    assert_int_equal(render(test, 100, LEVEL), 0);
    test->mix.paused = false;
    assert_int_equal(render(test, 1, 0), LEVEL);
    free(test);
}

TEST(mono_plays_a_sound_from_one_side_on_both)
{
    TestMix *test = test_mix_create();
    test->mix.mono = true;
    mix_play(&test->mix, test->clips, &(Sound){.pan = 1, .exact = true});
    assert_in_range(render(test, 1, 0), 7000, 7100);
    assert_int_equal(test->out[0], test->out[1]);
    free(test);
}

enum { LULL_LEVEL = 3000, SURGE_LEVEL = 5000, BUFFERS_A_SECOND = MIX_RATE / FRAMES };

/* A second of one steady level, with the fades that join it to its neighbours. */
static LayerPiece steady_piece(int64_t time, int level)
{
    enum { SIZE = MIX_RATE + PIECE_OVERLAP };
    LayerPiece piece = {allocate(2 * (size_t)SIZE, sizeof(int16_t)), time - time % MIX_RATE, MIX_RATE};
    for (int i = 0; i < 2 * SIZE; i++)
        piece.stereo[i] =
            (int16_t)(level * min_int(PIECE_OVERLAP, min_int(i / 2, SIZE - i / 2)) / PIECE_OVERLAP);
    return piece;
}

/* Plays a steady track, and fails on any click. Returns the last sample on the left. */
static int render_layered(TestMix *test, int buffers, bool supplied)
{
    while (buffers-- > 0) {
        for (LayerKind kind = 0; supplied && kind < LAYER_KINDS; kind++) {
            int64_t time = layers_next_need(&test->mix.layers, kind);
            if (time != NONE)
                layers_supply(&test->mix.layers, kind,
                              steady_piece(time, kind == LAYER_LULL ? LULL_LEVEL : SURGE_LEVEL));
        }
        int previous = test->out[2 * FRAMES - 2];
        render(test, 1, LEVEL);
        for (int i = 0; i < FRAMES; previous = test->out[2 * i++])
            assert_true(abs(test->out[2 * i] - previous) < LEVEL / 100);
    }
    return test->out[2 * FRAMES - 2];
}

TEST(a_lull_replaces_the_track_and_a_surge_adds_to_it)
{
    TestMix *test = test_mix_create();
    MusicLayers *layers = &test->mix.layers;
    test->mix.music_wanted = true;
    assert_int_equal(render_layered(test, BUFFERS_A_SECOND, true), LEVEL);
    assert_true(layers_next_need(layers, LAYER_LULL) == NONE &&
                layers_next_need(layers, LAYER_SURGE) == NONE);
    layers->intensity = 0;
    assert_in_range(render_layered(test, BUFFERS_A_SECOND, true), 2 * LULL_LEVEL, LEVEL);
    assert_int_equal(render_layered(test, 3 * BUFFERS_A_SECOND, true), LULL_LEVEL);
    layers->intensity = 1;
    assert_int_equal(render_layered(test, BUFFERS_A_SECOND, true), LEVEL + SURGE_LEVEL);
    /* When the pieces stop coming, the track plays plain. */
    layers->intensity = 0;
    assert_int_equal(render_layered(test, 4 * BUFFERS_A_SECOND, true), LULL_LEVEL);
    assert_int_equal(render_layered(test, 3 * BUFFERS_A_SECOND, false), LEVEL);
    layers_reset(layers);
    free(test);
}

TEST(layers_keep_time_with_the_track_through_a_pause)
{
    TestMix *test = test_mix_create();
    render(test, 1, LEVEL);
    test->mix.paused = true; /* the track runs on until a job has paused it too */
    render(test, 2, LEVEL);
    test->mix.music_held = true;
    render(test, 4, 0);
    test->mix.paused = false;
    render(test, 8, 0);
    assert_int_equal(test->mix.layers.now, 3 * FRAMES);
    free(test);
}

enum { RAMP_FRAMES = 10 };

/* Plays a track that rises by 1 every RAMP_FRAMES. Returns the tape's speed over the last buffer, in percent.
 */
static int render_ramp(TestMix *test, int buffers)
{
    while (buffers-- > 0) {
        for (int i = 0; i < 2 * FRAMES; i++)
            test->out[i] = (int16_t)((test->mix.layers.now + i / 2) / RAMP_FRAMES);
        mix_render(&test->mix, test->out, FRAMES);
    }
    return 100 * RAMP_FRAMES * (test->out[2 * FRAMES - 2] - test->out[0]) / FRAMES;
}

TEST(a_rewind_slows_the_music_runs_it_backward_and_winds_it_up)
{
    TestMix *test = test_mix_create();
    test->mix.music_wanted = true;
    assert_in_range(render_ramp(test, 3 * BUFFERS_A_SECOND), 97, 103);
    test->mix.tape.rewinding = true;
    assert_in_range(render_ramp(test, 8), 40, 60);
    assert_in_range(-render_ramp(test, BUFFERS_A_SECOND), 145, 155);
    test->mix.tape.rewinding = false;
    assert_in_range(render_ramp(test, 14), 40, 70);
    assert_in_range(render_ramp(test, BUFFERS_A_SECOND), 97, 103);
    int64_t behind = test->mix.layers.now - (int64_t)RAMP_FRAMES * test->out[2 * FRAMES - 2];
    assert_in_range(behind, 0, MIX_RATE / 4);
    free(test);
}

TEST(a_rewind_of_any_length_neither_clicks_nor_leaves_the_tape)
{
    TestMix *test = test_mix_create();
    test->mix.music_wanted = true;
    render_layered(test, 7 * BUFFERS_A_SECOND, false);
    for (int buffers = 1; buffers < 40; buffers += 3) {
        test->mix.tape.rewinding = !test->mix.tape.rewinding;
        render_layered(test, buffers, false);
    }
    test->mix.tape.rewinding = true;
    assert_int_equal(render_layered(test, 8 * BUFFERS_A_SECOND, false), 0);
    test->mix.tape.rewinding = false;
    assert_int_equal(render_layered(test, BUFFERS_A_SECOND, false), LEVEL);
    free(test);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(volume_pan_and_pitch_are_obeyed),
        cmocka_unit_test(one_sound_is_limited_in_voices_and_merges_with_itself),
        cmocka_unit_test(fifty_sounds_neither_clip_nor_push_out_a_warning),
        cmocka_unit_test(other_sounds_dip_under_a_warning),
        cmocka_unit_test(music_ducks_and_fades_and_a_pause_holds_the_effects),
        cmocka_unit_test(mono_plays_a_sound_from_one_side_on_both),
        cmocka_unit_test(a_lull_replaces_the_track_and_a_surge_adds_to_it),
        cmocka_unit_test(layers_keep_time_with_the_track_through_a_pause),
        cmocka_unit_test(a_rewind_slows_the_music_runs_it_backward_and_winds_it_up),
        cmocka_unit_test(a_rewind_of_any_length_neither_clicks_nor_leaves_the_tape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
