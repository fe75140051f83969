#include "app/translations.h"

#include <string.h>

#include "platform/desktop.h"
#include "platform/download.h"

static const char *find_translation(Language *language, Phrase phrase)
{
    const Translations *translations = (Translations *)language;
    const char *found = po_find(translations->pack, phrase);
    return found ? found : po_find(translations->own[translations->current], phrase);
}

bool translations_open(App *app, Error *error)
{
    Translations *translations = &app->translations;
    const char *code = app->options.language;
    translations->language.find = find_translation;
    if (!languages_load(&translations->list, app->content->root.text, error))
        return false;
    if (!code || languages_find(&translations->list, code) != NONE)
        return true;
    error_set(error, "--language: there is no \"%s\"; choose from", code);
    FOR_EACH (language, translations->list.items, translations->list.count)
        error_set(error, "%s %s", error->text, language->name);
    return false;
}

void translations_close(Translations *translations)
{
    if (translations->own[translations->current] || translations->pack)
        language_use(NULL);
    FOR_EACH (file, translations->own, MAX_LANGUAGES)
        po_free(*file);
    po_free(translations->pack);
    po_free(translations->last_pack);
    languages_free(&translations->list);
}

static int system_language(const LanguageList *list)
{
    char codes[8][LANGUAGE_CODE_SIZE];
    int count = desktop_languages(codes, COUNT_OF(codes));
    for (int i = 0; i < count; i++)
        if (languages_find(list, codes[i]) != NONE)
            return languages_find(list, codes[i]);
    return LANGUAGE_ENGLISH;
}

static bool request_language(App *app, const LanguageDef *language)
{
    bool has_fonts = text_request_fonts(app->canvas, language->title);
    return download_request(language_path(app->content->root.text, language->name).text) && has_fonts;
}

static bool load_language(App *app, int index, Error *error)
{
    Translations *translations = &app->translations;
    const LanguageDef *language = &translations->list.items[index];
    Path path = language_path(app->content->root.text, language->name);
    text_use_language(app->canvas, language->name);
    if (text_missing_letter(app->canvas, language->title))
        return tr_error(error, "The language {code} needs the font Noto Sans CJK, which is not installed.",
                        language->name);
    if (!translations->own[index])
        translations->own[index] = po_load(path.text, error);
    return translations->own[index] || error_prefix(error, path.text);
}

void translations_follow_pack(App *app)
{
    Translations *translations = &app->translations;
    const Pack *pack = app->game->pack;
    const char *path =
        pack ? language_file_in(&pack->files.translations, translations_code(translations)) : NULL;
    bool was_in_use = translations->pack;
    Error error;
    po_free(translations->last_pack);
    translations->last_pack = translations->pack;
    translations->pack = path ? po_load(path, &error) : NULL;
    if (path && !translations->pack) {
        error_prefix(&error, path);
        ui_toast_error(&app->ui, TOPIC_NONE, &error);
    }
    if (translations->pack || translations->own[translations->current])
        language_use(&translations->language);
    else if (was_in_use)
        language_use(NULL);
}

void translations_follow_settings(App *app)
{
    Translations *translations = &app->translations;
    const char *code = app->options.language ? app->options.language : app->game->settings.language;
    if (translations->is_chosen && strcmp(code, translations->asked) == 0)
        return;
    int wanted = languages_find(&translations->list, code);
    wanted = wanted == NONE ? system_language(&translations->list) : wanted;
    if (wanted != LANGUAGE_ENGLISH && !request_language(app, &translations->list.items[wanted]))
        return;
    translations->is_chosen = true;
    FORMAT(translations->asked, "%s", code);
    Error error;
    bool loaded = wanted == LANGUAGE_ENGLISH || load_language(app, wanted, &error);
    translations->current = loaded ? wanted : LANGUAGE_ENGLISH;
    language_use(NULL);
    translations_follow_pack(app);
    if (!loaded)
        ui_toast_error(&app->ui, TOPIC_SETTINGS, &error);
}
