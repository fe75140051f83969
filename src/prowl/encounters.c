#include "prowl/encounters.h"

#include "prowl/gifts.h"
#include "prowl/route.h"

bool choice_can_be_made(const Prowl *run, const ProwlData *data, const Choice *choice)
{
    return gift_can_be_had(run, data, &choice->consequences[0].gift) &&
           (choice->odds == 100 || gift_can_be_had(run, data, &choice->consequences[1].gift));
}

void encounter_choose(Prowl *run, const ProwlData *data, int choice)
{
    const Choice *made = &route_encounter(run, data, run->at)->choices[choice];
    run->choice = choice;
    run->consequence = rng_below(&run->rng, 100) >= made->odds;
    gift_give(run, data, &made->consequences[run->consequence].gift);
    run->phase = PROWL_REPLY;
}

const Consequence *encounter_consequence(const Prowl *run, const ProwlData *data)
{
    const Encounter *encounter = route_encounter(run, data, run->at);
    return encounter && run->choice < encounter->choice_count
               ? &encounter->choices[run->choice].consequences[run->consequence]
               : NULL;
}
