/* Every rank of every module, and every combination, adds something in the situation that it is made for. */
#include "small_fight.h"

/* Three rings of dummies round the player, and a pea just ahead. */
#define TARGETS                                                                                              \
    "{'spawn': 'dummy', 'count': 8, 'group': 'a', 'at': [0, 0], 'formation': 'ring', 'spacing': 135},"       \
    "{'spawn': 'dummy', 'count': 16, 'group': 'a', 'at': [0, 0], 'formation': 'ring', 'spacing': 260},"      \
    "{'spawn': 'dummy', 'count': 24, 'group': 'a', 'at': [0, 0], 'formation': 'ring', 'spacing': 340},"      \
    "{'spawn': 'dummy', 'count': 4, 'group': 'a', 'at': [520, 0], 'angle': 0, 'formation': 'column', "       \
    "'spacing': 70},"                                                                                        \
    "{'spawn': 'pea', 'group': 'peas', 'at': [85, 0]}"

/* Rank 0 is no module. The player cannot be harmed. */
static SmallFight *fight_with(const char *module, int rank)
{
    SmallFight *fight = fight_after(TARGETS);
    if (rank > 0) {
        fight_fit(fight, module);
        fight->world->kit.raises[0] = rank - 1;
    }
    fight->input.damage_relief = 100;
    return fight;
}

static void shoot(SmallFight *fight)
{
    fight->controls->gun = true;
    fight_run(fight, 5 * SECOND);
    fight->controls->gun = false;
}

static void shoot_the_pea(SmallFight *fight)
{
    fight_fire(fight, SECOND / 4);
    assert_int_equal(fight_count(fight, "pea"), 0);
}

static void pounce(SmallFight *fight)
{
    fight_pounce(fight, SECOND / 2);
}

static void pounce_and_shoot(SmallFight *fight)
{
    fight_pounce(fight, 1);
    shoot(fight);
}

static void feast(SmallFight *fight)
{
    fight_eat(fight, FEAST, NULL);
}

static void be_hit(SmallFight *fight)
{
    fight_serve(fight, 1, fight->player->pos, NULL);
    fight_run(fight, 2);
}

static void be_hit_and_feast(SmallFight *fight)
{
    be_hit(fight);
    feast(fight);
}

static void sit_and_be_hit(SmallFight *fight)
{
    fight_run(fight, 2 * SECOND);
    be_hit(fight);
}

static void drop_leaf(SmallFight *fight, Vec2 pos)
{
    fight->world->pickups[fight->world->pickup_count++] =
        (Pickup){PICKUP_CATNIP, pos, .amount = 1, .age = SECOND, .group = NONE};
}

static void pick_up_catnip(SmallFight *fight)
{
    drop_leaf(fight, fight->player->pos);
}

/* What goes by the clock works only for a player who has lately fought. */
static void wait(SmallFight *fight)
{
    fight->world->fighting = 7 * SECOND;
    fight_run(fight, 7 * SECOND);
}

static void sit_and_shoot(SmallFight *fight)
{
    fight_run(fight, 2 * SECOND);
    shoot(fight);
}

static void wander_and_shoot(SmallFight *fight)
{
    fight->controls->gun = true;
    for (int leg = 0; leg < 12; leg++) {
        fight->controls->move = vec(0, leg % 2 ? 1 : -1);
        fight_run(fight, SECOND / 6);
    }
    fight->controls->move = vec(0, 0);
    fight->controls->gun = false;
}

static void roam_and_pounce(SmallFight *fight)
{
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        fight->controls->move = vec_heading(TAU * (float)tick / (2.5f * SECOND));
        fight->controls->pounce = tick == 2 * SECOND;
        fight_run(fight, 1);
    }
    fight->controls->move = vec(0, 0);
}

/* Along the outside of the rings. */
static void shoot_and_miss(SmallFight *fight)
{
    fight->player->pos = vec(-420, 390);
    fight_run(fight, SECOND);
    shoot(fight);
}

static void light_and_shoot(SmallFight *fight)
{
    fight->controls->move = vec(-1, 0);
    pounce(fight);
    fight->controls->move = vec(0, 0);
    shoot(fight);
}

static void shoot_when_battered(SmallFight *fight)
{
    fight->player->hull = 2;
    shoot(fight);
}

