/* How scan.c looks at 64 bytes, with each kind of vectors. */
#ifndef BUILDLENS_INPUT_LENS_H
#define BUILDLENS_INPUT_LENS_H

#include "base/processor.h"
#include "base/span.h"

#ifdef PROCESSOR_AVX2

enum {
	HALF = sizeof(__m256i),
	CHUNK = 2 * HALF
};

/* A bit for each byte of a chunk. */
struct marks {
	uint64_t odd;            /* a control byte, a backquote or a byte past ASCII */
	uint64_t colon, doubled; /* a colon, and a space, before a space */
};

/* What each kind of vectors provides. They read a byte past the chunk. */
struct lens {
	struct marks (*marks)(const char *at);
	bool (*has_marks)(const char *at);
	uint64_t (*find)(const char *at, char c);
	uint64_t (*find_high)(const char *at);
};

PROCESSOR_AVX2 static inline __m256i
load(const char *at)
{
	return _mm256_loadu_si256((const void *)at);
}

PROCESSOR_AVX2 static inline __m256i
equal(const char *at, char c)
{
	return _mm256_cmpeq_epi8(load(at), _mm256_set1_epi8(c));
}

/* The top bit of each byte of two vectors. */
PROCESSOR_AVX2 static inline uint64_t
bits(__m256i low, __m256i high)
{
	return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

/* Signed, so bytes past ASCII are below the space too. */
PROCESSOR_AVX2 static inline __m256i
odd_bytes(const char *at)
{
	return _mm256_cmpgt_epi8(_mm256_set1_epi8(' '), load(at)) | equal(at, '`');
}

PROCESSOR_AVX2 static inline __m256i
before_space(const char *at, char c)
{
	return equal(at, c) & equal(at + 1, ' ');
}

PROCESSOR_AVX2 static inline struct marks
marks_avx2(const char *at)
{
	return (struct marks){ bits(odd_bytes(at), odd_bytes(at + HALF)),
		               bits(before_space(at, ':'), before_space(at + HALF, ':')),
		               bits(before_space(at, ' '), before_space(at + HALF, ' ')) };
}

PROCESSOR_AVX2 static inline __m256i
marked_bytes(const char *at)
{
	return odd_bytes(at) | ((equal(at, ':') | equal(at, ' ')) & equal(at + 1, ' '));
}

PROCESSOR_AVX2 static inline bool
has_marks_avx2(const char *at)
{
	return _mm256_movemask_epi8(marked_bytes(at) | marked_bytes(at + HALF));
}

PROCESSOR_AVX2 static inline uint64_t
find_avx2(const char *at, char c)
{
	return bits(equal(at, c), equal(at + HALF, c));
}

PROCESSOR_AVX2 static inline uint64_t
find_high_avx2(const char *at)
{
	return bits(load(at), load(at + HALF));
}

PROCESSOR_AVX512 static inline uint64_t
find_avx512(const char *at, char c)
{
	return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(at), _mm512_set1_epi8(c));
}

PROCESSOR_AVX512 static inline uint64_t
find_high_avx512(const char *at)
{
	return _mm512_movepi8_mask(_mm512_loadu_si512(at));
}

PROCESSOR_AVX512 static inline struct marks
marks_avx512(const char *at)
{
	__m512i bytes = _mm512_loadu_si512(at);
	__mmask64 spaced = find_avx512(at + 1, ' ');

	return (struct marks){ _mm512_cmplt_epi8_mask(bytes, _mm512_set1_epi8(' ')) |
		                   find_avx512(at, '`'),
		               _mm512_mask_cmpeq_epi8_mask(spaced, bytes, _mm512_set1_epi8(':')),
		               _mm512_mask_cmpeq_epi8_mask(spaced, bytes, _mm512_set1_epi8(' ')) };
}

PROCESSOR_AVX512 static inline bool
has_marks_avx512(const char *at)
{
	struct marks marks = marks_avx512(at);

	return marks.odd | marks.colon | marks.doubled;
}

static const struct lens lens_avx2 = { marks_avx2, has_marks_avx2, find_avx2, find_high_avx2 };
static const struct lens lens_avx512 = { marks_avx512, has_marks_avx512, find_avx512,
	                                 find_high_avx512 };

#endif

#endif
