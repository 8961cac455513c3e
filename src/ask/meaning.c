#include "ask/meaning.h"

#include "base/headings.h"
#include "base/naming.h"
#include "base/text.h"
#include "deck/names.h"

#include <math.h>
#include <stdio.h>

static const verdict NOT_KNOWN = {HUNCH_UNKNOWN, true};

static verdict plainly(bool is_yes)
{
    return (verdict){is_yes ? HUNCH_YES : HUNCH_NO};
}

static verdict reversed_if(bool is_reversed, verdict given)
{
    return (verdict){is_reversed ? (hunch_answer)(HUNCH_YES - given.answer) : given.answer,
                     given.is_unknown};
}

static verdict lesser(verdict a, verdict b)
{
    return b.answer < a.answer || (b.answer == a.answer && b.is_unknown) ? b : a;
}

static verdict greater(verdict a, verdict b)
{
    return reversed_if(true, lesser(reversed_if(true, a), reversed_if(true, b)));
}

static bool is_within(const oracle *from, size_t thing, size_t general)
{
    return thing == general || kinds_is_member(&from->guesser->kinds, thing, general);
}

static verdict answer_part(const oracle *from, const struct formula_part *part, size_t thing)
{
    if (part->is_thing)
        return plainly(is_within(from, thing, part->index) != part->is_negated);
    const belief held = column_belief(&from->guesser->columns[part->index], thing);
    return reversed_if(part->is_negated,
                       (verdict){belief_answer(held), belief_stance(held) == STANCE_UNKNOWN});
}

verdict oracle_answer_formula(const oracle *from, const formula *asked, size_t thing)
{
    verdict any = plainly(false), all = plainly(false);
    for (const struct formula_part *part = asked->parts; part < asked->parts + asked->count;
         part++) {
        const verdict own = answer_part(from, part, thing);
        any = part->starts_alternative ? greater(any, all) : any;
        all = part->starts_alternative ? own : lesser(all, own);
    }
    return greater(any, all);
}

static thing_size size_of(const oracle *from, size_t thing)
{
    const lexicon *known = from->known;
    for (size_t kind = thing; known->sizes && kind != HUNCH_NONE;
         kind = kinds_above(&from->guesser->kinds, kind))
        if (known->sizes[kind].has_length)
            return known->sizes[kind];
    for (size_t i = 0; i < known->usual_size_count; i++)
        if (oracle_answer_formula(from, &known->usual_sizes[i].of, thing).answer > HUNCH_UNKNOWN)
            return known->usual_sizes[i].size;
    return (thing_size){0};
}

/* A yes to one more of the deck's questions about size counts as being twice as large. */
static float difference_by_questions(const oracle *from, size_t thing, size_t other)
{
    int steps = 0;
    for (size_t i = 0; i < from->known->size_question_count; i++) {
        const struct formula_part *part = &from->known->size_questions[i];
        steps +=
            (int)answer_part(from, part, thing).answer - (int)answer_part(from, part, other).answer;
    }
    return (float)M_LN2 * (float)steps / HUNCH_YES;
}

/* The logarithm of how many times as large the thing is, or NAN. "Bigger" goes by both length and
 * weight, so that a snake is not bigger than a sheep. */
static float difference(const oracle *from, const claim *asked, size_t thing)
{
    if (!from->known->sizes)
        return asked->thing == HUNCH_NONE ? NAN
                                          : difference_by_questions(from, thing, asked->thing);
    const thing_size own = size_of(from, thing),
                     other = asked->thing == HUNCH_NONE ? asked->size : size_of(from, asked->thing);
    const float length = own.has_length && other.has_length ? own.length - other.length : NAN,
                weight = own.has_weight && other.has_weight ? own.weight - other.weight : NAN;
    if (isnan(length) || isnan(weight))
        return isnan(length) ? weight : length;
    /* Weight is judged more finely than its cube root would be. */
    return asked->kind == CLAIM_LONGER    ? length
           : asked->kind == CLAIM_HEAVIER ? 2 * weight
                                          : (length + weight) / 2;
}

