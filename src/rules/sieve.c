#include "rules/sieve.h"

#include "rules/sample.h"

#include <stdlib.h>

enum {
	FIRST_PATIENCE = 16000, /* these cost about as much as retuning */
	LEARN_EVERY = 127,      /* so that mostly what is frequent is learnt */
};

static bool
is_wanted(const struct sieve *sieve, const struct gram *gram)
{
	return sieve->wanted[gram->id] & sieve->mask;
}

static void
fill(struct sieve *sieve)
{
	const struct gram *grams = sieve->filter->grams.items;
	size_t count = 0;
	unsigned bits = 4;

	for (size_t i = 0; i < sieve->filter->grams.count; i++)
		count += is_wanted(sieve, &grams[i]);
	while (bits < GRAM_BUCKET_BITS && ((size_t)1 << bits) < 8 * count)
		bits++;
	free(sieve->words);
	sieve->words = memory_new(2 * sizeof(uint32_t) << bits);
	sieve->anchored_words = sieve->words + ((size_t)1 << bits);
	sieve->shift = 32 - bits;
	for (size_t i = 0; i < sieve->filter->grams.count; i++) {
		uint32_t *words = grams[i].anchored ? sieve->anchored_words : sieve->words;

		if (is_wanted(sieve, &grams[i]))
			words[grams[i].key.hash >> sieve->shift] |= grams[i].key.bits;
	}
	memset(sieve->misleading, 0, sizeof(sieve->misleading));
}

void
sieve_init(struct sieve *sieve, const struct prefilter *filter, const uint8_t *wanted, uint8_t mask)
{
	*sieve = (struct sieve){ .filter = filter,
		                 .wanted = wanted,
		                 .mask = mask,
		                 .vectors = processor_vectors != VECTORS_PORTABLE,
		                 .patience = FIRST_PATIENCE };
	fill(sieve);
}

void
sieve_free(struct sieve *sieve)
{
	free(sieve->words);
	familiar_free(&sieve->familiar);
	prefilter_free(sieve->retuned);
}

APART void
retune(struct sieve *sieve)
{
	struct prefilter *filter =
	    prefilter_retune(sieve->filter, sieve->wanted, sieve->mask, &sieve->common);

	prefilter_free(sieve->retuned);
	sieve->filter = sieve->retuned = filter;
	sieve->patience *= 3;
	fill(sieve);
}

/* Setting the case bit on both sides also equates a few signs, which only lets more through. */
static bool
starts_with(struct span text, struct span literal)
{
	size_t i = 0;

	if (text.len < literal.len)
		return false;
	for (uint64_t ours, theirs; i + sizeof(ours) <= literal.len; i += sizeof(ours)) {
		memcpy(&ours, literal.ptr + i, sizeof(ours));
		memcpy(&theirs, text.ptr + i, sizeof(theirs));
		if ((ours ^ theirs) & ~UINT64_C(0x2020202020202020))
			return false;
	}
	for (; i < literal.len; i++)
		if ((text.ptr[i] ^ literal.ptr[i]) & ~0x20)
			return false;
	return true;
}

/* Notes a gram that was found in vain, and the others of its literal that the text has too. */
static void
learn(struct sieve *sieve, const struct gram *gram, struct span text, size_t at)
{
	struct span literal = prefilter_literal(sieve->filter, gram);

	if (gram_set_has(&sieve->common, gram_identity(gram->key)))
		return;
	gram_set_add(&sieve->common, gram_identity(gram->key));
	for (size_t i = 0; i + GRAM_LEN <= literal.len; i++) {
		struct gram_key ours = gram_key(span_from(literal, i), GRAM_OF_LITERAL);
		struct span theirs = span_from(text, at + i - gram->offset);

		if (theirs.len >= GRAM_LEN && gram_fits(gram_key(theirs, GRAM_OF_TEXT), ours))
			gram_set_add(&sieve->common, gram_identity(ours));
	}
}

