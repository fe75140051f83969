#include "base/line_break.h"

#include "base/letters.h"
#include "base/utf8.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

uint32_t line_next_letter(const char **text)
{
    uint32_t letter = utf8_next(text);
    return letter == UTF8_INVALID ? REPLACEMENT_CHARACTER : letter < ' ' ? ' ' : letter;
}

static bool is_among(uint32_t letter, const char *letters)
{
    while (*letters)
        if (utf8_next(&letters) == letter)
            return true;
    return false;
}

/* Chinese and Japanese break between any two characters, but keep punctuation and small kana with their word.
 */
static bool may_break_between(uint32_t before, uint32_t after)
{
    static const char NEVER_FIRST[] = "、。，．：；！？）］｝〉》」』】〕’”…‥・ー～々ゝゞぁぃぅぇぉっゃゅょゎ"
                                      "ァィゥェォッャュョヮヵヶ％,.:;!?)]%—";
    static const char NEVER_LAST[] = "（［｛〈《「『【〔‘“([";
    if (before == ' ' || after == ' ')
        return before != ' ';
    return before && (letter_is_wide(before) || letter_is_wide(after)) && !is_among(after, NEVER_FIRST) &&
           !is_among(before, NEVER_LAST);
}

static TextLine fit(const LineBreaker *breaker, float room, bool whole_words)
{
    TextLine line = {breaker->rest, breaker->rest}, words = line;
    float pen = 0;
    uint32_t before = 0;
    for (const char *cursor = breaker->rest; *cursor && *cursor != '\n';) {
        uint32_t letter = line_next_letter(&cursor);
        bool may_break = may_break_between(before, letter);
        if (may_break)
            words = line;
        pen += before ? breaker->advance(breaker->context, before, letter) : 0;
        float width = pen + breaker->advance(breaker->context, letter, 0);
        if (width > room && before) {
            line.splits_word = !may_break && before != ' ';
            return (whole_words || before == ' ') && words.end > words.start ? words : line;
        }
        line.end = cursor;
        line.width = width;
        before = letter;
    }
    return line;
}

TextLine line_break(LineBreaker *breaker, float width, bool whole_words)
{
    TextLine line = fit(breaker, width, whole_words);
    const char *rest = line.end;
    while (*rest == ' ')
        rest++;
    breaker->rest = *rest ? rest + (*rest == '\n') : NULL;
    return line;
}
