#include "scenes/common/item_note.h"

#include "scenes/common/figure_row.h"
#include "scenes/common/item_kind.h"

enum { NOTE_WIDTH = 420, TEXT_WIDTH = NOTE_WIDTH - 2 * SPACE_M, TITLE_HEIGHT = 32 };
#define SHADOW_OPACITY 0.8f

typedef struct Paragraph {
    Color color;
    const char *text;
} Paragraph;

typedef struct NoteText {
    const char *title, *level;
    ItemKindTag kind;
    Paragraph paragraphs[MODULE_RANKS + 1];
    int paragraph_count;
    Figures figures;
} NoteText;

static void add(NoteText *text, Color color, const char *words)
{
    int count = text->paragraph_count;
    text->paragraphs[count] = (Paragraph){color, words};
    text->paragraph_count = count + 1;
}

static NoteText write_note(const Ui *ui, const ItemNote *note)
{
    if (note->combination)
        /* TRANSLATORS: the kind of thing that two modules make together. */
        return (NoteText){tr(note->combination->title),
                          "",
                          {tr("Combination"), THEME_DIM},
                          {{THEME_TEXT, tr(note->combination->about)}},
                          1};
    const ItemDef *item = &note->content->items[note->item];
    NoteText text = {tr(item->title),
                     "",
                     item_kind_tag(ui, note->content, item),
                     {{THEME_TEXT, tr(item->about)}},
                     1,
                     figures_for_fitted(note->content, note->kit, note->item)};
    if (item->drawback[0])
        add(&text, THEME_ALERT, tr(item->drawback));
    if (item->kind == ITEM_UPGRADE)
        text.level = tr_format(ui->texts, "Level {level} of {top_level}", 1 + kit_level(note->kit, item),
                               item->level_count);
    if (item->kind != ITEM_MODULE)
        return text;
    int raises = note->kit->raises[kit_socket_of(note->kit, note->item)];
    text.level = tr_format(ui->texts, "Rank {rank}", 1 + raises);
    for (int rank = 1; rank <= raises; rank++)
        add(&text, THEME_GOLD,
            tr_format(ui->texts, "Rank {rank}: {about}", 1 + rank, tr(item->ranks[rank].about)));
    return text;
}

static float paragraph_height(const Ui *ui, const Paragraph *paragraph)
{
    return ceilf(pen_height(ui, PEN(TYPE_SMALL), TEXT_WIDTH, paragraph->text)) + SPACE_XS;
}

Vec2 item_note_size(const Ui *ui, const ItemNote *note)
{
    NoteText text = write_note(ui, note);
    float height = 2 * SPACE_S + TITLE_HEIGHT + LINE_HEIGHT + text.figures.count * FIGURE_HEIGHT + SPACE_XS;
    FOR_EACH (paragraph, text.paragraphs, text.paragraph_count)
        height += paragraph_height(ui, paragraph);
    return vec(NOTE_WIDTH, height);
}

void paint_item_note(const Ui *ui, const ItemNote *note, Rect box)
{
    NoteText text = write_note(ui, note);
    draw_panel(ui->canvas, &(Panel){box, RADIUS_S, THEME_NIGHT, .border = THEME_DIM,
                                    .glow = color_alpha(THEME_NIGHT, SHADOW_OPACITY)});
    box = inset(box, SPACE_M, SPACE_S);
    paint_line(ui, cut_top(&box, TITLE_HEIGHT), PEN(TYPE_MENU, THEME_GOLD), text.title);
    Rect row = cut_top(&box, LINE_HEIGHT);
    cut_right(&row, paint_line(ui, row, PEN(TYPE_TAG, THEME_DIM, ALIGN_RIGHT), text.level));
    paint_line(ui, row, PEN(TYPE_TAG, text.kind.color), text.kind.text);
    FOR_EACH (paragraph, text.paragraphs, text.paragraph_count)
        paint_text(ui, cut_top(&box, paragraph_height(ui, paragraph)), PEN(TYPE_SMALL, paragraph->color),
                   paragraph->text);
    FOR_EACH (figure, text.figures.items, text.figures.count)
        paint_figure(ui, cut_top(&box, FIGURE_HEIGHT), figure);
}
