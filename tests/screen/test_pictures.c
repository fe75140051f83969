/* Finding, loading and releasing pictures, and the compositor's cache of them. */
#include <stdlib.h>

#include "base/rng.h"
#include "platform/software/transform_cache.h"
#include "rig.h"

RIG_TEST(a_name_gives_one_handle_with_a_size_and_frames)
{
    Picture *lights = rig_picture(rig, "fx/lights");
    assert_ptr_equal(lights, rig_picture(rig, "fx/lights"));
    assert_true(picture_exists(rig->canvas, lights));
    assert_int_equal(canvas_stats(rig->canvas).picture_bytes, 0);
    assert_int_equal(picture_frames(rig->canvas, lights), 3);
    assert_float_equal(picture_size(rig->canvas, lights).x, 8, 0);
    assert_int_equal(picture_frames(rig->canvas, rig_picture(rig, "ships/flag")), 1);
    assert_float_equal(picture_size(rig->canvas, rig_picture(rig, "backdrops/ramp")).x, 200, 0);
}

RIG_TEST(a_bad_file_draws_nothing_and_is_reported_once)
{
    Error error;
    write_text(path_join(rig->folder.text, "gfx/ships/junk.png").text, "\x89PNG\r\n\x1a\n and then not");
    assert_false(picture_exists(rig->canvas, rig_picture(rig, "ships/absent")));
    assert_false(canvas_take_error(rig->canvas, &error));
    static const char *const NAMES[] = {"ships/absent", "ships/junk", "../gfx/ships/flag", "%s%n"};
    FOR_EACH (name, NAMES, COUNT_OF(NAMES)) {
        rig_show(rig, (Sprite){rig_picture(rig, *name), {100, 100}});
        assert_pixel(rig, 100, 100, 0);
        assert_true(canvas_take_error(rig->canvas, &error));
        assert_contains(error.text, *name);
        rig_show(rig, (Sprite){rig_picture(rig, *name), {100, 100}});
        assert_false(canvas_take_error(rig->canvas, &error));
    }
}

RIG_TEST(a_preloaded_picture_needs_its_file_no_more)
{
    pictures_preload_folder(rig->canvas, "ships");
    rig_wait_for_pictures(rig);
    folder_remove(path_join(rig->folder.text, "gfx").text);
    rig_show(rig, (Sprite){rig_picture(rig, "ships/flag"), {100, 100}});
    assert_pixel(rig, 110, 100, 0x0000FF);
}

RIG_TEST(release_spares_what_the_next_frame_uses)
{
    Sprite flag = {rig_picture(rig, "ships/flag"), {100, 100}};
    rig_show(rig, flag);
    size_t flag_bytes = canvas_stats(rig->canvas).picture_bytes;
    rig_show(rig, (Sprite){rig_picture(rig, "ships/large")});

    rig_show(rig, flag);
    assert_true(canvas_stats(rig->canvas).picture_bytes > flag_bytes);
    pictures_release(rig->canvas);
    rig_show(rig, flag);
    assert_int_equal(canvas_stats(rig->canvas).picture_bytes, flag_bytes);
    rig_show(rig, (Sprite){rig_picture(rig, "ships/large")});
    assert_pixel(rig, 100, 100, 0x808080);
}

RIG_TEST(a_large_picture_gains_its_detail_when_it_is_enlarged)
{
    Sprite large = {rig_picture(rig, "ships/large"), {640, 360}};
    rig_show(rig, large);
    /* A GPU has it from the start. */
    assert_int_equal(canvas_stats(rig->canvas).picture_bytes < 1 << 20, !rig_has_gpu(rig));
    large.scale = 2;
    rig_show(rig, large);
    rig_wait_for_pictures(rig);
    assert_int_equal(rig_show(rig, large), !rig_has_gpu(rig));
    assert_pixel(rig, 640, 360, 0x000000);
    assert_pixel(rig, 641, 360, 0xFFFFFF);
}

/* A diamond of noise, so that there are spans of every length. */
static Image *noisy_image(int size)
{
    Image *image = image_create(size, size);
    image->pivot_x = image->pivot_y = size / 2;
    image->serial = 1;
    for (int y = 0; y < size; y++)
        for (int x = abs(y - size / 2); x < size - abs(y - size / 2); x++)
            image_row(image, y)[x] = pixel_scale(hash_bits(x + y * size) | PIXEL_BLACK, 55 + x * y % 200);
    image_finish(image);
    return image;
}

enum { SIDE = 101 };

