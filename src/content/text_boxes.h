/* The boxes that --check measures text against. A screen must give the text at least that much room. */
#pragma once

/* Width and type size in logical pixels, and lines. */
typedef struct TextBox {
    int width, size, lines;
} TextBox;

#define RADIO_BOX ((TextBox){500, 20, 3})
#define CHAT_BOX ((TextBox){520, 20, 5})
#define OBJECTIVE_BOX ((TextBox){300, 18, 1})
#define PROMPT_BOX ((TextBox){1000, 24, 1})
#define CARD_BOX ((TextBox){440, 20, 2})
#define TITLE_BOX ((TextBox){340, 28, 1})
#define AUTHOR_BOX ((TextBox){310, 18, 1})
#define SPEAKER_BOX ((TextBox){260, 20, 1})
#define CREDITS_BOX ((TextBox){760, 20, 60})
#define SUMMARY_BOX ((TextBox){340, 18, 4})
#define STORY_BOX ((TextBox){1040, 24, 3})
#define STOP_BOX ((TextBox){340, 18, 3})
#define ENCOUNTER_BOX ((TextBox){700, 24, 4})
#define CHOICE_BOX ((TextBox){700, 20, 1})
#define TROPHY_TITLE_BOX ((TextBox){340, 22, 1})
#define TROPHY_ABOUT_BOX ((TextBox){380, 18, 2})
