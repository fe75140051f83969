#include "campaign/item_figures.h"

#include <string.h>

#include "base/translate.h"
#include "campaign/shop.h"
#include "campaign/weapon_knacks.h"
#include "sim/query.h"

enum { MOST_MODULE_FIGURES = 3, MOST_KNACKS = 2 };
#define NOTABLE_GAIN 1.5f /* the least factor that is worth a row beside a knack */

/* A distance with nothing beside it to compare it with is given in lengths of the KIT-E. */
#define SHIP_LENGTH 80.0f
/* TRANSLATORS: how far a module acts. There is room for about 22 letters. */
static const char REACH_LABEL[] = N_("Reach in ship lengths");

typedef enum Quantity {
    QUANTITY_NONE,
    HULL,
    FULL_HULL,
    AMMO,
    FULL_AMMO,
    LIVES,
    GUN_DAMAGE,
    GUN_HIT,
    GUN_SHOTS,
    GUN_RATE,
    GUN_RANGE,
    SECONDARY_DAMAGE,
    SECONDARY_USES,
    POUNCE_LENGTH,
    POUNCE_REACH,
    POUNCE_WAIT,
    POUNCES,
    SPEED,
    TARGET_SIZE,
    BOUNCES, /* this and the rest are the amounts of effects */
    PIERCES,
    BURN,
    CHILL,
    PICKUP_REACH,
    LOAF_WAIT,
    ARMOUR,
    QUANTITY_COUNT
} Quantity;

static const char *const LABELS[QUANTITY_COUNT] = {
    [HULL] = N_("Hull"),
    [FULL_HULL] = N_("Full hull"),
    [AMMO] = N_("Ammo"),
    [FULL_AMMO] = N_("Full ammo"),
    [LIVES] = N_("Lives"),
    [GUN_DAMAGE] = N_("Damage a second"),
    [GUN_HIT] = N_("Damage a hit"),
    [GUN_SHOTS] = N_("Shots a volley"),
    [GUN_RATE] = N_("Volleys a second"),
    [GUN_RANGE] = N_("Range"),
    [SECONDARY_DAMAGE] = N_("Secondary damage"),
    [SECONDARY_USES] = N_("Uses on full ammo"),
    [POUNCE_LENGTH] = N_("Pounce length"),
    [POUNCE_REACH] = N_("Eats from"),
    [POUNCE_WAIT] = N_("Seconds a pounce"),
    [POUNCES] = N_("Pounces in hand"),
    [SPEED] = N_("Speed"),
    [TARGET_SIZE] = N_("Size as a target"),
    [BOUNCES] = N_("Bounces"),
    [PIERCES] = N_("Ships pierced"),
    [BURN] = N_("Burn a second"),
    [CHILL] = N_("Seconds of chill"),
    [PICKUP_REACH] = REACH_LABEL,
    [LOAF_WAIT] = N_("Seconds to form"),
    [ARMOUR] = N_("Damage stopped, %"),
};

static const bool LESS_IS_BETTER[QUANTITY_COUNT] = {
    [POUNCE_WAIT] = true, [TARGET_SIZE] = true, [LOAF_WAIT] = true};

/* Of the effects that simply hold. */
static const Quantity BY_EFFECT[EFFECT_COUNT] = {
    [EFFECT_RICOCHET] = BOUNCES,  [EFFECT_PIERCE] = PIERCES,     [EFFECT_BURN] = BURN,
    [EFFECT_CHILL] = CHILL,       [EFFECT_REACH] = PICKUP_REACH, [EFFECT_EXTRA_POUNCE] = POUNCES,
    [EFFECT_LOAF] = LOAF_WAIT,    [EFFECT_MAW] = POUNCE_REACH,   [EFFECT_ARMOUR] = ARMOUR,
    [EFFECT_SLOW] = SPEED,        [EFFECT_TIRE] = POUNCE_WAIT,   [EFFECT_WEAKEN] = GUN_DAMAGE,
    [EFFECT_SHORTEN] = GUN_RANGE, [EFFECT_BULK] = TARGET_SIZE,
};

static const Quantity BY_KIND[ITEM_KINDS][MAX_FIGURES] = {
    [ITEM_REPAIR] = {HULL},
    [ITEM_AMMO] = {AMMO},
    [ITEM_LIFE] = {LIVES},
    [ITEM_GUN] = {GUN_DAMAGE, GUN_RANGE},
    [ITEM_SECONDARY] = {SECONDARY_DAMAGE, SECONDARY_USES},
    [ITEM_POUNCE] = {POUNCE_LENGTH, POUNCE_REACH, POUNCE_WAIT},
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
    return content->catalog.patterns[content->items[item].pattern];
}

