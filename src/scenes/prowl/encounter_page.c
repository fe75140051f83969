/* A word with one of the cast: what they ask, the answers with their prices, and their reply. */
#include "content/text_boxes.h"
#include "prowl/deals.h"
#include "prowl/encounters.h"
#include "prowl/route.h"
#include "scenes/common/campaign_art.h"
#include "scenes/common/fitted_kit.h"
#include "scenes/prowl/gift_text.h"
#include "scenes/prowl/pages.h"

enum { BUST_SIZE = 400, SPEECH_HEIGHT = 200, ODDS_WIDTH = 60, BUTTON_WIDTH = 260, CHOICE_PADDING = 10 };

typedef struct EncounterLayout {
    Rect bust, speech, choices, build;
} EncounterLayout;

static EncounterLayout lay_out(void)
{
    EncounterLayout layout = {.choices = PAGE_AREA, .bust = PAGE_AREA};
    layout.bust = cut_column(&layout.choices, BUST_SIZE, SPACE_L);
    layout.build = cut_bottom(&layout.bust, layout.bust.h - BUST_SIZE);
    layout.speech = cut_row(&layout.choices, SPEECH_HEIGHT, SPACE_M);
    return layout;
}

static int consequence_count(const Choice *choice)
{
    return choice->odds < 100 ? 2 : 1;
}

static void paint_choice(const Ui *ui, const Widget *widget)
{
    const App *app = widget->subject;
    const Prowl *run = &app->game->prowl;
    const Choice *choice = &route_encounter(run, app->game->prowl_data, run->at)->choices[widget->index];
    Rect rest = inset(widget->rect, SPACE_L, CHOICE_PADDING);
    paint_plate_as(ui, widget, widget->disabled);
    paint_line(ui, cut_top(&rest, LINE_HEIGHT),
               PEN(TYPE_STRONG, widget->disabled  ? THEME_FAINT
                                : widget->focused ? THEME_ACCENT_LIT
                                                  : THEME_TEXT),
               widget->label);
    for (int i = 0; i < consequence_count(choice); i++) {
        Rect line = cut_top(&rest, LINE_HEIGHT);
        if (choice->odds < 100)
            paint_line(ui, cut_left(&line, ODDS_WIDTH), PEN(TYPE_TAG, THEME_DIM),
                       format_percent(ui, i == 0 ? choice->odds : 100 - choice->odds));
        paint_gift(app, line, &choice->consequences[i].gift);
    }
}

/* What the twist in its price does, or NULL. */
static const char *explain_twist(const App *app, const Choice *choice)
{
    FOR_EACH (consequence, choice->consequences, consequence_count(choice)) {
        const Piece *twist = prowl_data_piece(app->game->prowl_data, PIECE_TWIST, consequence->gift.twist);
        if (twist)
            return tr(twist->about);
    }
    return NULL;
}

/* Returns whether any of them can be made. */
static bool choices_menu(App *app, const Encounter *encounter, Rect *rest, int *chosen)
{
    bool any = false;
    for (int i = 0; i < encounter->choice_count; i++) {
        const Choice *choice = &encounter->choices[i];
        bool possible = choice_can_be_made(&app->game->prowl, app->game->prowl_data, choice);
        Rect place =
            cut_row(rest, (1 + consequence_count(choice)) * LINE_HEIGHT + 2 * CHOICE_PADDING, SPACE_S);
        if (ui_button(&app->ui,
                      (Widget){place, tr(choice->text), "choice", i,
                               .help = possible ? explain_twist(app, choice)
                                                : tr("You cannot pay for this, or have no room for it."),
                               .preferred = possible && !any, .disabled = !possible, .paint = paint_choice,
                               .subject = app}))
            *chosen = i;
        any |= possible;
    }
    return any;
}

static bool answer_menu(App *app)
{
    Prowl *run = &app->game->prowl;
    const ProwlData *data = app->game->prowl_data;
    const Encounter *encounter = route_encounter(run, data, run->at);
    Rect rest = lay_out().choices;
    int chosen = NONE;
    if (run->phase == PROWL_ENCOUNTER && encounter && choices_menu(app, encounter, &rest, &chosen)) {
        if (chosen != NONE)
            encounter_choose(run, data, chosen);
        return chosen != NONE;
    }
    rest = cut_bottom(&rest, BUTTON_HEIGHT);
    if (!ui_button(&app->ui, (Widget){cut_right(&rest, BUTTON_WIDTH), tr("Move On"), "move_on",
                                      .icon = "play", .preferred = true, .primary = true}))
        return false;
    prowl_move_on(run, data);
    return true;
}

bool encounter_page_menu(App *app)
{
    const Prowl *run = &app->game->prowl;
    if (answer_menu(app))
        return true;
    if (route_encounter(run, app->game->prowl_data, run->at))
        fitted_kit_menu(app, &run->kit, inset(lay_out().build, SPACE_M, SPACE_S),
                        run->phase == PROWL_REPLY ? "move_on" : "choice");
    return false;
}

void encounter_page_draw(const App *app)
{
    const Ui *ui = &app->ui;
    const Prowl *run = &app->game->prowl;
    const Encounter *encounter = route_encounter(run, app->game->prowl_data, run->at);
    if (!encounter)
        return;
    const Consequence *reply =
        run->phase == PROWL_REPLY ? encounter_consequence(run, app->game->prowl_data) : NULL;
    const CastMember *speaker = &app->content->cast[encounter->line.who];
    EncounterLayout layout = lay_out();
    paint_picture(ui, bust_picture(ui, speaker, reply ? reply->mood : encounter->line.mood), layout.bust,
                  COLOR_WHITE);
    paint_panel(ui, layout.build);
    paint_speech(ui, layout.speech, THEME_LIT, false);
    Rect text = inset(layout.speech, SPACE_L, SPACE_M);
    paint_speaker_name(ui, speaker, cut_top(&text, LINE_HEIGHT));
    paint_text(ui, text, PEN(TYPE_PROSE, .middle = true), tr(reply ? reply->reply : encounter->line.text));
    if (!reply)
        return;
    Rect outcome = cut_top(&layout.choices, 2 * (LINE_HEIGHT + CHOICE_PADDING));
    paint_panel(ui, outcome);
    outcome = inset(outcome, SPACE_L, CHOICE_PADDING);
    paint_line(ui, cut_top(&outcome, LINE_HEIGHT), PEN(TYPE_STRONG, THEME_DIM),
               tr(encounter->choices[run->choice].text));
    paint_gift(app, outcome, &reply->gift);
}
