/* The sums of gram.h, for eight grams at once. */
#ifndef BUILDLENS_RULES_SAMPLE_H
#define BUILDLENS_RULES_SAMPLE_H

#include "base/processor.h"
#include "rules/gram.h"

#ifdef PROCESSOR_AVX2

enum {
	VECTOR = sizeof(__m256i),
	REACH = VECTOR + GRAM_REACH - GRAM_STRIDE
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

/* Single loads beat the gather instruction on AMD's processors and on many of Intel's. */
PROCESSOR_AVX2 static inline __m128i
gather_four(const uint32_t *words, __m128i indexes)
{
	uint64_t low = (uint64_t)_mm_cvtsi128_si64(indexes);
	uint64_t high = (uint64_t)_mm_extract_epi64(indexes, 1);

	return _mm_setr_epi32((int)words[(uint32_t)low], (int)words[low >> 32],
	                      (int)words[(uint32_t)high], (int)words[high >> 32]);
}

/* gram_bits of each four bytes. */
PROCESSOR_AVX2 static inline __m256i
tail_bits(__m256i tails)
{
	return _mm256_shuffle_epi8(_mm256_set1_epi64x((long long)UINT64_C(0x8040201008040201)),
	                           _mm256_and_si256(tails, _mm256_set1_epi8(7)));
}

/* A bit for each of the eight grams that start in 32 bytes, if its word has all of its bits. */
PROCESSOR_AVX2 static inline unsigned
sample_eight(const uint32_t *filter, __m128i shift, const char *at)
{
	__m256i indexes = _mm256_srl_epi32(_mm256_add_epi32(load_times(at, GRAM_FIRST_FACTOR),
	                                                    load_times(at + 1, GRAM_SECOND_FACTOR)),
	                                   shift);
	__m256i words = _mm256_set_m128i(gather_four(filter, _mm256_extracti128_si256(indexes, 1)),
	                                 gather_four(filter, _mm256_castsi256_si128(indexes)));
	__m256i bits = tail_bits(load(at + GRAM_TAIL));

	return (unsigned)_mm256_movemask_ps(
	    _mm256_castsi256_ps(_mm256_cmpeq_epi32(_mm256_and_si256(words, bits), bits)));
}

#endif

#endif
