#include "base/key.h"

#include "base/hash.h"
#include "base/processor.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
	LANE = 16,
	LANES = 4,
	BLOCK = LANES * LANE
};

#ifdef PROCESSOR_AVX2

/* Digits of pi, so that no two lanes are alike. */
static const uint64_t seeds[2 * LANES] = { 0x243f6a8885a308d3, 0x13198a2e03707344,
	                                   0xa4093822299f31d0, 0x082efa98ec4e6c89,
	                                   0x452821e638d01377, 0xbe5466cf34e90c6c,
	                                   0xc0ac29b7c97c50dd, 0x3f84d5b5b5470917 };

PROCESSOR_AVX2 INLINE __m128i
load_lane(const void *block, size_t lane)
{
	return _mm_loadu_si128((const __m128i *)block + lane);
}

/* A round of its own spreads each change before it meets the lane, so that the next block cannot
 * undo it. */
PROCESSOR_AVX2 INLINE void
absorb(__m128i *lanes, const char *block)
{
#pragma GCC unroll 4
	for (size_t i = 0; i < LANES; i++)
		lanes[i] = _mm_aesenc_si128(
		    lanes[i], _mm_aesenc_si128(load_lane(block, i), _mm_setzero_si128()));
}

/* On a command line, XXH3 takes four times as long as this. `text` has at least a block. The length
 * and each byte go through three rounds before the lanes are summed; after fewer, changes in two
 * lanes can cancel. */
PROCESSOR_AVX2 APART uint64_t
key_by_avx2(struct span text)
{
	const __m128i len = _mm_set1_epi64x((int64_t)text.len);
	const char *last = text.ptr + text.len - BLOCK;
	__m128i sum = _mm_setzero_si128();
	__m128i lanes[LANES];

#pragma GCC unroll 4
	for (size_t i = 0; i < LANES; i++)
		lanes[i] = load_lane(seeds, i) ^ len;
	for (const char *at = text.ptr; at < last; at += BLOCK)
		absorb(lanes, at);
	absorb(lanes, last);
#pragma GCC unroll 4
	for (size_t i = 0; i < LANES; i++)
		sum = _mm_aesenc_si128(_mm_aesenc_si128(lanes[i], _mm_setzero_si128()), sum);
	return (uint64_t)_mm_cvtsi128_si64(sum);
}

/* The same steps on all lanes at once. The last block is padded, so any length will do. */
PROCESSOR_AVX512 APART uint64_t
key_by_avx512(struct span text)
{
	const __m512i zero = _mm512_setzero_si512();
	__m512i lanes = _mm512_loadu_si512(seeds) ^ _mm512_set1_epi64((int64_t)text.len);

	for (; text.len > BLOCK; text.ptr += BLOCK, text.len -= BLOCK)
		lanes = _mm512_aesenc_epi128(
		    lanes, _mm512_aesenc_epi128(_mm512_loadu_si512(text.ptr), zero));
	__m512i last = _mm512_maskz_loadu_epi8(_bzhi_u64(UINT64_MAX, (unsigned)text.len), text.ptr);
	lanes = _mm512_aesenc_epi128(lanes, _mm512_aesenc_epi128(last, zero));
	lanes = _mm512_aesenc_epi128(_mm512_aesenc_epi128(lanes, zero), zero);
	__m256i half = _mm512_castsi512_si256(lanes) ^ _mm512_extracti64x4_epi64(lanes, 1);
	return (uint64_t)_mm_cvtsi128_si64(_mm256_castsi256_si128(half) ^
	                                   _mm256_extracti128_si256(half, 1));
}

#endif

/* Knowing the length's range, the compiler keeps only XXH3's code for that. */
APART FLAT uint64_t
key_of_word(struct span text)
{
	return XXH3_64bits(text.ptr, text.len < LANE ? text.len : LANE);
}

APART FLAT uint64_t
key_by_xxh3(struct span text)
{
	return text.len > LANE && text.len <= BLOCK ? XXH3_64bits(text.ptr, text.len)
	                                            : hash_span(0, text);
}

uint64_t
key_of(struct span text)
{
	if (text.len <= LANE)
		return key_of_word(text);
#ifdef PROCESSOR_AVX2
	if (processor_vectors == VECTORS_AVX512)
		return key_by_avx512(text);
	if (processor_vectors == VECTORS_AVX2 && text.len >= BLOCK)
		return key_by_avx2(text);
#endif
	return key_by_xxh3(text);
}
