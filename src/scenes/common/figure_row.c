#include "scenes/common/figure_row.h"

static const char *format_figure(const Ui *ui, int tenths)
{
    if (tenths == FIGURE_ALL)
        /* TRANSLATORS: in place of a number, after "Ships pierced". */
        return tr_in("ships pierced", "All");
    return tenths % 10 ? format_tenths(ui, tenths) : arena_format(ui->texts, "%d", tenths / 10);
}

static const char *format_before(const Ui *ui, const Figure *figure)
{
    return figure->trend && !figure->is_new
               ? tr_format(ui->texts, "{before} →", format_figure(ui, figure->before))
               : "";
}

float figure_width(const Ui *ui, const Figure *figure)
{
    return pen_width(ui, PEN(TYPE_SMALL), tr(figure->label)) +
           pen_width(ui, PEN(TYPE_SMALL), format_before(ui, figure)) +
           pen_width(ui, PEN(TYPE_TAG), format_figure(ui, figure->after)) + 2 * SPACE_S;
}

void paint_figure(const Ui *ui, Rect row, const Figure *figure)
{
    Pen after = {TYPE_TAG,
                 figure->trend > 0   ? THEME_CATNIP
                 : figure->trend < 0 ? THEME_ALERT
                                     : THEME_TEXT,
                 ALIGN_RIGHT};
    cut_right(&row, paint_line(ui, row, after, format_figure(ui, figure->after)) + SPACE_S);
    cut_right(&row, paint_line(ui, row, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), format_before(ui, figure)));
    paint_line(ui, row, PEN(TYPE_SMALL, THEME_DIM), tr(figure->label));
}
