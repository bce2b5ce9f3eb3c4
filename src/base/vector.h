/* Sixteen bytes at a time, in the compiler's portable vectors. A comparison gives a mask. */
#ifndef BUILDLENS_BASE_VECTOR_H
#define BUILDLENS_BASE_VECTOR_H

#include "base/span.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef signed char bytes16 __attribute__((vector_size(16)));

static inline bytes16
vector_load(const char *at)
{
	bytes16 bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return bytes;
}

INLINE bytes16
vector_is_one_of(bytes16 bytes, const char *set)
{
	bytes16 found = { 0 };

#pragma GCC unroll 16
	for (size_t i = 0, count = strlen(set); i < count; i++)
		found |= bytes == (signed char)set[i];
	return found;
}

/* A bit for each byte of a mask, the first byte's lowest. */
static inline unsigned
vector_bits(bytes16 mask)
{
#ifdef __SSE2__
	return (unsigned)_mm_movemask_epi8((__m128i)mask);
#else
	const bytes16 weights = { 1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128 };
	const uint64_t sum_bytes = UINT64_C(0x0101010101010101);
	uint64_t halves[2];

	mask &= weights;
	memcpy(halves, &mask, sizeof(halves));
	return (unsigned)(halves[0] * sum_bytes >> 56 | halves[1] * sum_bytes >> 56 << 8);
#endif
}

/* How much of `text` surely has no byte that `stops` marks: up to the first, or to within `ahead`
 * bytes of the end, or 0 for a short text. `stops` may read that far past its vector. */
INLINE size_t
vector_until(struct span text, size_t ahead, bytes16 (*stops)(const char *))
{
	if (text.len < sizeof(bytes16) + ahead)
		return 0;
	const size_t last = text.len - sizeof(bytes16) - ahead;
	unsigned bits;

	for (size_t at = 0; at < last; at += sizeof(bytes16))
		if ((bits = vector_bits(stops(text.ptr + at))))
			return at + (size_t)__builtin_ctz(bits);
	bits = vector_bits(stops(text.ptr + last)) | 1U << sizeof(bytes16);
	return last + (size_t)__builtin_ctz(bits);
}

/* span_find for a path that many lines take. `needle` is a literal. */
INLINE size_t
vector_find(struct span text, const char *needle)
{
	const size_t end = strlen(needle) - 1;

	if (text.len < end + sizeof(bytes16))
		return span_find(text, needle);
	const size_t last = text.len - end - sizeof(bytes16);
	for (size_t at = 0;; at += sizeof(bytes16)) {
		at = at < last ? at : last;
		for (unsigned bits = vector_bits(
		         (vector_load(text.ptr + at) == (signed char)needle[0]) &
		         (vector_load(text.ptr + at + end) == (signed char)needle[end]));
		     bits; bits &= bits - 1)
			if (memcmp(text.ptr + at + __builtin_ctz(bits), needle, end) == 0)
				return at + (size_t)__builtin_ctz(bits);
		if (at == last)
			return SPAN_NONE;
	}
}

/* The length of `text` up to and with its last `a` or `b`; 0 if it has neither. */
static inline size_t
vector_through_last(struct span text, char a, char b)
{
	size_t len = text.len;

	for (; len >= sizeof(bytes16); len -= sizeof(bytes16)) {
		bytes16 bytes = vector_load(text.ptr + len - sizeof(bytes16));
		unsigned bits = vector_bits((bytes == (signed char)a) | (bytes == (signed char)b));

		if (bits)
			return len - sizeof(bytes16) + 32 - (size_t)__builtin_clz(bits);
	}
	while (len > 0 && text.ptr[len - 1] != a && text.ptr[len - 1] != b)
		len--;
	return len;
}

#endif
