/* Text, icons, frames and meters in the theme, for a scene's `draw` and for painters. */
#pragma once

#include "platform/draw.h"
#include "platform/text.h"
#include "ui/state.h"

/* All zero is body text in the text colour, aligned left. */
typedef struct Pen {
    Type type;
    Color color;
    Align align;
    bool shadow;
    bool middle; /* wrapped text is centred in the height of its box */
} Pen;

#define PEN(...) ((Pen){__VA_ARGS__})

/* At the size that the player has asked for. With a `width` above 0, it wraps. */
TextStyle pen_style(const Ui *ui, Pen pen, float width);
float pen_width(const Ui *ui, Pen pen, const char *text);
/* Of the text wrapped to `width`. */
float pen_height(const Ui *ui, Pen pen, float width, const char *text);

/* Text never leaves its box: larger text shrinks to the usual size, a translation a little further, and after
 * that it is cut short. */

/* One line through the middle of the box. Returns its width. */
float paint_line(const Ui *ui, Rect box, Pen pen, const char *text);
/* Wrapped from the top of the box. Returns its height. */
float paint_text(const Ui *ui, Rect box, Pen pen, const char *text);
/* The same, and cuts it from `rest`. Empty text takes no room. */
void paint_paragraph(const Ui *ui, Rect *rest, Pen pen, const char *text);
/* Wrapped, with only the first `shown` characters there yet. */
float paint_typing(const Ui *ui, Rect box, Pen pen, const char *text, int shown);
/* An icon and a line in the pen's colour, aligned as one. Returns their width. */
float paint_tagged(const Ui *ui, Rect box, Pen pen, const char *icon, const char *text);
/* A dim name at the left, and its value at the right. */
void paint_pair(const Ui *ui, Rect box, const char *name, const char *value);
/* A caption, with a rule to the right of it. */
void paint_caption(const Ui *ui, Rect box, const char *text);

void paint_icon(const Ui *ui, const char *icon, Vec2 centre, float size, Color color);
/* A small disc with an icon cut into it, to pin on something. */
void paint_badge(const Ui *ui, const char *icon, Vec2 centre, Color color);
/* A ring that spreads from one radius to the other again and again, round a place to go to. */
void paint_beacon(const Ui *ui, Vec2 centre, float from, float to, float ticks);
/* A picture's name may be NULL in these, for none. */
Picture *find_picture(Canvas *canvas, const char *name);
void preload_picture(Canvas *canvas, const char *name); /* starts decoding it in the background */
/* It is at most 1, since an enlarged picture would blur. */
float scale_to_fit(Vec2 size, Rect box);
/* Centred in the box, and shrunk if need be to fit it. An unset tint leaves it as it is. */
void paint_picture(const Ui *ui, const char *name, Rect box, Color tint);

void paint_panel(const Ui *ui, Rect rect);
/* A panel runs from this down to THEME_PANEL. */
Color panel_top_color(void);
/* A darker recess within a panel. */
void paint_well(const Ui *ui, Rect rect);
/* The body of a widget, as its focus and selection have it. */
void paint_plate(const Ui *ui, const Widget *widget);
/* The same, but sunk back if it is `vacant` and not selected. */
void paint_plate_as(const Ui *ui, const Widget *widget, bool vacant);
/* An icon, a heading and a line in the middle of a list that has nothing in it yet. */
void paint_empty_list(const Ui *ui, Rect box, const char *icon, const char *heading, const char *text);
/* A speech bubble, with its tail just outside it, toward the speaker. */
void paint_speech(const Ui *ui, Rect rect, Color fill, bool from_right);
/* The bars along the top and the bottom of the window, as wide as the view. */
Rect header_area(const Ui *ui);
Rect footer_area(const Ui *ui);
/* All of the window between them. */
Rect body_area(const Ui *ui);
/* The rect, as wide as the window. */
Rect full_width(const Ui *ui, Rect rect);
/* The bar along the top, with a title unless that is NULL. */
void paint_header(const Ui *ui, const char *title);

/* The same bar, announcing how a flight ended. */
void paint_outcome_header(const Ui *ui, const char *verdict, Color color);
/* An icon and a figure, cut from the right of a header's bar. */
void paint_gauge(const Ui *ui, Rect *bar, const char *icon, Color color, const char *text);
/* `share` runs from 0 to 1. */
void paint_meter(const Ui *ui, Rect rect, float share, Color color);
/* A meter in `count` steps. */
void paint_pips(const Ui *ui, Rect rect, int lit, int count, Color color);

/* The name of a key or a button in a cap, at the left of the box. */
void paint_key(const Ui *ui, Rect box, const char *name);
float key_width(const Ui *ui, const char *name);
