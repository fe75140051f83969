#include "platform/render/dirty_cells.h"

#include <string.h>

#include "base/checksum.h"

static int shift_for(int size)
{
    int shift = 0;
    while (size > DIRTY_CELLS_MAX << shift)
        shift++;
    return shift;
}

static uint64_t mixed(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static uint64_t bits_of(Vec2 pair)
{
    uint64_t bits;
    memcpy(&bits, &pair, sizeof bits);
    return bits;
}

static uint64_t paired(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

static uint64_t fingerprint(const Frame *frame, const DrawCommand *command)
{
    Box box = command->bounds;
    uint64_t hash = mixed(paired(command->kind, command->flash),
                          paired(command->image ? command->image->serial : 0, command->color));
    hash = mixed(mixed(hash, paired((uint32_t)box.left, (uint32_t)box.top)),
                 paired((uint32_t)box.right, (uint32_t)box.bottom));
    hash = mixed(mixed(mixed(hash, bits_of(command->at)), bits_of(command->scale)),
                 bits_of(vec(command->angle, 0)));
    if (command->vertex_count > 0)
        hash = checksum(hash, frame->vertices + command->first_vertex,
                        (size_t)command->vertex_count * sizeof(Vertex));
    return hash;
}

/* The cells that a box, which must not be empty, touches. */
static Box cells_of(const DirtyCells *dirty, Box box)
{
    return (Box){box.left >> dirty->shift_x, box.top >> dirty->shift_y,
                 ((box.right - 1) >> dirty->shift_x) + 1, ((box.bottom - 1) >> dirty->shift_y) + 1};
}

DirtyCells dirty_cells_find(Fingerprints *previous, const Frame *frame)
{
    DirtyCells dirty = {shift_for(frame->width), shift_for(frame->height)};
    Box all = cells_of(&dirty, (Box){0, 0, max_int(frame->width, 1), max_int(frame->height, 1)});
    Fingerprints now = {0};
    FOR_EACH (command, frame->commands, frame->command_count) {
        uint64_t hash = fingerprint(frame, command);
        Box cells = box_intersect(cells_of(&dirty, command->bounds), all);
        for (int y = cells.top; y < cells.bottom; y++)
            for (int x = cells.left; x < cells.right; x++)
                now.cells[y][x] = mixed(now.cells[y][x], hash);
    }
    for (int y = 0; y < all.bottom; y++)
        for (int x = 0; x < all.right; x++) {
            uint64_t hash = now.cells[y][x] + paired((uint32_t)frame->width, (uint32_t)frame->height);
            dirty.rows[y] |= (uint64_t)(hash != previous->cells[y][x]) << x;
            previous->cells[y][x] = hash;
        }
    return dirty;
}

DirtyCells dirty_cells_all(const Frame *frame)
{
    DirtyCells dirty = {shift_for(frame->width), shift_for(frame->height)};
    memset(dirty.rows, 0xFF, sizeof dirty.rows);
    return dirty;
}

bool dirty_cells_are_none(const DirtyCells *dirty)
{
    FOR_EACH (row, dirty->rows, DIRTY_CELLS_MAX)
        if (*row)
            return false;
    return true;
}

/* Bits `first` up to but not including `end`. */
static uint64_t bits_between(int first, int end)
{
    return UINT64_MAX << first & UINT64_MAX >> (DIRTY_CELLS_MAX - end);
}

bool dirty_cells_touch(const DirtyCells *dirty, Box box)
{
    Box cells = cells_of(dirty, box);
    uint64_t changed = 0;
    for (int y = cells.top; y < cells.bottom; y++)
        changed |= dirty->rows[y];
    return changed & bits_between(cells.left, cells.right);
}

void dirty_cells_visit(const DirtyCells *dirty, Box box, void (*visit)(Box part, void *context),
                       void *context)
{
    if (box_is_empty(box))
        return;
    Box cells = cells_of(dirty, box);
    uint64_t columns = bits_between(cells.left, cells.right);
    for (int top = cells.top, bottom; top < cells.bottom; top = bottom) {
        uint64_t changed = dirty->rows[top] & columns;
        for (bottom = top + 1; bottom < cells.bottom && (dirty->rows[bottom] & columns) == changed;)
            bottom++;
        while (changed) {
            int first = __builtin_ctzll(changed), end = first + 1;
            while (end < DIRTY_CELLS_MAX && changed >> end & 1)
                end++;
            changed &= ~bits_between(first, end);
            Box run = {first << dirty->shift_x, top << dirty->shift_y, end << dirty->shift_x,
                       bottom << dirty->shift_y};
            visit(box_intersect(run, box), context);
        }
    }
}
