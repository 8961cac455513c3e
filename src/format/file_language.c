#include "format/file_language.h"

#include "base/embed.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/heading_words.h"
#include "format/lines.h"

EMBED(signs, "languages/signs.txt");

/* People often answer in their own language under English headings, so headings count for more. */
enum { HEADING_VOTES = 2, MOST_HEADINGS = 200, LINES_SEARCHED = 50, MOST_ANSWERS = 8 };

typedef struct evidence {
    const char *headings[MOST_HEADINGS], *answers[MOST_ANSWERS];
    size_t heading_count, answer_count;
    size_t accented, in_other_script; /* headings */
    size_t least_votes;               /* that a language needs to win against English */
    size_t most_signs;                /* that count in one heading */
} evidence;

static void note_script(evidence *found, const char *words)
{
    enum { FIRST_AFTER_LATIN = 0x370, FIRST_SYMBOL = 0x1E00, FIRST_EAST_ASIAN = 0x3000 };
    bool has_accent = false, has_other = false;
    for (int32_t code; *words;) {
        words += text_next(words, &code);
        const bool is_letter = code >= 0x80 && text_is_letter(code);
        has_accent |= is_letter;
        has_other |= is_letter && code >= FIRST_AFTER_LATIN &&
                     (code < FIRST_SYMBOL || code >= FIRST_EAST_ASIAN);
    }
    found->accented += has_accent;
    found->in_other_script += has_other;
}

static bool note_answers(evidence *found, table *read, const table_field *field, size_t mark)
{
    for (size_t line = 0; line < MIN(read->line_count, LINES_SEARCHED); line++) {
        const uint32_t spelling = read->words[table_cell(read, line, field)].spelling;
        table_word *word = &read->words[spelling];
        if (word->means.kind != WORD_ANSWER || word->mark == mark ||
            found->answer_count == MOST_ANSWERS)
            continue;
        word->mark = mark;
        if (!(found->answers[found->answer_count++] =
                  heading_words(&read->texts, grid_text(read->sheet, spelling))))
            return false;
    }
    return true;
}

static bool gather(evidence *found, table *read)
{
    const size_t mark = ++read->last_mark;
    for (size_t i = 0; i < MIN(read->field_count, MOST_HEADINGS); i++) {
        const table_field *field = &read->fields[i];
        buffer whole = {0};
        buffer_format(&whole, "%s %s %s", field->group ? field->group : "", field->heading,
                      field->wording);
        const char *words = whole.failed ? NULL : heading_words(&read->texts, whole.bytes);
        buffer_free(&whole);
        if (!words || !note_answers(found, read, field, mark))
            return false;
        found->headings[found->heading_count++] = words;
        note_script(found, words);
    }
    return true;
}

static size_t votes_for(const evidence *found, const char *signs)
{
    size_t votes = 0;
    for (size_t i = 0; i < found->heading_count; i++) {
        const size_t count = heading_count_among(found->headings[i], signs);
        votes += HEADING_VOTES * MIN(count, found->most_signs);
    }
    for (size_t i = 0; i < found->answer_count; i++)
        votes += word_is_among(signs, found->answers[i]);
    return votes;
}

static const char UNKNOWN_CODE[] = "und",
                  UNKNOWN_NAME[] = TRANSLATABLE("a language other than English");

typedef struct candidate {
    span code, name;
    size_t votes;
} candidate;

/* English comes first in the file, and so wins a tie. */
static hunch_status elect(candidate *out, const evidence *found, hunch_error *error)
{
    lines file = {{signs_start, (uintptr_t)signs_end - (uintptr_t)signs_start}};
    buffer signs = {0};
    size_t for_english = 0;
    *out = (candidate){0};
    for (span line; lines_next(&line, &file);) {
        const size_t code = span_count_until(line, " "), name = span_count_until(line, "|");
        const char *list = span_copy(&signs, span_from(line, name));
        const size_t votes = list ? votes_for(found, list) : 0;
        if (!out->code.text)
            for_english = votes;
        if (!out->code.text || (votes > out->votes && votes >= found->least_votes))
            *out = (candidate){
                {line.text, code}, span_trim((span){line.text + code, name - code}), votes};
    }
    const bool failed = signs.failed;
    buffer_free(&signs);
    /* Its letters may show that a language is not English, though not which it is. */
    if (out->votes == for_english &&
        (2 * found->in_other_script >= found->heading_count ||
         HEADING_VOTES * found->accented > for_english + HEADING_VOTES))
        *out =
            (candidate){{UNKNOWN_CODE, strlen(UNKNOWN_CODE)}, {UNKNOWN_NAME, strlen(UNKNOWN_NAME)}};
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}

static hunch_status adopt(importer *work, const evidence *found, arena *texts, hunch_error *error)
{
    candidate winner;
    TRY(elect(&winner, found, error));
    const char *tag = arena_copy(texts, winner.code.text, winner.code.size);
    if (!tag)
        return FAIL_MEMORY(error);
    if (language_is_english(tag))
        return HUNCH_OK;
    language_close(&work->spoken);
    TRY(language_open(&work->spoken, tag, error));
    TRY(deck_set_language(work->deck, tag, error));
    const char *name = arena_copy(texts, winner.name.text, winner.name.size);
    if (!name)
        return FAIL_MEMORY(error);
    return import_note(
        work, error,
        work->is_preview
            ? TRANSLATABLE("The file seems to be in %s. If not, choose its language.")
            : TRANSLATABLE(
                  "The file seems to be in %s. If not, name its language with --language."),
        translated(name));
}

hunch_status file_language_of_table(table *read, hunch_error *error)
{
    if (read->work->options.language || read->heading_line == HUNCH_NONE)
        return HUNCH_OK;
    evidence found = {.most_signs = 1};
    return gather(&found, read) ? adopt(read->work, &found, &read->texts, error)
                                : FAIL_MEMORY(error);
}

/* A tree's questions stand for a table's headings. */
static bool gather_questions(evidence *found, arena *texts, const hunch_node *node)
{
    if (!hunch_node_follow(node, true) || found->heading_count == MOST_HEADINGS)
        return true;
    /* An opening question mark is a sign too, so it is made a word. */
    const char *text = hunch_node_text(node);
    buffer spaced = {0};
    buffer_format(&spaced, "%s%s", text, text_after(text, "¿") ? " ¿" : "");
    const char *words = spaced.failed ? NULL : heading_words(texts, spaced.bytes);
    buffer_free(&spaced);
    if (!words)
        return false;
    found->headings[found->heading_count++] = words;
    note_script(found, words);
    return gather_questions(found, texts, hunch_node_follow(node, true)) &&
           gather_questions(found, texts, hunch_node_follow(node, false));
}

hunch_status file_language_of_tree(importer *work, const hunch_tree *tree, hunch_error *error)
{
    if (work->options.language || !hunch_node_follow(hunch_tree_root(tree), true))
        return HUNCH_OK;
    /* A second sign tells the German "Kann es" from the Spanish "Es". */
    evidence found = {.most_signs = 2};
    arena texts = {0};
    const bool has_memory = gather_questions(&found, &texts, hunch_tree_root(tree));
    /* Whole sentences have stray words that look foreign, such as "come" and "Los". */
    found.least_votes = HEADING_VOTES * MAX(2, found.heading_count / 2);
    const hunch_status status =
        has_memory ? adopt(work, &found, &texts, error) : FAIL_MEMORY(error);
    arena_free(&texts);
    return status;
}
