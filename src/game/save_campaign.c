#include "game/save_campaign.h"

#include "base/utf8.h"
#include "game/roster.h"

static const char NO_SECONDARY[] = "SW_NONE";

/* A campaign, and what the file holds by name instead. */
typedef struct Stored {
    Campaign campaign;
    int64_t date;
    const char *gun, *secondary;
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
    {"secondaryWeapon", STRING_AT(Stored, secondary), .required = true},
    {0},
};

static const Field GAME_FIELDS[] = {
    {"catnip", INT_AT(Stored, campaign.catnip), RANGE(0, CATNIP_LIMIT), .required = true},
    {"lives", INT_AT(Stored, campaign.lives), RANGE(0, FULL_LIVES), .fallback = FULL_LIVES},
    {"livesBought", INT_AT(Stored, campaign.lives_bought), RANGE(0, LIVES_BOUGHT_LIMIT)},
    {"difficulty", ENUM_AT(Stored, campaign.difficulty, DIFFICULTY_NAMES), .fallback = DIFFICULTY_NORMAL},
    {"seed", UNSIGNED_AT(Stored, campaign.seed)},
    {"kite", FIELD_OBJECT, .fields = KITE_FIELDS, .required = true},
    {"stats", OBJECT_AT(Stored, campaign.stats, STATS_FIELDS), .required = true},
    {"date", LONG_AT(Stored, date), ANY_DATE, .required = true},
    {0},
};

static const Field STORED_FIELDS[] = {{"game", FIELD_OBJECT, .fields = GAME_FIELDS, .required = true}, {0}};

static const Field RECORD_FIELDS[] = {
    {"medals", FLAGS_AT(PlanetRecord, medals, MEDAL_NAMES)},
    {"bestTicks", INT_AT(PlanetRecord, best_ticks), ANY_AMOUNT},
    {"bestScore", INT_AT(PlanetRecord, best_score), ANY_AMOUNT},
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
    {"ownedModules", ITEM_MODULE},
};

static NameList done_list(const Content *content)
{
    return (NameList){"completedMissions", &content->tables[TABLE_PLANET], .required = true};
}

static NameList owned_list(const Content *content, const struct OwnedList *list)
{
    return (NameList){list->key, &content->tables[TABLE_ITEM], list->required};
}

static NameList module_list(const Content *content)
{
    return (NameList){"modules", &content->tables[TABLE_ITEM]};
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
        roster_read_list(reader, kite, owned_list(content, list), listed);
        for (int item = 0; item < content->item_count; item++)
            campaign->owned[item] |= listed[item] && content->items[item].kind == list->kind;
    }
}

static void read_modules(FieldReader *reader, const cJSON *kite, Campaign *campaign)
{
    const Content *content = campaign->content;
    bool listed[MAX_ITEMS] = {0};
    roster_read_list(reader, kite, module_list(content), listed);
    for (int item = 0; item < content->item_count; item++) {
        if (!listed[item] || content->items[item].kind != ITEM_MODULE)
            continue;
        campaign->owned[item] = true;
        if (campaign->kit.module_count < MODULE_SOCKETS)
            kit_fit(&campaign->kit, content->items, item);
        else
            problems_add(reader->adjusted, "%s.modules: there is no socket for \"%s\"", reader->path,
                         content->items[item].name);
    }
}

static void read_ship(FieldReader *reader, const cJSON *kite, Stored *stored)
{
    Campaign *campaign = &stored->campaign;
    const Content *content = campaign->content;
    campaign->kit.gun = find_item(content, stored->gun, ITEM_GUN, content->first_kit.gun);
    campaign->kit.secondary = find_item(content, stored->secondary, ITEM_SECONDARY, NONE);
    bring_ship_into_range(reader, campaign);
    read_owned(reader, kite, campaign);
    read_modules(reader, kite, campaign);
    campaign_own_kit(campaign);
}

void save_campaign_read(FieldReader *reader, const Content *content, const cJSON *json, SaveSummary *summary)
{
    Stored stored = {.campaign.content = content};
    if (!fields_read(reader, STORED_FIELDS, json, &stored))
        return;
    const cJSON *game = json_member(json, "game");
    FORMAT(reader->path, "game");
    roster_read_list(reader, game, done_list(content), stored.campaign.done);
    roster_read_map(reader, game, record_map(content), stored.campaign.records);
    roster_read_map(reader, game, bestiary_map(content), stored.campaign.bestiary);
    FORMAT(reader->path, "game.kite");
    read_ship(reader, json_member(game, "kite"), &stored);
    reader->path[0] = '\0';
    summary->campaign = stored.campaign;
    summary->date = stored.date;
}

/* ---- Writing ---- */

/* An unknown weapon was read as `otherwise`, and keeps its place until the player fits another. */
static const char *weapon_name(const Content *content, const cJSON *old, int item, int otherwise)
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
        roster_write_list(kite, owned_list(content, list), listed);
    }
    for (int item = 0; item < content->item_count; item++)
        listed[item] = kit_has_module(&campaign->kit, item);
    roster_write_list(kite, module_list(content), listed);
}

void save_campaign_write(const Campaign *campaign, int64_t date, cJSON *json)
{
    const Content *content = campaign->content;
    cJSON *game = json_object(json, "game"), *kite = json_object(game, "kite");
    cJSON *gun = json_detach(kite, "gun"), *secondary = json_detach(kite, "secondaryWeapon");
    Stored stored = {
        .campaign = *campaign,
        .date = date,
        .gun = weapon_name(content, gun, campaign->kit.gun, content->first_kit.gun),
        .secondary = weapon_name(content, secondary, campaign->kit.secondary, NONE),
    };
    fields_write(&(FieldWriter){0}, STORED_FIELDS, &stored, json);
    cJSON_Delete(gun);
    cJSON_Delete(secondary);
    write_item_lists(campaign, kite);
    roster_write_list(game, done_list(content), campaign->done);
    roster_write_map(game, record_map(content), campaign->records);
    roster_write_map(game, bestiary_map(content), campaign->bestiary);
}