/* Of one shot, and all that it sheds and bursts into. `depth` bounds a burst that leads back to itself. */
static float shot_damage(const Catalog *catalog, int shot, int depth)
{
    if (shot == NONE || depth == 0)
        return 0;
    const ShotDef *def = catalog->shots[shot];
    float damage =
        def->length > 0 ? def->damage * def->life * TICK_SECONDS : def->damage * max_int(def->jumps, 1);
    int pulses = def->pulse > 0 ? def->life / def->pulse : 0;
    if (def->pulse > 0)
        damage *= def->radius > 0 ? pulses : 0;
    const struct {
        int pattern, times;
    } children[] = {{def->burst, 1}, {def->sheds, pulses}};
    FOR_EACH (child, children, COUNT_OF(children)) {
        const PatternDef *pattern = child->pattern == NONE ? NULL : catalog->patterns[child->pattern];
        damage += pattern
                      ? child->times * pattern_size(pattern) * shot_damage(catalog, pattern->shot, depth - 1)
                      : 0;
    }
    return damage;
}

static float pattern_shot_damage(const Content *content, const PatternDef *pattern)
{
    enum { DEEPEST_BURST = 3 };
    return shot_damage(&content->catalog, pattern->shot, DEEPEST_BURST);
}

/* Over all its life. */
static float helper_damage(const Content *content, int ship)
{
    const ShipDef *def = content->catalog.ships[ship];
    float damage = 0;
    FOR_EACH (gun, def->first.guns, def->first.gun_count) {
        const PatternDef *pattern = content->catalog.patterns[gun->pattern];
        damage += pattern_shot_damage(content, pattern) * pattern_size(pattern) * def->life /
                  max_int(pattern->every, 1);
    }
    return roundf(damage);
}

float figures_gun_damage(const Content *content, const Kit *kit)
{
    const PatternDef *gun = pattern_of(content, kit->gun);
    Volley volley = kit_volley(kit, gun);
    Build build = build_of(content, kit);
    return build_share(&build, EFFECT_WEAKEN) * pattern_shot_damage(content, gun) * volley.power *
           volley.count * TICKS_PER_SECOND / max_int(volley.interval, 1);
}

static void measure_build(const Content *content, const Kit *kit, float values[QUANTITY_COUNT])
{
    Build build = build_of(content, kit);
    const PounceDef *pounce = &content->items[kit->pounce].pounce;
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++)
        if (BY_EFFECT[effect] >= BOUNCES)
            values[BY_EFFECT[effect]] = build.amounts[effect];
    values[PICKUP_REACH] /= SHIP_LENGTH;
    values[BURN] *= kit_power(kit);
    values[GUN_RANGE] = roundf(values[GUN_RANGE] * build_share(&build, EFFECT_SHORTEN));
    values[POUNCE_LENGTH] = roundf(pounce_length(pounce));
    values[POUNCE_REACH] = gulp_radius(pounce, &build);
    values[POUNCE_WAIT] = POUNCE_RECHARGE * TICK_SECONDS * (1 + build.amounts[EFFECT_TIRE] / 100);
    values[POUNCES] = pounces_in_hand_at_most(&build);
    values[SPEED] = roundf(PLAYER_SPEED * build_share(&build, EFFECT_SLOW));
    values[TARGET_SIZE] = 2 * player_radius(&build);
}

/* Everything that can be measured about the campaign's ship. */
static void measure(const Campaign *campaign, float values[QUANTITY_COUNT])
{
    const Content *content = campaign->content;
    const Kit *kit = &campaign->kit;
    const PatternDef *gun = pattern_of(content, kit->gun);
    const ShotDef *shot = content->catalog.shots[gun->shot];
    Volley volley = kit_volley(kit, gun);
    float seconds = shot->life * TICK_SECONDS;
    values[HULL] = campaign->hull;
    values[FULL_HULL] = kit->tracks[TRACK_HULL];
    values[AMMO] = campaign->ammo;
    values[FULL_AMMO] = kit->tracks[TRACK_CAPACITY];
    values[LIVES] = campaign->lives;
    values[GUN_DAMAGE] = figures_gun_damage(content, kit);
    values[GUN_SHOTS] = volley.count;
    values[GUN_RATE] = (float)TICKS_PER_SECOND / max_int(volley.interval, 1);
    values[GUN_HIT] = values[GUN_DAMAGE] / (values[GUN_RATE] * volley.count);
    values[GUN_RANGE] = shot->length > 0 ? shot->length : (gun->speed + shot->accel * seconds / 2) * seconds;
    measure_build(content, kit, values);
    if (kit->secondary == NONE)
        return;
    const PatternDef *secondary = pattern_of(content, kit->secondary);
    float each = secondary->launch == NONE ? pattern_shot_damage(content, secondary)
                                           : helper_damage(content, secondary->launch);
    values[SECONDARY_DAMAGE] = each * secondary->count * secondary->bursts * kit_power(kit);
    values[SECONDARY_USES] = floorf(values[FULL_AMMO] / max_int(content->items[kit->secondary].ammo, 1));
}

