/* The whole of audio.h, by what SDL's disk driver writes. */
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

enum { FRAMES = 1024, BUFFERS_A_SECOND = MIX_RATE / FRAMES };
enum { MOST_FRAMES = 6000 }; /* to wait for anything */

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