/* Any gram of a word may have set the bits that misled. */
APART void
learn_word(struct sieve *sieve, size_t word, struct span text, size_t at, bool anchored)
{
	const struct prefilter *filter = sieve->filter;
	const size_t buckets = (size_t)1 << (sieve->shift - GRAM_BUCKET_SHIFT);

	for (size_t i = filter->buckets[word * buckets]; i < filter->buckets[(word + 1) * buckets];
	     i++) {
		const struct gram *gram = &filter->grams.items[filter->listed[i].index];

		if (gram->anchored == anchored && is_wanted(sieve, gram))
			learn(sieve, gram, text, at);
	}
}

/* Returns whether any gram fits the text. */
INLINE bool
confirm(struct sieve *sieve, struct span text, size_t at, bool anchored, hit_list *hits)
{
	const struct prefilter *filter = sieve->filter;
	const struct gram_key key = anchored ? gram_key_anchored(text, GRAM_OF_TEXT)
	                                     : gram_key(span_from(text, at), GRAM_OF_TEXT);
	const uint32_t *bucket = &filter->buckets[key.hash >> GRAM_BUCKET_SHIFT];
	bool avoidable = true;
	bool fits = false;

	for (const struct listed_gram *it = filter->listed + bucket[0],
	                              *end = filter->listed + bucket[1];
	     it < end; it++) {
		const struct gram *gram = &filter->grams.items[it->index];

		if (!gram_fits(key, it->key) || !is_wanted(sieve, gram))
			continue;
		struct hit *hit = hit_list_find(hits, gram->id);
		bool known = hit && (hit->patterns >> gram->pattern & 1);
		bool found = known || starts_with(span_from(text, at - gram->offset),
		                                  prefilter_literal(filter, gram));
		fits = true;
		avoidable &= !found && !gram->stuck;
		if (found && hit)
			hit->patterns |= 1U << gram->pattern;
		else if (found)
			VEC_PUSH(*hits, (struct hit){ gram->id, 1U << gram->pattern });
	}
	if (avoidable && ++sieve->wasted % LEARN_EVERY == 0)
		learn_word(sieve, key.hash >> sieve->shift, text, at, anchored);
	return fits;
}

APART void
confirm_start(struct sieve *sieve, struct span text, hit_list *hits)
{
	confirm(sieve, text, 0, true, hits);
}

APART bool
confirm_at(struct sieve *sieve, struct span text, size_t at, hit_list *hits)
{
	return confirm(sieve, text, at, false, hits);
}

static inline bool
may_have(const struct sieve *sieve, const uint32_t *words, struct gram_key key)
{
	return !(key.bits & ~words[key.hash >> sieve->shift]);
}

APART void
scan_start_portable(struct sieve *sieve, struct span text, hit_list *hits)
{
	if (text.len >= GRAM_ANCHORED_LEN &&
	    may_have(sieve, sieve->anchored_words, gram_key_anchored(text, GRAM_OF_TEXT)))
		confirm_start(sieve, text, hits);
}

APART void
scan_portable(struct sieve *sieve, struct span text, hit_list *hits)
{
	scan_start_portable(sieve, text, hits);
	for (size_t at = 0; at + GRAM_LEN <= text.len; at += GRAM_STRIDE)
		if (may_have(sieve, sieve->words, gram_key(span_from(text, at), GRAM_OF_TEXT)))
			confirm_at(sieve, text, at, hits);
}

#ifdef PROCESSOR_AVX2

enum {
	BATCH = 64 * GRAM_STRIDE
};

/* may_have for the anchored gram of a text of at least REACH bytes. */
PROCESSOR_AVX2 static inline bool
may_start(const struct sieve *sieve, struct span text)
{
	struct gram_key key = gram_key_anchored(span_head(text, GRAM_ANCHORED_LEN), GRAM_OF_TEXT);

	key.bits = (uint32_t)_mm256_cvtsi256_si32(tail_bits(load(text.ptr + GRAM_ANCHORED_LEN)));
	return may_have(sieve, sieve->anchored_words, key);
}

PROCESSOR_AVX2 static inline void
scan_start_vectors(struct sieve *sieve, struct span text, hit_list *hits)
{
	if (SELDOM(may_start(sieve, text)))
		confirm_start(sieve, text, hits);
}

