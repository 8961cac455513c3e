#include "key/key.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "key/exact.h"
#include "key/look_ahead.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Unsure cells copy things down both branches. This is how often, on average, a key may name each.
 */
enum { MOST_COPIES = 200, SPARE_COPIES = 10000 };

typedef struct builder {
    const hunch_deck *deck;
    key_rows rows;
    exact_search *solved; /* or NULL */
    look_ahead planner;
    language spoken;
    key_figures figures;
    size_t named;
    double placed; /* the weight that has reached a leaf */
    progress *listener;
} builder;

/* "frog or newt". Too many for a line end in an ellipsis. */
static size_t add_names(buffer *out, const builder *work, const member *members, size_t count)
{
    enum { ROOM = HUNCH_MAX_TEXT - 16 };
    size_t names = 0;
    bool is_cut = false;
    for (size_t i = 0; i < count; i++) {
        for (size_t thing = work->rows.first_thing[members[i].row]; thing != HUNCH_NONE;
             thing = work->rows.next_thing[thing]) {
            const char *name = work->deck->things[thing].name;
            if (names++ == 0) {
                buffer_add_text(out, name);
            } else if (!is_cut && out->size < ROOM) {
                is_cut = out->size + strlen(name) >= ROOM;
                buffer_format(out, " %s %s", language_or(&work->spoken), is_cut ? "…" : name);
            }
        }
    }
    return names;
}

static hunch_status make_leaf(hunch_node **out, builder *work, const member *members, size_t count,
                              size_t depth, hunch_error *error)
{
    const double things = (double)work->deck->thing_count;
    double weight = 0;
    for (size_t i = 0; i < count; i++) {
        const double own = member_weight(&work->rows, members[i]);
        weight += own;
        work->figures.entropy_bound -= own * members[i].halvings / things;
    }
    work->figures.mean_questions += weight * (double)depth / things;
    work->figures.entropy_bound += weight * log2(things / weight) / things;
    work->figures.leaves++;
    work->placed += weight;
    progress_tell(work->listener, "Building the key", MIN((size_t)work->placed, (size_t)things - 1),
                  (size_t)things);

    buffer text = {0};
    const size_t names = add_names(&text, work, members, count);
    *out = text.failed ? NULL : answer_new(NULL, buffer_text(&text), text.size);
    buffer_free(&text);
    work->figures.twin_leaves += names > 1;
    work->named += names;
    if (work->named > MOST_COPIES * work->deck->thing_count + SPARE_COPIES)
        return FAIL(
            error, HUNCH_TOO_LARGE,
            "too many cells are doubtful or unknown: a thing goes down both branches for each, "
            "and the key would name each thing over %d times",
            MOST_COPIES);
    return *out ? HUNCH_OK : FAIL_MEMORY(error);
}

/* The caller frees `out` after a failure too. */
static hunch_status make_node(hunch_node **out, builder *work, const member *members, size_t count,
                              size_t depth, hunch_error *error)
{
    size_t question;
    if (work->solved)
        question = exact_question(work->solved, members, count);
    else
        TRY(look_ahead_question(&question, &work->planner, members, count, error));
    if (question == HUNCH_NONE)
        return make_leaf(out, work, members, count, depth, error);
    if (depth == HUNCH_MAX_TREE_DEPTH)
        return FAIL(error, HUNCH_TOO_LARGE, "the key would be more than %d questions deep",
                    HUNCH_MAX_TREE_DEPTH);

    member *branch = array_new(count, sizeof *branch);
    hunch_node *below[2] = {NULL, NULL};
    hunch_status status = branch ? HUNCH_OK : FAIL_MEMORY(error);
    for (int yes = 0; status == HUNCH_OK && yes < 2; yes++)
        status = make_node(&below[yes], work, branch,
                           members_after(branch, &work->rows, members, count, question, yes),
                           depth + 1, error);
    free(branch);
    const char *text = work->deck->questions[question].text;
    *out = status == HUNCH_OK ? question_new(NULL, text, strlen(text), below[true], below[false])
                              : NULL;
    if (*out)
        return HUNCH_OK;
    node_free(below[false]);
    node_free(below[true]);
    return status == HUNCH_OK ? FAIL_MEMORY(error) : status;
}

static hunch_status build(hunch_node **root, builder *work, member *all, size_t budget,
                          hunch_error *error)
{
    TRY(language_open(&work->spoken, work->deck->language, error));
    TRY(key_rows_of(&work->rows, work->deck, error));
    TRY(look_ahead_begin(&work->planner, &work->rows, error));
    work->figures.method = KEY_TOO_MANY;
    if (work->rows.count <= KEY_MOST_PROVEN) {
        TRY(exact_solve(&work->solved, &work->rows, budget, error));
        work->figures.method = work->solved ? KEY_PROVEN : KEY_OVER_BUDGET;
    }
    for (size_t row = 0; row < work->rows.count; row++)
        all[row].row = (uint32_t)row;
    return make_node(root, work, all, work->rows.count, 0, error);
}

hunch_status key_build(hunch_tree **out, key_figures *figures, const hunch_deck *deck,
                       size_t budget, progress *listener, hunch_error *error)
{
    if (deck->thing_count == 0)
        return FAIL(error, HUNCH_INVALID, "the deck has no things yet");
    builder work = {.deck = deck, .listener = listener};
    hunch_node *root = NULL;
    member *all = array_new(deck->thing_count, sizeof *all);
    const hunch_status status = all ? build(&root, &work, all, budget, error) : FAIL_MEMORY(error);
    progress_tell(listener, "Building the key", 1, 1);
    free(all);
    exact_free(work.solved);
    look_ahead_free(&work.planner);
    key_rows_free(&work.rows);
    language_close(&work.spoken);
    if (status != HUNCH_OK) {
        node_free(root);
        return status;
    }
    *figures = work.figures;
    return tree_from_root(out, root, error);
}

hunch_status hunch_key_build(hunch_tree **out, hunch_key_figures *figures, const hunch_deck *deck,
                             hunch_error *error)
{
    key_figures found;
    TRY(key_build(out, &found, deck, KEY_BUDGET, NULL, error));
    if (figures)
        *figures = (hunch_key_figures){found.mean_questions, found.entropy_bound,
                                       found.method == KEY_PROVEN};
    return HUNCH_OK;
}
