/* libFuzzer's entry points. EXERCISE names the function of exercise.h to run; docs/save-format.md has the
 * commands.
 */
#include <stdlib.h>
#include <string.h>

#include "fuzz/exercise.h"
#include "fuzz/mutate.h"

enum { TICKS = 120 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Content *content;
    if (!content && !(content = content_load(SOURCE_DIR, &(Problems){0})))
        abort();
    char *text = memcpy(allocate(size + 1, 1), data, size);
    EXERCISE(content, text, size, TICKS);
    free(text);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    Rng rng = {seed};
    cJSON *json = rng_chance(&rng, 0.6f) ? cJSON_ParseWithLength((const char *)data, size) : NULL;
    if (!json)
        return LLVMFuzzerMutate(data, size, most);
    mutate_tree(json, &rng);
    char *text = cJSON_PrintUnformatted(json);
    size = strlen(text) < most ? strlen(text) : most;
    memcpy(data, text, size);
    free(text);
    cJSON_Delete(json);
    return size;
}
