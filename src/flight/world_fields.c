#include "flight/world_fields.h"

#include "sim/world.h"

/* The keys are those of stored flights, so a key stays as it is when its member is renamed. */

/* The ranges are far wider than play needs, and narrow enough that no sum or product overflows. */
#define SPACE RANGE(-1e6, 1e6)
#define SPEED RANGE(-1e5, 1e5)
#define ANGLE RANGE(-100, 100)
#define AMOUNT RANGE(0, 1e12)
#define LARGE RANGE(0, 1e8)
#define SMALL RANGE(0, 1e6)
#define TOTAL RANGE(0, 1e9)
#define VIEW_SCALE RANGE(0.5, 2), .fallback = 1
#define INDEX(count) RANGE(0, (count)-1)

static const char *const OUTCOME_NAMES[] = {[OUTCOME_FLYING] = "flying",
                                            [OUTCOME_DOWN] = "down",
                                            [OUTCOME_WON] = "won",
                                            [OUTCOME_LOST] = "lost",
                                            NULL};
static const char *const STATUS_NAMES[] = {[STATUS_WAITING] = "waiting",
                                           [STATUS_ACTIVE] = "active",
                                           [STATUS_DONE] = "done",
                                           [STATUS_FAILED] = "failed",
                                           NULL};
static const char *const STANCE_NAMES[] = {[STANCE_ROAM] = "roam",
                                           [STANCE_WIND_UP] = "windUp",
                                           [STANCE_DASH] = "dash",
                                           [STANCE_RECOVER] = "recover",
                                           NULL};

static const Field HANDLE_FIELDS[] = {
    {"slot", INT_AT(Handle, slot), INDEX(MAX_SHIPS)},
    {"serial", INT_AT(Handle, serial), LARGE},
    {0},
};

static const Field COMMAND_FIELDS[] = {
    {"script", REF_AT(CommandRef, script, TABLE_SCRIPT)},
    {"index", INT_AT(CommandRef, index), INDEX(MAX_COMMANDS)},
    {0},
};

static const Field RECT_FIELDS[] = {
    {"x", FLOAT_AT(Rect, x), SPACE},
    {"y", FLOAT_AT(Rect, y), SPACE},
    {"w", FLOAT_AT(Rect, w), RANGE(100, 1e6), .required = true},
    {"h", FLOAT_AT(Rect, h), RANGE(100, 1e6), .required = true},
    {0},
};

static const Field PLAYER_FIELDS[] = {
    {"present", BOOL_AT(Player, present)},
    {"down", BOOL_AT(Player, down)},
    {"pos", VEC_AT(Player, pos), SPACE},
    {"was", VEC_AT(Player, was), SPACE},
    {"vel", VEC_AT(Player, vel), SPEED},
    {"aim", FLOAT_AT(Player, aim), ANGLE},
    {"hull", INT_AT(Player, hull), RANGE(0, 999)},
    {"harm", INT_AT(Player, damage_owed), RANGE(0, 99)},
    {"mercy", INT_AT(Player, hit_grace), SMALL},
    {"shield", INT_AT(Player, shield), SMALL},
    {"pouncing", INT_AT(Player, pouncing), RANGE(0, 100)},
    {"pounceWish", INT_AT(Player, pounce_wish), SMALL},
    {"pounceCharge", INT_AT(Player, pounce_charge), SMALL},
    {"pounceGulps", INT_AT(Player, pounce_gulps), SMALL},
    {"pounceChain", INT_AT(Player, pounce_chain), LARGE},
    {"chainWindow", INT_AT(Player, chain_window), SMALL},
    {"gunWait", INT_AT(Player, gun_wait), SMALL},
    {"secondaryWait", INT_AT(Player, secondary_wait), SMALL},
    {"gunRest", INT_AT(Player, gun_rest), RANGE(0, RESTED_TICKS)},
    {"jammed", INT_AT(Player, jammed), SMALL},
    {"shadow", VEC_AT(Player, shadow), SPACE},
    {"waits", FIXED_ARRAY_AT(Player, waits), EACH(.type = FIELD_INT, SMALL)},
    {"zoomies", INT_AT(Player, zoomies), SMALL},
    {"loaf", INT_AT(Player, loaf), LARGE},
    {"counts", FIXED_ARRAY_AT(Player, counts), EACH(.type = FIELD_INT, SMALL)},
    {"revive", INT_AT(Player, revive), SMALL},
    {"lock", OBJECT_AT(Player, lock, HANDLE_FIELDS)},
    {"lockChosen", BOOL_AT(Player, lock_chosen)},
    {"tow", OBJECT_AT(Player, tow, HANDLE_FIELDS)},
    {0},
};

