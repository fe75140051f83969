#include "platform/render/font.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/letters.h"
#include "base/utf8.h"
#include "platform/download.h"

enum {
    MEASURING_SIZE = 2000, /* large enough that whole pixels measure exactly */
    /* Small letters are drawn this many times too large and then reduced, in a version for each fraction of
     * a pixel that they can start at. Otherwise rounding shows as uneven spacing. */
    OVERSAMPLING = 3,
    LARGEST_OVERSAMPLED = 56,
    LARGEST_SIZE = 2048,
    LETTER_BITS = 21,
};

void fonts_open(Fonts *fonts, const char *data_dir, Error *error)
{
    *fonts = (Fonts){.data_dir = data_dir, .error = error};
    TTF_Init();
}

static void close_files(Face *face)
{
    TTF_CloseFont(face->measuring_font);
    TTF_CloseFont(face->drawing_font);
    face->measuring_font = face->drawing_font = NULL;
}

void fonts_close(Fonts *fonts)
{
    fonts_drop_glyphs(fonts);
    FOR_EACH (face, fonts->faces, COUNT_OF(fonts->faces)) {
        hash_table_free(&face->advances);
        close_files(face);
    }
    TTF_Quit();
}

void fonts_drop_glyphs(Fonts *fonts)
{
    FOR_EACH (face, fonts->faces, COUNT_OF(fonts->faces)) {
        FOR_EACH (entry, face->glyphs.entries, face->glyphs.capacity)
            image_free(entry->image);
        hash_table_free(&face->glyphs);
    }
    fonts->glyph_bytes = 0;
}

bool fonts_trim(Fonts *fonts, float scale)
{
    bool over = (float)fonts->glyph_bytes > GLYPH_BUDGET * max_float(scale * scale, 1);
    if (over)
        fonts_drop_glyphs(fonts);
    return over;
}

static TTF_Font *open_file(const char *path, int index)
{
    TTF_Font *font = TTF_OpenFontIndex(path, MEASURING_SIZE, index);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
        TTF_SetFontScriptName(font, "Latn"); /* or there is no kerning */
    }
    return font;
}

static bool open_face(Face *face, const char *path, int index, Error *error)
{
    face->measuring_font = open_file(path, index);
    face->drawing_font = face->measuring_font ? open_file(path, index) : NULL;
    if (!face->drawing_font) {
        error_set(error, "%s: is not a readable font (%s)", path, TTF_GetError());
        close_files(face);
        return false;
    }
    int top = 0;
    TTF_GlyphMetrics32(face->measuring_font, 'H', NULL, NULL, NULL, &top, NULL);
    face->cap_height = (float)top / MEASURING_SIZE;
    return true;
}

Face *fonts_face(Fonts *fonts, bool bold)
{
    Face *face = &fonts->faces[bold];
    if (!face->opened) {
        face->opened = true;
        Path path = path_join(fonts->data_dir, bold ? "fonts/whisker-bold.ttf" : "fonts/whisker-regular.ttf");
        Error error;
        if (!open_face(face, path.text, 0, &error))
            error_keep_first(fonts->error, &error);
    }
    return face;
}

bool fonts_request_wide(const Fonts *fonts)
{
    return download_request(path_join(fonts->data_dir, "fonts/noto").text);
}

/* A package brings a part of Noto Sans CJK with it. A build from source uses the system's whole one. */
static Face *wide_face(Fonts *fonts, WideScript script, bool bold)
{
    static const struct {
        const char *name;
        int index; /* in the whole font */
    } SCRIPTS[WIDE_SCRIPTS] = {[WIDE_JAPANESE] = {"japanese", 0}, [WIDE_CHINESE] = {"chinese", 2}};
    static const char *const SYSTEM_FOLDERS[] = {"opentype/noto", "noto-cjk", "google-noto-sans-cjk-fonts"};
    Face *face = &fonts->faces[2 * (1 + script) + bold];
    if (face->opened || !fonts_request_wide(fonts))
        return face;
    face->opened = true;
    Path path;
    FORMAT(path.text, "%s/fonts/noto/%s-%s.otf", fonts->data_dir, SCRIPTS[script].name,
           bold ? "bold" : "regular");
    bool found = open_face(face, path.text, 0, &(Error){0});
    for (int i = 0; i < COUNT_OF(SYSTEM_FOLDERS) && !found; i++) {
        FORMAT(path.text, "/usr/share/fonts/%s/NotoSansCJK-%s.ttc", SYSTEM_FOLDERS[i],
               bold ? "Bold" : "Regular");
        found = open_face(face, path.text, SCRIPTS[script].index, &(Error){0});
    }
    return face;
}

