/* No damage to a save can crash the game, on loading or in the ten seconds after. */
#include <stdlib.h>

#include "sandbox.h"

#include "fuzz/exercise.h"
#include "fuzz/mutate.h"

enum { TICKS_AFTER = 600 };

static const char CAMPAIGN[] = FIXTURE("campaign-1.0.0.json"), FLIGHT[] = FIXTURE("flight-1.0.0.json");

/* Frees the text, as mutate_often does. */
static void cut_everywhere(char *text)
{
    assert_int_equal(exercise_save(sandbox_content(), text, strlen(text), TICKS_AFTER), SAVE_READY);
    for (size_t size = (size_t)(strrchr(text, '}') - text) + 1; size-- > 0;) {
        text[size] = '\0';
        assert_int_equal(exercise_save(sandbox_content(), text, size, TICKS_AFTER), SAVE_DAMAGED);
    }
    free(text);
}

TEST(a_cut_at_any_byte_is_found)
{
    cut_everywhere(text_of_file(CAMPAIGN));
    cut_everywhere(text_of_file(FLIGHT));
}

static char *mutate_values(const char *text, Rng *rng)
{
    cJSON *json = cJSON_Parse(text);
    for (int changes = 1 + rng_below(rng, 3); changes > 0; changes--)
        mutate_tree(json, rng);
    char *changed = cJSON_Print(json);
    cJSON_Delete(json);
    return changed;
}

static char *mutate_byte(const char *text, Rng *rng)
{
    char *changed = text_replace(text, "", "");
    int at = rng_below(rng, (int)strlen(text));
    changed[at] = (char)(changed[at] ^ 1 << rng_below(rng, 8));
    return changed;
}

static void mutate_often(char *text, uint32_t count)
{
    uint32_t loaded = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        Rng rng = {hash_bits(seed)};
        char *changed = seed % 4 == 0 ? mutate_byte(text, &rng) : mutate_values(text, &rng);
        loaded += exercise_save(sandbox_content(), changed, strlen(changed), TICKS_AFTER) == SAVE_READY;
        free(changed);
    }
    free(text);
    assert_in_range(loaded, count / 10, count - count / 10);
}

TEST(mutated_campaigns_are_refused_or_playable)
{
    mutate_often(text_of_file(CAMPAIGN), 150);
}

TEST(mutated_flights_are_refused_or_playable)
{
    mutate_often(text_of_file(FLIGHT), 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_at_any_byte_is_found),
        cmocka_unit_test(mutated_campaigns_are_refused_or_playable),
        cmocka_unit_test(mutated_flights_are_refused_or_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
