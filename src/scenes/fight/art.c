#include "scenes/fight/art.h"

#include <assert.h>
#include <stdlib.h>

#include "base/utf8.h"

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
        art->ships[i] = find_looks(canvas, mission, mission->catalog.ships[i]);
    art_choose_airframe(art, canvas, mission, content->airframes);
    art->players[1] = find_ship_art(canvas, mission, "ships/wingmate");
    art->wingmate_substitute = find_ship_art(canvas, mission, "ships/militia");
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
