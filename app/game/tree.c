/* The tree game: walk to an answer, and learn when it is wrong. Its steps are stored as
 *
 *     {"prompt": "question" or "guess", "text": …}     a guess also has "proper"
 *     {"move": "answer", "answer": "yes" or "no"}
 *     {"move": "teach", "name": …, "question": …, "answer": …}    and any "known_elsewhere" */
#include "base/english.h"
#include "base/language_files.h"
#include "base/memory.h"
#include "base/naming.h"
#include "base/text.h"
#include "game/children.h"

#include "base/headings.h"
#include <stdlib.h>
#include <string.h>

typedef enum phase { THINKING, QUESTION, GUESS, STUMPED, WON, TAUGHT } phase;

enum { TREE_QUESTION = 1, TREE_GUESS, TREE_ANSWER, TREE_TEACH };

/* Where the tree has a thing already: the question at which its path leaves the player's, and the
 * answer that leads to it. */
typedef struct known_elsewhere {
    const char *name, *question; /* NULL if it has none */
    bool is_yes;
} known_elsewhere;

typedef struct tree_step {
    game_step base;
    const char *text; /* of a prompt, or a lesson's question */
    const char *name; /* that is taught */
    bool is_proper, is_yes;
    known_elsewhere known;
} tree_step;

static const char *yes_or_no(bool is_yes)
{
    return is_yes ? "yes" : "no";
}

/* A thing's name, with the question and the answer that tell it from another. */
static void describe_lesson(buffer *out, const char *name, const char *question, bool is_yes)
{
    json_put_text(out, "name", name);
    json_put_text(out, "question", question);
    json_put_text(out, "answer", yes_or_no(is_yes));
}

static void add_known(buffer *out, const known_elsewhere *known)
{
    if (!known->name)
        return;
    json_open_object(out, "known_elsewhere");
    describe_lesson(out, known->name, known->question, known->is_yes);
    json_close_object(out);
}

static hunch_status read_step(game_step *base, const json_t *stored, hunch_error *error)
{
    (void)error;
    tree_step *step = (tree_step *)base;
    step->text = texts_read(&base->texts, stored, base->type == TREE_TEACH ? "question" : "text");
    step->is_proper = field_flag(stored, "proper");
    step->is_yes = field_is(stored, "answer", "yes");
    if (base->type != TREE_TEACH)
        return HUNCH_OK;
    step->name = texts_read(&base->texts, stored, "name");
    const json_t *known = json_object_get(stored, "known_elsewhere");
    step->known = (known_elsewhere){.name = texts_read_optional(&base->texts, known, "name"),
                                    .question = texts_read(&base->texts, known, "question"),
                                    .is_yes = field_is(known, "answer", "yes")};
    return HUNCH_OK;
}

static void write_step(buffer *out, const game_step *base)
{
    const tree_step *step = (const tree_step *)base;
    if (base->type == TREE_ANSWER) {
        json_put_text(out, "answer", yes_or_no(step->is_yes));
    } else if (base->type == TREE_TEACH) {
        describe_lesson(out, step->name, step->text, step->is_yes);
        add_known(out, &step->known);
    } else {
        json_put_text(out, "text", step->text);
    }
    if (base->type == TREE_GUESS)
        json_put_flag(out, "proper", step->is_proper);
}

static const step_name NAMES[] = {[TREE_QUESTION] = {"prompt", "question"},
                                  [TREE_GUESS] = {"prompt", "guess"},
                                  [TREE_ANSWER] = {"move", "answer"},
                                  [TREE_TEACH] = {"move", "teach"}};

static const step_format TREE_STEPS = {sizeof(tree_step), NAMES, COUNT_OF(NAMES), read_step,
                                       write_step};

typedef struct tree_state {
    game_context *context;
    phase phase;
    buffer path;
    const char *text; /* of the last prompt */
    bool is_proper;   /* that is a name which takes no article */
    const tree_step *lesson;
    language spoken; /* the game's, unless that is English */
} tree_state;

static const speech *words_of(const tree_state *state)
{
    return &state->context->inputs->words;
}

static hunch_status set_up(game_context *context, json_t *options, hunch_error *error)
{
    const char *tree = translated_in(&context->inputs->words, FIRST_ANIMAL_NAME);
    TRY(option_text(&tree, options, "tree", error));
    TRY(children_set_up(context, options, NULL, NULL, error));
    context->setup.tree = texts_keep(&context->setup.texts, tree);
    return HUNCH_OK;
}

static hunch_status open_state(void *opaque, game_context *context, hunch_error *error)
{
    tree_state *state = opaque;
    state->context = context;
    const size_t number = words_of(state)->language;
    return number == ENGLISH ? HUNCH_OK
                             : language_open(&state->spoken, language_code(number), error);
}

