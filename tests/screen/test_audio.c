/* The mix by its samples, and the whole of audio.h by what SDL's disk driver writes. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "platform/sound/layer_file.h"
#include "platform/sound/mix.h"
#include "rig.h"

enum { LEVEL = 10000, FRAMES = 1024, CLIP_COUNT = 50, MOST_FRAMES = 6000 /* to wait for anything */ };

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

static void wait_a_frame(Audio *audio, int *waited)
{
    assert_true((*waited)++ < MOST_FRAMES);
    audio_update(audio);
    clock_sleep_until(clock_now() + 0.01);
}

static bool ends_in_sound(const char *path)
{
    Error error;
    size_t size = 0;
    char *bytes = file_read(path, &size, &error);
    bool heard = false;
    for (size_t i = size > FRAMES ? size - FRAMES : 0; bytes && i < size; i++)
        heard |= bytes[i] != 0;
    free(bytes);
    return heard;
}

static void await_output(Audio *audio, const char *path, bool sound)
{
    for (int waited = 0; ends_in_sound(path) != sound;)
        wait_a_frame(audio, &waited);
}

static void await_error(Audio *audio, const char *part)
{
    Error error;
    for (int waited = 0; !audio_take_error(audio, &error);)
        wait_a_frame(audio, &waited);
    assert_contains(error.text, part);
}

static void play_into(const char *path)
{
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
}

static void add_file(const char *folder, const char *kind, const char *name, const char *original)
{
    Error error;
    Path parent = path_join(folder, kind);
    assert_true(folder_make(parent.text, &error));
    assert_int_equal(symlink(original, path_join(parent.text, name).text), 0);
}

TEST(files_reach_the_device_and_bad_ones_are_reported)
{
    Path folder = scratch_folder(), output = path_join(folder.text, "output.raw");
    add_file(folder.text, "sound", "alarm.ogg", SOURCE_DIR "/sound/alarm.ogg");
    add_file(folder.text, "sound", "junk.ogg", SOURCE_DIR "/LICENSE");
    add_file(folder.text, "music", "title.ogg", SOURCE_DIR "/music/title.ogg");
    add_file(folder.text, "music", "sting.ogg", SOURCE_DIR "/sound/alarm.ogg");
    play_into(output.text);
    Audio *audio = audio_create(folder.text);
    audio_music(audio, "title");
    audio_start(audio);
    await_error(audio, "junk.ogg");
    await_output(audio, output.text, true);
    audio_pause(audio, true);
    await_output(audio, output.text, false);
    audio_music(audio, "sting");
    audio_pause(audio, false);
    await_output(audio, output.text, true);
    await_output(audio, output.text, false); /* it has no loop tags */

    assert_true(audio_is_ready(audio));
    audio_play(audio, &(Sound){"alarm", .pitch = 0.25f});
    await_output(audio, output.text, true);
    audio_play(audio, &(Sound){"absent"});
    await_error(audio, "absent.ogg");
    audio_music(audio, "../sound/alarm");
    await_error(audio, "not a valid name");
    audio_destroy(audio);
    folder_remove(folder.text);
}

TEST(a_packs_sounds_and_tunes_play_while_it_is_in_use)
{
    Path folder = scratch_folder(), output = path_join(folder.text, "output.raw");
    play_into(output.text);
    Audio *audio = audio_create(folder.text);
    AssetFile files[] = {{"Buzz", SOURCE_DIR "/sound/alarm.ogg"}, {"long", SOURCE_DIR "/music/title.ogg"}};
    audio_use_pack(audio, &(AssetList){files, 2}, &(AssetList){files, 1});
    audio_music(audio, "buzz");
    audio_start(audio);
    await_error(audio, "and the limit is 10");
    await_output(audio, output.text, true);
    audio_music(audio, NULL);
    await_output(audio, output.text, false);
    audio_play(audio, &(Sound){"buzz", .pitch = 0.05f});
    await_output(audio, output.text, true);

    audio_use_pack(audio, &(AssetList){0}, &(AssetList){0});
    await_output(audio, output.text, false);
    audio_play(audio, &(Sound){"buzz"});
    await_error(audio, "no such file");
    audio_destroy(audio);
    folder_remove(folder.text);
}

