#include "sample_pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static void put_bytes(const Path *pack, const char *name, const char *bytes, size_t size)
{
    Path path = path_join(pack->text, name);
    assert_true(folder_make(path_folder(path.text).text, &(Error){0}));
    assert_true(file_replace(path.text, bytes, size, &(Error){0}));
}

void sample_pack_put(const Path *pack, const char *name, const char *text)
{
    char json[2000];
    FORMAT(json, "%s", text);
    for (char *quote; (quote = strchr(json, '\''));)
        *quote = '"';
    put_bytes(pack, name, json, strlen(json));
}

void sample_pack_copy(const Path *pack, const char *name, const char *original)
{
    size_t size;
    char *bytes = file_read(path_join(SOURCE_DIR, original).text, &size, &(Error){0});
    assert_non_null(bytes);
    put_bytes(pack, name, bytes, size);
    free(bytes);
}

Path sample_pack_make(const char *parent, const char *folder, const char *keys)
{
    char text[1000];
    Path pack = path_join(parent, folder);
    sample_pack_put(
        &pack, "pack.json",
        FORMAT(
            text,
            "{'name': 'Errands', %s 'author': 'Ada', 'missions': ['one.json', 'two'], 'cover': 'ships/wasp',"
            " 'cast': {'ada': {'title': 'Ada'}},"
            " 'ships': {'wasp': {'like': 'mite', 'art': 'ships/wasp', 'title': 'Wasp', 'about': 'Cross.'}}}",
            keys));
    sample_pack_put(
        &pack, "one.json",
        "{'name': 'One', 'reward': 100, 'music': 'hum', 'briefing': [{'who': 'ada', 'say': 'Go.', 'mood': "
        "'glad'}],"
        " 'objectives': {'swat': {'kind': 'destroy', 'text': 'Swat', 'group': 'wasps'}},"
        " 'scripts': {'main': [{'sound': 'buzz'}, {'say': 'Wasps.', 'who': 'ada', 'mood': 'grim'},"
        " {'spawn': 'wasp', 'count': 2, 'group': 'wasps', 'at': [400, 0]}, {'begin': 'swat'}]}}");
    sample_pack_put(
        &pack, "missions/two.json",
        "{'name': 'Two', 'kit': ['hiss', 'ember:2'], 'ships': {'queen': {'like': 'wasp', 'hull': 5}},"
        " 'objectives': {'swat': {'kind': 'destroy', 'text': 'Swat', 'group': 'queen'}},"
        " 'scripts': {'main': [{'spawn': 'queen', 'group': 'queen'}, {'begin': 'swat'}]}}");
    sample_pack_copy(&pack, "gfx/ships/wasp.png", "gfx/ships/staple.png");
    sample_pack_copy(&pack, "gfx/portraits/ada.png", "gfx/portraits/pip_calm.png");
    sample_pack_copy(&pack, "sound/buzz.ogg", "sound/launch.ogg");
    sample_pack_copy(&pack, "music/hum.ogg", "music/victory.ogg");
    return pack;
}