static const Field GUN_FIELDS[] = {
    {"wait", INT_AT(GunState, wait), SMALL},
    {"burst", INT_AT(GunState, burst), RANGE(0, 1000)},
    {"angle", FLOAT_AT(GunState, angle), ANGLE},
    {0},
};

const Field SHIP_STATE_FIELDS[] = {
    {"serial", INT_AT(Ship, serial), LARGE},
    {"type", REF_AT(Ship, def, TABLE_SHIP)},
    {"group", REF_AT(Ship, group, TABLE_GROUP)},
    {"team", ENUM_AT(Ship, team, TEAM_NAMES)},
    {"pos", VEC_AT(Ship, pos), SPACE},
    {"was", VEC_AT(Ship, was), SPACE},
    {"vel", VEC_AT(Ship, vel), SPEED},
    {"angle", FLOAT_AT(Ship, angle), ANGLE},
    {"hull", FLOAT_AT(Ship, hull), AMOUNT},
    {"maxHull", FLOAT_AT(Ship, max_hull), AMOUNT},
    {"whole", FLOAT_AT(Ship, total_hull), RANGE(0, 1e14)},
    {"age", INT_AT(Ship, age), LARGE},
    {"arriving", INT_AT(Ship, arriving), RANGE(0, 1000)},
    {"move", ENUM_AT(Ship, move, MOVE_NAMES), .fallback = NONE},
    {"route", REF_AT(Ship, route, TABLE_ROUTE)},
    {"waypoint", INT_AT(Ship, waypoint), RANGE(0, MAX_ROUTE_POINTS)},
    {"prey", REF_AT(Ship, attack_group, TABLE_GROUP)},
    {"pace", FLOAT_AT(Ship, pace), RANGE(0, 10), .fallback = 1},
    {"target", OBJECT_AT(Ship, target, HANDLE_FIELDS)},
    {"parent", OBJECT_AT(Ship, parent, HANDLE_FIELDS)},
    {"part", INT_AT(Ship, part), RANGE(NONE, MAX_PARTS), .fallback = NONE},
    {"leader", OBJECT_AT(Ship, leader, HANDLE_FIELDS)},
    {"offset", VEC_AT(Ship, offset), SPACE},
    {"destination", VEC_AT(Ship, destination), SPACE},
    {"dash", VEC_AT(Ship, dash), SPACE},
    {"detour", VEC_AT(Ship, detour), SPACE},
    {"detouring", BOOL_AT(Ship, detouring)},
    {"cued", BOOL_AT(Ship, cued)},
    {"stance", ENUM_AT(Ship, stance, STANCE_NAMES)},
    {"stanceTicks", INT_AT(Ship, stance_ticks), LARGE},
    {"side", INT_AT(Ship, side), RANGE(-1, 1)},
    {"phase", INT_AT(Ship, phase), RANGE(0, MAX_PHASES)},
    {"phaseTicks", INT_AT(Ship, phase_ticks), LARGE},
    {"guns", FIXED_ARRAY_AT(Ship, guns), EACH_OBJECT(GUN_FIELDS)},
    {"flash", INT_AT(Ship, flash), SMALL},
    {"stunned", INT_AT(Ship, stunned), SMALL},
    {"burning", INT_AT(Ship, burning), SMALL},
    {"chilled", INT_AT(Ship, chilled), SMALL},
    {"shielded", INT_AT(Ship, shielded), SMALL},
    {"revealed", INT_AT(Ship, revealed), SMALL},
    {"protector", OBJECT_AT(Ship, protector, HANDLE_FIELDS)},
    {"shut", BOOL_AT(Ship, shut)},
    {"hidden", BOOL_AT(Ship, hidden)},
    {"promoted", BOOL_AT(Ship, promoted)},
    {"disabled", BOOL_AT(Ship, disabled)},
    {"boarding", INT_AT(Ship, boarding), SMALL},
    {"catnip", INT_AT(Ship, catnip), SMALL},
    {"yield", INT_AT(Ship, shot_catnip), SMALL},
    {"scoredShots", INT_AT(Ship, scored_shots), SMALL, .fallback = SCORED_SHOTS},
    {"carry", ENUM_AT(Ship, carry, PICKUP_NAMES), .fallback = NONE},
    {"lootGroup", REF_AT(Ship, loot_group, TABLE_GROUP)},
    {0},
};