static void check_layer(const char *path, void *context)
{
    Mix_Music *track = Mix_LoadMUS(path_join(SOURCE_DIR "/music", path_name(path)).text);
    assert_non_null(track);
    int start = (int)lround(Mix_GetMusicLoopStartTime(track) * MIX_RATE);
    int end = (int)lround(Mix_GetMusicLoopEndTime(track) * MIX_RATE);
    Mix_FreeMusic(track);
    LayerFile file;
    LayerPiece first = {0}, again = {0};
    Error error;
    assert_false(layer_file_open(&file, path, start, end + 1, &error));
    if (!layer_file_open(&file, path, start, end, &error) ||
        !layer_file_decode(&file, start, &first, &error) ||
        !layer_file_decode(&file, end + 1, &again, &error))
        fail_msg("%s: %s", path, error.text);
    assert_int_equal(first.start, start);
    assert_int_equal(again.start, end);
    assert_memory_equal(first.stereo, again.stereo, (size_t)first.length * 2 * sizeof(int16_t));
    free(first.stereo);
    free(again.stereo);
    layer_file_close(&file);
    ++*(int *)context;
}

TEST(every_layer_loops_with_its_track)
{
    setenv("SDL_AUDIODRIVER", "dummy", true);
    Audio *audio = audio_create(SOURCE_DIR "/music"); /* where there are no effects to wait for */
    audio_start(audio);
    for (int waited = 0; !audio_is_ready(audio);)
        wait_a_frame(audio, &waited);
    int lulls = 0, surges = 0;
    folder_visit(SOURCE_DIR "/music/lull", ".ogg", check_layer, &lulls);
    folder_visit(SOURCE_DIR "/music/surge", ".ogg", check_layer, &surges);
    assert_true(lulls > 0 && surges == lulls);
    audio_destroy(audio);
}

/* More than a second of it, from no more of the file than that takes. */
static Mix_Chunk *decode_opening(const char *path)
{
    enum { OPENING_BYTES = 40000 };
    size_t size = 0;
    char *bytes = file_read(path, &size, &(Error){0});
    assert_true(size > OPENING_BYTES);
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes, OPENING_BYTES), true);
    free(bytes);
    assert_true(chunk && chunk->alen > 2 * sizeof(int16_t) * (MIX_RATE + FRAMES));
    return chunk;
}

/* Whether one of the buffers written so far is `expected`, but for rounding. */
static bool output_has(const char *path, const int *expected)
{
    size_t size = 0;
    int16_t *output = (int16_t *)file_read(path, &size, &(Error){0});
    int matched = 0;
    for (size_t i = 0; output && i < size / sizeof *output && matched < 2 * FRAMES; i++)
        matched = abs(output[i] - expected[i % (2 * (size_t)FRAMES)]) <= 1 ? matched + 1 : 0;
    free(output);
    return matched == 2 * FRAMES;
}

TEST(a_surge_reaches_the_device_in_step_with_its_track_and_a_bad_lull_is_reported)
{
    Path folder = scratch_folder(), output = path_join(folder.text, "output.raw");
    add_file(folder.text, "music", "hearth.ogg", SOURCE_DIR "/music/hearth.ogg");
    add_file(folder.text, "music/surge", "hearth.ogg", SOURCE_DIR "/music/surge/hearth.ogg");
    add_file(folder.text, "music/lull", "hearth.ogg", SOURCE_DIR "/music/lull/kettle.ogg");
    play_into(output.text);
    Audio *audio = audio_create(folder.text);
    audio_set_intensity(audio, 1);
    audio_music(audio, "hearth");
    audio_start(audio);
    await_error(audio, "lull/hearth.ogg: cannot be played (not a layer of this track)");

    Mix_Chunk *track = decode_opening(SOURCE_DIR "/music/hearth.ogg");
    Mix_Chunk *surge = decode_opening(SOURCE_DIR "/music/surge/hearth.ogg");
    int expected[2 * FRAMES];
    for (int i = 0, at = 2 * FRAMES * BUFFERS_A_SECOND; i < 2 * FRAMES; i++, at++)
        expected[i] = ((int16_t *)track->abuf)[at] + ((int16_t *)surge->abuf)[at];
    Mix_FreeChunk(track);
    Mix_FreeChunk(surge);
    for (int waited = 0; !output_has(output.text, expected);)
        wait_a_frame(audio, &waited);

    audio_bend_music(audio, true);
    await_output(audio, output.text, false);
    audio_bend_music(audio, false);
    await_output(audio, output.text, true);
    audio_destroy(audio);
    folder_remove(folder.text);
}

