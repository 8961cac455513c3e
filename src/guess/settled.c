#include "guess/settled.h"

#include "base/shared.h"
#include "deck/requirements.h"

static uint32_t claim_of(size_t question, bool is_yes)
{
    return (uint32_t)(2 * question + is_yes);
}

/* Without `claims` this only counts. With them it fills each claim's list from its end, which
 * leaves `starts` at the beginnings. */
static void link_claims(implications *out, uint32_t from, uint32_t to)
{
    if (out->claims)
        out->claims[--out->starts[from]] = to;
    else
        out->starts[from]++;
}

static void link_requirements(implications *out, const hunch_deck *deck)
{
    for (size_t question = 0; question < deck->question_count; question++) {
        const char *cursor = deck->questions[question].requires;
        for (requirement each; deck_next_requirement(&each, &cursor, deck);) {
            link_claims(out, claim_of(question, true), claim_of(each.question, each.is_yes));
            link_claims(out, claim_of(each.question, !each.is_yes), claim_of(question, false));
        }
    }
}

hunch_status implications_gather(implications *out, const hunch_deck *deck, hunch_error *error)
{
    const size_t claims = 2 * deck->question_count;
    *out = (implications){.starts = shared_new(claims + 1, sizeof *out->starts)};
    if (!out->starts)
        return FAIL_MEMORY(error);
    link_requirements(out, deck);
    for (size_t claim = 0; claim < claims; claim++)
        out->starts[claim + 1] += out->starts[claim];
    out->claims = shared_new(out->starts[claims], sizeof *out->claims);
    if (!out->claims)
        return FAIL_MEMORY(error);
    out->question_count = out->starts[claims] ? deck->question_count : 0;
    link_requirements(out, deck);
    return HUNCH_OK;
}

void implications_free(implications *follows)
{
    shared_release(follows->starts);
    shared_release(follows->claims);
}

implications implications_share(const implications *follows)
{
    shared_keep(follows->starts);
    shared_keep(follows->claims);
    return *follows;
}

_Static_assert(2 * HUNCH_MAX_QUESTIONS <= UINT16_MAX, "a claim that waits fits 16 bits");

void settled_hear(settled *so_far, size_t question, bool is_yes)
{
    const implications *follows = so_far->follows;
    if (question >= follows->question_count)
        return;
    size_t count = 0;
    so_far->waiting[count++] = (uint16_t)claim_of(question, is_yes);
    so_far->holds[claim_of(question, is_yes)] = true;
    while (count > 0) {
        const uint32_t claim = so_far->waiting[--count];
        settled_close(so_far, claim / 2);
        for (uint32_t i = follows->starts[claim]; i < follows->starts[claim + 1]; i++) {
            if (!so_far->holds[follows->claims[i]])
                so_far->waiting[count++] = (uint16_t)follows->claims[i];
            so_far->holds[follows->claims[i]] = true;
        }
    }
}
