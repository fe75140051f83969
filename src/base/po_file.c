#include "base/po_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/letters.h"
#include "base/plural.h"
#include "base/utf8.h"

struct PoFile {
    PoEntry *entries; /* sorted by their English, and then their context */
    int count, capacity;
    const char *plural_formula;
    Arena texts;
};

typedef struct PoReader {
    PoFile *file;
    const char *rest;
    char *scratch, *end; /* the entry's strings so far, each with its NUL */
    PoEntry entry;       /* its texts point into `scratch` */
    bool is_spoilt;      /* malformed or fuzzy */
} PoReader;

/* ---- Reading ---- */

static bool skip(PoReader *reader, const char *word)
{
    bool found = strncmp(reader->rest, word, strlen(word)) == 0;
    reader->rest += found ? strlen(word) : 0;
    return found;
}

static void skip_blanks(PoReader *reader)
{
    reader->rest += strspn(reader->rest, " \t\r\n");
}

static void skip_line(PoReader *reader)
{
    reader->rest += strcspn(reader->rest, "\r\n");
}

static void read_quoted(PoReader *reader)
{
    static const char ESCAPES[] = "\"\\nt", MEANINGS[] = "\"\\\n\t";
    for (;;) {
        size_t plain = strcspn(reader->rest, "\"\\\r\n");
        reader->end = (char *)memcpy(reader->end, reader->rest, plain) + plain;
        reader->rest += plain;
        const char *escape =
            reader->rest[0] == '\\' && reader->rest[1] ? strchr(ESCAPES, reader->rest[1]) : NULL;
        if (!escape)
            break;
        *reader->end++ = MEANINGS[escape - ESCAPES];
        reader->rest += 2;
    }
    if (!skip(reader, "\"")) {
        reader->is_spoilt = true;
        skip_line(reader);
    }
}

/* The quoted pieces that follow a keyword, as one string. */
static const char *read_string(PoReader *reader)
{
    char *start = reader->end;
    skip_blanks(reader);
    reader->is_spoilt |= *reader->rest != '"';
    for (; skip(reader, "\""); skip_blanks(reader))
        read_quoted(reader);
    *reader->end = '\0';
    for (const char *letter = start; *letter;)
        reader->is_spoilt |= utf8_next(&letter) == UTF8_INVALID;
    letters_join_accents(start);
    reader->end = start + strlen(start) + 1;
    return start;
}

static void read_header(PoFile *file, const char *header)
{
    const char *forms = strstr(header, "Plural-Forms:"), *formula = forms ? strstr(forms, " plural") : NULL;
    formula = formula ? formula : forms ? strstr(forms, ";plural") : NULL;
    formula = formula ? strchr(formula, '=') : NULL;
    if (formula)
        file->plural_formula =
            arena_format(&file->texts, "%.*s", (int)strcspn(formula + 1, ";\n"), formula + 1);
}

/* Keeps the entry if it is whole, and starts the next. */
static void end_entry(PoReader *reader)
{
    PoFile *file = reader->file;
    PoEntry entry = reader->entry;
    bool is_whole = entry.english && entry.forms;
    /* A new file's header is marked fuzzy, and still counts. */
    if (is_whole && !entry.english[0] && !entry.context) {
        read_header(file, entry.forms);
    } else if (is_whole && !reader->is_spoilt) {
        size_t size = (size_t)(reader->end - reader->scratch);
        const char *copy = memcpy(arena_take(&file->texts, size, 1), reader->scratch, size);
        file->entries = array_make_room(file->entries, file->count, &file->capacity, sizeof entry);
        file->entries[file->count++] =
            (PoEntry){entry.context ? copy + (entry.context - reader->scratch) : NULL,
                      copy + (entry.english - reader->scratch), copy + (entry.forms - reader->scratch),
                      entry.form_count};
    }
    *reader = (PoReader){file, reader->rest, reader->scratch, reader->scratch};
}

