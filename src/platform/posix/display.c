/* The desktops of Linux. SDL needs help only on X11. */
#include "platform/display.h"

#include <SDL_syswm.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/scrnsaver.h>
#include <dlfcn.h>
#include <glob.h>

#include "base/basics.h"

/* X11's libraries are loaded only when they are needed, as SDL does, so that the game starts on a desktop
 * that lacks them. They are never unloaded, because they leave their callbacks with the display. */
#define FUNCTION(library, name) ((__typeof__(name) *)dlsym(library, #name))

static bool any_file_matches(const char *pattern)
{
    glob_t found;
    bool any = glob(pattern, GLOB_NOSORT, NULL, &found) == 0;
    globfree(&found);
    return any;
}

bool display_has_gpu(void)
{
    /* Mesa's drivers, NVIDIA's, and Windows' under WSL. A bare framebuffer has no render node. */
    return any_file_matches("/dev/dri/renderD*") || any_file_matches("/dev/nvidiactl") ||
           any_file_matches("/dev/dxg");
}

/* NULL if the window is not on X11. */
static Display *display_of(SDL_Window *window)
{
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    bool on_x11 = SDL_GetWindowWMInfo(window, &system) && system.subsystem == SDL_SYSWM_X11;
    return on_x11 ? system.info.x11.display : NULL;
}

/* A request that the server does not know would end the program. */
static bool has_randr_1_3(void *randr, Display *display)
{
    int first_event, first_error, major, minor;
    return FUNCTION(randr, XRRQueryExtension)(display, &first_event, &first_error) &&
           FUNCTION(randr, XRRQueryVersion)(display, &major, &minor) && (major > 1 || minor >= 3);
}

static int mode_rate(const XRRScreenResources *screen, RRMode id)
{
    FOR_EACH (mode, screen->modes, screen->nmode) {
        if (mode->id != id || !mode->hTotal || !mode->vTotal)
            continue;
        double rate = (double)mode->dotClock / mode->hTotal / mode->vTotal;
        rate *= mode->modeFlags & RR_Interlace ? 2 : 1;
        rate /= mode->modeFlags & RR_DoubleScan ? 2 : 1;
        return (int)SDL_lround(rate);
    }
    return 0;
}

int display_refresh_rate(SDL_Window *window, SDL_Point point)
{
    Display *display = display_of(window);
    void *randr = display ? dlopen("libXrandr.so.2", RTLD_LAZY) : NULL;
    if (!randr || !has_randr_1_3(randr, display))
        return 0;
    XRRScreenResources *screen =
        FUNCTION(randr, XRRGetScreenResourcesCurrent)(display, DefaultRootWindow(display));
    if (!screen)
        return 0;
    int rate = 0;
    for (int i = 0; i < screen->ncrtc && rate == 0; i++) {
        XRRCrtcInfo *crtc = FUNCTION(randr, XRRGetCrtcInfo)(display, screen, screen->crtcs[i]);
        if (crtc &&
            SDL_PointInRect(&point, &(SDL_Rect){crtc->x, crtc->y, (int)crtc->width, (int)crtc->height}))
            rate = mode_rate(screen, crtc->mode);
        FUNCTION(randr, XRRFreeCrtcInfo)(crtc);
    }
    FUNCTION(randr, XRRFreeScreenResources)(screen);
    return rate;
}

void display_resume_screensaver(SDL_Window *window)
{
    Display *display = display_of(window);
    void *saver = display ? dlopen("libXss.so.1", RTLD_LAZY) : NULL;
    int first_event, first_error, major, minor;
    if (saver && FUNCTION(saver, XScreenSaverQueryExtension)(display, &first_event, &first_error) &&
        FUNCTION(saver, XScreenSaverQueryVersion)(display, &major, &minor) && (major > 1 || minor >= 1))
        FUNCTION(saver, XScreenSaverSuspend)(display, False);
}
