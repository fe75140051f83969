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
    float damage =
        def->length > 0 ? def->damage * def->life * TICK_SECONDS : def->damage * max_int(def->jumps, 1);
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

static Figure figure_of(const char *label, float before, float after)
{
    Figure figure = {label, (int)roundf(10 * before), (int)roundf(10 * after)};
    figure.trend = clamp_int(figure.after - figure.before, -1, 1);
    return figure;
}

/* ---- Modules ---- */

static const char *rule_label(const ModuleRule *rule)
{
    static const char *const DAMAGES[TRIGGER_COUNT] = {[TRIGGER_VOLLEY] = N_("Damage a volley"),
                                                       [TRIGGER_HIT] = N_("Damage for 10 dealt"),
                                                       [TRIGGER_BOUNCE] = N_("Damage a bounce"),
                                                       [TRIGGER_KILL] = N_("Damage a kill"),
                                                       [TRIGGER_POUNCE] = N_("Damage a pounce"),
                                                       [TRIGGER_POUNCING] = N_("Damage along the way"),
                                                       [TRIGGER_LANDING] = N_("Damage on landing"),
                                                       [TRIGGER_GULP] = N_("Damage a shot eaten"),
                                                       [TRIGGER_FEAST] = N_("Damage a feast"),
                                                       [TRIGGER_HURT] = N_("Damage when hit"),
                                                       [TRIGGER_SHIELD_BROKEN] = N_("Damage as it breaks"),
                                                       [TRIGGER_CATNIP] = N_("Damage a leaf")};
    static const char *const AMOUNTS[EFFECT_COUNT] = {
        [EFFECT_MEND] = N_("Hull for 100 eaten"),    [EFFECT_FRENZY] = N_("Seconds of frenzy"),
        [EFFECT_SHIELD] = N_("Seconds of shield"),   [EFFECT_RECHARGE] = N_("Seconds of recharge"),
        [EFFECT_RICOCHET] = N_("Bounces"),           [EFFECT_PIERCE] = N_("Ships pierced"),
        [EFFECT_BURN] = N_("Burn a second"),         [EFFECT_REACH] = N_("Added reach"),
        [EFFECT_EXTRA_POUNCE] = N_("Spare pounces"), [EFFECT_LOAF] = N_("Seconds to form")};
    return rule->effect == EFFECT_FIRE ? DAMAGES[rule->trigger] : AMOUNTS[rule->effect];
}

/* On average, and if every shot hits. */
static float rule_value(const Campaign *campaign, const ModuleRule *rule)
{
    const Content *content = campaign->content;
    float value = rule->amount / rule->every * (rule->chance > 0 ? 10 * rule->chance : 1);
    if (rule->effect == EFFECT_FIRE) {
        const PatternDef *pattern = &content->catalog.patterns[rule->pattern];
        value *= pattern_size(pattern) * pattern_shot_damage(content, pattern);
    }
    if (rule->effect == EFFECT_FIRE || rule->effect == EFFECT_BURN)
        value *= kit_power(&campaign->kit);
    return rule->effect == EFFECT_MEND ? 100 * value : value;
}

static float rank_value(const Campaign *campaign, const ModuleRank *rank, const char *label)
{
    float sum = 0;
    FOR_EACH (rule, rank->rules, rank->rule_count)
        sum += rule_label(rule) == label ? rule_value(campaign, rule) : 0;
    return sum;
}

/* The rank that is owned, beside the next. */
static Figures figures_for_module(const Campaign *campaign, int item)
{
    const ItemDef *def = &campaign->content->items[item];
    int owned = campaign->owned[item] ? campaign->raises[item] : NONE;
    const ModuleRank *next = &def->ranks[min_int(owned + 1, def->rank_count - 1)];
    Figures figures = {0};
    FOR_EACH (rule, next->rules, next->rule_count) {
        const char *label = rule_label(rule);
        if (figures.count > 0 && figures.items[figures.count - 1].label == label)
            continue;
        float after = rank_value(campaign, next, label);
        Figure figure =
            figure_of(label, owned == NONE ? after : rank_value(campaign, &def->ranks[owned], label), after);
        figure.trend *= rule->effect == EFFECT_LOAF ? -1 : 1; /* the one for which less is better */
        figures.items[figures.count++] = figure;
    }
    return figures;
}

Figures figures_for_item(const Campaign *campaign, int item)
{
    const ItemDef *def = &campaign->content->items[item];
    if (def->kind == ITEM_MODULE)
        return figures_for_module(campaign, item);
    const Quantity *shown = def->kind == ITEM_UPGRADE ? BY_TRACK[def->track] : BY_KIND[def->kind];
    Campaign preview = shop_preview(campaign, item);
    float before[QUANTITY_COUNT] = {0}, after[QUANTITY_COUNT] = {0};
    measure(campaign, before);
    measure(&preview, after);
    Figures figures = {0};
    for (int i = 0; i < MAX_FIGURES && shown[i] != QUANTITY_NONE; i++) {
        Figure figure = figure_of(LABELS[shown[i]], before[shown[i]], after[shown[i]]);
        if (i == 0 || figure.before > 0 || figure.after > 0)
            figures.items[figures.count++] = figure;
    }
    return figures;
}