static verdict compare(const oracle *from, const claim *asked, size_t thing)
{
    /* Things vary, and their sizes are estimates. These are logarithms of ratios. */
    const float noticeable = 0.07F, clear = 0.3F, unlike = 0.7F;
    if (thing == asked->thing)
        return plainly(asked->kind == CLAIM_SAME_SIZE);
    const float more = difference(from, asked, thing), apart = fabsf(more);
    if (isnan(more))
        return NOT_KNOWN;
    if (asked->kind == CLAIM_SAME_SIZE)
        return (verdict){apart < clear    ? HUNCH_YES
                         : apart < unlike ? HUNCH_PROBABLY_NOT
                                          : HUNCH_NO};
    const verdict how_sure = {apart < noticeable ? HUNCH_UNKNOWN
                              : apart < clear    ? HUNCH_PROBABLY
                                                 : HUNCH_YES};
    return reversed_if((more < 0) != asked->is_less, how_sure);
}

/* A note in brackets is no part of a name. */
static verdict spell(const claim *asked, const char *name)
{
    word_list words;
    if (!word_list_read(&words, name, strcspn(name, "(")) || words.count == 0)
        return NOT_KNOWN;
    const bool is_start = asked->kind == CLAIM_STARTS;
    const char *word = words.spellings[is_start ? 0 : words.count - 1];
    const size_t size = strlen(word);
    const char letter = word[is_start ? 0 : size - 1];
    if (asked->letters)
        return plainly(letter >= 'a' && letter <= 'z' && asked->letters >> (letter - 'a') & 1);
    return plainly((is_start ? text_starts_with : text_ends_with)(word, size, asked->words));
}

static verdict count_in_name(const claim *asked, const char *name)
{
    word_list words;
    if (!word_list_read(&words, name, strcspn(name, "(")) || words.is_cut)
        return NOT_KNOWN;
    size_t count = asked->kind == CLAIM_WORD_COUNT;
    for (size_t i = 0; asked->kind == CLAIM_LETTER_COUNT && i < words.count; i++)
        count += text_count_characters(words.spellings[i]);
    /* Only spaces part words here: "T-shirt" is one. */
    for (const char *at = name; asked->kind == CLAIM_WORD_COUNT && *at && *at != '('; at++)
        count += *at == ' ' && at[1] != '(';
    return plainly((double)count >= asked->least && (double)count <= asked->most);
}

static verdict answer_claim(const oracle *from, const claim *asked, size_t thing)
{
    switch (asked->kind) {
    case CLAIM_FORMULA:
        return oracle_answer_formula(from, &from->known->formulas[asked->phrase->formula], thing);
    case CLAIM_KIND:
        return plainly(is_within(from, thing, asked->thing));
    case CLAIM_STARTS:
    case CLAIM_ENDS:
        return spell(asked, from->known->deck->things[thing].name);
    case CLAIM_LETTER_COUNT:
    case CLAIM_WORD_COUNT:
        return count_in_name(asked, from->known->deck->things[thing].name);
    default:
        return compare(from, asked, thing);
    }
}

verdict oracle_answer(const oracle *from, const meaning *asked, size_t thing)
{
    verdict all = plainly(true);
    for (const claim *each = asked->claims; each < asked->claims + asked->count; each++)
        all = lesser(all, reversed_if(each->is_negated, answer_claim(from, each, thing)));
    return all;
}

size_t meaning_question(bool *is_opposite, const meaning *asked, const lexicon *known)
{
    const claim *only = asked->claims;
    const formula *meant = asked->count == 1 && only->kind == CLAIM_FORMULA
                               ? &known->formulas[only->phrase->formula]
                               : NULL;
    if (!meant || meant->count != 1 || meant->parts[0].is_thing)
        return HUNCH_NONE;
    *is_opposite = meant->parts[0].is_negated != only->is_negated;
    return meant->parts[0].index;
}

static void phrase_add_text(buffer *out, const phrase *said, const lexicon *known)
{
    buffer text = {0};
    buffer_add(&text, said->text.start, said->text.size);
    if (said->is_own)
        buffer_add_text(out, buffer_text(&text));
    else if (language_is_question(buffer_text(&text)))
        text_add_capitalised(out, buffer_text(&text));
    else
        language_add_sentence(out, &known->spoken, buffer_text(&text));
    out->failed |= text.failed;
    buffer_free(&text);
}

