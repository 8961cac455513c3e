/* The questions that need no wording of the deck's: a name, a comparison, and a name's letters.
 * Each is false unless the whole clause asks just that. */
#ifndef ASK_CLAIMS_H
#define ASK_CLAIMS_H

#include "ask/meaning.h"

bool claim_read_name(claim *out, const lexicon *known, const sentence *read, clause said);

/* The thing that a clause ends by naming, from its token `*start` on, or HUNCH_NONE. */
size_t claim_find_object(size_t *start, const lexicon *known, const sentence *read, clause said);

bool claim_read_comparison(claim *out, const lexicon *known, const sentence *read, clause said);
bool claim_read_letters(claim *out, const lexicon *known, const sentence *read, clause said);
bool claim_read_count(claim *out, const lexicon *known, const sentence *read, clause said);

#endif
