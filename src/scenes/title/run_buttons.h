/* The buttons that resume a mode's waiting run, or start a new or a daily one. */
#pragma once

#include "app/app.h"
#include "scenes/common/page_layout.h"

typedef struct RunButtons {
    Mode mode;
    WaitingRun waiting;
    int retry_ticks;
    bool daily; /* what the player is being asked about starting */
} RunButtons;

/* What the footer says of each. With no `daily` there is no such button. */
typedef struct RunHelp {
    const char *resume, *fresh, *daily;
    const char *fresh_refusal; /* why a new run cannot be started, or NULL */
} RunHelp;

typedef enum RunRequest { RUN_NOT_ASKED, RUN_RESUMED, RUN_FRESH, RUN_DAILY } RunRequest;

void run_buttons_open(RunButtons *buttons, App *app, Mode mode);
/* Tries an unreadable file again now and then. */
void run_buttons_tick(RunButtons *buttons, App *app);
/* They go at the foot of the side panel. The caller starts a fresh or a daily run, which has been confirmed.
 */
RunRequest run_buttons_menu(RunButtons *buttons, App *app, Split split, RunHelp help);
