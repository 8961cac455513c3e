#include "guess/outline.h"

#include "base/shared.h"

static bool list_members(outline *out, size_t things, const kind_index *kinds)
{
    out->starts = shared_new(things + 1, sizeof *out->starts);
    if (!out->starts)
        return false;
    for (size_t thing = 0; thing < things; thing++)
        for (size_t kind = thing; (kind = kinds_above(kinds, kind)) != HUNCH_NONE;)
            out->starts[kind]++;
    for (size_t thing = 0; thing < things; thing++)
        out->starts[thing + 1] += out->starts[thing];
    out->members = shared_new(out->starts[things], sizeof *out->members);
    /* Each list is filled from its end, which leaves `starts` at the beginnings. */
    for (size_t thing = things; out->members && thing-- > 0;)
        for (size_t kind = thing; (kind = kinds_above(kinds, kind)) != HUNCH_NONE;)
            out->members[--out->starts[kind]] = (uint32_t)thing;
    return out->members;
}

static bool list_subjects(outline *out, const hunch_deck *deck)
{
    size_t count = 0;
    for (size_t question = 0; question < deck->question_count; question++)
        count += deck->questions[question].subject != NULL;
    out->subjects = shared_new(count, sizeof *out->subjects);
    for (size_t question = 0; out->subjects && question < deck->question_count; question++)
        if (deck->questions[question].subject)
            out->subjects[out->subject_count++] = (uint32_t)question;
    return out->subjects;
}

bool outline_update(outline *out, const hunch_deck *deck, const kind_index *kinds)
{
    outline made = {0};
    const bool is_made = list_subjects(&made, deck) &&
                         (!kinds->entries || list_members(&made, deck->thing_count, kinds));
    outline_release(is_made ? out : &made);
    if (is_made)
        *out = made;
    return is_made;
}

void outline_keep(const outline *shared)
{
    shared_keep(shared->starts);
    shared_keep(shared->members);
    shared_keep(shared->subjects);
}

void outline_release(const outline *shared)
{
    shared_release(shared->starts);
    shared_release(shared->members);
    shared_release(shared->subjects);
}
