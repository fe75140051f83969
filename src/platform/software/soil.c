#include "platform/software/soil.h"

static int shift_for(int size)
{
    int shift = 0;
    while (size > SOIL_CELLS << shift)
        shift++;
    return shift;
}

/* Bits `first` to `last`, both included. */
static uint64_t bits_between(int first, int last)
{
    return UINT64_MAX << first & UINT64_MAX >> (SOIL_CELLS - 1 - last);
}

static uint64_t columns_of(const Soil *soil, Box box)
{
    return bits_between(box.left >> soil->shift_x, (box.right - 1) >> soil->shift_x);
}

Soil soil_of(const Frame *frame, int skipped)
{
    Soil soil = {shift_for(frame->width), shift_for(frame->height)};
    for (int i = skipped; i < frame->command_count; i++) {
        Box box = frame->commands[i].bounds;
        uint64_t columns = columns_of(&soil, box);
        for (int row = box.top >> soil.shift_y; row <= (box.bottom - 1) >> soil.shift_y; row++)
            soil.rows[row] |= columns;
    }
    return soil;
}

void soil_visit(const Soil *soil, Box clip, void (*visit)(Box box, void *context), void *context)
{
    for (int row = clip.top >> soil->shift_y; row <= (clip.bottom - 1) >> soil->shift_y; row++) {
        for (uint64_t cells = soil->rows[row] & columns_of(soil, clip); cells;) {
            int first = __builtin_ctzll(cells), end = first + 1;
            while (end < SOIL_CELLS && cells >> end & 1)
                end++;
            cells &= ~bits_between(first, end - 1);
            Box run = {first << soil->shift_x, row << soil->shift_y, end << soil->shift_x,
                       (row + 1) << soil->shift_y};
            visit(box_intersect(run, clip), context);
        }
    }
}
