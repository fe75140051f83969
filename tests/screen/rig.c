#include "rig.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"

typedef Color Painter(int x, int y);

static Color paint_flag(int x, int y)
{
    (void)y;
    return color_hex(x < 40 ? 0xFF0000 : 0x0000FF);
}

static Color paint_lines(int x, int y)
{
    (void)y;
    return x % 2 ? COLOR_WHITE : COLOR_BLACK;
}

static Color paint_wedge(int x, int y)
{
    return x <= y ? color_hex(0xFF0000) : COLOR_CLEAR;
}

static Color paint_lights(int x, int y)
{
    (void)y;
    return color_hex(0xFF0000U >> 8 * (x / 16));
}

static Color paint_ramp(int x, int y)
{
    return (Color){x, y, 0, 255};
}

static void write_picture(const Rig *rig, const char *folder, const char *file, int width, int height,
                          Painter *paint)
{
    Error error;
    Path parent = path_join(rig->folder.text, folder);
    assert_true(folder_make(parent.text, &error));
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_RGBA32);
    Color *pixels = surface->pixels;
    for (int i = 0; i < width * height; i++)
        pixels[i] = paint(i % width, i / width);
    assert_int_equal(IMG_SavePNG(surface, path_join(parent.text, file).text), 0);
    SDL_FreeSurface(surface);
}

void rig_isolate(void)
{
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
}

void rig_check_renderer(const Window *window)
{
    const char *asked = getenv("SDL_RENDER_DRIVER");
    if (asked)
        assert_string_equal(window_renderer_name(window), asked);
    assert_in_range(window_most_texture_switches(window), 0, MOST_TEXTURE_SWITCHES);
}

bool rig_has_gpu(const Rig *rig)
{
    return strcmp(window_renderer_name(rig->window), "software") != 0;
}

int rig_set_up(void **state)
{
    rig_isolate();
    Rig *rig = *state = allocate(1, sizeof *rig);
    rig->folder = scratch_folder();
    assert_int_equal(symlink(SOURCE_DIR "/fonts", path_join(rig->folder.text, "fonts").text), 0);
    rig->canvas = canvas_create(rig->folder.text);
    write_picture(rig, "gfx/ships", "flag.png", 80, 40, paint_flag);
    write_picture(rig, "gfx/ships", "large.png", 800, 800, paint_lines);
    write_picture(rig, "gfx/ships", "wedge.png", 200, 200, paint_wedge);
    write_picture(rig, "gfx/fx", "lights.png", 48, 16, paint_lights);
    write_picture(rig, "gfx/backdrops", "ramp.png", 200, 100, paint_ramp);
    Error error;
    rig->window = window_open(rig->canvas, &(WindowSettings){0}, &error);
    if (!rig->window)
        fail_msg("%s", error.text);
    rig->input = input_open(rig->window, rig->folder.text);
    input_poll(rig->input);
    input_end_tick(rig->input);
    return 0;
}

int rig_tear_down(void **state)
{
    Rig *rig = *state;
    if (rig->window)
        rig_check_renderer(rig->window);
    input_close(rig->input);
    window_close(rig->window);
    canvas_destroy(rig->canvas);
    folder_remove(rig->folder.text);
    free(rig);
    return 0;
}

void rig_resize(Rig *rig, int width, int height)
{
    window_apply(rig->window, &(WindowSettings){width, height});
    input_poll(rig->input);
}

bool rig_show(Rig *rig, Sprite sprite)
{
    window_begin_frame(rig->window);
    draw_sprite(rig->canvas, &sprite);
    return window_present(rig->window);
}

Picture *rig_picture(Rig *rig, const char *name)
{
    return picture_find(rig->canvas, name);
}

void rig_wait_for_pictures(Rig *rig)
{
    while (pictures_loading(rig->canvas))
        clock_sleep_until(clock_now() + 0.001);
}

Rect rig_drawn_bounds(Rig *rig)
{
    WindowSettings size = window_settings(rig->window);
    int left = size.width, top = size.height, right = 0, bottom = 0;
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            Color color = window_pixel(rig->window, x, y);
            if (color.r || color.g || color.b) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

float rig_coverage(Rig *rig)
{
    WindowSettings size = window_settings(rig->window);
    int64_t sum = 0;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            sum += window_pixel(rig->window, x, y).r;
    return (float)sum / 255;
}

void rig_check_pixel(Rig *rig, int x, int y, uint32_t rgb, const char *file, int line)
{
    const int tolerance = 2;
    Color seen = window_pixel(rig->window, x, y), wanted = color_hex(rgb);
    if (!seen.a || abs(seen.r - wanted.r) > tolerance || abs(seen.g - wanted.g) > tolerance ||
        abs(seen.b - wanted.b) > tolerance)
        fail_msg("%s:%d: pixel %d, %d is %02X%02X%02X, not %06X", file, line, x, y, seen.r, seen.g, seen.b,
                 rgb);
}
