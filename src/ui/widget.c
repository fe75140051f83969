#include "ui/widget.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"

enum { FIRST_CAPACITY = 32 };

uint32_t widget_id(const char *name, int index)
{
    uint32_t id = hash_bits((uint32_t)index + 1);
    for (; *name; name++)
        id = hash_bits(id + (unsigned char)*name);
    return id ? id : 1;
}

bool widgets_are_kin(const Widget *a, const Widget *b)
{
    return a->family && b->family && strcmp(a->family, b->family) == 0;
}

bool widget_is_visible(const Widget *widget)
{
    return rect_contains(widget->clip, rect_centre(widget->rect));
}

static void make_room(Layer *layer)
{
    if (layer->count < layer->capacity)
        return;
    layer->capacity = max_int(2 * layer->capacity, FIRST_CAPACITY);
    Widget *widgets = allocate(layer->capacity, sizeof *widgets);
    if (layer->count)
        memcpy(widgets, layer->widgets, layer->count * sizeof *widgets);
    free(layer->widgets);
    layer->widgets = widgets;
}

static const char *keep_text(Layer *layer, const char *text)
{
    return text ? arena_copy_text(&layer->texts, text) : NULL;
}

Widget *layer_add(Layer *layer, const Widget *widget)
{
    make_room(layer);
    Widget *copy = &layer->widgets[layer->count++];
    *copy = *widget;
    copy->id = widget_id(widget->family ? widget->family : widget->label, widget->index);
    copy->label = keep_text(layer, widget->label);
    copy->value = keep_text(layer, widget->value);
    copy->detail = keep_text(layer, widget->detail);
    copy->help = keep_text(layer, widget->help);
    return copy;
}

void layer_clear(Layer *layer)
{
    layer->count = 0;
    arena_free(&layer->texts);
}

void layer_free(Layer *layer)
{
    layer_clear(layer);
    free(layer->widgets);
    *layer = (Layer){0};
}

const Widget *layer_focused(const Layer *layer)
{
    FOR_EACH (widget, layer->widgets, layer->count)
        if (widget->id == layer->focus)
            return widget;
    return NULL;
}
