#include "flight/snapshot.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "flight/migration.h"
#include "flight/world_fields.h"
#include "sim/query.h"

/* An empty ship slot is zeroed, which would name the first of tables that may have no entries. */
static cJSON *write_world(const World *world, const Mission *mission)
{
    World *copy = allocate(1, sizeof *copy);
    world_copy(copy, world);
    FOR_EACH (ship, copy->ships, copy->ship_count)
        if (!ship->serial)
            fields_reset(SHIP_STATE_FIELDS, ship);
    cJSON *json = cJSON_CreateObject();
    fields_write(&(FieldWriter){mission->tables, .sparse = true}, WORLD_FIELDS, copy, json);
    free(copy);
    return json;
}

cJSON *snapshot_write(const Flight *flight)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "format", FLIGHT_FORMAT);
    cJSON_AddStringToObject(json, "mission", flight->mission->name);
    cJSON_AddNumberToObject(json, "tick", flight->world.tick);
    cJSON_AddStringToObject(json, "definition", flight->mission->source);
    cJSON_AddItemToObject(json, "world", write_world(&flight->world, flight->mission));
    cJSON_AddItemToObject(json, "checkpoint", write_world(&flight->checkpoint, flight->mission));
    return json;
}

static bool refers_to(const Mission *mission, CommandRef ref, CommandKind kind)
{
    return ref.script != NONE && ref.index < mission->scripts[ref.script].command_count &&
           command_at(mission, ref)->kind == (int)kind;
}

/* The key of a reference into the mission's scripts that leads nowhere, or NULL. */
static const char *find_stray_command(const World *world, const Mission *mission)
{
    FOR_EACH (line, world->radio, world->radio_count)
        if (!refers_to(mission, *line, COMMAND_SAY))
            return "radio";
    FOR_EACH (hazard, world->hazards, world->hazard_count)
        if (!refers_to(mission, hazard->command, COMMAND_HAZARD))
            return "hazards";
    for (int i = 0; i < mission->script_count; i++) {
        const ScriptState *state = &world->scripts[i];
        if (state->next > mission->scripts[i].command_count ||
            (state->made > 0 && !refers_to(mission, (CommandRef){i, state->next}, COMMAND_SPAWN)))
            return "threads";
    }
    if (world->prompt.script != NONE && !refers_to(mission, world->prompt, COMMAND_PROMPT))
        return "prompt";
    if ((world->card.script != NONE || world->card_ticks > 0) &&
        !refers_to(mission, world->card, COMMAND_CARD))
        return "card";
    if (world->lost_by.script != NONE && !refers_to(mission, world->lost_by, COMMAND_LOSE))
        return "lostBy";
    return NULL;
}

static bool ships_are_valid(World *world, const Mission *mission)
{
    FOR_EACH (ship, world->ships, world->ship_count) {
        if (!ship->serial)
            *ship = (Ship){0};
        else if (ship->def == NONE || ship->serial > world->last_serial || ship->max_hull <= 0 ||
                 (ship->route != NONE && ship->waypoint >= mission->routes[ship->route].point_count))
            return false;
        for (const Ship *earlier = world->ships; ship->serial && earlier < ship; earlier++)
            if (earlier->serial == ship->serial)
                return false;
    }
    return true;
}

/* The game's ships may have lost phases or parts since the flight was stored. */
static void adapt_ships(World *world, const Mission *mission)
{
    FOR_EACH_SHIP (ship, world) {
        ship->phase = min_int(ship->phase, ship_def(mission, ship)->later_count);
        const Ship *parent = ship_find(world, ship->parent);
        if (ship->part != NONE &&
            (!parent || parent->part != NONE || ship->part >= ship_def(mission, parent)->part_count))
            *ship = (Ship){0};
    }
}

/* These follow from the ships and pickups, so a stored count that disagrees cannot stall a mission. */
static void recount_groups(World *world)
{
    FOR_EACH (group, world->groups, MAX_GROUPS)
        group->alive = group->cargo = 0;
    FOR_EACH_SHIP (ship, world) {
        if (ship->group != NONE)
            world->groups[ship->group].alive++;
        if (ship->loot_group != NONE)
            world->groups[ship->loot_group].cargo++;
    }
    FOR_EACH (pickup, world->pickups, world->pickup_count)
        if (pickup->group != NONE)
            world->groups[pickup->group].cargo++;
}

static const char *find_fault(World *world, const Mission *mission)
{
    if (!kit_is_valid(&world->kit, mission->content->items))
        return "kit";
    if (!world->players[0].present)
        return "players";
    if (world->radio_now > world->radio_count)
        return "radioNow";
    if (world->outcome == OUTCOME_DOWN ||
        (world->outcome != OUTCOME_FLYING && (world->offer_count > 0 || world->cutscene != NONE)))
        return "outcome";
    return ships_are_valid(world, mission) ? find_stray_command(world, mission) : "ships";
}

/* A kind of shot that an update has dropped is no reason to lose the flight. */
static void drop_unknown_shots(cJSON *list, const Mission *mission)
{
    for (cJSON *shot = cJSON_IsArray(list) ? list->child : NULL, *next; shot; shot = next) {
        const char *type = cJSON_GetStringValue(json_member(shot, "type"));
        next = shot->next;
        if (type && names_find(&mission->tables[TABLE_SHOT], type) == NONE)
            cJSON_Delete(cJSON_DetachItemViaPointer(list, shot));
    }
}

static void read_world(World *world, Mission *mission, const cJSON *flight, const char *key,
                       Problems *problems)
{
    FieldReader reader = {.problems = problems, .tables = mission->tables};
    FORMAT(reader.path, "flight.%s", key);
    cJSON *migrated = migrate_world(flight, key);
    cJSON *json = migrated ? migrated : json_member(flight, key);
    drop_unknown_shots(json_member(json, "shots"), mission);
    drop_unknown_shots(json_member(json, "beams"), mission);
    bool read = fields_read(&reader, WORLD_FIELDS, json, world);
    cJSON_Delete(migrated);
    if (!read)
        return;
    const char *fault = find_fault(world, mission);
    if (fault) {
        problems_add(problems, "flight.%s.%s: does not fit the mission", key, fault);
        return;
    }
    adapt_ships(world, mission);
    recount_groups(world);
}

Flight *snapshot_read(const Content *content, const cJSON *json, Error *error)
{
    const char *definition = cJSON_GetStringValue(json_member(json, "definition"));
    if (!definition) {
        error_set(error, "flight.definition: is missing");
        return NULL;
    }
    Problems problems = {0};
    Flight *flight = allocate(1, sizeof *flight);
    flight->mission = mission_parse_stored(content, definition, &problems);
    problems_prefix(&problems, 0, "flight.definition");
    if (flight->mission) {
        read_world(&flight->world, flight->mission, json, "world", &problems);
        read_world(&flight->checkpoint, flight->mission, json, "checkpoint", &problems);
    }
    if (flight->checkpoint.outcome != OUTCOME_FLYING)
        problems_add(&problems, "flight.checkpoint.outcome: must be \"flying\"");
    if (problems.count > 0) {
        *error = problems.kept[0];
        flight_free(flight);
        return NULL;
    }
    flight_forget_past(flight);
    return flight;
}
