#include "cli/json_line.h"

#include <stdlib.h>

cJSON *json_line_make(const Field *fields, const void *source)
{
    cJSON *line = cJSON_CreateObject();
    fields_write(&(FieldWriter){.sparse = true}, fields, source, line);
    return line;
}

void json_line_print(FILE *out, cJSON *line)
{
    char *text = cJSON_PrintUnformatted(line);
    fprintf(out, "%s\n", text);
    fflush(out);
    free(text);
    cJSON_Delete(line);
}
