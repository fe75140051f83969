/* A profile as JSON. */
#pragma once

#include "campaign/profile.h"

extern const Field SCORE_FIELDS[];

/* On failure `profile` is undefined. */
bool profile_read(Profile *profile, const Content *content, const Trophies *trophies, const cJSON *json,
                  Error *error);
/* Leaves the object's other keys and names alone. */
void profile_write(const Profile *profile, const Content *content, const Trophies *trophies, cJSON *json);
