/* Every screen in a pseudo-language, which shows up text that skipped the lookup, was glued from pieces or
 * was cut by a limit in bytes.
 *
 * A translation is its English in fullwidth letters, of three bytes each, in brackets, and padded to overflow
 * any small buffer. The linker sends the game's calls to draw and measure text through this file, which
 * checks the text and passes the English on, so that every screen keeps its layout. */
#include <ctype.h>
#include <stdlib.h>

#include "campaign/shop.h"
#include "scenes/stage/stage.h"
#include "tour.h"

enum { OPEN = 0x27E6, CLOSE = 0x27E7, PAD = 0x2060, FULLWIDTH = 0xFEE0, PAD_COUNT = 200, BUCKETS = 1024 };

typedef struct Translation {
    const char *english, *text;
    struct Translation *next;
} Translation;

typedef struct PseudoLanguage {
    Language language;
    Arena arena;
    Translation *known[BUCKETS];
    const RunningGame *running;
    int depth; /* of brackets. A prompt is drawn in pieces, round its keys */
    int drawn;
    Error fault; /* the first, or "" */
} PseudoLanguage;

static PseudoLanguage pseudo; /* the wrappers can be given nothing */

static const char *make_translation(const char *english)
{
    char *text = arena_take(&pseudo.arena, strlen(english) + PAD_COUNT + 3, UTF8_LONGEST);
    char *end = utf8_put(text, OPEN);
    for (bool in_name = false; *english;) {
        uint32_t letter = utf8_next(&english);
        in_name = letter == '{' || (in_name && letter != '}');
        end = utf8_put(end, !in_name && letter < 0x80 && isalpha((int)letter) ? letter + FULLWIDTH : letter);
    }
    for (int i = 0; i < PAD_COUNT; i++)
        end = utf8_put(end, PAD);
    utf8_put(end, CLOSE);
    return text;
}

static const char *find_translation(Language *language, Phrase phrase)
{
    (void)language;
    const char *english = phrase.plural && phrase.count != 1 ? phrase.plural : phrase.english;
    if (strstr(english, "⟦") && !pseudo.fault.text[0])
        error_set(&pseudo.fault, "looked up twice: %s", english);
    Translation **bucket = &pseudo.known[widget_key(english, 0) % BUCKETS];
    for (const Translation *known = *bucket; known; known = known->next)
        if (strcmp(known->english, english) == 0)
            return known->text;
    Translation *added = arena_take(&pseudo.arena, 1, sizeof *added);
    *added = (Translation){arena_copy_text(&pseudo.arena, english), make_translation(english), *bucket};
    *bucket = added;
    return added->text;
}

/* For the caller to free. */
static char *to_english(const char *text)
{
    char *english = allocate(strlen(text) + 1, 1), *end = english;
    while (*text) {
        uint32_t letter = utf8_next(&text);
        if (letter != OPEN && letter != CLOSE && letter != PAD)
            end =
                utf8_put(end, letter > FULLWIDTH && letter < FULLWIDTH + 0x80 ? letter - FULLWIDTH : letter);
    }
    return english;
}

/* The user's folder, a file's name, a seed, an author, and the names and commands that the workshop quotes
 * from a mission are the same in every language. */
static bool is_not_prose(const char *text)
{
    const App *app = pseudo.running->app;
    if (app->scene == SCENE_STAGE && ((const Stage *)app->state)->page == PAGE_WORKSHOP)
        return true;
    const char *dot = strrchr(text, '.');
    return strstr(text, pseudo.running->folder.text) == text || (dot && strcmp(dot, ".json") == 0) ||
           strstr(text, "The KIT-E studio") || (strlen(text) == 8 && strspn(text, "0123456789ABCDEF") == 8);
}

