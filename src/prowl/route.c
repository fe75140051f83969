#include "prowl/route.h"

#include "base/utf8.h"

enum { ROWS = 5 }; /* of stops in a system, before its boss */

/* Each row is one of these, shuffled, so every path has three fights and a chance to spend or mend. */
static const StopKind ROW_MIXES[ROWS][3][PROWL_LANES] = {
    {{STOP_SORTIE, STOP_SORTIE, STOP_SORTIE},
     {STOP_SORTIE, STOP_SORTIE, STOP_SORTIE},
     {STOP_SORTIE, STOP_SORTIE, STOP_SORTIE}},
    {{STOP_SORTIE, STOP_SORTIE, STOP_SORTIE},
     {STOP_SORTIE, STOP_SORTIE, STOP_SORTIE},
     {STOP_SORTIE, STOP_SORTIE, STOP_ELITE}},
    {{STOP_ENCOUNTER, STOP_ENCOUNTER, STOP_SHOP},
     {STOP_ENCOUNTER, STOP_ENCOUNTER, STOP_REST},
     {STOP_ENCOUNTER, STOP_ENCOUNTER, STOP_ENCOUNTER}},
    {{STOP_SORTIE, STOP_SORTIE, STOP_ELITE},
     {STOP_SORTIE, STOP_ELITE, STOP_ELITE},
     {STOP_SORTIE, STOP_SORTIE, STOP_ELITE}},
    {{STOP_SHOP, STOP_REST, STOP_ENCOUNTER},
     {STOP_SHOP, STOP_REST, STOP_ENCOUNTER},
     {STOP_SHOP, STOP_REST, STOP_SHOP}},
};

/* Picks one of the things that it is shown, at random among those that have been used least. */
typedef struct Lottery {
    Rng *rng;
    int least_uses, entrants;
    const void *winner;
} Lottery;

static void lottery_enter(Lottery *lottery, const void *entrant, int uses)
{
    if (lottery->entrants > 0 && uses > lottery->least_uses)
        return;
    lottery->entrants = uses < lottery->least_uses ? 1 : lottery->entrants + 1;
    lottery->least_uses = uses;
    if (rng_below(lottery->rng, lottery->entrants) == 0)
        lottery->winner = entrant;
}

/* How often the map has it so far. A use counts for more at a stop that may come just before `next`. */
static int uses_of(const Prowl *run, const Stop *next, const char *name)
{
    const int recent_use = 3;
    int uses = 0;
    FOR_EACH (stop, run->stops, run->stop_count)
        if (name_equal(stop->subject, name) || name_equal(stop->setting, name) ||
            name_equal(stop->twist, name))
            uses += stop_leads_to(stop, next) || stop->depth + 2 == next->depth ? recent_use : 1;
    return uses;
}

static bool is_paired(const Prowl *run, const Piece *subject, const Piece *setting)
{
    FOR_EACH (stop, run->stops, run->stop_count)
        if (name_equal(stop->subject, subject->name) && name_equal(stop->setting, setting->name))
            return true;
    return false;
}

/* A place, a variant or a twist for a recipe that has its subject; or NULL. */
static const Piece *draw_piece(const Prowl *run, const ProwlData *data, const Stop *stop,
                               const Recipe *recipe, PieceKind kind, Rng *rng)
{
    Lottery lottery = {rng};
    FOR_EACH (piece, data->pieces[kind].items, data->pieces[kind].count)
        if (recipe_admits(recipe, piece) && !is_paired(run, recipe->pieces[0], piece))
            lottery_enter(&lottery, piece, uses_of(run, stop, piece->name));
    return lottery.winner;
}

static PieceKind subject_kind(const Stop *stop)
{
    return stop->kind == STOP_BOSS ? PIECE_BOSS : PIECE_OBJECTIVE;
}

static PieceKind setting_kind(const Stop *stop)
{
    return stop->kind == STOP_BOSS ? PIECE_VARIANT : PIECE_PLACE;
}

/* A subject and its setting. Fails if no subject has one left. */
static bool draw_fight(const Prowl *run, const ProwlData *data, const Stop *stop, Recipe *recipe, Rng *rng)
{
    Lottery lottery = {rng};
    const PieceList *subjects = &data->pieces[subject_kind(stop)];
    FOR_EACH (subject, subjects->items, subjects->count) {
        Recipe trial = {.system = stop->system};
        if (((subject->tags & TAG_ELITE) != 0) == (stop->kind == STOP_ELITE) && recipe_add(&trial, subject) &&
            draw_piece(run, data, stop, &trial, setting_kind(stop), &(Rng){0}))
            lottery_enter(&lottery, subject, uses_of(run, stop, subject->name));
    }
    recipe->count = 0;
    return recipe_add(recipe, lottery.winner) &&
           recipe_add(recipe, draw_piece(run, data, stop, recipe, setting_kind(stop), rng));
}

static const Encounter *draw_encounter(const Prowl *run, const ProwlData *data, const Stop *stop, Rng *rng)
{
    Lottery lottery = {rng};
    FOR_EACH (encounter, data->encounters, data->encounter_count)
        if (encounter->is_rest == (stop->kind == STOP_REST) &&
            system_range_has(encounter->systems, stop->system))
            lottery_enter(&lottery, encounter, uses_of(run, stop, encounter->name));
    return lottery.winner;
}

