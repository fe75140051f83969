#include "storage/save_format.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/utf8.h"
#include "content/trophies.h"
#include "flight/snapshot.h"
#include "storage/named_fields.h"

static const char NO_SECONDARY[] = "SW_NONE";

/* A campaign, and what the file holds by name instead. */
typedef struct Stored {
    Campaign campaign;
    int64_t date;
    int version;
    bool automatic;
    const char *gun, *secondary, *pounce;
} Stored;

#define TRACK_AT(track) INT_AT(Stored, campaign.kit.tracks[track])

/* The ranges are wider than the shop's, so that rebalancing it takes nothing from a save. */
static const Field KITE_FIELDS[] = {
    {"health", INT_AT(Stored, campaign.hull), .required = true},
    {"maxHealth", TRACK_AT(TRACK_HULL), RANGE(1, 99), .required = true},
    {"reload", TRACK_AT(TRACK_RELOAD), RANGE(5, 12), .required = true},
    {"damage", TRACK_AT(TRACK_DAMAGE), RANGE(1, 99), .required = true},
    {"output", TRACK_AT(TRACK_OUTPUT), RANGE(1, 9), .required = true},
    {"ammo", INT_AT(Stored, campaign.ammo), ANY_AMOUNT, .fallback = NONE},
    {"maxAmmo", TRACK_AT(TRACK_CAPACITY), RANGE(1, 99), .fallback = NONE},
    {"gun", STRING_AT(Stored, gun)},
    {"pounce", STRING_AT(Stored, pounce)},
    {"secondaryWeapon", STRING_AT(Stored, secondary), .required = true},
    {0},
};

static const Field GAME_FIELDS[] = {
    {"catnip", INT_AT(Stored, campaign.catnip), RANGE(0, CATNIP_LIMIT), .required = true},
    {"lives", INT_AT(Stored, campaign.lives), RANGE(0, FULL_LIVES), .fallback = FULL_LIVES},
    {"livesBought", INT_AT(Stored, campaign.lives_bought), RANGE(0, LIVES_BOUGHT_LIMIT)},
    {"difficulty", ENUM_AT(Stored, campaign.difficulty, DIFFICULTY_NAMES), .fallback = DIFFICULTY_NORMAL},
    {"loop", INT_AT(Stored, campaign.loop), RANGE(0, LOOP_LIMIT)},
    {"seed", UNSIGNED_AT(Stored, campaign.seed)},
    {"kite", FIELD_OBJECT, .fields = KITE_FIELDS, .required = true},
    {"stats", OBJECT_AT(Stored, campaign.stats, STATS_FIELDS), .required = true},
    {"date", LONG_AT(Stored, date), ANY_DATE, .required = true},
    {0},
};

static const Field VERSION_FIELDS[] = {{"version", INT_AT(Stored, version), RANGE(1, 1e9), .fallback = 1},
                                       {0}};

static const Field FLIGHT_FIELDS[] = {
    {"id", UNSIGNED_AT(Flight, id)},
    {"assists", FLAGS_AT(Flight, assists, ASSIST_NAMES)},
    {0},
};

static const Field STORED_FIELDS[] = {
    {"autosave", BOOL_AT(Stored, automatic)},
    {"game", FIELD_OBJECT, .fields = GAME_FIELDS, .required = true},
    {0},
};

static const Field RECORD_FIELDS[] = {
    {"medals", FLAGS_AT(PlanetRecord, medals, MEDAL_NAMES)},
    {"bestTicks", INT_AT(PlanetRecord, best_ticks[RANKING_PLAIN]), ANY_AMOUNT},
    {"bestScore", INT_AT(PlanetRecord, best_score[RANKING_PLAIN]), ANY_AMOUNT},
    {"assistedMedals", FLAGS_AT(PlanetRecord, assisted_medals, MEDAL_NAMES)},
    {"assistedTicks", INT_AT(PlanetRecord, best_ticks[RANKING_ASSISTED]), ANY_AMOUNT},
    {"assistedScore", INT_AT(PlanetRecord, best_score[RANKING_ASSISTED]), ANY_AMOUNT},
    {"autopilot", BOOL_AT(PlanetRecord, only_autopilot)},
    {0},
};

static const Field BESTIARY_FIELDS[] = {
    {"met", INT_AT(BestiaryEntry, met), ANY_AMOUNT},
    {"kills", INT_AT(BestiaryEntry, kills), ANY_AMOUNT},
    {0},
};