static void be_hit_and_pounce(SmallFight *fight)
{
    be_hit(fight);
    pounce(fight);
}

static void sit_in_a_hail(SmallFight *fight)
{
    fight_serve(fight, 40, vec(0, 40), NULL);
    wait(fight);
}

static void fire_secondary(SmallFight *fight)
{
    fight_fire_secondary(fight, SECOND);
}

static void shoot_both(SmallFight *fight)
{
    fight->controls->secondary = true;
    shoot(fight);
    fight->controls->secondary = false;
}

static void shoot_many_peas(SmallFight *fight)
{
    Ship pea = *fight_ship(fight, "peas");
    Ship *slot = fight_ship(fight, "peas");
    for (int kills = 0; kills < 12; kills++) {
        if (!slot->serial) {
            *slot = pea;
            slot->serial = ++fight->world->last_serial;
            fight->world->groups[pea.group].alive++;
            fight->world->ship_count =
                max_int(fight->world->ship_count, (int)(slot - fight->world->ships) + 1);
        }
        fight_fire(fight, SECOND / 4);
    }
}

static void release_hairball(SmallFight *fight)
{
    fight_release_hairball(fight, 4 * SECOND);
}

static void lean_on_a_dummy(SmallFight *fight)
{
    fight->player->pos = vec(0, 100);
    fight_run(fight, 3 * SECOND);
}

static float harm_done(const char *module, int rank, void (*play)(SmallFight *))
{
    SmallFight *fight = fight_with(module, rank);
    play(fight);
    fight_run(fight, 8 * SECOND);
    return fight_harm(fight, "a");
}

TEST(each_rank_that_does_harm_does_more_than_the_one_before)
{
    static const struct {
        const char *module;
        void (*play)(SmallFight *);
        int from; /* the first rank that does harm. The tests below have the ranks before it */
    } CASES[] = {
        {"tail", shoot, 1},
        {"shrapnel", shoot_the_pea, 1},
        {"fetch", shoot_and_miss, 1},
        {"ricochet", shoot, 1},
        {"wiggle", sit_and_shoot, 1},
        {"skewer", shoot, 1},
        {"tin", roam_and_pounce, 1},
        {"radiator", wait, 1},
        {"ember", shoot, 1},
        {"poker", light_and_shoot, 1},
        {"fever", shoot_when_battered, 1},
        {"phoenix", be_hit, 3},
        {"nose", shoot_the_pea, 3},
        {"snowball", wait, 1},
        {"coat", be_hit_and_pounce, 3},
        {"loaf", sit_and_be_hit, 3},
        {"shoulder", sit_in_a_hail, 3},
        {"socks", roam_and_pounce, 1},
        {"zapper", sit_in_a_hail, 3},
        {"post", pounce, 1},
        {"balloon", fire_secondary, 1},
        {"arc", shoot, 1},
        {"cable", shoot, 1},
        {"moths", shoot, 1},
        {"box", pounce, 3},
        {"kittens", shoot, 1},
        {"fleas", shoot, 1},
        {"strays", shoot_many_peas, 1},
        {"shadow", shoot_both, 1},
        {"whiskers", pick_up_catnip, 3},
        {"yawn", pounce, 3},
        {"spit", feast, 1},
        {"grass", release_hairball, 3},
        {"coma", feast, 3},
        {"rake", pounce, 1},
        {"vase", shoot_the_pea, 1},
        {"bonk", lean_on_a_dummy, 1},
        {"zoomies", pounce_and_shoot, 1},
        {"flop", pounce, 1},
        {"spring", pounce, 3},
        {"sneeze", shoot, 1},
        {"litter", pounce, 1},
        {"bristle", be_hit_and_feast, 1},
        {"vacuum", wait, 1},
        {"volatile", shoot_the_pea, 1},
        {"itch", shoot_many_peas, 1},
    };
    int failures = 0;
    FOR_EACH (trial, CASES, COUNT_OF(CASES)) {
        float before = harm_done(trial->module, trial->from - 1, trial->play);
        for (int rank = trial->from; rank <= MODULE_RANKS; rank++) {
            float harm = harm_done(trial->module, rank, trial->play);
            if (harm <= 1.02f * before)
                print_error("%d. %s does %.1f at rank %d, and %.1f below it\n", ++failures, trial->module,
                            harm, rank, before);
            before = harm;
        }
    }
    assert_int_equal(failures, 0);
}

