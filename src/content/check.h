/* Finds what is well formed but would go wrong in play. Loading does not do this, so that a stored flight
 * stays loadable and the game starts quickly. */
#pragma once

#include "content/content.h"

/* The boxes that text must fit: width and type size in logical pixels, and lines. */
typedef struct TextBox {
    int width, size, lines;
} TextBox;

#define RADIO_BOX ((TextBox){500, 20, 3})
#define CHAT_BOX ((TextBox){520, 20, 5})
#define OBJECTIVE_BOX ((TextBox){300, 18, 1})
#define PROMPT_BOX ((TextBox){1000, 24, 1})
#define TITLE_BOX ((TextBox){340, 28, 1})
#define SUMMARY_BOX ((TextBox){340, 18, 4})
#define STORY_BOX ((TextBox){1040, 24, 3})

/* What a prompt may hold to name the player's own controls. Ends with NULL. */
extern const char *const PROMPT_TOKENS[];

/* Each adds problems as "key.path: what is wrong"; content_check puts the file in front. */
void mission_check(const Mission *mission, Problems *problems);
void content_check(const Content *content, Problems *problems);