static const Field SHOT_FIELDS[] = {
    {"type", REF_AT(Shot, def, TABLE_SHOT), .required = true},
    {"team", ENUM_AT(Shot, team, TEAM_NAMES)},
    {"pos", VEC_AT(Shot, pos), SPACE},
    {"vel", VEC_AT(Shot, vel), SPEED},
    {"damage", FLOAT_AT(Shot, damage), SMALL, .fallback = 1},
    {"age", INT_AT(Shot, age), SMALL},
    {"life", INT_AT(Shot, life), RANGE(NONE, 1e6)},
    {"pierce", INT_AT(Shot, pierce), SMALL},
    {"bounces", INT_AT(Shot, bounces), SMALL},
    {"source", OBJECT_AT(Shot, source, HANDLE_FIELDS)},
    {"target", OBJECT_AT(Shot, target, HANDLE_FIELDS)},
    {"struck", INT_AT(Shot, struck), LARGE},
    {"players", BOOL_AT(Shot, by_player)},
    {"scores", BOOL_AT(Shot, counts_for_accuracy)},
    {"offshoot", BOOL_AT(Shot, from_hit)},
    {"mirrored", BOOL_AT(Shot, mirrored)},
    {"caught", BOOL_AT(Shot, caught)},
    {"slowed", BOOL_AT(Shot, slowed)},
    {"barren", BOOL_AT(Shot, worthless)},
    {"scoreless", BOOL_AT(Shot, scoreless)},
    {0},
};

static const Field BEAM_FIELDS[] = {
    {"type", REF_AT(Beam, def, TABLE_SHOT), .required = true},
    {"team", ENUM_AT(Beam, team, TEAM_NAMES)},
    {"player", INT_AT(Beam, player), RANGE(NONE, MAX_PLAYERS - 1), .fallback = NONE},
    {"source", OBJECT_AT(Beam, source, HANDLE_FIELDS)},
    {"mount", VEC_AT(Beam, mount), RANGE(-1000, 1000)},
    {"from", VEC_AT(Beam, from), SPACE},
    {"to", VEC_AT(Beam, to), SPACE},
    {"angle", FLOAT_AT(Beam, angle), ANGLE},
    {"sweep", FLOAT_AT(Beam, sweep), ANGLE},
    {"power", FLOAT_AT(Beam, power), SMALL},
    {"shortening", FLOAT_AT(Beam, shortening), RANGE(0, 1)},
    {"age", INT_AT(Beam, age), SMALL},
    {0},
};

static const Field HAIRBALL_FIELDS[] = {
    {"ticks", INT_AT(Hairball, ticks), RANGE(0, HAIRBALL_TICKS)},
    {"player", INT_AT(Hairball, player), INDEX(MAX_PLAYERS)},
    {"pos", VEC_AT(Hairball, pos), SPACE},
    {"was", VEC_AT(Hairball, was), SPACE},
    {"vel", VEC_AT(Hairball, vel), SPEED},
    {"eaten", INT_AT(Hairball, eaten), SMALL},
    {"scored", INT_AT(Hairball, scored), SMALL},
    {0},
};

