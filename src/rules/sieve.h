/* Which patterns could match a text. It never misses one whose literal is there. */
#ifndef BUILDLENS_RULES_SIEVE_H
#define BUILDLENS_RULES_SIEVE_H

#include "rules/familiar.h"
#include "rules/prefilter.h"

enum {
	MISLEADING_BITS = 9
};

/* A Bloom filter over the grams of the patterns that one log still wants. It learns which grams
 * that log is full of, and then samples their literals elsewhere. */
struct sieve {
	const struct prefilter *filter;
	const uint8_t *wanted; /* by id; a byte may be cleared at any time */
	uint8_t mask;          /* an id counts if its byte shares a bit with this */
	uint32_t *words, *anchored_words;
	unsigned shift; /* from a hash to its word */
	bool vectors;
	bool expects_repeats; /* so short texts are remembered too; the caller may set it */
	struct familiar familiar;

	uint64_t wasted, patience; /* samples that led to nothing, and how many make it retune */
	struct prefilter *retuned;
	struct gram_set common;                    /* by gram_identity */
	uint64_t misleading[1 << MISLEADING_BITS]; /* passed the words, but fits no gram */
};

void sieve_init(struct sieve *sieve, const struct prefilter *filter, const uint8_t *wanted,
                uint8_t mask);
void sieve_free(struct sieve *sieve);

/* Adds to `hits` the patterns whose literal is in the text. */
void sieve_scan(struct sieve *sieve, struct span text, hit_list *hits);

/* Only those that must start it; the others were found in a text that it is part of. */
void sieve_scan_start(struct sieve *sieve, struct span text, hit_list *hits);

#endif
