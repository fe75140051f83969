/* The whole game where no thread can be started, as in a browser. The build wraps pthread_create. */
#include <errno.h>
#include <pthread.h>

#include "app/loop.h"
#include "app/smoke_test.h"
#include "base/worker.h"
#include "platform/picture.h"
#include "running_game.h"
#include "scenes/scenes.h"

enum { MOST_FRAMES = 1000 };

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-non-const-parameter) */
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *), void *argument);
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*run)(void *), void *argument)
{
    (void)thread, (void)how, (void)run, (void)argument;
    return EAGAIN;
}
/* NOLINTEND(bugprone-reserved-identifier,readability-non-const-parameter) */

typedef struct ThreadJob {
    Job job;
    bool ran;
    pthread_t thread;
} ThreadJob;

static void note_thread(Job *job)
{
    ((ThreadJob *)job)->ran = true;
    ((ThreadJob *)job)->thread = pthread_self();
}

TEST(jobs_run_on_the_calling_thread_one_at_a_time)
{
    ThreadJob jobs[3] = {{{note_thread}}, {{note_thread}}, {{note_thread}}};
    Worker *worker = worker_start(NULL);
    FOR_EACH (job, jobs, COUNT_OF(jobs))
        worker_send(worker, &job->job);
    assert_ptr_equal(worker_take(worker), &jobs[0]);
    assert_true(jobs[0].ran && pthread_equal(jobs[0].thread, pthread_self()));
    assert_false(jobs[1].ran);
    assert_true(worker_wait(worker, 0));
    assert_true(jobs[1].ran && jobs[2].ran);
    assert_ptr_equal(worker_take(worker), &jobs[1]);
    assert_ptr_equal(worker_take(worker), &jobs[2]);
    worker_stop(worker);
}

APP_TEST(frames_alone_decode_the_pictures_start_the_sound_and_write_a_save)
{
    App *app = running->app;
    running_start_campaign(running);
    app->options.mute = false;
    pictures_preload_folder(app->canvas, "items");
    game_save(app->game, 2);
    Path save = path_join(running->folder.text, "save02.json");
    assert_true(pictures_loading(app->canvas));
    assert_false(file_exists(save.text));

    MainLoop loop = {0};
    for (int frames = 0; pictures_loading(app->canvas) || !audio_is_ready(app->audio); frames++) {
        assert_true(frames < MOST_FRAMES);
        loop_frame(&loop, app);
    }
    assert_true(file_exists(save.text));
}

TEST(the_smoke_test_passes)
{
    char *arguments[] = {"shooter3", "--data-dir", SOURCE_DIR, "--smoke-test"};
    Options options;
    Error error;
    if (!options_parse(&options, COUNT_OF(arguments), arguments, &error) ||
        !smoke_test_run(&options, SCENES, &error))
        fail_msg("%s", error.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_run_on_the_calling_thread_one_at_a_time),
        APP_ENTRY(frames_alone_decode_the_pictures_start_the_sound_and_write_a_save),
        cmocka_unit_test(the_smoke_test_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
