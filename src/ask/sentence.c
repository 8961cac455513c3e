#include "ask/sentence.h"

#include "base/memory.h"

#include <string.h>

/* The longest idiom that starts at a word, or else that word. */
static token token_at(const vocabulary *known, const uint32_t *roots, size_t first, size_t count)
{
    token made = {NO_ROOT, roots[first], .first_word = (uint8_t)first,
                  .end_word = (uint8_t)(first + 1)};
    if (made.root == NO_ROOT)
        return made;
    for (size_t length = MIN(known->roots[made.root].longest_idiom, count - first); length > 1;
         length--) {
        const uint32_t idiom = vocabulary_find_idiom(known, roots + first, length);
        if (idiom != NO_ROOT) {
            made.root = idiom;
            made.end_word = (uint8_t)(first + length);
            break;
        }
    }
    const root *found = &known->roots[made.root];
    made.term = found->term;
    made.role = found->role;
    made.is_opposite = found->is_opposite;
    return made;
}

/* The nearest token on one side that is no filler or article, or NULL. */
static const token *neighbour(const sentence *read, size_t index, int step)
{
    for (index += (size_t)step; index < read->count; index += (size_t)step)
        if (read->tokens[index].role != ROLE_FILLER && read->tokens[index].role != ROLE_A)
            return &read->tokens[index];
    return NULL;
}

static bool has_role(const token *each, word_role role)
{
    return each && each->role == role;
}

static bool is_participle(const vocabulary *known, const sentence *read, const token *each)
{
    enum { SHORTEST = 4 };
    const char *spelling = read->spellings[each->first_word];
    const size_t size = strlen(spelling);
    for (excerpt list = known->passive_endings; size >= SHORTEST && list.size > 0;) {
        const excerpt ending = excerpt_take_until(&list, ';');
        if (ending.size <= size &&
            memcmp(spelling + size - ending.size, ending.start, ending.size) == 0)
            return true;
    }
    return false;
}

/* Who does what a token says: the nearest word before it, but for those such as "can" and "not". */
static const token *subject_of(const sentence *read, size_t index)
{
    const token *before = neighbour(read, index, -1);
    while (has_role(before, ROLE_DOES) || has_role(before, ROLE_NOT))
        before = neighbour(read, (size_t)(before - read->tokens), -1);
    return before;
}

/* "Does she wear a hat" asks what she has, but "do you wear it outside" does not. */
static void settle_wearing(sentence *out, const vocabulary *known, size_t index)
{
    token *each = &out->tokens[index];
    const token *after = neighbour(out, index, 1);
    const bool is_worn = is_participle(known, out, each) ||
                         (has_role(subject_of(out, index), ROLE_SOMEONE) &&
                          clause_has_role((clause){out->tokens, out->count}, ROLE_IT));
    if (after && token_is_content(after) && !is_worn) {
        each->role = ROLE_HAS;
        each->term = known->terms[ROLE_HAS];
    }
}

/* "Thing" and "object" say something only when they are all that is asked. */
static void settle_thing(sentence *out, size_t index)
{
    const token *after = neighbour(out, index, 1);
    const clause before = {out->tokens, index};
    if (clause_has_content(before) || (index > 0 && !clause_has_role(before, ROLE_A)) ||
        (after && after->role != ROLE_OR && after->role != ROLE_ASIDE))
        out->tokens[index].role = ROLE_FILLER;
}

/* The verb hardly matters in "do you see it in a kitchen", and is the point of "can you see it". */
static void settle_weak_verb(sentence *out, size_t index)
{
    token *each = &out->tokens[index];
    if (clause_has_content((clause){each + 1, out->count - index - 1}))
        return;
    each->role = ROLE_CONTENT;
    each->term = each->root;
}

/* The last word of "es blanca, ¿no?" or "es ist ein Tier, oder?" only asks. */
static void settle_tag(sentence *out)
{
    token *last = out->count > 1 ? &out->tokens[out->count - 1] : NULL;
    if (last && (last->role == ROLE_OR ||
                 (last->role == ROLE_NOT && out->typed.marks[last->first_word] == ',')))
        last->role = ROLE_FILLER;
}

static void settle_roles(sentence *out, const vocabulary *known)
{
    settle_tag(out);
    for (size_t i = 0; i < out->count; i++)
        if (out->tokens[i].role == ROLE_THING)
            settle_thing(out, i);
    for (size_t i = out->count; i-- > 0;) {
        if (out->tokens[i].role == ROLE_WEARS)
            settle_wearing(out, known, i);
        if (out->tokens[i].role == ROLE_WEAK)
            settle_weak_verb(out, i);
    }
}