/* It has random numbers of its own, so that a seed's map is the same at any heat. */
static void draw_twist(const Prowl *run, const ProwlData *data, Stop *stop, const Recipe *recipe, Rng rng)
{
    uint32_t rules = prowl_rules(run, data);
    bool by_chance = rng_chance(&rng, data->twist_chance) && stop->depth > 0;
    bool twisted =
        stop->kind == STOP_BOSS ? rules & RUN_TWISTED_BOSSES : by_chance || rules & RUN_ALWAYS_TWISTED;
    const Piece *twist = twisted ? draw_piece(run, data, stop, recipe, PIECE_TWIST, &rng) : NULL;
    FORMAT(stop->twist, "%s", twist ? twist->name : "");
}

static void add_stop(Prowl *run, const ProwlData *data, Stop stop)
{
    Recipe recipe = {.system = stop.system};
    if (stop_is_fight(stop.kind) && draw_fight(run, data, &stop, &recipe, &run->rng)) {
        FORMAT(stop.subject, "%s", recipe.pieces[0]->name);
        FORMAT(stop.setting, "%s", recipe.pieces[1]->name);
        draw_twist(run, data, &stop, &recipe, (Rng){hash_bits(rng_next(&run->rng))});
    } else if (stop.kind == STOP_REST || stop.kind == STOP_ENCOUNTER) {
        const Encounter *encounter = draw_encounter(run, data, &stop, &run->rng);
        FORMAT(stop.subject, "%s", encounter ? encounter->name : "");
    }
    run->stops[run->stop_count++] = stop;
}

static int next_depth(const Prowl *run)
{
    return run->stop_count == 0 ? 0 : run->stops[run->stop_count - 1].depth + 1;
}

static void add_boss(Prowl *run, const ProwlData *data, int system)
{
    add_stop(run, data, (Stop){STOP_BOSS, system, next_depth(run), PROWL_LANES / 2, (1 << PROWL_LANES) - 1});
}

/* Each stop leads straight on, and between each two lanes one path changes over, so that none cross. */
static void add_row(Prowl *run, const ProwlData *data, int system, int row)
{
    const StopKind *mix = ROW_MIXES[row][rng_below(&run->rng, COUNT_OF(ROW_MIXES[row]))];
    int depth = next_depth(run), first = rng_below(&run->rng, PROWL_LANES);
    int stride = rng_chance(&run->rng, 0.5f) ? 1 : PROWL_LANES - 1;
    Stop *stops = &run->stops[run->stop_count];
    for (int lane = 0; lane < PROWL_LANES; lane++)
        add_stop(run, data,
                 (Stop){mix[(first + stride * lane) % PROWL_LANES], system, depth, lane,
                        1 << (row == ROWS - 1 ? PROWL_LANES / 2 : lane)});
    for (int lane = 0; row < ROWS - 1 && lane + 1 < PROWL_LANES; lane++) {
        bool downward = rng_chance(&run->rng, 0.5f);
        stops[lane + !downward].links |= 1 << (lane + downward);
    }
}

void route_lay_out(Prowl *run, const ProwlData *data)
{
    _Static_assert(MAX_SYSTEMS * (ROWS * PROWL_LANES + 1) <= MAX_STOPS, "a map must fit");
    for (int system = 0; system < data->leg_count; system++) {
        for (int row = 0; row < ROWS && !run->setup.is_rush; row++)
            add_row(run, data, system, row);
        add_boss(run, data, system);
        if (run->setup.is_rush)
            add_boss(run, data, system);
    }
}

DepthRange route_depths(const Prowl *run, int system)
{
    DepthRange depths = {MAX_STOPS, 0};
    FOR_EACH (stop, run->stops, run->stop_count)
        if (stop->system == system)
            depths = (DepthRange){min_int(depths.first, stop->depth), max_int(depths.last, stop->depth)};
    return depths;
}

/* From 0 at the system's first stop to 1 at its last. */
static float way_through_system(const Prowl *run, const Stop *stop)
{
    DepthRange depths = route_depths(run, stop->system);
    return (float)(stop->depth - depths.first) / max_int(depths.last - depths.first, 1);
}

Recipe route_recipe(const Prowl *run, const ProwlData *data, int index)
{
    const Stop *stop = &run->stops[index];
    const Leg *leg = &data->legs[stop->system];
    Recipe recipe = {.system = stop->system,
                     .toughness = lerp(leg->toughness[0], leg->toughness[1], way_through_system(run, stop)),
                     .seed = hash_bits(run->setup.seed) + (uint32_t)index};
    if (!recipe_add(&recipe, prowl_data_piece(data, subject_kind(stop), stop->subject)) ||
        !recipe_add(&recipe, prowl_data_piece(data, setting_kind(stop), stop->setting))) {
        if (!draw_fight(&(Prowl){0}, data, stop, &recipe, &(Rng){recipe.seed}))
            return (Recipe){0};
    }
    recipe_add(&recipe, prowl_data_piece(data, PIECE_TWIST, stop->twist));
    if (stop->kind != STOP_BOSS && (run->phase == PROWL_FLYING ? index == run->at : prowl_can_go(run, index)))
        recipe_add(&recipe, prowl_data_piece(data, PIECE_TWIST, run->extra_twist));
    FOR_EACH (heat, data->pieces[PIECE_HEAT].items, min_int(run->setup.heat, data->pieces[PIECE_HEAT].count))
        recipe_add(&recipe, heat);
    return recipe;
}

const Encounter *route_encounter(const Prowl *run, const ProwlData *data, int stop)
{
    const Encounter *named = prowl_data_encounter(data, run->stops[stop].subject);
    return named ? named
                 : draw_encounter(run, data, &run->stops[stop], &(Rng){run->setup.seed + (uint32_t)stop});
}
