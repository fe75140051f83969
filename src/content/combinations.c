#include "content/combinations.h"

const Field COMBINATION_FIELDS[] = {
    {"title", STRING_AT(Combination, title), .required = true},
    {"about", STRING_AT(Combination, about), .required = true},
    {"modules", ARRAY_AT(Combination, modules, module_count), EACH(.type = FIELD_REF, .table = TABLE_ITEM),
     .required = true},
    {"rules", RULES_AT(Combination), .required = true},
    {0},
};

const char *combination_problem(const Combination *combination, const ItemDef *items)
{
    const int *pair = combination->modules;
    if (combination->module_count != 2 || pair[0] == pair[1] || items[pair[0]].kind != ITEM_MODULE ||
        items[pair[1]].kind != ITEM_MODULE)
        return "it takes two different modules";
    return rules_problem(&combination->rules, false);
}

int combination_partner(const Combination *combination, int item)
{
    const int *pair = combination->modules;
    return item == pair[0] ? pair[1] : item == pair[1] ? pair[0] : NONE;
}

bool kit_makes(const Kit *kit, const Combination *combination)
{
    return kit_has_module(kit, combination->modules[0]) && kit_has_module(kit, combination->modules[1]);
}
