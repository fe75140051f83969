#include "cli/list_saves.h"

#include "cli/json_line.h"
#include "storage/slot_reader.h"

static const Field SLOT_FIELDS[] = {
    {"slot", INT_AT(Slot, number), .required = true},
    {"state", ENUM_AT(Slot, state, SAVE_STATE_NAMES), .required = true},
    {"problem", TEXT_AT(Slot, problem.text)},
    {"fromBackup", BOOL_AT(Slot, from_backup)},
    {0},
};

static const Field SUMMARY_FIELDS[] = {
    {"date", LONG_AT(SaveSummary, date)},
    {"catnip", INT_AT(SaveSummary, campaign.catnip)},
    {0},
};

static const Field FLIGHT_FIELDS[] = {
    {"mission", TEXT_AT(SaveSummary, mission), .required = true},
    {"tick", INT_AT(SaveSummary, tick), .required = true},
    {0},
};

static void add_summary(cJSON *json, const SaveSummary *summary)
{
    fields_write(&(FieldWriter){0}, SUMMARY_FIELDS, summary, json);
    cJSON_AddNumberToObject(json, "missionsDone", campaign_missions_done(&summary->campaign));
    cJSON_AddItemToObject(json, "flight",
                          summary->in_flight ? json_line_make(FLIGHT_FIELDS, summary) : cJSON_CreateNull());
}

void list_saves_print(const Content *content, const char *folder, FILE *out)
{
    SlotList list;
    slot_list_read(&list, content, folder);
    FOR_EACH (slot, list.slots, SLOT_COUNT) {
        cJSON *line = json_line_make(SLOT_FIELDS, slot);
        if (slot->state == SAVE_READY)
            add_summary(line, &slot->latest);
        if (slot->has_manual)
            add_summary(cJSON_AddObjectToObject(line, "manual"), &slot->manual);
        if (slot->has_undo)
            add_summary(cJSON_AddObjectToObject(line, "undo"), &slot->undo);
        json_line_print(out, line);
    }
}
