/* Every trophy's condition, and the gauges that they are made of. */
#include <stdlib.h>

#include "sandbox.h"

#include "campaign/trophy_progress.h"
#include "content/check/check.h"

/* What just earns each trophy. Each reading is "gauge=enough/one step short"; each "+item" is fitted; "xN"
 * is how many such flights it takes. Gauges that are not named read 0. */
static const char *const CASES[][2] = {
    {"cat_flap", "missionsDone=1/0"},
    {"kettle", "system=2/1"},
    {"hearth", "system=3/2"},
    {"bath", "system=4/3"},
    {"skirting", "system=5/4"},
    {"home", "complete=1/0"},
    {"rosettes", "medalsHeld=30/29"},
    {"best_in_show", "medalsHeld=90/89"},
    {"watcher", "bestiaryPercent=90/89"},
    {"basket", "weaponsOwned=12/11"},
    {"sofa", "catnipHeld=3000/2999"},
    {"factory", "won=1/0 campaign=1/0 threat=3/2 upgrades=0/1 modules=0/1"},
    {"snack", "bestGulp=10/9"},
    {"belly", "bestGulp=25/24"},
    {"unfed", "gulps=300/299"},
    {"boned", "gulps=1000/999 x5"},
    {"dignity", "won=1/0 threat=3/2 pounces=0/1"},
    {"small_hours", "won=1/0 pounces=100/99"},
    {"groomed", "won=1/0 kills=20/19 damageTaken=0/1 deaths=0/1"},
    {"meant_it", "won=1/0 hull=1/2"},
    {"ninth", "won=1/0 campaign=1/0 lives=0/1"},
    {"curiosity", "deaths=3/2 x3"},
    {"feet", "won=1/0 deaths=5/4 retries=0/1"},
    {"door", "won=1/0 retries=3/2"},
    {"unblinking", "won=1/0 volleys=100/99 accuracy=80/79"},
    {"velvet", "won=1/0 volleys=0/1 secondaries=0/1"},
    {"other_means", "volleys=0/1 kills=20/19"},
    {"tin", "won=1/0 campaign=1/0 parPercent=66/67"},
    {"cream", "campaign=1/0 medals=3/2"},
    {"pigeons", "won=1/0 threat=4/3 difficulty=4/3"},
    {"stared", "won=1/0 bosses=1/0 damageTaken=0/1 deaths=0/1"},
    {"box", "won=1/0 pilots=2/1"},
    {"scruff", "rescues=5/4 x5"},
    {"shiny", "won=1/0 powerups=6/5"},
    {"doormat", "kills=2500/2499 x2"},
    {"static", "+ricochet +arc kills=60/59"},
    {"tray", "+litter +spring pounces=50/49"},
    {"hairball", "+spit +purr gulps=100/99"},
    {"shelf", "+ember +volatile +shrapnel won=1/0"},
    {"sunbeam", "+loaf won=1/0 pounces=5/6"},
    {"all_night", "survival=1/0 wave=10/9"},
    {"feral", "survival=1/0 wave=20/19"},
    {"routine", "daily=1/0 wave=3/2 x5"},
    {"food", "won=1/0 practice=1/0"},
    {"wardrobe", "bossesBeaten=10/9"},
    {"prowl_kettle", "prowl=1/0 runSystem=2/1"},
    {"prowl_elite", "prowl=1/0 elites=3/2"},
    {"prowl_combinations", "prowl=1/0 combinations=2/1"},
    {"prowl_family", "prowl=1/0 family=3/2"},
    {"prowl_clean_boss", "prowl=1/0 won=1/0 bosses=1/0 damageTaken=0/1"},
    {"prowl_last_life", "prowl=1/0 won=1/0 lives=0/1"},
    {"prowl_glutton", "prowl=1/0 gulps=500/499"},
    {"prowl_won", "prowl=1/0 runWon=1/0"},
    {"prowl_b", "prowl=1/0 runWon=1/0 airframe=2/1"},
    {"prowl_c", "prowl=1/0 runWon=1/0 airframe=3/4"},
    {"prowl_d", "prowl=1/0 runWon=1/0 airframe=4/3"},
    {"prowl_daily", "prowl=1/0 runWon=1/0 runDaily=1/0"},
    {"prowl_warm", "prowl=1/0 runWon=1/0 heat=6/5"},
    {"prowl_hot", "prowl=1/0 runWon=1/0 heat=13/12"},
    {"prowl_nine", "prowl=1/0 runWon=1/0 runDeaths=0/1"},
    {"rush_won", "rush=1/0 runWon=1/0"},
    {"round_again", "complete=1/0 loop=1/0"},
};

