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

/* What a notice is about. A later one on the same topic means that an earlier failure is out of date. */
typedef enum Topic {
    TOPIC_NONE,
    TOPIC_PROGRESS, /* the campaign's slot, or the survival run */
    TOPIC_PROFILE,
    TOPIC_SETTINGS,
    TOPIC_REQUEST, /* the last save, load, delete, undo or restart that the player asked for */
    TOPIC_COUNT,
} Topic;

typedef struct Notice {
    NoticeKind kind;
    char text[512];
    Topic topic;
} Notice;

PRINTF_LIKE(2) Notice notice_make(NoticeKind kind, const char *format, ...);
