#include "base/worker.h"

#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* One list holds every job: those from `first` up to `due` have been run. */
struct Worker {
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Job *first, *due, *last;
    bool stopping;
};

static void *work(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_lock(&worker->mutex);
    while (!worker->stopping) {
        Job *job = worker->due;
        if (!job) {
            pthread_cond_wait(&worker->changed, &worker->mutex);
            continue;
        }
        pthread_mutex_unlock(&worker->mutex);
        job->run(job);
        pthread_mutex_lock(&worker->mutex);
        worker->due = job->next;
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->mutex);
    return NULL;
}

/* With signals blocked, a request to quit goes to the main thread, and passing the limit on file size is an
 * error to report instead of the end of the process. */
static int start_thread(Worker *worker)
{
    sigset_t blocked, before;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    int failure = pthread_create(&worker->thread, NULL, work, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

static void release(Worker *worker)
{
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->mutex);
    free(worker);
}

Worker *worker_start(Error *error)
{
    Worker *worker = allocate(1, sizeof *worker);
    pthread_mutex_init(&worker->mutex, NULL);
    pthread_cond_init(&worker->changed, NULL);
    int failure = start_thread(worker);
    if (!failure)
        return worker;
    release(worker);
    error_set(error, "cannot start a thread: %s", strerror(failure));
    return NULL;
}

void worker_stop(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    assert(!worker->first);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
    pthread_join(worker->thread, NULL);
    release(worker);
}

void worker_send(Worker *worker, Job *job)
{
    job->next = NULL;
    pthread_mutex_lock(&worker->mutex);
    *(worker->first ? &worker->last->next : &worker->first) = job;
    worker->last = job;
    if (!worker->due)
        worker->due = job;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->mutex);
}

Job *worker_take(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    Job *job = worker->first == worker->due ? NULL : worker->first;
    if (job)
        worker->first = job->next;
    pthread_mutex_unlock(&worker->mutex);
    return job;
}

void worker_wait(Worker *worker)
{
    pthread_mutex_lock(&worker->mutex);
    while (worker->due)
        pthread_cond_wait(&worker->changed, &worker->mutex);
    pthread_mutex_unlock(&worker->mutex);
}
