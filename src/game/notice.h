/* Things to tell the player, which may come up at any moment and on any screen. */
#pragma once

#include "base/error.h"

typedef enum NoticeKind {
    NOTICE_NOTHING,
    NOTICE_AUTOSAVED, /* worth a small mark and no more */
    NOTICE_DONE,      /* a save, load, delete or undo that the player asked for */
    NOTICE_WARNING,   /* all is well, but not as the player expects */
    NOTICE_FAILURE,
    NOTICE_TROPHY, /* the text is its title */
} NoticeKind;

typedef struct Notice {
    NoticeKind kind;
    char text[sizeof(Error)];
} Notice;

PRINTF_LIKE(2) Notice notice_make(NoticeKind kind, const char *format, ...);
