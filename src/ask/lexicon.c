#include "ask/lexicon.h"

#include "ask/common.h"
#include "ask/language_words.h"
#include "ask/phrases.h"
#include "base/english.h"
#include "base/memory.h"
#include "base/naming.h"
#include "deck/kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct builder {
    lexicon *made;
    word_finder finder;
    sentence read;
} builder;

/* The functions that take a builder are false if there is no memory. */
static bool read_text(builder *work, excerpt text)
{
    return sentence_read(&work->read, text, &work->finder, &work->made->words);
}

static excerpt whole(const char *text)
{
    return (excerpt){text, strlen(text)};
}

static bool add_formula(lexicon *made, const formula *added)
{
    if (!ARRAY_RESERVE(made->formulas, made->formula_capacity, made->formula_count + 1))
        return false;
    made->formulas[made->formula_count++] = *added;
    return true;
}

/* A table's column of categories is asked as "Is its hair red?". Players say "red hair", or just
 * "red". */
static void loosen_category(sentence *read)
{
    size_t its = 0;
    while (its < read->count && read->tokens[its].role != ROLE_ITS)
        its++;
    for (size_t i = its + 1; its + 2 < read->count && i < read->count; i++) {
        token *each = &read->tokens[i];
        each->link = NO_ROOT;
        each->is_optional = i + 1 < read->count && each->role != ROLE_MORE &&
                            token_is_content(each) && token_is_content(each + 1);
    }
}

static void note_size_question(lexicon *made, const token *said, size_t question)
{
    if ((said->role == ROLE_BIG || said->role == ROLE_BIGGER) &&
        made->size_question_count < MOST_SIZE_QUESTIONS)
        made->size_questions[made->size_question_count++] =
            (struct formula_part){(uint32_t)question, said->is_opposite};
}

/* Its formula is the last one. */
static bool add_phrase(builder *work, excerpt text, bool is_own)
{
    lexicon *made = work->made;
    sentence *read = &work->read;
    if (!read_text(work, text) ||
        !ARRAY_RESERVE(made->phrases, made->phrase_capacity, made->phrase_count + 1) ||
        !ARRAY_RESERVE(made->tokens, made->token_capacity, made->token_count + MOST_WORDS))
        return false;
    if (is_own && !made->deck->phrasebook)
        loosen_category(read);
    phrase added = {text, (uint32_t)made->formula_count - 1, (uint32_t)made->token_count,
                    .is_own = is_own,
                    .denied = clause_negation((clause){read->tokens, read->count})};
    for (const token *each = read->tokens; each < read->tokens + read->count; each++) {
        added.has_choice |= each->role == ROLE_OR;
        added.content_count += token_is_content(each);
        made->tokens[made->token_count + added.token_count++] = *each;
    }
    /* A text that is too long to be read is found only word for word. */
    if (read->typed.is_cut)
        added.token_count = added.content_count = 0;
    made->token_count += added.token_count;
    made->phrases[made->phrase_count++] = added;
    return true;
}

static bool add_question(builder *work, size_t question)
{
    lexicon *made = work->made;
    const formula itself = {1, {{(uint32_t)question, .starts_alternative = true}}};
    if (!add_formula(made, &itself) ||
        !add_phrase(work, whole(made->deck->questions[question].text), true))
        return false;
    /* "Is it big?" and "Is it bigger than a cat?" count, but not "Does it have big ears?". */
    for (const token *each = work->read.tokens; each < work->read.tokens + work->read.count;
         each++) {
        if (token_is_content(each) && each->link != made->words.terms[ROLE_HAS])
            note_size_question(made, each, question);
        if (token_is_content(each))
            break;
    }
    return true;
}

/* The first to have a name keeps it. */
static bool add_name(builder *work, map *names, excerpt name, size_t index)
{
    run_together key;
    if (!read_text(work, name))
        return false;
    words_run_together(&key, work->read.spellings, work->read.typed.count);
    return work->read.typed.is_cut || !*key.text || map_has(names, key.text) ||
           map_set(names, key.text, index);
}

static bool add_names(builder *work)
{
    lexicon *made = work->made;
    const hunch_deck *deck = made->deck;
    const char *name;
    size_t thing;
    /* Without its accent, an alias may be another thing's own name. */
    for (thing = 0; thing < deck->thing_count; thing++)
        if (!add_name(work, &made->names, whole(deck->things[thing].name), thing))
            return false;
    for (const struct map_entry *at = NULL; (at = map_next(&deck->thing_names, at, &name, &thing));)
        if (strcmp(name, deck->things[thing].name) != 0 &&
            !add_name(work, &made->names, whole(name), thing))
            return false;
    /* A name with a note in brackets is also known without it. */
    for (const struct map_entry *at = NULL; (at = map_next(&deck->thing_names, at, &name, &thing));)
        if (strchr(name, '(') &&
            !add_name(work, &made->names, (excerpt){name, strcspn(name, "(")}, thing))
            return false;
    return true;
}

