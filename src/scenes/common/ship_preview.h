/* Ships in menus. No picture is enlarged, since it would blur in a large window: a ship is shown large only
 * if gfx/closeups/ has a picture of the same name as its own. */
#pragma once

#include "content/content.h"
#include "ui/ui.h"

/* A kind of ship, with the catalog that holds its parts. */
typedef struct ShipPreview {
    const Content *content;
    const Catalog *catalog;
    const ShipDef *def;
    bool known; /* otherwise it is a silhouette */
} ShipPreview;

void ship_preview_preload(const Ui *ui, ShipPreview preview);
/* Shrunk to fit the box. */
void paint_ship_preview(const Ui *ui, ShipPreview preview, Rect box);
/* On a scanner's screen, close up if it can be, and its heading under that. Both are cut from `rest`. */
void paint_ship_on_scanner(const Ui *ui, ShipPreview preview, Rect *rest, float height, const char *heading);

/* An engine's flame, from its nozzle backward. */
void paint_flame(const Ui *ui, Vec2 nozzle, float angle, float scale, Color color, float ticks);
/* The KIT-E under way, with its engines lit. `scale` is at most 1. */
void paint_kite(const Ui *ui, const Content *content, Vec2 at, float angle, float scale, float ticks);
/* The same, or one of its sisters, from close by. */
void paint_kite_close(const Ui *ui, const Content *content, const Airframe *airframe, Vec2 at, float angle);
/* The same, level and with its engines off, as wide as `width` at most. */
void paint_kite_parked(const Ui *ui, const Content *content, Vec2 at, float width);
/* Any of them, shrunk to fit the box. */
void paint_airframe(const Ui *ui, const Content *content, const Airframe *airframe, Rect box, Color tint);
void kite_preload_close(const Ui *ui, const Content *content);
/* Under way at the size of a fight, weaving gently about `at`. */
void paint_kite_cruising(const Ui *ui, const Content *content, Vec2 at, float angle, float ticks);
