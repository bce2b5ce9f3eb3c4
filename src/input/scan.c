#include "input/scan.h"

#include "base/processor.h"

static const struct scan nothing_yet = { .colon = SPAN_NONE, .control = SPAN_NONE };

static struct scan
finish_bytewise(struct span text, struct scan scan)
{
	for (; scan.len < text.len && text.ptr[scan.len] != '\n'; scan.len++) {
		unsigned char c = (unsigned char)text.ptr[scan.len];
		bool before_space = span_at(text, scan.len + 1) == ' ';
		bool fancy = c >= 0x80 || c == '`';

		if (c == ':' && scan.colon == SPAN_NONE && before_space)
			scan.colon = scan.len;
		if (c < ' ' && c != '\t' && scan.control == SPAN_NONE)
			scan.control = scan.len;
		if (c < ' ' || fancy || (c == ' ' && before_space))
			scan.plain = scan.len + 1;
		scan.fancy |= fancy;
	}
	return scan;
}

struct scan
scan_line_portable(struct span text)
{
	return finish_bytewise(text, nothing_yet);
}

static size_t
scan_one_portable(struct span text, struct scan *scans, size_t room)
{
	(void)room;
	scans[0] = scan_line_portable(text);
	return 1;
}

#ifdef PROCESSOR_AVX2

enum {
	HALF = sizeof(__m256i),
	CHUNK = 2 * HALF,
	LOOK_AHEAD = 2048 /* a mapped file is not in the processor's cache yet */
};

/* A bit for each byte of a chunk. */
struct marks {
	uint64_t colon, control, fancy, ragged;
};

PROCESSOR_AVX2 static inline __m256i
equal(__m256i bytes, char c)
{
	return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(c));
}

PROCESSOR_AVX2 static inline __m256i
load(const char *at)
{
	return _mm256_loadu_si256((const void *)at);
}

/* The top bit of each byte of two vectors. */
PROCESSOR_AVX2 static inline uint64_t
bits(__m256i low, __m256i high)
{
	return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

/* Signed, so bytes past ASCII are below the space too. */
PROCESSOR_AVX2 static inline __m256i
odd_bytes(__m256i bytes)
{
	return _mm256_or_si256(_mm256_cmpgt_epi8(_mm256_set1_epi8(' '), bytes), equal(bytes, '`'));
}

PROCESSOR_AVX2 static inline __m256i
before_space(const char *at, char c)
{
	return _mm256_and_si256(equal(load(at), c), equal(load(at + 1), ' '));
}

/* Notes the marks among `mine`, of a chunk that starts `offset` bytes into the line. That wraps
 * round for a line that starts inside the chunk. */
PROCESSOR_AVX2 static inline void
note(struct scan *scan, struct marks marks, uint64_t mine, size_t offset)
{
	if ((marks.colon & mine) && scan->colon == SPAN_NONE)
		scan->colon = offset + (size_t)__builtin_ctzll(marks.colon & mine);
	if (!(marks.ragged & mine))
		return;
	scan->plain = offset + CHUNK - (size_t)__builtin_clzll(marks.ragged & mine);
	if ((marks.control & mine) && scan->control == SPAN_NONE)
		scan->control = offset + (size_t)__builtin_ctzll(marks.control & mine);
	scan->fancy |= (marks.fancy & mine) != 0;
}

PROCESSOR_AVX2 static size_t
scan_vectors(struct span text, struct scan *scans, size_t room)
{
	struct scan *scan = scans;
	size_t start = 0;
	size_t done = 0;

	*scan = nothing_yet;
	for (; done + CHUNK < text.len; done += CHUNK) {
		const char *at = text.ptr + done;
		__m256i low = load(at);
		__m256i high = load(at + HALF);
		uint64_t odd = bits(odd_bytes(low), odd_bytes(high));
		struct marks marks = {
			.colon = bits(before_space(at, ':'), before_space(at + HALF, ':')),
			.ragged = odd | bits(before_space(at, ' '), before_space(at + HALF, ' '))
		};

		__builtin_prefetch(at + LOOK_AHEAD);
		if (!(marks.colon | marks.ragged))
			continue;
		uint64_t ends = bits(equal(low, '\n'), equal(high, '\n'));
		uint64_t left = UINT64_MAX;

		if (odd != ends) {
			marks.fancy = bits(low, high) | bits(equal(low, '`'), equal(high, '`'));
			marks.control =
			    odd & ~marks.fancy & ~bits(equal(low, '\t'), equal(high, '\t'));
		}
		for (; ends; ends &= ends - 1) {
			note(scan, marks, left & (ends - 1) & ~ends, done - start);
			scan->len = done + (size_t)__builtin_ctzll(ends) - start;
			start += scan->len + 1;
			if (++scan == scans + room)
				return room;
			*scan = nothing_yet;
			left = ~(ends ^ (ends - 1));
		}
		note(scan, marks, left, done - start);
	}
	scan->len = done - start;
	*scan = finish_bytewise(span_from(text, start), *scan);
	return (size_t)(scan - scans) + 1;
}

#else

#define scan_vectors scan_one_portable

#endif

size_t
scan_lines(struct span text, struct scan *scans, size_t room)
{
	return ((processor_vectors != VECTORS_PORTABLE) ? scan_vectors
	                                                : scan_one_portable)(text, scans, room);
}

struct scan
scan_line(struct span text)
{
	struct scan scan;

	scan_lines(text, &scan, 1);
	return scan;
}

struct scan
scan_buf(struct buf *line)
{
	enum {
		SPARE = 65
	};

	memset(buf_reserve(line, SPARE), '\n', SPARE);
	return scan_line((struct span){ line->ptr, line->len + SPARE });
}
