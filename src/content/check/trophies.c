/* Finds trophies that are well formed but could never be earned, or would be earned for nothing. */
#include "base/utf8.h"
#include "content/check/check.h"
#include "content/check/checker.h"

/* Only a flight happens once. Anything else is measured again and again, so adding it up means nothing. */
static bool needs_a_flight(const TrophyDef *trophy)
{
    static const bool IS_STANDING[GAUGE_COUNT] = {
        [GAUGE_MISSIONS_DONE] = true,    [GAUGE_SYSTEM] = true,        [GAUGE_COMPLETE] = true,
        [GAUGE_MEDALS_HELD] = true,      [GAUGE_CATNIP_HELD] = true,   [GAUGE_WEAPONS_OWNED] = true,
        [GAUGE_BESTIARY_PERCENT] = true, [GAUGE_BOSSES_BEATEN] = true, [GAUGE_LOOP] = true};
    FOR_EACH (clause, trophy->when, trophy->clause_count)
        if (!IS_STANDING[clause->gauge])
            return true;
    return trophy->fitted_count > 0 || (trophy->count != NONE && !IS_STANDING[trophy->count]);
}

static const char *find_flaw(const TrophyDef *trophy)
{
    if (trophy->clause_count == 0 && trophy->fitted_count == 0 && trophy->count == NONE)
        return "it asks for nothing";
    if (trophy->adds && !needs_a_flight(trophy))
        return "it adds up, and so must ask something of a flight";
    if (trophy->goal > 1 && trophy->count == NONE && !trophy->adds)
        return "it has a goal, and neither counts nor adds";
    FOR_EACH (clause, trophy->when, trophy->clause_count)
        if (clause->at_most != NONE && clause->at_least > clause->at_most)
            return "one of its clauses can never hold";
    return NULL;
}

void trophies_check(const Trophies *trophies, const Content *content, Problems *problems)
{
    Typeface typeface;
    if (!typeface_load(&typeface, content->root.text, problems))
        return;
    int problems_before = problems->count;
    Checker checker = {&typeface, problems};
    FOR_EACH (trophy, trophies->items, trophies->count) {
        FORMAT(checker.path, "trophies.%s", trophy->name);
        if (find_flaw(trophy))
            checker_report(&checker, "", "%s", find_flaw(trophy));
        checker_text(&checker, "title", trophy->title, TROPHY_TITLE_BOX);
        checker_text(&checker, "about", trophy->about, TROPHY_ABOUT_BOX);
    }
    Path path = path_join(content->root.text, TROPHIES_FILE);
    problems_prefix(problems, problems_before, path.text);
}