/* `found` has a byte for each vector before `end`, the latest lowest. */
APART void
confirm_each(struct sieve *sieve, struct span text, size_t end, uint64_t found, hit_list *hits)
{
	for (found = __builtin_bswap64(found); found; found &= found - 1) {
		size_t at = end - BATCH + (size_t)__builtin_ctzll(found) * GRAM_STRIDE;
		uint64_t bytes;

		memcpy(&bytes, text.ptr + at, GRAM_REACH);
		uint64_t *slot = &sieve->misleading[bytes * UINT64_C(0x9e3779b97f4a7c15) >>
		                                    (64 - MISLEADING_BITS)];
		if (*slot == bytes && (sieve->wasted + 1) % LEARN_EVERY)
			sieve->wasted++;
		else if (!confirm_at(sieve, text, at, hits))
			*slot = bytes;
	}
}

PROCESSOR_AVX2 static inline uint64_t
sample_batch(const struct sieve *sieve, const char **at, const char *end)
{
	const uint32_t *words = sieve->words;
	const __m128i shift = _mm_cvtsi32_si128((int)sieve->shift);
	uint64_t found = 0;

	for (; *at < end; *at += VECTOR)
		found = found << 8 | sample_eight(words, shift, *at);
	return found;
}

/* A branch on each vector's answer would wait for its loads, so the answers are collected first.
 * The last vector overlaps the one before it. Its grams may then be out of step with the others,
 * which leaves no gap wider than the stride. */
PROCESSOR_AVX2 static void
scan_vectors(struct sieve *sieve, struct span text, hit_list *hits)
{
	const char *last = text.ptr + text.len - REACH;
	const char *at = text.ptr;
	uint64_t found;

	scan_start_vectors(sieve, text, hits);
	while (SELDOM(last - at > BATCH))
		if ((found = sample_batch(sieve, &at, at + BATCH)))
			confirm_each(sieve, text, (size_t)(at - text.ptr), found, hits);
	found = sample_batch(sieve, &at, last);
	uint64_t at_end = sample_eight(sieve->words, _mm_cvtsi32_si128((int)sieve->shift), last);
	if (found)
		confirm_each(sieve, text, (size_t)(at - text.ptr), found, hits);
	if (at_end)
		confirm_each(sieve, text, text.len - REACH + VECTOR, at_end, hits);
}

#else

enum {
	REACH = 0
};
#define scan_vectors scan_portable
#define scan_start_vectors scan_start_portable

#endif

void
sieve_scan_start(struct sieve *sieve, struct span text, hit_list *hits)
{
	if (sieve->vectors && text.len >= REACH)
		scan_start_vectors(sieve, text, hits);
	else
		scan_start_portable(sieve, text, hits);
}

INLINE void
scan(struct sieve *sieve, struct span text, hit_list *hits)
{
	if (sieve->vectors && text.len >= REACH)
		scan_vectors(sieve, text, hits);
	else
		scan_portable(sieve, text, hits);
}

/* The unknown part may hold the end of a literal. Taking its start for the text's can add a hit in
 * vain, which costs only time. */
APART void
scan_unfamiliar(struct sieve *sieve, struct span text, hit_list *hits)
{
	size_t known = familiar_beginning(&sieve->familiar, text);

	scan(sieve, span_from(text, known ? known - LITERAL_MAX_LEN : 0), hits);
	if (hits->count == 0)
		familiar_add(&sieve->familiar);
}

APART void
scan_unless_familiar(struct sieve *sieve, struct span text, hit_list *hits)
{
	if (!familiar_has(&sieve->familiar, text))
		scan_unfamiliar(sieve, text, hits);
}

APART void
retune_and_scan(struct sieve *sieve, struct span text, hit_list *hits)
{
	retune(sieve);
	scan(sieve, text, hits);
}

void
sieve_scan(struct sieve *sieve, struct span text, hit_list *hits)
{
	if (SELDOM(sieve->wasted > sieve->patience))
		retune_and_scan(sieve, text, hits);
	else if (text.len > FAMILIAR_PIECE || sieve->expects_repeats)
		scan_unless_familiar(sieve, text, hits);
	else
		scan(sieve, text, hits);
}
