#include "content/check/check.h"

#include "base/po_file.h"
#include "base/utf8.h"
#include "content/check/checker.h"

static void check_catalog(Checker *checker, const Catalog *catalog, const Catalog *base)
{
    for (int index = base->pattern_count; index < catalog->pattern_count; index++) {
        const PatternDef *pattern = catalog->patterns[index];
        FORMAT(checker->path, "patterns.%s", pattern->name);
        if ((pattern->shot == NONE) == (pattern->launch == NONE))
            checker_report(checker, "", "needs either \"shot\" or \"launch\"");
    }
    for (int index = base->ship_count; index < catalog->ship_count; index++) {
        const ShipDef *ship = catalog->ships[index];
        FORMAT(checker->path, "ships.%s", ship->name);
        checker_text(checker, "title", ship->title, TITLE_BOX);
        checker_text(checker, "about", ship->about, SUMMARY_BOX);
        for (int i = 0; i <= ship->later_count; i++)
            checker_text(checker, "signature", ship_def_phase(ship, i)->signature, TITLE_BOX);
        if (ship->first.traits & TRAIT_ARMOURED && ship->part_count == 0)
            checker_report(checker, "parts", "is missing, and an armoured ship dies with its last part");
        FOR_EACH (part, ship->parts, ship->part_count)
            if (part->phase > ship->later_count + 1)
                checker_report(checker, "parts", "one wakes in phase %d, which the ship does not have",
                               part->phase);
    }
}

static void check_lines(Checker *checker, const char *key, const Line *lines, int count)
{
    for (int i = 0; i < count; i++) {
        FORMAT(checker->path, "%s[%d]", key, i);
        checker_text(checker, "say", lines[i].text, CHAT_BOX);
    }
}

/* Practice flies a planet's script "boss" alone. No other mission is ever practised. */
static void check_practice(Checker *checker, const Mission *mission)
{
    if (!mission->content->pack && content_find(mission->content, TABLE_PLANET, mission->name) != NONE &&
        mission_boss(mission) && names_find(&mission->tables[TABLE_SCRIPT], "boss") == NONE)
        checker_report(checker, "scripts.boss",
                       "is missing, and Practice needs it to fly this planet's boss");
}

void mission_check_with(const Mission *mission, const Typeface *typeface, Problems *problems)
{
    Checker checker = {typeface, problems};
    check_practice(&checker, mission);
    checker_text(&checker, "name", mission->name, TITLE_BOX);
    if (!mission->name[0])
        checker_report(&checker, "name", "is empty");
    /* Without a title of its own it goes by its name, which has just been checked. */
    if (mission->title != mission->name)
        checker_text(&checker, "title", mission->title, TITLE_BOX);
    checker_text(&checker, "summary", mission->summary, SUMMARY_BOX);
    checker_text(&checker, "author", mission->author, AUTHOR_BOX);
    if (!rect_contains(rect_around(vec(0, 0), mission->arena), mission->start))
        checker_report(&checker, "start", "is outside the arena");
    if (mission->rank_scores[0] > mission->rank_scores[1])
        checker_report(&checker, "rankB", "is above rankA, which is %d", mission->rank_scores[1]);
    if (mission->rank_scores[1] > mission->rank_scores[2])
        checker_report(&checker, "rankA", "is above rankS, which is %d", mission->rank_scores[2]);
    check_lines(&checker, "briefing", mission->briefing, mission->briefing_count);
    check_lines(&checker, "debrief", mission->debrief, mission->debrief_count);
    for (int i = 0; i < mission->story_count; i++) {
        FORMAT(checker.path, "story[%d]", i);
        checker_text(&checker, "text", mission->story[i].text, STORY_BOX);
    }
    checker_scripts(checker, mission);
    check_catalog(&checker, &mission->catalog, &mission->content->catalog);
}

void mission_check(const Mission *mission, Problems *problems)
{
    Typeface typeface;
    if (typeface_load(&typeface, mission->content->root.text, problems))
        mission_check_with(mission, &typeface, problems);
}

static void check_own_mission(const Mission *mission, const char *folder, const Typeface *typeface,
                              Problems *problems)
{
    int problems_before = problems->count;
    mission_check_with(mission, typeface, problems);
    Path path = content_mission_path(mission->content, folder, mission->name);
    problems_prefix(problems, problems_before, path.text);
}

