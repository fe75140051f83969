/* The "spawn" command: how many ships, where they arrive, in what shape and with what orders. */
#include "content/commands.h"
#include "sim/sim.h"

enum { PLACING_TRIES = 8, ELITE_WORTH = 3 /* times the hull and the catnip */ };
#define ARRIVAL_RING vec(590, 305) /* an oval just inside the view, clear of the HUD's corners */
#define OFFSTAGE vec(240, 150)
#define WIDEST_PASS 230.0f                     /* how far from the middle of the view a crowd may be headed */
#define LARGEST_FORMATION (4.0f * ARENA_LIMIT) /* wider than any arena, and within what a save can hold */
#define PERSONAL_SPACE 230.0f
#define CO_OP_NUMBERS 1.25f
#define MOST_PRESSURE_NUMBERS 2.0f

/* Difficulty changes the size of a crowd, but not of a group that an objective counts. */
static int ship_total(const Sim *sim, const Command *command)
{
    const World *world = sim->world;
    if (!spawn_may_be_scaled(sim->mission, command) ||
        group_is_wanted(sim, command->group, ~(1U << OBJECTIVE_CLEAR)))
        return command->count;
    float factor = sim->difficulty->numbers * min_float(1 + world->pressure / 3, MOST_PRESSURE_NUMBERS) *
                   (world->players[1].present ? CO_OP_NUMBERS : 1);
    return (int)(command->count * factor + 0.5f);
}

static Vec2 edge_of_view(const World *world, float bearing)
{
    Vec2 out = vec_heading(bearing), ring = vec_scale(ARRIVAL_RING, world->view_scale);
    float stretch = 1 / vec_length(vec(out.x / ring.x, out.y / ring.y));
    return rect_clamp(rect_grow(world->arena, -60), vec_along(world->view, out, stretch));
}

static bool flies_in(const Sim *sim, const Command *command)
{
    return MOVE_RULES[spawn_move(sim->mission, command)].flies_in && command->orders.route == NONE;
}

static float scatter_radius(const Command *command, int index)
{
    return command->spacing * 0.7f * sqrtf(index + 0.5f);
}

/* From where the whole formation is out of sight, even on the widest screen. */
static Vec2 beyond_view(const World *world, const Command *command, int total, float bearing)
{
    Rect view = world_view(world);
    Vec2 out = vec_heading(bearing), half = vec_add(vec(view.w / 2, view.h / 2), OFFSTAGE);
    /* A line lies across the bearing, and has to clear the corner of the view. */
    if (command->formation == FORMATION_LINE)
        return vec_along(world->view, out, half.x * fabsf(out.x) + half.y * fabsf(out.y));
    float radius = command->formation == FORMATION_RING      ? command->spacing
                   : command->formation == FORMATION_SCATTER ? scatter_radius(command, total - 1)
                                                             : 0;
    float across = (half.x + radius) / max_float(fabsf(out.x), 0.01f),
          down = (half.y + radius) / max_float(fabsf(out.y), 0.01f);
    return vec_along(world->view, out, min_float(across, down));
}

static bool crowds_a_player(const World *world, Vec2 point)
{
    const Player *player = player_nearest(world, point);
    return player && vec_within(player->pos, point, PERSONAL_SPACE);
}

/* Goes round from the bearing until it finds a place that is clear of the players and the walls. */
static Vec2 arrival_point(const Sim *sim, const Command *command, int total, float bearing)
{
    const World *world = sim->world;
    bool from_outside = flies_in(sim, command);
    Vec2 point = {0};
    for (int i = 0; i <= PLACING_TRIES; i++, bearing += TAU / PLACING_TRIES) {
        point = from_outside ? beyond_view(world, command, total, bearing) : edge_of_view(world, bearing);
        if ((from_outside || !crowds_a_player(world, point)) &&
            terrain_is_open(&sim->mission->terrain, point))
            break;
    }
    return point;
}

