#include "storage/write_queue.h"

#include <stdlib.h>
#include <time.h>

/* Once it has started, only its jobs touch the members after `worker`. */
struct WriteQueue {
    Worker *worker;
    UserFolder folder;
    SlotWriter slots;
    Settings settings; /* as last read or written */
    RunClaim run_claim;
    bool results_unwritten; /* the last write of the profile had results to add, and failed */
};

static Notice write_save(SlotWriter *slots, const WriteRequest *request)
{
    char *text = save_print(request->json);
    Notice notice = request->kind == WRITE_SAVE
                        ? slot_writer_save(slots, request->slot, &request->campaign, text)
                        : slot_writer_autosave(slots, &request->campaign, text);
    free(text);
    return notice;
}

/* Until its result is in the profile, the file of a finished run is the only record of it. */
static Notice write_run(WriteQueue *queue, const WriteRequest *request)
{
    if (queue->results_unwritten && !json_member(request->json, RESULTS_KEY))
        return tr_notice(NOTICE_FAILURE, "The last run is kept until its score can be written.");
    return run_store(&queue->folder, request->mode, request->json, request->mark, &queue->run_claim);
}

static Notice perform(WriteQueue *queue, WriteRequest *request)
{
    switch (request->kind) {
    case WRITE_AUTOSAVE:
    case WRITE_SAVE:
        return write_save(&queue->slots, request);
    case WRITE_DELETE:
        return slot_writer_delete(&queue->slots, request->slot);
    case WRITE_UNDO:
        return slot_writer_undo(&queue->slots, request->slot);
    case WRITE_RUN:
        return write_run(queue, request);
    case WRITE_SETTINGS:
        return settings_store(&queue->folder, &request->settings, &queue->settings);
    case WRITE_PROFILE:
        return profile_store(&queue->folder, &request->profile, request->json, time(NULL));
    case WRITE_OPEN_SLOT:
    case WRITE_OPEN_RUN:
    case WRITE_OPEN_SETTINGS:
    case WRITE_KINDS:
        break;
    }
    return (Notice){NOTICE_NOTHING};
}

static Notice perform_locked(WriteQueue *queue, WriteRequest *request)
{
    bool is_of_slot =
        request->kind != WRITE_RUN && request->kind != WRITE_SETTINGS && request->kind != WRITE_PROFILE;
    const char *folder = is_of_slot ? queue->slots.folder.text : queue->folder.path.text;
    FolderLock lock;
    Error error;
    if (!folder_make(folder, &error) || !folder_lock(&lock, folder, &error))
        return tr_notice(NOTICE_FAILURE, "Could not write in {folder}: {reason}.", folder, &error);
    Notice notice = perform(queue, request);
    folder_unlock(&lock);
    return notice;
}

static void run(Job *job)
{
    WriteRequest *request = (WriteRequest *)job;
    WriteQueue *queue = request->queue;
    if (request->kind == WRITE_OPEN_SLOT)
        queue->slots.current =
            (CurrentSlot){request->slot, request->opened.start, {request->opened.checksum}};
    else if (request->kind == WRITE_OPEN_RUN)
        queue->run_claim = (RunClaim){{request->opened.checksum}};
    else if (request->kind == WRITE_OPEN_SETTINGS)
        queue->settings = request->settings;
    else
        request->result = perform_locked(queue, request);
    if (request->kind == WRITE_PROFILE)
        queue->results_unwritten = request->result.kind == NOTICE_FAILURE && request->json->child;
    request->current_slot = queue->slots.current.number;
    request->slot_taken = queue->slots.current.rival_file.text[0];
    request->run_standing = queue->run_claim.standing;
    cJSON_Delete(request->json);
    request->json = NULL;
}

WriteQueue *write_queue_start(const UserFolder *folder)
{
    WriteQueue *queue = allocate(1, sizeof *queue);
    *queue = (WriteQueue){worker_start(NULL), *folder, {folder->content, folder->path}};
    return queue;
}

void write_queue_stop(WriteQueue *queue)
{
    worker_stop(queue->worker);
    free(queue);
}

void write_queue_use_slots(WriteQueue *queue, const Content *content, const char *folder)
{
    queue->slots = (SlotWriter){content, path_extend(folder, "")};
}

void write_queue_send(WriteQueue *queue, const WriteRequest *request)
{
    WriteRequest *copy = allocate(1, sizeof *copy);
    *copy = *request;
    copy->job.run = run;
    copy->queue = queue;
    worker_send(queue->worker, &copy->job);
}

WriteRequest *write_queue_take(WriteQueue *queue)
{
    return (WriteRequest *)worker_take(queue->worker);
}

void write_queue_wait(WriteQueue *queue)
{
    worker_wait(queue->worker, WAIT_FOREVER);
}
