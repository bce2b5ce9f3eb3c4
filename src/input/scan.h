/* The vector pass: one look at each byte finds the line's end and what it needs. */
#ifndef BUILDLENS_INPUT_SCAN_H
#define BUILDLENS_INPUT_SCAN_H

#include "base/buf.h"

struct scan {
	size_t len;     /* up to the newline, or all of the text if there is none */
	size_t indent;  /* spaces at the start; of more than 64, perhaps not all */
	size_t colon;   /* offset of the first ": ", or SPAN_NONE */
	size_t control; /* offset of the first control byte other than tab, or SPAN_NONE */
	size_t plain;   /* offset of the tail that text_add_plain would not change */
	bool fancy;     /* a backquote or a byte past ASCII */
};

/* Scans the first lines of `text`: at least one, and at most `room`. Returns how many. */
size_t scan_lines(struct span text, struct scan *scans, size_t room);
struct scan scan_line(struct span text);

/* The same for a buffer with no newline. Its spare room lets the last bytes go as a vector too. */
struct scan scan_buf(struct buf *line);

#endif
