#include "prowl/run.h"

#include "prowl/compose.h"
#include "prowl/deals.h"
#include "prowl/gifts.h"
#include "prowl/route.h"

Prowl prowl_start(const ProwlData *data, const ProwlSetup *setup)
{
    const Airframe *airframe = &data->content->airframes[setup->airframe];
    Prowl run = {*setup,
                 .at = NONE,
                 .rng = {hash_bits(setup->seed)},
                 .kit = data->content->first_kit,
                 .lives = FULL_LIVES,
                 .rerolls = data->rerolls + airframe->rerolls,
                 .family = NONE};
    run.kit.airframe = setup->airframe;
    run.kit.pounce = airframe->pounce;
    run.hull = run.kit.tracks[TRACK_HULL] += airframe->hull;
    run.ammo = run.kit.tracks[TRACK_CAPACITY];
    route_lay_out(&run, data);
    gift_give(&run, data, &data->legs[0].refit);
    prowl_move_on(&run, data);
    return run;
}

int prowl_stops_made(const Prowl *run)
{
    return run->at == NONE ? 0 : run->stops[run->at].depth + 1;
}

void prowl_go(Prowl *run, const ProwlData *data, int stop)
{
    static const ProwlPhase PHASES[STOP_KINDS] = {
        [STOP_SORTIE] = PROWL_FLYING, [STOP_ELITE] = PROWL_FLYING,   [STOP_BOSS] = PROWL_FLYING,
        [STOP_SHOP] = PROWL_SHOP,     [STOP_REST] = PROWL_ENCOUNTER, [STOP_ENCOUNTER] = PROWL_ENCOUNTER};
    run->at = stop;
    run->stops[stop].visited = true;
    run->rng.state = hash_bits(run->setup.seed ^ hash_bits((uint32_t)stop + 1));
    run->phase = PHASES[run->stops[stop].kind];
    run->loot = 0;
    if (run->phase == PROWL_SHOP)
        deals_stock_shop(run, data);
}

Flight *prowl_launch(const Prowl *run, const ProwlData *data, Problems *problems)
{
    Recipe recipe = route_recipe(run, data, run->at);
    Mission *mission = recipe.count > 0 ? compose_mission(data, &recipe, problems) : NULL;
    if (recipe.count == 0)
        problems_add(problems, "data/prowl has nothing for a stop of the kind \"%s\"",
                     STOP_KIND_NAMES[run->stops[run->at].kind]);
    if (!mission)
        return NULL;
    int difficulty = (int)run->setup.difficulty + ((prowl_rules(run, data) & RUN_HARDER) != 0);
    Launch launch = {
        run->kit,   run->hull, run->ammo, run->lives, (Difficulty)min_int(difficulty, DIFFICULTY_BRUTAL),
        recipe.seed};
    Flight *flight = flight_start(mission, &launch);
    flight->assists = run->assists;
    mission_free(mission);
    return flight;
}

static void add_up(int *total, int amount)
{
    enum { MOST = 1000000000 };
    *total = amount > MOST - *total ? MOST : *total + amount;
}

/* The run keeps its own kit, since a sortie may have lent the ship another. */
static void carry_over(Prowl *run, const ProwlData *data, const World *world)
{
    int least_hull = prowl_rules(run, data) & RUN_NO_MENDING ? 1 : kit_half_hull(&run->kit);
    run->hull = clamp_int(world->players[0].hull, least_hull, run->kit.tracks[TRACK_HULL]);
    run->ammo = clamp_int(world->ammo, 0, run->kit.tracks[TRACK_CAPACITY]);
    add_up(&run->deaths, max_int(run->lives - world->lives, 0));
    run->lives = world->lives;
    add_up(&run->score, world->gains.score);
    add_up(&run->ticks, world->costs.ticks);
    add_up(&run->kills, world->gains.kills);
    add_up(&run->gulps, world->gains.gulps);
}

void prowl_settle(Prowl *run, const ProwlData *data, const Flight *flight)
{
    const World *world = &flight->world;
    Stop *stop = &run->stops[run->at];
    carry_over(run, data, world);
    run->assists |= flight->assists;
    if (stop->kind != STOP_BOSS)
        run->extra_twist[0] = '\0';
    stop->failed = world->outcome != OUTCOME_WON;
    int next = prowl_first_way_on(run);
    bool can_go_on = world->outcome == OUTCOME_LOST && run->lives > 0 && next != NONE;
    if (stop->failed ? !can_go_on : next == NONE) {
        run->phase = stop->failed ? PROWL_LOST : PROWL_WON;
        return;
    }
    int catnip_before = run->catnip;
    run->lives -= stop->failed;
    add_up(&run->deaths, stop->failed);
    if (!stop->failed) {
        gift_give(run, data, &GIFT(.catnip = world->gains.catnip));
        gift_give(run, data, run->setup.is_rush ? &data->rush_spoils : &data->spoils[stop->kind]);
    }
    run->loot = run->catnip - catnip_before;
    if (run->stops[next].system > stop->system)
        gift_give(run, data, &data->legs[run->stops[next].system].refit);
    prowl_move_on(run, data);
}

static bool is_at_right_stop(const Prowl *run)
{
    if (run->phase == PROWL_MAP || run->phase == PROWL_DRAFT)
        return prowl_first_way_on(run) != NONE;
    return run->at != NONE && (run->phase != PROWL_FLYING || stop_is_fight(run->stops[run->at].kind));
}

const char *prowl_flaw(const Prowl *run, const Content *content, bool has_flight)
{
    FOR_EACH (stop, run->stops, run->stop_count)
        if (stop->system >= content->system_count)
            return "stops";
    if (run->at >= run->stop_count || !is_at_right_stop(run))
        return "at";
    if (prowl_is_over(run) || has_flight != (run->phase == PROWL_FLYING))
        return "phase";
    if (!kit_is_valid(&run->kit, content->items))
        return "kit";
    FOR_EACH (item, run->offer, run->offer_count)
        if (*item == NONE || ITEM_RULES[content->items[*item].kind].is_supply)
            return "offer";
    return run->hull > run->kit.tracks[TRACK_HULL] ? "hull" : NULL;
}
