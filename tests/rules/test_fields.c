/* Field tables, which read and write every JSON file. */
#include <stdlib.h>
#include <string.h>

#include "testing.h"

#include "base/fields.h"

typedef struct Bowl {
    float depth;
} Bowl;

typedef struct Cat {
    char name[8];
    int lives, nap;
    int64_t born;
    uint32_t moods;
    int toys[2], toy_count;
    Bowl bowl;
} Cat;

static const char *const NAMES[] = {"string", "box", NULL};
static const Field BOWL_FIELDS[] = {{"depth", FLOAT_AT(Bowl, depth)}, {0}};
static const Field CAT_FIELDS[] = {
    {"name", TEXT_AT(Cat, name), .required = true},
    {"lives", INT_AT(Cat, lives), RANGE(0, 9), .fallback = 9},
    {"nap", SECONDS_AT(Cat, nap)},
    {"born", LONG_AT(Cat, born)},
    {"moods", FLAGS_AT(Cat, moods, NAMES)},
    {"toys", ARRAY_AT(Cat, toys, toy_count), EACH(.type = FIELD_ENUM, .names = NAMES)},
    {"bowl", OBJECT_AT(Cat, bowl, BOWL_FIELDS)},
    {0},
};

static Cat read_cat(FieldReader reader, const char *text)
{
    Cat cat;
    cJSON *json = cJSON_Parse(text);
    fields_read(&reader, CAT_FIELDS, json, &cat);
    cJSON_Delete(json);
    return cat;
}

static void expect_written(FieldWriter writer, const Cat *cat, const char *over, const char *expected)
{
    cJSON *json = cJSON_Parse(over);
    fields_write(&writer, CAT_FIELDS, cat, json);
    char *text = cJSON_PrintUnformatted(json);
    assert_string_equal(text, expected);
    free(text);
    cJSON_Delete(json);
}

TEST(what_is_read_is_written_again)
{
    const char *text = "{\"name\":\"Pip\",\"lives\":3,\"nap\":1.5,\"born\":4102444800,\"moods\":[\"box\"],"
                       "\"toys\":[\"box\",\"string\"],\"bowl\":{\"depth\":0.25}}";
    Problems problems = {0};
    Cat cat = read_cat((FieldReader){&problems}, text);
    assert_int_equal(problems.count, 0);
    assert_int_equal(cat.nap, 90);
    assert_int_equal(cat.moods, 2);
    expect_written((FieldWriter){0}, &cat, "{}", text);
}

TEST(each_mistake_names_its_key)
{
    static const char *const CASES[][2] = {
        {"{}", "name: is missing"},
        {"{\"name\": \"Commodore\"}", "name: is longer than the limit of 7 bytes"},
        {"{\"lives\": 10}", "lives: must be from 0 to 9, not 10"},
        {"{\"lives\": \"7\"}", "lives: must be a whole number"},
        {"{\"lives\": 1, \"LIVES\": 2}", "lives: is given twice"},
        {"{\"bowl\": {\"depth\": 1e999}}", "bowl.depth: must be from"},
        {"{\"toys\": [\"box\", \"strung\"]}",
         "toys[1]: there is no choice \"strung\"; the nearest is \"string\""},
        {"{\"toys\": [1, 2, 3]}", "toys: has 3 entries, and the limit is 2"},
        {"{\"lifes\": 1}", "there is no key \"lifes\"; the nearest is \"lives\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {0};
        read_cat((FieldReader){&problems, .strict = true}, CASES[i][0]);
        assert_contains(problems.kept[0].text, CASES[i][1]);
    }
}

TEST(a_number_can_be_brought_into_range_instead)
{
    Problems problems = {0}, adjusted = {0};
    assert_int_equal(read_cat((FieldReader){&problems, &adjusted}, "{\"name\": \"\", \"lives\": -3}").lives,
                     0);
    assert_int_equal(problems.count, 0);
    assert_int_equal(adjusted.count, 1);
}

TEST(writing_keeps_other_keys_and_can_leave_out_fallbacks)
{
    Cat cat = {"Pip", .lives = 9, .bowl = {2}};
    expect_written((FieldWriter){.sparse = true}, &cat,
                   "{\"NAME\":\"x\",\"bowl\":{\"rim\":1},\"lives\":1,\"own\":2}",
                   "{\"own\":2,\"name\":\"Pip\",\"bowl\":{\"rim\":1,\"depth\":2}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_read_is_written_again),
        cmocka_unit_test(each_mistake_names_its_key),
        cmocka_unit_test(a_number_can_be_brought_into_range_instead),
        cmocka_unit_test(writing_keeps_other_keys_and_can_leave_out_fallbacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
