#include "files/tree_file.h"

#include "base/memory.h"
#include "files/file.h"
#include "files/replace.h"
#include "format/tree_text.h"

#include <stdlib.h>
#include <string.h>

hunch_status tree_file_read(hunch_tree **out, const char *path, hunch_error *error)
{
    buffer bytes = {0};
    hunch_status status = file_read(&bytes, path, HUNCH_MAX_TREE_BYTES, error);
    if (status == HUNCH_OK) {
        status = hunch_tree_read(out, bytes.bytes, bytes.size, error);
        status = ERROR_AT(status, error, "%s", path);
    }
    buffer_free(&bytes);
    return status;
}

/* Into the file itself, or with `aside` into a new one beside it. */
static hunch_status write_held(const held_file *held, buffer *aside, const hunch_tree *tree,
                               hunch_tree_format format, hunch_error *error)
{
    char *bytes;
    size_t size;
    TRY(hunch_tree_write(&bytes, &size, tree, format, error));
    hunch_status status = aside ? file_write_beside(aside, held, "mine", bytes, size, error)
                                : file_replace(held, bytes, size, error);
    free(bytes);
    return status;
}

hunch_status tree_file_write(const char *path, const hunch_tree *tree, hunch_tree_format format,
                             hunch_error *error)
{
    held_file held;
    hunch_status status = file_hold(&held, path, error);
    if (status == HUNCH_OK)
        status = write_held(&held, NULL, tree, format, error);
    file_release(&held);
    return status;
}

static void free_lesson(const hunch_tree_lesson *lesson)
{
    const char *texts[] = {lesson->path, lesson->wrong, lesson->thing, lesson->question};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        free((char *)texts[i]);
}

static void forget_unsaved(tree_file *file)
{
    while (file->unsaved_count > 0)
        free_lesson(&file->unsaved[--file->unsaved_count]);
}

hunch_status tree_file_learn(tree_file *file, const hunch_tree_lesson *lesson, hunch_error *error)
{
    TRY(tree_check_lesson_fits(file->tree, lesson, error));
    hunch_tree_lesson *unsaved = array_grow(file->unsaved, &file->unsaved_capacity,
                                            file->unsaved_count + 1, sizeof *unsaved);
    if (!unsaved)
        return FAIL_MEMORY(error);
    file->unsaved = unsaved;
    const hunch_tree_lesson copy = {strdup(lesson->path), strdup(lesson->wrong),
                                    strdup(lesson->thing), strdup(lesson->question), lesson->yes};
    hunch_status status = copy.path && copy.wrong && copy.thing && copy.question
                              ? hunch_tree_learn(file->tree, lesson, error)
                              : FAIL_MEMORY(error);
    if (status == HUNCH_OK)
        unsaved[file->unsaved_count++] = copy;
    else
        free_lesson(&copy);
    return status;
}

void tree_file_init(tree_file *out, const char *path, hunch_tree *tree)
{
    *out = (tree_file){.path = path, .tree = tree};
}

void tree_file_free(tree_file *file)
{
    forget_unsaved(file);
    free(file->unsaved);
    hunch_tree_free(file->tree);
    buffer_free(&file->set_aside);
}

static hunch_status start_over(tree_file *file, const held_file *held, hunch_error *error)
{
    buffer old = {0};
    hunch_status status = file_read(&old, file->path, HUNCH_MAX_TREE_BYTES, error);
    if (status == HUNCH_OK && old.size > 0)
        status = file_write_beside(&file->set_aside, held, "old", old.bytes, old.size, error);
    else if (status == HUNCH_NOT_FOUND)
        status = HUNCH_OK;
    buffer_free(&old);
    TRY(status);
    return write_held(held, NULL, file->tree, HUNCH_TREE_AS_READ, error);
}

static hunch_status merge(tree_file *file, const held_file *held, hunch_error *error)
{
    hunch_tree *latest = NULL;
    hunch_status status = tree_file_read(&latest, file->path, error);
    if (status == HUNCH_NOT_FOUND)
        return write_held(held, NULL, file->tree, HUNCH_TREE_AS_READ, error);
    for (size_t i = 0; status == HUNCH_OK && i < file->unsaved_count; i++)
        status = hunch_tree_learn(latest, &file->unsaved[i], error);
    if (status == HUNCH_OK && file->unsaved_count > 0)
        status = write_held(held, NULL, latest, HUNCH_TREE_AS_READ, error);
    if (status == HUNCH_OK) {
        hunch_tree_free(file->tree);
        file->tree = latest;
        return HUNCH_OK;
    }
    hunch_tree_free(latest);
    bool is_misfit =
        status == HUNCH_INVALID || status == HUNCH_CONFLICT || status == HUNCH_TOO_LARGE;
    return is_misfit ? write_held(held, &file->set_aside, file->tree, HUNCH_TREE_AS_READ, error)
                     : status;
}

static hunch_status
while_held(tree_file *file, hunch_status (*change)(tree_file *, const held_file *, hunch_error *),
           hunch_error *error)
{
    held_file held;
    buffer_free(&file->set_aside);
    hunch_status status = file_hold(&held, file->path, error);
    if (status == HUNCH_OK)
        status = change(file, &held, error);
    file_release(&held);
    if (status == HUNCH_OK)
        forget_unsaved(file);
    return status;
}

hunch_status tree_file_start_over(tree_file *file, hunch_error *error)
{
    return while_held(file, start_over, error);
}

hunch_status tree_file_save(tree_file *file, hunch_error *error)
{
    return while_held(file, merge, error);
}