/* "A kitchen thing" is no kitchen. The word "thing" becomes the link of what describes it. */
static void link_to_thing(sentence *out, const vocabulary *known, size_t index)
{
    const token *thing = &out->tokens[index];
    if (thing->root == NO_ROOT || known->roots[thing->root].role != ROLE_THING)
        return;
    while (index-- > 0 && token_is_content(&out->tokens[index]) &&
           (out->tokens[index].link == known->terms[ROLE_A] ||
            out->tokens[index].link == known->terms[ROLE_IS]))
        out->tokens[index].link = thing->term;
}

static void find_links(sentence *out, const vocabulary *known)
{
    const uint32_t is = known->terms[ROLE_IS];
    uint32_t link = NO_ROOT;
    bool has_content = false; /* since that link */
    bool has_subject = false, is_about_part = false;
    for (token *each = out->tokens; each < out->tokens + out->count; each++) {
        const bool is_plain = link == NO_ROOT || link == is;
        has_content = token_is_content(each) ||
                      (has_content && (!token_is_link(each) || each->role == ROLE_A));
        /* An article makes "is" into "is a", unless a verb has come between. It changes no other
         * link. */
        if (token_is_link(each) && !(is_about_part && each->role == ROLE_IS) &&
            (each->role != ROLE_A || (is_plain && !has_content)))
            link = each->term;
        /* "Is it something you eat" asks what "do you eat it" does. */
        if (each->role == ROLE_SOMEONE && (is_plain || link == known->terms[ROLE_A]) &&
            each + 1 < out->tokens + out->count)
            link = known->terms[ROLE_DOES];
        /* "Is its tail long" and "its tail is long" ask what "does it have a long tail" does. */
        if (each->role == ROLE_ITS && is_plain && !has_subject &&
            clause_count_content((clause){out->tokens, out->count}) > 1) {
            link = known->terms[ROLE_HAS];
            is_about_part = true;
        }
        /* "Without" is "not" and "has" in one. */
        if (each->role == ROLE_LACKS) {
            each->role = ROLE_NOT;
            link = known->terms[ROLE_HAS];
        }
        has_subject |= each->role == ROLE_IT || token_is_content(each);
        each->link = link;
        link_to_thing(out, known, (size_t)(each - out->tokens));
    }
}

static void find_voices(sentence *out, const vocabulary *known)
{
    bool has_subject = false;
    for (size_t i = 0; i < out->count; i++) {
        token *each = &out->tokens[i];
        has_subject |= each->role == ROLE_IT;
        if (!token_is_content(each))
            continue;
        const token *subject = subject_of(out, i), *after = neighbour(out, i, 1);
        each->is_alternative = has_role(neighbour(out, i, -1), ROLE_OR) || has_role(after, ROLE_OR);
        if (has_role(subject, ROLE_SOMEONE) || (!has_subject && has_role(after, ROLE_IT)) ||
            (each->link == known->terms[ROLE_IS] && is_participle(known, out, each)))
            each->voice = VOICE_PASSIVE;
        else if (has_role(subject, ROLE_IT))
            each->voice = VOICE_ACTIVE;
    }
}

negation clause_negation(clause said)
{
    negation found = {false};
    const size_t first = clause_find_content(said, 0);
    const clause opening = {said.tokens, first};
    /* In "is the hair not red", the first content is the subject. */
    const bool has_own_subject =
        !clause_has_role(opening, ROLE_IT) && !clause_has_role(opening, ROLE_SOMEONE) &&
        !clause_has_role(opening, ROLE_A) && (first > 0 || clause_has_role(said, ROLE_IS));
    for (size_t i = 0; i < said.count; i++) {
        if (said.tokens[i].role == ROLE_NOT && (i < first || has_own_subject))
            found.of_whole = !found.of_whole;
        else if (said.tokens[i].role == ROLE_NOT)
            found.of_part = true;
    }
    return found;
}

bool sentence_read(sentence *out, excerpt text, word_finder *finder, vocabulary *learner)
{
    uint32_t roots[MOST_WORDS];
    out->count = 0;
    if (!word_list_read(&out->typed, text.start, text.size))
        return false;
    const size_t words = out->typed.count;
    for (size_t i = 0; i < words; i++) {
        out->spellings[i] = out->typed.spellings[i];
        roots[i] = learner ? vocabulary_add(learner, finder, out->spellings[i], false)
                           : vocabulary_find(finder, &out->spellings[i]);
        if (finder->has_failed || (learner && roots[i] == NO_ROOT))
            return false;
    }
    for (size_t word = 0; word < words; word = out->tokens[out->count++].end_word)
        out->tokens[out->count] = token_at(finder->known, roots, word, words);
    settle_roles(out, finder->known);
    find_links(out, finder->known);
    find_voices(out, finder->known);
    return true;
}