static saying saying_for(const claim *said)
{
    static const saying sayings[] = {[CLAIM_KIND] = SAY_KIND,
                                     [CLAIM_BIGGER] = SAY_BIGGER,
                                     [CLAIM_HEAVIER] = SAY_HEAVIER,
                                     [CLAIM_LONGER] = SAY_LONGER,
                                     [CLAIM_SAME_SIZE] = SAY_SAME_SIZE,
                                     [CLAIM_STARTS] = SAY_STARTS,
                                     [CLAIM_ENDS] = SAY_ENDS,
                                     [CLAIM_LETTER_COUNT] = SAY_LETTER_COUNT,
                                     [CLAIM_WORD_COUNT] = SAY_WORD_COUNT};
    /* Each comparison's opposite follows it. */
    return (saying)(sayings[said->kind] + (said->is_less && said->kind != CLAIM_SAME_SIZE));
}

static void add_saying(buffer *out, const char *pattern, const buffer *subject)
{
    const char *gap = strstr(pattern, "{}");
    if (gap)
        buffer_add(out, pattern, (size_t)(gap - pattern));
    buffer_add_text(out, buffer_text(subject));
    buffer_add_text(out, gap ? gap + strlen("{}") : "");
    out->failed |= subject->failed;
}

static const char *pattern_of(const lexicon *known, saying said, const char *otherwise)
{
    return known->words.sayings[said] ? known->words.sayings[said] : otherwise;
}

/* Typed words may start with the "than" that a saying has already. */
static const char *without_repeat(const char *words, const char *pattern)
{
    char ending[LONGEST_WORD + sizeof "  {}"];
    const size_t size = strcspn(words, " ");
    snprintf(ending, sizeof ending, " %.*s {}", (int)size, words);
    return words[size] && strstr(pattern, ending) ? words + size + 1 : words;
}

static void add_claim(buffer *out, const claim *said, const lexicon *known)
{
    if (said->kind == CLAIM_FORMULA) {
        phrase_add_text(out, said->phrase, known);
        return;
    }
    const char *pattern = pattern_of(known, saying_for(said), "{}?");
    buffer subject = {0};
    if (!*said->words)
        thing_add_phrase(&subject, &known->deck->things[said->thing], known->deck->language);
    else if (said->kind == CLAIM_STARTS && !said->letters)
        text_add_capitalised(&subject, said->words);
    else
        buffer_add_text(&subject, without_repeat(said->words, pattern));
    buffer elided = {0};
    naming_add_elided(&elided, &known->spoken, pattern, buffer_text(&subject));
    subject.failed |= elided.failed;
    add_saying(out, buffer_text(&elided), &subject);
    buffer_free(&elided);
    buffer_free(&subject);
}

/* Goes on from "Is it big?" to "Is it big, and can it fly?". */
static void join_question(buffer *out, const buffer *question, const lexicon *known)
{
    const char *pattern = known->words.sayings[SAY_AND], *text = buffer_text(question);
    buffer rest = {.failed = question->failed};
    if (pattern) {
        while (out->size > 0 && strchr("? ", out->bytes[out->size - 1]))
            buffer_resize(out, out->size - 1);
        text += text_after(text, "¿") ? strlen("¿") : 0;
        if (*text >= 'A' && *text <= 'Z')
            buffer_add_char(&rest, (char)(*text++ - 'A' + 'a'));
    }
    buffer_add_text(&rest, text);
    add_saying(out, pattern ? pattern : " + {}", &rest);
    buffer_free(&rest);
}

bool meaning_add_text(buffer *out, const meaning *asked, const lexicon *known)
{
    if (asked->count == 1) {
        add_claim(out, asked->claims, known);
        return asked->claims[0].is_negated;
    }
    for (const claim *each = asked->claims; each < asked->claims + asked->count; each++) {
        buffer plain = {0}, question = {0};
        add_claim(&plain, each, known);
        add_saying(each == asked->claims ? out : &question,
                   each->is_negated ? pattern_of(known, SAY_DENIED, "{} ✗") : "{}", &plain);
        if (each > asked->claims)
            join_question(out, &question, known);
        buffer_free(&plain);
        buffer_free(&question);
    }
    return false;
}
