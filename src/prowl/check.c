#include "prowl/check.h"

#include "base/utf8.h"
#include "content/check/check.h"
#include "content/check/checker.h"
#include "prowl/compose.h"
#include "prowl/route.h"
#include "prowl/run.h"

/* A twist or a heat is tried with one in so many of the pairings that admit it. */
enum { EXTRA_SAMPLING = 25 };

typedef struct DataCheck {
    const ProwlData *data;
    Checker checker;
    int admitted[PIECE_KINDS][MAX_PIECES]; /* by how many recipes */
} DataCheck;

static int *admissions(DataCheck *check, PieceKind kind, const Piece *piece)
{
    return &check->admitted[kind][piece - check->data->pieces[kind].items];
}

static void check_recipe(DataCheck *check, const Recipe *recipe)
{
    Problems *problems = check->checker.problems;
    int problems_before = problems->count;
    Mission *mission =
        problems->count < PROBLEMS_KEPT ? compose_mission(check->data, recipe, problems) : NULL;
    if (mission)
        mission_check_with(mission, check->checker.typeface, problems);
    mission_free(mission);
    char label[200];
    problems_prefix(problems, problems_before,
                    FORMAT(label, "data/prowl, with %s, %s%s%s", recipe->pieces[0]->name,
                           recipe->pieces[1]->name, recipe->count > 2 ? ", " : "",
                           recipe->count > 2 ? recipe->pieces[2]->name : ""));
}

static void check_pairing(DataCheck *check, Recipe recipe)
{
    static const PieceKind EXTRAS[] = {PIECE_TWIST, PIECE_HEAT};
    const PieceList *pieces = check->data->pieces;
    FOR_EACH (kind, EXTRAS, COUNT_OF(EXTRAS)) {
        FOR_EACH (extra, pieces[*kind].items, pieces[*kind].count) {
            Recipe more = recipe;
            if (recipe_add(&more, extra) && (*admissions(check, *kind, extra))++ % EXTRA_SAMPLING == 0)
                check_recipe(check, &more);
        }
    }
    FOR_EACH (squad, pieces[PIECE_SQUAD].items, pieces[PIECE_SQUAD].count)
        *admissions(check, PIECE_SQUAD, squad) += recipe_admits(&recipe, squad);
    recipe.every_squad = true;
    check_recipe(check, &recipe);
}

static void check_pairings(DataCheck *check, PieceKind subjects, PieceKind settings, int system)
{
    const PieceList *pieces = check->data->pieces;
    FOR_EACH (subject, pieces[subjects].items, pieces[subjects].count) {
        FOR_EACH (setting, pieces[settings].items, pieces[settings].count) {
            Recipe recipe = {.system = system, .toughness = 1};
            if (!recipe_add(&recipe, subject) || !recipe_add(&recipe, setting))
                continue;
            ++*admissions(check, subjects, subject);
            ++*admissions(check, settings, setting);
            check_pairing(check, recipe);
        }
    }
}

static void check_pieces(DataCheck *check, PieceKind kind)
{
    Checker *checker = &check->checker;
    FOR_EACH (piece, check->data->pieces[kind].items, check->data->pieces[kind].count) {
        FORMAT(checker->path, "data/prowl/%s.json: %s", PIECE_KIND_NAMES[kind], piece->name);
        checker_text(checker, "title", piece->title, TITLE_BOX);
        checker_text(checker, "about", piece->about, STOP_BOX);
        if (kind != PIECE_SQUAD && !piece->title[0])
            checker_report(checker, "title", "is missing");
        if (*admissions(check, kind, piece) == 0)
            checker_report(checker, "", "goes with nothing");
        if (utf8_length(piece->name) >= PIECE_NAME_SIZE)
            checker_report(checker, "", "has too long a name");
        for (PieceKind other = 0; other < kind; other++)
            if (prowl_data_piece(check->data, other, piece->name))
                checker_report(checker, "", "has the name of one of the %s", PIECE_KIND_NAMES[other]);
    }
}

static bool gift_has_a_cost(const Gift *gift)
{
    return gift->catnip < 0 || gift->hull < 0 || gift->most_hull < 0 || gift->lives < 0 ||
           gift->rerolls < 0 || gift->raises < 0 || gift->takes_module || gift->twist[0];
}

static void check_encounter(DataCheck *check, const Encounter *encounter)
{
    Checker *checker = &check->checker;
    FORMAT(checker->path, "data/prowl/encounters.json: %s", encounter->name);
    checker_text(checker, "title", encounter->title, TITLE_BOX);
    checker_text(checker, "line.say", encounter->line.text, ENCOUNTER_BOX);
    bool has_cost = encounter->is_rest;
    FOR_EACH (choice, encounter->choices, encounter->choice_count) {
        checker_text(checker, "text", choice->text, CHOICE_BOX);
        if ((choice->odds < 100) != (choice->consequences[1].reply[0] != 0))
            checker_report(checker, "otherwise", "goes with \"odds\", and only with that");
        FOR_EACH (consequence, choice->consequences, choice->odds < 100 ? 2 : 1) {
            checker_text(checker, "reply", consequence->reply, ENCOUNTER_BOX);
            has_cost |= gift_has_a_cost(&consequence->gift);
            if (consequence->gift.twist[0] &&
                !prowl_data_piece(check->data, PIECE_TWIST, consequence->gift.twist))
                checker_report(checker, "twist", "there is no twist \"%s\"", consequence->gift.twist);
        }
    }
    if (encounter->choice_count < 2 || !has_cost)
        checker_report(checker, "choices", "there must be two or three, and one must have a cost");
}

/* Heat only adds twists, so a map at none shows whether there is enough of everything. */
static void check_map(const ProwlData *data, bool is_rush, Problems *problems)
{
    Prowl run = prowl_start(data, &(ProwlSetup){is_rush});
    FOR_EACH (stop, run.stops, run.stop_count) {
        if (stop->kind != STOP_SHOP && !stop->subject[0]) {
            problems_add(problems, "data/prowl: system %d has too little for its stops of the kind \"%s\"",
                         stop->system + 1, STOP_KIND_NAMES[stop->kind]);
            return;
        }
    }
}

static void check_trophy(const Trophies *trophies, const char *where, const char *name, Problems *problems)
{
    Error error;
    if (names_find(&trophies->names, name) == NONE && !names_suggest(&trophies->names, name, &error))
        problems_add(problems, "%s: %s", where, error.text);
}

void prowl_data_check(const ProwlData *data, const Trophies *trophies, Problems *problems)
{
    Typeface typeface;
    if (!typeface_load(&typeface, data->content->root.text, problems))
        return;
    DataCheck check = {data, {&typeface, problems}};
    for (int system = 0; system < data->leg_count; system++) {
        check_pairings(&check, PIECE_OBJECTIVE, PIECE_PLACE, system);
        check_pairings(&check, PIECE_BOSS, PIECE_VARIANT, system);
    }
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++)
        check_pieces(&check, kind);
    FOR_EACH (encounter, data->encounters, data->encounter_count)
        check_encounter(&check, encounter);
    check_map(data, false, problems);
    check_map(data, true, problems);
    FOR_EACH (unlock, data->unlocks, data->unlock_count)
        check_trophy(trophies, "data/prowl/run.json: unlocks", unlock->name, problems);
    check_trophy(trophies, "data/prowl/run.json: heatTrophy", data->heat_trophy, problems);
    FOR_EACH (airframe, data->content->airframes, data->content->airframe_count)
        if (airframe->trophy[0])
            check_trophy(trophies, "data/campaign.json: airframes", airframe->trophy, problems);
}
