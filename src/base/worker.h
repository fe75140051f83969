/* A queue of jobs and a background thread that runs them in order. Saving, picture decoding and the sound
 * device each have one.
 *
 * Where no thread can be started, as in a browser, the jobs run on the calling thread instead: one in each
 * worker_take, and as many as are needed in the calls that wait. */
#pragma once

#include "base/basics.h"

/* Make it the first member of a struct that holds the job's input and its result. */
typedef struct Job {
    void (*run)(struct Job *job);
    /* The worker's own. */
    enum { JOB_QUEUED, JOB_RUNNING, JOB_DONE } state;
    struct Job *next;
} Job;

typedef struct Worker Worker;

enum { WAIT_FOREVER = 365 * 24 * 3600 };

/* The thread calls `clean_up`, unless it is NULL, as it ends. */
Worker *worker_start(void (*clean_up)(void));
/* Every job must have been taken back. */
void worker_stop(Worker *worker);

/* The job belongs to the worker until it is taken back by worker_take, worker_finish or worker_cancel. */
void worker_send(Worker *worker, Job *job);
/* Takes back the oldest job if it is done, or returns NULL. Never waits for the thread. */
Job *worker_take(Worker *worker);
/* Takes the job back, whether it has run or not. False if it is running at this moment. */
bool worker_cancel(Worker *worker, Job *job);
/* Whether any job is not done yet. */
bool worker_is_busy(Worker *worker);
/* Waits until every job is done. False if that takes more than `seconds`. */
bool worker_wait(Worker *worker, int seconds);

/* These two run jobs on the calling thread, so they are only for jobs that may run in any order. */

/* Takes the job back once it is done. If it is still queued it runs now, and so waits behind no other. */
void worker_finish(Worker *worker, Job *job);
/* Runs jobs beside the thread until none is left queued. */
void worker_help(Worker *worker);
