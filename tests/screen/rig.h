/* A window, canvas and input on a scratch data folder, for testing the platform layer by itself. */
#pragma once

#include <string.h>

#include "gestures.h"
#include "platform/draw.h"
#include "testing.h"

typedef struct Rig {
    Path folder; /* has the real fonts, and the pictures below */
    Canvas *canvas;
    Window *window;
    Input *input;
} Rig;

/* Defines a test that gets a fresh `rig`. List it with RIG_ENTRY. */
#define RIG_TEST(name)                                                                                       \
    static void name##_body(Rig *rig);                                                                       \
    static void name(void **state)                                                                           \
    {                                                                                                        \
        name##_body(*state);                                                                                 \
    }                                                                                                        \
    static void name##_body(Rig *rig)
#define RIG_ENTRY(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

/* The pictures, by logical size:
 *   ships/flag      40 by 20: red behind, blue in front
 *   ships/large     400 by 400: lines one pixel of the file wide, white and black in turn
 *   ships/wedge     100 by 100: the red half below a diagonal
 *   fx/lights       three frames of 8: red, green, blue
 *   backdrops/ramp  200 by 100: red is x, and green is y */
int rig_set_up(void **state);
int rig_tear_down(void **state);

/* Keeps SDL off the desktop's message bus, where looking for one leaks. The set-up calls it. */
void rig_isolate(void);

enum { MOST_TEXTURE_SWITCHES = 30 }; /* in a frame */
/* Fails unless the window has the renderer that SDL_RENDER_DRIVER names, if it names one, and has kept to
 * MOST_TEXTURE_SWITCHES. Both kinds of tear-down call it. */
void rig_check_renderer(const Window *window);

bool rig_has_gpu(const Rig *rig);
void rig_resize(Rig *rig, int width, int height);
/* Presents a frame with only this in it. */
bool rig_show(Rig *rig, Sprite sprite);
Picture *rig_picture(Rig *rig, const char *name);
/* Until the background loads are done. */
void rig_wait_for_pictures(Rig *rig);
/* The smallest rectangle of output pixels that holds all but black ones. */
Rect rig_drawn_bounds(Rig *rig);
/* The sum of the red channel, counting full red as 1. */
float rig_coverage(Rig *rig);

/* To within rounding. */
#define assert_pixel(rig, x, y, rgb) rig_check_pixel(rig, x, y, rgb, __FILE__, __LINE__)
void rig_check_pixel(Rig *rig, int x, int y, uint32_t rgb, const char *file, int line);
