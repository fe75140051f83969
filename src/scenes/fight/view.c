#include "scenes/fight/view.h"

#include "scenes/fight/eating_art.h"
#include "scenes/fight/effects.h"
#include "scenes/fight/hazard_art.h"
#include "scenes/fight/hazard_kinds.h"
#include "scenes/fight/ordnance_art.h"
#include "scenes/fight/player_art.h"
#include "scenes/fight/scenery.h"
#include "scenes/fight/ship_art.h"
#include "scenes/fight/terrain_art.h"
#include "scenes/fight/trails.h"
#include "scenes/fight/warning_art.h"
#include "scenes/fight/wreck.h"

#include <stdlib.h>
#include <string.h>

#define MOST_SHAKE 13.0f
#define TRAUMA_DECAY 0.035f
#define VEIL_STEP 0.08f
#define RECOIL_DECAY 0.75f
#define SWELL_DECAY 0.86f
#define GLINT_DECAY 0.82f
#define BANK_RATE 0.16f
#define DEEPEST_SLOWING 0.7
#define CROWDING_STEP (1.0f / 90)

FightView *fight_view_new(Canvas *canvas, const Mission *mission, const Settings *settings)
{
    FightView *view = allocate(1, sizeof *view);
    view->mission = mission;
    view->settings = settings;
    view->canvas = canvas;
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
    enum { RECOVERY_TICKS = 12 };
    view->ticks++;
    particles_tick(&view->particles);
    lights_tick(&view->lights);
    dust_tick(&view->dust);
    view->trauma = approach(min_float(view->trauma, 1), 0, TRAUMA_DECAY);
    float reach = MOST_SHAKE * view->trauma * view->trauma * view->settings->shake / 100;
    view->shake = rng_vec(&view->rng, reach / 2, reach);
    view->slow_ticks = max_int(view->slow_ticks - 1, 0);
    view->tempo = (Tempo){0, DEEPEST_SLOWING * min_int(view->slow_ticks, RECOVERY_TICKS) / RECOVERY_TICKS};
    FOR_EACH (player, view->players, MAX_PLAYERS) {
        player->recoil *= RECOIL_DECAY;
        player->swell *= SWELL_DECAY;
        FOR_EACH (glint, player->glints, MOST_SOCKETS)
            *glint *= GLINT_DECAY;
    }
}

/* A ship leans into a turn, and into a slide to one side. */
static float follow_bank(float bank, float slide, float turn)
{
    return lerp(bank, clamp_float(slide + turn / (3 * DEGREE), -1, 1), BANK_RATE);
}

static void follow_ships(FightView *view, const World *world)
{
    FOR_EACH_SHIP (ship, world) {
        ShipShow *show = &view->ships[ship - world->ships];
        if (ship->age <= 1)
            *show = (ShipShow){ship->hidden, 0, ship->angle};
        float slide = vec_cross(vec_heading(ship->angle), ship->vel) / PLAYER_SPEED;
        *show = (ShipShow){approach(show->veil, ship->hidden, VEIL_STEP),
                           follow_bank(show->bank, 1.5f * slide, angle_wrap(ship->angle - show->angle)),
                           ship->angle};
    }
    FOR_EACH_PLAYER (player, world) {
        PlayerShow *show = &view->players[player - world->players];
        show->bank =
            follow_bank(show->bank, vec_cross(vec_heading(player->aim), player->vel) / PLAYER_SPEED, 0);
    }
}

/* It changes slowly, so that the sky does not pump with each volley. */
static void follow_crowding(FightView *view, const World *world)
{
    enum { SHOTS_A_SHIP = 2, CALM = 50, FULL = 150 };
    int things = 0;
    Rect seen = world_view(world);
    FOR_EACH_SHIP (ship, world)
        things += ship->team == TEAM_ENEMY && rect_contains(seen, ship->pos) ? SHOTS_A_SHIP : 0;
    FOR_EACH (shot, world->shots, world->shot_count)
        things += shot->team != TEAM_ALLY && rect_contains(seen, shot->pos);
    float goal = view->behind_menu ? 0 : clamp_float((float)(things - CALM) / (FULL - CALM), 0, 1);
    view->crowding =
        approach(view->crowding, goal, goal > view->crowding ? CROWDING_STEP : CROWDING_STEP / 2);
}

void fight_view_tick(FightView *view, const World *world, const Events *events)
{
    fight_view_idle(view);
    view->shown = view_shown(view, world);
    FOR_EACH (event, events->items, events->count)
        effects_show(view, world, event);
    follow_ships(view, world);
    follow_crowding(view, world);
    wrecks_tick(view, world);
    eating_tick(view, world);
    trails_emit(view, world);
    hazards_tick(view, world);
}

void fight_view_reset(FightView *view, const World *world)
{
    view->particles.count = view->morsel_count = view->mist_count = view->slow_ticks = 0;
    view->trauma = 0;
    art_choose_airframe(&view->art, view->canvas, view->mission,
                        kit_airframe(view->mission->content, &world->kit));
    view->lights = (Lights){0};
    memset(&view->dust, 0, sizeof view->dust);
    memset(view->wrecks, 0, sizeof view->wrecks);
    memset(view->players, 0, sizeof view->players);
    FOR_EACH_SHIP (ship, world)
        view->ships[ship - world->ships] = (ShipShow){ship->hidden, 0, ship->angle};
    view->shown = view_shown(view, world);
    mists_follow(view, world);
}

Lens fight_lens_on(Canvas *canvas, Vec2 centre, float view_scale, float blend)
{
    return (Lens){canvas, canvas_area(canvas), centre, 1 / view_scale, blend};
}

Lens fight_lens(const FightView *view, Canvas *canvas, const World *world, float blend)
{
    return fight_lens_on(canvas, vec_add(vec_lerp(world->view_was, world->view, blend), view->shake),
                         lerp(world->view_scale_was, world->view_scale, blend), blend);
}

void fight_view_draw_place(const FightView *view, const World *world, const Lens *lens)
{
    scenery_draw(view, world, lens);
    terrain_draw(view, lens);
    scenery_draw_pieces(view, world, lens, true);
}

void fight_view_draw_ground(const FightView *view, const World *world, const Lens *lens)
{
    fight_view_draw_place(view, world, lens);
    wrecks_draw_hulls(view, lens);
    hazards_draw(view, world, lens);
    dust_draw(&view->dust, lens);
    eating_draw_ground(view, world, lens);
    particles_draw(&view->particles, lens, true, view->settings->flash);
    ships_draw_large(view, world, lens);
    pickups_draw(view, world, lens);
    players_draw_ground(view, world, lens);
    shots_draw(view, world, lens, SHOTS_OWN);
    particles_draw(&view->particles, lens, false, view->settings->flash);
    wrecks_draw_light(view, lens);
    eating_draw_hairball(view, world, lens);
    ships_draw_small(view, world, lens);
    ships_draw_warnings(view, world, lens);
    shots_draw(view, world, lens, SHOTS_BEHIND);
    eating_draw_morsels(view, world, lens);
}

void fight_view_draw_foreground(const FightView *view, const World *world, const Lens *lens)
{
    players_draw(view, world, lens);
    shots_draw(view, world, lens, SHOTS_IN_FRONT);
    players_draw_hearts(view, world, lens);
}

void fight_view_draw(const FightView *view, const World *world, const Lens *lens)
{
    fight_view_draw_ground(view, world, lens);
    fight_view_draw_foreground(view, world, lens);
}
