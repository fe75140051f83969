/* Draws the campaign's things in menus: planets, threat, catnip and the cast. */
#pragma once

#include "campaign/campaign.h"
#include "ui/ui.h"

/* For a picture of what is not yet to be had. */
static const Color LOCKED_TINT = HEX(0x4A5470);

/* NULL for NONE. */
const char *art_name(const Content *content, int art);

/* The name of their large portrait. */
const char *bust_picture(const Ui *ui, const CastMember *member, Mood mood);
bool cast_is_player(const CastMember *member);

void preload_portrait(const Ui *ui, const CastMember *member, Mood mood);
/* The sun, and the small pictures of its planets. */
void preload_system(const Ui *ui, const Content *content, const System *system);

/* The small picture of a mission's planet, if it has one. */
void paint_planet(const Ui *ui, const Mission *mission, Rect box, Color tint);
void paint_sun(const Ui *ui, const System *system, Rect box, Color tint);
void paint_portrait(const Ui *ui, const CastMember *member, Mood mood, Rect box, Color tint);
/* In capitals of their own colour. */
void paint_speaker_name(const Ui *ui, const CastMember *member, Rect box);
float speaker_name_width(const Ui *ui, const CastMember *member);
/* One of the cast, by name, at the right of the box, saying something. Nothing if the data lacks them. */
void paint_remark(const Ui *ui, const Content *content, Rect box, const char *who, Mood mood,
                  const char *text);
/* Five skulls at the right of the box. */
void paint_threat(const Ui *ui, Rect box, int threat);
/* A leaf and an amount, in the catnip colour unless the pen has another. Returns their width. */
float paint_catnip(const Ui *ui, Rect box, Pen pen, int64_t amount);
/* "by Ada", or "" for nobody. */
const char *describe_author(const Ui *ui, const char *author);