static void close_state(void *opaque)
{
    tree_state *state = opaque;
    buffer_free(&state->path);
    language_close(&state->spoken);
}

static const char *undo_refusal(const void *opaque)
{
    const tree_state *state = opaque;
    return state->lesson && state->context->inputs->is_classic ? GAME_OVER : NULL;
}

static hunch_status lend_tree(const hunch_tree **out, const tree_state *state, hunch_error *error)
{
    const game_inputs *inputs = state->context->inputs;
    return inputs->sources->tree(out, inputs, state->context->setup.tree,
                                 children_play(state->context) ? state->context->player : NULL,
                                 error);
}

static hunch_status find_known(known_elsewhere *out, buffer *path, const tree_state *state,
                               const char *name, hunch_error *error)
{
    const hunch_tree *tree;
    const hunch_node *found;
    const char *walked = buffer_text(&state->path);
    TRY(lend_tree(&tree, state, error));
    TRY(tree_find_answer(&found, path, tree->root, name, &state->spoken, error));
    size_t shared = 0;
    while (found && shared < path->size && path->bytes[shared] == walked[shared])
        shared++;
    if (!found || shared == path->size || !walked[shared])
        return HUNCH_OK;
    buffer_resize(path, shared);
    *out = (known_elsewhere){.name = hunch_node_text(found),
                             .question = hunch_node_text(tree_walk(tree, buffer_text(path))),
                             .is_yes = walked[shared] == 'n'};
    return HUNCH_OK;
}

/* Why a name may be no new thing. The texts are the lent tree's. */
typedef struct doubt {
    bool is_just_guessed;
    known_elsewhere known;
} doubt;

static hunch_status find_doubt(doubt *out, const tree_state *state, const char *name,
                               hunch_error *error)
{
    *out = (doubt){0};
    if (state->phase >= GUESS)
        TRY(tree_same_answer(&out->is_just_guessed, state->text, name, &state->spoken, error));
    if (out->is_just_guessed)
        return HUNCH_OK;
    buffer path = {0};
    const hunch_status status = find_known(&out->known, &path, state, name, error);
    buffer_free(&path);
    return status;
}

static hunch_status consult(buffer *reply, void *opaque, const json_t *request, hunch_error *error)
{
    doubt found;
    if (!json_object_get(request, "name"))
        return FAIL(error, HUNCH_INVALID, "only the guesser has that to look up");
    TRY(find_doubt(&found, opaque, field_text(request, "name"), error));
    json_put_if_true(reply, "just_guessed", found.is_just_guessed);
    add_known(reply, &found.known);
    return HUNCH_OK;
}

static hunch_status tidy_lesson(tree_step *step, const tree_state *state, hunch_error *error)
{
    char *name;
    buffer asked = {0};
    TRY(text_tidy(&name, step->name, "the name", error));
    hunch_status status =
        language_add_typed(&asked, language_code(words_of(state)->language), step->text, error);
    if (status == HUNCH_OK) {
        step->name = texts_keep(&step->base.texts, name);
        step->text = texts_keep(&step->base.texts, buffer_text(&asked));
        step->base.texts.failed |= asked.failed;
    }
    buffer_free(&asked);
    free(name);
    return status;
}

static hunch_status accept_lesson(tree_step *step, const tree_state *state, const json_t *move,
                                  hunch_error *error)
{
    const char *name = NULL, *question = NULL;
    TRY(option_text(&name, move, "name", error));
    TRY(option_text(&question, move, "question", error));
    if (!name || !question)
        return FAIL(error, HUNCH_INVALID, "teach needs a \"name\" and a \"question\"");
    step->name = texts_keep(&step->base.texts, name);
    step->text = texts_keep(&step->base.texts, question);
    if (state->context->inputs->is_classic)
        return HUNCH_OK;
    TRY(tidy_lesson(step, state, error));
    doubt found;
    TRY(find_doubt(&found, state, name, error));
    if (found.is_just_guessed)
        return FAIL(error, HUNCH_INVALID, "that is what I guessed; undo your answer, and say yes");
    step->known = (known_elsewhere){.name = texts_keep(&step->base.texts, found.known.name),
                                    .question = texts_keep(&step->base.texts, found.known.question),
                                    .is_yes = found.known.is_yes};
    return HUNCH_OK;
}

static hunch_status accept_move(game_step *base, const void *opaque, unsigned place,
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
    tree_step *step = (tree_step *)base;
    base->type = state->phase == STUMPED ? TREE_TEACH : TREE_ANSWER;
    step->is_yes = field_is(move, "answer", "yes");
    return base->type == TREE_TEACH ? accept_lesson(step, state, move, error) : HUNCH_OK;
}