static const Field FOCUS_FIELDS[] = {
    {"ticks", INT_AT(Focus, ticks), SMALL},
    {"pos", VEC_AT(Focus, pos), SPACE},
    {"ship", OBJECT_AT(Focus, ship, HANDLE_FIELDS)},
    {"returning", INT_AT(Focus, returning), SMALL},
    {0},
};

static const Field PICKUP_FIELDS[] = {
    {"kind", ENUM_AT(Pickup, kind, PICKUP_NAMES), .required = true},
    {"pos", VEC_AT(Pickup, pos), SPACE},
    {"vel", VEC_AT(Pickup, vel), SPEED},
    {"amount", INT_AT(Pickup, amount), SMALL},
    {"age", INT_AT(Pickup, age), LARGE},
    {"group", REF_AT(Pickup, group, TABLE_GROUP)},
    {"drawn", BOOL_AT(Pickup, drawn)},
    {0},
};

static const Field HAZARD_FIELDS[] = {
    {"command", OBJECT_AT(Hazard, command, COMMAND_FIELDS)},
    {"pos", VEC_AT(Hazard, pos), SPACE},
    {"age", INT_AT(Hazard, age), LARGE},
    {0},
};

static const Field GROUP_FIELDS[] = {
    {"spawned", INT_AT(Group, spawned), LARGE},
    {"alive", INT_AT(Group, alive), RANGE(0, MAX_SHIPS)},
    {"destroyed", INT_AT(Group, destroyed), LARGE},
    {"arrived", INT_AT(Group, arrived), LARGE},
    {"taken", INT_AT(Group, taken), LARGE},
    {"cargo", INT_AT(Group, cargo), RANGE(0, MAX_SHIPS + MAX_PICKUPS)},
    {"lost", INT_AT(Group, lost), LARGE},
    {0},
};

static const Field OBJECTIVE_STATE_FIELDS[] = {
    {"status", ENUM_AT(Objective, status, STATUS_NAMES)},
    {"progress", INT_AT(Objective, progress), LARGE},
    {"goal", INT_AT(Objective, goal), LARGE},
    {"held", INT_AT(Objective, held), LARGE},
    {"base", INT_AT(Objective, base), LARGE},
    {"clock", INT_AT(Objective, clock), TOTAL},
    {"starved", INT_AT(Objective, idle_ticks), LARGE},
    {"doneFrom", INT_AT(Objective, done_from), TOTAL},
    {"failFrom", INT_AT(Objective, fail_from), TOTAL},
    {"changed", INT_AT(Objective, changed), LARGE},
    {"away", BOOL_AT(Objective, away)},
    {"contested", BOOL_AT(Objective, had_enemies)},
    {"place", VEC_AT(Objective, place), SPACE},
    {0},
};

static const Field SCRIPT_STATE_FIELDS[] = {
    {"running", BOOL_AT(ScriptState, running)},
    {"finished", BOOL_AT(ScriptState, finished)},
    {"next", INT_AT(ScriptState, next), RANGE(0, MAX_COMMANDS)},
    {"waited", INT_AT(ScriptState, waited), LARGE},
    {"made", INT_AT(ScriptState, made), RANGE(0, 4000)},
    {"laps", INT_AT(ScriptState, laps), LARGE},
    {"called", REF_AT(ScriptState, called, TABLE_SCRIPT)},
    {"anchor", VEC_AT(ScriptState, anchor), SPACE},
    {"side", INT_AT(ScriptState, side), RANGE(-1, 1)},
    {"heading", FLOAT_AT(ScriptState, heading), ANGLE},
    {"leader", OBJECT_AT(ScriptState, leader, HANDLE_FIELDS)},
    {0},
};