static void assert_channels_near(const Pixel *a, const Pixel *b, int count, int rounding)
{
    int worst = 0;
    for (size_t at = 0; at < (size_t)count * sizeof(Pixel); at++)
        worst = max_int(worst, abs(((const uint8_t *)a)[at] - ((const uint8_t *)b)[at]));
    assert_in_range(worst, 0, rounding);
}

static const Blit *find_blit(TransformCache *cache, const Image *image, TransformKey key)
{
    TransformTicket ticket = NO_TRANSFORM_TICKET;
    for (int draws = 0; draws < 2 && ticket == NO_TRANSFORM_TICKET; draws++)
        ticket = transform_cache_find(cache, image, key, 1 << 24);
    return transform_cache_redeem(cache, ticket);
}

static void blit_transformed(const Kernels *kernels, TransformCache *cache, const Image *image, float angle,
                             Paint paint, Pixel *pixels)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i] = hash_bits(i);
    const Blit *found = find_blit(cache, image, transform_key(image, angle, vec(1.3f, 0.9f)));
    assert_non_null(found);
    Blit blit = {found->pixels, found->spans, found->left + SIDE - 20, found->top + SIDE - 20, found->height};
    kernels->blit(&(RenderTarget){pixels, SIDE, pixels + SIDE * SIDE}, (Box){0, 0, SIDE, SIDE}, &blit, paint);
}

/* The small ring goes round dozens of times, and the sanitizer guards its ends. */
TEST(a_full_cache_changes_no_pixel_and_the_portable_kernels_only_their_rounding)
{
    static const Paint PAINTS[] = {{PIXEL_WHITE}, {0x80402010}, {0x00FFC080}, {0xFF404040, 190}};
    Image *image = noisy_image(60);
    TransformCache *small = transform_cache_create(kernels_best(), 50000);
    TransformCache *roomy = transform_cache_create(kernels_best(), 1 << 23);
    TransformCache *portable = transform_cache_create(kernels_portable(), 1 << 23);
    Pixel one[SIDE * SIDE], other[SIDE * SIDE];
    Rng rng = {5};
    for (int i = 0; i < 600; i++) {
        float angle = rng_below(&rng, 20) * 0.31f;
        blit_transformed(kernels_best(), small, image, angle, PAINTS[i % 4], one);
        blit_transformed(kernels_best(), roomy, image, angle, PAINTS[i % 4], other);
        assert_memory_equal(one, other, sizeof one);
        blit_transformed(kernels_portable(), portable, image, angle, PAINTS[i % 4], one);
        assert_channels_near(one, other, SIDE * SIDE, 3);
    }
    transform_cache_destroy(portable);
    transform_cache_destroy(small);
    transform_cache_destroy(roomy);
    image_free(image);
}

/* A wide light is shaded between columns that depend on the width of a vector. */
TEST(the_portable_kernels_draw_the_same_shapes)
{
    enum { ROUNDING = 3 };
    Rng rng = {3};
    for (int i = 0; i < 90; i++) {
        Vec2 at = vec_add(vec(SIDE / 2.0f, SIDE / 2.0f), rng_vec(&rng, 0, SIDE / 2.0f));
        float inner = rng_between(&rng, 0, 30), width = i % 3 ? 3 : 45;
        Round round = {at,
                       inner,
                       inner + 3 * width,
                       i % 3 ? 0xC0A04020 : 0xA04020,
                       1,
                       {width, width, width},
                       {-0.5f / width, -0.3f / width, -0.2f / width}};
        Streak streak = {at, vec_heading(rng_angle(&rng)), 40, {6, 2}, {0x80FF4000, 0x102030}};
        Pixel pixels[2][SIDE * SIDE];
        for (int wide = 0; wide < 2; wide++) {
            const Kernels *kernels = wide ? kernels_best() : kernels_portable();
            RenderTarget target = {pixels[wide], SIDE, pixels[wide] + SIDE * SIDE};
            memset(pixels[wide], 0x30, sizeof pixels[wide]);
            kernels->round(&target, (Box){0, 0, SIDE, SIDE}, &round);
            kernels->streak(&target, (Box){0, 0, SIDE, SIDE}, &streak);
        }
        assert_channels_near(pixels[0], pixels[1], SIDE * SIDE, ROUNDING);
    }
}

/* The smallest step down hardly shows in a row this short, but takes the general way. Each way rounds twice.
 */
