/* The diamonds round what is to be shot. They grow bolder as the screen fills. */
#include "scenes/stage/stage.h"

enum { MARK_SLIGHT, MARK_PLAIN, MARK_FIRM, MARK_BOLD }; /* its frames */
enum { LEADERS = 6, SWARM = 40, SWARM_FADE = 16 };
#define MARK_GAP 4.0f
#define ACE_MARK_GAP 34.0f /* an ace deserves to be seen whole */
#define MARK_PICTURE_RADIUS 40.0f
#define LEADER_FADE 30.0f /* pixels past the last leader */

/* The crowd that is in view. Only its leaders, those nearest to a player, get firm marks. */
typedef struct Crowd {
    int count;
    float leaders[LEADERS]; /* their distances, in order */
} Crowd;

bool marker_is_one_of_a_crowd(const Stage *stage, const Marker *marker)
{
    if (marker->kind != MARKER_ATTACK)
        return false;
    ObjectiveKind kind = stage->mission->objectives[marker->objective].kind;
    const Objective *state = &stage->world->objectives[marker->objective];
    return (kind == OBJECTIVE_CLEAR || kind == OBJECTIVE_FEAT) && state->goal - state->progress > FEW_ENEMIES;
}

static bool is_shown(const Stage *stage, const Lens *lens, const Marker *marker)
{
    const Ship *ship = marker->ship;
    return marker->kind == MARKER_ATTACK && ship && !ship->arriving &&
           lens_sees(lens, ship->pos, 2 * MARK_PICTURE_RADIUS) &&
           !(ship->hidden &&
             (marker_is_one_of_a_crowd(stage, marker) || ship_is(stage->mission, ship, TRAIT_CLOAK)));
}

static float distance_of(const Stage *stage, const Marker *marker)
{
    const Player *player = player_nearest(stage->world, marker->pos);
    return vec_distance(marker->pos, player ? player->pos : stage->world->view);
}

static Crowd crowd_of(const Stage *stage, const Lens *lens, const Markers *markers)
{
    Crowd crowd = {0};
    FOR_EACH (leader, crowd.leaders, LEADERS)
        *leader = INFINITY;
    FOR_EACH (marker, markers->items, markers->count) {
        if (!is_shown(stage, lens, marker) || !marker_is_one_of_a_crowd(stage, marker))
            continue;
        crowd.count++;
        float distance = distance_of(stage, marker);
        FOR_EACH (leader, crowd.leaders, LEADERS) {
            float further = max_float(*leader, distance);
            *leader = min_float(*leader, distance);
            distance = further;
        }
    }
    return crowd;
}

/* In steps, so that few sizes of the picture are ever needed. */
static float scale_of(const Stage *stage, const Marker *marker, float least)
{
    bool ace = ship_is(stage->mission, marker->ship, TRAIT_BOSS);
    float radius = marker->radius + (ace ? ACE_MARK_GAP : MARK_GAP);
    float most = marker->ship->part != NONE ? 1.125f : 1.5f;
    return clamp_float(roundf(8 * radius / MARK_PICTURE_RADIUS) / 8, least, most);
}

static void draw_mark(const Lens *lens, Sprite mark, int frame, float strength)
{
    mark.frame = frame;
    mark.fade = 1 - clamp_float(strength, 0, 1);
    lens_sprite(lens, mark);
}

void hud_draw_targets(const Stage *stage, const Lens *lens, const Markers *markers)
{
    Crowd crowd = crowd_of(stage, lens, markers);
    float bustle = stage->view->bustle, pulse = throb(stage->view->ticks, MARK_PULSE_TICKS);
    FOR_EACH (marker, markers->items, markers->count) {
        if (!is_shown(stage, lens, marker))
            continue;
        Sprite mark = {stage->view->art.fx[FX_MARK], lens_between(lens, marker->ship->was, marker->ship->pos),
                       .tint = marker_ink(stage, marker)};
        if (marker_is_one_of_a_crowd(stage, marker)) {
            float lead = (crowd.leaders[LEADERS - 1] - distance_of(stage, marker)) / LEADER_FADE + 1;
            mark.scale = scale_of(stage, marker, 0.75f);
            draw_mark(lens, mark, MARK_SLIGHT, 1 - (float)(crowd.count - SWARM) / SWARM_FADE);
            draw_mark(lens, mark, MARK_FIRM, bustle * clamp_float(lead, 0, 1));
        } else {
            mark.scale = scale_of(stage, marker, 0.875f);
            mark.tint = color_mix(mark.tint, COLOR_WHITE, 0.5f * pulse * (1 - bustle));
            draw_mark(lens, mark, MARK_PLAIN, 1);
            draw_mark(lens, mark, MARK_BOLD, bustle);
        }
    }
}
