#include "input/scan.h"

#include "input/lens.h"

static const struct scan nothing_yet = { .colon = SPAN_NONE, .control = SPAN_NONE };

static struct scan
finish_bytewise(struct span text, struct scan scan)
{
	for (; scan.len < text.len && text.ptr[scan.len] != '\n'; scan.len++) {
		unsigned char c = (unsigned char)text.ptr[scan.len];
		bool before_space = span_at(text, scan.len + 1) == ' ';
		bool fancy = c >= 0x80 || c == '`';

		scan.indent += c == ' ' && scan.indent == scan.len;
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

#ifdef PROCESSOR_AVX2

enum {
	LOOK_AHEAD = 2048 /* a mapped file is not in the processor's cache yet */
};

/* Notes the marks of a chunk that starts `offset` bytes into the line, as far as the line goes.
 * Returns the chunk's newlines. */
PROCESSOR_AVX2 INLINE uint64_t
take_chunk(const struct lens *lens, struct scan *scan, const char *line, size_t offset)
{
	const char *at = line + offset;
	const struct marks marks = lens->marks(at);
	const uint64_t ends = lens->find(at, '\n');
	const uint64_t mine = ~ends & (ends - 1);
	const uint64_t ragged = (marks.odd | marks.doubled) & mine;

	__builtin_prefetch(at + LOOK_AHEAD);
	if (offset == 0)
		scan->indent = *at == ' ' ? 1 + _tzcnt_u64(~marks.doubled) : 0;
	if ((marks.colon & mine) && (offset == 0 || scan->colon == SPAN_NONE))
		scan->colon = offset + _tzcnt_u64(marks.colon);
	if (!ragged)
		return ends;
	scan->plain = offset + CHUNK - _lzcnt_u64(ragged);
	if (marks.odd & mine) {
		uint64_t fancy = (lens->find_high(at) | lens->find(at, '`')) & mine;
		uint64_t control = marks.odd & mine & ~fancy & ~lens->find(at, '\t');

		if (control && scan->control == SPAN_NONE)
			scan->control = offset + _tzcnt_u64(control);
		scan->fancy |= fancy != 0;
	}
	return ends;
}

/* False if the text has too little left; `scan->len` then says how far it came. */
PROCESSOR_AVX2 INLINE bool
take_line(const struct lens *lens, struct scan *scan, const char *line, const char *last_chunk)
{
	size_t offset = 0;
	uint64_t ends = take_chunk(lens, scan, line, 0);

	while (!ends) {
		offset += CHUNK;
		/* Most lines end in the second chunk. Longer ones are mostly commands, with no
		 * mark. */
		while (offset > CHUNK && line + offset < last_chunk &&
		       !lens->has_marks(line + offset)) {
			__builtin_prefetch(line + offset + LOOK_AHEAD);
			offset += CHUNK;
		}
		if (SELDOM(line + offset > last_chunk)) {
			scan->len = offset;
			return false;
		}
		ends = take_chunk(lens, scan, line, offset);
	}
	scan->len = offset + _tzcnt_u64(ends);
	return true;
}

PROCESSOR_AVX2 INLINE size_t
scan_through(const struct lens *lens, struct span text, struct scan *scans, size_t room)
{
	const char *last_chunk = text.ptr + text.len - CHUNK - 1;
	const char *line = text.ptr;

	for (struct scan *scan = scans; scan < scans + room; line += scan++->len + 1) {
		*scan = nothing_yet;
		if (SELDOM(line > last_chunk || !take_line(lens, scan, line, last_chunk))) {
			*scan = finish_bytewise(span_from(text, (size_t)(line - text.ptr)), *scan);
			return (size_t)(scan - scans) + 1;
		}
	}
	return room;
}

PROCESSOR_AVX2 static FLAT size_t
scan_avx2(struct span text, struct scan *scans, size_t room)
{
	return scan_through(&lens_avx2, text, scans, room);
}

PROCESSOR_AVX512 static FLAT size_t
scan_avx512(struct span text, struct scan *scans, size_t room)
{
	return scan_through(&lens_avx512, text, scans, room);
}

#endif

size_t
scan_lines(struct span text, struct scan *scans, size_t room)
{
#ifdef PROCESSOR_AVX2
	if (processor_vectors == VECTORS_AVX512 && text.len > CHUNK)
		return scan_avx512(text, scans, room);
	if (processor_vectors == VECTORS_AVX2 && text.len > CHUNK)
		return scan_avx2(text, scans, room);
#endif
	(void)room;
	scans[0] = finish_bytewise(text, nothing_yet);
	return 1;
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
