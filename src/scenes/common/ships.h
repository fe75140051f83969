/* Ships in menus. None is drawn larger than in a fight, since its picture would blur in a large window. */
#pragma once

#include "content/content.h"
#include "ui/paint.h"

/* A kind of ship, with the catalog that holds its parts. */
typedef struct Specimen {
    const Content *content;
    const Catalog *catalog;
    const ShipDef *def;
    bool known; /* otherwise it is a silhouette */
} Specimen;

void specimen_preload(Canvas *canvas, Specimen specimen);
/* Shrunk to fit the box. */
void paint_specimen(const Ui *ui, Specimen specimen, Rect box);
/* On a scanner's screen that fills the box. */
void paint_specimen_scanned(const Ui *ui, Specimen specimen, Rect box);

/* An engine's flame, from its nozzle backward. */
void paint_flame(const Ui *ui, Vec2 nozzle, float angle, float scale, Color color, float ticks);
/* The KIT-E under way, with its engines lit. `scale` is at most 1. */
void paint_kite(const Ui *ui, const Content *content, Vec2 at, float angle, float scale, float ticks);
/* The same at full size, weaving gently about `at`. */
void paint_kite_cruising(const Ui *ui, const Content *content, Vec2 at, float angle, float ticks);