typedef struct Attempt {
    Readings readings;
    Kit kit;
    int flights, words;
} Attempt;

static void apply_word(Attempt *attempt, char *word, bool short_of_it)
{
    char *equals = strchr(word, '=');
    if (equals) {
        *equals = '\0';
        NameTable gauges = names_of_list("gauge", GAUGE_NAMES);
        const char *value = short_of_it ? strchr(equals + 1, '/') + 1 : equals + 1;
        attempt->readings.gauges[names_find(&gauges, word)] = (int)strtol(value, NULL, 10);
    } else if (*word == 'x') {
        attempt->flights = (int)strtol(word + 1, NULL, 10) - short_of_it;
    } else if (!short_of_it) {
        kit_fit(&attempt->kit, sandbox_content()->items, sandbox_item(word + 1));
    }
}

/* Falls short in word number `spoilt`, if there is one. Sets how many words there are. */
static bool earns(const TrophyDef *trophy, const char *recipe, int spoilt, int *words)
{
    Attempt attempt = {.kit = sandbox_content()->first_kit, .flights = 1};
    attempt.readings.kit = &attempt.kit;
    char text[128];
    for (char *word = strtok(FORMAT(text, "%s", recipe), " "); word; word = strtok(NULL, " "))
        apply_word(&attempt, word, attempt.words++ == spoilt);
    *words = attempt.words;
    Profile profile = {0}, result = {.flight_count = 1};
    result.trophies[0].progress = trophy_progress(trophy, &attempt.readings);
    for (int flight = 1; flight <= attempt.flights; flight++) {
        result.flights[0] = (uint32_t)flight;
        for (int date = 77; date <= 78; date++) /* a flight that is added twice counts once */
            profile_add_result(&profile, &result, &(Trophies){trophy, 1}, date);
    }
    assert_true(profile.trophies[0].earned == 0 || profile.trophies[0].earned == 77);
    return profile.trophies[0].earned;
}

TEST(each_trophy_is_earned_by_just_enough_and_no_less)
{
    Game *game = sandbox_open();
    assert_int_equal(game->trophies.count, COUNT_OF(CASES));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const TrophyDef *trophy = &game->trophies.items[i];
        assert_string_equal(trophy->name, CASES[i][0]);
        int words;
        if (!earns(trophy, CASES[i][1], NONE, &words))
            fail_msg("%s was not earned", trophy->name);
        for (int spoilt = 0; spoilt < words; spoilt++)
            if (earns(trophy, CASES[i][1], spoilt, &words))
                fail_msg("%s was earned without part %d of its condition", trophy->name, spoilt + 1);
    }
    sandbox_close(game);
}