static const struct OwnedList {
    const char *key;
    ItemKind kind;
    bool required;
} OWNED_LISTS[] = {
    {"ownedSecondaryWeapons", ITEM_SECONDARY, true},
    {"ownedGuns", ITEM_GUN},
    {"ownedPounces", ITEM_POUNCE},
    {"ownedModules", ITEM_MODULE},
};

static NameList done_list(const Content *content)
{
    return (NameList){"completedMissions", &content->tables[TABLE_PLANET], .required = true};
}

static NameList found_list(const Content *content)
{
    return (NameList){"combinations", &content->tables[TABLE_COMBINATION]};
}

static NameList owned_list(const Content *content, const struct OwnedList *list)
{
    return (NameList){list->key, &content->tables[TABLE_ITEM], list->required};
}

static NameList module_list(const Content *content)
{
    return (NameList){"modules", &content->tables[TABLE_ITEM]};
}

static NameMap raise_map(const Content *content)
{
    static const Field FIELDS[] = {{"raised", FIELD_INT, RANGE(0, MODULE_RANKS - 1)}, {0}};
    return (NameMap){"moduleRanks", &content->tables[TABLE_ITEM], FIELDS, sizeof(int)};
}

static NameMap record_map(const Content *content)
{
    return (NameMap){"records", &content->tables[TABLE_PLANET], RECORD_FIELDS, sizeof(PlanetRecord)};
}

static NameMap bestiary_map(const Content *content)
{
    return (NameMap){"bestiary", &content->tables[TABLE_SHIP], BESTIARY_FIELDS, sizeof(BestiaryEntry)};
}

static int find_item(const Content *content, const char *name, ItemKind kind, int otherwise)
{
    int item = content_find(content, TABLE_ITEM, name);
    return item != NONE && content->items[item].kind == kind ? item : otherwise;
}

/* ---- Reading ---- */

static void bring_into_range(FieldReader *reader, const char *key, int *value, int low, int high)
{
    int brought = clamp_int(*value, low, high);
    if (brought != *value)
        problems_add(reader->adjusted, "%s.%s: %d is out of range, and was brought to %d", reader->path, key,
                     *value, brought);
    *value = brought;
}

/* These defaults and limits depend on other values, so no field table can give them. */
static void bring_ship_into_range(FieldReader *reader, Campaign *campaign)
{
    int *tracks = campaign->kit.tracks;
    if (tracks[TRACK_CAPACITY] == NONE)
        tracks[TRACK_CAPACITY] = campaign->content->first_kit.tracks[TRACK_CAPACITY];
    if (campaign->ammo == NONE)
        campaign->ammo = tracks[TRACK_CAPACITY];
    bring_into_range(reader, "health", &campaign->hull, 1, tracks[TRACK_HULL]);
    bring_into_range(reader, "ammo", &campaign->ammo, 0, tracks[TRACK_CAPACITY]);
}

static void read_owned(FieldReader *reader, const cJSON *kite, Campaign *campaign)
{
    const Content *content = campaign->content;
    FOR_EACH (list, OWNED_LISTS, COUNT_OF(OWNED_LISTS)) {
        bool listed[MAX_ITEMS] = {0};
        name_list_read(reader, kite, owned_list(content, list), listed);
        for (int item = 0; item < content->item_count; item++)
            campaign->owned[item] |= listed[item] && content->items[item].kind == list->kind;
    }
}

static void read_modules(FieldReader *reader, const cJSON *kite, Campaign *campaign)
{
    const Content *content = campaign->content;
    bool listed[MAX_ITEMS] = {0};
    name_list_read(reader, kite, module_list(content), listed);
    for (int item = 0; item < content->item_count; item++) {
        if (!listed[item] || content->items[item].kind != ITEM_MODULE)
            continue;
        campaign->owned[item] = true;
        if (campaign->kit.module_count < campaign_sockets(campaign))
            kit_fit(&campaign->kit, content->items, item);
        else
            problems_add(reader->adjusted, "%s.modules: there is no socket for \"%s\"", reader->path,
                         content->items[item].name);
    }
}

