/* --smoke-test: plays the real scenes from the title to a won mission, a purchase and a round of saving. */
#pragma once

#include "app/app.h"

/* Runs in a temporary user folder, whatever the options say. The error names the step that went wrong. */
bool smoke_test_run(const Options *options, const Scene *const *scenes, Error *error);
