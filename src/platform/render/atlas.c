#include "platform/render/atlas.h"

#include <string.h>

void atlas_clear(Atlas *atlas)
{
    Pixel white[ATLAS_COLUMN][ATLAS_COLUMN];
    memset(white, 0xFF, sizeof white);
    SDL_UpdateTexture(atlas->texture, &(SDL_Rect){0, 0, ATLAS_COLUMN, ATLAS_COLUMN}, white, sizeof white[0]);
    memset(atlas->heights, 0, sizeof atlas->heights);
    atlas->heights[0] = ATLAS_COLUMN;
    atlas->generation++;
}

bool atlas_accepts(const Atlas *atlas, const Image *image)
{
    return max_int(image->width, image->height) <= atlas->side / 2;
}

/* Skyline packing: sets the position of `area` to the highest that is free, and marks it as filled. */
static bool reserve(Atlas *atlas, SDL_Rect *area)
{
    int columns = (area->w + ATLAS_COLUMN - 1) / ATLAS_COLUMN;
    area->y = atlas->side;
    for (int first = 0; first + columns <= atlas->side / ATLAS_COLUMN; first++) {
        int top = 0;
        for (int i = first; i < first + columns && top < area->y; i++)
            top = max_int(top, atlas->heights[i]);
        if (top < area->y)
            *area = (SDL_Rect){first * ATLAS_COLUMN, top, area->w, area->h};
    }
    if (area->y + area->h > atlas->side)
        return false;
    FOR_EACH (height, atlas->heights + area->x / ATLAS_COLUMN, columns)
        *height = area->y + area->h;
    return true;
}

bool atlas_add(Atlas *atlas, Image *image)
{
    if (image->atlas_place.generation == atlas->generation)
        return true;
    SDL_Rect area = {.w = image->width + 2, .h = image->height + 2};
    if (!reserve(atlas, &area))
        return false;
    SDL_UpdateTexture(atlas->texture, &area, image_row(image, -1) - 1, image->pitch * (int)sizeof(Pixel));
    image->atlas_place = (AtlasPlace){atlas->generation, area.x, area.y};
    return true;
}
