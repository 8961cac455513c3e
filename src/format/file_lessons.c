#include "format/file_lessons.h"

#include "format/short_lesson.h"

#include <string.h>

hunch_status file_lessons_visit(const file_lessons *lessons, lesson_visitor *visit, void *context,
                                hunch_error *error)
{
    const char *text = lessons->items.texts.bytes;
    for (size_t index = 0; index < lessons->items.count; index++) {
        const size_t size = strlen(text);
        json_t *lesson;
        TRY(json_read(&lesson, text, size, error));
        hunch_status status =
            lessons->glossary ? lesson_expand(lesson, lessons->glossary, error) : HUNCH_OK;
        if (status == HUNCH_OK && visit)
            status = visit(context, lesson, error);
        json_decref(lesson);
        TRY(ERROR_AT(status, error, "lesson %zu", index + 1));
        text += size + 1;
    }
    return HUNCH_OK;
}

void file_lessons_free(file_lessons *lessons)
{
    buffer_free(&lessons->items.texts);
    json_decref(lessons->glossary);
    *lessons = (file_lessons){0};
}
