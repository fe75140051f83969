/* A Prowl as JSON, under the key "prowl" of its file. docs/save-format.md describes the format. */
#pragma once

#include "prowl/run.h"

bool prowl_read(Prowl *run, const Content *content, const cJSON *file, bool has_flight, Error *problem);
void prowl_write(const Prowl *run, const Content *content, cJSON *file);
