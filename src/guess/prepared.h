/* A base's study and beliefs as bytes, so that a deck is prepared once and not at each start.
 *
 * The bytes come in parts of at most about 256 KB, and are the same on every machine. A part names
 * the format, the tuning and the size of the deck. It does not name the deck's cells, so whoever
 * keeps the parts must drop them when the base changes.
 *
 * A part is a checksum of the rest in 8 bytes, that label, and its contents, all little-endian. The
 * first parts hold each thing's neighbours. The others hold questions: the regression, the beliefs,
 * and how the cells differ from what those suggest. Every index is checked even if the checksum
 * fits. */
#ifndef GUESS_PREPARED_H
#define GUESS_PREPARED_H

#include "base/buffer.h"
#include "guess/guesser.h"

/* Raise it when the layout changes, or when the same base would give another study or beliefs.
 * test_snapshots pins the parts of two decks to notice that. */
enum { PREPARED_VERSION = 2 };

/* At least one. It depends only on the size of the base, so a new guesser knows it too. */
size_t prepared_part_count(const hunch_guesser *guesser);

/* Appends a part. The guesser holds only its base, with every column loaded and no lessons. */
void prepared_write_part(buffer *out, const hunch_guesser *guesser, size_t part);

/* Call it for every part in order, right after guesser_create, in place of studying the base and
 * loading its columns. Then load the columns that have lessons or are taught, and prepare.
 *
 * HUNCH_INVALID if the part is damaged, out of order, or made for another version, tuning or size
 * of deck. After any failure, free the guesser and start afresh. */
hunch_status prepared_read_part(hunch_guesser *guesser, size_t part, const void *bytes, size_t size,
                                hunch_error *error);

#endif
