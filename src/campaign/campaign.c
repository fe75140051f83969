#include "campaign/campaign.h"

#include "content/pack.h"

enum { REPLAY_PAY_PERCENT = 40 };

Campaign campaign_make(const Content *content, Difficulty difficulty, uint32_t seed)
{
    const Kit *kit = content->pack ? &content->pack->kit : &content->first_kit;
    Campaign campaign = {
        .content = content,
        .seed = seed,
        .difficulty = difficulty,
        .catnip = content->pack ? content->pack->catnip : 0,
        .hull = kit->tracks[TRACK_HULL],
        .ammo = kit->tracks[TRACK_CAPACITY],
        .lives = FULL_LIVES,
        .kit = *kit,
    };
    campaign_own_kit(&campaign);
    return campaign;
}

void campaign_own_kit(Campaign *campaign)
{
    const Kit *kit = &campaign->kit;
    campaign->owned[campaign->content->first_kit.gun] = campaign->owned[kit->gun] = true;
    campaign->owned[campaign->content->first_kit.pounce] = campaign->owned[kit->pounce] = true;
    if (kit->secondary != NONE)
        campaign->owned[kit->secondary] = true;
    for (int socket = 0; socket < kit->module_count; socket++) {
        int module = kit->modules[socket];
        campaign->owned[module] = true;
        campaign->raises[module] = max_int(campaign->raises[module], kit->raises[socket]);
    }
    for (int item = 0; item < campaign->content->item_count; item++)
        if (campaign->owned[item] && campaign->content->items[item].base != NONE)
            campaign->owned[campaign->content->items[item].base] = true;
    for (int i = 0; i < campaign->content->combination_count; i++)
        campaign->found[i] |= kit_makes(kit, &campaign->content->combinations[i]);
}

void campaign_fit_modules(Campaign *campaign, const bool fitted[MAX_ITEMS])
{
    Kit *kit = &campaign->kit;
    kit->module_count = 0;
    for (int socket = 0; socket < MAX_MODULES; socket++)
        kit->modules[socket] = kit->raises[socket] = 0;
    for (int item = 0; item < MAX_ITEMS; item++) {
        if (!fitted[item])
            continue;
        kit->raises[kit->module_count] = campaign->raises[item];
        kit->modules[kit->module_count++] = item;
    }
}

bool campaign_is_ahead_of(const Campaign *campaign, const Campaign *other)
{
    int missions = campaign_missions_done(campaign) - campaign_missions_done(other);
    int medals = campaign_medal_count(campaign) - campaign_medal_count(other);
    int64_t seconds = campaign->stats.counts[STAT_TIME_PLAYED] - other->stats.counts[STAT_TIME_PLAYED];
    return campaign->seed == other->seed && (missions ? missions : medals ? medals : seconds) > 0;
}

PlanetState campaign_planet(const Campaign *campaign, int planet)
{
    if (campaign->done[planet])
        return PLANET_DONE;
    const Mission *mission = campaign->content->missions[planet];
    FOR_EACH (earlier, mission->after, mission->after_count)
        if (!campaign->done[*earlier])
            return PLANET_LOCKED;
    return PLANET_OPEN;
}

int campaign_next_planet(const Campaign *campaign)
{
    int last_done = 0;
    for (int planet = 0; planet < campaign->content->mission_count; planet++) {
        PlanetState state = campaign_planet(campaign, planet);
        if (state == PLANET_OPEN)
            return planet;
        if (state == PLANET_DONE)
            last_done = planet;
    }
    return last_done;
}

int campaign_system(const Campaign *campaign)
{
    int system = campaign->content->first_system;
    for (int planet = 0; planet < campaign->content->mission_count; planet++)
        if (campaign_planet(campaign, planet) != PLANET_LOCKED)
            system = max_int(system, campaign->content->missions[planet]->system);
    return system;
}

int campaign_map(const Campaign *campaign)
{
    int planet = campaign->content->mission_count - 1;
    while (planet > 0 && campaign_planet(campaign, planet) == PLANET_LOCKED)
        planet--;
    return content_map_of(campaign->content, planet);
}

int campaign_sockets(const Campaign *campaign)
{
    const Content *content = campaign->content;
    return campaign->loop > 0 ? MOST_SOCKETS
                              : max_int(content->systems[campaign_system(campaign)].sockets,
                                        content->pack ? content->pack->sockets : 0);
}

int campaign_missions_done(const Campaign *campaign)
{
    int count = 0;
    FOR_EACH (done, campaign->done, campaign->content->mission_count)
        count += *done;
    return count;
}

int campaign_medal_count(const Campaign *campaign)
{
    int count = 0;
    FOR_EACH (record, campaign->records, campaign->content->mission_count)
        count += medals_count(record->medals);
    return count;
}

int campaign_done_in(const Campaign *campaign, const System *system)
{
    int done = 0;
    FOR_EACH (planet, system->planets, system->planet_count)
        done += campaign->done[*planet];
    return done;
}

bool campaign_is_complete(const Campaign *campaign)
{
    for (int planet = 0; planet < campaign->content->mission_count; planet++)
        if (campaign->done[planet] && campaign->content->missions[planet]->ends_game)
            return true;
    return false;
}

BestiaryPages campaign_bestiary(const Campaign *campaign)
{
    const Catalog *catalog = &campaign->content->catalog;
    BestiaryPages pages = {0};
    for (int ship = 0; ship < catalog->ship_count; ship++) {
        if (!*catalog->ships[ship]->title || !*catalog->ships[ship]->about)
            continue;
        pages.ships[pages.count++] = ship;
        pages.open += campaign->bestiary[ship].met > 0;
    }
    return pages;
}

int campaign_reward(const Campaign *campaign, const Mission *mission)
{
    int planet = content_find(campaign->content, TABLE_PLANET, mission->name);
    bool replay = planet != NONE && campaign->done[planet];
    return replay ? (int)((int64_t)mission->reward * REPLAY_PAY_PERCENT / 100) : mission->reward;
}

static void add_catnip(Campaign *campaign, int amount)
{
    campaign->catnip = clamp_int(campaign->catnip + min_int(amount, CATNIP_LIMIT), 0, CATNIP_LIMIT);
}

void campaign_earn(Campaign *campaign, int amount)
{
    add_catnip(campaign, amount);
    stats_add(&campaign->stats, STAT_CATNIP_COLLECTED, amount);
}

void campaign_spend(Campaign *campaign, int price)
{
    add_catnip(campaign, -price);
    stats_add(&campaign->stats, STAT_CATNIP_SPENT, price);
}

int campaign_free_hull(const Campaign *campaign)
{
    return kit_half_hull(&campaign->kit);
}

Launch campaign_launch(Campaign *campaign)
{
    campaign->hull = max_int(campaign->hull, campaign_free_hull(campaign));
    stats_add(&campaign->stats, STAT_MISSIONS_STARTED, 1);
    return (Launch){
        .kit = campaign->kit,
        .hull = campaign->hull,
        .ammo = campaign->ammo,
        .lives = campaign->lives,
        .difficulty = campaign->difficulty,
        .seed = hash_bits(campaign->seed) + (uint32_t)campaign->stats.counts[STAT_MISSIONS_STARTED],
    };
}
