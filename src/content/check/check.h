/* Finds what is well formed but would go wrong in play. Loading does not do this, so that a stored flight
 * stays loadable and the game starts quickly. */
#pragma once

#include "content/pack.h"
#include "content/text_boxes.h"
#include "content/trophies.h"

/* Each adds problems as "key.path: what is wrong"; all but the first put the file in front. */
void mission_check(const Mission *mission, Problems *problems);
void content_check(const Content *content, Problems *problems);
void pack_check(const Pack *pack, Problems *problems);
void trophies_check(const Trophies *trophies, const Content *content, Problems *problems);
