#include "ui/tip.h"

#include "ui/paint.h"

enum { TIP_HEIGHT = 32 };

void tip_draw(const Ui *ui, const Widget *widget)
{
    Pen pen = {TYPE_TAG, .align = ALIGN_CENTRE};
    float width = pen_width(ui, pen, widget->tip) + 2 * SPACE_M;
    Rect tag = {clamp_float(rect_centre(widget->rect).x - width / 2, SPACE_S, VIEW_WIDTH - SPACE_S - width),
                widget->rect.y - TIP_HEIGHT - SPACE_XS, width, TIP_HEIGHT};
    draw_panel(ui->canvas, &(Panel){tag, RADIUS_S, THEME_NIGHT, .border = THEME_DIM});
    paint_line(ui, tag, pen, widget->tip);
}
