/* A conversation that plays out as messages with portraits, for briefings and debriefs. */
#pragma once

#include "app/app.h"

/* It owns nothing: its lines must outlast it. */
typedef struct Chat {
    const Content *content;
    const Line *lines;
    int count;
    int now;     /* the line being spoken; `count` once it is all over */
    float ticks; /* since that line began */
    bool paused;
    int focused_line; /* `now`, when the focus last followed it */
    Scroll scroll;
    float followed; /* the height that it last scrolled to the end of */
} Chat;

/* Starts decoding its portraits and pictures. */
void chat_preload(App *app, const Line *lines, int count);
void chat_start(Chat *chat, App *app, const Line *lines, int count);
/* The same for a briefing, which is shown in a panel. */
void chat_start_briefing(Chat *chat, App *app, const Mission *mission);
void chat_tick(Chat *chat, App *app);
/* The messages are widgets, so that any device can read back. Pressing one hurries the speaker on. After the
 * last, the focus goes to the widget `onward`. */
void chat_menu(Chat *chat, Ui *ui, Rect view, float margin, const char *onward);
/* The same in the main panel of a split page, with the button that launches. Returns whether it was pressed.
 */
bool chat_briefing_menu(Chat *chat, Ui *ui);
/* Of all its messages, once they are in. */
float chat_final_height(const Chat *chat, const Ui *ui);
bool chat_is_over(const Chat *chat);
