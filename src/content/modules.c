#include "content/modules.h"

static const char *const TRIGGER_NAMES[] = {[TRIGGER_ALWAYS] = "always",
                                            [TRIGGER_ALSO] = "also",
                                            [TRIGGER_TICK] = "tick",
                                            [TRIGGER_VOLLEY] = "volley",
                                            [TRIGGER_SECONDARY] = "secondary",
                                            [TRIGGER_HIT] = "hit",
                                            [TRIGGER_MISS] = "miss",
                                            [TRIGGER_BOUNCE] = "bounce",
                                            [TRIGGER_KILL] = "kill",
                                            [TRIGGER_POUNCE] = "pounce",
                                            [TRIGGER_POUNCING] = "pouncing",
                                            [TRIGGER_LANDING] = "landing",
                                            [TRIGGER_GULP] = "gulp",
                                            [TRIGGER_FEAST] = "feast",
                                            [TRIGGER_ROLLING] = "rolling",
                                            [TRIGGER_TOUCH] = "touch",
                                            [TRIGGER_HURT] = "hurt",
                                            [TRIGGER_FATAL] = "fatal",
                                            [TRIGGER_SHIELD_BROKEN] = "shieldBroken",
                                            [TRIGGER_CATNIP] = "catnip",
                                            NULL};
ASSERT_NAMES(TRIGGER_NAMES, TRIGGER_COUNT);
static const char *const PROVISO_NAMES[] = {"burning",  "chilled", "close",  "damaged", "battered", "whole",
                                            "frenzied", "loafing", "moving", "rested",  NULL};
static const char *const ORIGIN_NAMES[] = {[ORIGIN_HERE] = "here",
                                           [ORIGIN_SHIP] = "ship",
                                           [ORIGIN_SHADOW] = "shadow",
                                           [ORIGIN_HELPERS] = "helpers",
                                           NULL};
ASSERT_NAMES(ORIGIN_NAMES, ORIGIN_COUNT);
static const char *const EFFECT_NAMES[] = {[EFFECT_FIRE] = "fire",
                                           [EFFECT_ECHO] = "echo",
                                           [EFFECT_SALVO] = "salvo",
                                           [EFFECT_ZAP] = "zap",
                                           [EFFECT_FINISH] = "finish",
                                           [EFFECT_MEND] = "mend",
                                           [EFFECT_FRENZY] = "frenzy",
                                           [EFFECT_SHIELD] = "shield",
                                           [EFFECT_RECHARGE] = "recharge",
                                           [EFFECT_CATNAP] = "catnap",
                                           [EFFECT_FEED] = "feed",
                                           [EFFECT_JAM] = "jam",
                                           [EFFECT_KICK] = "kick",
                                           [EFFECT_RICOCHET] = "ricochet",
                                           [EFFECT_PIERCE] = "pierce",
                                           [EFFECT_BURN] = "burn",
                                           [EFFECT_CHILL] = "chill",
                                           [EFFECT_REACH] = "reach",
                                           [EFFECT_EXTRA_POUNCE] = "extraPounce",
                                           [EFFECT_LOAF] = "loaf",
                                           [EFFECT_MAW] = "maw",
                                           [EFFECT_ARMOUR] = "armour",
                                           [EFFECT_HELMET] = "helmet",
                                           [EFFECT_SLOW] = "slow",
                                           [EFFECT_TIRE] = "tire",
                                           [EFFECT_WEAKEN] = "weaken",
                                           [EFFECT_SHORTEN] = "shorten",
                                           [EFFECT_BULK] = "bulk",
                                           [EFFECT_QUEASY] = "queasy",
                                           [EFFECT_HALF_ROUNDS] = "halfRounds",
                                           [EFFECT_NO_REPAIRS] = "noRepairs",
                                           NULL};
ASSERT_NAMES(EFFECT_NAMES, EFFECT_COUNT);

const Field MODULE_RULE_FIELDS[] = {
    {"on", ENUM_AT(ModuleRule, trigger, TRIGGER_NAMES)},
    {"if", FLAGS_AT(ModuleRule, provisos, PROVISO_NAMES)},
    {"every", INT_AT(ModuleRule, every), RANGE(1, 999), .fallback = 1},
    {"chance", FLOAT_AT(ModuleRule, chance), RANGE(0, 1)},
    {"wait", SECONDS_AT(ModuleRule, wait), RANGE(0, 600)},
    {"at", ENUM_AT(ModuleRule, origin, ORIGIN_NAMES)},
    {"do", ENUM_AT(ModuleRule, effect, EFFECT_NAMES), .required = true},
    {"pattern", REF_AT(ModuleRule, pattern, TABLE_PATTERN)},
    {"sound", REF_AT(ModuleRule, sound, TABLE_SOUND)},
    {"amount", FLOAT_AT(ModuleRule, amount), RANGE(0, 1000), .fallback = 1},
    {0},
};

const Field MODULE_RANK_FIELDS[] = {
    {"price", INT_AT(ModuleRank, price), RANGE(0, 100000), .required = true},
    {"about", STRING_AT(ModuleRank, about)},
    {"rules", RULES_AT(ModuleRank), .required = true},
    {0},
};

const Field FAMILY_FIELDS[] = {
    {"title", STRING_AT(Family, title), .required = true},
    {"about", STRING_AT(Family, about), .required = true},
    {"colour", FIXED_ARRAY_AT(Family, colour), EACH(.type = FIELD_INT, RANGE(0, 255)), .required = true},
    {"parts", FIXED_ARRAY_AT(Family, parts), EACH(.type = FIELD_REF, .table = TABLE_ART), .required = true},
    {0},
};

static const char *rule_problem(const ModuleRule *rule)
{
    if (effect_simply_holds(rule->effect) != (rule->trigger == TRIGGER_ALWAYS))
        return effect_simply_holds(rule->effect) ? "an effect that simply holds takes no \"on\""
                                                 : "a rule lacks its \"on\"";
    if (rule->effect != EFFECT_ZAP && (rule->effect == EFFECT_FIRE) != (rule->pattern != NONE))
        return "a rule that fires needs a \"pattern\", and only one that zaps may have one too";
    if (rule->effect == EFFECT_FINISH && rule->trigger != TRIGGER_HIT)
        return "only a hit can \"finish\"";
    if (rule->chance > 0 && rule->trigger != TRIGGER_HIT && rule->trigger != TRIGGER_MISS)
        return "only a hit or a miss has a \"chance\"";
    return NULL;
}

const char *rules_problem(const RuleList *rules, bool has_socket)
{
    int counting = 0, waiting = 0;
    FOR_EACH (rule, rules->items, rules->count) {
        counting += rule->every > 1 && !rule_keeps_time(rule);
        waiting += rule->wait > 0;
        if (rule_problem(rule))
            return rule_problem(rule);
        if (rule->trigger == TRIGGER_ALSO && (rule == rules->items || rule[-1].trigger == TRIGGER_ALWAYS))
            return "an \"also\" must follow a rule that has an \"on\"";
    }
    if (counting > has_socket || waiting > has_socket)
        return has_socket ? "only one rule may have an \"every\", and one a \"wait\""
                          : "only a module's rule may have an \"every\" or a \"wait\"";
    return NULL;
}