static int in_tenths(float value)
{
    return isinf(value) ? FIGURE_ALL : (int)roundf(10 * value);
}

static Figure figure_of(const char *label, float before, float after)
{
    Figure figure = {label, in_tenths(before), in_tenths(after)};
    figure.trend = clamp_int(figure.after - figure.before, -1, 1);
    return figure;
}

static Figure figure_of_quantity(Quantity quantity, const float *before, const float *after)
{
    Figure figure = figure_of(LABELS[quantity], before[quantity], after[quantity]);
    figure.trend *= LESS_IS_BETTER[quantity] && figure.before > 0 ? -1 : 1;
    return figure;
}

/* ---- Modules ---- */

/* The one whose `on`, `every` and `chance` say how often it acts. */
static const ModuleRule *leading_rule(const ModuleRule *rule)
{
    while (rule->trigger == TRIGGER_ALSO)
        rule--;
    return rule;
}

static bool goes_by_time(const ModuleRule *rule)
{
    return rule_keeps_time(rule) || (rule->trigger == TRIGGER_VOLLEY && rule->wait > 0);
}

typedef struct Amount {
    const char *label; /* NULL for none that is worth showing */
    float value;
} Amount;

/* On average, and if every shot hits. */
static Amount fire_amount(const Campaign *campaign, const ModuleRule *rule, float rate)
{
    static const char *const DAMAGES[TRIGGER_COUNT] = {[TRIGGER_VOLLEY] = N_("Damage a volley"),
                                                       [TRIGGER_SECONDARY] = N_("Damage a secondary"),
                                                       [TRIGGER_HIT] = N_("Damage for 10 dealt"),
                                                       [TRIGGER_MISS] = N_("Damage for 10 missed"),
                                                       [TRIGGER_BOUNCE] = N_("Damage a bounce"),
                                                       [TRIGGER_KILL] = N_("Damage a kill"),
                                                       [TRIGGER_POUNCE] = N_("Damage a pounce"),
                                                       [TRIGGER_POUNCING] = N_("Damage along the way"),
                                                       [TRIGGER_LANDING] = N_("Damage on landing"),
                                                       [TRIGGER_GULP] = N_("Damage a shot eaten"),
                                                       [TRIGGER_FEAST] = N_("Damage a feast"),
                                                       [TRIGGER_TOUCH] = N_("Damage a touch"),
                                                       [TRIGGER_HURT] = N_("Damage when hit"),
                                                       [TRIGGER_FATAL] = N_("Damage as you rise"),
                                                       [TRIGGER_SHIELD_BROKEN] = N_("Damage as it breaks"),
                                                       [TRIGGER_CATNIP] = N_("Damage a leaf")};
    const Content *content = campaign->content;
    const PatternDef *pattern = content->catalog.patterns[rule->pattern];
    const ModuleRule *lead = leading_rule(rule);
    if (pattern->launch != NONE)
        return rule_keeps_time(lead) ? (Amount){N_("Helpers"), pattern->most}
                                     : (Amount){N_("Helpers for 100 kills"), 100 * rate};
    const ShotDef *shot = content->catalog.shots[pattern->shot];
    if (shot->lures)
        return (Amount){N_("Seconds as a lure"), shot->life * TICK_SECONDS};
    if (shot->slows)
        return (Amount){REACH_LABEL, shot->radius / SHIP_LENGTH};
    float damage = rule->amount * pattern_size(pattern) * pattern_shot_damage(content, pattern) *
                   kit_power(&campaign->kit);
    const char *label = goes_by_time(lead)              ? N_("Its damage a second")
                        : lead->effect == EFFECT_FINISH ? N_("Damage as it shatters")
                                                        : DAMAGES[lead->trigger];
    return (Amount){damage > 0 ? label : NULL, rate * damage};
}

