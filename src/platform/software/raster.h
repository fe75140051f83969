/* Fills convex polygons, shading between the colours of their corners. Polygons that share an edge neither
 * overlap nor leave a gap. */
#pragma once

#include "platform/render/frame.h"
#include "platform/software/kernels.h"

void raster_polygon(const Kernels *kernels, const RenderTarget *target, Box clip, const Vertex *corners,
                    int count);
/* As DRAW_RIBBON describes. */
void raster_ribbon(const Kernels *kernels, const RenderTarget *target, Box clip, const Vertex *vertices,
                   int count);
/* As DRAW_STREAK describes. */
void raster_streak(const Kernels *kernels, const RenderTarget *target, Box clip, const Vertex *vertices);
/* As DRAW_ROUND describes. */
void raster_round(const Kernels *kernels, const RenderTarget *target, Box clip, Vec2 centre,
                  const Vertex *vertices);
