#include "sim/query.h"

#include "base/letters.h"
#include "sim/walls.h"

Vec2 ship_core_near(const Mission *mission, const Ship *ship, Vec2 point)
{
    float length = ship_def(mission, ship)->length;
    if (length == 0)
        return ship->pos;
    Vec2 half = vec_polar(ship->angle, length / 2);
    return segment_nearest(vec_sub(ship->pos, half), vec_add(ship->pos, half), point);
}

bool ship_is_vulnerable(const Mission *mission, const Ship *ship)
{
    return !ship->arriving && !ship->shut && !ship->disabled &&
           !ship_is(mission, ship, TRAIT_IMMUNE | TRAIT_ARMOURED);
}

bool ship_can_be_struck(const Mission *mission, Team team, const Ship *ship)
{
    return team_harms(team, ship->team, false) && ship_is_vulnerable(mission, ship);
}

bool ship_is_target(const Mission *mission, const Ship *ship)
{
    return ship->team != TEAM_ALLY && !ship->hidden && ship_is_vulnerable(mission, ship);
}

bool ship_is_enemy(const Mission *mission, const Ship *ship)
{
    return ship->team == TEAM_ENEMY && ship->part == NONE &&
           !ship_is(mission, ship, TRAIT_MINOR | TRAIT_FODDER | TRAIT_IMMUNE);
}

bool ship_guards(const Mission *mission, const Ship *ship, Vec2 point)
{
    return ship_is(mission, ship, TRAIT_SHIELD | TRAIT_MIRROR) && !ship->stunned &&
           ship_angle_off(ship, point) < SHIELD_HALF_ANGLE;
}

float ship_health(const World *world, const Mission *mission, const Ship *ship)
{
    float left = ship_is(mission, ship, TRAIT_ARMOURED) ? 0 : ship->hull;
    if (ship_def(mission, ship)->part_count > 0)
        FOR_EACH_SHIP (part, world)
            if (ship_is_part_of(part, ship))
                left += part->hull;
    return ship->total_hull > 0 ? clamp_float(left / ship->total_hull, 0, 1) : 0;
}

float gun_warning(const Mission *mission, const Ship *ship, int gun)
{
    const PatternDef *pattern = ship_gun_pattern(mission, ship, gun);
    const GunState *state = &ship->guns[gun];
    if (state->burst > 0 || state->wait > pattern->warn || pattern->warn == 0)
        return 0;
    return (float)(pattern->warn + 1 - state->wait) / (pattern->warn + 1);
}

Vec2 gun_position(const Mission *mission, const Ship *ship, int gun)
{
    return vec_add(ship->pos, vec_rotate(ship_phase(mission, ship)->guns[gun].at, ship->angle));
}

const Player *player_nearest(const World *world, Vec2 point)
{
    const Player *nearest = NULL;
    FOR_EACH_PLAYER (player, world)
        if (!nearest || vec_distance(player->pos, point) < vec_distance(nearest->pos, point))
            nearest = player;
    return nearest;
}

const Player *shot_anchor(const World *world, const Mission *mission, const Shot *shot)
{
    const ShotDef *def = shot_def(mission, shot);
    if (def->orbit < 0 || def->pulse == 0)
        return NULL;
    /* Its own player is the one at the middle of its circle, who need not be the nearest. */
    float inward = shot->age == 0 ? 0 : def->curve < 0 ? -def->orbit : def->orbit;
    return player_nearest(world, vec_along(shot->pos, vec_perp(vec_unit(shot->vel)), inward));
}

int players_least_hull(const World *world)
{
    const Player *players = world->players;
    return players[1].present ? min_int(players[0].hull, players[1].hull) : players[0].hull;
}

bool player_is_frenzied(const World *world, const Player *player)
{
    return player->zoomies > 0 || world->powerups[PICKUP_FRENZY] > 0;
}

bool player_has_loaf(const Build *build, const Player *player)
{
    return build_has(build, EFFECT_LOAF) && player->loaf >= build->amounts[EFFECT_LOAF] * TICKS_PER_SECOND;
}

const PatternDef *item_pattern(const Mission *mission, int item)
{
    return mission->catalog.patterns[mission->content->items[item].pattern];
}

