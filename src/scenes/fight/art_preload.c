#include "scenes/fight/art_preload.h"

#include <stdlib.h>

#include "content/commands.h"

static const Fx HAZARD_FX[] = {
    [HAZARD_ASTEROIDS] = FX_DOT, [HAZARD_NEBULA] = FX_CLOUD, [HAZARD_FLARE] = FX_FLARE,
    [HAZARD_WELL] = FX_WELL,     [HAZARD_BARRIER] = FX_ARC,
};

typedef struct Preload {
    const FightArt *art;
    Canvas *canvas;
    const Catalog *catalog;
    bool *ships, *patterns; /* already asked for */
} Preload;

static void preload_ship(const Preload *preload, int index);

static void preload_pattern(const Preload *preload, int index)
{
    if (index == NONE || preload->patterns[index])
        return;
    preload->patterns[index] = true;
    const PatternDef *pattern = preload->catalog->patterns[index];
    preload_ship(preload, pattern->launch);
    if (pattern->shot == NONE)
        return;
    const ShotDef *shot = preload->catalog->shots[pattern->shot];
    if (shot->art != NONE)
        picture_preload(preload->canvas, preload->art->named[shot->art]);
    if (shot->stun > 0)
        picture_preload(preload->canvas, preload->art->fx[FX_EMP]);
    preload_pattern(preload, shot->burst);
    preload_pattern(preload, shot->sheds);
}

static void preload_ship(const Preload *preload, int index)
{
    if (index == NONE || preload->ships[index])
        return;
    preload->ships[index] = true;
    const ShipDef *def = preload->catalog->ships[index];
    const ShipLooks *looks = &preload->art->ships[index];
    FOR_EACH (variant, looks->variants, looks->count) {
        picture_preload(preload->canvas, variant->whole);
        picture_preload(preload->canvas, variant->hurt);
    }
    if (def->portrait != NONE)
        picture_preload(preload->canvas, preload->art->named[def->portrait]);
    preload_pattern(preload, def->death);
    FOR_EACH (part, def->parts, def->part_count)
        preload_ship(preload, part->ship);
    for (int i = 0; i <= def->later_count; i++)
        FOR_EACH (gun, ship_def_phase(def, i)->guns, ship_def_phase(def, i)->gun_count)
            preload_pattern(preload, gun->pattern);
}

static void preload_rules(const Preload *preload, const RuleList *rules)
{
    FOR_EACH (rule, rules->items, rules->count)
        preload_pattern(preload, rule->pattern);
}

static void preload_item(const Preload *preload, const Content *content, int index)
{
    const ItemDef *item = &content->items[index];
    preload_pattern(preload, item->pattern);
    preload_rules(preload, &item->rules);
    for (int rank = 0; rank < item->rank_count; rank++) {
        preload_rules(preload, &item->ranks[rank].rules);
        picture_preload(preload->canvas, preload->art->named[content->families[item->family].parts[rank]]);
    }
    if (item->mount != NONE)
        picture_preload(preload->canvas, preload->art->named[item->mount]);
    FOR_EACH (combination, content->combinations, content->combination_count)
        if (combination->modules[0] == index)
            preload_rules(preload, &combination->rules);
}

static void preload_kit(const Preload *preload, const Content *content, const Kit *kit)
{
    preload_rules(preload, &kit_airframe(content, kit)->rules);
    preload_item(preload, content, kit->gun);
    preload_item(preload, content, kit->pounce);
    if (kit->secondary != NONE)
        preload_item(preload, content, kit->secondary);
    FOR_EACH (module, kit->modules, kit->module_count)
        preload_item(preload, content, *module);
}

static void preload_scripts(const Preload *preload, const Mission *mission)
{
    FOR_EACH_COMMAND (command, mission) {
        CommandLinks links = command_links(mission, command);
        preload_ship(preload, links.ship);
        for (int i = 0; i < mission->content->item_count; i++)
            if (links.offers || links.item == i)
                preload_item(preload, mission->content, i);
        if (command->kind == COMMAND_HAZARD)
            picture_preload(preload->canvas, preload->art->fx[HAZARD_FX[command->subject]]);
    }
}

void art_preload(const FightArt *art, Canvas *canvas, const Mission *mission, const Kit *kit)
{
    picture_preload(canvas, art->backdrop);
    if (art->terrain)
        picture_preload(canvas, art->terrain);
    if (art->planet && mission->scenery_count == 0)
        picture_preload(canvas, art->planet);
    FOR_EACH (piece, mission->scenery, mission->scenery_count)
        picture_preload(canvas, art->named[piece->art]);
    picture_preload(canvas, art->players[0].whole);
    if (!kit)
        return;
    picture_preload(canvas, art->players[0].hurt);
    static const bool ONLY_WHEN_USED[FX_COUNT] = {
        [FX_EMP] = true, [FX_ARC] = true, [FX_WELL] = true, [FX_CLOUD] = true, [FX_FLARE] = true};
    for (int i = 0; i < FX_COUNT; i++)
        if (!ONLY_WHEN_USED[i])
            picture_preload(canvas, art->fx[i]);
    for (int i = 0; i < PICKUP_KINDS; i++)
        picture_preload(canvas, art->pickups[i]);
    const Catalog *catalog = &mission->catalog;
    Preload preload = {art, canvas, catalog, allocate((size_t)catalog->ship_count, sizeof(bool)),
                       allocate((size_t)catalog->pattern_count, sizeof(bool))};
    preload_kit(&preload, mission->content, kit);
    preload_scripts(&preload, mission);
    free(preload.ships);
    free(preload.patterns);
}