/* Of a rule that acts. */
static Amount rule_amount(const Campaign *campaign, const ModuleRule *rule)
{
    const ModuleRule *lead = leading_rule(rule);
    float rate = goes_by_time(lead) ? (float)TICKS_PER_SECOND / max_int(lead->every, lead->wait)
                 : lead->chance > 0 ? 10 * lead->chance
                                    : 1.0f / lead->every;
    switch (rule->effect) {
    case EFFECT_FIRE:
        return fire_amount(campaign, rule, rate);
    case EFFECT_ECHO:
        return (Amount){N_("Its damage a second"),
                        rule->amount * figures_gun_damage(campaign->content, &campaign->kit)};
    case EFFECT_SALVO:
        return lead->trigger == TRIGGER_KILL ? (Amount){N_("Fired for 100 kills"), 100 * rate * rule->amount}
                                             : (Amount){N_("Copies of a secondary"), rule->amount};
    case EFFECT_ZAP:
        if (rule->pattern != NONE)
            return fire_amount(campaign, rule, rate / rule->amount); /* whose amount is no factor */
        return (Amount){N_("Shots stopped a second"), rate};
    case EFFECT_FINISH:
        return (Amount){N_("Shatters below, %"), rule->amount};
    case EFFECT_MEND:
        return lead->trigger == TRIGGER_GULP ? (Amount){N_("Hull for 100 eaten"), 100 * rate * rule->amount}
                                             : (Amount){N_("Hull mended"), rule->amount};
    case EFFECT_FRENZY:
        return (Amount){rule_keeps_time(lead) ? NULL : N_("Seconds of frenzy"), rule->amount};
    case EFFECT_SHIELD:
        return (Amount){N_("Seconds of shield"), rule->amount};
    case EFFECT_RECHARGE:
        /* TRANSLATORS: time that is taken off the wait for the next pounce. */
        return (Amount){N_("Seconds of recharge"), rule->amount};
    case EFFECT_CATNAP:
        return (Amount){N_("Seconds of slowing"), rule->amount};
    case EFFECT_FEED:
        return (Amount){lead->trigger == TRIGGER_KILL ? N_("Belly for a kill") : N_("Extra belly for a shot"),
                        rule->amount};
    default:
        return (Amount){0};
    }
}

static float rank_value(const Campaign *campaign, const ModuleRank *rank, const char *label)
{
    float sum = 0;
    FOR_EACH (rule, rank->rules.items, rank->rules.count) {
        Amount amount = rule_amount(campaign, rule);
        sum += amount.label && strcmp(amount.label, label) == 0 ? amount.value : 0;
    }
    return sum;
}

/* With the module fitted at a rank, counted from 0, whether or not there is a socket for it. */
static void measure_with(const Campaign *campaign, int item, int rank, float values[QUANTITY_COUNT])
{
    Campaign fitted = *campaign;
    if (rank != NONE) {
        kit_fit(&fitted.kit, campaign->content->items, item);
        fitted.kit.raises[kit_socket_of(&fitted.kit, item)] = rank;
    }
    measure(&fitted, values);
}

static bool is_listed(const Figures *figures, const char *label)
{
    FOR_EACH (figure, figures->items, figures->count)
        if (strcmp(figure->label, label) == 0)
            return true;
    return false;
}

/* The rank that is owned, or NONE, beside the next or itself. Both count from 0. */
static Figures figures_for_module(const Campaign *campaign, int item, int owned, int next)
{
    const ItemDef *def = &campaign->content->items[item];
    float before[QUANTITY_COUNT] = {0}, after[QUANTITY_COUNT] = {0};
    measure_with(campaign, item, owned, before);
    measure_with(campaign, item, next, after);
    Figures figures = {0};
    FOR_EACH (rule, def->ranks[next].rules.items, def->ranks[next].rules.count) {
        const char *label = rule_amount(campaign, rule).label;
        Figure figure =
            label ? figure_of(label, owned == NONE ? 0 : rank_value(campaign, &def->ranks[owned], label),
                              rank_value(campaign, &def->ranks[next], label))
                  : figure_of_quantity(BY_EFFECT[rule->effect], before, after);
        figure.is_new = figure.before == 0;
        /* Of a next rank, only what changes. */
        if (figure.label && !is_listed(&figures, figure.label) && figures.count < MOST_MODULE_FIGURES &&
            (figure.trend != 0 || owned == next))
            figures.items[figures.count++] = figure;
    }
    return figures;
}

/* ---- Weapons ---- */

static void add_figure(Figures *figures, Figure figure)
{
    if (figures->count < MAX_FIGURES)
        figures->items[figures->count++] = figure;
}

static Figure figure_of_knack(const Campaign *now, const Campaign *then, ItemKind kind, Knack knack)
{
    const Kit *before = &now->kit, *after = &then->kit;
    Figure figure = figure_of(
        KNACK_LABELS[knack],
        knack_measure(now->content, before, kind == ITEM_GUN ? before->gun : before->secondary, knack),
        knack_measure(now->content, after, kind == ITEM_GUN ? after->gun : after->secondary, knack));
    figure.is_new = figure.before == 0;
    return figure;
}

