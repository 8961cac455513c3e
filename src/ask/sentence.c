#include "ask/sentence.h"

#include "base/memory.h"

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

static void find_links(sentence *out, const vocabulary *known)
{
    const uint32_t is = known->terms[ROLE_IS];
    uint32_t link = NO_ROOT;
    bool has_content = false; /* since that link */
    for (token *each = out->tokens; each < out->tokens + out->count; each++) {
        const bool is_plain = link == NO_ROOT || link == is;
        has_content = token_is_content(each) ||
                      (has_content && (!token_is_link(each) || each->role == ROLE_A));
        /* An article makes "is" into "is a", unless a verb has come between. It changes no other
         * link. */
        if (token_is_link(each) && (each->role != ROLE_A || (is_plain && !has_content)))
            link = each->term;
        /* "Is it something you eat" asks what "do you eat it" does. */
        if (each->role == ROLE_SOMEONE && (is_plain || link == known->terms[ROLE_A]) &&
            each + 1 < out->tokens + out->count)
            link = known->terms[ROLE_DOES];
        each->link = link;
    }
}

/* The nearest token on one side that is no filler, or NULL. */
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

static void find_voices(sentence *out)
{
    bool has_subject = false;
    for (size_t i = 0; i < out->count; i++) {
        token *each = &out->tokens[i];
        const token *before = neighbour(out, i, -1), *after = neighbour(out, i, 1);
        has_subject |= each->role == ROLE_IT;
        each->is_alternative = has_role(before, ROLE_OR) || has_role(after, ROLE_OR);
        if (has_role(before, ROLE_SOMEONE) || (!has_subject && has_role(after, ROLE_IT)))
            each->voice = VOICE_PASSIVE;
        else if (has_role(before, ROLE_IT))
            each->voice = VOICE_ACTIVE;
    }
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
    find_links(out, finder->known);
    find_voices(out);
    return true;
}
