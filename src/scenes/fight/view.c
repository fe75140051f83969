#include "scenes/fight/view.h"

#include "scenes/fight/crowding.h"
#include "scenes/fight/effects.h"
#include "scenes/fight/hazard_art.h"
#include "scenes/fight/hazard_kinds.h"
#include "scenes/fight/ordnance_art.h"
#include "scenes/fight/player_art.h"
#include "scenes/fight/scenery.h"
#include "scenes/fight/ship_art.h"
#include "scenes/fight/trails.h"
#include "scenes/fight/warning_art.h"
#include "scenes/fight/wreck.h"

#include <stdlib.h>
#include <string.h>

#define MOST_SHAKE 13.0f
#define TRAUMA_DECAY 0.035f
#define VEIL_STEP 0.08f
#define RECOIL_DECAY 0.75f

FightView *fight_view_new(Canvas *canvas, const Mission *mission, const Settings *settings)
{
    FightView *view = allocate(1, sizeof *view);
    view->mission = mission;
    view->settings = settings;
    art_open(&view->art, canvas, mission);
    return view;
}

void fight_view_free(FightView *view)
{
    if (view)
        art_close(&view->art);
    free(view);
}

void fight_view_idle(FightView *view)
{
    view->ticks++;
    particles_tick(&view->particles);
    view->trauma = approach(min_float(view->trauma, 1), 0, TRAUMA_DECAY);
    float reach = MOST_SHAKE * view->trauma * view->trauma * view->settings->shake / 100;
    view->shake = rng_vec(&view->rng, reach / 2, reach);
    FOR_EACH (recoil, view->recoil, MAX_PLAYERS)
        *recoil *= RECOIL_DECAY;
}

void fight_view_tick(FightView *view, const World *world, const Events *events)
{
    fight_view_idle(view);
    FOR_EACH (event, events->items, events->count)
        effects_show(view, world, event);
    for (int slot = 0; slot < world->ship_count; slot++) {
        const Ship *ship = &world->ships[slot];
        view->veils[slot] = approach(view->veils[slot], ship->hidden, ship->age <= 1 ? 1 : VEIL_STEP);
    }
    wreck_tick(view, world);
    trails_emit(view, world);
    mists_follow(view, world);
    crowding_follow(view, world);
    hazards_emit(view, world);
}

void fight_view_clear(FightView *view)
{
    view->particles.count = 0;
    view->trauma = 0;
    view->wreck.hull = NULL;
    view->lean = view->lean_was = vec(0, 0);
    memset(view->veils, 0, sizeof view->veils);
}

Lens fight_lens(const FightView *view, Canvas *canvas, const World *world, float blend)
{
    Vec2 centre = vec_lerp(vec_add(world->view_was, view->lean_was), vec_add(world->view, view->lean), blend);
    return (Lens){canvas, {0, 0, VIEW_WIDTH, VIEW_HEIGHT}, vec_add(centre, view->shake), 1, blend};
}

void fight_view_draw_ground(const FightView *view, const World *world, const Lens *lens)
{
    Lens dim = crowding_lens(view, lens, FILTER_HULLS), warm = crowding_lens(view, lens, FILTER_FIRE);
    scenery_draw(view, lens);
    hazards_draw(view, world, lens);
    wreck_draw_hull(view, lens);
    particles_draw(&view->particles, &dim, true, view->settings->flash);
    ships_draw(view, world, lens);
    pickups_draw(view, world, &dim);
    shots_draw(view, world, &warm, SHOTS_OWN);
    particles_draw(&view->particles, &warm, false, view->settings->flash);
    wreck_draw_light(view, lens);
    ships_draw_warnings(view, world, lens);
    players_draw_ground(view, world, lens);
    shots_draw(view, world, lens, SHOTS_FAR);
}

void fight_view_draw_foreground(const FightView *view, const World *world, const Lens *lens)
{
    players_draw(view, world, lens);
    shots_draw(view, world, lens, SHOTS_NEAR);
}

void fight_view_draw(const FightView *view, const World *world, const Lens *lens)
{
    fight_view_draw_ground(view, world, lens);
    fight_view_draw_foreground(view, world, lens);
}