/* ---- What does no harm. Each of these plays, and returns something of which more is better ---- */

static float chill_of_a_hit(SmallFight *fight)
{
    shoot(fight);
    return (float)fight_ship(fight, "a")->chilled;
}

static float hull_after_nine_hits(SmallFight *fight)
{
    fight->input.damage_relief = 0;
    for (int hit = 0; hit < 9; hit++) {
        be_hit(fight);
        fight_run(fight, SECOND);
    }
    return (float)fight->player->hull;
}

static float hull_after_a_killing_blow(SmallFight *fight)
{
    fight->input.damage_relief = 0;
    fight_kill_player(fight);
    return fight->world->costs.deaths ? 0 : (float)fight->player->hull;
}

static float shots_slowed(SmallFight *fight)
{
    int slowed = 0;
    fight->world->fighting = SECOND;
    for (int i = 1; i <= 10; i++)
        fight_add_shot(fight, vec(-30.0f * i, 40), vec(0, 0));
    fight_run(fight, SECOND);
    FOR_EACH (shot, fight->world->shots, fight->world->shot_count)
        slowed += shot->slowed;
    return (float)slowed;
}

static float shots_destroyed(SmallFight *fight)
{
    fight->world->fighting = 2 * SECOND;
    fight_serve(fight, 40, vec(0, 40), NULL);
    fight_run(fight, 2 * SECOND);
    return (float)(40 - fight_shots(fight, TEAM_ENEMY));
}

static float ticks_of_lure(SmallFight *fight)
{
    int ticks = 0;
    for (fight_pounce(fight, 1); fight_shots(fight, TEAM_ALLY) > 0; ticks++)
        fight_run(fight, 1);
    return (float)ticks;
}

static float shots_eaten_beside_the_path(SmallFight *fight)
{
    for (int i = 0; i < 10; i++)
        fight_add_shot(fight, vec(100, 60 + 10.0f * i), vec(0, 0));
    pounce(fight);
    return (float)fight->world->gains.gulps;
}

static float belly_after_a_feast_and_a_kill(SmallFight *fight)
{
    shoot_the_pea(fight);
    feast(fight);
    return (float)fight->world->belly;
}

static float slowing_after_a_feast(SmallFight *fight)
{
    feast(fight);
    return (float)fight->world->powerups[PICKUP_CATNAP];
}

static float leaves_drawn(SmallFight *fight)
{
    for (int i = 1; i <= 8; i++)
        drop_leaf(fight, vec(-100.0f * i, 0));
    fight_run(fight, 3 * SECOND);
    return (float)fight->world->gains.catnip;
}

/* Of dummies worn down to 50%, 45%, 40% and so on, and chilled. */
static float dummies_shattered(SmallFight *fight)
{
    const int group = fight_ship(fight, "a")->group;
    fight_fit(fight, "SW_NOVA");
    int worn = 0;
    FOR_EACH_SHIP (ship, fight->world) {
        if (ship->group == group && worn < 8) {
            ship->hull = ship->max_hull * (0.5f - 0.05f * (float)worn++);
            ship->chilled = SECOND;
        }
    }
    fire_secondary(fight);
    return (float)fight->world->groups[group].destroyed;
}

static float hits_after_shattering(SmallFight *fight)
{
    dummies_shattered(fight);
    return (float)fight->events[EVENT_HIT];
}

TEST(each_rank_that_does_something_else_does_more_of_it)
{
    static const struct {
        const char *module;
        float (*measure)(SmallFight *);
        int from, to;
    } CASES[] = {
        {"nose", chill_of_a_hit, 1, 2},
        {"coat", hull_after_nine_hits, 1, 2},
        {"phoenix", hull_after_a_killing_blow, 1, 2},
        {"shoulder", shots_slowed, 1, 2},
        {"zapper", shots_destroyed, 1, 2},
        {"box", ticks_of_lure, 1, 2},
        {"yawn", shots_eaten_beside_the_path, 1, 2},
        {"grass", belly_after_a_feast_and_a_kill, 1, 2},
        {"coma", slowing_after_a_feast, 1, 2},
        {"whiskers", leaves_drawn, 1, 2},
        {"ice", dummies_shattered, 1, 2},
        {"ice", hits_after_shattering, 3, 3},
    };
    FOR_EACH (trial, CASES, COUNT_OF(CASES)) {
        for (int rank = trial->from; rank <= trial->to; rank++) {
            float before = trial->measure(fight_with(trial->module, rank - 1));
            float after = trial->measure(fight_with(trial->module, rank));
            if (after <= before)
                fail_msg("%s has %.1f at rank %d, and %.1f below it", trial->module, after, rank, before);
        }
    }
}