static void read_module_ranks(FieldReader *reader, const cJSON *kite, Campaign *campaign)
{
    const Content *content = campaign->content;
    Kit *kit = &campaign->kit;
    name_map_read(reader, kite, raise_map(content), campaign->raises);
    for (int item = 0; item < content->item_count; item++) {
        campaign->raises[item] =
            min_int(campaign->raises[item], max_int(content->items[item].rank_count - 1, 0));
        campaign->owned[item] |= campaign->raises[item] > 0;
    }
    for (int socket = 0; socket < kit->module_count; socket++)
        kit->raises[socket] = campaign->raises[kit->modules[socket]];
}

static void read_ship(FieldReader *reader, const cJSON *kite, Stored *stored)
{
    Campaign *campaign = &stored->campaign;
    const Content *content = campaign->content;
    campaign->kit.gun = find_item(content, stored->gun, ITEM_GUN, content->first_kit.gun);
    campaign->kit.secondary = find_item(content, stored->secondary, ITEM_SECONDARY, NONE);
    campaign->kit.pounce = find_item(content, stored->pounce, ITEM_POUNCE, content->first_kit.pounce);
    bring_ship_into_range(reader, campaign);
    read_owned(reader, kite, campaign);
    read_modules(reader, kite, campaign);
    read_module_ranks(reader, kite, campaign);
    campaign_own_kit(campaign);
}

static void read_campaign(FieldReader *reader, const Content *content, const cJSON *json,
                          SaveSummary *summary)
{
    Stored stored = {.campaign.content = content};
    if (!fields_read(reader, STORED_FIELDS, json, &stored))
        return;
    const cJSON *game = json_member(json, "game");
    FORMAT(reader->path, "game");
    name_list_read(reader, game, done_list(content), stored.campaign.done);
    name_list_read(reader, game, found_list(content), stored.campaign.found);
    name_map_read(reader, game, record_map(content), stored.campaign.records);
    name_map_read(reader, game, bestiary_map(content), stored.campaign.bestiary);
    FORMAT(reader->path, "game.kite");
    read_ship(reader, json_member(game, "kite"), &stored);
    *summary = (SaveSummary){stored.campaign, stored.date, stored.automatic};
}

SaveState save_read_version(const cJSON *json, Error *problem)
{
    Problems problems = {0}, adjusted = {0};
    Stored stored;
    if (!fields_read(&(FieldReader){&problems, &adjusted}, VERSION_FIELDS, json, &stored)) {
        *problem = problems.kept[0];
        return SAVE_DAMAGED;
    }
    if (stored.version <= SAVE_VERSION)
        return SAVE_READY;
    tr_error(problem, "made by a newer version of the game");
    return SAVE_NEWER;
}

static uint64_t json_checksum(const cJSON *json)
{
    char *text = cJSON_PrintUnformatted(json);
    uint64_t sum = checksum(0, text, strlen(text));
    free(text);
    return sum;
}

Flight *save_read_flight(const Content *content, const cJSON *json, Error *problem)
{
    /* Reading the key as an empty object finds it missing, repeated or of the wrong type. */
    static const Field NO_FIELDS[] = {{0}};
    static const Field KEY_FIELDS[] = {{FLIGHT_KEY, FIELD_OBJECT, .fields = NO_FIELDS, .required = true},
                                       {0}};
    Problems problems = {0};
    const cJSON *stored = json_member(json, FLIGHT_KEY);
    bool is_object = fields_read(&(FieldReader){&problems}, KEY_FIELDS, json, &(char){0});
    Flight *flight = is_object ? snapshot_read(content, stored, problem) : NULL;
    if (flight)
        fields_read(&(FieldReader){&problems, .path = FLIGHT_KEY}, FLIGHT_FIELDS, stored, flight);
    if (problems.count > 0) {
        *problem = problems.kept[0];
        flight_free(flight);
        return NULL;
    }
    /* The id is optional, and a flight without one must get the same at every load. */
    if (flight && !flight->id)
        flight->id = (uint32_t)json_checksum(json_member(stored, "world"));
    return flight;
}

