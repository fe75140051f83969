/* Things to tell the player, which may come up at any moment and on any screen. */
#pragma once

#include "base/translate.h"

typedef enum NoticeKind {
    NOTICE_NOTHING,
    NOTICE_AUTOSAVED, /* worth a small mark and no more */
    NOTICE_DONE,      /* a save, load, delete or undo that the player asked for */
    NOTICE_WARNING,   /* all is well, but not as the player expects */
    NOTICE_FAILURE,
    NOTICE_TROPHY,
} NoticeKind;

/* What a notice is about. A later one on the same topic means that an earlier failure is out of date. */
typedef enum Topic {
    TOPIC_NONE,
    TOPIC_PROGRESS, /* the campaign's slot, or the run */
    TOPIC_PROFILE,
    TOPIC_SETTINGS,
    TOPIC_REQUEST, /* the last save, load, delete, undo or restart that the player asked for */
    TOPIC_COUNT,
} Topic;

typedef struct Notice {
    NoticeKind kind;
    Error message;
    Topic topic;
} Notice;

/* tr_notice(kind, english, values...), with values as for tr_error. */
#define tr_notice(kind, ...) notice_fill(kind, TEXT_VALUES(__VA_ARGS__))
static inline Notice notice_fill(NoticeKind kind, const TextValues *values)
{
    Notice notice = {kind};
    error_fill(&notice.message, values);
    return notice;
}