/* ---- Drawbacks ---- */

static float charge_after_a_second(SmallFight *fight)
{
    fight->player->pounce_charge = 0;
    fight_run(fight, SECOND);
    return (float)fight->player->pounce_charge;
}

static float hull_after_repairs(SmallFight *fight)
{
    fight->player->hull = kit_half_hull(&fight->world->kit);
    drop_leaf(fight, fight->player->pos);
    fight->world->pickups[0].kind = PICKUP_HULL;
    fight_run(fight, 2);
    return (float)fight->player->hull;
}

static float top_speed(SmallFight *fight)
{
    fight->controls->move = vec(0, 1);
    fight_run(fight, SECOND);
    return vec_length(fight->player->vel);
}

static float shots_left_to_eat(SmallFight *fight)
{
    return -shots_destroyed(fight);
}

static float volleys_after_a_pounce(SmallFight *fight)
{
    pounce_and_shoot(fight);
    return (float)fight->world->gains.volleys;
}

static float damage_of_a_shot(SmallFight *fight)
{
    fight_fire(fight, 0);
    return fight->world->shots[0].damage;
}

static float life_of_a_shot(SmallFight *fight)
{
    fight_fire(fight, 0);
    return (float)fight->world->shots[0].life;
}

static float near_misses(SmallFight *fight)
{
    for (int i = 0; i < 10; i++)
        fight_add_shot(fight, vec(0, 12 + 2.0f * i), vec(0, 0));
    fight_run(fight, 2);
    return (float)fight_shots(fight, TEAM_ENEMY);
}

static float belly_kept(SmallFight *fight)
{
    fight->world->belly = BELLY_FULL;
    fight_run(fight, SECOND);
    return (float)fight->world->belly;
}

static float ground_held(SmallFight *fight)
{
    fight_fire(fight, SECOND);
    return fight->player->pos.x;
}

static float ammo_after_a_feast(SmallFight *fight)
{
    fight->world->ammo = 0;
    feast(fight);
    return (float)fight->world->ammo;
}

TEST(each_drawback_is_real_at_every_rank)
{
    static const struct {
        const char *module;
        float (*measure)(SmallFight *);
    } CASES[] = {{"radiator", charge_after_a_second},
                 {"fever", hull_after_repairs},
                 {"coat", top_speed},
                 {"zapper", shots_left_to_eat},
                 {"cable", volleys_after_a_pounce},
                 {"kittens", damage_of_a_shot},
                 {"yawn", near_misses},
                 {"grass", belly_kept},
                 {"bonk", life_of_a_shot},
                 {"flop", volleys_after_a_pounce},
                 {"sneeze", ground_held},
                 {"itch", ammo_after_a_feast}};
    FOR_EACH (trial, CASES, COUNT_OF(CASES)) {
        float without = trial->measure(fight_with(trial->module, 0));
        for (int rank = 1; rank <= MODULE_RANKS; rank++)
            if (trial->measure(fight_with(trial->module, rank)) >= without)
                fail_msg("%s has no drawback at rank %d", trial->module, rank);
    }
}

/* ---- Particular modules ---- */

TEST(a_phoenix_feather_must_rest_between_killing_blows)
{
    SmallFight *fight = fight_with("phoenix", 1);
    assert_true(hull_after_a_killing_blow(fight) > 0);
    fight_run(fight, 10 * SECOND);
    fight_store_and_resume(fight);
    assert_true(hull_after_a_killing_blow(fight) == 0);
}

