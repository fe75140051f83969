#include "prowl/recipe.h"

bool recipe_admits(const Recipe *recipe, const Piece *piece)
{
    uint32_t tags = 0, avoided = 0, needed = 0;
    FOR_EACH (other, recipe->pieces, recipe->count) {
        tags |= (*other)->tags;
        avoided |= (*other)->avoids;
        needed |= (*other)->needs;
        if (*other == piece)
            return false;
    }
    /* An objective's needs wait for its place, which must then meet them. */
    if (recipe->count > 0 && (needed | piece->needs) & ~(tags | piece->tags))
        return false;
    return system_range_has(piece->systems, recipe->system) && !(piece->avoids & tags) &&
           !(piece->tags & avoided) &&
           (!piece->boss[0] || (recipe->count > 0 && name_equal(piece->boss, recipe->pieces[0]->name)));
}

bool recipe_add(Recipe *recipe, const Piece *piece)
{
    if (!piece || recipe->count == MAX_RECIPE_PIECES || !recipe_admits(recipe, piece))
        return false;
    recipe->pieces[recipe->count++] = piece;
    return true;
}
