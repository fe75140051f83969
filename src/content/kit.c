#include "content/kit.h"

/* A gun's pattern is timed for this reload. */
enum { PLAIN_RELOAD = 9 };
#define DAMAGE_A_LEVEL 0.25f
#define DAMAGE_AN_OUTPUT 0.25f

const Field KIT_FIELDS[] = {
    {"hull", INT_AT(Kit, tracks[TRACK_HULL]), RANGE(1, 99), .fallback = 10},
    {"damage", INT_AT(Kit, tracks[TRACK_DAMAGE]), RANGE(1, 99), .fallback = 1},
    {"output", INT_AT(Kit, tracks[TRACK_OUTPUT]), RANGE(1, 9), .fallback = 1},
    {"reload", INT_AT(Kit, tracks[TRACK_RELOAD]), RANGE(1, 99), .fallback = PLAIN_RELOAD},
    {"capacity", INT_AT(Kit, tracks[TRACK_CAPACITY]), RANGE(1, 99), .fallback = 8},
    {"gun", REF_AT(Kit, gun, TABLE_ITEM), .required = true},
    {"airframe", REF_AT(Kit, airframe, TABLE_AIRFRAME)},
    {"secondary", REF_AT(Kit, secondary, TABLE_ITEM)},
    {"pounce", REF_AT(Kit, pounce, TABLE_ITEM), .required = true},
    {"raises", PARALLEL_ARRAY_AT(Kit, raises, module_count),
     EACH(.type = FIELD_INT, RANGE(0, MODULE_RANKS - 1))},
    {"modules", ARRAY_AT(Kit, modules, module_count), EACH(.type = FIELD_REF, .table = TABLE_ITEM)},
    {0},
};

int *kit_slot(Kit *kit, ItemKind kind)
{
    return kind == ITEM_GUN         ? &kit->gun
           : kind == ITEM_SECONDARY ? &kit->secondary
           : kind == ITEM_POUNCE    ? &kit->pounce
                                    : NULL;
}

int kit_level(const Kit *kit, const ItemDef *upgrade)
{
    int value = kit->tracks[upgrade->track], level = 0;
    for (int i = 1; i < upgrade->level_count; i++) {
        bool rising = upgrade->levels[i].value > upgrade->levels[0].value;
        if (rising ? value >= upgrade->levels[i].value : value <= upgrade->levels[i].value)
            level = i;
    }
    return level;
}

bool kit_is_valid(const Kit *kit, const ItemDef *items)
{
    for (int i = 0; i < kit->module_count; i++)
        if (items[kit->modules[i]].kind != ITEM_MODULE || kit->raises[i] >= items[kit->modules[i]].rank_count)
            return false;
    return items[kit->gun].kind == ITEM_GUN && items[kit->pounce].kind == ITEM_POUNCE &&
           (kit->secondary == NONE || items[kit->secondary].kind == ITEM_SECONDARY);
}

int kit_half_hull(const Kit *kit)
{
    return (kit->tracks[TRACK_HULL] + 1) / 2;
}

int kit_socket_of(const Kit *kit, int item)
{
    for (int i = 0; i < kit->module_count; i++)
        if (kit->modules[i] == item)
            return i;
    return NONE;
}

bool kit_has_module(const Kit *kit, int item)
{
    return kit_socket_of(kit, item) != NONE;
}

bool kit_can_raise(const Kit *kit, const ItemDef *items, int item)
{
    int socket = kit_socket_of(kit, item);
    return socket != NONE && kit->raises[socket] + 1 < items[item].rank_count;
}

bool kit_lacks(const Kit *kit, const ItemDef *items, int item)
{
    switch (items[item].kind) {
    case ITEM_UPGRADE:
        return kit_level(kit, &items[item]) + 1 < items[item].level_count;
    case ITEM_GUN:
        return kit->gun != item;
    case ITEM_SECONDARY:
        return kit->secondary != item;
    case ITEM_POUNCE:
        return kit->pounce != item;
    case ITEM_MODULE:
        return !kit_has_module(kit, item) && kit->module_count < MAX_MODULES;
    default:
        return false;
    }
}

void kit_fit(Kit *kit, const ItemDef *items, int item)
{
    const ItemDef *def = &items[item];
    if (!kit_lacks(kit, items, item))
        return;
    if (def->kind == ITEM_UPGRADE)
        kit->tracks[def->track] = def->levels[kit_level(kit, def) + 1].value;
    else if (kit_slot(kit, def->kind))
        *kit_slot(kit, def->kind) = item;
    else {
        kit->raises[kit->module_count] = 0;
        kit->modules[kit->module_count++] = item;
    }
}

float kit_power(const Kit *kit)
{
    return 1 + DAMAGE_A_LEVEL * (kit->tracks[TRACK_DAMAGE] - 1);
}

Volley kit_volley(const Kit *kit, const PatternDef *gun)
{
    int extra = kit->tracks[TRACK_OUTPUT] - 1;
    int count = gun->count + extra;
    return (Volley){
        .count = count,
        .power = kit_power(kit) * (1 + DAMAGE_AN_OUTPUT * extra) * gun->count / count,
        .interval = max_int(2, (gun->every * kit->tracks[TRACK_RELOAD] + PLAIN_RELOAD / 2) / PLAIN_RELOAD),
    };
}
