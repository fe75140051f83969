/* The shop's three shelves. Each `menu` declares its tiles in `area`, and returns whether the choice changed.
 * `action` is the id of the button that accepting a tile leads to. */
#pragma once

#include "app/app.h"

/* ship_shelf.c: all but the modules. Drawing it returns the room that is left for the quartermaster. */
bool ship_shelf_menu(App *app, Rect area, int *chosen, const char *action);
Rect ship_shelf_draw(const App *app, Rect area);

/* module_shelf.c: a column for each family. */
bool module_shelf_menu(App *app, Rect area, int *chosen, const char *action);
void module_shelf_draw(const App *app, Rect area, int chosen);

/* socket_row.c: what is in each socket, at the right of `bar`. A click on one chooses its module. */
bool socket_row_menu(App *app, Rect bar, int *chosen);
void socket_row_draw(const App *app, Rect bar);

/* combination_shelf.c: `chosen` is a combination. */
bool combination_shelf_menu(App *app, Rect area, int *chosen, const char *action);

/* shop_tile.c */
enum { TILE_GAP = 6, SHELF_CAPTION_HEIGHT = 28 };
Widget shop_tile(const App *app, int item, Rect rect);
void paint_shop_tile(const Ui *ui, const Widget *tile);
/* Bright round what the buttons act on, and faint round what is only pointed at. */
void paint_shelf_frame(const Ui *ui, const Widget *widget);
