/* Which pieces a sortie is made of, and the rules for what goes with what. */
#pragma once

#include "base/rng.h"
#include "prowl/data.h"

enum { MAX_RECIPE_PIECES = 4 + MAX_HEAT };

typedef struct Recipe {
    const Piece *pieces[MAX_RECIPE_PIECES]; /* first its objective or boss, and then its place or variant */
    int count;
    int system;
    float toughness;
    uint32_t seed;    /* chooses its squads, and which spot is which */
    bool every_squad; /* that suits it, for a check */
} Recipe;

/* Whether the piece is met in the recipe's system, and neither it nor they rule the other out. */
bool recipe_admits(const Recipe *recipe, const Piece *piece);
/* Adds it, if it is not NULL, not there already, and admitted. Returns whether it did. */
bool recipe_add(Recipe *recipe, const Piece *piece);
