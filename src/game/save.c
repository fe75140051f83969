/* Parsing a flight is most of the cost of reading a save. So it is printed last, after a seal that holds its
 * checksum and all that a list of slots shows of it. While the seal is unbroken a summary can skip it. */
#include "game/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/utf8.h"
#include "flight/snapshot.h"
#include "game/save_campaign.h"

static const char FLIGHT_KEY[] = "flight", SEAL_KEY[] = "flightSeal";
/* How cJSON_Print would begin a last member, and how it ends the object. */
static const char FLIGHT_OPENING[] = ",\n\t\"flight\":\t", CLOSING[] = "\n}\n";

typedef struct Header {
    int version;
    bool automatic;
} Header;

typedef struct Seal {
    char mission[MISSION_NAME_SIZE];
    int tick;
    char checksum[17];
} Seal;

static const Field VERSION_FIELDS[] = {{"version", INT_AT(Header, version), RANGE(1, 1e9), .fallback = 1},
                                       {0}};
static const Field HEADER_FIELDS[] = {{"autosave", BOOL_AT(Header, automatic)}, {0}};

static const Field SEAL_FIELDS[] = {
    {"mission", TEXT_AT(Seal, mission)},
    {"tick", INT_AT(Seal, tick)},
    {"checksum", TEXT_AT(Seal, checksum)},
    {0},
};

/* Another version's seal does not match, since this one may not be able to read its flight. */
static void seal_text(Seal *seal, const char *text, size_t size)
{
    uint64_t version = checksum(0, SHOOTER3_VERSION, sizeof SHOOTER3_VERSION);
    FORMAT(seal->checksum, "%016" PRIx64, checksum(version, text, size));
}

static bool read_seal(const cJSON *json, Seal *seal)
{
    Problems problems = {0};
    return fields_read(&(FieldReader){.problems = &problems}, SEAL_FIELDS, json, seal);
}

/* ---- Reading ---- */

SaveState save_parse(const char *text, size_t size, cJSON **json, Error *problem)
{
    *json = json_parse(text, size, problem);
    if (!*json)
        return SAVE_DAMAGED;
    Problems problems = {0}, adjusted = {0};
    Header header;
    fields_read(&(FieldReader){&problems, &adjusted}, VERSION_FIELDS, *json, &header);
    if (problems.count == 0 && header.version <= SAVE_VERSION)
        return SAVE_READY;
    cJSON_Delete(*json);
    *json = NULL;
    error_set(problem, "%s", problems.count ? problems.kept[0].text : "made by a newer version of the game");
    return problems.count ? SAVE_DAMAGED : SAVE_NEWER;
}

/* The save without its flight, or NULL unless the seal vouches for that. */
static cJSON *parse_sealed(const char *text, size_t size, Seal *seal)
{
    const char *opening = strstr(text, FLIGHT_OPENING);
    if (!opening)
        return NULL;
    size_t length = (size_t)(opening - text);
    char *head = memcpy(allocate(length + 2, 1), text, length);
    head[length] = '}';
    cJSON *json;
    Error ignored;
    save_parse(head, length + 1, &json, &ignored);
    free(head);

    Seal actual;
    seal_text(&actual, opening, size - length);
    if (read_seal(json_member(json, SEAL_KEY), seal) && strcmp(seal->checksum, actual.checksum) == 0 &&
        !json_member(json, FLIGHT_KEY))
        return json;
    cJSON_Delete(json);
    return NULL;
}

static bool read_campaign(Save *save, Error *problem)
{
    Problems problems = {0}, adjusted = {0};
    Arena arena = {0};
    FieldReader reader = {&problems, &adjusted, .arena = &arena};
    Header header;
    fields_read(&reader, HEADER_FIELDS, save->json, &header);
    save->summary.automatic = header.automatic;
    save_campaign_read(&reader, save->content, save->json, &save->summary);
    arena_free(&arena);

    if (problems.count > 0)
        return error_set(problem, "%s", problems.kept[0].text);
    *problem = problems_join(&adjusted);
    return true;
}

static void summarise_flight(SaveSummary *summary, const char *mission, int tick)
{
    summary->in_flight = true;
    summary->tick = tick;
    FORMAT(summary->mission, "%s", mission);
}

static bool read_flight(Save *save, Error *problem)
{
    cJSON *json = json_detach(save->json, FLIGHT_KEY);
    if (!json)
        return true;
    Error error = {"flight: is given twice"};
    if (!json_member(save->json, FLIGHT_KEY))
        save->flight = snapshot_read(save->content, json, &error);
    cJSON_Delete(json);
    if (!save->flight)
        return error_set(problem, "%s", error.text);
    summarise_flight(&save->summary, save->flight->mission->name, save->flight->world.tick);
    return true;
}

static SaveState read_into(Save *save, const char *text, size_t size, Error *problem)
{
    Seal seal;
    if (save->depth == DEPTH_SUMMARY && (save->json = parse_sealed(text, size, &seal))) {
        summarise_flight(&save->summary, seal.mission, seal.tick);
        return read_campaign(save, problem) ? SAVE_READY : SAVE_DAMAGED;
    }
    SaveState state = save_parse(text, size, &save->json, problem);
    if (state != SAVE_READY)
        return state;
    if (save->depth == DEPTH_CAMPAIGN)
        json_set(save->json, FLIGHT_KEY, NULL);
    return read_campaign(save, problem) && read_flight(save, problem) ? SAVE_READY : SAVE_DAMAGED;
}

static SaveState read_save(const char *text, size_t size, void *target, Error *problem)
{
    Save *save = target, scratch = {save->content, save->depth};
    problem->text[0] = '\0';
    SaveState state = read_into(&scratch, text, size, problem);
    save_free(state == SAVE_READY ? save : &scratch);
    if (state == SAVE_READY)
        *save = scratch;
    return state;
}

SheetReader save_reader(Save *save)
{
    return (SheetReader){read_save, save};
}

void save_free(Save *save)
{
    flight_free(save->flight);
    cJSON_Delete(save->json);
    save->flight = NULL;
    save->json = NULL;
}

/* ---- Writing ---- */

void save_write(const Campaign *campaign, int64_t date, bool automatic, cJSON *json)
{
    Header header = {SAVE_VERSION, automatic};
    fields_write(&(FieldWriter){0}, VERSION_FIELDS, &header, json);
    fields_write(&(FieldWriter){0}, HEADER_FIELDS, &header, json);
    save_campaign_write(campaign, date, json);
}

/* Frees `middle`. */
static char *surround(const char *first, char *middle, const char *last)
{
    size_t before = strlen(first), length = strlen(middle), after = strlen(last);
    char *text = allocate(before + length + after + 1, 1);
    memcpy(text, first, before + 1);
    memcpy(text + before, middle, length + 1);
    memcpy(text + before + length, last, after + 1);
    free(middle);
    return text;
}

char *save_print(cJSON *json, cJSON *flight)
{
    json_set(json, FLIGHT_KEY, NULL);
    json_set(json, SEAL_KEY, NULL);
    if (!flight)
        return surround("", cJSON_Print(json), "\n");

    Seal seal;
    read_seal(flight, &seal);
    char *tail = surround(FLIGHT_OPENING, json_print_compact(flight), CLOSING);
    seal_text(&seal, tail, strlen(tail));
    fields_write(&(FieldWriter){0}, SEAL_FIELDS, &seal, json_object(json, SEAL_KEY));
    char *head = cJSON_Print(json);
    *strrchr(head, '\n') = '\0'; /* reopens the object */
    char *text = surround(head, tail, "");
    free(head);
    return text;
}
