#include "campaign/item_figures.h"

#include "base/translate.h"
#include "campaign/shop.h"

typedef enum Quantity {
    QUANTITY_NONE,
    HULL,
    FULL_HULL,
    AMMO,
    FULL_AMMO,
    LIVES,
    MODULES,
    GUN_DAMAGE,
    GUN_SHOTS,
    GUN_RATE,
    GUN_RANGE,
    SECONDARY_DAMAGE,
    SECONDARY_USES,
    QUANTITY_COUNT
} Quantity;

static const char *const LABELS[QUANTITY_COUNT] = {
    [HULL] = N_("Hull"),
    [FULL_HULL] = N_("Full hull"),
    [AMMO] = N_("Ammo"),
    [FULL_AMMO] = N_("Full ammo"),
    [LIVES] = N_("Lives"),
    [MODULES] = N_("Sockets filled"),
    [GUN_DAMAGE] = N_("Damage a second"),
    [GUN_SHOTS] = N_("Shots a volley"),
    [GUN_RATE] = N_("Volleys a second"),
    [GUN_RANGE] = N_("Range"),
    [SECONDARY_DAMAGE] = N_("Secondary damage"),
    [SECONDARY_USES] = N_("Uses on full ammo"),
};

static const Quantity BY_KIND[ITEM_KINDS][MAX_FIGURES] = {
    [ITEM_REPAIR] = {HULL},
    [ITEM_AMMO] = {AMMO},
    [ITEM_LIFE] = {LIVES},
    [ITEM_GUN] = {GUN_DAMAGE, GUN_SHOTS, GUN_RATE, GUN_RANGE},
    [ITEM_SECONDARY] = {SECONDARY_DAMAGE, SECONDARY_USES},
    [ITEM_MODULE] = {MODULES},
};

static const Quantity BY_TRACK[TRACK_COUNT][MAX_FIGURES] = {
    [TRACK_HULL] = {FULL_HULL, HULL},
    [TRACK_DAMAGE] = {GUN_DAMAGE, SECONDARY_DAMAGE},
    [TRACK_OUTPUT] = {GUN_SHOTS, GUN_DAMAGE},
    [TRACK_RELOAD] = {GUN_RATE, GUN_DAMAGE},
    [TRACK_CAPACITY] = {FULL_AMMO, SECONDARY_USES},
};

static const PatternDef *pattern_of(const Content *content, int item)
{
    return &content->catalog.patterns[content->items[item].pattern];
}

/* Of one shot and all that it bursts into. `depth` bounds a burst that leads back to itself. */
static float shot_damage(const Catalog *catalog, int shot, int depth)
{
    if (shot == NONE || depth == 0)
        return 0;
    const ShotDef *def = &catalog->shots[shot];
    float damage = def->length > 0 ? def->damage * def->life * TICK_SECONDS : def->damage;
    if (def->burst == NONE)
        return damage;
    const PatternDef *burst = &catalog->patterns[def->burst];
    return damage + burst->count * shot_damage(catalog, burst->shot, depth - 1);
}

static float pattern_shot_damage(const Content *content, const PatternDef *pattern)
{
    enum { DEEPEST_BURST = 3 };
    return shot_damage(&content->catalog, pattern->shot, DEEPEST_BURST);
}

float figures_gun_damage(const Content *content, const Kit *kit)
{
    const PatternDef *gun = pattern_of(content, kit->gun);
    Volley volley = kit_volley(kit, gun);
    return pattern_shot_damage(content, gun) * volley.power * volley.count * TICKS_PER_SECOND /
           max_int(volley.interval, 1);
}

/* Everything that can be measured about the campaign's ship. */
static void measure(const Campaign *campaign, float values[QUANTITY_COUNT])
{
    const Content *content = campaign->content;
    const Kit *kit = &campaign->kit;
    const PatternDef *gun = pattern_of(content, kit->gun);
    const ShotDef *shot = &content->catalog.shots[gun->shot];
    Volley volley = kit_volley(kit, gun);
    values[HULL] = campaign->hull;
    values[FULL_HULL] = kit->tracks[TRACK_HULL];
    values[AMMO] = campaign->ammo;
    values[FULL_AMMO] = kit->tracks[TRACK_CAPACITY];
    values[LIVES] = campaign->lives;
    values[MODULES] = kit->module_count;
    values[GUN_DAMAGE] = figures_gun_damage(content, kit);
    values[GUN_SHOTS] = volley.count;
    values[GUN_RATE] = (float)TICKS_PER_SECOND / max_int(volley.interval, 1);
    values[GUN_RANGE] = roundf(shot->length > 0 ? shot->length : gun->speed * shot->life * TICK_SECONDS);
    if (kit->secondary == NONE)
        return;
    const PatternDef *secondary = pattern_of(content, kit->secondary);
    values[SECONDARY_DAMAGE] =
        pattern_shot_damage(content, secondary) * secondary->count * secondary->bursts * kit_power(kit);
    values[SECONDARY_USES] = floorf(values[FULL_AMMO] / max_int(content->items[kit->secondary].ammo, 1));
}

Figures figures_for_item(const Campaign *campaign, int item)
{
    const ItemDef *def = &campaign->content->items[item];
    const Quantity *shown = def->kind == ITEM_UPGRADE ? BY_TRACK[def->track] : BY_KIND[def->kind];
    Campaign preview = shop_preview(campaign, item);
    float before[QUANTITY_COUNT] = {0}, after[QUANTITY_COUNT] = {0};
    measure(campaign, before);
    measure(&preview, after);
    Figures figures = {0};
    for (int i = 0; i < MAX_FIGURES && shown[i] != QUANTITY_NONE; i++) {
        Figure figure = {LABELS[shown[i]], (int)roundf(10 * before[shown[i]]),
                         (int)roundf(10 * after[shown[i]])};
        figure.trend = clamp_int(figure.after - figure.before, -1, 1);
        if (i == 0 || figure.before > 0 || figure.after > 0)
            figures.items[figures.count++] = figure;
    }
    return figures;
}
