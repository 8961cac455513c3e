/* The tree game: walk to an answer, and learn when it is wrong. Its steps are
 *
 *     {"prompt": "question" or "guess", "text": …}     a guess also has "proper"
 *     {"move": "answer", "answer": "yes" or "no"}
 *     {"move": "teach", "name": …, "question": …, "answer": …}    and any "known_elsewhere" */
#include "base/english.h"
#include "base/language.h"
#include "base/text.h"
#include "game/children.h"

#include <stdlib.h>

typedef enum phase { THINKING, QUESTION, GUESS, STUMPED, WON, TAUGHT } phase;

typedef struct tree_state {
    game_context *context;
    phase phase;
    buffer path;
    const char *text; /* of the last prompt */
    bool is_proper;   /* that is a name which takes no article */
    const json_t *lesson;
} tree_state;

static hunch_status set_up(game_context *context, json_t *options, hunch_error *error)
{
    const char *tree = "animal";
    TRY(option_text(&tree, options, "tree", error));
    TRY(children_set_up(context, options, NULL, NULL, error));
    return pack_merge(context->setup, error, "{s:s}", "tree", tree);
}

static hunch_status open_state(void *opaque, game_context *context, hunch_error *error)
{
    (void)error;
    ((tree_state *)opaque)->context = context;
    return HUNCH_OK;
}

static void close_state(void *opaque)
{
    buffer_free(&((tree_state *)opaque)->path);
}

static const char *undo_refusal(const void *opaque)
{
    const tree_state *state = opaque;
    return state->lesson && state->context->inputs->is_classic ? GAME_OVER : NULL;
}

static hunch_status lend_tree(const hunch_tree **out, const tree_state *state, hunch_error *error)
{
    const game_inputs *inputs = state->context->inputs;
    return inputs->sources->tree(out, inputs, field_text(state->context->setup, "tree"),
                                 children_play(state->context) ? state->context->player : NULL,
                                 error);
}

static hunch_status describe_known(json_t *out, buffer *path, const tree_state *state,
                                   const char *name, hunch_error *error)
{
    const hunch_tree *tree;
    const hunch_node *found;
    const char *walked = buffer_text(&state->path);
    TRY(lend_tree(&tree, state, error));
    TRY(tree_find_answer(&found, path, tree->root, name, error));
    size_t shared = 0;
    while (found && shared < path->size && path->bytes[shared] == walked[shared])
        shared++;
    if (!found || shared == path->size || !walked[shared])
        return HUNCH_OK;
    buffer_resize(path, shared);
    return pack_merge(out, error, "{s:{s:s, s:s, s:s}}", "known_elsewhere", "name",
                      hunch_node_text(found), "question",
                      hunch_node_text(tree_walk(tree, buffer_text(path))), "answer",
                      walked[shared] == 'y' ? "no" : "yes");
}

/* Adds "just_guessed", or else "known_elsewhere" with the answer that would have led to the thing.
 */
static hunch_status add_doubt(json_t *out, const tree_state *state, const char *name,
                              hunch_error *error)
{
    bool is_guess = false;
    if (state->phase >= GUESS)
        TRY(tree_same_answer(&is_guess, state->text, name, error));
    if (is_guess)
        return pack_merge(out, error, "{s:b}", "just_guessed", true);
    buffer path = {0};
    const hunch_status status = describe_known(out, &path, state, name, error);
    buffer_free(&path);
    return status;
}

static hunch_status consult(json_t *reply, void *opaque, const json_t *request, hunch_error *error)
{
    if (!json_object_get(request, "name"))
        return FAIL(error, HUNCH_INVALID, "only the guesser has that to look up");
    return add_doubt(reply, opaque, field_text(request, "name"), error);
}

static hunch_status tidy_lesson(json_t *step, hunch_error *error)
{
    char *name;
    buffer asked = {0};
    TRY(text_tidy(&name, field_text(step, "name"), "the name", error));
    hunch_status status = language_add_typed(&asked, "en", field_text(step, "question"), error);
    if (status == HUNCH_OK)
        status = pack_merge(step, error, "{s:s, s:s}", "name", name, "question", asked.bytes);
    buffer_free(&asked);
    free(name);
    return status;
}

static hunch_status accept_lesson(json_t **step, const tree_state *state, const json_t *move,
                                  hunch_error *error)
{
    const char *name = NULL, *question = NULL;
    TRY(option_text(&name, move, "name", error));
    TRY(option_text(&question, move, "question", error));
    if (!name || !question)
        return FAIL(error, HUNCH_INVALID, "teach needs a \"name\" and a \"question\"");
    TRY(pack(step, error, "{s:s, s:s, s:s, s:s}", "move", "teach", "name", name, "question",
             question, "answer", field_text(move, "answer")));
    if (state->context->inputs->is_classic)
        return HUNCH_OK;
    TRY(tidy_lesson(*step, error));
    TRY(add_doubt(*step, state, name, error));
    return field_flag(*step, "just_guessed")
               ? FAIL(error, HUNCH_INVALID, "that is what I guessed; undo your answer, and say yes")
               : HUNCH_OK;
}