static void read_form(PoReader *reader)
{
    PoEntry *entry = &reader->entry;
    long index = 0;
    if (skip(reader, "[")) {
        char *end;
        index = strtol(reader->rest, &end, 10);
        reader->rest = end;
        reader->is_spoilt |= !skip(reader, "]");
    }
    const char *form = read_string(reader);
    reader->is_spoilt |= index != entry->form_count++ || !entry->english;
    entry->forms = entry->forms ? entry->forms : form;
}

static void read_comment(PoReader *reader)
{
    const char *start = reader->rest;
    skip_line(reader);
    for (const char *flag = start; *start == ',' && flag < reader->rest; flag++)
        reader->is_spoilt |= strncmp(flag, "fuzzy", strlen("fuzzy")) == 0;
    /* The flags before an obsolete entry were that entry's. */
    if (*start == '~')
        end_entry(reader);
}

static void read_line(PoReader *reader)
{
    PoEntry *entry = &reader->entry;
    if (skip(reader, "msgstr")) {
        read_form(reader);
        return;
    }
    if (skip(reader, "msgid_plural")) {
        reader->is_spoilt |= entry->forms != NULL;
        read_string(reader);
        return;
    }
    bool starts_entry = *reader->rest == '#' || strncmp(reader->rest, "msg", strlen("msg")) == 0;
    if (starts_entry && entry->english)
        end_entry(reader);
    if (skip(reader, "#")) {
        read_comment(reader);
    } else if (skip(reader, "msgctxt")) {
        entry->context = read_string(reader);
    } else if (skip(reader, "msgid")) {
        entry->english = read_string(reader);
    } else {
        reader->is_spoilt = true;
        skip_line(reader);
    }
}

static int compare_entries(const void *first, const void *second)
{
    const PoEntry *a = first, *b = second;
    int order = strcmp(a->english, b->english);
    return order ? order : strcmp(a->context ? a->context : "", b->context ? b->context : "");
}

PoFile *po_parse(const char *text)
{
    PoFile *file = allocate(1, sizeof *file);
    file->plural_formula = "n != 1";
    char *scratch = allocate(strlen(text) + 1, 1);
    PoReader reader = {file, text, scratch, scratch};
    skip(&reader, "\xEF\xBB\xBF");
    for (skip_blanks(&reader); *reader.rest; skip_blanks(&reader))
        read_line(&reader);
    end_entry(&reader);
    free(scratch);
    if (file->count > 0)
        qsort(file->entries, (size_t)file->count, sizeof *file->entries, compare_entries);
    return file;
}

static bool check_encoding(const char *text, size_t size, Error *error)
{
    const char *fault = utf8_find_fault(text, size);
    int line = 1;
    for (; fault && text < fault; text++)
        line += *text == '\n';
    return !fault || error_set(error, "line %d: this is not UTF-8 text; save the file as UTF-8", line);
}

PoFile *po_load(const char *path, Error *error)
{
    size_t size;
    char *text = file_read(path, &size, error);
    PoFile *file = text && check_encoding(text, size, error) ? po_parse(text) : NULL;
    free(text);
    return file;
}

void po_free(PoFile *file)
{
    if (!file)
        return;
    free(file->entries);
    arena_free(&file->texts);
    free(file);
}

/* ---- Looking up ---- */

const char *po_find(const PoFile *file, Phrase phrase)
{
    if (!file || file->count == 0)
        return NULL;
    const PoEntry *entry = bsearch(&(PoEntry){phrase.context, phrase.english}, file->entries,
                                   (size_t)file->count, sizeof *file->entries, compare_entries);
    int wanted = phrase.plural ? plural_form(file->plural_formula, phrase.count) : 0;
    if (!entry || wanted == NONE || wanted >= entry->form_count)
        return NULL;
    const char *form = entry->forms;
    for (; wanted > 0; wanted--)
        form += strlen(form) + 1;
    return *form ? form : NULL;
}

const PoEntry *po_entries(const PoFile *file, int *count)
{
    *count = file->count;
    return file->entries;
}
