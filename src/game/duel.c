#include "game/duel.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "game/roster.h"

static const char FRAME[] =
    "{\"loot\": 0, \"lives\": 3,"
    " \"objectives\": {\"boss\": {\"kind\": \"destroy\", \"group\": \"boss\"}},"
    " \"scripts\": {\"main\": [{\"group\": \"boss\", \"at\": [0, -500]}, {\"begin\": \"boss\"},"
    "                          {\"until\": {\"done\": \"boss\"}}]}}";

/* What the boss needs in order to look, sound and fight as it did. */
static const char *const BORROWED_KEYS[] = {"name",      "system", "planet",   "music", "threat",
                                            "toughness", "shots",  "patterns", "ships"};

static cJSON *compose(const Mission *mission, const ShipDef *boss)
{
    cJSON *json = cJSON_Parse(FRAME), *source = cJSON_Parse(mission->source);
    FOR_EACH (key, BORROWED_KEYS, COUNT_OF(BORROWED_KEYS))
        roster_set(json, *key, roster_detach(source, *key));
    cJSON_Delete(source);

    const char *title = boss->title[0] ? boss->title : boss->name;
    char text[128];
    cJSON_AddStringToObject(json, "title", title);
    cJSON_AddStringToObject(roster_member(json, "objectives")->child, "text", FORMAT(text, "Beat %s", title));
    cJSON *first_command = roster_member(json, "scripts")->child->child;
    cJSON_AddStringToObject(first_command, "spawn", boss->name);
    return json;
}

Mission *duel_make(const Mission *mission, const ShipDef *boss, Error *error)
{
    cJSON *json = compose(mission, boss);
    char *text = cJSON_PrintUnformatted(json);
    Problems problems = {0};
    Mission *duel = mission_parse(mission->content, text, strlen(text), &problems);
    if (!duel)
        error_set(error, "%s cannot be practised: %s", boss->name, problems.kept[0].text);
    free(text);
    cJSON_Delete(json);
    return duel;
}
