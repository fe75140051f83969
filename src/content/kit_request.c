#include "content/kit_request.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "content/content.h"

enum { LONGEST_ENTRY = 64 };

static int named_of_kind(const KitRequest *request, const Content *content, ItemKind kind)
{
    int count = 0;
    for (int item = 0; item < content->item_count; item++)
        count += request->ranks[item] > 0 && content->items[item].kind == kind;
    return count;
}

/* `text` is NULL if none was given, which means the first, except that an upgrade must be told. */
static bool read_rank(const ItemDef *def, const char *text, int *rank, Error *error)
{
    int top = def->kind == ITEM_UPGRADE ? def->level_count : max_int(def->rank_count, 1);
    char *end = NULL;
    long number = text ? strtol(text, &end, 10) : def->kind != ITEM_UPGRADE;
    if (number >= 1 && number <= top && (!end || !end[strspn(end, " ")])) {
        *rank = (int)number;
        return true;
    }
    return top == 1 ? error_set(error, "%s has only rank 1", def->name)
                    : error_set(error, "%s needs a rank from 1 to %d, as in %s:%d", def->name, top, def->name,
                                top);
}

static bool read_entry(KitRequest *request, const Content *content, char *entry, Error *error)
{
    if (name_equal(entry, "none")) {
        request->replaces_modules = true;
        return true;
    }
    char *colon = strchr(entry, ':');
    if (colon)
        *colon = '\0';
    int item = content_find(content, TABLE_ITEM, entry);
    if (item == NONE) {
        names_suggest(&content->tables[TABLE_ITEM], entry, error);
        return false;
    }
    const ItemDef *def = &content->items[item];
    int most = def->kind == ITEM_MODULE ? MAX_MODULES : def->kind == ITEM_UPGRADE ? TRACK_COUNT : 1;
    if (ITEM_RULES[def->kind].is_supply)
        return error_set(error, "%s is not fitted to a ship", def->name);
    if (request->ranks[item] > 0)
        return error_set(error, "%s is named twice", def->name);
    if (named_of_kind(request, content, def->kind) == most)
        return error_set(error, "no room for %s, as a ship takes %d of its kind", def->name, most);
    request->replaces_modules |= def->kind == ITEM_MODULE;
    return read_rank(def, colon ? colon + 1 : NULL, &request->ranks[item], error);
}

bool kit_request_read(KitRequest *request, const Content *content, const char *text, Error *error)
{
    *request = (KitRequest){.given = true};
    do {
        char entry[LONGEST_ENTRY];
        size_t length = strcspn(text, ",");
        FORMAT(entry, "%.*s", (int)length, text);
        if (!name_equal(entry, "") && !read_entry(request, content, entry, error))
            return error_prefix(error, "--kit");
        text += length;
    } while (*text++);
    return true;
}

void kit_request_read_names(KitRequest *request, const Content *content, const char *const *names, int count,
                            Problems *problems)
{
    *request = (KitRequest){.given = count > 0};
    for (int i = 0; i < count; i++) {
        char entry[LONGEST_ENTRY];
        Error error;
        if (!read_entry(request, content, FORMAT(entry, "%s", names[i]), &error))
            problems_add(problems, "kit[%d]: %s", i, error.text);
    }
}

void kit_request_apply(const KitRequest *request, const Content *content, Kit *kit)
{
    if (request->replaces_modules)
        kit->module_count = 0;
    for (int item = 0; item < content->item_count; item++) {
        const ItemDef *def = &content->items[item];
        if (request->ranks[item] > 0 && def->kind == ITEM_UPGRADE)
            kit->tracks[def->track] = def->levels[request->ranks[item] - 1].value;
        else if (request->ranks[item] > 0)
            kit_fit(kit, content->items, item);
        if (request->ranks[item] > 0 && def->kind == ITEM_MODULE)
            kit->raises[kit_socket_of(kit, item)] = request->ranks[item] - 1;
    }
}

const char *kit_describe(const Content *content, const Kit *kit, char text[KIT_TEXT_SIZE])
{
    utf8_format(text, KIT_TEXT_SIZE, "%s", kit->module_count == 0 ? "none" : "");
    for (int item = 0; item < content->item_count; item++) {
        const ItemDef *def = &content->items[item];
        int socket = kit_socket_of(kit, item);
        int rank = socket != NONE              ? kit->raises[socket] + 1
                   : def->kind == ITEM_UPGRADE ? kit_level(kit, def) + 1
                                               : 0;
        size_t length = strlen(text);
        if (rank > 0)
            utf8_format(text + length, KIT_TEXT_SIZE - length, "%s%s:%d", length ? "," : "", def->name, rank);
        else if (item == kit->gun || item == kit->secondary || item == kit->pounce)
            utf8_format(text + length, KIT_TEXT_SIZE - length, "%s%s", length ? "," : "", def->name);
    }
    return text;
}
