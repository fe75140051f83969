#include "content/check.h"

#include "base/utf8.h"
#include "content/audit.h"

static void check_catalog(Audit *audit, const Catalog *catalog, const Catalog *base)
{
    FOR_EACH (pattern, catalog->patterns + base->pattern_count,
              catalog->pattern_count - base->pattern_count) {
        FORMAT(audit->path, "patterns.%s", pattern->name);
        if ((pattern->shot == NONE) == (pattern->launch == NONE))
            audit_report(audit, "", "needs either \"shot\" or \"launch\"");
    }
    FOR_EACH (ship, catalog->ships + base->ship_count, catalog->ship_count - base->ship_count) {
        FORMAT(audit->path, "ships.%s", ship->name);
        audit_text(audit, "title", ship->title, TITLE_BOX);
        audit_text(audit, "about", ship->about, SUMMARY_BOX);
        if (ship->first.traits & TRAIT_ARMOURED && ship->part_count == 0)
            audit_report(audit, "parts", "is missing, and an armoured ship dies with its last part");
        FOR_EACH (part, ship->parts, ship->part_count)
            if (part->phase > ship->later_count + 1)
                audit_report(audit, "parts", "one wakes in phase %d, which the ship does not have",
                             part->phase);
    }
}

static void check_lines(Audit *audit, const char *key, const Line *lines, int count)
{
    for (int i = 0; i < count; i++) {
        FORMAT(audit->path, "%s[%d]", key, i);
        audit_text(audit, "say", lines[i].text, CHAT_BOX);
    }
}

static bool spawns_a_boss(const Mission *mission)
{
    FOR_EACH (script, mission->scripts, mission->script_count)
        FOR_EACH (command, script->commands, script->command_count)
            if (command->kind == COMMAND_SPAWN &&
                mission->catalog.ships[command->subject].first.traits & TRAIT_BOSS)
                return true;
    return false;
}

/* Practice flies a planet's script "boss" alone. Survival and custom missions are never practised. */
static void check_practice(Audit *audit, const Mission *mission)
{
    if (content_find(mission->content, TABLE_PLANET, mission->name) != NONE && spawns_a_boss(mission) &&
        names_find(&mission->tables[TABLE_SCRIPT], "boss") == NONE)
        audit_report(audit, "scripts.boss", "is missing, and Practice needs it to fly this planet's boss");
}

static void check_mission(const Mission *mission, const Typeface *typeface, Problems *problems)
{
    Audit audit = {typeface, problems};
    check_practice(&audit, mission);
    audit_text(&audit, "name", mission->name, TITLE_BOX);
    if (!mission->name[0])
        audit_report(&audit, "name", "is empty");
    /* Without a title of its own it goes by its name, which has just been checked. */
    if (mission->title != mission->name)
        audit_text(&audit, "title", mission->title, TITLE_BOX);
    audit_text(&audit, "summary", mission->summary, SUMMARY_BOX);
    if (!rect_contains(rect_around(vec(0, 0), mission->arena), mission->start))
        audit_report(&audit, "start", "is outside the arena");
    check_lines(&audit, "briefing", mission->briefing, mission->briefing_count);
    check_lines(&audit, "debrief", mission->debrief, mission->debrief_count);
    for (int i = 0; i < mission->story_count; i++) {
        FORMAT(audit.path, "story[%d]", i);
        audit_text(&audit, "text", mission->story[i].text, STORY_BOX);
    }
    audit_scripts(audit, mission);
    check_catalog(&audit, &mission->catalog, &mission->content->catalog);
}

void mission_check(const Mission *mission, Problems *problems)
{
    Typeface typeface;
    if (typeface_load(&typeface, mission->content->root.text, problems))
        check_mission(mission, &typeface, problems);
}

static void check_own_mission(const Mission *mission, const char *folder, const Typeface *typeface,
                              Problems *problems)
{
    int problems_before = problems->count;
    check_mission(mission, typeface, problems);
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

void content_check(const Content *content, Problems *problems)
{
    Typeface typeface;
    if (!typeface_load(&typeface, content->root.text, problems))
        return;
    int problems_before = problems->count;
    Audit audit = {&typeface, problems};
    check_catalog(&audit, &content->catalog, &(Catalog){0});
    problems_prefix(problems, problems_before, "data/catalog");
    problems_before = problems->count;
    FOR_EACH (item, content->items, content->item_count) {
        FORMAT(audit.path, "items.%s", item->name);
        audit_text(&audit, "title", item->title, TITLE_BOX);
        audit_text(&audit, "about", item->about, SUMMARY_BOX);
    }
    problems_prefix(problems, problems_before, "data/shop.json");
    check_planets(content, problems);
    for (int i = 0; i < content->mission_count; i++)
        check_own_mission(content->missions[i], "missions", &typeface, problems);
    check_own_mission(content->survival, "modes", &typeface, problems);
    check_own_mission(content->demo, "modes", &typeface, problems);
    check_own_mission(content->range, "modes", &typeface, problems);
}
