#include "content/languages.h"

#include <string.h>

#include "base/translate.h"
#include "base/utf8.h"

static const Field LANGUAGE_FIELDS[] = {{"title", STRING_AT(LanguageDef, title), .required = true}, {0}};
static const Field LIST_FIELDS[] = {
    {"languages", MAP_AT(LanguageList, items, count), .max = MAX_LANGUAGES, EACH_OBJECT(LANGUAGE_FIELDS),
     .required = true},
    {0},
};

bool languages_load(LanguageList *list, const char *root, Error *error)
{
    static const LanguageDef ENGLISH = {"en", "English"};
    Path path = path_join(root, "data/locale/languages.json");
    Problems problems = {0};
    *list = (LanguageList){0};
    FieldReader reader = {.problems = &problems, .strict = true, .arena = &list->memory};
    if (fields_load(&reader, LIST_FIELDS, path.text, list) &&
        (list->count == 0 || strcmp(list->items[LANGUAGE_ENGLISH].name, ENGLISH.name) != 0))
        problems_add(&problems, "%s: languages: must start with \"%s\"", path.text, ENGLISH.name);
    if (problems.count == 0)
        return true;
    *error = problems.kept[0];
    list->items = &ENGLISH;
    list->count = 1;
    return false;
}

void languages_free(LanguageList *list)
{
    arena_free(&list->memory);
}

typedef enum Likeness { LIKENESS_NONE, LIKENESS_LANGUAGE, LIKENESS_WHOLE } Likeness;

static Likeness likeness(const char *first, const char *second)
{
    char codes[2][LANGUAGE_CODE_SIZE];
    const char *countries[2];
    for (int i = 0; i < 2; i++) {
        FORMAT(codes[i], "%s", i ? second : first);
        codes[i][strcspn(codes[i], ".@")] = '\0';
        char *end = codes[i] + strcspn(codes[i], "_-");
        countries[i] = end + (*end != '\0');
        *end = '\0';
    }
    return !name_equal(codes[0], codes[1])          ? LIKENESS_NONE
           : name_equal(countries[0], countries[1]) ? LIKENESS_WHOLE
                                                    : LIKENESS_LANGUAGE;
}

int languages_find(const LanguageList *list, const char *code)
{
    for (Likeness wanted = LIKENESS_WHOLE; wanted > LIKENESS_NONE; wanted--)
        for (int i = 0; i < list->count; i++)
            if (likeness(list->items[i].name, code) == wanted)
                return i;
    return NONE;
}

const char *language_file_in(const AssetList *files, const char *code)
{
    for (Likeness wanted = LIKENESS_WHOLE; wanted > LIKENESS_NONE; wanted--)
        FOR_EACH (file, files->items, files->count)
            if (likeness(file->name, code) == wanted)
                return file->path;
    return NULL;
}

Path language_path(const char *root, const char *code)
{
    char name[64];
    return path_join(root, FORMAT(name, "data/locale/%s.po", code));
}
