/* Gifts: the changes that wins, shops and encounters make to a run. */
#pragma once

#include "prowl/state.h"

enum { PROWL_CATNIP_LIMIT = 999999, MOST_REROLLS = 99, MOST_DRAFTS = 20 };

/* GIFT(.catnip = 10) changes only what it names. */
#define GIFT(...) ((Gift){__VA_ARGS__, .family = NONE, .twist = ""})

/* Whether the run can pay all that it takes, and has room for the lives and ranks that it gives. */
bool gift_can_be_had(const Prowl *run, const ProwlData *data, const Gift *gift);
/* Its drafts wait for prowl_move_on. */
void gift_give(Prowl *run, const ProwlData *data, const Gift *gift);