static const Field SIGHTING_FIELDS[] = {
    {"ship", REF_AT(Sighting, ship, TABLE_SHIP), .required = true},
    {"kills", INT_AT(Sighting, kills), LARGE},
    {0},
};

static const Field GAINS_FIELDS[] = {
    {"catnip", INT_AT(Gains, catnip), LARGE},
    {"kills", INT_AT(Gains, kills), LARGE},
    {"powerups", INT_AT(Gains, powerups), LARGE},
    {"gulps", INT_AT(Gains, gulps), LARGE},
    {"bestGulp", INT_AT(Gains, best_gulp), LARGE},
    {"pounces", INT_AT(Gains, pounces), LARGE},
    {"volleys", INT_AT(Gains, volleys), LARGE},
    {"secondaries", INT_AT(Gains, secondaries), LARGE},
    {"damage", INT_AT(Gains, damage), LARGE},
    {"alarms", INT_AT(Gains, alarms), LARGE},
    {"rescues", INT_AT(Gains, rescues), LARGE},
    {"distance", INT_AT(Gains, distance), TOTAL},
    {"score", INT_AT(Gains, score), RANGE(0, 2e9)},
    {"plainScore", INT_AT(Gains, plain_score), RANGE(0, 2e9)},
    {"bestChain", INT_AT(Gains, best_chain), SMALL},
    {"fodderKills", INT_AT(Gains, fodder_kills), LARGE},
    {"chainedPounces", INT_AT(Gains, chained_pounces), LARGE},
    {"hairballs", INT_AT(Gains, hairballs), LARGE},
    {"sightings", ARRAY_AT(Gains, sightings, sighting_count), EACH_OBJECT(SIGHTING_FIELDS)},
    {0},
};

static const Field COSTS_FIELDS[] = {
    {"ticks", INT_AT(Costs, ticks), LARGE},
    {"shotsFired", INT_AT(Costs, shots_fired), TOTAL},
    {"shotsHit", INT_AT(Costs, shots_hit), TOTAL},
    {"ammoUsed", INT_AT(Costs, ammo_used), LARGE},
    {"damageTaken", INT_AT(Costs, damage_taken), LARGE},
    {"deaths", INT_AT(Costs, deaths), LARGE},
    {"livesLost", INT_AT(Costs, lives_lost), LARGE},
    {"retries", INT_AT(Costs, retries), LARGE},
    {"longestLull", INT_AT(Costs, longest_lull), LARGE},
    {0},
};