static hunch_status accept_move(json_t **step, const void *opaque, unsigned place,
                                const json_t *move, hunch_error *error)
{
    (void)place;
    const tree_state *state = opaque;
    const char *due = state->phase == STUMPED ? "teach" : "answer";
    if (state->phase == WON || state->phase == TAUGHT)
        return FAIL(error, HUNCH_INVALID, GAME_OVER);
    if (!field_is(move, "move", due))
        return FAIL(error, HUNCH_INVALID, "\"move\" must now be %s, undo or new", due);
    if (!field_is(move, "answer", "yes") && !field_is(move, "answer", "no"))
        return FAIL(error, HUNCH_INVALID, "\"answer\" must be yes or no");
    if (state->phase == STUMPED)
        return accept_lesson(step, state, move, error);
    return pack(step, error, "{s:s, s:s}", "move", "answer", "answer", field_text(move, "answer"));
}

static hunch_status advance(json_t **step, void *opaque, hunch_error *error)
{
    const tree_state *state = opaque;
    if (state->phase != THINKING)
        return HUNCH_OK;
    const hunch_tree *tree;
    TRY(lend_tree(&tree, state, error));
    const hunch_node *node = tree_walk(tree, buffer_text(&state->path));
    if (!node)
        return FAIL(error, HUNCH_CONFLICT, "the tree has changed; start a new game");
    const char *text = hunch_node_text(node);
    return as_question(node) ? pack(step, error, "{s:s, s:s}", "prompt", "question", "text", text)
                             : pack(step, error, "{s:s, s:s, s:b}", "prompt", "guess", "text", text,
                                    "proper", tree_is_proper_name(tree, text));
}

static hunch_status apply(void *opaque, const json_t *step, hunch_error *error)
{
    tree_state *state = opaque;
    bool yes = field_is(step, "answer", "yes");
    if (json_object_get(step, "prompt")) {
        state->phase = field_is(step, "prompt", "question") ? QUESTION : GUESS;
        state->text = field_text(step, "text");
        state->is_proper = field_flag(step, "proper");
    } else if (state->phase == QUESTION) {
        state->phase = THINKING;
        buffer_add_char(&state->path, yes ? 'y' : 'n');
    } else if (state->phase == GUESS) {
        state->phase = yes ? WON : STUMPED;
    } else {
        state->phase = TAUGHT;
        state->lesson = step;
    }
    return state->path.failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status find_result(game_result *out, void *opaque, hunch_error *error)
{
    (void)error;
    const tree_state *state = opaque;
    const game_context *context = state->context;
    out->is_undone = !state->lesson && context->has_saved;
    out->is_first = state->lesson && !context->has_saved && game_learns(context);
    if (!out->is_undone && !out->is_first)
        return HUNCH_OK;
    out->kind = RESULT_TREE_LESSON;
    out->learner = field_text(context->setup, "tree");
    out->tree_lesson = (hunch_tree_lesson){.path = buffer_text(&state->path),
                                           .wrong = state->text,
                                           .thing = field_text(state->lesson, "name"),
                                           .question = field_text(state->lesson, "question"),
                                           .yes = field_is(state->lesson, "answer", "yes")};
    return HUNCH_OK;
}

static hunch_status add_guess(json_t *view, const tree_state *state, hunch_error *error)
{
    const char *answer = state->text;
    buffer name = {0}, prompt = {0};
    english_add_guessed_name(&name, answer);
    english_add_guess(&prompt, answer, state->is_proper);
    hunch_status status =
        name.failed || prompt.failed
            ? FAIL_MEMORY(error)
            : pack_merge(view, error, "{s:{s:s, s:s, s:s}}", "guess", "answer", answer, "name",
                         buffer_text(&name), "prompt", buffer_text(&prompt));
    buffer_free(&name);
    buffer_free(&prompt);
    return status;
}

static hunch_status add_view(json_t *view, void *opaque, unsigned place, hunch_error *error)
{
    static const char *const states[] = {[QUESTION] = "question",
                                         [GUESS] = "guess",
                                         [STUMPED] = "stumped",
                                         [WON] = "won",
                                         [TAUGHT] = "taught"};
    (void)place;
    const tree_state *state = opaque;
    TRY(pack_merge(view, error, "{s:s, s:i, s:s, s:s}", "state", states[state->phase], "turn",
                   (int)state->path.size + 1, "tree", field_text(state->context->setup, "tree"),
                   "path", buffer_text(&state->path)));
    TRY(view_add_learning(view, state->context, state->lesson != NULL, error));
    if (state->phase == QUESTION)
        return pack_merge(view, error, "{s:{s:s}}", "question", "text", state->text);
    if (state->lesson)
        TRY(pack_merge(view, error, "{s:{s:s, s:s, s:s}, s:O*}", "lesson", "name",
                       field_text(state->lesson, "name"), "question",
                       field_text(state->lesson, "question"), "answer",
                       field_text(state->lesson, "answer"), "known_elsewhere",
                       json_object_get(state->lesson, "known_elsewhere")));
    return add_guess(view, state, error);
}

const game_kind TREE_GAME = {
    .name = "tree",
    .options = {"tree"},
    .state_size = sizeof(tree_state),
    .set_up = set_up,
    .open = open_state,
    .close = close_state,
    .accept = accept_move,
    .advance = advance,
    .apply = apply,
    .undo_refusal = undo_refusal,
    .result = find_result,
    .view = add_view,
    .consult = consult,
};
