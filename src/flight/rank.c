#include "flight/rank.h"

const char *const RANK_NAMES[] = {
    [RANK_NONE] = "none", [RANK_C] = "C", [RANK_B] = "B", [RANK_A] = "A", [RANK_S] = "S", NULL};

static RankResult rank_by_score(const Flight *flight)
{
    RankResult result = {RANK_C, .by_score = true};
    FOR_EACH (score, flight->mission->rank_scores, COUNT_OF(flight->mission->rank_scores)) {
        if (flight->world.gains.score < *score) {
            result.wanted = *score;
            break;
        }
        result.rank++;
    }
    return result;
}

/* A secret one that never began, as in boss practice, was never on offer. */
static Mark optional_mark(const Flight *flight)
{
    int done = 0, offered = 0;
    for (int i = 0; i < flight->mission->objective_count; i++) {
        const ObjectiveDef *def = &flight->mission->objectives[i];
        Status status = flight->world.objectives[i].status;
        done += def->optional && status == STATUS_DONE;
        offered += def->optional && !(def->secret && status == STATUS_WAITING);
    }
    return (Mark){done == offered, done, offered};
}

int rank_average_multiplier(const Gains *gains)
{
    return gains->plain_score > 0 ? (int)(10LL * gains->score / gains->plain_score) : 10;
}

static Mark chain_mark(const Gains *gains, int multiplier)
{
    int average = rank_average_multiplier(gains);
    return (Mark){gains->plain_score < LEAST_TO_CHAIN || average >= 10 * multiplier, average,
                  10 * multiplier};
}

static Mark at_most(int result, int target)
{
    return (Mark){result <= target, result, target};
}

RankResult flight_rank(const Flight *flight)
{
    static const Rank BY_MARKS[MARK_COUNT + 1] = {RANK_C, RANK_C, RANK_B, RANK_B, RANK_A, RANK_A, RANK_S};
    const World *world = &flight->world;
    if (flight->mission->endless)
        return rank_by_score(flight);
    if (world->outcome != OUTCOME_WON)
        return (RankResult){RANK_NONE};
    RankResult result = {.marks = {
                             [MARK_LIVES] = at_most(world->costs.lives_lost, 0),
                             [MARK_PAR] = at_most(world->costs.ticks, flight->mission->par),
                             [MARK_FAIR_CHAIN] = chain_mark(&world->gains, FAIR_MULTIPLIER),
                             [MARK_FINE_CHAIN] = chain_mark(&world->gains, FINE_MULTIPLIER),
                             [MARK_DAMAGE] = at_most(world->costs.damage_taken, kit_half_hull(&world->kit)),
                             [MARK_OPTIONAL] = optional_mark(flight),
                         }};
    int met = 0;
    FOR_EACH (mark, result.marks, MARK_COUNT)
        met += mark->met;
    result.rank = BY_MARKS[met];
    while (result.rank != RANK_S && BY_MARKS[met + result.wanted] == result.rank)
        result.wanted++;
    return result;
}
