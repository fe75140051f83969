#include "ui/widget.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

uint32_t widget_key(const char *id, int index)
{
    uint32_t key = hash_bits((uint32_t)index + 1);
    for (; *id; id++)
        key = hash_bits(key + (unsigned char)*id);
    return key ? key : 1;
}

bool widgets_share_group(const Widget *a, const Widget *b)
{
    return strcmp(a->group, b->group) == 0;
}

bool widget_is_visible(const Widget *widget)
{
    return rect_contains(widget->clip, rect_centre(widget->rect));
}

Widget *layer_add(Layer *layer, const Widget *widget)
{
    layer->widgets = array_make_room(layer->widgets, layer->count, &layer->capacity, sizeof *widget);
    Widget *copy = &layer->widgets[layer->count++];
    *copy = *widget;
    copy->key = widget_key(widget->id, widget->index);
    copy->group = widget->group ? widget->group : widget->id;
    return copy;
}

void layer_free(Layer *layer)
{
    free(layer->widgets);
    *layer = (Layer){0};
}

const Widget *layer_focused(const Layer *layer)
{
    FOR_EACH (widget, layer->widgets, layer->count)
        if (widget->key == layer->focus)
            return widget;
    return NULL;
}