TEST(a_box_draws_fire_away_from_the_player)
{
    int from_the_box[2];
    for (int boxed = 0; boxed <= 1; boxed++) {
        SmallFight *fight = fight_after("{'spawn': 'mite', 'group': 'b', 'at': [100, -300]}");
        if (boxed)
            fight_fit(fight, "box");
        fight->controls->move = vec(1, 0);
        fight_pounce(fight, 3 * SECOND / 2);
        from_the_box[boxed] = (int)vec_length(fight_ship(fight, "b")->pos);
    }
    assert_true(from_the_box[1] < from_the_box[0]);
}

TEST(a_chilled_ship_fires_half_as_often)
{
    int shots[2];
    for (int chilled = 0; chilled <= 1; chilled++) {
        SmallFight *fight = fight_after("{'spawn': 'stud', 'group': 'a', 'at': [300, 0]}");
        fight->input.damage_relief = 100;
        fight_ship(fight, "a")->chilled = chilled * 60 * SECOND;
        fight_run(fight, 40 * SECOND);
        shots[chilled] = fight->events[EVENT_FIRE];
    }
    assert_in_range(100 * shots[1] / shots[0], 40, 60);
}

static int charge_after(const char *module, int rank, void (*play)(SmallFight *))
{
    SmallFight *fight = fight_with(module, rank);
    fight->player->pounce_charge = 0;
    play(fight);
    fight_run(fight, 2);
    return fight->player->pounce_charge;
}

TEST(a_leaf_or_a_kill_hurries_the_pounce_from_the_second_rank)
{
    assert_int_equal(charge_after("whiskers", 2, pick_up_catnip) -
                         charge_after("whiskers", 1, pick_up_catnip),
                     SECOND / 5);
    assert_int_equal(charge_after("spring", 2, shoot_the_pea) - charge_after("spring", 1, shoot_the_pea),
                     SECOND / 5);
    SmallFight *fight = fight_with("spring", 3);
    Build build = world_build(fight->world, fight->mission);
    assert_int_equal(pounces_in_hand_at_most(&build), 3);
}

TEST(a_better_loaf_forms_sooner)
{
    for (int rank = 1; rank <= 2; rank++) {
        SmallFight *fight = fight_with("loaf", rank);
        fight_run(fight, 3 * SECOND / 4);
        Build build = world_build(fight->world, fight->mission);
        assert_int_equal(player_has_loaf(&build, fight->player), rank == 2);
    }
}

TEST(no_loaf_keeps_a_ship_at_rest_safe_from_steady_fire)
{
    SmallFight *fight = fight_with("loaf", MODULE_RANKS);
    fight->input.damage_relief = 0;
    fight_run(fight, SECOND);
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        fight_add_shot(fight, fight->player->pos, vec(0, 0));
        fight_run(fight, 1);
    }
    assert_true(fight->world->costs.damage_taken > 0);
}

TEST(a_better_purr_mends_sooner_and_shields_a_whole_ship)
{
    for (int rank = 1; rank <= MODULE_RANKS; rank++) {
        SmallFight *fight = fight_with("purr", rank);
        feast(fight);
        assert_int_equal(fight->player->shield > 0, rank == 3);
        fight->player->hull = 1;
        fight_eat(fight, 10, NULL);
        fight_store_and_resume(fight);
        assert_int_equal(fight->world->kit.raises[0], rank - 1);
        fight_eat(fight, 35, NULL);
        assert_int_equal(fight->player->hull, rank == 1 ? 4 : 5);
    }
}

/* Once the player stops fighting, everything that the modules made comes to an end. */
TEST(no_build_at_its_best_sets_off_an_endless_chain)
{
    const Content *content = sandbox_content();
    Rng rng = {5};
    for (int build = 0; build < 40; build++) {
        SmallFight *fight = fight_with("tail", 0);
        Kit *kit = &fight->world->kit;
        while (kit->module_count < MOST_SOCKETS)
            kit_fit(kit, content->items, rng_below(&rng, content->item_count));
        for (int socket = 0; socket < kit->module_count; socket++)
            kit->raises[socket] = MODULE_RANKS - 1;
        be_hit_and_feast(fight);
        pounce_and_shoot(fight);
        assert_in_range(fight_shots(fight, TEAM_ALLY), 0, MAX_SHOTS / 8);
        fight_run(fight, 30 * SECOND);
        assert_int_equal(fight_shots(fight, TEAM_ALLY), 0);
    }
}

