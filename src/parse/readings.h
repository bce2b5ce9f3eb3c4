/* How recent lines were read. A header's warning comes again for each file that includes it, and a
 * line's key costs a tenth as much as taking it apart. Errors are always read afresh. */
#ifndef BUILDLENS_PARSE_READINGS_H
#define BUILDLENS_PARSE_READINGS_H

#include "parse/diagnostic.h"

enum {
	READING_MAX_LINE = UINT16_MAX - 1
};

/* A part of a line. */
struct extent {
	uint16_t offset; /* UINT16_MAX for an unknown part */
	uint16_t len;
};

/* With no `tool`, the line has no severity and comes before a diagnostic. */
struct reading {
	uint64_t key; /* never 0 */
	const char *tool;
	uint32_t line, column;
	struct extent head, code, message, file;
	uint8_t tool_len, severity, style;
	bool dull; /* the sink has no use for the line */
};

/* Bounded: a new reading pushes out the older of the two in its set. Zero it to start. */
struct readings {
	struct reading (*sets)[2];
};

struct reading *readings_find(const struct readings *readings, uint64_t key); /* or NULL */
void readings_add(struct readings *readings, struct reading reading);
void readings_free(struct readings *readings);

static inline struct extent
extent_of(struct span part, struct span text)
{
	return (struct extent){ part.ptr ? (uint16_t)(part.ptr - text.ptr) : UINT16_MAX,
		                (uint16_t)part.len };
}

static inline struct span
extent_in(struct extent extent, struct span text)
{
	if (extent.offset == UINT16_MAX)
		return NO_SPAN;
	return (struct span){ text.ptr + extent.offset, extent.len };
}

#endif