TEST(each_gauge_measures_its_own_thing)
{
    Game *game = sandbox_open();
    game_new(game, 1, DIFFICULTY_HARD);
    game_launch(game, 0);
    World *world = &game->flight->world;
    world->gains = (Gains){.kills = 11 + 40,
                           .fodder_kills = 40,
                           .powerups = 12,
                           .gulps = 13,
                           .best_gulp = 14,
                           .pounces = 15,
                           .volleys = 16,
                           .secondaries = 17 - 2,
                           .hairballs = 2,
                           .rescues = 18};
    world->costs =
        (Costs){game->flight->mission->par / 2, 200, 38, .damage_taken = 20, .lives_lost = 21, .retries = 22};
    world->wave = 23;
    world->lives = 6;
    world->players[0].hull = 7;
    world->players[1].present = true;
    kit_fit(&world->kit, game->content->items, sandbox_item("arc"));
    kit_fit(&world->kit, game->content->items, sandbox_item("hull"));
    kit_fit(&world->kit, game->content->items, sandbox_item("reload"));
    sandbox_end(game->flight, OUTCOME_WON);
    game->campaign.catnip = 24;
    game->campaign.loop = 25;
    game->campaign.done[0] = game->campaign.owned[sandbox_item("yarn")] = true;
    game->campaign.records[0].medals = MEDAL_PAR | MEDAL_BONUS;
    FORMAT(game->profile.planets[3].boss, "someone");
    FOR_EACH (entry, game->campaign.bestiary, MAX_DEFS)
        entry->met = 1;

    const int expected[GAUGE_COUNT] = {
        [GAUGE_WON] = 1,
        [GAUGE_CAMPAIGN] = 1,
        [GAUGE_DIFFICULTY] = 3,
        [GAUGE_THREAT] = game->flight->mission->threat,
        [GAUGE_PILOTS] = 2,
        [GAUGE_MEDALS] = medals_count(flight_medals(game->flight)),
        [GAUGE_PAR_PERCENT] = 50,
        [GAUGE_HULL] = 7,
        [GAUGE_LIVES] = 6,
        [GAUGE_DEATHS] = 21,
        [GAUGE_RETRIES] = 22,
        [GAUGE_DAMAGE_TAKEN] = 20,
        [GAUGE_VOLLEYS] = 16,
        [GAUGE_SECONDARIES] = 17,
        [GAUGE_ACCURACY] = 19,
        [GAUGE_KILLS] = 11,
        [GAUGE_POUNCES] = 15,
        [GAUGE_GULPS] = 13,
        [GAUGE_BEST_GULP] = 14,
        [GAUGE_POWERUPS] = 12,
        [GAUGE_RESCUES] = 18,
        [GAUGE_WAVE] = 23,
        [GAUGE_MODULES] = 1,
        [GAUGE_UPGRADES] = 2,
        [GAUGE_FAMILY] = 1,
        [GAUGE_LOOP] = 25,
        [GAUGE_MISSIONS_DONE] = 1,
        [GAUGE_SYSTEM] = 1,
        [GAUGE_MEDALS_HELD] = 2,
        [GAUGE_CATNIP_HELD] = 24,
        [GAUGE_WEAPONS_OWNED] = 2 + (game->content->first_kit.secondary != NONE),
        [GAUGE_BESTIARY_PERCENT] = 100,
        [GAUGE_BOSSES_BEATEN] = 1,
    };
    Readings readings = readings_of_flight(game->flight, game_mode(game), false, &game->campaign);
    readings.gauges[GAUGE_BOSSES_BEATEN] =
        readings_of_profile(&game->profile, NULL).gauges[GAUGE_BOSSES_BEATEN];
    for (int gauge = 0; gauge < GAUGE_COUNT; gauge++)
        if (readings.gauges[gauge] !=
            (gauge >= GAUGE_PROWL && gauge <= GAUGE_ELITES ? NONE : expected[gauge]))
            fail_msg("%s reads %d, not %d", GAUGE_NAMES[gauge], readings.gauges[gauge], expected[gauge]);
    sandbox_close(game);
}

static int count_toasts(Game *game)
{
    int count = 0;
    for (Notice notice; game_poll(game, &notice);)
        count += notice.kind == NOTICE_TROPHY;
    return count;
}

TEST(a_trophy_is_announced_once_and_progress_is_kept)
{
    Game *game = sandbox_open();
    int snack = names_find(&game->trophies.names, "snack"),
        boned = names_find(&game->trophies.names, "boned");
    game_new(game, 1, DIFFICULTY_NORMAL);
    for (int flight = 0; flight < 2; flight++) {
        game_launch(game, 0);
        assert_int_equal(count_toasts(game), 0);
        game->flight->world.gains = (Gains){.gulps = 12, .best_gulp = 12};
        game_finish(game);
        game_finish(game);
        assert_int_equal(count_toasts(game), flight == 0);
    }
    game = sandbox_reopen(game);
    assert_true(game->profile.trophies[snack].earned > 0);
    assert_int_equal(game->profile.trophies[boned].progress, 24);
    sandbox_close(game);
}

TEST(the_check_finds_trophies_that_cannot_work)
{
    const TrophyDef flawed[] = {
        {"free", "A", "B", .count = NONE, .goal = 1},
        {"endless", "A", "B", .count = GAUGE_CATNIP_HELD, .adds = true, .goal = 9},
        {"never", "A", "B", .when = {{GAUGE_KILLS, 5, 4}}, .clause_count = 1, .count = NONE, .goal = 1},
        {"stuck", "A", "B", .when = {{GAUGE_WON, NONE, NONE}}, .clause_count = 1, .count = NONE, .goal = 2},
    };
    Problems problems = {0};
    trophies_check(&(Trophies){flawed, COUNT_OF(flawed)}, sandbox_content(), &problems);
    assert_int_equal(problems.count, COUNT_OF(flawed));
    assert_contains(problems.kept[2].text, "trophies.json: trophies.never:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_trophy_is_earned_by_just_enough_and_no_less),
        cmocka_unit_test(each_gauge_measures_its_own_thing),
        cmocka_unit_test(a_trophy_is_announced_once_and_progress_is_kept),
        cmocka_unit_test(the_check_finds_trophies_that_cannot_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
