#include "base/worker.h"

#include <assert.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/thread.h"

struct Worker {
    pthread_t thread;
    bool has_thread;
    void (*clean_up)(void);
    pthread_mutex_t mutex; /* guards what follows, and the state of every job. The static functions hold it */
    pthread_cond_t changed;
    Job *jobs;      /* all that have not been taken back, the oldest first */
    int unfinished; /* how many of them are not done */
    bool stopping;
};

/* The link that points at `job`; for NULL, the end of the list. */
static Job **link_to(Worker *worker, const Job *job)
{
    Job **link = &worker->jobs;
    while (*link != job)
        link = &(*link)->next;
    return link;
}

/* Unlocks the mutex while the job runs. */
static void run_job(Worker *worker, Job *job)
{
    job->state = JOB_RUNNING;
    pthread_mutex_unlock(&worker->mutex);
    job->run(job);
    pthread_mutex_lock(&worker->mutex);
    job->state = JOB_DONE;
    worker->unfinished--;
    pthread_cond_broadcast(&worker->changed);
}

/* False if no job is queued. */
static bool run_next_job(Worker *worker)
{
    Job *job = worker->jobs;
    while (job && job->state != JOB_QUEUED)
        job = job->next;
    if (job)
        run_job(worker, job);
    return job != NULL;
}

static void *thread_main(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stopping)
        if (!run_next_job(worker))
            pthread_cond_wait(&worker->changed, &worker->mutex);
    pthread_mutex_unlock(&worker->mutex);
    if (worker->clean_up)
        worker->clean_up();
    return NULL;
}

Worker *worker_start(void (*clean_up)(void))
{
    Worker *worker = allocate(1, sizeof *worker);
    worker->clean_up = clean_up;
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    worker->has_thread = thread_start(&worker->thread, thread_main, worker);
    return worker;
}

void worker_stop(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    assert(!worker->jobs);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

void worker_send(Worker *worker, Job *job)
{
    *job = (Job){job->run, JOB_QUEUED};
    pthread_mutex_lock(&worker->mutex);
    *link_to(worker, NULL) = job;
    worker->unfinished++;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

Job *worker_take(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    if (!worker->has_thread)
        run_next_job(worker);
    Job *job = worker->jobs && worker->jobs->state == JOB_DONE ? worker->jobs : NULL;
    if (job)
        worker->jobs = job->next;
    pthread_mutex_unlock(&worker->mutex);
    return job;
}

bool worker_cancel(Worker *worker, Job *job)
{
    pthread_mutex_lock(&worker->mutex);
    bool taken = job->state != JOB_RUNNING;
    if (taken)
        *link_to(worker, job) = job->next;
    worker->unfinished -= job->state == JOB_QUEUED;
    pthread_mutex_unlock(&worker->mutex);
    return taken;
}

bool worker_is_busy(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    bool busy = worker->unfinished > 0;
    pthread_mutex_unlock(&worker->mutex);
    return busy;
}

bool worker_wait(Worker *worker, int seconds)
{
    struct timespec deadline = clock_date();
    deadline.tv_sec += seconds;
    if (!worker->has_thread)
        worker_help(worker);
    pthread_mutex_lock(&worker->mutex);
    while (worker->unfinished > 0 && pthread_cond_timedwait(&worker->changed, &worker->mutex, &deadline) == 0)
        continue;
    pthread_mutex_unlock(&worker->mutex);
    return !worker_is_busy(worker);
}

void worker_finish(Worker *worker, Job *job)
{
    pthread_mutex_lock(&worker->mutex);
    if (job->state == JOB_QUEUED)
        run_job(worker, job);
    while (job->state != JOB_DONE)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    *link_to(worker, job) = job->next;
    pthread_mutex_unlock(&worker->mutex);
}

void worker_help(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    while (run_next_job(worker))
        continue;
    pthread_mutex_unlock(&worker->mutex);
}
