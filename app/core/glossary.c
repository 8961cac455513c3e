#include "core/glossary.h"

#include "base/memory.h"
#include "core/deck_language.h"
#include "core/knowledge.h"
#include "deck/foreign.h"
#include "store/built_in.h"
#include "json/values.h"

#include <string.h>

static hunch_status add_pair(json_t *pairs, const char *stored, const char *translation,
                             hunch_error *error)
{
    excerpt words;
    if (foreign_read_mark(&words, (excerpt){translation, strlen(translation)}) != HUNCH_NONE)
        return HUNCH_OK;
    return pack_merge(pairs, error, "{s:s}", stored, translation);
}

static hunch_status add_pairs(json_t *pairs, const hunch_deck *deck, const char *name,
                              const char *language_tag, hunch_error *error)
{
    deck_translation words;
    hunch_deck *other;
    TRY(deck_find_translation(&words, name, deck->language, deck->is_consensus, language_tag,
                              error));
    if (!words.language)
        return HUNCH_OK;
    TRY(deck_new_translation(&other, deck, &words, error));
    hunch_status status = HUNCH_OK;
    for (size_t i = 0; status == HUNCH_OK && i < deck->thing_count; i++)
        status = add_pair(pairs, deck->things[i].name, other->things[i].name, error);
    for (size_t i = 0; status == HUNCH_OK && i < deck->question_count; i++)
        status = add_pair(pairs, deck->questions[i].text, other->questions[i].text, error);
    hunch_deck_free(other);
    return status;
}

/* `by_deck` keeps each deck's pairs, so that it is read once. */
static hunch_status read_pairs(json_t *by_deck, store *db, const char *name,
                               const char *language_tag, hunch_error *error)
{
    if (json_object_get(by_deck, name))
        return HUNCH_OK;
    hunch_deck *deck;
    TRY(pack_merge(by_deck, error, "{s:{}}", name));
    TRY(knowledge_load_deck(&deck, db, name, KNOWLEDGE_CATALOGUE, error));
    const hunch_status status =
        add_pairs(json_object_get(by_deck, name), deck, name, language_tag, error);
    hunch_deck_free(deck);
    return status;
}

static hunch_status collect(json_t *glossary, json_t *value, json_t *pairs, hunch_error *error)
{
    const char *named[] = {field_text(value, "thing"), field_text(value, "question")};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (json_object_get(pairs, named[i]))
            TRY(pack_merge(glossary, error, "{s:O}", named[i], json_object_get(pairs, named[i])));
    for (size_t i = 0; i < json_array_size(value); i++)
        TRY(collect(glossary, json_array_get(value, i), pairs, error));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        TRY(collect(glossary, json_object_iter_value(at), pairs, error));
    return HUNCH_OK;
}

static hunch_status add_glossary(json_t *object, json_t *by_deck, store *db,
                                 const char *language_tag, hunch_error *error)
{
    const char *name = field_text(object, "deck");
    if (!built_in_find(name))
        return HUNCH_OK;
    json_t *glossary;
    TRY(read_pairs(by_deck, db, name, language_tag, error));
    TRY(pack(&glossary, error, "{}"));
    const hunch_status status = collect(glossary, object, json_object_get(by_deck, name), error);
    TRY(hand_over(&glossary, glossary, status));
    return pack_merge(object, error, "{s:o}", "glossary", glossary);
}

hunch_status glossary_add(json_t *shown, core *app, const actor *who, const char *language_tag,
                          hunch_error *error)
{
    TRY(actor_require(who, ACTOR_OWNER, error));
    if (!language_tag || language_is_english(language_tag))
        return HUNCH_OK;
    json_t *by_deck;
    TRY(pack(&by_deck, error, "{}"));
    hunch_status status = add_glossary(shown, by_deck, app->db, language_tag, error);
    for (size_t i = 0; status == HUNCH_OK && i < json_array_size(shown); i++)
        status = add_glossary(json_array_get(shown, i), by_deck, app->db, language_tag, error);
    json_decref(by_deck);
    return status;
}
