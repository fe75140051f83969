#include "prowl/gifts.h"

#include "base/utf8.h"
#include "content/draft.h"

enum { SMALLEST_FULL_HULL = 4, LARGEST_FULL_HULL = 99 };

/* How many ranks its modules could gain, for a `step` of 1, or lose, for -1. */
static int ranks_to_change(const Kit *kit, int step)
{
    int ranks = 0;
    FOR_EACH (raises, kit->raises, kit->module_count)
        ranks += step > 0 ? MODULE_RANKS - 1 - *raises : *raises;
    return ranks;
}

bool gift_can_be_had(const Prowl *run, const ProwlData *data, const Gift *gift)
{
    const Kit *kit = &run->kit;
    FOR_EACH (item, gift->items, gift->item_count)
        if (!kit_could_take(data->content, kit, *item, prowl_sockets(run, data) + gift->takes_module))
            return false;
    return run->catnip + gift->catnip >= 0 && run->hull + gift->hull >= 1 &&
           run->rerolls + gift->rerolls >= 0 &&
           kit->tracks[TRACK_HULL] + gift->most_hull >= SMALLEST_FULL_HULL && run->lives + gift->lives >= 0 &&
           (gift->lives <= 0 || run->lives < FULL_LIVES) && kit->module_count >= gift->takes_module &&
           ranks_to_change(kit, gift->raises) >= (gift->raises > 0 ? 1 : -gift->raises);
}

static void take_module(Kit *kit, Rng *rng)
{
    int socket = rng_below(rng, kit->module_count);
    kit->module_count--;
    kit->modules[socket] = kit->modules[kit->module_count];
    kit->raises[socket] = kit->raises[kit->module_count];
    kit->modules[kit->module_count] = kit->raises[kit->module_count] = 0;
}

static void change_ranks(Kit *kit, int raises, Rng *rng)
{
    int step = raises > 0 ? 1 : -1;
    for (int left = raises * step; left > 0 && ranks_to_change(kit, step) > 0;) {
        int *rank = &kit->raises[rng_below(rng, kit->module_count)];
        if (*rank + step >= 0 && *rank + step < MODULE_RANKS) {
            *rank += step;
            left--;
        }
    }
}

void gift_give(Prowl *run, const ProwlData *data, const Gift *gift)
{
    Kit *kit = &run->kit;
    int *most_hull = &kit->tracks[TRACK_HULL];
    if (gift->takes_module && kit->module_count > 0)
        take_module(kit, &run->rng);
    change_ranks(kit, gift->raises, &run->rng);
    FOR_EACH (item, gift->items, gift->item_count)
        if (kit_could_take(data->content, kit, *item, prowl_sockets(run, data)))
            kit_take(kit, data->content->items, *item);
    *most_hull = clamp_int(*most_hull + gift->most_hull, SMALLEST_FULL_HULL, LARGEST_FULL_HULL);
    run->hull = clamp_int(run->hull + gift->hull + max_int(gift->most_hull, 0), 1, *most_hull);
    run->catnip = clamp_int(run->catnip + min_int(gift->catnip, PROWL_CATNIP_LIMIT), 0, PROWL_CATNIP_LIMIT);
    run->lives = clamp_int(run->lives + gift->lives, 0, FULL_LIVES);
    run->rerolls = clamp_int(run->rerolls + gift->rerolls, 0, MOST_REROLLS);
    run->drafts = min_int(run->drafts + gift->drafts, MOST_DRAFTS);
    if (gift->drafts > 0)
        run->family = gift->family;
    if (gift->twist[0])
        FORMAT(run->extra_twist, "%s", gift->twist);
}