static hunch_status advance(game_step *base, void *opaque, hunch_error *error)
{
    const tree_state *state = opaque;
    if (state->phase != THINKING)
        return HUNCH_OK;
    const hunch_tree *tree;
    TRY(lend_tree(&tree, state, error));
    const hunch_node *node = tree_walk(tree, buffer_text(&state->path));
    if (!node)
        return FAIL(error, HUNCH_CONFLICT, "the tree has changed; start a new game");
    tree_step *step = (tree_step *)base;
    base->type = as_question(node) ? TREE_QUESTION : TREE_GUESS;
    step->text = texts_keep(&base->texts, hunch_node_text(node));
    step->is_proper = base->type == TREE_GUESS && tree_is_proper_name(tree, step->text);
    return HUNCH_OK;
}

static hunch_status apply(void *opaque, const game_step *base, hunch_error *error)
{
    const tree_step *step = (const tree_step *)base;
    tree_state *state = opaque;
    if (base->type == TREE_QUESTION || base->type == TREE_GUESS) {
        state->phase = base->type == TREE_QUESTION ? QUESTION : GUESS;
        state->text = step->text;
        state->is_proper = step->is_proper;
    } else if (base->type == TREE_TEACH) {
        state->phase = TAUGHT;
        state->lesson = step;
    } else if (state->phase == QUESTION) {
        state->phase = THINKING;
        buffer_add_char(&state->path, step->is_yes ? 'y' : 'n');
    } else {
        state->phase = step->is_yes ? WON : STUMPED;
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
    out->learner = context->setup.tree;
    if (state->lesson)
        out->tree_lesson = (hunch_tree_lesson){.path = buffer_text(&state->path),
                                               .wrong = state->text,
                                               .thing = state->lesson->name,
                                               .question = state->lesson->text,
                                               .yes = state->lesson->is_yes};
    return HUNCH_OK;
}

/* Outside English an article cannot be told from a name, so a bare name gets a sentence that needs
 * none. An answer that is a whole guess stays in its own words. */
static void add_translated_guess(buffer *out, const tree_state *state)
{
    const char *answer = state->text + strspn(state->text, " ");
    if (english_is_guess(answer))
        english_add_guess(out, answer, true);
    else if (language_is_question(answer))
        buffer_add_text(out, answer);
    else if (naming_skip(&state->spoken, "articles", answer) != answer ||
             (state->is_proper && !language_keeps_capitals(&state->spoken)))
        buffer_format(out, translated_in(words_of(state), "Is it %s?"), answer);
    else
        buffer_format(out, translated_in(words_of(state), "Is it this: %s?"), answer);
}

static void add_guess(buffer *view, const tree_state *state)
{
    const char *answer = state->text;
    buffer name = {0}, prompt = {0};
    english_add_guessed_name(&name, answer);
    if (words_of(state)->language == ENGLISH)
        english_add_guess(&prompt, answer, state->is_proper);
    else
        add_translated_guess(&prompt, state);
    json_open_object(view, "guess");
    json_put_text(view, "answer", answer);
    json_put_text(view, "name", naming_skip(&state->spoken, "articles", buffer_text(&name)));
    json_put_text(view, "prompt", buffer_text(&prompt));
    json_close_object(view);
    view->failed |= name.failed || prompt.failed;
    buffer_free(&name);
    buffer_free(&prompt);
}

static hunch_status add_view(buffer *view, void *opaque, unsigned place, hunch_error *error)
{
    static const char *const states[] = {[QUESTION] = "question",
                                         [GUESS] = "guess",
                                         [STUMPED] = "stumped",
                                         [WON] = "won",
                                         [TAUGHT] = "taught"};
    (void)place, (void)error;
    const tree_state *state = opaque;
    const tree_step *lesson = state->lesson;
    json_put_text(view, "state", states[state->phase]);
    json_put_number(view, "turn", (int64_t)state->path.size + 1);
    json_put_text(view, "tree", state->context->setup.tree);
    if (words_of(state)->language != ENGLISH &&
        strcmp(state->context->setup.tree, translated_in(words_of(state), FIRST_ANIMAL_NAME)) ==
            0) {
        json_put_flag(view, "starter", true);
        json_put_text(view, "language", language_code(words_of(state)->language));
    }
    json_put_text(view, "path", buffer_text(&state->path));
    view_add_learning(view, state->context, lesson != NULL);
    if (state->phase == QUESTION) {
        json_open_object(view, "question");
        json_put_text(view, "text", state->text);
        json_close_object(view);
        return HUNCH_OK;
    }
    if (lesson) {
        json_open_object(view, "lesson");
        describe_lesson(view, lesson->name, lesson->text, lesson->is_yes);
        json_close_object(view);
        add_known(view, &lesson->known);
    }
    add_guess(view, state);
    return HUNCH_OK;
}

const game_kind TREE_GAME = {
    .name = "tree",
    .options = {"tree"},
    .steps = &TREE_STEPS,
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
