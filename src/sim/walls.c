#include "sim/walls.h"

enum { REFINEMENTS = 4, PUSHES = 3, LONGEST_SLIDE_STEPS = 64, CELLS_AHEAD = 10, STEPS_A_STRETCH = 6 };
#define LOOKING_STEP 14.0f
#define PASSING_ROOM 22.0f /* to each side of a way that counts as clear */

float walls_meet(const Terrain *terrain, Vec2 from, Vec2 to)
{
    if (terrain_is_clear(terrain, from, to, 0))
        return -1;
    int steps = 1 + (int)(vec_distance(from, to) / LOOKING_STEP);
    for (int step = 1; step <= steps; step++) {
        float open = (float)(step - 1) / steps, solid = (float)step / steps;
        if (step % STEPS_A_STRETCH == 1 && steps > 1 &&
            terrain_is_clear(terrain, vec_lerp(from, to, solid),
                             vec_lerp(from, to, (step + STEPS_A_STRETCH - 1.0f) / steps), 0)) {
            step += STEPS_A_STRETCH - 1;
            continue;
        }
        if (!terrain_is_solid(terrain, vec_lerp(from, to, solid)))
            continue;
        for (int i = 0; i < REFINEMENTS; i++) {
            float middle = (open + solid) / 2;
            *(terrain_is_solid(terrain, vec_lerp(from, to, middle)) ? &solid : &open) = middle;
        }
        return open;
    }
    return -1;
}

/* Brings `nearest` nearer to the point, if an edge in the tile is. */
static void find_nearer_edge(const Terrain *terrain, CellIndex tile, Vec2 point, Vec2 *nearest)
{
    /* The middles of its sides, clockwise from the top, and the corner that comes before each. */
    static const Vec2 SIDES[] = {{0.5f, 0}, {1, 0.5f}, {0.5f, 1}, {0, 0.5f}};
    static const int CORNERS[] = {TILE_TOP_LEFT, TILE_TOP_RIGHT, TILE_BOTTOM_RIGHT, TILE_BOTTOM_LEFT};
    int shape = terrain_tile_shape(terrain, tile);
    Vec2 origin = terrain_cell_middle(terrain, tile);
    /* An edge spans each run of open corners. */
    for (int first = 0; first < 4; first++) {
        if (!(shape & CORNERS[first]) || shape & CORNERS[(first + 1) % 4])
            continue;
        int last = first + 1;
        while (!(shape & CORNERS[(last + 1) % 4]))
            last++;
        Vec2 touch = segment_nearest(vec_along(origin, SIDES[first], TERRAIN_CELL),
                                     vec_along(origin, SIDES[last % 4], TERRAIN_CELL), point);
        if (vec_distance(touch, point) < vec_distance(*nearest, point))
            *nearest = touch;
    }
}

/* Moves a circle whose middle is not in a wall until none of it is. */
static Vec2 push_clear(const Terrain *terrain, Vec2 point, float radius)
{
    for (int push = 0; push < PUSHES; push++) {
        CellIndex first = terrain_tile_at(terrain, vec_sub(point, vec(radius, radius)));
        Vec2 nearest = vec(point.x + 2 * radius, point.y);
        for (int i = 0; i < 4; i++)
            find_nearer_edge(terrain, (CellIndex){first.x + i % 2, first.y + i / 2}, point, &nearest);
        if (!vec_within(nearest, point, 0.999f * radius))
            break;
        point = vec_along(nearest, vec_toward(nearest, point), radius);
    }
    return point;
}

Vec2 walls_normal(const Terrain *terrain, Vec2 point)
{
    return vec_toward(point, push_clear(terrain, point, PLAYER_CLEARANCE));
}

Vec2 walls_slide(const Terrain *terrain, Vec2 from, Vec2 to, float radius)
{
    if (terrain_is_clear(terrain, from, to, radius))
        return to;
    /* No step is long enough to carry its middle into a wall. */
    int steps = 1 + (int)(vec_distance(from, to) / (radius / 2));
    Vec2 step = vec_scale(vec_sub(to, from), 1.0f / steps), at = from, pushed = vec(0, 0);
    for (int i = 1; i <= min_int(steps, LONGEST_SLIDE_STEPS); i++) {
        Vec2 free = i == steps ? to : vec_along(from, step, (float)i), next = vec_add(free, pushed);
        if (terrain_is_solid(terrain, next))
            break;
        at = push_clear(terrain, next, radius);
        pushed = vec_sub(at, free);
    }
    return at;
}