static void check_drawn(const char *text)
{
    int sentences = 0;
    bool skipped = false, stray = false;
    for (const char *cursor = text; *cursor;) {
        uint32_t letter = utf8_next(&cursor);
        skipped |= letter < 0x80 && isalpha((int)letter);
        sentences += letter == OPEN && pseudo.depth == 0;
        stray |= letter != OPEN && pseudo.depth == 0;
        pseudo.depth += (letter == OPEN) - (letter == CLOSE);
    }
    pseudo.drawn++;
    const char *fault = skipped && !is_not_prose(text)               ? "skipped the lookup"
                        : sentences > 1 || (sentences == 1 && stray) ? "glued from pieces"
                                                                     : NULL;
    if (fault && !pseudo.fault.text[0]) {
        char *english = to_english(text);
        error_set(&pseudo.fault, "%s: %s", fault, english);
        free(english);
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier)
Vec2 __real_text_measure(Canvas *canvas, const TextStyle *style, const char *text);
Vec2 __real_text_reveal(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text, int shown);
Vec2 __wrap_text_measure(Canvas *canvas, const TextStyle *style, const char *text);
Vec2 __wrap_text_reveal(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text, int shown);
Vec2 __wrap_text_draw(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text);

Vec2 __wrap_text_measure(Canvas *canvas, const TextStyle *style, const char *text)
{
    char *english = to_english(text);
    Vec2 size = __real_text_measure(canvas, style, english);
    free(english);
    return size;
}

Vec2 __wrap_text_reveal(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text, int shown)
{
    if (pseudo.running)
        check_drawn(text);
    char *english = to_english(text);
    Vec2 size = __real_text_reveal(canvas, at, style, english, shown);
    free(english);
    return size;
}

Vec2 __wrap_text_draw(Canvas *canvas, Vec2 at, const TextStyle *style, const char *text)
{
    return __wrap_text_reveal(canvas, at, style, text, INT32_MAX);
}
// NOLINTEND(bugprone-reserved-identifier)

static int set_up(void **state)
{
    running_set_up(state);
    RunningGame *running = *state;
    pseudo = (PseudoLanguage){{find_translation}, .running = running};
    language_use(&pseudo.language);
    robot_wait(&running->robot, 1);
    return 0;
}

static int tear_down(void **state)
{
    language_use(NULL);
    pseudo.running = NULL;
    running_tear_down(state);
    arena_free(&pseudo.arena);
    return 0;
}

/* A text that was cut short leaves a bracket open for good. */
static void assert_all_was_translated(void)
{
    assert_string_equal(pseudo.fault.text, "");
    assert_int_equal(pseudo.depth, 0);
    assert_true(pseudo.drawn > 100);
}

/* Draws every toast that is waiting. */
static void read_toasts(RunningGame *running)
{
    game_loss_on_quitting(running->game);
    robot_wait(&running->robot, 1);
    assert_true(running->app->ui.toasts.count > 0);
    while (running->app->ui.toasts.count > 0)
        robot_wait(&running->robot, TICKS_PER_SECOND);
}

static void draw_line_of(RunningGame *running, const char *text)
{
    pseudo.fault = (Error){""};
    paint_line(&running->app->ui, VIEW_AREA, PEN(TYPE_BODY), text);
}

APP_TEST(each_kind_of_fault_is_caught)
{
    Arena *texts = running->app->ui.texts;
    char small[512];
    draw_line_of(running, tr_format(texts, "Bound for {planet}", "Radish"));
    assert_contains(pseudo.fault.text, "skipped");
    draw_line_of(running, arena_format(texts, "%s %d", tr("Slot"), 2));
    assert_contains(pseudo.fault.text, "glued");
    draw_line_of(running, FORMAT(small, "%s", tr("Back")));
    assert_int_equal(pseudo.depth, 1);
}

APP_TEST(the_tour_by_keyboard)
{
    tour(running, DEVICE_KEYBOARD, false);
    assert_all_was_translated();
}

APP_TEST(the_tour_by_controller)
{
    tour(running, DEVICE_PAD, false);
    assert_all_was_translated();
}

APP_TEST(every_item_and_a_finished_campaign)
{
    Campaign *campaign = &running->game->campaign;
    running_pick_up(running, DEVICE_MOUSE);
    running_start_campaign(running);
    PRESS("planet#1", "shop");
    campaign->catnip = 2500000;
    campaign->bestiary[campaign_bestiary(campaign).ships[0]] = (BestiaryEntry){2, 1234};
    for (int item = 0; item < campaign->content->item_count; item++) {
        PRESS(campaign->content->items[item].kind == ITEM_MODULE ? "modules" : "ship",
              WIDGET_NAME("item", item));
        if (shop_offer(campaign, item).buy == DEAL_DONE)
            PRESS("deal");
    }
    PRESS("combinations");
    for (int i = 0; i < campaign->content->combination_count; i++) {
        campaign->found[i] = i % 2;
        PRESS(WIDGET_NAME("combination", i));
    }
    for (int planet = 0; planet < campaign->content->mission_count; planet++) {
        campaign->done[planet] = true;
        campaign->records[planet] = (PlanetRecord){MEDAL_PAR, .best_score = {12345, 12345}};
        campaign->records[planet].best_ticks[planet % RANKING_COUNT] = 6000;
    }
    PRESS("stats", "missions", "bestiary", "planets", "system#1", "comms", "saves");
    assert_all_was_translated();
}

APP_TEST(notices_errors_and_questions_about_files)
{
    write_text(path_join(running->folder.text, "save03.json").text, "{\"game\":");
    write_text(path_join(running->folder.text, "save04.json").text, "{\"version\": 999}");
    running_start_campaign(running);
    PRESS("saves", "slot#1", "save");
    read_toasts(running);
    running->game->campaign.catnip = 77;
    assert_true(running_slot(running, 1)->has_manual);
    PRESS("load", "cancel", "slot#4", "slot#3", "save", "confirm_save");
    read_toasts(running);
    PRESS("delete", "confirm_delete");
    read_toasts(running);
    inject_quit();
    robot_settle(&running->robot);
    PRESS("cancel", "slot#1");
    write_text(path_join(running->folder.text, "save01.json").text, "{\"version\": 999}");
    running->game->settings.autosave = false;
    PRESS("load", "confirm_load");
    read_toasts(running);
    assert_all_was_translated();
}

/* The autopilot flies each for a minute, and then loses it. */
APP_TEST(every_mission_with_its_radio_log_and_defeat)
{
    App *app = running->app;
    app->options.autopilot = SKILL_EXPERT;
    app->pilot = autopilot_make(SKILL_EXPERT, 0, 1);
    running->game->settings.damage_taken = 0;
    for (int planet = 0; planet < app->content->mission_count; planet++) {
        scene_manager_leave(app);
        game_practise(running->game, planet, DIFFICULTY_EASY);
        scene_manager_enter(app, SCENE_STAGE);
        World *world = &running->game->flight->world;
        robot_wait(&running->robot, 0);
        for (int second = 0; second < 60 && world->outcome == OUTCOME_FLYING; second += 3)
            robot_wait(&running->robot, 3 * TICKS_PER_SECOND);
        world->outcome = OUTCOME_LOST;
        robot_wait(&running->robot, 2 * DEFEAT_TICKS);
        PRESS("radio_log");
    }
    assert_all_was_translated();
}

APP_TEST(popups_a_rewind_and_an_offer)
{
    PRESS("survival", "new_run");
    running_tap(running, MENU_ACCEPT);
    Stage *stage = running->app->state;
    World *world = &running->game->flight->world;
    Events events = {0};
    for (int pickup = 0; pickup < PICKUP_KINDS; pickup++)
        events.items[events.count++] = (Event){EVENT_PICKUP, .pickup = pickup, .amount = 2};
    hud_tick(&stage->hud, &events);
    robot_wait(&running->robot, 8);
    rewind_begin(&stage->rewind, stage->view, world, &events);
    while (rewind_is_showing(&stage->rewind))
        robot_wait(&running->robot, 20);
    for (int item = 0; item < running->app->content->item_count; item++) {
        world->offer[0] = item;
        world->offer_count = 1;
        robot_wait(&running->robot, 2);
    }
    assert_int_equal(stage->page, PAGE_OFFER);
    assert_all_was_translated();
}

#define ENTRY(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(each_kind_of_fault_is_caught),
        ENTRY(the_tour_by_keyboard),
        ENTRY(the_tour_by_controller),
        ENTRY(every_item_and_a_finished_campaign),
        ENTRY(notices_errors_and_questions_about_files),
        ENTRY(every_mission_with_its_radio_log_and_defeat),
        ENTRY(popups_a_rewind_and_an_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