SaveState save_read(const cJSON *json, void *target, Error *problem)
{
    Save *save = target;
    SaveState state = save_read_version(json, problem);
    if (state != SAVE_READY)
        return state;
    Problems problems = {0}, adjusted = {0};
    Arena arena = {0};
    SaveSummary summary = {0};
    read_campaign(&(FieldReader){&problems, &adjusted, .arena = &arena}, save->content, json, &summary);
    arena_free(&arena);
    *problem = problems.count > 0 ? problems.kept[0] : problems_join(&adjusted);
    summary.in_flight = !save->skip_flight && json_member(json, FLIGHT_KEY);
    if (problems.count > 0 ||
        (summary.in_flight && !(save->flight = save_read_flight(save->content, json, problem))))
        return SAVE_DAMAGED;
    if (summary.in_flight) {
        summary.tick = save->flight->world.tick;
        FORMAT(summary.mission, "%s", save->flight->mission->name);
    }
    save->summary = summary;
    return SAVE_READY;
}

/* ---- Writing ---- */

/* An unknown weapon or pounce was read as `otherwise`, and keeps its place until the player fits another. */
static const char *slot_name(const Content *content, const cJSON *old, int item, int otherwise)
{
    if (item == otherwise && cJSON_IsString(old) &&
        content_find(content, TABLE_ITEM, old->valuestring) == NONE)
        return old->valuestring;
    return item == NONE ? NO_SECONDARY : content->items[item].name;
}

static void write_item_lists(const Campaign *campaign, cJSON *kite)
{
    const Content *content = campaign->content;
    bool listed[MAX_ITEMS];
    FOR_EACH (list, OWNED_LISTS, COUNT_OF(OWNED_LISTS)) {
        for (int item = 0; item < content->item_count; item++)
            listed[item] = campaign->owned[item] && content->items[item].kind == list->kind;
        name_list_write(kite, owned_list(content, list), listed);
    }
    for (int item = 0; item < content->item_count; item++)
        listed[item] = kit_has_module(&campaign->kit, item);
    name_list_write(kite, module_list(content), listed);
    name_map_write(kite, raise_map(content), campaign->raises);
}

void save_write(const Campaign *campaign, int64_t date, bool automatic, cJSON *json)
{
    const Content *content = campaign->content;
    json_set(json, "version", cJSON_CreateNumber(SAVE_VERSION));
    cJSON *game = json_object(json, "game"), *kite = json_object(game, "kite");
    cJSON *gun = json_detach(kite, "gun"), *secondary = json_detach(kite, "secondaryWeapon"),
          *pounce = json_detach(kite, "pounce");
    Stored stored = {
        .campaign = *campaign,
        .date = date,
        .automatic = automatic,
        .gun = slot_name(content, gun, campaign->kit.gun, content->first_kit.gun),
        .secondary = slot_name(content, secondary, campaign->kit.secondary, NONE),
        .pounce = slot_name(content, pounce, campaign->kit.pounce, content->first_kit.pounce),
    };
    fields_write(&(FieldWriter){0}, STORED_FIELDS, &stored, json);
    cJSON_Delete(gun);
    cJSON_Delete(secondary);
    cJSON_Delete(pounce);
    write_item_lists(campaign, kite);
    name_list_write(game, done_list(content), campaign->done);
    name_list_write(game, found_list(content), campaign->found);
    name_map_write(game, record_map(content), campaign->records);
    name_map_write(game, bestiary_map(content), campaign->bestiary);
}

uint64_t save_checksum(const Campaign *campaign)
{
    Campaign timeless = *campaign;
    timeless.stats.counts[STAT_TIME_PLAYED] = 0;
    cJSON *json = cJSON_CreateObject();
    save_write(&timeless, 0, true, json);
    uint64_t sum = json_checksum(json);
    cJSON_Delete(json);
    return sum;
}

void save_write_flight(const Flight *flight, cJSON *json)
{
    cJSON *stored = flight ? snapshot_write(flight) : NULL;
    if (stored)
        fields_write(&(FieldWriter){0}, FLIGHT_FIELDS, flight, stored);
    json_set(json, FLIGHT_KEY, stored);
    json_set(json, "flightSeal", NULL); /* 1.0.0's note about a flight, which would now be out of date */
}

/* The flight goes on one line: nobody edits it, and laid out it would be several times as slow to write. */
char *save_print(cJSON *json)
{
    cJSON *flight = json_member(json, FLIGHT_KEY);
    if (flight) {
        char *line = json_print_compact(flight);
        json_set(json, FLIGHT_KEY, cJSON_CreateRaw(line));
        free(line);
    }
    char *text = cJSON_Print(json);
    size_t size = strlen(text) + 2;
    char *ended = utf8_format(allocate(size, 1), size, "%s\n", text);
    free(text);
    return ended;
}