thing_size size_from(double centimetres, double grams)
{
    return (thing_size){centimetres > 0 ? (float)log(centimetres) : 0,
                        grams > 0 ? (float)(log(grams) / 3) : 0, centimetres > 0, grams > 0};
}

static bool add_sizes(builder *work, phrasebook_entry *entry)
{
    lexicon *made = work->made;
    const thing_size size = size_from(entry->centimetres, entry->grams);
    made->size_count = MAX(made->size_count, made->deck->thing_count);
    for (excerpt item; phrasebook_next_item(&item, &entry->list);) {
        const bool is_yardstick = *item.start == '+';
        const size_t index = is_yardstick
                                 ? made->size_count++
                                 : map_get_part(&made->deck->thing_keys, item.start, item.size);
        if (!ARRAY_RESERVE(made->sizes, made->size_capacity, made->size_count) ||
            (is_yardstick && !add_name(work, &made->yardsticks, item, index)))
            return false;
        if (index != HUNCH_NONE)
            made->sizes[index] = size;
    }
    return true;
}

static bool add_wordings(builder *work, const formula *meant, excerpt list)
{
    bool has_room = add_formula(work->made, meant);
    for (excerpt text; has_room && phrasebook_next_item(&text, &list);)
        has_room = add_phrase(work, text, false);
    return has_room;
}

static bool add_entry(builder *work, phrasebook_entry *entry)
{
    lexicon *made = work->made;
    formula meant;
    if (entry->form == ENTRY_SIZES)
        return add_sizes(work, entry);
    formula_read(&meant, entry->formula, made->deck);
    if (entry->form == ENTRY_FAIR)
        made->fair = meant;
    if (entry->form == ENTRY_USUAL_SIZE && made->usual_size_count < MOST_USUAL_SIZES)
        made->usual_sizes[made->usual_size_count++] =
            (struct usual_size){meant, size_from(entry->centimetres, entry->grams)};
    return entry->form != ENTRY_WORDINGS || meant.count == 0 ||
           add_wordings(work, &meant, entry->list);
}

/* With no `uses` yet, it counts each term's phrases two places further on. Summed, those counts are
 * where each list starts, one place on, and filling the lists moves each start to its own place. */
static void list_uses(lexicon *made)
{
    for (size_t index = 0; index < made->phrase_count; index++) {
        const phrase *each = &made->phrases[index];
        const clause said = lexicon_clause(made, each);
        for (size_t i = 0; i <= said.count; i++) {
            if (i < said.count ? !token_is_content(&said.tokens[i]) : each->content_count > 0)
                continue;
            const size_t term = i < said.count ? said.tokens[i].term : made->term_count;
            if (made->uses)
                made->uses[made->first_use[term + 1]++] = (uint32_t)index;
            else
                made->first_use[term + 2]++;
        }
    }
}

static bool index_uses(lexicon *made)
{
    made->term_count = made->words.root_count;
    const size_t places = made->term_count + 3;
    free(made->first_use);
    free(made->uses);
    made->uses = NULL;
    if (!(made->first_use = array_new(places, sizeof *made->first_use)))
        return false;
    list_uses(made);
    for (size_t i = 1; i < places; i++)
        made->first_use[i] += made->first_use[i - 1];
    if (!(made->uses = array_new(made->first_use[places - 1], sizeof *made->uses)))
        return false;
    list_uses(made);
    return true;
}

static bool has_heading(const lexicon *made, const phrase *question)
{
    const clause said = lexicon_clause(made, question);
    for (size_t i = 0; i < said.count; i++)
        if (said.tokens[i].is_optional)
            return true;
    return false;
}

/* A trait is looked for by its name and by its first few wordings. */
enum { TRIED_WORDINGS = 4 };

/* The deck's question about a trait. With no `out`, this only learns the words, which must be done
 * for all traits before any is looked for. */
static bool find_trait(formula *out, builder *work, common_trait trait)
{
    excerpt text = trait.name;
    for (size_t tried = 0; tried <= TRIED_WORDINGS; tried++) {
        if (!read_text(work, text))
            return false;
        const clause said = {work->read.tokens, work->read.count};
        const phrase_fit fit = out ? phrases_find(work->made, said) : (phrase_fit){0};
        /* The bare name "insect" would fit "Is its diet insects?", and "feathers" would fit "Does
         * it have fur or feathers?". */
        if (fit.found && fit.cost <= NOTABLE_COST &&
            fit.found->has_choice == clause_has_role(said, ROLE_OR) &&
            (tried > 0 || !has_heading(work->made, fit.found))) {
            *out = work->made->formulas[fit.found->formula];
            out->parts[0].is_negated = fit.is_opposite;
            break;
        }
        if (!phrasebook_next_item(&text, &trait.wordings))
            break;
    }
    return true;
}

/* What is added is not indexed until the end, so a trait is found only in the deck's own questions.
 */
