#include "campaign/weapon_knacks.h"

#include "base/translate.h"
#include "sim/query.h"

const char *const KNACK_LABELS[KNACK_COUNT] = {
    [KNACK_STUN] = N_("Seconds of stun"),
    [KNACK_PIERCE] = N_("Ships pierced"),
    /* TRANSLATORS: before the number of shots that one shot bursts into. */
    [KNACK_SPLIT] = N_("Splits into"),
    [KNACK_BOUNCE] = N_("Bounces"),
    [KNACK_BURN] = N_("Burn a second"),
    /* TRANSLATORS: the volleys a second of a gun in a frenzy. There is room for about 20 letters. */
    [KNACK_FRENZY] = N_("Volleys in a frenzy"),
    [KNACK_BLAST] = N_("Blast radius"),
    /* TRANSLATORS: how fast a shot turns toward its target. There is room for about 18 letters. */
    [KNACK_HOMING] = N_("Homing, °/s"),
};

static float frenzied_rate(const Kit *kit, const ItemDef *gun, const PatternDef *pattern)
{
    FOR_EACH (rule, gun->rules.items, gun->rules.count)
        if (rule->effect == EFFECT_FRENZY)
            return (float)TICKS_PER_SECOND / frenzied_interval(kit_volley(kit, pattern).interval);
    return 0;
}

float knack_measure(const Content *content, const Kit *kit, int weapon, Knack knack)
{
    const Catalog *catalog = &content->catalog;
    const PatternDef *pattern = weapon == NONE ? NULL : catalog->patterns[content->items[weapon].pattern];
    if (!pattern || pattern->shot == NONE)
        return 0;
    const ShotDef *shot = catalog->shots[pattern->shot];
    switch (knack) {
    case KNACK_STUN:
        return shot->stun * TICK_SECONDS;
    case KNACK_PIERCE:
        return shot->length > 0 ? INFINITY : shot->pierce;
    case KNACK_SPLIT:
        return shot->burst == NONE ? 0 : pattern_size(catalog->patterns[shot->burst]);
    case KNACK_BOUNCE:
        return shot->bounces;
    case KNACK_BURN:
        return shot->ignites
                   ? max_float(build_of(content, kit).amounts[EFFECT_BURN], LEAST_BURN) * kit_power(kit)
                   : 0;
    case KNACK_FRENZY:
        return frenzied_rate(kit, &content->items[weapon], pattern);
    case KNACK_BLAST:
        return shot->blast;
    default:
        return roundf(shot->homing / DEGREE);
    }
}