static void check_planets(const Content *content, Problems *problems)
{
    bool reached[MAX_PLANETS] = {0};
    for (int pass = 0; pass < content->mission_count; pass++)
        for (int i = 0; i < content->mission_count; i++) {
            reached[i] = true;
            FOR_EACH (earlier, content->missions[i]->after, content->missions[i]->after_count)
                reached[i] = reached[i] && *earlier != i && reached[*earlier];
        }
    FOR_EACH (system, content->systems, content->system_count)
        FOR_EACH (planet, system->planets, system->planet_count) {
            const Mission *mission = content->missions[*planet];
            Path path = content_mission_path(content, "missions", mission->name);
            if (!reached[*planet])
                problems_add(problems, "%s: after: this planet can never be reached", path.text);
            if (&content->systems[mission->system] != system)
                problems_add(problems, "%s: system: must be \"%s\"", path.text, system->name);
            if (mission->planet_art == NONE)
                problems_add(problems, "%s: planet: is missing", path.text);
        }
}

static void check_translation(const char *path, void *problems)
{
    Error error;
    PoFile *file = po_load(path, &error);
    if (!file)
        problems_add(problems, "%s: %s", path, error.text);
    po_free(file);
}

void content_check(const Content *content, Problems *problems)
{
    Typeface typeface;
    if (!typeface_load(&typeface, content->root.text, problems))
        return;
    int problems_before = problems->count;
    Checker checker = {&typeface, problems};
    check_catalog(&checker, &content->catalog, &(Catalog){0});
    problems_prefix(problems, problems_before, "data/catalog");
    problems_before = problems->count;
    FOR_EACH (item, content->items, content->item_count) {
        FORMAT(checker.path, "items.%s", item->name);
        checker_text(&checker, "title", item->title, TITLE_BOX);
        checker_text(&checker, "about", item->about, SUMMARY_BOX);
    }
    problems_prefix(problems, problems_before, "data/shop.json");
    problems_before = problems->count;
    FORMAT(checker.path, "prologue");
    checker_text(&checker, "text", content->prologue.text, STORY_BOX);
    problems_prefix(problems, problems_before, "data/campaign.json");
    check_planets(content, problems);
    for (int i = 0; i < content->mission_count; i++)
        check_own_mission(content->missions[i], "missions", &typeface, problems);
    check_own_mission(content->survival, "modes", &typeface, problems);
    check_own_mission(content->demo, "modes", &typeface, problems);
    check_own_mission(content->range, "modes", &typeface, problems);
    folder_visit(path_join(content->root.text, "data/locale").text, ".po", check_translation, problems);
}

static void check_manifest(Checker checker, const Pack *pack)
{
    checker_text(&checker, pack->title == pack->name ? "name" : "title", pack->title, TITLE_BOX);
    checker_text(&checker, "author", pack->author, AUTHOR_BOX);
    checker_text(&checker, "summary", pack->summary, SUMMARY_BOX);
    checker_text(&checker, "credits", pack->credits, CREDITS_BOX);
    checker_text(&checker, "prologue.text", pack->content.prologue.text, STORY_BOX);
    FOR_EACH (member, pack->cast, pack->cast_count) {
        FORMAT(checker.path, "cast.%s", member->name);
        checker_text(&checker, "title", member->title, SPEAKER_BOX);
    }
    check_catalog(&checker, &pack->content.catalog, &pack->game_catalog);
}

void pack_check(const Pack *pack, Problems *problems)
{
    Typeface typeface;
    if (!typeface_load(&typeface, pack->content.root.text, problems))
        return;
    int problems_before = problems->count;
    check_manifest((Checker){&typeface, problems}, pack);
    problems_prefix(problems, problems_before, PACK_MANIFEST);
    for (int planet = 0; planet < pack->content.mission_count; planet++) {
        problems_before = problems->count;
        mission_check_with(pack->content.missions[planet], &typeface, problems);
        problems_prefix(problems, problems_before, pack_mission_file(pack, planet));
    }
    FOR_EACH (file, pack->files.translations.items, pack->files.translations.count)
        check_translation(file->path, problems);
}