static void choose_anchor(Sim *sim, ScriptState *state, const Command *command, int total)
{
    World *world = sim->world;
    if (place_is_given(&command->place))
        state->anchor = place_locate(world, &command->place);
    else
        state->anchor = arrival_point(sim, command, total,
                                      angle_is_given(command->from) ? command->from : rng_angle(&world->rng));
    int route = command->orders.route;
    Vec2 aim = route != NONE ? sim->mission->routes[route].points[0] : world->view;
    /* A file passes to one side of the player, where it can be raked. A wall comes straight on. */
    if (flies_in(sim, command) && command->formation != FORMATION_LINE) {
        float aside = rng_between(&world->rng, WIDEST_PASS / 2, WIDEST_PASS);
        aside *= rng_chance(&world->rng, 0.5f) ? 1 : -1;
        aim = vec_along(aim, vec_perp(vec_toward(state->anchor, aim)), aside);
    }
    bool fixed =
        !flies_in(sim, command) && sim->mission->catalog.ships[command->subject]->facing == FACE_FIXED;
    state->heading = angle_is_given(command->angle) ? command->angle
                     : fixed                        ? 0
                                                    : vec_angle(vec_sub(aim, state->anchor));
    state->side = vec_cross(vec_heading(state->heading), vec_sub(world->view, state->anchor)) < 0 ? -1 : 1;
    state->leader = (Handle){0};
}

/* Measured along the heading, from the anchor. */
static Vec2 formation_place(Sim *sim, const Command *command, int index, int total)
{
    float spacing = command->spacing;
    float rank = (float)((index + 1) >> 1), side = index % 2 ? 1 : -1;
    switch (command->formation) {
    case FORMATION_LINE:
        return vec(0, side * rank * spacing);
    case FORMATION_COLUMN:
        return vec(command->every > 0 ? 0 : -spacing * index, 0);
    case FORMATION_VEE:
        return vec(-rank * spacing * 0.7f, side * rank * spacing * 0.8f);
    case FORMATION_RING:
        return vec_polar(TAU * index / total, spacing);
    default:
        return total == 1 ? vec(0, 0)
                          : vec_polar(2.4f * index + rng_between(&sim->world->rng, 0, 0.8f),
                                      scatter_radius(command, index));
    }
}

void ship_take_orders(Sim *sim, Ship *ship, const Orders *orders)
{
    ship->cued = sim->world->cutscene != NONE;
    if (orders->move != NONE || orders->route != NONE) {
        ship->route = orders->route;
        ship->waypoint = 0;
        ship_take_stance(ship, STANCE_ROAM);
        ship->leader = (Handle){0};
    }
    if (orders->move != NONE)
        ship->move = orders->move;
    if (orders->team != NONE)
        ship->team = (Team)orders->team;
    if (orders->attack_group != NONE)
        ship->attack_group = orders->attack_group;
    if (orders->pace > 0)
        ship->pace = orders->pace;
    if (orders->team != NONE || orders->attack_group != NONE)
        ship_choose_target(sim, ship);
}

static void take_place(Sim *sim, ScriptState *state, const Command *command, Ship *ship, Vec2 place)
{
    bool flies_as_one = command->formation != FORMATION_SCATTER && command->formation != FORMATION_RING &&
                        !flies_in(sim, command);
    if (ship->route != NONE) {
        ship->offset = command->formation == FORMATION_COLUMN ? vec(0, 0) : vec_rotate(place, state->heading);
    } else if (state->made == 0) {
        state->leader = ship_handle(sim->world, ship);
    } else if (flies_as_one && command->every == 0) {
        ship->leader = state->leader;
        ship->offset = place;
    }
}

/* A turret that happened to arrive inside a rock could never be shot. */
static Vec2 clear_of_solids(const Sim *sim, Vec2 pos, float radius)
{
    FOR_EACH_SHIP (ship, sim->world) {
        Vec2 core = ship_core_near(sim->mission, ship, pos);
        float reach = ship_def(sim->mission, ship)->radius;
        if (ship_is(sim->mission, ship, TRAIT_SOLID) && vec_within(core, pos, reach))
            pos = vec_add(core, vec_polar(vec_angle(vec_sub(sim->world->view, core)), reach + radius));
    }
    return pos;
}

