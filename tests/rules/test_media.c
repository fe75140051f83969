/* A stranger's pictures and sounds are measured by their headers. */
#include <stdlib.h>

#include "sandbox.h"

#include "base/media.h"
#include "base/ogg.h"
#include "fuzz/exercise.h"

typedef struct Sample {
    char *bytes;
    size_t count;
} Sample;

static Sample sample_of(const char *name)
{
    Sample sample;
    sample.bytes = file_read(path_join(SOURCE_DIR, name).text, &sample.count, &(Error){0});
    assert_non_null(sample.bytes);
    return sample;
}

static void expect_refused(MediaKind kind, const void *bytes, size_t count, const char *why)
{
    Error error;
    assert_false(media_measure(kind, bytes, count, &(MediaSize){0}, &error));
    assert_contains(error.text, why);
}

TEST(pictures_of_each_format_are_measured)
{
    static const struct {
        const char *name;
        int width, height;
    } CASES[] = {{"gfx/portraits/pip_calm.png", 256, 256},
                 {"gfx/busts/pip_calm.webp", 800, 800},
                 {"gfx/story/stamp.webp", 2816, 1080},
                 {"docs/screenshots/title.jpg", 1280, 720}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sample sample = sample_of(CASES[i].name);
        MediaSize size;
        assert_true(media_measure(MEDIA_PICTURE, sample.bytes, sample.count, &size, &(Error){0}));
        assert_int_equal(size.width, CASES[i].width);
        assert_int_equal(size.height, CASES[i].height);
        expect_refused(MEDIA_PICTURE, sample.bytes, 24, "cut short");
        expect_refused(MEDIA_SOUND, sample.bytes, sample.count, "is not Ogg Vorbis or WAV");
        free(sample.bytes);
    }
}

TEST(a_small_file_that_would_decode_to_a_huge_picture_is_refused)
{
    Sample png = sample_of("gfx/portraits/pip_calm.png");
    png.bytes[17] = 1;
    expect_refused(MEDIA_PICTURE, png.bytes, png.count, "is 65792 by 256 pixels, and the limit is 4096");
    free(png.bytes);
    static const char SVG[] = "<svg width='99999' height='99999'/>";
    expect_refused(MEDIA_PICTURE, SVG, sizeof SVG, "is not a PNG, JPEG or WebP");
}

static void put_number(char *at, uint32_t value)
{
    for (int i = 0; i < 4; i++)
        at[i] = (char)(value >> 8 * i);
}

TEST(a_wav_is_measured_by_its_samples)
{
    enum { HEADER = 44, RATE = 8000, LONGEST = 11 * RATE };
    static char wav[HEADER + LONGEST] = "RIFF....WAVEfmt \20\0\0\0\1\0\1\0........\1\0\10\0data";
    MediaSize size;
    put_number(wav + 24, RATE);
    put_number(wav + 40, RATE / 2);
    assert_true(media_measure(MEDIA_SOUND, wav, sizeof wav, &size, &(Error){0}));
    assert_float_equal(size.seconds, 0.5, 1e-6);
    expect_refused(MEDIA_TUNE, wav, sizeof wav, "is not Ogg Vorbis");
    put_number(wav + 40, LONGEST);
    expect_refused(MEDIA_SOUND, wav, sizeof wav, "lasts 11.0 seconds");
    put_number(wav + 24, 1);
    expect_refused(MEDIA_SOUND, wav, sizeof wav, "8000 to 96000 Hz");
    wav[20] = 2;
    expect_refused(MEDIA_SOUND, wav, sizeof wav, "compressed");
}

TEST(a_long_ogg_is_a_tune_but_no_sound_whatever_it_says)
{
    Sample ogg = sample_of("music/title.ogg");
    MediaSize size;
    assert_true(media_measure(MEDIA_TUNE, ogg.bytes, ogg.count, &size, &(Error){0}));
    assert_true(size.seconds > 30);
    expect_refused(MEDIA_SOUND, ogg.bytes, ogg.count, "and the limit is 10");
    expect_refused(MEDIA_TUNE, ogg.bytes, ogg.count / 2, "cut short");
    OggPage page;
    char *last = ogg.bytes;
    while (ogg_read_page(&page, last, ogg.count - (size_t)(last - ogg.bytes)) && !page.is_last)
        last += page.size;
    put_number(last + 6, 100);
    put_number(ogg.bytes + 40, 8000);
    expect_refused(MEDIA_SOUND, ogg.bytes, ogg.count, "far more sound than it says");
    free(ogg.bytes);
}

TEST(no_damage_to_a_header_is_read_past_its_end)
{
    static const char *const NAMES[] = {"gfx/ships/mite.png", "gfx/busts/pip_calm.webp",
                                        "docs/screenshots/title.jpg", "sound/launch.ogg"};
    Rng rng = {1};
    int accepted = 0, tried = 0;
    FOR_EACH (name, NAMES, COUNT_OF(NAMES)) {
        Sample sample = sample_of(*name);
        for (int i = 0; i < 500; i++, tried++) {
            size_t count = i % 2 ? sample.count : (size_t)rng_below(&rng, 200) + 1;
            char *bytes = memcpy(allocate(count, 1), sample.bytes, count);
            bytes[rng_below(&rng, min_int((int)count, 64))] = (char)rng_below(&rng, 256);
            accepted += exercise_media(NULL, bytes, count, 0);
            free(bytes);
        }
        free(sample.bytes);
    }
    assert_in_range(accepted, 1, tried - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_of_each_format_are_measured),
        cmocka_unit_test(a_small_file_that_would_decode_to_a_huge_picture_is_refused),
        cmocka_unit_test(a_wav_is_measured_by_its_samples),
        cmocka_unit_test(a_long_ogg_is_a_tune_but_no_sound_whatever_it_says),
        cmocka_unit_test(no_damage_to_a_header_is_read_past_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
