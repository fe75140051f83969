#include "scenes/hud/target_marks.h"

#include "scenes/fight/ship_art.h"

enum { MARK_SLIGHT, MARK_PLAIN, MARK_FIRM, MARK_BOLD }; /* its frames */
/* The larger a crowd, the less its marks say and the more they hide. A swarm needs none. */
enum { MOST_FIRM = 7, MOST_SLIGHT = 18 };
#define MARK_GAP 4.0f
#define ACE_MARK_GAP 34.0f /* an ace deserves to be seen whole */
#define MARK_PICTURE_RADIUS 40.0f
#define MOST_SCALE 1.5f
#define LONE_SCALE 1.375f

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

static bool is_shown(const Hud *hud, const Lens *lens, const Marker *marker)
{
    const Ship *ship = marker->ship;
    return marker->kind == MARKER_ATTACK && ship && !ship->arriving &&
           lens_sees(lens, ship->pos, 2 * MARK_PICTURE_RADIUS) &&
           !(ship->hidden &&
             (marker_is_one_of_a_crowd(hud, marker) || ship_is(hud->mission, ship, TRAIT_CLOAK)));
}

static int targets_in_view(const Hud *hud, const Lens *lens, const Markers *markers)
{
    int count = 0;
    FOR_EACH (marker, markers->items, markers->count)
        count += is_shown(hud, lens, marker);
    return count;
}

/* 1 up to a crowd of `most`, and 0 from twice that. */
static float up_to(int most, int crowd)
{
    return clamp_float(2 - (float)crowd / most, 0, 1);
}

/* In steps, so that few sizes of the picture are ever needed. */
static float scale_of(const Hud *hud, const Marker *marker, float least)
{
    bool ace = ship_is(hud->mission, marker->ship, TRAIT_BOSS);
    float radius = marker->radius + (ace ? ACE_MARK_GAP : MARK_GAP);
    float most = marker->ship->part != NONE ? 1.125f : MOST_SCALE;
    return clamp_float(roundf(8 * radius / MARK_PICTURE_RADIUS) / 8, least, most);
}

static void draw_mark(const Lens *lens, Sprite mark, int frame, float strength)
{
    mark.frame = frame;
    mark.fade = 1 - strength;
    lens_sprite(lens, mark);
}

void hud_draw_targets(const Hud *hud, const Lens *lens, const Markers *markers)
{
    int targets = targets_in_view(hud, lens, markers);
    float crowding = hud->view->crowding, pulse = throb(hud->view->ticks, MARK_PULSE_TICKS);
    FOR_EACH (marker, markers->items, markers->count) {
        if (!is_shown(hud, lens, marker))
            continue;
        Sprite mark = {hud->view->art.fx[FX_MARK], lens_between(lens, marker->ship->was, marker->ship->pos),
                       .tint = marker_ink(hud, marker)};
        if (marker_is_one_of_a_crowd(hud, marker)) {
            mark.scale = scale_of(hud, marker, 0.75f);
            draw_mark(lens, mark, MARK_SLIGHT, up_to(MOST_SLIGHT, targets));
            draw_mark(lens, mark, MARK_FIRM, crowding * up_to(MOST_FIRM, targets));
        } else {
            mark.scale = scale_of(hud, marker, 0.875f);
            mark.tint = color_mix(mark.tint, COLOR_WHITE, 0.5f * pulse * (1 - crowding));
            draw_mark(lens, mark, marker->ship->part == NONE ? MARK_PLAIN : MARK_FIRM, 1 - crowding);
            /* With room to spare, it stands clear of the fire that its target pours out. */
            if (targets == 1)
                mark.scale = max_float(mark.scale, LONE_SCALE);
            draw_mark(lens, mark, MARK_BOLD, crowding);
            ship_draw_health(hud->view, hud->world, lens, marker->ship); /* again, over the mark */
        }
    }
}
