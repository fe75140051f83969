#include "scenes/workshop/panel.h"

#include <stdlib.h>

enum { ROW_HEIGHT = 24, CAPTION_HEIGHT = 34, MOST_PROBLEM_HEIGHT = 7 * ROW_HEIGHT, LONGEST_COMMAND = 120 };

/* What does not fit the panel is left out, so the lists come in the order of their use. */
static bool take_row(Rect *rest, float height, Rect *row)
{
    if (rest->h < height)
        return false;
    *row = band(cut_top(rest, height), max_float(height, LINE_HEIGHT));
    return true;
}

static void draw_caption(const Ui *ui, Rect *rest, const char *text)
{
    Rect row;
    if (rest->h >= CAPTION_HEIGHT + ROW_HEIGHT && take_row(rest, CAPTION_HEIGHT, &row))
        paint_caption(ui, row, text);
    else
        rest->h = 0;
}

static void draw_pair(const Ui *ui, Rect *rest, const char *name, const char *value, Color color)
{
    Rect row;
    if (!take_row(rest, ROW_HEIGHT, &row))
        return;
    cut_right(&row, paint_line(ui, row, PEN(TYPE_SMALL, color, ALIGN_RIGHT), value) + SPACE_S);
    paint_line(ui, row, PEN(TYPE_TAG), name);
}

/* As it stands in the file, but for its outer brackets and its quotes. */
static const char *describe_command(const Workshop *workshop, const Ui *ui, const Script *script, int index)
{
    const cJSON *commands = json_member(json_member(workshop->source, "scripts"), script->name);
    char *json = cJSON_PrintUnformatted(cJSON_GetArrayItem(commands, index));
    char text[2 * LONGEST_COMMAND + 1], *end = text;
    for (const char *letter = json + 1; letter[1] && letter < json + LONGEST_COMMAND; letter++) {
        if (*letter != '"')
            *end++ = *letter;
        if ((*letter == ':' || *letter == ',') && letter[1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
    free(json);
    char whole[LONGEST_COMMAND - UTF8_LONGEST]; /* shorter, so that no half of a letter is left at its end */
    return arena_copy_text(ui->texts, FORMAT(whole, "%s", text));
}

static void draw_script(const Workshop *workshop, const Ui *ui, const Flight *flight, int index, Rect *rest)
{
    const Script *script = &flight->mission->scripts[index];
    const ScriptState *state = &flight->world.scripts[index];
    Rect row;
    if (!state->running || state->next >= script->command_count || rest->h < 2 * ROW_HEIGHT)
        return;
    draw_pair(ui, rest, arena_format(ui->texts, "%s[%d]", script->name, state->next),
              format_clock(ui, state->waited), THEME_DIM);
    if (take_row(rest, ROW_HEIGHT, &row))
        paint_line(ui, row, PEN(TYPE_SMALL, THEME_ACCENT_LIT),
                   describe_command(workshop, ui, script, state->next));
}

static void draw_objectives(const Ui *ui, const Flight *flight, Rect *rest)
{
    draw_caption(ui, rest, tr("OBJECTIVES"));
    for (int i = 0; i < flight->mission->objective_count; i++) {
        const Objective *state = &flight->world.objectives[i];
        const char *name = flight->mission->objectives[i].name;
        if (state->status == STATUS_ACTIVE)
            draw_pair(ui, rest, name, format_fraction(ui, state->progress, state->goal), THEME_TEXT);
        else if (state->status == STATUS_DONE)
            draw_pair(ui, rest, name, tr_in("mission state", "Done"), THEME_CATNIP);
        else if (state->status == STATUS_FAILED)
            draw_pair(ui, rest, name, tr_in("mission state", "Failed"), THEME_ALERT);
    }
}

static void draw_groups(const Ui *ui, const Flight *flight, Rect *rest)
{
    const NameTable *names = &flight->mission->tables[TABLE_GROUP];
    draw_caption(ui, rest, tr("GROUPS"));
    for (int i = 0; i < names->count; i++) {
        const Group *group = &flight->world.groups[i];
        if (group->alive > 0)
            draw_pair(ui, rest, names->names[i], format_fraction(ui, group->alive, group->spawned),
                      THEME_GOLD);
    }
}

static const char *describe_state(const Ui *ui, const Flight *flight)
{
    if (flight->world.outcome == OUTCOME_FLYING)
        return tr_format(ui->texts, "Checkpoint {number}", flight->checkpoint.checkpoints);
    return flight->world.outcome == OUTCOME_WON ? tr("The mission is won.") : tr("The mission is lost.");
}

void workshop_panel_draw(const Workshop *workshop, const Ui *ui, const Flight *flight)
{
    const Mission *mission = flight->mission;
    Rect rest = workshop_panel_area(ui);
    /* A long name or command is cut short, as is meant. */
    Ui lenient = *ui;
    lenient.overflow = NULL;
    ui = &lenient;
    draw_rect(ui->canvas, rest, THEME_PANEL);
    rest = inset(rest, SPACE_M, SPACE_S);
    draw_pair(ui, &rest, describe_state(ui, flight), format_clock(ui, flight->world.tick), THEME_TEXT);
    if (workshop->problem.text[0])
        cut_top(&rest,
                paint_text(ui, (Rect){rest.x, rest.y, rest.w, MOST_PROBLEM_HEIGHT},
                           PEN(TYPE_SMALL, THEME_ALERT), error_translate(ui->texts, &workshop->problem)));
    paint_text(
        ui, cut_bottom(&rest, 3 * ROW_HEIGHT), PEN(TYPE_SMALL, THEME_DIM),
        tr("Drag to pan, and turn the wheel to zoom. A click copies the point. Saving the file reloads it."));
    draw_caption(ui, &rest, tr("SCRIPTS"));
    draw_script(workshop, ui, flight, mission->main_script, &rest);
    for (int i = 0; i < mission->script_count; i++)
        if (i != mission->main_script)
            draw_script(workshop, ui, flight, i, &rest);
    draw_objectives(ui, flight, &rest);
    draw_groups(ui, flight, &rest);
}