static bool is_due_promotion(const Sim *sim, const Ship *ship)
{
    const Mission *mission = sim->mission;
    return mission->elites > 0 && hash_bits((uint32_t)ship->serial) % (uint32_t)mission->elites == 0 &&
           ship_is_enemy(mission, ship) && ship_phase(mission, ship)->gun_count > 0 &&
           !ship_is(mission, ship, TRAIT_BOSS | TRAIT_ELITE | TRAIT_ARMOURED);
}

static void promote(Ship *ship)
{
    ship->promoted = true;
    ship->total_hull += (ELITE_WORTH - 1) * ship->hull;
    ship->hull = ship->max_hull = ELITE_WORTH * ship->hull;
    ship->catnip *= ELITE_WORTH;
}

static bool spawn_one(Sim *sim, ScriptState *state, const Command *command, int total)
{
    World *world = sim->world;
    Vec2 place = vec_limit(formation_place(sim, command, state->made, total), LARGEST_FORMATION);
    Vec2 pos = vec_add(state->anchor, vec_rotate(place, state->heading));
    if (vec_is_zero(command->velocity) && command->orders.route == NONE && world->arena_ticks == 0 &&
        !flies_in(sim, command))
        pos = rect_clamp(world->arena, pos);
    const ShipDef *def = sim->mission->catalog.ships[command->subject];
    if (!point_is_given(command->place.at) && def->first.move == MOVE_STILL && def->team == TEAM_ENEMY)
        pos = clear_of_solids(sim, pos, def->radius);
    Ship *ship = ship_spawn(sim, command->subject, pos, state->heading, command->toughness);
    if (!ship)
        return false;
    /* Rocks in a row would otherwise all tumble in step. */
    if (def->team == TEAM_NEUTRAL && def->facing == FACE_SPIN)
        ship->angle = angle_wrap(ship->angle + (float)(hash_bits((uint32_t)ship->serial) % 360) * DEGREE);
    if (command->elite || is_due_promotion(sim, ship))
        promote(ship);
    ship->vel = command->velocity;
    bool unseen = flies_in(sim, command) && !rect_contains(world_view(world), state->anchor) &&
                  !rect_contains(world_view(world), ship->pos);
    ship->arriving = command->instant || world->tick <= 1 || unseen ? 0 : ARRIVAL_TICKS;
    ship->carry = command->carry;
    if (command->carry == PICKUP_CARGO && command->cargo != NONE) {
        ship->loot_group = command->cargo;
        world->groups[command->cargo].cargo++;
    }
    ship_join_group(sim, ship, command->group);
    if (ship_minds_walls(sim, ship) && !terrain_is_open(&sim->mission->terrain, ship->pos))
        ship->pos = ship->was = open_place_near(sim, ship->pos);
    ship_take_orders(sim, ship, &command->orders);
    take_place(sim, state, command, ship, place);
    ship->destination = state->anchor;
    if (flies_in(sim, command))
        ship->side = state->side;
    world->enemies += ship_is_enemy(sim->mission, ship);
    world->fodder += ship->team == TEAM_ENEMY && ship_is(sim->mission, ship, TRAIT_FODDER);
    if (ship_is_enemy_boss(sim->mission, ship)) {
        EMIT(sim, EVENT_ENTRANCE, ship->pos, .ship = ship->def, .radius = ship_def_reach(def));
        camera_watch_entrance(sim, ship);
    }
    return true;
}

bool command_spawn(Sim *sim, ScriptState *state, const Command *command)
{
    int total = ship_total(sim, command);
    if (state->made == 0)
        choose_anchor(sim, state, command, total);
    while (state->made < total && state->waited >= state->made * command->every) {
        /* No room can come free during a cutscene, so there the ship is left out. */
        if (!spawn_one(sim, state, command, total) && sim->world->cutscene == NONE)
            break;
        state->made++;
    }
    return state->made >= total;
}