bool group_centre(const World *world, int group, Vec2 *centre)
{
    Vec2 sum = {0};
    int count = 0;
    FOR_EACH_PLAYER (player, world) {
        if (group == GROUP_PLAYER) {
            sum = vec_add(sum, player->pos);
            count++;
        }
    }
    FOR_EACH_SHIP (ship, world) {
        if (ship->group == group) {
            sum = vec_add(sum, ship->pos);
            count++;
        }
    }
    if (count > 0)
        *centre = vec_scale(sum, 1.0f / count);
    return count > 0;
}

Vec2 place_locate(const World *world, const Place *place)
{
    Vec2 origin = place->near == NONE && point_is_given(place->at) ? vec(0, 0) : world->view;
    if (place->near != NONE)
        group_centre(world, place->near, &origin);
    return point_is_given(place->at) ? vec_add(origin, place->at) : origin;
}

float lead_angle(Vec2 from, float speed, Vec2 target, Vec2 target_vel)
{
    const float longest_lead = 1.2f;
    Vec2 meeting = target;
    for (int i = 0; speed > 0 && i < 2; i++)
        meeting = vec_along(target, target_vel, min_float(vec_distance(from, meeting) / speed, longest_lead));
    return vec_angle(vec_sub(meeting, from));
}

float pattern_offset(const PatternDef *pattern, int index, int count)
{
    if (pattern_is_ring(pattern))
        return TAU * index / count;
    return pattern_across(pattern->spread, index, count);
}

const Aura *ship_aura(const Mission *mission, const Ship *ship)
{
    const Aura *aura = &ship_phase(mission, ship)->aura;
    return aura->kind == AURA_NONE || ship->arriving || ship->stunned || ship->shut || ship->disabled ? NULL
                                                                                                      : aura;
}

bool ship_scans(const Mission *mission, const Ship *ship, Vec2 point, float margin)
{
    const Aura *aura = ship_aura(mission, ship);
    return aura && aura->kind == AURA_SCAN && vec_within(point, ship->pos, aura->radius) &&
           ship_angle_off(ship, point) < SCAN_HALF_ANGLE + margin &&
           !walls_hide(&mission->terrain, ship->pos, point);
}

bool ship_is_near_view(const World *world, const Ship *ship)
{
    return rect_contains(rect_grow(world_view(world), 160), ship->pos);
}

float pattern_across(float width, int index, int count)
{
    return count > 1 ? width * ((float)index / (count - 1) - 0.5f) : 0;
}

const Ship *boss_find(const World *world, const Mission *mission)
{
    FOR_EACH_SHIP (ship, world)
        if (ship_is_enemy_boss(mission, ship) && ship->part == NONE && !ship->arriving)
            return ship;
    return NULL;
}

bool objective_concerns(const Mission *mission, const ObjectiveDef *def, const Ship *ship)
{
    if (def->kind == OBJECTIVE_CLEAR && def->group == NONE)
        return ship_is_enemy(mission, ship);
    return def->group != NONE &&
           (def->kind == OBJECTIVE_COLLECT ? ship->loot_group : ship->group) == def->group;
}

float group_escape_distance(const World *world, const Mission *mission, int group)
{
    float least = INFINITY;
    FOR_EACH_SHIP (ship, world) {
        const Route *route =
            ship->group == group && ship->route != NONE ? &mission->routes[ship->route] : NULL;
        if (!route || route->loop)
            continue;
        float left = vec_distance(ship->pos, route->points[ship->waypoint]);
        for (int i = ship->waypoint + 1; i < route->point_count; i++)
            left += vec_distance(route->points[i - 1], route->points[i]);
        least = min_float(least, left);
    }
    return least;
}

const Line *line_on_air(const World *world, const Mission *mission)
{
    return world->radio_now == world->radio_count
               ? NULL
               : &command_at(mission, world->radio[world->radio_now])->line;
}

int line_reading_ticks(const Line *line)
{
    enum { LINE_TICKS = 80, TICKS_A_LETTER = 3 };
    return LINE_TICKS + TICKS_A_LETTER * letters_count(line->text);
}
