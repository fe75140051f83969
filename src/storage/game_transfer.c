/* Saves that go to and come from another copy of the game, for a player who cannot reach the user folder. */
#include <stdlib.h>
#include <string.h>

#include "storage/game_private.h"

char *game_export_slot(Game *game, int slot)
{
    game_wait_for_writes(game);
    SlotFiles *files = slot_files_open(game->content, game->internal->slot_folder.text, slot);
    char *text =
        files->best ? memcpy(allocate(files->best->size + 1, 1), files->best->text, files->best->size) : NULL;
    slot_files_close(files);
    return text;
}

char *game_export_campaign(Game *game)
{
    cJSON *json = game_write_campaign(game, false);
    char *text = save_print(json);
    cJSON_Delete(json);
    return text;
}

/* ---- Importing ---- */

typedef struct Import {
    const char *name, *text;
    const cJSON *json;
} Import;

static Notice refuse(const char *name, const Error *reason)
{
    return tr_notice(NOTICE_FAILURE, "Could not import {file}: {reason}.", name, reason);
}

/* A browser that downloads prowl.json twice calls the second "prowl (1).json". */
static bool is_named_after(const char *name, const char *file)
{
    return strncmp(name, file, strcspn(file, ".")) == 0;
}

static Notice import_campaign(Game *game, const Import *import)
{
    Error error;
    Save *save = allocate(1, sizeof *save);
    save->content = game->content;
    SaveState state = save_read(import->json, save, &error);
    flight_free(save->flight);
    free(save);
    if (state != SAVE_READY)
        return refuse(import->name, &error);
    int slot = slot_list_first_empty(game_list_slots(game));
    if (slot == NO_SLOT)
        return tr_notice(NOTICE_FAILURE, "Could not import {file}: no slot is empty. Delete one first.",
                         import->name);
    const char *folder = game->internal->slot_folder.text;
    if (!folder_make(folder, &error) ||
        !file_replace(slot_path(folder, slot).text, import->text, strlen(import->text), &error))
        return refuse(import->name, &error);
    game_list_slots(game);
    return tr_notice(NOTICE_DONE, "Imported {file} into slot {slot}.", import->name, slot);
}

static bool has_run_under_way(Game *game, Mode mode)
{
    StoredRun stored = run_load(&game->internal->folder, mode);
    bool is_waiting = stored_run_is_waiting(&stored, &game->profile);
    stored_run_free(&stored);
    return is_waiting || game->mode == mode;
}

static Notice import_run(Game *game, Mode mode, const Import *import)
{
    StoredRun run = run_parse(game->own_content, mode, import->json);
    bool can_go_on = stored_run_is_waiting(&run, &game->profile);
    stored_run_free(&run);
    if (run.state != SAVE_READY)
        return refuse(import->name, &run.problem);
    if (has_run_under_way(game, mode))
        return tr_notice(NOTICE_FAILURE,
                         "Could not import {file}: such a run is under way here. End it first.",
                         import->name);
    if (!can_go_on)
        return tr_notice(NOTICE_FAILURE, "Could not import {file}: that run has already ended.",
                         import->name);
    Notice written = run_replace(&game->internal->folder, mode, import->text);
    if (written.kind == NOTICE_FAILURE)
        return written;
    game_notify(game, TOPIC_NONE, written);
    return tr_notice(NOTICE_DONE, "Imported the run in {file}.", import->name);
}

static Notice import_profile(Game *game, const Import *import)
{
    Error error;
    Profile profile;
    if (!profile_read(&profile, game->own_content, &game->trophies, import->json, &error))
        return refuse(import->name, &error);
    profile.last_slot = game->profile.last_slot; /* the other copy's slots are not these */
    profile_merge(&game->profile, &profile);
    return tr_notice(NOTICE_DONE, "Added the trophies and records in {file} to yours.", import->name);
}

static Notice import_by_name(Game *game, const Import *import)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (MODE_RULES[mode].run_file && is_named_after(import->name, MODE_RULES[mode].run_file))
            return import_run(game, mode, import);
    if (is_named_after(import->name, SETTINGS_FILE))
        return tr_notice(NOTICE_WARNING, "{file} holds options, which are not imported.", import->name);
    return is_named_after(import->name, PROFILE_FILE) ? import_profile(game, import)
                                                      : import_campaign(game, import);
}

static Notice import_text(Game *game, const char *name, const char *text, size_t size)
{
    if (!text)
        return tr_notice(NOTICE_FAILURE, "Could not import {file}: it is too large, or cannot be read.",
                         name);
    if (strncmp(text, "PK", 2) == 0)
        return tr_notice(NOTICE_FAILURE, "Unpack {file}, and import the files that are in it.", name);
    Error error;
    FolderLock lock;
    cJSON *json = json_parse(text, size, &error);
    bool locked = json && folder_lock(&lock, game->folder.text, &error);
    Notice notice = locked ? import_by_name(game, &(Import){name, text, json}) : refuse(name, &error);
    if (locked)
        folder_unlock(&lock);
    cJSON_Delete(json);
    return notice;
}

void game_import(Game *game, const char *name, const char *text, size_t size)
{
    game_wait_for_writes(game);
    game_notify(game, TOPIC_NONE, import_text(game, name, text, size));
    game_autosave(game);
}
