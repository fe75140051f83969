#include "flight/rank.h"

const char *const RANK_NAMES[] = {
    [RANK_NONE] = "none", [RANK_C] = "C", [RANK_B] = "B", [RANK_A] = "A", [RANK_S] = "S", NULL};

static RankResult rank_by_score(const Flight *flight)
{
    RankResult result = {RANK_C};
    FOR_EACH (score, flight->mission->rank_scores, COUNT_OF(flight->mission->rank_scores)) {
        if (flight->world.gains.score < *score)
            return (RankResult){result.rank, {{ADVICE_SCORE, *score}}, 1};
        result.rank++;
    }
    return result;
}

/* A secret one that never began, as in boss practice, was never on offer. */
static bool did_optional_objectives(const Flight *flight)
{
    for (int i = 0; i < flight->mission->objective_count; i++) {
        const ObjectiveDef *def = &flight->mission->objectives[i];
        Status status = flight->world.objectives[i].status;
        if (def->optional && status != STATUS_DONE && !(def->secret && status == STATUS_WAITING))
            return false;
    }
    return true;
}

static bool averaged(const Gains *gains, int multiplier)
{
    return gains->plain_score < LEAST_TO_CHAIN || gains->score >= (int64_t)multiplier * gains->plain_score;
}

/* A higher target takes the place of a lower one of its kind. */
static void advise(RankResult *result, Advice advice)
{
    bool replaces = result->advice_count > 0 && result->advice[0].kind == advice.kind;
    result->advice[replaces ? 0 : result->advice_count++] = advice;
}

RankResult flight_rank(const Flight *flight)
{
    const World *world = &flight->world;
    if (flight->mission->endless)
        return rank_by_score(flight);
    if (world->outcome != OUTCOME_WON)
        return (RankResult){RANK_NONE};
    int slight_damage = kit_half_hull(&world->kit);
    /* From the easiest to the hardest, which is the order in which they are advised. */
    const struct {
        bool met;
        Advice advice;
    } marks[] = {
        {world->costs.lives_lost == 0, {ADVICE_LIVES}},
        {averaged(&world->gains, FAIR_MULTIPLIER), {ADVICE_CHAIN, FAIR_MULTIPLIER}},
        {did_optional_objectives(flight), {ADVICE_OPTIONAL}},
        {world->costs.ticks <= flight->mission->par, {ADVICE_PAR, flight->mission->par}},
        {averaged(&world->gains, FINE_MULTIPLIER), {ADVICE_CHAIN, FINE_MULTIPLIER}},
        {world->costs.damage_taken <= slight_damage, {ADVICE_DAMAGE, slight_damage}},
    };
    static const Rank BY_MISSES[COUNT_OF(marks) + 1] = {RANK_S, RANK_A, RANK_A, RANK_B,
                                                        RANK_B, RANK_C, RANK_C};
    int misses = 0;
    FOR_EACH (mark, marks, COUNT_OF(marks))
        misses += !mark->met;
    RankResult result = {BY_MISSES[misses]};
    FOR_EACH (mark, marks, COUNT_OF(marks)) {
        if (!mark->met && BY_MISSES[misses] == result.rank) {
            advise(&result, mark->advice);
            misses--;
        }
    }
    return result;
}