TEST(a_level_path_samples_what_a_slanting_one_does)
{
    enum { ONE = 1 << 16, COUNT = 250, ROUNDING = 2 };
    Image *image = noisy_image(60);
    Rng rng = {9};
    for (int i = 0; i < 400; i++) {
        const Kernels *kernels = i % 2 ? kernels_best() : kernels_portable();
        int x = rng_below(&rng, 200 * ONE) - 40 * ONE, y = (rng_below(&rng, 130 * 256) - 1024) * 256;
        int step = rng_below(&rng, 4 * ONE + 1) - 2 * ONE;
        Pixel level[COUNT + PIXELS_OVERREAD], slanting[COUNT + PIXELS_OVERREAD];
        kernels->sample(level, image, (SamplePath){x, y, step, 0}, COUNT);
        kernels->sample(slanting, image, (SamplePath){x, y, step, 1}, COUNT);
        assert_channels_near(level, slanting, COUNT, ROUNDING);
    }
    image_free(image);
}

TEST(a_ticket_is_void_once_the_ring_has_gone_round)
{
    Image *image = noisy_image(60);
    TransformCache *cache = transform_cache_create(kernels_best(), 1 << 20);
    TransformTicket first = transform_cache_find(cache, image, transform_key(image, 0.1f, vec(1, 1)), 0);
    assert_non_null(transform_cache_redeem(cache, first));
    for (int i = 2; i < 400; i++)
        transform_cache_find(cache, image, transform_key(image, 0.1f * i, vec(1, 1 - i / 1000.0f)), 0);
    assert_null(transform_cache_redeem(cache, first));
    transform_cache_destroy(cache);
    image_free(image);
}

/* How many times it is drawn directly, `shown` pixels at a time, before it is kept; or -1 if it never is. */
static int draws_before_keeping(TransformCache *cache, const Image *image, TransformKey key, int shown)
{
    for (int draws = 0; draws < 100; draws++)
        if (transform_cache_find(cache, image, key, shown) != NO_TRANSFORM_TICKET)
            return draws;
    return -1;
}

TEST(the_cache_keeps_a_large_transform_once_it_is_much_used_and_a_huge_one_never)
{
    Image *image = noisy_image(60);
    TransformCache *cache = transform_cache_create(kernels_best(), 1 << 19);
    TransformKey large = transform_key(image, 1, vec(3, 3)), other = transform_key(image, 2, vec(3, 3));
    assert_int_equal(draws_before_keeping(cache, image, large, box_area(transform_of(image, large).box)), 2);
    assert_in_range(draws_before_keeping(cache, image, other, box_area(transform_of(image, other).box) / 4),
                    8, 9);
    assert_int_equal(draws_before_keeping(cache, image, transform_key(image, 1, vec(20, 20)), 1 << 20), -1);
    assert_int_equal(draws_before_keeping(cache, image, large, 0), 0);
    transform_cache_destroy(cache);
    image_free(image);
}

TEST(small_transforms_do_not_flush_a_large_one)
{
    Image *image = noisy_image(60);
    TransformCache *cache = transform_cache_create(kernels_best(), 1 << 20);
    TransformKey large = transform_key(image, 1, vec(3, 3));
    const Blit *kept = find_blit(cache, image, large);
    assert_non_null(kept);
    for (int i = 0; i < 400; i++)
        assert_non_null(find_blit(cache, image, transform_key(image, 0.1f * i, vec(1, 1 - i / 1000.0f))));
    assert_ptr_equal(transform_cache_redeem(cache, transform_cache_find(cache, image, large, 0)), kept);
    transform_cache_destroy(cache);
    image_free(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_ENTRY(a_name_gives_one_handle_with_a_size_and_frames),
        RIG_ENTRY(a_bad_file_draws_nothing_and_is_reported_once),
        RIG_ENTRY(a_preloaded_picture_needs_its_file_no_more),
        RIG_ENTRY(release_spares_what_the_next_frame_uses),
        RIG_ENTRY(a_large_picture_gains_its_detail_when_it_is_enlarged),
        cmocka_unit_test(a_full_cache_changes_no_pixel_and_the_portable_kernels_only_their_rounding),
        cmocka_unit_test(the_portable_kernels_draw_the_same_shapes),
        cmocka_unit_test(a_level_path_samples_what_a_slanting_one_does),
        cmocka_unit_test(a_ticket_is_void_once_the_ring_has_gone_round),
        cmocka_unit_test(the_cache_keeps_a_large_transform_once_it_is_much_used_and_a_huge_one_never),
        cmocka_unit_test(small_transforms_do_not_flush_a_large_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
