/* The "game" object of a save: a campaign and its date, as JSON. */
#pragma once

#include "game/save.h"

/* Reads `summary`'s campaign and date from the whole save. The reader needs `adjusted` and an arena. */
void save_campaign_read(FieldReader *reader, const Content *content, const cJSON *json, SaveSummary *summary);
void save_campaign_write(const Campaign *campaign, int64_t date, cJSON *json);
