#include "files.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

bool line_passed(hunch_status status, const char *path, size_t number, const hunch_error *error)
{
    if (status != HUNCH_OK)
        fprintf(stderr, "%s:%zu: %s\n", path, number, error->message);
    return status == HUNCH_OK;
}

bool read_lines(const char *path, line_reader *take, void *context)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    bool clean = true;
    char *line = NULL;
    size_t capacity = 0;
    for (size_t number = 1; getline(&line, &capacity, file) >= 0; number++) {
        const char *after_mark = text_after(line, "\uFEFF");
        char *text = text_trim(after_mark ? line + (after_mark - line) : line);
        hunch_error error;
        if (*text && *text != '#')
            clean &= line_passed(take(context, text, path, number, &error), path, number, &error);
    }
    if (ferror(file)) {
        perror(path);
        clean = false;
    }
    free(line);
    fclose(file);
    return clean;
}

hunch_status write_file(const char *stem, const char *ending, const char *bytes, size_t size,
                        hunch_error *error)
{
    buffer path = {0};
    buffer_format(&path, "%s%s", stem, ending);
    FILE *file = path.failed ? NULL : fopen(path.bytes, "wb");
    buffer_free(&path);
    const bool is_written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && is_written
               ? HUNCH_OK
               : FAIL(error, HUNCH_STORAGE, "cannot write %s%s", stem, ending);
}
