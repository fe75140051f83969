#include "random_kits.h"

Launch random_launch(const Mission *mission, Rng *rng)
{
    const Content *content = mission->content;
    Launch launch = launch_for_practice(mission, NULL, (Difficulty)rng_below(rng, DIFFICULTY_COUNT), 0);
    launch.seed = rng_next(rng);
    for (int i = rng_below(rng, 40); i > 0; i--)
        kit_fit(&launch.kit, content->items, rng_below(rng, content->item_count));
    for (int socket = 0; socket < launch.kit.module_count; socket++)
        launch.kit.raises[socket] = rng_below(rng, MODULE_RANKS);
    return launch;
}

Launch full_launch(const Mission *mission, Rng *rng)
{
    const Content *content = mission->content;
    Launch launch = random_launch(mission, rng);
    Kit *kit = &launch.kit;
    for (int item = 0; item < content->item_count; item++)
        while (content->items[item].kind == ITEM_UPGRADE && kit_lacks(kit, content->items, item))
            kit_fit(kit, content->items, item);
    kit->module_count = 0;
    while (kit->module_count < MOST_SOCKETS)
        kit_fit(kit, content->items, rng_below(rng, content->item_count));
    for (int socket = 0; socket < kit->module_count; socket++)
        kit->raises[socket] = MODULE_RANKS - 1;
    return launch;
}