TEST(an_offer_raises_a_module_that_is_fitted_and_a_loan_does_not)
{
    SmallFight *fight = fight_after("{'lend': 'ember'}, {'lend': 'ember'}");
    assert_int_equal(fight->world->kit.raises[0], 0);
    fight->world->offer[fight->world->offer_count++] = sandbox_item("ember");
    fight->controls->choice = 1;
    fight_run(fight, 1);
    assert_true(fight->world->kit.module_count == 1 && fight->world->kit.raises[0] == 1);
}

/* ---- Combinations ---- */

static const Combination *combination_named(const char *name)
{
    const Content *content = sandbox_content();
    return &content->combinations[content_find(content, TABLE_COMBINATION, name)];
}

/* With `apart`, the same two modules fly in a game that has no combinations. */
static SmallFight *fight_with_pair(const char *name, bool apart)
{
    static Content plain;
    const Content *content = sandbox_content();
    const int *pair = combination_named(name)->modules;
    SmallFight *fight = fight_with(content->items[pair[0]].name, 1);
    fight_fit(fight, content->items[pair[1]].name);
    plain = *content;
    plain.combination_count = 0;
    if (apart)
        ((Mission *)fight->mission)->content = &plain;
    return fight;
}

static float pair_harm(const char *name, bool apart, void (*play)(SmallFight *))
{
    SmallFight *fight = fight_with_pair(name, apart);
    play(fight);
    fight_run(fight, 4 * SECOND);
    return fight_harm(fight, "a");
}

TEST(a_combination_does_more_harm_than_its_modules_would)
{
    static const struct {
        const char *name;
        void (*play)(SmallFight *);
    } CASES[] = {{"crunchies", feast},        {"pinball", shoot},
                 {"pincushion", be_hit},      {"toaster", sit_and_shoot},
                 {"liveWire", feast},         {"sauna", light_and_shoot},
                 {"mothToAFlame", shoot},     {"followTheLeader", shoot},
                 {"avalanche", pounce},       {"badHairDay", release_hairball},
                 {"chinaShop", shoot_the_pea}};
    FOR_EACH (trial, CASES, COUNT_OF(CASES)) {
        float apart = pair_harm(trial->name, true, trial->play),
              together = pair_harm(trial->name, false, trial->play);
        if (together <= apart + 5)
            fail_msg("%s does %.1f, and its modules %.1f", trial->name, together, apart);
    }
    assert_true(pair_harm("toaster", false, wander_and_shoot) ==
                pair_harm("toaster", true, wander_and_shoot));
}

TEST(a_kill_keeps_a_mad_half_hour_going_but_starts_none)
{
    for (int frenzied = 0; frenzied <= 1; frenzied++) {
        SmallFight *fight = fight_with_pair("madHalfHour", false);
        fight->player->zoomies = frenzied * SECOND / 5;
        shoot_the_pea(fight);
        assert_int_equal(fight->player->zoomies > 0, frenzied);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rank_that_does_harm_does_more_than_the_one_before),
        cmocka_unit_test(each_rank_that_does_something_else_does_more_of_it),
        cmocka_unit_test(each_drawback_is_real_at_every_rank),
        cmocka_unit_test(a_phoenix_feather_must_rest_between_killing_blows),
        cmocka_unit_test(a_box_draws_fire_away_from_the_player),
        cmocka_unit_test(a_chilled_ship_fires_half_as_often),
        cmocka_unit_test(a_leaf_or_a_kill_hurries_the_pounce_from_the_second_rank),
        cmocka_unit_test(a_better_loaf_forms_sooner),
        cmocka_unit_test(no_loaf_keeps_a_ship_at_rest_safe_from_steady_fire),
        cmocka_unit_test(a_better_purr_mends_sooner_and_shields_a_whole_ship),
        cmocka_unit_test(no_build_at_its_best_sets_off_an_endless_chain),
        cmocka_unit_test(an_offer_raises_a_module_that_is_fitted_and_a_loan_does_not),
        cmocka_unit_test(a_combination_does_more_harm_than_its_modules_would),
        cmocka_unit_test(a_kill_keeps_a_mad_half_hour_going_but_starts_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
