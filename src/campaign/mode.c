#include "campaign/mode.h"

#include "base/translate.h"

#define UNSTORED_FLIGHT                                                                                      \
    .give_up_label = N_("End Flight"), .give_up_warning = N_("This flight ends here, unfinished.")

#define MISSION_OF_A_CAMPAIGN                                                                                \
    .has_campaign = true, .give_up_label = N_("Return to Base"),                                             \
    .give_up_warning =                                                                                       \
        N_("What you have won in this mission is lost. The ship goes back to how it launched.")

#define STOP_OF_A_RUN                                                                                        \
    .has_prowl = true, .give_up_label = N_("End Run"),                                                       \
    .give_up_warning = N_("The whole run ends here, and goes in the table of results.")

const ModeRules MODE_RULES[MODE_COUNT] = {
    [MODE_NONE] = {0},
    [MODE_CAMPAIGN] = {.sets_records = true, MISSION_OF_A_CAMPAIGN},
    [MODE_PACK] = {MISSION_OF_A_CAMPAIGN},
    [MODE_PRACTICE] = {.sets_records = true, .can_fly_again = true, UNSTORED_FLIGHT},
    [MODE_BOSS] = {.sets_records = true, .boss_only = true, .can_fly_again = true, UNSTORED_FLIGHT},
    [MODE_CUSTOM] = {.reloads = true, UNSTORED_FLIGHT},
    [MODE_SURVIVAL] = {.run_file = "survival.json",
                       .is_survival = true,
                       .sets_records = true,
                       .can_fly_again = true,
                       .give_up_label = N_("End Run"),
                       .give_up_warning = N_("This run ends here, and its score goes in the table.")},
    [MODE_PROWL] = {.run_file = "prowl.json", STOP_OF_A_RUN},
    [MODE_RUSH] = {.run_file = "rush.json", STOP_OF_A_RUN},
};
