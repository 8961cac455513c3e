#include "guess/subject.h"

#include "base/text.h"

#include <string.h>

static const char IT[] = "it";

/* The share of the weight that must say yes before the subject is taken as known. */
static const double KNOWN_SHARE = 0.85;

/* The share of the weight that says yes, unless the player's answers have settled it. */
static double share_of_yes(const hunch_round *round, size_t question)
{
    for (const heard_answer *each = round->heard; each < round->heard + round->heard_count; each++)
        if (each->question == question && each->answer != HUNCH_UNKNOWN)
            return each->answer > HUNCH_UNKNOWN;
    if (settled_covers(&round->decided, question))
        return settled_holds(&round->decided, question, true);
    const hunch_guesser *guesser = round->guesser;
    const uint64_t weight = guesser->fast->weight_of_yes(
        round->weights, round_beliefs(round, question, 0), guesser->thing_count);
    return weight ? (double)weight / (double)round->total_weight : 0;
}

/* Where several are known, the first in the deck wins. Once any is, the one that the text was
 * written with counts too, so that the wording does not go back and forth. */
static const char *known_subject(hunch_round *round, const char *text)
{
    const hunch_guesser *guesser = round->guesser;
    const char *written = NULL;
    hunch_round_confidence(round);
    for (size_t i = 0; i < guesser->catalogue.subject_count; i++) {
        const size_t question = guesser->catalogue.subjects[i];
        const char *subject = question < guesser->base.question_count
                                  ? guesser->deck->questions[question].subject
                                  : NULL;
        if (subject && share_of_yes(round, question) >= KNOWN_SHARE)
            return written ? written : subject;
        if (subject && !written && strstr(text, subject))
            written = subject;
    }
    return NULL;
}

/* What follows a word or phrase at the start of a text, or NULL if it is not there whole. */
static const char *after_words(const char *text, const char *words)
{
    const char *rest = text_after(text, words);
    int32_t next = 0;
    if (rest)
        text_next(rest, &next);
    return text_is_letter(next) ? NULL : rest;
}

/* What follows any subject at the start of a text, or NULL. `owns` says that it is as in "its". */
static const char *after_subject(bool *owns, const char *text, const hunch_guesser *guesser)
{
    const char *rest = after_words(text, "its");
    *owns = rest;
    rest = rest ? rest : after_words(text, IT);
    for (size_t i = 0; !rest && i < guesser->catalogue.subject_count; i++) {
        const char *subject = guesser->deck->questions[guesser->catalogue.subjects[i]].subject;
        rest = subject ? after_words(text, subject) : NULL;
    }
    if (rest && !*owns && text_after(rest, "'s")) {
        *owns = true;
        rest += strlen("'s");
    }
    return rest;
}

void subject_add_wording(buffer *out, hunch_round *round, size_t question)
{
    const hunch_deck *deck = round->guesser->deck;
    const char *text = deck->questions[question].text;
    if (round->guesser->catalogue.subject_count > 0 && language_is_english(deck->language)) {
        const char *subject = known_subject(round, text), *space, *rest;
        for (bool is_first = true, owns; (space = strchr(text, ' '));) {
            buffer_add(out, text, (size_t)(space + 1 - text));
            text = space + 1;
            if (!(rest = after_subject(&owns, text, round->guesser)))
                continue;
            if (!subject)
                buffer_add_text(out, owns ? "its" : IT);
            else if (owns && !is_first)
                buffer_add_text(out, "their");
            else
                buffer_format(out, "%s%s", subject, owns ? "'s" : "");
            is_first = false;
            text = rest;
        }
    }
    buffer_add_text(out, text);
}
