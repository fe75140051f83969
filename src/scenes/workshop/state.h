/* What the workshop remembers. It lasts as long as the stage, through every reload. */
#pragma once

#include "app/app.h"
#include "flight/stand_in.h"
#include "scenes/fight/view.h"

typedef struct Workshop {
    bool is_watching;   /* it has been opened, and from then on a saved file is read again */
    double files_stamp; /* changes when the mission or a file of its pack is written */
    int ticks;
    cJSON *source; /* the mission's, for showing its commands */
    Error problem; /* why the file does not load, or else the first thing that --check finds; or "" */

    Vec2 centre;
    float zoom;
    bool follows_ship;
    Vec2 grabbed; /* where on the screen the pointer was pressed */
    bool is_grabbing, has_dragged;
    Vec2 pointer_was;
    Vec2 mark; /* the point of the arena under the pointer, or with no mouse in the middle */

    bool running, fast, hides_marks;
    Autopilot pilot;
} Workshop;

enum { WORKSHOP_PANEL_WIDTH = 360 };

static inline Rect workshop_panel_area(const Ui *ui)
{
    Rect area = body_area(ui);
    return cut_right(&area, WORKSHOP_PANEL_WIDTH);
}

/* Where the arena is shown. */
static inline Rect workshop_map_area(const Ui *ui)
{
    Rect area = body_area(ui);
    cut_right(&area, WORKSHOP_PANEL_WIDTH);
    return area;
}

static inline Lens workshop_lens(const Workshop *workshop, const Ui *ui, float blend)
{
    return (Lens){ui->canvas, workshop_map_area(ui), workshop->centre, workshop->zoom, blend};
}

/* As a mission file spells it. */
static inline const char *describe_point(const Ui *ui, Vec2 point)
{
    return arena_format(ui->texts, "[%ld, %ld]", lroundf(point.x), lroundf(point.y));
}