const Field WORLD_FIELDS[] = {
    {"tick", INT_AT(World, tick), LARGE, .required = true},
    {"random", UNSIGNED_AT(World, rng.state)},
    {"difficulty", ENUM_AT(World, difficulty, DIFFICULTY_NAMES), .required = true},
    {"outcome", ENUM_AT(World, outcome, OUTCOME_NAMES)},
    {"ending", INT_AT(World, ending), LARGE},
    {"failed", REF_AT(World, failed, TABLE_OBJECTIVE)},
    {"lostBy", OBJECT_AT(World, lost_by, COMMAND_FIELDS)},
    {"checkpoints", INT_AT(World, checkpoints), TOTAL},
    {"view", VEC_AT(World, view), SPACE},
    {"viewWas", VEC_AT(World, view_was), SPACE},
    {"viewScale", FLOAT_AT(World, view_scale), VIEW_SCALE},
    {"viewScaleWas", FLOAT_AT(World, view_scale_was), VIEW_SCALE},
    {"viewGoal", FLOAT_AT(World, view_goal), VIEW_SCALE},
    {"viewHold", INT_AT(World, view_hold), SMALL},
    {"viewAsked", FLOAT_AT(World, view_asked), RANGE(0, 2)},
    {"focus", OBJECT_AT(World, focus, FOCUS_FIELDS)},
    {"arena", OBJECT_AT(World, arena, RECT_FIELDS), .required = true},
    {"arenaGoal", OBJECT_AT(World, arena_goal, RECT_FIELDS), .required = true},
    {"arenaTicks", INT_AT(World, arena_ticks), SMALL},
    {"rules", FLAGS_AT(World, rules, RULE_NAMES)},
    {"music", REF_AT(World, music, TABLE_MUSIC), .required = true},
    {"sky", REF_AT(World, sky, TABLE_SKY)},
    {"skyChanged", INT_AT(World, sky_changed), LARGE},
    {"kit", OBJECT_AT(World, kit, KIT_FIELDS), .required = true},
    {"lives", INT_AT(World, lives), RANGE(0, FULL_LIVES)},
    {"ammo", INT_AT(World, ammo), RANGE(0, 999)},
    {"charge", INT_AT(World, charge), RANGE(0, 999)},
    {"loot", INT_AT(World, loot), LARGE},
    {"powerups", FIXED_ARRAY_AT(World, powerups), EACH(.type = FIELD_INT, SMALL)},
    {"seen", INT_AT(World, seen), SMALL},
    {"lull", INT_AT(World, lull), LARGE},
    {"lead", INT_AT(World, fighting), SMALL},
    {"wave", INT_AT(World, wave), TOTAL},
    {"pressure", FLOAT_AT(World, pressure), RANGE(0, 100)},
    {"streak", INT_AT(World, chain), SMALL},
    {"chainTicks", INT_AT(World, chain_ticks), SMALL, .fallback = CHAIN_TICKS},
    {"belly", INT_AT(World, belly), RANGE(0, 999)},
    {"hairball", OBJECT_AT(World, hairball, HAIRBALL_FIELDS)},
    {"fodder", INT_AT(World, fodder), RANGE(0, 2 * MAX_SHIPS)},
    {"offer", ARRAY_AT(World, offer, offer_count), EACH(.type = FIELD_REF, .table = TABLE_ITEM)},
    {"cutscene", REF_AT(World, cutscene, TABLE_SCRIPT)},
    {"tally", OBJECT_AT(World, gains, GAINS_FIELDS)},
    {"effort", OBJECT_AT(World, costs, COSTS_FIELDS)},
    {"players", FIXED_ARRAY_AT(World, players), EACH_OBJECT(PLAYER_FIELDS), .required = true},
    {"radio", ARRAY_AT(World, radio, radio_count), EACH_OBJECT(COMMAND_FIELDS)},
    {"radioNow", INT_AT(World, radio_now), RANGE(0, MAX_RADIO)},
    {"radioTicks", INT_AT(World, radio_ticks), SMALL},
    {"prompt", OBJECT_AT(World, prompt, COMMAND_FIELDS)},
    {"card", OBJECT_AT(World, card, COMMAND_FIELDS)},
    {"cardTicks", INT_AT(World, card_ticks), RANGE(0, 1000)},
    {"groups", FIXED_ARRAY_AT(World, groups), EACH_OBJECT(GROUP_FIELDS)},
    {"objectives", FIXED_ARRAY_AT(World, objectives), EACH_OBJECT(OBJECTIVE_STATE_FIELDS)},
    {"threads", FIXED_ARRAY_AT(World, scripts), EACH_OBJECT(SCRIPT_STATE_FIELDS)},
    {"enemies", INT_AT(World, enemies), RANGE(0, 2 * MAX_SHIPS)},
    {"lastSerial", INT_AT(World, last_serial), LARGE},
    {"hazards", ARRAY_AT(World, hazards, hazard_count), EACH_OBJECT(HAZARD_FIELDS)},
    {"beams", ARRAY_AT(World, beams, beam_count), EACH_OBJECT(BEAM_FIELDS)},
    {"pickups", ARRAY_AT(World, pickups, pickup_count), EACH_OBJECT(PICKUP_FIELDS)},
    {"ships", ARRAY_AT(World, ships, ship_count), EACH_OBJECT(SHIP_STATE_FIELDS)},
    {"shots", ARRAY_AT(World, shots, shot_count), EACH_OBJECT(SHOT_FIELDS)},
    {0},
};
