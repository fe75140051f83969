#include "ui/focus.h"

#define ASIDE_COST 3.0f       /* a pixel out of line counts for this many ahead */
#define OFF_CENTRE_COST 0.1f  /* settles ties between widgets that are all in line */
#define OTHER_GROUP_COST 1e4f /* a list is walked to its end before it is left */
#define WIDEST_SLOPE 1.0f     /* sideways steps go no steeper than this */

/* The rectangle, turned so that `direction` is +x. */
static Rect turned(Rect r, MenuAction direction)
{
    if (direction == MENU_UP || direction == MENU_DOWN)
        r = (Rect){r.y, r.x, r.h, r.w};
    if (direction == MENU_UP || direction == MENU_LEFT)
        r.x = -r.x - r.w;
    return r;
}

/* Lower is nearer; INFINITY if `to` does not lie that way. */
static float step_cost(const Widget *from, const Widget *to, MenuAction direction)
{
    bool grouped = widgets_share_group(from, to);
    if (to->pointer_only || (!grouped && !widget_is_visible(to)))
        return INFINITY;
    Rect a = turned(from->rect, direction), b = turned(to->rect, direction);
    if (rect_centre(b).x <= a.x + a.w || b.x <= rect_centre(a).x)
        return INFINITY;
    float ahead = max_float(b.x - (a.x + a.w), 0);
    float aside = max_float(max_float(b.y - (a.y + a.h), a.y - (b.y + b.h)), 0);
    if (is_sideways(direction) && aside > 0 && !from->round &&
        (grouped || aside > (rect_centre(b).x - rect_centre(a).x) * WIDEST_SLOPE))
        return INFINITY;
    float off_centre = fabsf(rect_centre(b).y - rect_centre(a).y);
    return ahead + aside * ASIDE_COST + off_centre * OFF_CENTRE_COST + (grouped ? 0 : OTHER_GROUP_COST);
}

static const Widget *entry_point(const Layer *layer, const Widget *from, const Widget *to,
                                 MenuAction direction)
{
    if (to && widgets_share_group(from, to))
        return to;
    bool leads_right = direction == MENU_RIGHT && from->right_key;
    FOR_EACH (widget, layer->widgets, layer->count)
        if (leads_right ? widget->key == from->right_key
                        : to && widget->selected && widgets_share_group(widget, to))
            return widget;
    return to;
}

const Widget *focus_default(const Layer *layer)
{
    const Widget *best = NULL;
    FOR_EACH (widget, layer->widgets, layer->count)
        if (widget->preferred || (!best && !widget->pointer_only))
            best = widget;
    return best;
}

const Widget *focus_neighbour(const Layer *layer, const Widget *from, MenuAction direction)
{
    const Widget *nearest = NULL;
    float least = INFINITY;
    FOR_EACH (widget, layer->widgets, layer->count) {
        float cost = step_cost(from, widget, direction);
        if (cost < least) {
            least = cost;
            nearest = widget;
        }
    }
    return entry_point(layer, from, nearest, direction);
}

const Widget *focus_wrap(const Layer *layer, const Widget *from, MenuAction direction)
{
    if (is_sideways(direction))
        return NULL;
    MenuAction back = direction == MENU_UP ? MENU_DOWN : MENU_UP;
    const Widget *furthest = NULL;
    for (int steps = 0; steps < layer->count && (from = focus_neighbour(layer, from, back)); steps++)
        furthest = from;
    return furthest;
}

const Widget *focus_under(const Layer *layer, Vec2 point)
{
    const Widget *topmost = NULL;
    FOR_EACH (widget, layer->widgets, layer->count)
        if (rect_contains(widget->rect, point) && rect_contains(widget->clip, point))
            topmost = widget;
    return topmost;
}
