#include "app/download_bar.h"

#include "app/scene_manager.h"
#include "platform/download.h"

enum { WAIT_PANEL_WIDTH = 560, METER_HEIGHT = 10, LINE_THICKNESS = 3 };
enum { UNSHOWN_WAIT_TICKS = TICKS_PER_SECOND / 4 }; /* for a shorter wait the panel would only flash */

static void draw_wait(const Ui *ui, const char *text, Color color)
{
    Vec2 size = {WAIT_PANEL_WIDTH, HEADING_HEIGHT + SPACE_S + METER_HEIGHT + 2 * SPACE_L};
    Rect panel = rect_around(rect_centre(VIEW_AREA), size), rest = inset(panel, SPACE_XL, SPACE_L);
    paint_panel(ui, panel);
    paint_line(ui, cut_row(&rest, HEADING_HEIGHT, SPACE_S), PEN(TYPE_STRONG, .align = ALIGN_CENTRE), text);
    paint_meter(ui, rest, download_progress(), color);
}

void download_bar_draw(const App *app)
{
    DownloadState state = download_state();
    if (state == DOWNLOADS_DONE)
        return;
    Color color = state == DOWNLOADS_FAILING ? THEME_ALERT : THEME_ACCENT;
    if (app->waited_ticks > UNSHOWN_WAIT_TICKS) {
        draw_wait(&app->ui,
                  state == DOWNLOADS_FAILING ? tr("A download failed. Trying again…") : tr("Loading…"),
                  color);
    } else if (!app_is_in_play(app)) {
        Rect area = canvas_area(app->canvas), line = cut_top(&area, LINE_THICKNESS);
        draw_rect(app->canvas, line, THEME_LINE);
        line.w *= download_progress();
        draw_rect(app->canvas, line, color);
    }
}