/* They come first, since a weapon's plain numbers alone would often make it look the worse. */
static void add_knacks(Figures *figures, const Campaign *now, const Campaign *then, ItemKind kind)
{
    for (Knack knack = 0; knack < KNACK_COUNT && figures->count < MOST_KNACKS; knack++) {
        Figure figure = figure_of_knack(now, then, kind, knack);
        if (figure.after > 0)
            add_figure(figures, figure);
    }
}

/* Of the ways in which a gun can deliver its damage, the one in which it gains the most. */
static void add_best_gain(Figures *figures, const float *before, const float *after)
{
    static const Quantity WAYS[] = {GUN_SHOTS, GUN_HIT, GUN_RATE};
    Quantity best = WAYS[0];
    FOR_EACH (way, WAYS, COUNT_OF(WAYS))
        if (after[*way] * before[best] > after[best] * before[*way])
            best = *way;
    Figure figure = figure_of_quantity(best, before, after);
    bool is_notable = figures->count == 0 || after[best] >= NOTABLE_GAIN * before[best];
    if (figure.trend > 0 && is_notable && figures->count < MOST_KNACKS)
        add_figure(figures, figure);
}

static void add_lost_knacks(Figures *figures, const Campaign *now, const Campaign *then, ItemKind kind)
{
    for (Knack knack = 0; knack < KNACK_COUNT; knack++) {
        Figure figure = figure_of_knack(now, then, kind, knack);
        if (figure.before > 0 && figure.after == 0 && knack != KNACK_FRENZY)
            add_figure(figures, figure);
    }
}

/* ---- Any item ---- */

/* Of anything but a module. */
static Figures compare(const Campaign *now, const Campaign *then, const ItemDef *def)
{
    const Quantity *shown = def->kind == ITEM_UPGRADE ? BY_TRACK[def->track] : BY_KIND[def->kind];
    bool is_weapon = def->kind == ITEM_GUN || def->kind == ITEM_SECONDARY;
    float before[QUANTITY_COUNT] = {0}, after[QUANTITY_COUNT] = {0};
    measure(now, before);
    measure(then, after);
    Figures figures = {0};
    if (is_weapon)
        add_knacks(&figures, now, then, def->kind);
    if (def->kind == ITEM_GUN)
        add_best_gain(&figures, before, after);
    for (int i = 1; i < figures.count; i++)
        figures.items[i].is_extra = true;
    for (int i = 0; i < MAX_FIGURES && shown[i] != QUANTITY_NONE; i++) {
        Figure figure = figure_of_quantity(shown[i], before, after);
        figure.is_new = is_weapon && figure.before == 0;
        if (i == 0 || figure.before > 0 || figure.after > 0)
            add_figure(&figures, figure);
    }
    if (is_weapon)
        add_lost_knacks(&figures, now, then, def->kind);
    return figures;
}

Figures figures_for_item(const Campaign *campaign, int item)
{
    const ItemDef *def = &campaign->content->items[item];
    if (def->kind == ITEM_MODULE) {
        int owned = campaign->owned[item] ? campaign->raises[item] : NONE;
        return figures_for_module(campaign, item, owned, min_int(owned + 1, def->rank_count - 1));
    }
    Campaign preview = shop_preview(campaign, item);
    return compare(campaign, &preview, def);
}

/* A campaign that owns just the kit, and can afford anything. */
static Campaign owner_of(const Content *content, const Kit *kit)
{
    Campaign owner = {content, .catnip = CATNIP_LIMIT, .hull = kit->tracks[TRACK_HULL],
                      .ammo = kit->tracks[TRACK_CAPACITY], .kit = *kit};
    campaign_own_kit(&owner);
    return owner;
}

Figures figures_for_draft(const Content *content, const Kit *kit, int item)
{
    Campaign owner = owner_of(content, kit);
    /* With every socket full, a new module is measured in the place of the last. */
    owner.kit.module_count -= kit->module_count == MAX_MODULES && !kit_has_module(kit, item) &&
                              content->items[item].kind == ITEM_MODULE;
    return figures_for_item(&owner, item);
}

Figures figures_for_fitted(const Content *content, const Kit *kit, int item)
{
    Campaign owner = owner_of(content, kit);
    const ItemDef *def = &content->items[item];
    return def->kind == ITEM_MODULE ? figures_for_module(&owner, item, owner.raises[item], owner.raises[item])
                                    : compare(&owner, &owner, def);
}
