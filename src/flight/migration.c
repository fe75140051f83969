#include "flight/migration.h"

#include <string.h>

#include "sim/world.h"

/* Format 1 laid an offer's items out as pickups. */
static void gather_offer(cJSON *world)
{
    cJSON *pickups = json_member(world, "pickups"), *offer = cJSON_CreateArray();
    for (cJSON *pickup = cJSON_IsArray(pickups) ? pickups->child : NULL, *next; pickup; pickup = next) {
        next = pickup->next;
        const char *kind = cJSON_GetStringValue(json_member(pickup, "kind"));
        if (!kind || strcmp(kind, "item") != 0)
            continue;
        cJSON *item = json_member(pickup, "item");
        /* Two scripts could each have an offer out, and a flight could end with one untaken. */
        if (item && cJSON_GetArraySize(offer) < MAX_OFFER && !json_member(world, "outcome"))
            cJSON_AddItemToArray(offer, json_detach(pickup, "item"));
        cJSON_Delete(cJSON_DetachItemViaPointer(pickups, pickup));
    }
    json_set(world, "offer", offer);
}

/* Format 1 kept a ship's offset, destination and dash under one key, and used one of them at a time. */
static void split_goals(cJSON *world)
{
    static const char *const KEYS[] = {"offset", "destination", "dash"};
    cJSON *ships = json_member(world, "ships"), *ship;
    cJSON_ArrayForEach (ship, ships)
        for (int i = 0; i < COUNT_OF(KEYS) && json_member(ship, "goal"); i++)
            json_set(ship, KEYS[i], cJSON_Duplicate(json_member(ship, "goal"), true));
}

/* Format 1 multiplied the score seldom, and kept no score without the multiplier. */
static void add_plain_score(cJSON *world)
{
    cJSON *gains = json_member(world, "tally"), *score = json_member(gains, "score");
    if (score)
        json_set(gains, "plainScore", cJSON_Duplicate(score, true));
}

/* Format 1 raised the multiplier at every eighth link. The chain becomes one that gives the same multiplier.
 */
static void lengthen_chain(cJSON *world)
{
    enum { LINKS_A_STEP = 8, LONGEST = 80 };
    const cJSON *streak = json_member(world, "streak");
    if (!cJSON_IsNumber(streak) || streak->valueint < LINKS_A_STEP || streak->valueint > LONGEST)
        return;
    int multiplier = min_int(1 + streak->valueint / LINKS_A_STEP, MOST_MULTIPLIER);
    json_set(world, "streak", cJSON_CreateNumber(chain_for_multiplier(multiplier)));
}

/* Format 1 counted for one module only, under its name. */
static void move_purr_count(cJSON *world)
{
    cJSON *players = json_member(world, "players"),
          *modules = json_member(json_member(world, "kit"), "modules");
    cJSON *player, *module;
    cJSON_ArrayForEach (player, players) {
        const cJSON *purr = json_member(player, "purr");
        if (!cJSON_IsNumber(purr))
            continue;
        int counts[MAX_MODULES] = {0}, socket = 0;
        cJSON_ArrayForEach (module, modules)
            if (socket < MAX_MODULES)
                counts[socket++] =
                    cJSON_IsString(module) && name_equal(module->valuestring, "purr") ? purr->valueint : 0;
        json_set(player, "counts", cJSON_CreateIntArray(counts, MAX_MODULES));
    }
}

/* Format 1 had only one pounce, and did not name it. */
static void name_pounce(cJSON *world)
{
    cJSON *kit = json_member(world, "kit");
    if (cJSON_IsObject(kit))
        json_set(kit, "pounce", cJSON_CreateString("dash"));
}

cJSON *migrate_world(const cJSON *flight, const char *key)
{
    if (json_member(flight, "format") || !cJSON_IsObject(json_member(flight, key)))
        return NULL;
    cJSON *world = cJSON_Duplicate(json_member(flight, key), true);
    gather_offer(world);
    split_goals(world);
    add_plain_score(world);
    lengthen_chain(world);
    move_purr_count(world);
    name_pounce(world);
    return world;
}
