#include "campaign/boss_practice.h"

#include <stdlib.h>
#include <string.h>

#include "base/translate.h"

enum { PRACTICE_LIVES = 3 };
static const char MAIN_SCRIPT[] = "[{\"pick\": [\"boss\"]}]";

static void keep_only_the_boss(cJSON *json, const ShipDef *boss)
{
    json_set(json_member(json, "scripts"), "main", cJSON_Parse(MAIN_SCRIPT));
    json_set(json, "title", cJSON_CreateString(boss->title[0] ? boss->title : boss->name));
    json_set(json, "lives", cJSON_CreateNumber(PRACTICE_LIVES));
    cJSON_Delete(json_detach(json, "debrief"));
    /* The objectives of the other beats never begin, so they should not be listed. */
    cJSON *objectives = json_member(json, "objectives"), *objective;
    cJSON_ArrayForEach (objective, objectives)
        json_set(objective, "secret", cJSON_CreateTrue());
}

Mission *boss_practice_make(const Mission *mission, const ShipDef *boss, Error *error)
{
    cJSON *json = json_parse(mission->source, strlen(mission->source), error);
    if (!json)
        return NULL;
    keep_only_the_boss(json, boss);
    char *text = cJSON_PrintUnformatted(json);
    Problems problems = {0};
    Mission *practice = mission_parse(mission->content, text, strlen(text), &problems);
    if (!practice)
        tr_error(error, "{boss} cannot be practised: {problem}", boss->name, &problems.kept[0]);
    free(text);
    cJSON_Delete(json);
    return practice;
}
