#include "storage/prowl_format.h"

#include "base/utf8.h"
#include "content/trophies.h"
#include "prowl/encounters.h"
#include "prowl/gifts.h"
#include "storage/named_fields.h"

static const char PROWL_KEY[] = "prowl";
static const char *const PHASE_NAMES[] = {
    [PROWL_MAP] = "map",   [PROWL_FLYING] = "flying",       [PROWL_DRAFT] = "draft",
    [PROWL_SHOP] = "shop", [PROWL_ENCOUNTER] = "encounter", [PROWL_REPLY] = "reply",
    [PROWL_WON] = "won",   [PROWL_LOST] = "lost",           NULL};
ASSERT_NAMES(PHASE_NAMES, PROWL_PHASES);

static const Field STOP_FIELDS[] = {
    {"kind", ENUM_AT(Stop, kind, STOP_KIND_NAMES), .required = true},
    {"system", INT_AT(Stop, system), RANGE(0, MAX_SYSTEMS - 1), .required = true},
    {"depth", INT_AT(Stop, depth), RANGE(0, MAX_STOPS - 1), .required = true},
    {"lane", INT_AT(Stop, lane), RANGE(0, PROWL_LANES - 1), .required = true},
    {"links", INT_AT(Stop, links), RANGE(1, (1 << PROWL_LANES) - 1), .required = true},
    {"subject", TEXT_AT(Stop, subject)},
    {"setting", TEXT_AT(Stop, setting)},
    {"twist", TEXT_AT(Stop, twist)},
    {"visited", BOOL_AT(Stop, visited)},
    {"failed", BOOL_AT(Stop, failed)},
    {0},
};

static const Field PROWL_FIELDS[] = {
    {"id", UNSIGNED_AT(Prowl, id), .required = true},
    {"date", LONG_AT(Prowl, date), ANY_DATE, .required = true},
    {"seed", UNSIGNED_AT(Prowl, setup.seed), .required = true},
    {"daily", BOOL_AT(Prowl, setup.daily)},
    {"ship", REF_AT(Prowl, setup.airframe, TABLE_AIRFRAME), .required = true},
    {"heat", INT_AT(Prowl, setup.heat), RANGE(0, MAX_HEAT)},
    {"difficulty", ENUM_AT(Prowl, setup.difficulty, DIFFICULTY_NAMES), .required = true},
    {"assists", FLAGS_AT(Prowl, assists, ASSIST_NAMES)},
    {"phase", ENUM_AT(Prowl, phase, PHASE_NAMES), .required = true},
    {"at", INT_AT(Prowl, at), RANGE(NONE, MAX_STOPS - 1), .required = true},
    {"random", UNSIGNED_AT(Prowl, rng.state), .required = true},
    {"kit", OBJECT_AT(Prowl, kit, KIT_FIELDS), .required = true},
    {"hull", INT_AT(Prowl, hull), RANGE(1, 99), .required = true},
    {"ammo", INT_AT(Prowl, ammo), RANGE(0, 99)},
    {"lives", INT_AT(Prowl, lives), RANGE(0, FULL_LIVES), .required = true},
    {"catnip", INT_AT(Prowl, catnip), RANGE(0, PROWL_CATNIP_LIMIT)},
    {"rerolls", INT_AT(Prowl, rerolls), RANGE(0, MOST_REROLLS)},
    {"extraTwist", TEXT_AT(Prowl, extra_twist)},
    {"offer", ARRAY_AT(Prowl, offer, offer_count), EACH(.type = FIELD_REF, .table = TABLE_ITEM)},
    {"sold", INT_AT(Prowl, sold), RANGE(0, (1 << MAX_DRAFT) - 1)},
    {"drafts", INT_AT(Prowl, drafts), RANGE(0, MOST_DRAFTS)},
    {"family", REF_AT(Prowl, family, TABLE_FAMILY)},
    {"choice", INT_AT(Prowl, choice), RANGE(0, MAX_ENCOUNTER_CHOICES - 1)},
    {"consequence", INT_AT(Prowl, consequence), RANGE(0, 1)},
    {"score", INT_AT(Prowl, score), ANY_AMOUNT},
    {"ticks", INT_AT(Prowl, ticks), ANY_AMOUNT},
    {"kills", INT_AT(Prowl, kills), ANY_AMOUNT},
    {"gulps", INT_AT(Prowl, gulps), ANY_AMOUNT},
    {"deaths", INT_AT(Prowl, deaths), ANY_AMOUNT},
    {"loot", INT_AT(Prowl, loot), RANGE(0, PROWL_CATNIP_LIMIT)},
    {"stops", ARRAY_AT(Prowl, stops, stop_count), EACH_OBJECT(STOP_FIELDS), .required = true},
    {0},
};

static const Field FILE_FIELDS[] = {{PROWL_KEY, FIELD_OBJECT, .fields = PROWL_FIELDS, .required = true}, {0}};

static NameList locked_list(const Content *content)
{
    return (NameList){"lockedModules", &content->tables[TABLE_ITEM]};
}

bool prowl_read(Prowl *run, const Content *content, const cJSON *file, bool has_flight, Error *problem)
{
    Problems problems = {0};
    Arena arena = {0};
    FieldReader reader = {&problems, .arena = &arena, .tables = (NameTable *)content->tables};
    *run = (Prowl){0};
    if (fields_read(&reader, FILE_FIELDS, file, run)) {
        FORMAT(reader.path, "%s", PROWL_KEY);
        name_list_read(&reader, json_member(file, PROWL_KEY), locked_list(content), run->setup.locked);
    }
    arena_free(&arena);
    const char *flaw = problems.count == 0 ? prowl_flaw(run, content, has_flight) : NULL;
    if (flaw)
        problems_add(&problems, "%s.%s: does not agree with the rest of the run", PROWL_KEY, flaw);
    return problems.count == 0 || error_set(problem, "%s", problems.kept[0].text);
}

void prowl_write(const Prowl *run, const Content *content, cJSON *file)
{
    fields_write(&(FieldWriter){content->tables, .sparse = true}, FILE_FIELDS, run, file);
    name_list_write(json_member(file, PROWL_KEY), locked_list(content), run->setup.locked);
}
