/* Turns the commands' tables into the man page and the completions. */
#ifndef DESCRIBE_H
#define DESCRIBE_H

#include "cli/command.h"

/* Each writes the part of its file that depends on the tables. */
void write_man(buffer *out);
void write_bash(buffer *out);
void write_zsh(buffer *out);
void write_fish(buffer *out);

/* What a shell can offer for an option's value or for an operand. */
typedef enum offer { OFFER_NOTHING, OFFER_FILES, OFFER_DECKS, OFFER_CHOICES } offer;

offer option_offer(const option *described);
offer operand_offer(const command *described);

size_t option_count(const command *described);

/* HUNCH_NONE if there may be any number. */
size_t most_operands(const command *described);

/* A point that a command line can reach: its start, a group such as "deck", or a command. */
typedef struct stop {
    char path[64];
    const char *parent, *word; /* the path without its last word, and that word */
    char summary[128];
    const command *command; /* NULL if another word must follow */
} stop;

/* The start, whose path is empty, comes first. */
const stop *all_stops(size_t *count);

bool stop_follows(const stop *next, const stop *before);

/* Adds the text with a backslash before each of the special characters. */
void add_escaped(buffer *out, const char *text, const char *special);

/* Adds "a|b" as "a b". */
void add_choices(buffer *out, const option *described);

#endif