static void await_missing_device(Audio *audio)
{
    for (int waited = 0; !audio_lacks_device(audio);)
        wait_a_frame(audio, &waited);
}

/* The disk driver can be opened only while its file's folder exists. */
TEST(sound_starts_when_a_device_appears_and_returns_after_it_is_lost)
{
    Error error;
    Path folder = scratch_folder(), device = path_join(folder.text, "device");
    Path output = path_join(device.text, "output.raw");
    add_file(folder.text, "sound", "alarm.ogg", SOURCE_DIR "/sound/alarm.ogg");
    add_file(folder.text, "music", "title.ogg", SOURCE_DIR "/music/title.ogg");
    play_into(output.text);
    Audio *audio = audio_create(folder.text);
    audio_music(audio, "title");
    audio_start(audio);
    await_missing_device(audio);
    assert_true(folder_make(device.text, &error));
    await_output(audio, output.text, true);
    assert_false(audio_lacks_device(audio));

    folder_remove(device.text);
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED}});
    await_missing_device(audio);
    assert_false(audio_is_ready(audio));
    assert_true(folder_make(device.text, &error));
    await_output(audio, output.text, true);

    audio_music(audio, NULL);
    await_output(audio, output.text, false);
    audio_play(audio, &(Sound){"alarm", .pitch = 0.25f});
    await_output(audio, output.text, true);
    assert_false(audio_take_error(audio, &error));
    audio_destroy(audio);
    folder_remove(folder.text);
}

/* The disk driver hangs as it opens a pipe that nobody reads. */
TEST(a_hung_device_does_not_block_quitting)
{
    Path folder = scratch_folder(), fifo = path_join(folder.text, "fifo");
    assert_int_equal(mkfifo(fifo.text, 0600), 0);
    play_into(fifo.text);
    /* In a child process, which takes the stuck thread with it. */
    pid_t child = fork();
    if (child == 0) {
        alarm(MOST_FRAMES / 100);
        Audio *audio = audio_create(SOURCE_DIR);
        audio_start(audio);
        audio_music(audio, "title");
        audio_update(audio);
        audio_destroy(audio);
        /* SDL is left running only for a worker that is stuck. */
        _exit(SDL_WasInit(SDL_INIT_EVENTS) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    folder_remove(folder.text);
}

TEST(having_no_device_is_known_but_is_not_an_error)
{
    setenv("SDL_AUDIODRIVER", "none", true);
    Audio *audio = audio_create(SOURCE_DIR);
    assert_false(audio_lacks_device(audio));
    audio_start(audio);
    await_missing_device(audio);
    audio_music(audio, "title");
    audio_play(audio, &(Sound){"alarm"});
    assert_false(audio_is_ready(audio));
    assert_false(audio_take_error(audio, &(Error){0}));
    audio_destroy(audio);
}

int main(void)
{
    rig_isolate();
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
        cmocka_unit_test(files_reach_the_device_and_bad_ones_are_reported),
        cmocka_unit_test(a_packs_sounds_and_tunes_play_while_it_is_in_use),
        cmocka_unit_test(every_layer_loops_with_its_track),
        cmocka_unit_test(a_surge_reaches_the_device_in_step_with_its_track_and_a_bad_lull_is_reported),
        cmocka_unit_test(sound_starts_when_a_device_appears_and_returns_after_it_is_lost),
        cmocka_unit_test(a_hung_device_does_not_block_quitting),
        cmocka_unit_test(having_no_device_is_known_but_is_not_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