static bool borrow_wordings(builder *work)
{
    lexicon *made = work->made;
    common_trait trait, last = {{""}};
    formula found = {0};
    for (common_cursor at = {0}; common_next(&trait, &at, made->deck->language);)
        if (!trait.is_negated && !find_trait(NULL, work, trait))
            return false;
    if (!index_uses(made))
        return false;
    for (common_cursor at = {0}; common_next(&trait, &at, made->deck->language); last = trait) {
        const bool is_same = trait.name.size == last.name.size &&
                             memcmp(trait.name.start, last.name.start, last.name.size) == 0;
        found.count = is_same ? found.count : 0;
        if (!trait.is_negated && found.count == 0 && !find_trait(&found, work, trait))
            return false;
        formula meant = found;
        meant.parts[0].is_negated ^= trait.is_negated;
        if (found.count > 0 && !add_wordings(work, &meant, trait.wordings))
            return false;
    }
    return true;
}

static bool find_too_general(lexicon *made)
{
    enum { FEWEST_MEMBERS = 20, SHARE_OF_DECK = 50 };
    /* What is taught does not count, since the thing of the day goes by this. */
    const size_t count = made->deck->thing_count;
    size_t untaught = 0;
    for (size_t thing = 0; thing < count; thing++)
        untaught += !made->deck->things[thing].is_taught;
    const size_t most = MAX(FEWEST_MEMBERS, untaught / SHARE_OF_DECK);
    kind_index kinds = {0};
    uint32_t *members = array_new(count, sizeof *members);
    made->is_too_general = array_new(count, sizeof *made->is_too_general);
    const bool has_room =
        members && made->is_too_general && kinds_index(&kinds, made->deck, NULL) == HUNCH_OK;
    for (size_t thing = 0; has_room && thing < count; thing++)
        for (size_t kind = thing; (kind = kinds_above(&kinds, kind)) != HUNCH_NONE;)
            made->is_too_general[kind] =
                (members[kind] += !made->deck->things[thing].is_taught) > most;
    kinds_free(&kinds);
    free(members);
    return has_room;
}

/* Of two phrases that fit equally the first wins, so the phrasebook can overrule a question's own
 * text. */
static bool fill(builder *work)
{
    const hunch_deck *deck = work->made->deck;
    const char *cursor = deck->phrasebook;
    for (phrasebook_entry entry; phrasebook_next(&entry, &cursor);)
        if (!add_entry(work, &entry))
            return false;
    work->made->first_own = work->made->phrase_count;
    for (size_t question = 0; question < deck->question_count; question++)
        if (!add_question(work, question))
            return false;
    return (deck->phrasebook || borrow_wordings(work)) && add_names(work) &&
           vocabulary_index_sounds(&work->made->words) && index_uses(work->made) &&
           find_too_general(work->made);
}

hunch_status lexicon_new(lexicon **out, const hunch_deck *deck, hunch_error *error)
{
    builder work = {.made = calloc(1, sizeof *work.made)};
    if (!work.made)
        return FAIL_MEMORY(error);
    work.made->deck = deck;
    vocabulary_begin(&work.made->words);
    work.finder.known = &work.made->words;
    hunch_status status = language_open(&work.made->spoken, deck->language, error);
    if (status == HUNCH_OK)
        status = language_words_read(&work.made->words, &work.finder, deck->language, error);
    if (status == HUNCH_OK && !fill(&work))
        status = FAIL_MEMORY(error);
    word_finder_free(&work.finder);
    if (status == HUNCH_OK)
        *out = work.made;
    else
        lexicon_free(work.made);
    return status;
}

void lexicon_free(lexicon *known)
{
    if (!known)
        return;
    language_close(&known->spoken);
    vocabulary_free(&known->words);
    free(known->formulas);
    free(known->phrases);
    free(known->tokens);
    free(known->first_use);
    free(known->uses);
    map_free(&known->names);
    free(known->is_too_general);
    free(known->sizes);
    map_free(&known->yardsticks);
    free(known);
}

size_t lexicon_find_name(const lexicon *known, const map *names, const char *const *spellings,
                         size_t count)
{
    bool (*const changes[])(buffer *, const char *, size_t) = {english_add_singular,
                                                               english_add_plural};
    run_together key;
    buffer form = {0};
    words_run_together(&key, spellings, count);
    size_t found = map_get(names, key.text);
    for (size_t i = 0; i < COUNT_OF(changes) && language_is_english(known->deck->language); i++) {
        for (size_t attempt = 0; found == HUNCH_NONE && changes[i](&form, key.text, attempt);
             attempt++) {
            found = map_get(names, buffer_text(&form));
            buffer_resize(&form, 0);
        }
    }
    for (size_t attempt = 0;
         found == HUNCH_NONE && naming_add_other_number(&form, &known->spoken, key.text, attempt);
         attempt++) {
        found = map_get(names, buffer_text(&form));
        buffer_resize(&form, 0);
    }
    buffer_free(&form);
    return found;
}
