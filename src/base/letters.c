#include "base/letters.h"

#include <string.h>

#include "base/utf8.h"

enum { SHARP_S = 0xDF, ACUTE_ACCENT = 0x301 };

typedef struct CodeRange {
    uint32_t first, last;
} CodeRange;

/* Combining accents, joiners and variation selectors, which all belong to the letter before them. */
static const CodeRange MARKS[] = {
    {0x0300, 0x036F}, {0x0483, 0x0489}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200C, 0x200D},
    {0x20D0, 0x20FF}, {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F},
};

static bool is_mark(uint32_t character)
{
    for (int i = 0; i < COUNT_OF(MARKS) && character >= MARKS[i].first; i++)
        if (character <= MARKS[i].last)
            return true;
    return false;
}

bool letter_is_wide(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF01 && character <= 0xFF60);
}

int letters_count(const char *text)
{
    int count = 0;
    while (*text)
        count += !is_mark(utf8_next(&text));
    return count;
}

typedef struct Accent {
    uint32_t mark;
    const char *plain, *accented; /* letter for letter */
} Accent;

/* A mark may have three rows: plain Latin letters, those that are marked already, and other scripts. */
static const Accent ACCENTS[] = {
    {0x0300, "AEIOUYaeiouy", "ÀÈÌÒÙỲàèìòùỳ"},
    {0x0300, "ÂÊÔâêôĂăƠơƯư", "ẦỀỒầềồẰằỜờỪừ"},
    {0x0300, "ЕИеи", "ЀЍѐѝ"},
    {0x0301, "ACEILNORSUYZaceilnorsuyz", "ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź"},
    {0x0301, "ÂÊÔâêôĂăƠơƯư", "ẤẾỐấếốẮắỚớỨứ"},
    {0x0301, "ΑΕΗΙΟΥΩαεηιουωϊϋГКгк", "ΆΈΉΊΌΎΏάέήίόύώΐΰЃЌѓќ"},
    {0x0302, "ACEGHIJOSUWYaceghijosuwy", "ÂĈÊĜĤÎĴÔŜÛŴŶâĉêĝĥîĵôŝûŵŷ"},
    {0x0302, "ẠạẸẹỌọ", "ẬậỆệỘộ"},
    {0x0303, "AEINOUYaeinouy", "ÃẼĨÑÕŨỸãẽĩñõũỹ"},
    {0x0303, "ÂÊÔâêôĂăƠơƯư", "ẪỄỖẫễỗẴẵỠỡỮữ"},
    {0x0304, "AEIOUaeiou", "ĀĒĪŌŪāēīōū"},
    {0x0306, "AEGIOUaegiou", "ĂĔĞĬŎŬăĕğĭŏŭ"},
    {0x0306, "Ạạ", "Ặặ"},
    {0x0306, "ИУиу", "ЙЎйў"},
    {0x0307, "CEGIZcegz", "ĊĖĠİŻċėġż"},
    {0x0308, "AEIOUYaeiouy", "ÄËÏÖÜŸäëïöüÿ"},
    {0x0308, "ΙΥιυІЕеі", "ΪΫϊϋЇЁёї"},
    {0x0309, "AEIOUYaeiouy", "ẢẺỈỎỦỶảẻỉỏủỷ"},
    {0x0309, "ÂÊÔâêôĂăƠơƯư", "ẨỂỔẩểổẲẳỞởỬử"},
    {0x030A, "AUau", "ÅŮåů"},
    {0x030B, "OUou", "ŐŰőű"},
    {0x030C, "CDELNRSTZcdelnrstz", "ČĎĚĽŇŘŠŤŽčďěľňřšťž"},
    {0x031B, "OUou", "ƠƯơư"},
    {0x031B, "ÒÓÕÙÚòóõùúŨũỌọỎỏỤụỦủ", "ỜỚỠỪỨờớỡừứỮữỢợỞởỰựỬử"},
    {0x0323, "AEIOUYaeiouy", "ẠẸỊỌỤỴạẹịọụỵ"},
    {0x0323, "ÂÊÔâêôĂăƠơƯư", "ẬỆỘậệộẶặỢợỰự"},
    {0x0326, "STst", "ȘȚșț"},
    {0x0327, "CGKLNRSTcgklnrst", "ÇĢĶĻŅŖŞŢçģķļņŗşţ"},
    {0x0328, "AEIUaeiu", "ĄĘĮŲąęįų"},
};

/* 0 if the typeface has no such letter. */
static uint32_t with_accent(uint32_t letter, uint32_t mark)
{
    FOR_EACH (accent, ACCENTS, COUNT_OF(ACCENTS)) {
        const char *accented = accent->accented;
        for (const char *plain = accent->plain; accent->mark == mark && *plain;) {
            uint32_t joined = utf8_next(&accented);
            if (utf8_next(&plain) == letter)
                return joined;
        }
    }
    return 0;
}

/* Steps past the marks at *text that join `letter`, and returns the letter that they make. */
static uint32_t take_accents(uint32_t letter, const char **text)
{
    while (**text) {
        const char *after = *text;
        uint32_t mark = utf8_next(&after);
        uint32_t joined = is_mark(mark) ? with_accent(letter, mark) : 0;
        if (!joined)
            break;
        letter = joined;
        *text = after;
    }
    return letter;
}

