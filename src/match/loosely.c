#include "match/loosely.h"

#include "base/ranking.h"
#include "base/text.h"
#include "match/spelling.h"

typedef enum nearness { NOT_NEAR, IN_ANOTHER_NUMBER, WITHOUT_ACCENTS, AS_SPELLED } nearness;

typedef struct comparison {
    const typed_name *name;
    const char *typed;
    buffer typed_plain, known_plain;
} comparison;

/* Carlos need not be Carlo. In a built-in deck only characters have descriptions. */
static bool is_proper(const hunch_deck *deck, const deck_thing *thing)
{
    return (!thing->article || !*thing->article) && text_starts_with_capital(thing->name) &&
           (!deck->is_consensus || *thing->description);
}

static bool has_accents(const char *text)
{
    for (int32_t code; *text;) {
        text += text_next(text, &code);
        if (text_unaccented(code) != code)
            return true;
    }
    return false;
}

static int32_t first_letter(const char *text)
{
    int32_t code;
    text_next(text, &code);
    return text_unaccented(code);
}

static nearness compare(comparison *work, const char *known, size_t thing)
{
    const typed_name *name = work->name;
    if (first_letter(known) != first_letter(buffer_text(&work->typed_plain)) &&
        (unsigned char)*known < 0x80)
        return NOT_NEAR;
    if (spelling_is_same(work->typed, known, false))
        return AS_SPELLED;
    /* Whoever types "año" does not mean a deck's "ano". */
    if (!name->deck->is_consensus && has_accents(work->typed) && !has_accents(known))
        return NOT_NEAR;
    buffer_resize(&work->known_plain, 0);
    naming_add_plain(&work->known_plain, &name->spoken, known);
    const char *one = buffer_text(&work->typed_plain), *other = buffer_text(&work->known_plain);
    /* Accents may be left out, but "pâté" is not "pâte". */
    if (spelling_is_same(one, other, false))
        return has_accents(work->typed) && has_accents(known) ? NOT_NEAR : WITHOUT_ACCENTS;
    return naming_differ_in_number(&name->spoken, one, other) &&
                   !is_proper(name->deck, &name->deck->things[thing])
               ? IN_ANOTHER_NUMBER
               : NOT_NEAR;
}

static size_t find_nearest(comparison *work, const char *typed)
{
    const hunch_deck *deck = work->name->deck;
    const language *spoken = &work->name->spoken;
    ranked best = {0, map_get(&deck->thing_names, typed)};
    if (best.index != HUNCH_NONE)
        return best.index;
    work->typed = typed;
    buffer_resize(&work->typed_plain, 0);
    naming_add_plain(&work->typed_plain, spoken, typed);
    const char *known;
    size_t count = 0, thing;
    for (const struct map_entry *at = NULL;
         (at = map_next(&deck->thing_names, at, &known, &thing));) {
        const int64_t near = compare(work, naming_skip(spoken, "articles", known), thing);
        if (near != NOT_NEAR)
            rank_offer(&best, &count, 1,
                       (ranked){near << FAME_BITS | thing_fame(&deck->things[thing]), thing});
    }
    return best.index;
}

hunch_status match_loosely(size_t *out, const typed_name *name, hunch_error *error)
{
    comparison work = {.name = name};
    const char *bare = naming_skip(&name->spoken, "articles", name->folded),
               *core = naming_skip(&name->spoken, "owners", name->folded);
    *out = map_get(&name->deck->thing_names, name->folded);
    if (*out == HUNCH_NONE)
        *out = find_nearest(&work, bare);
    if (*out == HUNCH_NONE && core != name->folded)
        *out = find_nearest(&work, core);
    const bool failed = work.typed_plain.failed || work.known_plain.failed;
    buffer_free(&work.typed_plain);
    buffer_free(&work.known_plain);
    return failed ? FAIL_MEMORY(error) : HUNCH_OK;
}
