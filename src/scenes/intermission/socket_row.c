/* The modules that are fitted, in a row over the shelves. */
#include "scenes/common/campaign_art.h"
#include "scenes/intermission/shelves.h"

enum { SOCKET_SIZE = 40 };

static Rect socket_place(Rect bar, int socket)
{
    Rect row = cut_right(&bar, MOST_SOCKETS * (SOCKET_SIZE + SPACE_XS) - SPACE_XS);
    return band(column_of(row, socket, MOST_SOCKETS, SPACE_XS), SOCKET_SIZE);
}

bool socket_row_menu(App *app, Rect bar, int *chosen)
{
    const Kit *kit = &app->game->campaign.kit;
    bool pressed = false;
    for (int socket = 0; socket < kit->module_count; socket++) {
        Widget button = {socket_place(bar, socket), .id = "socket", .index = socket,
                         .tip = tr(app->content->items[kit->modules[socket]].title)};
        if (ui_widget(&app->ui, button).pressed) {
            *chosen = kit->modules[socket];
            pressed = true;
        }
    }
    return pressed;
}

void socket_row_draw(const App *app, Rect bar)
{
    const Campaign *campaign = &app->game->campaign;
    for (int socket = 0; socket < MOST_SOCKETS; socket++) {
        Rect place = socket_place(bar, socket);
        bool open = socket < campaign_sockets(campaign);
        draw_panel(app->canvas,
                   &(Panel){place, RADIUS_S, THEME_NIGHT, .border = open ? THEME_ACCENT : THEME_LINE});
        if (socket < campaign->kit.module_count)
            paint_picture(&app->ui,
                          art_name(app->content, app->content->items[campaign->kit.modules[socket]].art),
                          inset(place, 2, 2), COLOR_WHITE);
        else if (!open)
            paint_icon(&app->ui, "lock", rect_centre(place), ICON_S, THEME_FAINT);
    }
    bar.w = socket_place(bar, 0).x - bar.x - SPACE_S;
    paint_line(&app->ui, bar, PEN(TYPE_SMALL, THEME_DIM, ALIGN_RIGHT), tr("Sockets"));
}
