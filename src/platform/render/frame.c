#include "platform/render/frame.h"

#include <stdlib.h>
#include <string.h>

void frame_clear(Frame *frame)
{
    frame->command_count = frame->vertex_count = 0;
}

void frame_free(Frame *frame)
{
    free(frame->commands);
    free(frame->vertices);
    *frame = (Frame){0};
}

static void *with_room_for(int needed, void *items, int *capacity, size_t size)
{
    if (needed <= *capacity)
        return items;
    void *larger = allocate(2 * (size_t)needed, size);
    if (items)
        memcpy(larger, items, (size_t)*capacity * size);
    free(items);
    *capacity = 2 * needed;
    return larger;
}

void frame_add(Frame *frame, const Command *command)
{
    frame->commands =
        with_room_for(frame->command_count + 1, frame->commands, &frame->command_capacity, sizeof(Command));
    frame->commands[frame->command_count++] = *command;
}

int frame_add_vertices(Frame *frame, const Vertex *vertices, int count)
{
    int first = frame->vertex_count;
    frame->vertices = with_room_for(first + count, frame->vertices, &frame->vertex_capacity, sizeof(Vertex));
    memcpy(frame->vertices + first, vertices, (size_t)count * sizeof(Vertex));
    frame->vertex_count += count;
    return first;
}

static bool same_vec(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_command(const Frame *before, int before_index, const Frame *after, int after_index)
{
    const Command *a = &before->commands[before_index], *b = &after->commands[after_index];
    if (a->kind != b->kind || !box_equal(a->bounds, b->bounds) || a->color != b->color ||
        a->flash != b->flash || a->angle != b->angle || !same_vec(a->at, b->at) ||
        !same_vec(a->scale, b->scale) || a->image != b->image || a->vertex_count != b->vertex_count)
        return false;
    for (int i = 0; i < a->vertex_count; i++) {
        Vertex p = before->vertices[a->first_vertex + i], q = after->vertices[b->first_vertex + i];
        if (!same_vec(p.at, q.at) || p.color != q.color)
            return false;
    }
    return true;
}

Change frame_all_new(const Frame *frame)
{
    return (Change){{0, 0, frame->width, frame->height}};
}

static int leading_tiles(const Frame *frame)
{
    int count = 0;
    while (count < frame->command_count && frame->commands[count].kind == COMMAND_TILE)
        count++;
    return count;
}

int frame_shared_tiles(const Frame *before, const Frame *after)
{
    int count = leading_tiles(after);
    if (leading_tiles(before) != count)
        return 0;
    for (int i = 0; i < count; i++)
        if (!same_command(before, i, after, i))
            return 0;
    return count;
}

/* Commands are paired from the end for as long as they match, and the rest from the start. That finds
 * both changes in place and one run that was added or removed, as when a menu's focus moves. */
Box frame_difference(const Frame *before, const Frame *after)
{
    int old_count = before->command_count, new_count = after->command_count;
    while (old_count > 0 && new_count > 0 && same_command(before, old_count - 1, after, new_count - 1)) {
        old_count--;
        new_count--;
    }
    Box changed = {0};
    for (int i = 0; i < max_int(old_count, new_count) && !box_equal(changed, after->view); i++) {
        if (i < old_count && i < new_count && same_command(before, i, after, i))
            continue;
        if (i < old_count)
            changed = box_unite(changed, before->commands[i].bounds);
        if (i < new_count)
            changed = box_unite(changed, after->commands[i].bounds);
    }
    return changed;
}
