/* The lessons of a deck's file. They stay text and are read one at a time, since as Jansson's
 * values they take many times the room. */
#ifndef FORMAT_FILE_LESSONS_H
#define FORMAT_FILE_LESSONS_H

#include "base/json_read.h"

/* Start from {0}. */
typedef struct file_lessons {
    json_items items;
    json_t *glossary; /* NULL unless they may be short */
} file_lessons;

/* It may change the lesson, which is freed afterwards. */
typedef hunch_status lesson_visitor(void *context, json_t *lesson, hunch_error *error);

/* Shows each lesson in full, but otherwise unchecked. A failure names the lesson. Without `visit`,
 * it only checks their short form. */
hunch_status file_lessons_visit(const file_lessons *lessons, lesson_visitor *visit, void *context,
                                hunch_error *error);

void file_lessons_free(file_lessons *lessons);

#endif
