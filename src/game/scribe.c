#include "game/scribe.h"

#include <stdlib.h>

static Notice write_save(SlotWriter *slots, const Errand *errand)
{
    char *text = save_print(errand->save, errand->flight);
    Notice notice = errand->kind == ERRAND_SAVE ? slot_writer_save(slots, errand->slot, text)
                                                : slot_writer_autosave(slots, text);
    free(text);
    return notice;
}

static Notice perform(Scribe *scribe, Errand *errand)
{
    switch (errand->kind) {
    case ERRAND_DELETE:
        return slot_writer_delete(&scribe->slots, errand->slot);
    case ERRAND_UNDO:
        return slot_writer_undo(&scribe->slots, errand->slot);
    case ERRAND_RUN:
        if (!errand->flight && scribe->profile_failed)
            return notice_make(NOTICE_FAILURE, "The survival run is kept until its score can be written.");
        return user_files_store_run(&scribe->files, &errand->run, errand->flight);
    case ERRAND_SETTINGS:
        return user_files_store_settings(&scribe->files, &errand->settings);
    case ERRAND_PROFILE:
        return user_files_store_profile(&scribe->files, &errand->profile);
    default:
        return write_save(&scribe->slots, errand);
    }
}

static void run(Job *job)
{
    Errand *errand = (Errand *)job;
    Scribe *scribe = errand->scribe;
    const char *folder = scribe->files.folder.text;
    FolderLock lock;
    Error error;
    if (folder_make(folder, &error) && folder_lock(&lock, folder, &error)) {
        errand->result = perform(scribe, errand);
        folder_unlock(&lock);
    } else {
        errand->result = notice_make(NOTICE_FAILURE, "Could not write in %s: %s.", folder, error.text);
    }
    if (errand->kind == ERRAND_PROFILE)
        scribe->profile_failed = errand->result.kind == NOTICE_FAILURE;
    errand->claimed = scribe->slots.claim.slot;
    cJSON_Delete(errand->save);
    cJSON_Delete(errand->flight);
    errand->save = errand->flight = NULL;
}

void scribe_send(Scribe *scribe, const Errand *errand)
{
    Errand *copy = allocate(1, sizeof *copy);
    *copy = *errand;
    copy->job.run = run;
    copy->scribe = scribe;
    worker_send(scribe->worker, &copy->job);
}

Errand *scribe_take(Scribe *scribe)
{
    return (Errand *)worker_take(scribe->worker);
}
