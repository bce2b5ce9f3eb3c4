/* An index of the literals that patterns need. A literal has four grams in a row here, so a search
 * that samples every fourth position meets one. rules/sieve.h does the searching. */
#ifndef BUILDLENS_RULES_PREFILTER_H
#define BUILDLENS_RULES_PREFILTER_H

#include "base/buf.h"
#include "base/memory.h"
#include "rules/gram.h"

enum {
	GRAM_BUCKET_BITS = 14,
	GRAM_BUCKETS = 1 << GRAM_BUCKET_BITS,
	GRAM_BUCKET_SHIFT = 32 - GRAM_BUCKET_BITS
};

/* One gram of one literal. Those of a literal stand together. */
struct gram {
	struct gram_key key;
	uint32_t id;
	uint32_t text;       /* where the literal is in `texts` */
	uint8_t len, offset; /* of the literal, and of the gram in it */
	uint8_t pattern;     /* its bit in a hit */
	bool anchored : 1;
	bool stuck : 1; /* it is common, but its literal has no better place */
};

typedef VEC(uint32_t) id_list;

struct hit {
	uint32_t id;
	uint32_t
	    patterns; /* a bit for each of the id's whose literal is there; past 32, they share */
};

typedef VEC(struct hit) hit_list;

static inline struct hit *
hit_list_find(const hit_list *hits, uint32_t id)
{
	for (size_t i = 0; i < hits->count; i++)
		if (hits->items[i].id == id)
			return &hits->items[i];
	return NULL;
}

/* A gram in its bucket. Most are turned down by the key alone, without fetching the gram. */
struct listed_gram {
	struct gram_key key;
	uint32_t index;
};

struct prefilter {
	uint32_t buckets[GRAM_BUCKETS + 1]; /* where each starts in `listed` */
	struct listed_gram *listed;
	VEC(struct gram) grams;
	struct buf texts;
	id_list unfiltered;    /* patterns that have no literal, in order */
	struct gram_set taken; /* by earlier literals */
};

struct prefilter *prefilter_new(void);
void prefilter_free(struct prefilter *filter);

/* Adds an id's `index`th pattern. False, adding nothing, if it has no literal to look for. */
bool prefilter_add(struct prefilter *filter, const char *pattern, uint32_t id, size_t index);

/* Call it after the last pattern. */
void prefilter_seal(struct prefilter *filter);

/* A new index of the literals whose id has a byte in `wanted` that shares a bit with `mask`. Where
 * they can, they are sampled away from the grams whose identity is in `common`. */
struct prefilter *prefilter_retune(const struct prefilter *old, const uint8_t *wanted, uint8_t mask,
                                   const struct gram_set *common);

static inline struct span
prefilter_literal(const struct prefilter *filter, const struct gram *gram)
{
	return (struct span){ filter->texts.ptr + gram->text, gram->len };
}

#endif