/* Looks in ever larger squares of cells. Fails if it finds none within `reach` of them. */
static bool find_open_cell(const Terrain *terrain, Vec2 point, Rect bounds, int reach, Vec2 *found)
{
    CellIndex centre = terrain_cell_at(terrain, point);
    float least = INFINITY;
    for (int ring = 0; ring <= reach && (ring - 1.0f) * TERRAIN_CELL < least; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += y == -ring || y == ring ? 1 : 2 * ring) {
                CellIndex cell = {centre.x + x, centre.y + y};
                Vec2 middle = terrain_cell_middle(terrain, cell);
                if (terrain_cell(terrain, cell) == CELL_OPEN && rect_contains(bounds, middle) &&
                    vec_distance(middle, point) < least) {
                    least = vec_distance(middle, point);
                    *found = middle;
                }
            }
        }
    }
    return least < INFINITY;
}

Vec2 walls_settle(const Terrain *terrain, Vec2 point, Rect bounds)
{
    enum { NEAR_CELLS = 24 };
    if (terrain_is_open(terrain, point))
        return terrain->cells ? push_clear(terrain, point, WIDEST_CLEARANCE) : point;
    Vec2 open = point;
    if (!find_open_cell(terrain, point, bounds, NEAR_CELLS, &open)) {
        Vec2 on_map = terrain_cell_middle(terrain, terrain_clamp(terrain, terrain_cell_at(terrain, point)));
        find_open_cell(terrain, on_map, TERRAIN_UNBOUNDED, MAX_TERRAIN_SIDE, &open);
    }
    /* From there it goes back as far as it can, so that what was in a row stays in one. */
    return walls_slide(terrain, open, vec_approach(open, point, TERRAIN_CELL), WIDEST_CLEARANCE);
}

static bool is_clear_way(const Terrain *terrain, Vec2 from, Vec2 to)
{
    Vec2 along = vec_toward(from, to), aside = vec_scale(vec_perp(along), PASSING_ROOM);
    /* At its ends the way is narrower, since what is there may be close to a wall. */
    float taper = min_float(TERRAIN_CELL / 2.0f, vec_distance(from, to) / 2);
    Vec2 first = vec_along(from, along, taper), last = vec_along(to, along, -taper);
    return !walls_hide(terrain, from, to) &&
           !walls_hide(terrain, vec_add(first, aside), vec_add(last, aside)) &&
           !walls_hide(terrain, vec_sub(first, aside), vec_sub(last, aside));
}

/* Of the neighbours that are a step nearer, the one that lies most toward the goal. */
static CellIndex step_toward(const Terrain *terrain, const uint16_t *steps, CellIndex here, Vec2 goal)
{
    CellIndex best = here;
    float least = INFINITY;
    FOR_EACH (way, TERRAIN_WAYS, COUNT_OF(TERRAIN_WAYS)) {
        CellIndex cell = {here.x + way->x, here.y + way->y};
        float distance = vec_distance(terrain_cell_middle(terrain, cell), goal);
        if (steps[terrain_offset(terrain, cell)] < steps[terrain_offset(terrain, here)] && distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

static CellIndex open_cell_at(const Terrain *terrain, Vec2 point, Rect bounds)
{
    find_open_cell(terrain, point, bounds, 2, &point);
    return terrain_clamp(terrain, terrain_cell_at(terrain, point));
}

Vec2 walls_detour(const Terrain *terrain, Vec2 from, Vec2 to, Rect bounds)
{
    if (!terrain->cells || is_clear_way(terrain, from, to))
        return to;
    uint16_t steps[MAX_TERRAIN_CELLS];
    CellIndex here = open_cell_at(terrain, from, bounds);
    terrain_count_steps(terrain, open_cell_at(terrain, to, bounds), &here, bounds, steps);
    int length = steps[terrain_offset(terrain, here)];
    if (length == TERRAIN_UNREACHED || length == 0)
        return to;
    Vec2 detour = terrain_cell_middle(terrain, here);
    for (int i = 0; i < min_int(length, CELLS_AHEAD); i++) {
        here = step_toward(terrain, steps, here, to);
        if (i == 0 || is_clear_way(terrain, from, terrain_cell_middle(terrain, here)))
            detour = terrain_cell_middle(terrain, here);
    }
    return detour;
}
