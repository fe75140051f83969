#include "scenes/fight/art.h"

#include <assert.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "content/commands.h"

static const char *const FX_NAMES[] = {[FX_BLAST_SMALL] = "fx/blast_small",
                                       [FX_BLAST_MEDIUM] = "fx/blast_medium",
                                       [FX_BLAST_LARGE] = "fx/blast_large",
                                       [FX_MUZZLE] = "fx/muzzle",
                                       [FX_IMPACT] = "fx/impact",
                                       [FX_EMP] = "fx/emp",
                                       [FX_WARP] = "fx/warp",
                                       [FX_SMOKE] = "fx/smoke",
                                       [FX_FIRE] = "fx/fire",
                                       [FX_FLAME] = "fx/flame",
                                       [FX_GULP] = "fx/gulp",
                                       [FX_SHIELD] = "fx/shield",
                                       [FX_SHIELD_ARC] = "fx/shield_arc",
                                       [FX_GLOW] = "fx/glow",
                                       [FX_DOT] = "fx/dot",
                                       [FX_STAR] = "fx/star",
                                       [FX_RETICLE] = "fx/reticle",
                                       [FX_LOCK] = "fx/lock",
                                       [FX_ARROW] = "fx/arrow",
                                       [FX_MARK] = "fx/mark",
                                       [FX_WARD] = "fx/ward",
                                       [FX_CELL] = "fx/cell",
                                       [FX_WARNING] = "fx/warning",
                                       [FX_CLOCK] = "fx/clock",
                                       [FX_HEART] = "fx/heart",
                                       [FX_POP] = "fx/pop",
                                       [FX_LAMP] = "fx/lamp",
                                       [FX_MAW] = "fx/maw",
                                       [FX_VORTEX] = "fx/vortex",
                                       [FX_HAIRBALL] = "ships/hairball",
                                       [FX_RADAR] = "fx/radar",
                                       [FX_BLIP] = "fx/blip",
                                       [FX_ARC] = "fx/arc",
                                       [FX_TERMINAL] = "fx/terminal",
                                       [FX_WELL] = "fx/well",
                                       [FX_CLOUD] = "fx/cloud",
                                       [FX_FLARE] = "fx/flare",
                                       [FX_MOTE] = "fx/mote",
                                       [FX_SNOWFLAKE] = "fx/snowflake",
                                       [FX_GATE_POST] = "ships/gate_post",
                                       [FX_BALE] = "pickups/catnip_bale",
                                       [FX_DEBRIS] = "ships/debris_1",
                                       "ships/debris_2",
                                       "ships/debris_3",
                                       "ships/debris_4",
                                       "ships/debris_5",
                                       "ships/debris_6"};
static_assert(COUNT_OF(FX_NAMES) == FX_COUNT, "a name for each Fx");

static const Fx HAZARD_FX[] = {
    [HAZARD_ASTEROIDS] = FX_DOT, [HAZARD_NEBULA] = FX_CLOUD, [HAZARD_FLARE] = FX_FLARE,
    [HAZARD_WELL] = FX_WELL,     [HAZARD_BARRIER] = FX_ARC,
};

static ShipArt find_ship_art(Canvas *canvas, const Mission *mission, const char *name)
{
    char hurt[96];
    FORMAT(hurt, "%s_hurt", name);
    return (ShipArt){
        picture_find(canvas, name),
        picture_find(canvas, content_find(mission->content, TABLE_ART, hurt) != NONE ? hurt : name)};
}

static ShipLooks find_looks(Canvas *canvas, const Mission *mission, const ShipDef *def)
{
    const char *name = mission->tables[TABLE_ART].names[def->art];
    ShipLooks looks = {{find_ship_art(canvas, mission, name)}, 1};
    int most = def->first.traits & TRAIT_BOSS ? 1 : MAX_VARIANTS;
    char variant[96];
    while (looks.count < most &&
           content_find(mission->content, TABLE_ART, FORMAT(variant, "%s_%d", name, looks.count + 1)) != NONE)
        looks.variants[looks.count++] = find_ship_art(canvas, mission, variant);
    return looks;
}

void art_choose_airframe(FightArt *art, Canvas *canvas, const Mission *mission, const Airframe *airframe)
{
    art->players[0] = find_ship_art(canvas, mission, table_name(mission->tables, TABLE_ART, airframe->art));
}

void art_open(FightArt *art, Canvas *canvas, const Mission *mission)
{
    const Content *content = mission->content;
    const NameTable *names = &mission->tables[TABLE_ART];
    char name[96];
    for (int i = 0; i < FX_COUNT; i++)
        art->fx[i] = picture_find(canvas, FX_NAMES[i]);
    for (int i = 0; i < PICKUP_KINDS; i++)
        art->pickups[i] = picture_find(canvas, FORMAT(name, "pickups/%s", PICKUP_NAMES[i]));
    art->named = allocate((size_t)names->count, sizeof(Picture *));
    for (int i = 0; i < names->count; i++)
        art->named[i] = picture_find(canvas, names->names[i]);
    art->ships = allocate((size_t)mission->catalog.ship_count, sizeof *art->ships);
    for (int i = 0; i < mission->catalog.ship_count; i++)
        art->ships[i] = find_looks(canvas, mission, &mission->catalog.ships[i]);
    art_choose_airframe(art, canvas, mission, content->airframes);
    art->players[1] = find_ship_art(canvas, mission, "ships/wingmate");
    art->understudy = find_ship_art(canvas, mission, "ships/militia");
    const char *sky = table_name(mission->tables, TABLE_SKY, mission->sky);
    art->backdrop = picture_find(
        canvas, sky ? sky : FORMAT(name, "backdrops/%s", content->systems[mission->system].name));
    const char *style = table_name(mission->tables, TABLE_TERRAIN, mission->terrain.style);
    art->terrain = style ? picture_find(canvas, FORMAT(name, "terrain/%s", style)) : NULL;
    art->planet = art_named(art, mission->planet_art);
}

void art_close(FightArt *art)
{
    free(art->named);
    free(art->ships);
}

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
    const PatternDef *pattern = &preload->catalog->patterns[index];
    preload_ship(preload, pattern->launch);
    if (pattern->shot == NONE)
        return;
    const ShotDef *shot = &preload->catalog->shots[pattern->shot];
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
    const ShipDef *def = &preload->catalog->ships[index];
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
