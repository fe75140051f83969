#include "content/build.h"

static void add_rules(Build *build, const RuleList *rules, int socket)
{
    build->lists[build->list_count++] = (FittedRules){rules, socket};
    FOR_EACH (rule, rules->items, rules->count) {
        build->amounts[rule->effect] += rule->amount;
        build->triggers |= 1U << rule->trigger;
        build->provisos |= rule->provisos;
        build->origins |= 1U << rule->origin;
    }
}

Build build_of(const Content *content, const Kit *kit)
{
    Build build = {0};
    add_rules(&build, &content->items[kit->gun].rules, NONE);
    add_rules(&build, &content->items[kit->pounce].rules, NONE);
    add_rules(&build, &kit_airframe(content, kit)->rules, NONE);
    for (int socket = 0; socket < kit->module_count; socket++)
        add_rules(&build, &kit_rank(kit, content->items, socket)->rules, socket);
    FOR_EACH (combination, content->combinations, kit->module_count > 1 ? content->combination_count : 0)
        if (kit_makes(kit, combination))
            add_rules(&build, &combination->rules, NONE);
    return build;
}

const Combination *kit_would_make(const Content *content, const Kit *kit, int item)
{
    FOR_EACH (combination, content->combinations, content->combination_count)
        if (!kit_has_module(kit, item) && kit_has_module(kit, combination_partner(combination, item)))
            return combination;
    return NULL;
}

static bool loves(const ItemDef *module, int other)
{
    return module->loves[0] == other || module->loves[1] == other;
}

bool modules_go_together(const Content *content, int a, int b)
{
    return loves(&content->items[a], b) || loves(&content->items[b], a);
}

Affinity kit_affinity(const Content *content, const Kit *kit, int item)
{
    if (content->items[item].kind != ITEM_MODULE || kit_has_module(kit, item))
        return AFFINITY_NONE;
    if (kit_would_make(content, kit, item))
        return AFFINITY_COMBINES;
    FOR_EACH (fitted, kit->modules, kit->module_count)
        if (modules_go_together(content, item, *fitted))
            return AFFINITY_LOVED;
    return AFFINITY_NONE;
}
