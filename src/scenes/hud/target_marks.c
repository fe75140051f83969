#include "scenes/hud/target_marks.h"

enum { OBVIOUS_TICKS = 150, FADE_TICKS = 30 };
#define MARK_GAP 6.0f
#define MARK_PICTURE_RADIUS 40.0f
#define MOST_SCALE 2.0f

Color marker_ink(const Hud *hud, const Marker *marker)
{
    if (marker->kind == MARKER_PROTECT)
        return INK_ALLY;
    return hud->mission->objectives[marker->objective].optional ? THEME_TEXT : INK_GOLD;
}

bool marker_is_one_of_a_crowd(const Hud *hud, const Marker *marker)
{
    if (marker->kind != MARKER_ATTACK)
        return false;
    ObjectiveKind kind = hud->mission->objectives[marker->objective].kind;
    const Objective *state = &hud->world->objectives[marker->objective];
    return (kind == OBJECTIVE_CLEAR || kind == OBJECTIVE_FEAT) && state->goal - state->progress > FEW_ENEMIES;
}

static bool is_shown(const Hud *hud, const Marker *marker)
{
    const Ship *ship = marker->ship;
    return marker->kind == MARKER_ATTACK && ship && !ship->arriving &&
           !marker_is_one_of_a_crowd(hud, marker) &&
           rect_contains(view_shown(hud->view, hud->world), ship->pos) &&
           !(ship->hidden && ship_is(hud->mission, ship, TRAIT_CLOAK));
}

/* It is in fog, or another of its kind in view is no target. */
static bool is_hard_to_tell(const Hud *hud, const Ship *ship)
{
    Rect view = world_view(hud->world);
    FOR_EACH_SHIP (other, hud->world)
        if (other->def == ship->def && other->group != ship->group && rect_contains(view, other->pos))
            return true;
    return ship->hidden;
}

void hud_follow_targets(Hud *hud)
{
    Markers markers;
    markers_find(&markers, hud->world, hud->mission);
    FOR_EACH (marker, markers.items, markers.count) {
        if (!is_shown(hud, marker))
            continue;
        MarkAge *age = &hud->marked[marker->ship - hud->world->ships];
        if (age->serial != marker->ship->serial)
            *age = (MarkAge){marker->ship->serial};
        bool holds = age->ticks >= OBVIOUS_TICKS && is_hard_to_tell(hud, marker->ship);
        age->ticks = min_int(age->ticks + (holds ? -1 : 1), OBVIOUS_TICKS + FADE_TICKS);
    }
}

void hud_draw_targets(const Hud *hud, const Lens *lens, const Markers *markers)
{
    FOR_EACH (marker, markers->items, markers->count) {
        const Ship *ship = marker->ship;
        if (!is_shown(hud, marker) || (ship_is(hud->mission, ship, TRAIT_BOSS) && !ship->hidden))
            continue;
        MarkAge age = hud->marked[ship - hud->world->ships];
        float fade =
            age.serial == ship->serial ? (float)max_int(age.ticks - OBVIOUS_TICKS, 0) / FADE_TICKS : 0;
        /* In steps, so that few sizes of the picture are ever needed. */
        float scale =
            clamp_float(roundf(8 * (marker->radius + MARK_GAP) / MARK_PICTURE_RADIUS) / 8, 0.75f, MOST_SCALE);
        lens_sprite(lens, (Sprite){hud->view->art.fx[FX_MARK], lens_between(lens, ship->was, ship->pos),
                                   .scale = scale, .tint = marker_ink(hud, marker), .fade = fade});
    }
}
