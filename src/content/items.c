#include "content/items.h"

static const char *const KIND_NAMES[] = {
    [ITEM_REPAIR] = "repair",   [ITEM_AMMO] = "ammo",     [ITEM_LIFE] = "life",
    [ITEM_UPGRADE] = "upgrade", [ITEM_GUN] = "gun",       [ITEM_SECONDARY] = "secondary",
    [ITEM_POUNCE] = "pounce",   [ITEM_MODULE] = "module", NULL};
ASSERT_NAMES(KIND_NAMES, ITEM_KINDS);
static const char *const TRACK_NAMES[] = {
    [TRACK_HULL] = "hull",     [TRACK_DAMAGE] = "damage",     [TRACK_OUTPUT] = "output",
    [TRACK_RELOAD] = "reload", [TRACK_CAPACITY] = "capacity", NULL};
ASSERT_NAMES(TRACK_NAMES, TRACK_COUNT);

const ItemRules ITEM_RULES[ITEM_KINDS] = {[ITEM_REPAIR] = {.is_supply = true},
                                          [ITEM_AMMO] = {.is_supply = true},
                                          [ITEM_LIFE] = {.is_supply = true},
                                          [ITEM_GUN] = {.is_equipment = true, .is_needed = true},
                                          [ITEM_POUNCE] = {.is_equipment = true, .is_needed = true},
                                          [ITEM_SECONDARY] = {.is_equipment = true},
                                          [ITEM_MODULE] = {.is_equipment = true}};

static const Field LEVEL_FIELDS[] = {
    {"value", INT_AT(Level, value), RANGE(1, 99), .required = true},
    {"price", INT_AT(Level, price), RANGE(0, 100000)},
    {0},
};

static const Field POUNCE_FIELDS[] = {
    {"jump", FLOAT_AT(PounceDef, jump), RANGE(0, 600)},
    {"seconds", SECONDS_AT(PounceDef, ticks), RANGE(0.05, 1), .required = true},
    {"speed", FLOAT_AT(PounceDef, speed), RANGE(1, 2000), .required = true},
    {"turn", DEGREES_AT(PounceDef, turn), RANGE(0, 720)},
    {"reach", FLOAT_AT(PounceDef, reach), RANGE(20, 300), .required = true},
    {"sound", REF_AT(PounceDef, sound, TABLE_SOUND), .required = true},
    {0},
};

const Field ITEM_FIELDS[] = {
    {"title", STRING_AT(ItemDef, title), .required = true},
    {"about", STRING_AT(ItemDef, about), .required = true},
    {"art", REF_AT(ItemDef, art, TABLE_ART), .required = true},
    {"mount", REF_AT(ItemDef, mount, TABLE_ART)},
    {"kind", ENUM_AT(ItemDef, kind, KIND_NAMES), .required = true},
    {"price", INT_AT(ItemDef, price), RANGE(0, 100000)},
    {"system", INT_AT(ItemDef, system), RANGE(1, 8), .fallback = 1},
    {"track", ENUM_AT(ItemDef, track, TRACK_NAMES)},
    {"levels", ARRAY_AT(ItemDef, levels, level_count), EACH_OBJECT(LEVEL_FIELDS)},
    {"pattern", REF_AT(ItemDef, pattern, TABLE_PATTERN)},
    {"ammo", INT_AT(ItemDef, ammo), RANGE(1, 99), .fallback = 1},
    {"ranks", ARRAY_AT(ItemDef, ranks, rank_count), EACH_OBJECT(MODULE_RANK_FIELDS)},
    {"base", REF_AT(ItemDef, base, TABLE_ITEM)},
    {"pounce", OBJECT_AT(ItemDef, pounce, POUNCE_FIELDS)},
    {"rules", RULES_AT(ItemDef)},
    {"family", REF_AT(ItemDef, family, TABLE_FAMILY)},
    {"drawback", STRING_AT(ItemDef, drawback)},
    {"loves", FIXED_ARRAY_AT(ItemDef, loves), EACH(.type = FIELD_REF, .table = TABLE_ITEM)},
    {"power", FLOAT_AT(ItemDef, power), RANGE(0, 1000)},
    {0},
};

static const char *module_problem(const ItemDef *module, const ItemDef *items)
{
    if (module->rank_count != MODULE_RANKS || module->family == NONE)
        return "a module needs a \"family\" and three \"ranks\"";
    FOR_EACH (loved, module->loves, COUNT_OF(module->loves))
        if (*loved == NONE || items[*loved].kind != ITEM_MODULE || &items[*loved] == module)
            return "a module \"loves\" two others";
    FOR_EACH (rank, module->ranks, module->rank_count)
        if (rules_problem(&rank->rules, true))
            return rules_problem(&rank->rules, true);
    return NULL;
}

int item_price(const ItemDef *item, int step)
{
    if (item->kind == ITEM_MODULE)
        return item->ranks[min_int(step, item->rank_count - 1)].price;
    return item->kind == ITEM_UPGRADE ? item->levels[min_int(step, item->level_count - 1)].price
                                      : item->price;
}

const char *item_problem(const ItemDef *item, const ItemDef *items, const Catalog *catalog)
{
    if ((item->kind == ITEM_GUN || item->kind == ITEM_SECONDARY) && item->pattern == NONE)
        return "a weapon needs a \"pattern\"";
    if (item->kind == ITEM_GUN && catalog->patterns[item->pattern]->shot == NONE)
        return "a gun's pattern must have a \"shot\"";
    if (item->base != NONE &&
        (item->kind != ITEM_GUN || items[item->base].kind != ITEM_GUN || items[item->base].base != NONE))
        return "only a gun has a \"base\", which is a gun that has none";
    if (item->kind == ITEM_UPGRADE && item->level_count == 0)
        return "an upgrade needs \"levels\"";
    if (item->kind == ITEM_POUNCE && item->pounce.ticks == 0)
        return "a pounce needs a \"pounce\"";
    return item->kind == ITEM_MODULE ? module_problem(item, items) : rules_problem(&item->rules, false);
}