void letters_join_accents(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        const char *start = in;
        uint32_t letter = utf8_next(&in);
        uint32_t joined = take_accents(letter, &in);
        if (joined != letter)
            out = utf8_put(out, joined);
        else
            while (start < in)
                *out++ = *start++;
    }
    *out = '\0';
}

/* Small letters from `first` to `last`, `step` apart. Their capitals are as far apart, from `capital` on. */
typedef struct CaseRange {
    uint32_t first, last, step, capital;
} CaseRange;

/* In order. The micro sign is left out, since its capital would read as M. */
static const CaseRange CASES[] = {
    {0x0061, 0x007A, 1, 0x0041}, /* a to z */
    {0x00E0, 0x00F6, 1, 0x00C0}, /* à to ö */
    {0x00F8, 0x00FE, 1, 0x00D8}, /* ø to þ */
    {0x00FF, 0x00FF, 1, 0x0178}, /* ÿ */
    {0x0101, 0x012F, 2, 0x0100}, /* ā to į */
    {0x0131, 0x0131, 1, 0x0049}, /* ı */
    {0x0133, 0x0137, 2, 0x0132}, /* ĳ to ķ */
    {0x013A, 0x0148, 2, 0x0139}, /* ĺ to ň */
    {0x014B, 0x0177, 2, 0x014A}, /* ŋ to ŷ */
    {0x017A, 0x017E, 2, 0x0179}, /* ź to ž */
    {0x017F, 0x017F, 1, 0x0053}, /* ſ */
    {0x01A1, 0x01A1, 2, 0x01A0}, /* ơ */
    {0x01B0, 0x01B0, 2, 0x01AF}, /* ư */
    {0x01CE, 0x01DC, 2, 0x01CD}, /* ǎ to ǜ */
    {0x01DF, 0x01EF, 2, 0x01DE}, /* ǟ to ǯ */
    {0x01F9, 0x021F, 2, 0x01F8}, /* ǹ to ȟ */
    {0x0223, 0x0233, 2, 0x0222}, /* ȣ to ȳ */
    {0x0259, 0x0259, 1, 0x018F}, /* ə */
    {0x03AC, 0x03AC, 1, 0x0386}, /* ά */
    {0x03AD, 0x03AF, 1, 0x0388}, /* έ to ί */
    {0x03B1, 0x03C1, 1, 0x0391}, /* α to ρ */
    {0x03C2, 0x03C2, 1, 0x03A3}, /* ς */
    {0x03C3, 0x03CB, 1, 0x03A3}, /* σ to ϋ */
    {0x03CC, 0x03CC, 1, 0x038C}, /* ό */
    {0x03CD, 0x03CE, 1, 0x038E}, /* ύ to ώ */
    {0x0430, 0x044F, 1, 0x0410}, /* а to я */
    {0x0450, 0x045F, 1, 0x0400}, /* ѐ to џ */
    {0x0461, 0x0481, 2, 0x0460}, /* ѡ to ҁ */
    {0x048B, 0x04BF, 2, 0x048A}, /* ҋ to ҿ */
    {0x04C2, 0x04CE, 2, 0x04C1}, /* ӂ to ӎ */
    {0x04CF, 0x04CF, 1, 0x04C0}, /* ӏ */
    {0x04D1, 0x052F, 2, 0x04D0}, /* ӑ to ԯ */
    {0x1E01, 0x1E95, 2, 0x1E00}, /* ḁ to ẕ */
    {0x1EA1, 0x1EFF, 2, 0x1EA0}, /* ạ to ỿ */
};

uint32_t letter_capital(uint32_t character)
{
    for (const CaseRange *range = CASES; range < CASES + COUNT_OF(CASES) && character >= range->first;
         range++)
        if (character <= range->last && (character - range->first) % range->step == 0)
            return range->capital + (character - range->first);
    return character;
}

static bool is_greek(uint32_t character)
{
    return character >= 0x386 && character <= 0x3CE;
}

/* A Greek word that is all in capitals has no stress mark. */
static uint32_t without_stress(uint32_t capital)
{
    const char *stressed = "ΆΈΉΊΌΎΏΐΰ", *plain = "ΑΕΗΙΟΥΩΪΫ";
    while (is_greek(capital) && *stressed) {
        uint32_t letter = utf8_next(&plain);
        if (utf8_next(&stressed) == capital)
            return letter;
    }
    return capital;
}

char *letters_capitalise(char *buffer, size_t size, const char *text)
{
    size_t used = 0;
    for (uint32_t before = 0; *text;) {
        uint32_t character = utf8_next(&text);
        if (character == ACUTE_ACCENT && is_greek(before))
            continue;
        char bytes[UTF8_LONGEST] = "SS";
        size_t length = character == SHARP_S
                            ? strlen(bytes)
                            : (size_t)(utf8_put(bytes, without_stress(letter_capital(character))) - bytes);
        if (used + length >= size)
            break;
        memcpy(buffer + used, bytes, length);
        used += length;
        before = is_mark(character) ? before : character;
    }
    buffer[used] = '\0';
    return buffer;
}