bool face_has_letter(const Face *face, uint32_t letter)
{
    return face->measuring_font && TTF_GlyphIsProvided32(face->measuring_font, letter);
}

Face *fonts_face_for(Fonts *fonts, bool bold, uint32_t letter)
{
    for (int i = 0; letter_is_wide(letter) && i < WIDE_SCRIPTS; i++) {
        Face *face = wide_face(fonts, (WideScript)((fonts->wide_script + i) % WIDE_SCRIPTS), bold);
        if (face_has_letter(face, letter))
            return face;
    }
    return fonts_face(fonts, bold);
}

/* Between two spaces, so that ink which overhangs a letter does not count. 0 is no letter. */
static int spaced_width(TTF_Font *measuring_font, uint32_t first, uint32_t second)
{
    char text[16] = " ";
    char *end = first ? utf8_put(text + 1, first) : text + 1;
    *(second ? utf8_put(end, second) : end) = ' ';
    int width = 0;
    TTF_SizeUTF8(measuring_font, text, &width, NULL);
    return width;
}

/* SDL_ttf's own call for a pair misses OpenType kerning, so this measures text with and without the letter.
 */
float face_advance(Face *face, uint32_t letter, uint32_t next)
{
    if (!face->measuring_font)
        return 0;
    HashEntry *entry = hash_table_entry(&face->advances, (uint64_t)next << LETTER_BITS | letter);
    if (!entry->known) {
        int width =
            spaced_width(face->measuring_font, letter, next) - spaced_width(face->measuring_font, next, 0);
        entry->number = (float)width / MEASURING_SIZE;
        entry->known = true;
    }
    return entry->number;
}

/* Averages `coverage` over squares of `factor`, after moving it right and down by `shift`. */
static Image *reduce(const SDL_Surface *coverage, int factor, SDL_Point shift, SDL_Point origin)
{
    int width = (coverage->w + shift.x) / factor + 1, height = (coverage->h + shift.y) / factor + 1;
    Pixel *sums = allocate((size_t)width * (size_t)height, sizeof(Pixel));
    for (int y = 0; y < coverage->h; y++) {
        const uint8_t *from = (const uint8_t *)coverage->pixels + y * coverage->pitch;
        Pixel *to = sums + (y + shift.y) / factor * width;
        for (int x = 0; x < coverage->w; x++)
            if (from[x])
                to[(x + shift.x) / factor] += from[x];
    }
    for (int i = 0; i < width * height; i++)
        sums[i] = sums[i] / (uint32_t)(factor * factor) * pixel_pack(1, 1, 1, 1);
    Image *image = image_copy(
        (Bitmap){sums, width, height, width, (origin.x + shift.x) / factor, (origin.y + shift.y) / factor});
    free(sums);
    return image;
}

static Image *rasterise(Face *face, uint32_t letter, int drawing_size, int factor, int phase)
{
    if (face->drawing_size != drawing_size)
        TTF_SetFontSize(face->drawing_font, drawing_size);
    face->drawing_size = drawing_size;
    /* "Shaded" text is eight bits of coverage. */
    SDL_Surface *coverage =
        TTF_RenderGlyph32_Shaded(face->drawing_font, letter, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0});
    if (!coverage)
        return NULL;
    int left = 0, top = 0;
    TTF_GlyphMetrics32(face->drawing_font, letter, &left, NULL, NULL, &top, NULL);
    SDL_Point origin = {max_int(-left, 0), max_int(TTF_FontAscent(face->drawing_font), top)};
    SDL_Point shift = {(factor - origin.x % factor) % factor + phase, (factor - origin.y % factor) % factor};
    Image *image = reduce(coverage, factor, shift, origin);
    SDL_FreeSurface(coverage);
    return image;
}

Image *fonts_glyph(Fonts *fonts, Face *face, uint32_t letter, float size, float *x)
{
    if (!face->drawing_font || !(size >= 1 && size <= LARGEST_SIZE))
        return NULL;
    int factor = size <= LARGEST_OVERSAMPLED ? OVERSAMPLING : 1;
    int drawing_size = whole_pixels(size * factor), fine_x = whole_pixels(*x * factor);
    int phase = (fine_x % factor + factor) % factor;
    *x = (float)(fine_x - phase) / factor;

    uint64_t version = (uint64_t)(drawing_size << 8 | factor << 4 | phase);
    HashEntry *entry = hash_table_entry(&face->glyphs, version << LETTER_BITS | letter);
    if (!entry->known) {
        entry->image = rasterise(face, letter, drawing_size, factor, phase);
        entry->known = true;
        fonts->glyph_bytes += sizeof *entry + image_bytes(entry->image);
    }
    return entry->image && entry->image->width > 0 ? entry->image : NULL;
}
