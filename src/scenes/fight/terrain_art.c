#include "scenes/fight/terrain_art.h"

/* A style has each shape in four looks, which make up a texture two tiles square. */
static int frame_of(int shape, CellIndex tile)
{
    return shape + TILE_SHAPES * ((tile.x & 1) + 2 * (tile.y & 1));
}

void terrain_draw(const FightView *view, const Lens *lens)
{
    const Terrain *terrain = &view->mission->terrain;
    if (!terrain->cells)
        return;
    Rect box = lens->box;
    CellIndex first = terrain_tile_at(terrain, lens_pick(lens, vec(box.x, box.y)));
    CellIndex last = terrain_tile_at(terrain, lens_pick(lens, vec(box.x + box.w, box.y + box.h)));
    /* From whole sixteenths of a pixel, so that each tile starts exactly where the last ends. */
    float side = roundf(16 * TERRAIN_CELL * lens->zoom) / 16;
    Vec2 origin = lens_point(lens, terrain_cell_middle(terrain, first));
    origin = vec(roundf(16 * origin.x) / 16, roundf(16 * origin.y) / 16);
    for (CellIndex tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            int shape = terrain_tile_shape(terrain, tile);
            Vec2 at = vec_along(origin, vec(tile.x - first.x, tile.y - first.y), side);
            if (shape != 0)
                draw_cell(lens->canvas, view->art.terrain, frame_of(shape, tile),
                          (Rect){at.x, at.y, side, side});
        }
    }
}
