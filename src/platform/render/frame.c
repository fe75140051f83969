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

size_t frame_bytes(const Frame *frame)
{
    return (size_t)frame->command_capacity * sizeof(DrawCommand) +
           (size_t)frame->vertex_capacity * sizeof(Vertex);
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

void frame_add(Frame *frame, const DrawCommand *command)
{
    frame->commands = with_room_for(frame->command_count + 1, frame->commands, &frame->command_capacity,
                                    sizeof(DrawCommand));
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
