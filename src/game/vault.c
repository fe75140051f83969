#include "game/vault.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/utf8.h"

const char *const SAVE_STATE_NAMES[] = {"empty", "ready", "damaged", "newer", NULL};

static const char BACKUP[] = ".bak";

Sheet sheet_read(const char *path, SheetReader reader)
{
    Sheet sheet = {0};
    if (file_is_missing(path))
        return sheet;
    sheet.text = file_read(path, &sheet.size, &sheet.problem);
    sheet.state =
        sheet.text ? reader.read(sheet.text, sheet.size, reader.target, &sheet.problem) : SAVE_DAMAGED;
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->text);
    *sheet = (Sheet){0};
}

bool sheet_equal(const Sheet *a, const Sheet *b)
{
    return a->text && b->text && a->size == b->size && memcmp(a->text, b->text, a->size) == 0;
}

uint64_t sheet_checksum(const Sheet *sheet)
{
    return sheet->text ? checksum(0, sheet->text, sheet->size) : 0;
}

void vault_open(Vault *vault, const char *path, SheetReader reader)
{
    *vault = (Vault){.path = path_extend(path, ""), .file = sheet_read(path, reader)};
    Path backup = path_extend(path, BACKUP);
    if (vault->file.state == SAVE_DAMAGED)
        vault->backup = sheet_read(backup.text, reader);
}

void vault_close(Vault *vault)
{
    sheet_free(&vault->file);
    sheet_free(&vault->backup);
}

const Sheet *vault_best(const Vault *vault)
{
    if (vault->file.state == SAVE_READY)
        return &vault->file;
    return vault->backup.state == SAVE_READY ? &vault->backup : NULL;
}

Error vault_problem(const Vault *vault)
{
    Error problem = {0};
    if (vault->file.problem.text[0])
        error_set(&problem, "%s: %s.%s", path_name(vault->path.text), vault->file.problem.text,
                  vault->backup.state == SAVE_READY ? " Its backup stands in." : "");
    return problem;
}

bool vault_unused_path(Path *unused, const char *path, const char *label, Error *error)
{
    bool taken = true;
    for (int number = 1; taken; number++) {
        char suffix[64];
        *unused = path_extend(path, FORMAT(suffix, ".%s-%d", label, number));
        if (!file_probe(unused->text, &taken, error))
            return false;
    }
    return true;
}

bool vault_set_aside(const char *path, const char *label, Error *error)
{
    Path aside;
    return file_is_missing(path) ||
           (vault_unused_path(&aside, path, label, error) && file_move(path, aside.text, error));
}

/* Copied where possible: moving it would leave the slot looking empty until the new file arrives. */
bool vault_keep_file(Vault *vault, const char *label, Error *error)
{
    const Sheet *file = &vault->file;
    if (!vault_unused_path(&vault->aside, vault->path.text, label, error))
        return false;
    return file->text ? file_replace(vault->aside.text, file->text, file->size, error)
                      : file_move(vault->path.text, vault->aside.text, error);
}

/* Makes it safe to replace or remove the file, and in time its backup. */
static bool clear_the_way(Vault *vault, const char *backup, Error *error)
{
    bool backup_is_known = vault_best(vault) && !file_is_folder(backup);
    if (!backup_is_known && !vault_set_aside(backup, "old", error))
        return false;
    SaveState state = vault->file.state;
    return state == SAVE_READY || state == SAVE_EMPTY ||
           vault_keep_file(vault, SAVE_STATE_NAMES[state], error);
}

/* After a failure, puts back what vault_keep_file moved, so that its backup goes on standing in. */
static void put_back(const Vault *vault)
{
    Error ignored;
    if (vault->aside.text[0] && file_is_missing(vault->path.text))
        file_move(vault->aside.text, vault->path.text, &ignored);
}

bool vault_write(Vault *vault, const char *text, Error *error)
{
    size_t size = strlen(text);
    if (size > FILE_SIZE_LIMIT)
        return error_set(error, "it would be larger than the limit of %d MiB", FILE_SIZE_LIMIT >> 20);
    const Sheet *old = &vault->file;
    Path backup = path_extend(vault->path.text, BACKUP);
    if (clear_the_way(vault, backup.text, error) &&
        (old->state != SAVE_READY || file_replace(backup.text, old->text, old->size, error)) &&
        file_replace(vault->path.text, text, size, error))
        return true;
    put_back(vault);
    return false;
}

bool vault_erase(Vault *vault, Error *error)
{
    Path backup = path_extend(vault->path.text, BACKUP);
    return clear_the_way(vault, backup.text, error) && file_remove(vault->path.text, error) &&
           file_remove(backup.text, error);
}
