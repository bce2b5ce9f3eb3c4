#include "rules/sieve.h"

#include "base/processor.h"

#include <stdlib.h>

enum {
	BUCKET_SHIFT = 32 - GRAM_BUCKET_BITS,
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
	sieve->words = memory_new(sizeof(uint32_t) << bits);
	sieve->shift = 32 - bits;
	for (size_t i = 0; i < sieve->filter->grams.count; i++)
		if (is_wanted(sieve, &grams[i]))
			sieve->words[grams[i].key.hash >> sieve->shift] |= grams[i].key.bits;
}

void
sieve_init(struct sieve *sieve, const struct prefilter *filter, const uint8_t *wanted, uint8_t mask)
{
	*sieve = (struct sieve){ .filter = filter,
		                 .wanted = wanted,
		                 .mask = mask,
		                 .vectors = (processor_vectors != VECTORS_PORTABLE),
		                 .patience = FIRST_PATIENCE };
	fill(sieve);
}

void
sieve_free(struct sieve *sieve)
{
	free(sieve->words);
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
learn_word(struct sieve *sieve, size_t word, struct span text, size_t at)
{
	const struct gram *grams = sieve->filter->grams.items;
	const size_t buckets = (size_t)1 << (sieve->shift - BUCKET_SHIFT);

	for (size_t i = word * buckets; i < (word + 1) * buckets; i++)
		for (uint32_t next = sieve->filter->buckets[i]; next; next = grams[next - 1].next)
			if (is_wanted(sieve, &grams[next - 1]))
				learn(sieve, &grams[next - 1], text, at);
}

static void
confirm(struct sieve *sieve, struct span text, size_t at, bool anchored, id_list *hits)
{
	const struct prefilter *filter = sieve->filter;
	const struct gram_key key = anchored ? gram_key_anchored(text, GRAM_OF_TEXT)
	                                     : gram_key(span_from(text, at), GRAM_OF_TEXT);
	bool avoidable = true;

	for (uint32_t next = filter->buckets[key.hash >> BUCKET_SHIFT]; next;) {
		const struct gram *gram = &filter->grams.items[next - 1];

		next = gram->next;
		avoidable &= !gram->stuck;
		if (!gram_fits(key, gram->key) || !is_wanted(sieve, gram))
			continue;
		bool found = starts_with(span_from(text, at - gram->offset),
		                         prefilter_literal(filter, gram));
		avoidable &= !found;
		if (found && !id_list_has(hits, gram->id))
			VEC_PUSH(*hits, gram->id);
	}
	if (avoidable && ++sieve->wasted % LEARN_EVERY == 0)
		learn_word(sieve, key.hash >> sieve->shift, text, at);
}

static inline bool
may_have(const struct sieve *sieve, struct gram_key key)
{
	return !(key.bits & ~sieve->words[key.hash >> sieve->shift]);
}

APART void
scan_portable(struct sieve *sieve, struct span text, id_list *hits)
{
	for (size_t at = 0; at + GRAM_LEN <= text.len; at += GRAM_STRIDE)
		if (may_have(sieve, gram_key(span_from(text, at), GRAM_OF_TEXT)))
			confirm(sieve, text, at, false, hits);
}

#ifdef PROCESSOR_AVX2

enum {
	VECTOR = sizeof(__m256i),
	REACH = VECTOR + GRAM_REACH - GRAM_STRIDE,
	BATCH = 64 * GRAM_STRIDE
};

PROCESSOR_AVX2 static inline __m256i
load(const char *at)
{
	return _mm256_loadu_si256((const void *)at);
}

PROCESSOR_AVX2 static inline __m256i
load_times(const char *at, uint32_t factor)
{
	return _mm256_mullo_epi32(_mm256_or_si256(load(at), _mm256_set1_epi32(GRAM_FOLD)),
	                          _mm256_set1_epi32((int)factor));
}

/* Single loads beat the gather instruction on AMD's processors. */
PROCESSOR_AVX2 static inline __m128i
gather_four(const uint32_t *words, __m128i indexes)
{
	uint64_t low = (uint64_t)_mm_cvtsi128_si64(indexes);
	uint64_t high = (uint64_t)_mm_extract_epi64(indexes, 1);

	return _mm_setr_epi32((int)words[(uint32_t)low], (int)words[low >> 32],
	                      (int)words[(uint32_t)high], (int)words[high >> 32]);
}

/* may_have for the eight grams that start in 32 bytes, as a bit each. */
PROCESSOR_AVX2 static inline unsigned
sample_eight(const uint32_t *filter, __m128i shift, const char *at)
{
	__m256i indexes = _mm256_srl_epi32(_mm256_add_epi32(load_times(at, GRAM_FIRST_FACTOR),
	                                                    load_times(at + 1, GRAM_SECOND_FACTOR)),
	                                   shift);
	__m256i words = _mm256_set_m128i(gather_four(filter, _mm256_extracti128_si256(indexes, 1)),
	                                 gather_four(filter, _mm256_castsi256_si128(indexes)));
	__m256i bits =
	    _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)UINT64_C(0x8040201008040201)),
	                        _mm256_and_si256(load(at + GRAM_TAIL), _mm256_set1_epi8(7)));

	return (unsigned)_mm256_movemask_ps(
	    _mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_and_si256(words, bits), bits)));
}

static inline void
confirm_each(struct sieve *sieve, struct span text, size_t from, uint64_t found, id_list *hits)
{
	for (; found; found &= found - 1)
		confirm(sieve, text, from + (size_t)__builtin_ctzll(found) * GRAM_STRIDE, false,
		        hits);
}

/* A branch on each vector's answer would wait for its loads, so the answers are collected first.
 * The last vector overlaps the one before it. Its grams may then be out of step with the others,
 * which leaves no gap wider than the stride. */
PROCESSOR_AVX2 static void
scan_vectors(struct sieve *sieve, struct span text, id_list *hits)
{
	const uint32_t *words = sieve->words;
	const __m128i shift = _mm_cvtsi32_si128((int)sieve->shift);
	const size_t last = text.len - REACH;
	const uint64_t at_end = sample_eight(words, shift, text.ptr + last);

	for (size_t from = 0; from < last; from += BATCH) {
		size_t len = last - from < BATCH ? last - from : BATCH;
		uint64_t found = 0;

		for (size_t at = 0; at < len; at += VECTOR)
			found |= (uint64_t)sample_eight(words, shift, text.ptr + from + at)
			         << at / GRAM_STRIDE;
		confirm_each(sieve, text, from, found, hits);
	}
	confirm_each(sieve, text, last, at_end, hits);
}

#else

enum {
	REACH = 0
};
#define scan_vectors scan_portable

#endif

void
sieve_scan_start(struct sieve *sieve, struct span text, id_list *hits)
{
	if (text.len >= GRAM_ANCHORED_LEN && may_have(sieve, gram_key_anchored(text, GRAM_OF_TEXT)))
		confirm(sieve, text, 0, true, hits);
}

void
sieve_scan(struct sieve *sieve, struct span text, id_list *hits)
{
	if (sieve->wasted > sieve->patience)
		retune(sieve);
	sieve_scan_start(sieve, text, hits);
	if (sieve->vectors && text.len >= REACH)
		scan_vectors(sieve, text, hits);
	else
		scan_portable(sieve, text, hits);
}
