/* The typeface: how far letters advance, in ems, and what they look like at a size in output pixels. */
#pragma once

#include <SDL_ttf.h>

#include "base/error.h"
#include "platform/render/hash_table.h"
#include "platform/render/image.h"

/* The most that the cached glyphs may take at the start of a frame, in a window of logical size. */
enum { GLYPH_BUDGET = 3 << 20 };

typedef struct Face {
    bool opened;
    TTF_Font *measuring_font; /* never changes size. Both are NULL if the file cannot be read */
    TTF_Font *drawing_font;
    int drawing_size;
    float cap_height;
    HashTable advances, glyphs;
} Face;

/* Chinese and Japanese share many characters, and each has its own way of writing them. */
typedef enum WideScript { WIDE_JAPANESE, WIDE_CHINESE, WIDE_SCRIPTS } WideScript;

typedef struct Fonts {
    const char *data_dir;
    Error *error;
    Face faces[2 * (1 + WIDE_SCRIPTS)]; /* regular and bold: of Whisker, and then for each WideScript */
    WideScript wide_script;             /* that is tried first */
    size_t glyph_bytes;
} Fonts;

/* `data_dir` must outlive them. */
void fonts_open(Fonts *fonts, const char *data_dir, Error *error);
void fonts_close(Fonts *fonts);
void fonts_drop_glyphs(Fonts *fonts);
/* Drops the glyphs if they are over budget for a view of this scale, and says whether it did. */
bool fonts_trim(Fonts *fonts, float scale);

/* Opened on first use. */
Face *fonts_face(Fonts *fonts, bool bold);
/* The face that has the letter: Whisker, or for Chinese and Japanese a font that the game depends on. */
Face *fonts_face_for(Fonts *fonts, bool bold, uint32_t letter);
/* download_request for the Chinese and Japanese faces, which have no letters until it is true. */
bool fonts_request_wide(const Fonts *fonts);
bool face_has_letter(const Face *face, uint32_t letter);
/* From the start of `letter` to the start of `next`, kerning included. `next` may be 0. */
float face_advance(Face *face, uint32_t letter, uint32_t next);
/* The letter in white, with its pivot on the baseline at the pen. It allows for the fraction of a pixel
 * in `*x`, and leaves there the whole pixel to draw it at. NULL if it has no ink. */
Image *fonts_glyph(Fonts *fonts, Face *face, uint32_t letter, float size, float *x);
