#include "fuzz/mutate.h"

typedef struct Pick {
    cJSON *parent, *node;
    int seen;
} Pick;

/* Each value below `parent` is as likely as any other. */
static void sample(Pick *pick, cJSON *parent, Rng *rng)
{
    for (cJSON *node = parent->child; node; node = node->next) {
        if (rng_below(rng, ++pick->seen) == 0)
            *pick = (Pick){parent, node, pick->seen};
        sample(pick, node, rng);
    }
}

static double awkward_number(double old, Rng *rng)
{
    static const double NUMBERS[] = {0,   -1,   1,   2,   3,          7,    0.5,  1e-30, 48,
                                     99,  200,  255, 256, 999,        3600, 1e4,  -1e4,  1e5,
                                     1e6, -1e6, 1e8, 1e9, 2147483647, 1e12, 1e300};
    int choice = rng_below(rng, COUNT_OF(NUMBERS) + 4) - COUNT_OF(NUMBERS);
    const double near[] = {old + 1, old - 1, -old, old * 10};
    return choice < 0 ? NUMBERS[choice + COUNT_OF(NUMBERS)] : near[choice];
}

void mutate_tree(cJSON *root, Rng *rng)
{
    Pick target = {0}, donor = {0};
    sample(&target, root, rng);
    sample(&donor, root, rng);
    if (!target.node || !donor.node)
        return;
    cJSON *node = target.node;
    int roll = rng_below(rng, 10);
    if (roll < 7 && cJSON_IsNumber(node)) {
        cJSON_SetNumberHelper(node, awkward_number(node->valuedouble, rng));
    } else if (roll < 5 && cJSON_IsString(node) && cJSON_IsString(donor.node) && donor.node != node) {
        cJSON_SetValuestring(node, donor.node->valuestring);
    } else if (roll % 2 == 0) {
        cJSON_Delete(cJSON_DetachItemViaPointer(target.parent, node));
    } else if (cJSON_IsArray(target.parent)) {
        cJSON_AddItemToArray(target.parent, cJSON_Duplicate(node, true));
    } else if (donor.node->string) {
        cJSON_AddItemToObject(target.parent, donor.node->string, cJSON_Duplicate(donor.node, true));
    }
}
