#include "sim/launch.h"

#include "content/pack.h"

void launch_fit(Launch *launch, const Content *content, const KitRequest *request)
{
    Kit before = launch->kit;
    const int *tracks = launch->kit.tracks;
    kit_request_apply(request, content, &launch->kit);
    if (tracks[TRACK_HULL] != before.tracks[TRACK_HULL])
        launch->hull = tracks[TRACK_HULL];
    if (tracks[TRACK_CAPACITY] != before.tracks[TRACK_CAPACITY])
        launch->ammo = tracks[TRACK_CAPACITY];
}

Launch launch_for_practice(const Mission *mission, const KitRequest *request, Difficulty difficulty,
                           uint32_t seed)
{
    const Content *content = mission->content;
    const Kit *kit = content->pack ? &content->pack->kit : &content->systems[mission->system].kit;
    Launch launch = {
        .kit = *kit,
        .hull = kit->tracks[TRACK_HULL],
        .ammo = kit->tracks[TRACK_CAPACITY],
        .lives = mission->lives,
        .difficulty = difficulty,
        .seed = seed,
    };
    launch_fit(&launch, content, &mission->kit);
    if (request)
        launch_fit(&launch, content, request);
    return launch;
}
