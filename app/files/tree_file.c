#include "files/tree_file.h"

#include "base/memory.h"
#include "files/file.h"
#include "files/replace.h"
#include "format/tree_read.h"
#include "format/tree_write.h"

#include <stdlib.h>
#include <string.h>

static hunch_status read_telling_shape(hunch_tree **out, bool *is_other_shape, const char *path,
                                       hunch_error *error)
{
    buffer bytes = {0};
    *is_other_shape = false;
    hunch_status status = file_read(&bytes, path, HUNCH_MAX_TREE_BYTES, error);
    if (status == HUNCH_OK) {
        status = tree_read_telling_shape(out, is_other_shape, bytes.bytes, bytes.size, error);
        status = ERROR_AT(status, error, "%s", path);
    }
    buffer_free(&bytes);
    return status;
}

hunch_status tree_file_read(hunch_tree **out, const char *path, hunch_error *error)
{
    bool is_other_shape;
    return read_telling_shape(out, &is_other_shape, path, error);
}

static hunch_status has_other_shape(bool *out, const char *path, hunch_error *error)
{
    hunch_tree *tree = NULL;
    *out = false;
    const hunch_status status =
        file_has_contents(path) ? read_telling_shape(&tree, out, path, error) : HUNCH_OK;
    hunch_tree_free(tree);
    return status == HUNCH_NO_MEMORY ? status : HUNCH_OK;
}

void tree_file_name_companion(buffer *path)
{
    buffer_add_text(path, ".hunch.txt");
}

const char *tree_file_target(const tree_file *file)
{
    return file->companion.size > 0 ? file->companion.bytes : file->path;
}

static hunch_status turn_to_companion(tree_file *file, hunch_error *error)
{
    buffer name = {0};
    buffer_add_text(&name, tree_file_target(file));
    tree_file_name_companion(&name);
    if (name.failed) {
        buffer_free(&name);
        return FAIL_MEMORY(error);
    }
    buffer_free(&file->companion);
    file->companion = name;
    return HUNCH_OK;
}

hunch_status tree_file_open(tree_file *out, const char *path, hunch_error *error)
{
    bool is_other_shape;
    *out = (tree_file){.path = path};
    hunch_status status = read_telling_shape(&out->tree, &is_other_shape, path, error);
    while (is_other_shape) {
        TRY(turn_to_companion(out, error));
        if (!file_has_contents(tree_file_target(out)))
            break;
        hunch_tree_free(out->tree);
        out->tree = NULL;
        status = read_telling_shape(&out->tree, &is_other_shape, tree_file_target(out), error);
    }
    return status;
}

/* Into the file itself, or with `aside` into a new one beside it. */
static hunch_status write_held(const held_file *held, buffer *aside, const hunch_tree *tree,
                               hunch_tree_format format, hunch_error *error)
{
    char *bytes;
    size_t size;
    if (format == HUNCH_TREE_AS_READ && tree->layout.other_shape)
        format = HUNCH_TREE_TWO_LINE;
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
    bool is_other_shape = false;
    hunch_status status = file_hold(&held, path, error);
    if (status == HUNCH_OK)
        status = has_other_shape(&is_other_shape, path, error);
    if (is_other_shape)
        status = FAIL(error, HUNCH_CONFLICT,
                      "%s is in a shape that Hunch cannot write, so it is left as it is; name "
                      "another file for the output",
                      path);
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
    buffer_free(&file->companion);
    buffer_free(&file->set_aside);
}

/* Changes the held file, or only finds that it has another program's shape. */
typedef hunch_status file_change(bool *is_other_shape, tree_file *file, const held_file *held,
                                 hunch_error *error);

static hunch_status start_over(bool *is_other_shape, tree_file *file, const held_file *held,
                               hunch_error *error)
{
    TRY(has_other_shape(is_other_shape, tree_file_target(file), error));
    if (*is_other_shape)
        return HUNCH_OK;
    buffer old = {0};
    hunch_status status = file_read(&old, tree_file_target(file), HUNCH_MAX_TREE_BYTES, error);
    if (status == HUNCH_OK && old.size > 0)
        status = file_write_beside(&file->set_aside, held, "old", old.bytes, old.size, error);
    else if (status == HUNCH_NOT_FOUND)
        status = HUNCH_OK;
    buffer_free(&old);
    TRY(status);
    return write_held(held, NULL, file->tree, HUNCH_TREE_AS_READ, error);
}

static hunch_status merge(bool *is_other_shape, tree_file *file, const held_file *held,
                          hunch_error *error)
{
    hunch_tree *latest = NULL;
    hunch_status status =
        read_telling_shape(&latest, is_other_shape, tree_file_target(file), error);
    if (*is_other_shape ||
        (status == HUNCH_NOT_FOUND && file->companion.size > 0 && file->unsaved_count == 0)) {
        hunch_tree_free(latest);
        return HUNCH_OK;
    }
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

static hunch_status while_held(tree_file *file, file_change *change, hunch_error *error)
{
    buffer_free(&file->set_aside);
    for (bool is_other_shape = true; is_other_shape;) {
        held_file held;
        hunch_status status = file_hold(&held, tree_file_target(file), error);
        if (status == HUNCH_OK)
            status = change(&is_other_shape, file, &held, error);
        file_release(&held);
        TRY(status);
        if (is_other_shape)
            TRY(turn_to_companion(file, error));
    }
    forget_unsaved(file);
    return HUNCH_OK;
}

hunch_status tree_file_start_over(tree_file *file, hunch_error *error)
{
    return while_held(file, start_over, error);
}

hunch_status tree_file_save(tree_file *file, hunch_error *error)
{
    return while_held(file, merge, error);
}
