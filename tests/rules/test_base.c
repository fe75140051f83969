/* Text, JSON, files and the background thread. */
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>

#include "sandbox.h"

#include "base/checksum.h"
#include "base/worker.h"

TEST(formatting_never_cuts_a_character)
{
    char text[5];
    assert_string_equal(FORMAT(text, "%s", "caf\xC3\xA9"), "caf");
    assert_string_equal(FORMAT(text, "%s", "c\xC3\xA9st"), "c\xC3\xA9s");
}

TEST(names_match_loosely_and_suggest_the_nearest)
{
    NameTable table = names_of_list("fish", (const char *const[]){"Sprat", "Kipper", NULL});
    assert_int_equal(names_find(&table, " KIPPER "), 1);
    assert_int_equal(names_find(&table, "Kip"), NONE);
    Error error;
    names_suggest(&table, "kiper", &error);
    assert_string_equal(error.text, "there is no fish \"kiper\"; the nearest is \"Kipper\"");
}

TEST(problems_are_counted_past_those_kept)
{
    Problems problems = {0};
    for (int i = 0; i < 100; i++)
        problems_add(&problems, "%d", i);
    assert_int_equal(problems.count, 100);
    assert_contains(problems_join(&problems).text, "0; 1; 2;");
}

TEST(bad_json_is_placed)
{
    static const char *const CASES[][2] = {
        {"", "line 1, column 1: the file ends too early"},
        {"{\n \"a\": 1,\n}", "line 2, column 8: a comma has nothing after it"},
        {"[1,]", "line 1, column 3: a comma"},
        {"[1]", "must be an object in curly brackets"},
        {"{} {}", "line 1, column 4"},
        {"\"\xC3\xA9\xFF\"", "line 1, column 3: this is not UTF-8"},
        {"\"a\\u0000b\"", "line 1, column 3"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(json_parse(CASES[i][0], strlen(CASES[i][0]), &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

TEST(compact_printing_loses_nothing)
{
    const double numbers[] = {0.1f, -0.0, 4294967040.0, 4294967295.0, -7, -0.03125, 1234.5678f, 0.1, 1e300};
    cJSON *json = cJSON_CreateDoubleArray(numbers, COUNT_OF(numbers));
    char *text = json_print_compact(json);
    assert_string_equal(text, "[0.1,-0,4294967040,4294967295,-7,-0.03125,1234.5677,0.1,1e+300]");
    free(text);
    cJSON_Delete(json);
}

TEST(floats_of_every_size_are_read_back_bit_for_bit)
{
    enum { STRIDE = 40009 };
    for (uint64_t pattern = 0; pattern <= UINT32_MAX; pattern += STRIDE) {
        union {
            uint32_t bits;
            float value;
        } written = {(uint32_t)pattern}, read;
        if (!isfinite(written.value))
            continue;
        cJSON *json = cJSON_CreateNumber(written.value);
        char *text = json_print_compact(json);
        read.value = (float)strtod(text, NULL);
        assert_int_equal(read.bits, written.bits);
        free(text);
        cJSON_Delete(json);
    }
}

TEST(a_checksum_notices_every_bit_and_the_length)
{
    unsigned char bytes[85] = {0};
    uint64_t plain = checksum(0, bytes, sizeof bytes);
    assert_true(checksum(0, bytes, sizeof bytes - 1) != plain);
    assert_true(checksum(1, bytes, sizeof bytes) != plain);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (unsigned char)(1 << bit % 8);
        assert_true(checksum(0, bytes, sizeof bytes) != plain);
        bytes[bit / 8] = 0;
    }
}

TEST(paths_split_and_refuse_to_overflow)
{
    assert_string_equal(path_folder("a/b/c.json").text, "a/b");
    assert_string_equal(path_folder("/c").text, "/");
    assert_string_equal(path_folder("c").text, ".");
    assert_string_equal(path_name("a/b/c.json"), "c.json");
    Path longest = {0};
    memset(longest.text, 'x', sizeof longest.text - 1);
    Path lost = path_extend(longest.text, "y");
    assert_string_equal(lost.text, "");
    assert_string_equal(path_join(lost.text, "save01.json").text, "");
}

TEST(locking_a_folder_clears_only_unfinished_files)
{
    Path parent = scratch_folder(), folder = path_join(parent.text, "a/b");
    Error error;
    assert_true(folder_make(folder.text, &error));
    Path litter = path_join(folder.text, "x.json.12.unfinished"), other = path_join(folder.text, "x.tmp");
    write_text(litter.text, "");
    write_text(other.text, "");
    FolderLock lock;
    assert_true(folder_lock(&lock, folder.text, &error));
    folder_unlock(&lock);
    assert_false(file_exists(litter.text));
    assert_true(file_exists(other.text));
    folder_remove(parent.text);
}

typedef struct CountingJob {
    Job job;
    int *counter, number;
} CountingJob;

static void take_number(Job *job)
{
    CountingJob *counting = (CountingJob *)job;
    counting->number = (*counting->counter)++;
}

TEST(jobs_run_and_come_back_in_order)
{
    Worker *worker = worker_start(NULL);
    CountingJob jobs[500];
    int counter = 0, taken = 0;
    FOR_EACH (counting, jobs, COUNT_OF(jobs)) {
        *counting = (CountingJob){{take_number}, &counter};
        worker_send(worker, &counting->job);
        if (counting == &jobs[COUNT_OF(jobs) - 1] || (counting - jobs) % 97 == 0)
            assert_true(worker_wait(worker, WAIT_FOREVER));
        for (Job *job; (job = worker_take(worker)); taken++) {
            assert_ptr_equal(job, &jobs[taken]);
            assert_int_equal(jobs[taken].number, taken);
        }
    }
    assert_int_equal(taken, COUNT_OF(jobs));
    worker_stop(worker);
}

/* Runs until it is released. */
typedef struct BlockingJob {
    Job job;
    sem_t started, released;
} BlockingJob;

static void block(Job *job)
{
    BlockingJob *blocking = (BlockingJob *)job;
    sem_post(&blocking->started);
    sem_wait(&blocking->released);
}

TEST(a_stuck_job_can_be_given_up_on_and_others_can_pass_it)
{
    BlockingJob stuck = {{block}};
    assert_int_equal(sem_init(&stuck.started, 0, 0) | sem_init(&stuck.released, 0, 0), 0);
    int counter = 1;
    CountingJob cancelled = {{take_number}, &counter}, urgent = cancelled;
    Worker *worker = worker_start(NULL);
    worker_send(worker, &stuck.job);
    worker_send(worker, &cancelled.job);
    worker_send(worker, &urgent.job);
    sem_wait(&stuck.started);

    assert_false(worker_cancel(worker, &stuck.job));
    assert_true(worker_cancel(worker, &cancelled.job));
    worker_finish(worker, &urgent.job);
    assert_int_equal(urgent.number, 1);
    assert_false(worker_wait(worker, 0));
    assert_null(worker_take(worker));

    sem_post(&stuck.released);
    assert_true(worker_wait(worker, WAIT_FOREVER));
    assert_ptr_equal(worker_take(worker), &stuck);
    assert_int_equal(cancelled.number, 0);
    worker_stop(worker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formatting_never_cuts_a_character),
        cmocka_unit_test(names_match_loosely_and_suggest_the_nearest),
        cmocka_unit_test(problems_are_counted_past_those_kept),
        cmocka_unit_test(bad_json_is_placed),
        cmocka_unit_test(compact_printing_loses_nothing),
        cmocka_unit_test(floats_of_every_size_are_read_back_bit_for_bit),
        cmocka_unit_test(a_checksum_notices_every_bit_and_the_length),
        cmocka_unit_test(paths_split_and_refuse_to_overflow),
        cmocka_unit_test(locking_a_folder_clears_only_unfinished_files),
        cmocka_unit_test(jobs_run_and_come_back_in_order),
        cmocka_unit_test(a_stuck_job_can_be_given_up_on_and_others_can_pass_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
