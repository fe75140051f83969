#include "content/modules.h"

static const char *const TRIGGER_NAMES[] = {
    [TRIGGER_ALWAYS] = "always",     [TRIGGER_VOLLEY] = "volley",
    [TRIGGER_HIT] = "hit",           [TRIGGER_BOUNCE] = "bounce",
    [TRIGGER_KILL] = "kill",         [TRIGGER_POUNCE] = "pounce",
    [TRIGGER_POUNCING] = "pouncing", [TRIGGER_LANDING] = "landing",
    [TRIGGER_GULP] = "gulp",         [TRIGGER_FEAST] = "feast",
    [TRIGGER_HURT] = "hurt",         [TRIGGER_SHIELD_BROKEN] = "shieldBroken",
    [TRIGGER_CATNIP] = "catnip",     NULL};
ASSERT_NAMES(TRIGGER_NAMES, TRIGGER_COUNT);
static const char *const PROVISO_NAMES[] = {[PROVISO_NONE] = "none",
                                            [PROVISO_BURNING] = "burning",
                                            [PROVISO_DAMAGED] = "damaged",
                                            [PROVISO_WHOLE] = "whole",
                                            [PROVISO_FRENZIED] = "frenzied",
                                            [PROVISO_LOAFING] = "loafing",
                                            NULL};
ASSERT_NAMES(PROVISO_NAMES, PROVISO_COUNT);
static const char *const EFFECT_NAMES[] = {
    [EFFECT_FIRE] = "fire",         [EFFECT_MEND] = "mend",
    [EFFECT_FRENZY] = "frenzy",     [EFFECT_SHIELD] = "shield",
    [EFFECT_RECHARGE] = "recharge", [EFFECT_RICOCHET] = "ricochet",
    [EFFECT_PIERCE] = "pierce",     [EFFECT_BURN] = "burn",
    [EFFECT_REACH] = "reach",       [EFFECT_EXTRA_POUNCE] = "extraPounce",
    [EFFECT_LOAF] = "loaf",         NULL};
ASSERT_NAMES(EFFECT_NAMES, EFFECT_COUNT);

static const bool SIMPLY_HOLDS[EFFECT_COUNT] = {
    [EFFECT_RICOCHET] = true, [EFFECT_PIERCE] = true,       [EFFECT_BURN] = true,
    [EFFECT_REACH] = true,    [EFFECT_EXTRA_POUNCE] = true, [EFFECT_LOAF] = true};

const Field MODULE_RULE_FIELDS[] = {
    {"on", ENUM_AT(ModuleRule, trigger, TRIGGER_NAMES)},
    {"if", ENUM_AT(ModuleRule, proviso, PROVISO_NAMES)},
    {"every", INT_AT(ModuleRule, every), RANGE(1, 999), .fallback = 1},
    {"chance", FLOAT_AT(ModuleRule, chance), RANGE(0, 1)},
    {"do", ENUM_AT(ModuleRule, effect, EFFECT_NAMES), .required = true},
    {"pattern", REF_AT(ModuleRule, pattern, TABLE_PATTERN)},
    {"amount", FLOAT_AT(ModuleRule, amount), RANGE(0, 1000), .fallback = 1},
    {0},
};

const Field MODULE_RANK_FIELDS[] = {
    {"price", INT_AT(ModuleRank, price), RANGE(0, 100000), .required = true},
    {"about", STRING_AT(ModuleRank, about)},
    {"rules", ARRAY_AT(ModuleRank, rules, rule_count), EACH_OBJECT(MODULE_RULE_FIELDS), .required = true},
    {0},
};

const char *module_rule_problem(const ModuleRule *rule)
{
    if (SIMPLY_HOLDS[rule->effect] != (rule->trigger == TRIGGER_ALWAYS))
        return SIMPLY_HOLDS[rule->effect] ? "an effect that simply holds takes no \"on\""
                                          : "a rule lacks its \"on\"";
    if ((rule->effect == EFFECT_FIRE) != (rule->pattern != NONE))
        return "a rule has a \"pattern\" if, and only if, it fires";
    return rule->chance > 0 && rule->trigger != TRIGGER_HIT ? "only a hit has a \"chance\"" : NULL;
}

const char *module_rank_problem(const ModuleRank *rank)
{
    int counting = 0;
    FOR_EACH (rule, rank->rules, rank->rule_count) {
        counting += rule->every > 1;
        if (module_rule_problem(rule))
            return module_rule_problem(rule);
    }
    return counting > 1 ? "only one rule may have an \"every\"" : NULL;
}
