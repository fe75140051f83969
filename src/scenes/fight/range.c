#include "scenes/fight/range.h"

#include "sim/query.h"

/* The show repeats, and in the last part of each round the ship sits and takes what comes. */
enum { ROUND_TICKS = 6 * TICKS_PER_SECOND, SITTING_TICKS = 5 * TICKS_PER_SECOND / 2, HOLDING_TICKS = 50 };

static void supply(World *world, const Build *build)
{
    Player *player = &world->players[0];
    if (world->tick % ROUND_TICKS != 0)
        return;
    if (build_has(build, EFFECT_FEED))
        world->belly = max_int(world->belly, BELLY_FULL - FEAST);
    if (build->provisos & (PROVISO_DAMAGED | PROVISO_BATTERED))
        player->hull = kit_half_hull(&world->kit);
    FOR_EACH (wait, player->waits, world->kit.module_count)
        *wait = 0;
}

/* The ship cannot be harmed, except by a blow that a module is ready to undo. */
static bool may_be_killed(const World *world, const Build *build)
{
    const Player *player = &world->players[0];
    FOR_EACH (list, build->lists, build->list_count)
        if (list->socket != NONE && list->rules->items[0].trigger == TRIGGER_FATAL &&
            player->waits[list->socket] == 0)
            return true;
    return false;
}

void range_arrange(World *world, const Mission *mission, TickInput *input)
{
    Build build = world_build(world, mission);
    PlayerInput *pilot = &input->players[0];
    supply(world, &build);
    bool wants_hits = build_awaits(&build, TRIGGER_HURT) || build_awaits(&build, TRIGGER_FATAL) ||
                      build_has(&build, EFFECT_LOAF);
    if (wants_hits && world->tick % ROUND_TICKS >= ROUND_TICKS - SITTING_TICKS) {
        pilot->move = vec(0, 0);
        pilot->pounce = false;
    }
    if (build.provisos & PROVISO_RESTED && world->tick % (2 * HOLDING_TICKS) < HOLDING_TICKS)
        pilot->gun = false;
    if (may_be_killed(world, &build)) {
        world->players[0].hull = 1;
        input->damage_relief = 0;
    }
}
