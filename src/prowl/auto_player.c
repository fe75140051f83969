#include "prowl/auto_player.h"

#include "content/build.h"
#include "prowl/deals.h"
#include "prowl/encounters.h"
#include "prowl/gifts.h"
#include "prowl/route.h"

enum { FEW_LIVES = 4 };
#define WORTH_TAKING 1.0f

typedef struct Chooser {
    Prowl *run;
    const ProwlData *data;
    float misjudgement; /* how far it may misjudge a thing's worth */
    Rng *rng;
    int best;
    float best_worth;
} Chooser;

static void weigh(Chooser *chooser, int option, float worth)
{
    worth += rng_between(chooser->rng, 0, chooser->misjudgement);
    if (chooser->best == NONE || worth > chooser->best_worth) {
        chooser->best = option;
        chooser->best_worth = worth;
    }
}

static float hull_lacking(const Prowl *run)
{
    return 1 - (float)run->hull / run->kit.tracks[TRACK_HULL];
}

static void choose_stop(Chooser *chooser)
{
    Prowl *run = chooser->run;
    const float worths[STOP_KINDS] = {[STOP_SORTIE] = 1.2f,
                                      [STOP_ELITE] = run->lives > FEW_LIVES ? 1.6f : 0.4f,
                                      [STOP_SHOP] = run->catnip / 1000.0f,
                                      [STOP_REST] = 0.6f + 2 * hull_lacking(run) + (run->lives < FEW_LIVES),
                                      [STOP_ENCOUNTER] = 1};
    for (int stop = 0; stop < run->stop_count; stop++)
        if (prowl_can_go(run, stop))
            weigh(chooser, stop, worths[run->stops[stop].kind]);
    prowl_go(run, chooser->data, chooser->best);
}

/* It goes by the marks on the cards, and has no favourites. */
static float item_worth(const Chooser *chooser, int item)
{
    const Content *content = chooser->data->content;
    const Kit *kit = &chooser->run->kit;
    const ItemDef *def = &content->items[item];
    if (deal_needs_swap(chooser->run, chooser->data, item))
        return -chooser->misjudgement;
    if (def->kind == ITEM_MODULE)
        return kit_has_module(kit, item) ? 2 : 2.2f + 0.5f * kit_affinity(content, kit, item);
    if (def->kind == ITEM_UPGRADE)
        return def->track == TRACK_CAPACITY ? 0.5f : 2.5f;
    return def->base != NONE                                                ? 2
           : content->items[kit->gun].base != NONE && def->kind == ITEM_GUN ? -chooser->misjudgement
                                                                            : 0.4f;
}

/* Returns whether it took one. */
static bool take_card(Chooser *chooser)
{
    for (int card = 0; card < chooser->run->offer_count; card++)
        if (deal_is_open(chooser->run, chooser->data, card))
            weigh(chooser, card, item_worth(chooser, chooser->run->offer[card]));
    if (chooser->best == NONE || chooser->best_worth < WORTH_TAKING)
        return false;
    deal_take(chooser->run, chooser->data, chooser->best, 0);
    return true;
}

static void draft(Chooser *chooser)
{
    if (take_card(chooser))
        return;
    if (chooser->run->rerolls > 0)
        draft_reroll(chooser->run, chooser->data);
    else
        draft_skip(chooser->run, chooser->data);
}

static void shop(Chooser *chooser)
{
    Prowl *run = chooser->run;
    Gift life = shop_life(chooser->data), repair = shop_repair(run, chooser->data);
    if (run->lives < FEW_LIVES && gift_can_be_had(run, chooser->data, &life)) {
        gift_give(run, chooser->data, &life);
    } else if (!take_card(chooser)) {
        if (gift_can_be_had(run, chooser->data, &repair))
            gift_give(run, chooser->data, &repair);
        prowl_move_on(run, chooser->data);
    }
}

static float gift_worth(const Prowl *run, const Gift *gift)
{
    int mended = min_int(gift->hull, run->kit.tracks[TRACK_HULL] - run->hull);
    return gift->catnip / 600.0f + 0.12f * mended + 0.3f * gift->most_hull + 0.2f * gift->rerolls +
           (run->lives < FEW_LIVES ? 2.5f : 1.2f) * gift->lives + gift->drafts + gift->item_count +
           gift->raises - 2 * gift->takes_module - 0.5f * (gift->twist[0] != 0);
}

static void choose_at_encounter(Chooser *chooser)
{
    Prowl *run = chooser->run;
    const Encounter *encounter = route_encounter(run, chooser->data, run->at);
    for (int i = 0; encounter && i < encounter->choice_count; i++) {
        const Choice *choice = &encounter->choices[i];
        if (choice_can_be_made(run, chooser->data, choice))
            weigh(chooser, i,
                  lerp(gift_worth(run, &choice->consequences[1].gift),
                       gift_worth(run, &choice->consequences[0].gift), choice->odds / 100.0f));
    }
    if (chooser->best != NONE)
        encounter_choose(run, chooser->data, chooser->best);
    prowl_move_on(run, chooser->data);
}

void auto_play(Prowl *run, const ProwlData *data, Skill skill, Rng *rng)
{
    static const float MISJUDGEMENTS[] = {
        [SKILL_IDLE] = 3, [SKILL_NOVICE] = 3, [SKILL_AVERAGE] = 1.5f, [SKILL_EXPERT] = 1};
    while (run->phase != PROWL_FLYING && !prowl_is_over(run)) {
        Chooser chooser = {run, data, MISJUDGEMENTS[skill], rng, NONE};
        if (run->phase == PROWL_MAP)
            choose_stop(&chooser);
        else if (run->phase == PROWL_DRAFT)
            draft(&chooser);
        else if (run->phase == PROWL_SHOP)
            shop(&chooser);
        else if (run->phase == PROWL_ENCOUNTER)
            choose_at_encounter(&chooser);
        else
            prowl_move_on(run, data);
    }
}
