/* One background thread that runs jobs in the order they were sent, and hands them back in that order. */
#pragma once

#include "base/error.h"

/* Make it the first member of a struct that holds the job's input and its result. */
typedef struct Job {
    void (*run)(struct Job *job);
    struct Job *next;
} Job;

typedef struct Worker Worker;

/* NULL on failure. */
Worker *worker_start(Error *error);
/* Every job must have been taken back. */
void worker_stop(Worker *worker);

/* The job belongs to the worker until it is taken back. */
void worker_send(Worker *worker, Job *job);
/* The oldest job that has been run, or NULL. Never waits for one. */
Job *worker_take(Worker *worker);
/* Returns once every job has been run. */
void worker_wait(Worker *worker);
