#include "core/database_copy.h"

#include "store/copy.h"
#include "tree/tree.h"

static hunch_status overwrite(store *target, store *source, hunch_error *error)
{
    store_begin(source, STORE_READ);
    all_rows_copy(target, source);
    return store_end(source, HUNCH_OK, error);
}

/* Servers that stay up know decks and trees by revision, so none may be given out again. */
static hunch_status overwrite_in_use(store *target, store *source, hunch_error *error)
{
    const int64_t reached = all_rows_highest_revision(target);
    TRY(overwrite(target, source, error));
    all_rows_raise_revisions(target, reached);
    return HUNCH_OK;
}

static hunch_status fill(store *target, store *source, hunch_error *error)
{
    if (all_rows_exceed(target, "animal", FIRST_ANIMAL_TREE))
        return FAIL(error, HUNCH_CONFLICT,
                    "%s has decks, lessons or games of its own, and was left as it is; copy to a "
                    "new database",
                    store_name(target));
    return overwrite(target, source, error);
}

typedef hunch_status copier(store *target, store *source, hunch_error *error);

static hunch_status copy_and_close(store *target, store *source, copier *copy, hunch_error *error)
{
    store_begin(target, STORE_WRITE);
    const hunch_status status = store_end(target, copy(target, source, error), error);
    store_close(target);
    return status;
}

hunch_status database_copy_to_unused(store *source, const char *place, hunch_error *error)
{
    store *target;
    TRY(store_open(&target, place, error));
    return copy_and_close(target, source, fill, error);
}

hunch_status database_copy_over(store *source, const char *place, hunch_error *error)
{
    store *target;
    TRY(store_open(&target, place, error));
    return copy_and_close(target, source, overwrite_in_use, error);
}

hunch_status database_copy_to_draft(store *source, const char *path, hunch_error *error)
{
    store *target;
    TRY(store_open_draft(&target, path, error));
    return copy_and_close(target, source, overwrite, error);
}
