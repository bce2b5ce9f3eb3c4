/* Lines in which a sieve found nothing. Include chains and templates' messages come again whole,
 * and most commands begin like an earlier one. Hashing a line is much quicker than sampling it. */
#ifndef BUILDLENS_RULES_FAMILIAR_H
#define BUILDLENS_RULES_FAMILIAR_H

#include "base/span.h"

enum {
	FAMILIAR_PIECE = 256, /* beginnings are multiples of this */
	FAMILIAR_PIECES = 16
};

/* Bounded: newer keys push out older ones. Zero it to start. */
struct familiar {
	struct familiar_table *table;

	/* Of the latest text. */
	uint64_t *set;
	uint64_t whole, beginnings[FAMILIAR_PIECES];
	size_t count;
};

/* Whether the text has been seen whole. Ask this first. */
bool familiar_has(struct familiar *familiar, struct span text);

/* How many of its first bytes have been seen. */
size_t familiar_beginning(struct familiar *familiar, struct span text);

/* Remembers the latest text, and its beginnings. */
void familiar_add(struct familiar *familiar);
void familiar_free(struct familiar *familiar);

#endif
