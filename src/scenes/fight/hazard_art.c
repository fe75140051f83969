#include "scenes/fight/hazard_art.h"

#include "scenes/fight/hazard_kinds.h"

void hazards_draw(const FightView *view, const World *world, const Lens *lens)
{
    Lens fog = LAYER_LENS(lens), flares = THICK_LAYER_LENS(lens);
    fog_draw(view, world, &fog);
    bool wells = false;
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        wells |= hazard_kind(view->mission, hazard) == HAZARD_WELL;
    if (wells)
        currents_draw(view, world, lens);
    Lens well_lens = LAYER_LENS(lens), barriers = LAYER_LENS(lens);
    FOR_EACH (hazard, world->hazards, world->hazard_count) {
        HazardKind kind = hazard_kind(view->mission, hazard);
        int wait = hazard_wait(world, view->mission, hazard);
        if (kind == HAZARD_FLARE)
            flare_draw(view, world, &flares, hazard);
        else if (kind == HAZARD_WELL)
            well_draw(view, &well_lens, hazard, wait);
        else if (kind == HAZARD_BARRIER)
            barrier_draw(view, &barriers, hazard, wait);
    }
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        if (hazard_kind(view->mission, hazard) == HAZARD_BARRIER)
            barrier_draw_terminals(view, lens, hazard, hazard_wait(world, view->mission, hazard));
}

void hazards_tick(FightView *view, const World *world)
{
    mists_follow(view, world);
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        if (hazard_kind(view->mission, hazard) == HAZARD_FLARE)
            flare_emit(view, world, hazard);
}
