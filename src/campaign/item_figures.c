#include "campaign/item_figures.h"

#include <string.h>

#include "base/utf8.h"
#include "campaign/shop.h"

/* One thing that can be measured about a ship. */
typedef struct Measurement {
    const char *label;
    float (*of)(const Campaign *campaign);
} Measurement;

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

static float hull(const Campaign *campaign)
{
    return campaign->hull;
}

static float most_hull(const Campaign *campaign)
{
    return campaign->kit.tracks[TRACK_HULL];
}

static float ammo(const Campaign *campaign)
{
    return campaign->ammo;
}

static float most_ammo(const Campaign *campaign)
{
    return campaign->kit.tracks[TRACK_CAPACITY];
}

static float lives(const Campaign *campaign)
{
    return campaign->lives;
}

static float modules(const Campaign *campaign)
{
    return campaign->kit.module_count;
}

static float gun_damage(const Campaign *campaign)
{
    return figures_gun_damage(campaign->content, &campaign->kit);
}

static Volley volley_of(const Campaign *campaign)
{
    return kit_volley(&campaign->kit, pattern_of(campaign->content, campaign->kit.gun));
}

static float gun_shots(const Campaign *campaign)
{
    return volley_of(campaign).count;
}

static float gun_rate(const Campaign *campaign)
{
    return (float)TICKS_PER_SECOND / max_int(volley_of(campaign).interval, 1);
}

static float gun_range(const Campaign *campaign)
{
    const PatternDef *gun = pattern_of(campaign->content, campaign->kit.gun);
    const ShotDef *shot = &campaign->content->catalog.shots[gun->shot];
    return roundf(shot->length > 0 ? shot->length : gun->speed * shot->life * TICK_SECONDS);
}

static float secondary_damage(const Campaign *campaign)
{
    if (campaign->kit.secondary == NONE)
        return 0;
    const PatternDef *pattern = pattern_of(campaign->content, campaign->kit.secondary);
    return pattern_shot_damage(campaign->content, pattern) * pattern->count * pattern->bursts *
           kit_power(&campaign->kit);
}

static float secondary_uses(const Campaign *campaign)
{
    if (campaign->kit.secondary == NONE)
        return 0;
    return floorf(most_ammo(campaign) / max_int(campaign->content->items[campaign->kit.secondary].ammo, 1));
}

static const Measurement HULL = {"Hull", hull}, MOST_HULL = {"Full hull", most_hull};
static const Measurement AMMO = {"Ammo", ammo}, MOST_AMMO = {"Full ammo", most_ammo};
static const Measurement LIVES = {"Lives", lives}, MODULES = {"Sockets filled", modules};
static const Measurement GUN_DAMAGE = {"Damage a second", gun_damage}, GUN_RANGE = {"Range", gun_range};
static const Measurement GUN_SHOTS = {"Shots a volley", gun_shots}, GUN_RATE = {"Volleys a second", gun_rate};
static const Measurement SECONDARY_DAMAGE = {"Secondary damage", secondary_damage};
static const Measurement SECONDARY_USES = {"Uses on full ammo", secondary_uses};

static const Measurement *const BY_KIND[][MAX_FIGURES] = {
    [ITEM_REPAIR] = {&HULL},
    [ITEM_AMMO] = {&AMMO},
    [ITEM_LIFE] = {&LIVES},
    [ITEM_GUN] = {&GUN_DAMAGE, &GUN_SHOTS, &GUN_RATE, &GUN_RANGE},
    [ITEM_SECONDARY] = {&SECONDARY_DAMAGE, &SECONDARY_USES},
    [ITEM_MODULE] = {&MODULES},
};

static const Measurement *const BY_TRACK[TRACK_COUNT][MAX_FIGURES] = {
    [TRACK_HULL] = {&MOST_HULL, &HULL},
    [TRACK_DAMAGE] = {&GUN_DAMAGE, &SECONDARY_DAMAGE},
    [TRACK_OUTPUT] = {&GUN_SHOTS, &GUN_DAMAGE},
    [TRACK_RELOAD] = {&GUN_RATE, &GUN_DAMAGE},
    [TRACK_CAPACITY] = {&MOST_AMMO, &SECONDARY_USES},
};

static Figure compare(const char *label, float before, float after)
{
    Figure figure = {.label = label};
    FORMAT(figure.before, "%g", roundf(before * 10) / 10);
    FORMAT(figure.after, "%g", roundf(after * 10) / 10);
    if (strcmp(figure.before, figure.after) != 0)
        figure.trend = after > before ? 1 : -1;
    return figure;
}

Figures figures_for_item(const Campaign *campaign, int item)
{
    const ItemDef *def = &campaign->content->items[item];
    const Measurement *const *shown = def->kind == ITEM_UPGRADE ? BY_TRACK[def->track] : BY_KIND[def->kind];
    Campaign preview = shop_preview(campaign, item);
    Figures figures = {0};
    for (int i = 0; i < MAX_FIGURES && shown[i]; i++) {
        float before = shown[i]->of(campaign), after = shown[i]->of(&preview);
        if (i == 0 || before > 0 || after > 0)
            figures.items[figures.count++] = compare(shown[i]->label, before, after);
    }
    return figures;
}
