#include "cli/prowl_options.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "prowl/compose.h"

bool prowl_options_read(const Options *options, const ProwlData *data, ProwlSetup *setup, Error *error)
{
    const NameTable *airframes = &data->content->tables[TABLE_AIRFRAME];
    setup->airframe = options->ship ? names_find(airframes, options->ship) : 0;
    setup->heat = options->heat;
    if (setup->airframe == NONE)
        return names_suggest(airframes, options->ship, error);
    return setup->heat <= data->pieces[PIECE_HEAT].count ||
           error_set(error, "--heat: there are only %d modifiers", data->pieces[PIECE_HEAT].count);
}

static const Piece *find_piece(const ProwlData *data, const char *name)
{
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++)
        if (kind != PIECE_SQUAD && prowl_data_piece(data, kind, name))
            return prowl_data_piece(data, kind, name);
    return NULL;
}

static bool read_recipe(const ProwlData *data, const char *text, Recipe *recipe, Error *error)
{
    const Piece *pieces[MAX_RECIPE_PIECES];
    int count = 0;
    do {
        char name[PIECE_NAME_SIZE];
        size_t length = strcspn(text, ",");
        pieces[count] = find_piece(data, FORMAT(name, "%.*s", (int)length, text));
        if (!pieces[count])
            return error_set(error, "--compose: there is no piece \"%s\"", name);
        recipe->system = max_int(recipe->system, min_int(pieces[count]->systems.first, data->leg_count) - 1);
        text += length;
    } while (++count < MAX_RECIPE_PIECES && *text++);
    FOR_EACH (piece, pieces, count)
        if (!recipe_add(recipe, *piece))
            return error_set(error, "--compose: \"%s\" does not go with the pieces before it",
                             (*piece)->name);
    return true;
}

bool prowl_options_compose(const Options *options, const ProwlData *data, FILE *out, Error *error)
{
    Recipe recipe = {.seed = options_seed(options, 0)};
    if (!read_recipe(data, options->compose, &recipe, error))
        return false;
    const Leg *leg = &data->legs[recipe.system];
    recipe.toughness = (leg->toughness[0] + leg->toughness[1]) / 2;
    Problems problems = {0};
    char *text = compose_text(data, &recipe, &problems);
    if (problems.count == 0)
        fprintf(out, "%s\n", text);
    free(text);
    return problems.count == 0 || error_set(error, "%s", problems.kept[0].text);
}
