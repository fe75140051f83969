#include "base/line_break.h"

#include "base/utf8.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

uint32_t line_next_letter(const char **text)
{
    uint32_t letter = utf8_next(text);
    return letter == UTF8_INVALID ? REPLACEMENT_CHARACTER : letter < ' ' ? ' ' : letter;
}

static TextLine fit(const LineBreaker *breaker, float room, bool whole_words)
{
    TextLine line = {breaker->rest, breaker->rest}, words = line;
    float pen = 0;
    uint32_t before = 0;
    for (const char *cursor = breaker->rest; *cursor && *cursor != '\n';) {
        uint32_t letter = line_next_letter(&cursor);
        if (letter == ' ' && before != ' ')
            words = line;
        pen += before ? breaker->advance(breaker->context, before, letter) : 0;
        float width = pen + breaker->advance(breaker->context, letter, 0);
        if (width > room && before) {
            line.splits_word = letter != ' ' && before != ' ';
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
