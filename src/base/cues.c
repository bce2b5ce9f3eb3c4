#include "base/cues.h"

#include "base/processor.h"

static size_t
hash_at(const char *at)
{
	const unsigned char *bytes = (const unsigned char *)at;
	uint32_t three = (uint32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16);

	return (three | 0x202020U) * 0x3779b100U >> (32 - CUES_HASH_BITS);
}

/* Neighbours in a list tend to be alike, so they share a bucket. */
void
cues_add(struct cues *cues, const char *list)
{
	struct span rest = span_of(list);

	for (struct span cue; span_take_until(&rest, ',', &cue); cues->count++) {
		size_t bucket = cues->count / 3 % (8 * CUES_GROUPS);

		cues->by_hash[hash_at(cue.ptr)] |= 1U << cues->list_count;
		for (size_t i = 0; i < CUE_LEN; i++)
			cues->by_byte[bucket / 8][i][cue.ptr[i] & 31] |= 1U << bucket % 8;
	}
	cues->lists[cues->list_count++] = list;
}

/* Other bytes can share a cue's hash. */
APART unsigned
confirm(const struct cues *cues, unsigned maybe, const char *at)
{
	const char lower[] = { to_lower(at[0]), to_lower(at[1]), to_lower(at[2]), '\0' };

	for (size_t i = 0; i < cues->list_count; i++)
		if ((maybe >> i & 1) && !strstr(cues->lists[i], lower))
			maybe &= ~(1U << i);
	return maybe;
}

INLINE unsigned
add_found(const struct cues *cues, unsigned found, const char *at)
{
	unsigned maybe = cues->by_hash[hash_at(at)] & ~found;

	return SELDOM(maybe) ? found | confirm(cues, maybe, at) : found;
}

#ifdef PROCESSOR_AVX2

enum {
	REACH = sizeof(__m256i) + CUE_LEN - 1
};

/* A shuffle looks up 16 entries, and gives 0 for an index with the top bit. */
PROCESSOR_AVX2 INLINE __m256i
buckets_at(const uint8_t *table, const char *at)
{
	__m256i indexes = _mm256_add_epi8(
	    _mm256_loadu_si256((const void *)at) & _mm256_set1_epi8(31), _mm256_set1_epi8(0x70));
	__m256i low = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
	__m256i high = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(table + 16)));

	return _mm256_shuffle_epi8(low, indexes) |
	       _mm256_shuffle_epi8(high, indexes ^ _mm256_set1_epi8(-128));
}

/* A bit for each of 32 places where some bucket has all three bytes. */
PROCESSOR_AVX2 INLINE uint32_t
likely_places(const struct cues *cues, const char *at)
{
	__m256i buckets = _mm256_setzero_si256();

#pragma GCC unroll 2
	for (size_t i = 0; i < CUES_GROUPS; i++)
		buckets |= buckets_at(cues->by_byte[i][0], at) &
		           buckets_at(cues->by_byte[i][1], at + 1) &
		           buckets_at(cues->by_byte[i][2], at + 2);
	return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(buckets, _mm256_setzero_si256()));
}

PROCESSOR_AVX2 static unsigned
cues_by_vectors(const struct cues *cues, struct span text)
{
	const size_t last = text.len - REACH;
	unsigned found = 0;

	for (size_t at = 0;; at += sizeof(__m256i)) {
		at = at < last ? at : last;
		for (uint32_t places = likely_places(cues, text.ptr + at); places;
		     places &= places - 1)
			found = add_found(cues, found, text.ptr + at + __builtin_ctz(places));
		if (at == last)
			return found;
	}
}

#endif

unsigned
cues_in(const struct cues *cues, struct span text)
{
	unsigned found = 0;

#ifdef PROCESSOR_AVX2
	if (processor_vectors != VECTORS_PORTABLE && text.len >= REACH)
		return cues_by_vectors(cues, text);
#endif
	for (size_t at = 0; at + CUE_LEN <= text.len; at++)
		found = add_found(cues, found, text.ptr + at);
	return found;
}
