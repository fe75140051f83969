#include "prowl/state.h"

const char *const STOP_KIND_NAMES[] = {[STOP_SORTIE] = "sortie",
                                       [STOP_ELITE] = "elite",
                                       [STOP_BOSS] = "boss",
                                       [STOP_SHOP] = "shop",
                                       [STOP_REST] = "rest",
                                       [STOP_ENCOUNTER] = "encounter",
                                       NULL};
ASSERT_NAMES(STOP_KIND_NAMES, STOP_KINDS);

bool prowl_can_go(const Prowl *run, int stop)
{
    return run->at == NONE ? run->stops[stop].depth == 0
                           : stop_leads_to(&run->stops[run->at], &run->stops[stop]);
}

int prowl_first_way_on(const Prowl *run)
{
    for (int stop = 0; stop < run->stop_count; stop++)
        if (prowl_can_go(run, stop))
            return stop;
    return NONE;
}

int prowl_system(const Prowl *run)
{
    bool is_leaving = run->at == NONE || run->phase == PROWL_MAP || run->phase == PROWL_DRAFT;
    return run->stops[is_leaving && prowl_first_way_on(run) != NONE ? prowl_first_way_on(run) : run->at]
        .system;
}

int prowl_sockets(const Prowl *run, const ProwlData *data)
{
    return data->content->systems[prowl_system(run)].sockets;
}

uint32_t prowl_rules(const Prowl *run, const ProwlData *data)
{
    uint32_t rules = 0;
    FOR_EACH (heat, data->pieces[PIECE_HEAT].items, min_int(run->setup.heat, data->pieces[PIECE_HEAT].count))
        rules |= heat->run_rules;
    return rules;
}
