#include "platform/render/occlusion.h"

#include <string.h>

enum { SMALLEST_CELL = 16, BLOCK = 16, SMALLEST_AREA = 160 * 160 };

/* What a square of an image has. The bits of several add up. */
enum { HAS_INK = 1, HAS_GAPS = 2 };

static int blocks_in(int pixels)
{
    return (pixels + BLOCK - 1) / BLOCK;
}

static const uint8_t *blocks_of(Image *image)
{
    if (image->blocks)
        return image->blocks;
    int across = blocks_in(image->width);
    image->blocks = allocate((size_t)across, (size_t)blocks_in(image->height));
    for (int y = 0; y < image->height; y++) {
        const Pixel *row = image_row(image, y);
        for (int left = 0; left < image->width; left += BLOCK) {
            Pixel any = 0, all = PIXEL_WHITE;
            for (int x = left; x < min_int(left + BLOCK, image->width); x++) {
                any |= row[x];
                all &= row[x];
            }
            image->blocks[y / BLOCK * across + left / BLOCK] |=
                (any ? HAS_INK : 0) | (all < PIXEL_BLACK ? HAS_GAPS : 0);
        }
    }
    return image->blocks;
}

/* Of all the image's pixels that the filter may read for this box of the output. */
static int contents_of(const DrawCommand *command, Box box)
{
    Image *image = command->image;
    if (command->kind == DRAW_TILE)
        return HAS_INK;
    Box read = {(int)floorf((box.left - command->at.x) / command->scale.x) + image->pivot_x - 1,
                (int)floorf((box.top - command->at.y) / command->scale.y) + image->pivot_y - 1,
                (int)ceilf((box.right - command->at.x) / command->scale.x) + image->pivot_x + 1,
                (int)ceilf((box.bottom - command->at.y) / command->scale.y) + image->pivot_y + 1};
    Box within = box_intersect(read, (Box){0, 0, image->width, image->height});
    int contents = box_equal(read, within) ? 0 : HAS_GAPS;
    const uint8_t *blocks = blocks_of(image);
    for (int y = within.top / BLOCK; within.left < within.right && y * BLOCK < within.bottom; y++)
        for (int x = within.left / BLOCK; within.top < within.bottom && x * BLOCK < within.right; x++)
            contents |= blocks[y * blocks_in(image->width) + x];
    return contents;
}

bool occlusion_applies(const DrawCommand *command)
{
    return (command->kind == DRAW_TILE || command->kind == DRAW_SPRITE) && command->angle == 0 &&
           !command->flash && box_area(command->bounds) >= SMALLEST_AREA;
}

static Box cells_of(const Occlusion *occlusion, Box box)
{
    int side = occlusion->side;
    return (Box){box.left / side, box.top / side, (box.right + side - 1) / side,
                 (box.bottom + side - 1) / side};
}

static Box box_of(const Occlusion *occlusion, Box cells)
{
    int side = occlusion->side;
    return (Box){cells.left * side, cells.top * side, cells.right * side, cells.bottom * side};
}

void occlusion_find(Occlusion *occlusion, const Frame *frame)
{
    occlusion->frame = frame;
    occlusion->side =
        max_int(SMALLEST_CELL, 1 + max_int(frame->width / OCCLUSION_COLUMNS, frame->height / OCCLUSION_ROWS));
    memset(occlusion->hidden_before, 0, sizeof occlusion->hidden_before);
    FOR_EACH (command, frame->commands, frame->command_count) {
        if (command->kind != DRAW_SPRITE || command->color < PIXEL_BLACK || !occlusion_applies(command))
            continue;
        Box cells = cells_of(occlusion, command->bounds);
        for (int y = cells.top; y < cells.bottom; y++) {
            for (int x = cells.left; x < cells.right; x++) {
                Box box = box_of(occlusion, (Box){x, y, x + 1, y + 1});
                if (box_equal(box_intersect(box, command->bounds), box) &&
                    contents_of(command, box) == HAS_INK)
                    occlusion->hidden_before[y][x] = (int)(command - frame->commands);
            }
        }
    }
}

/* Takes the largest block of wanted cells that has its top left at this one: across first, and then down. */
static Box take_block(bool wanted[][OCCLUSION_COLUMNS], Box cells, int x, int y)
{
    Box block = {x, y, x, y};
    while (block.right < cells.right && wanted[y][block.right])
        block.right++;
    size_t width = (size_t)(block.right - x);
    for (; block.bottom < cells.bottom && !memchr(&wanted[block.bottom][x], false, width); block.bottom++)
        memset(&wanted[block.bottom][x], false, width);
    return block;
}

void occlusion_visit(const Occlusion *occlusion, const DrawCommand *command,
                     void (*visit)(Box box, void *context), void *context)
{
    bool wanted[OCCLUSION_ROWS][OCCLUSION_COLUMNS];
    Box cells = cells_of(occlusion, command->bounds);
    for (int y = cells.top; y < cells.bottom; y++)
        for (int x = cells.left; x < cells.right; x++)
            wanted[y][x] = command - occlusion->frame->commands >= occlusion->hidden_before[y][x] &&
                           contents_of(command, box_of(occlusion, (Box){x, y, x + 1, y + 1})) & HAS_INK;
    for (int y = cells.top; y < cells.bottom; y++)
        for (int x = cells.left; x < cells.right; x++)
            if (wanted[y][x])
                visit(box_intersect(box_of(occlusion, take_block(wanted, cells, x, y)), command->bounds),
                      context);
}
