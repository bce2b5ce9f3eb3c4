/* From a line of the log to the lines that the tool wrote, in this order: terminal.h, prefix.h,
 * escaped.h, rejoin.h, paste.h. */
#ifndef BUILDLENS_INPUT_MEND_H
#define BUILDLENS_INPUT_MEND_H

#include "input/escaped.h"
#include "input/rejoin.h"
#include "input/scan.h"

enum {
	/* Pastes are short. Past this much of a log, damage that takes a search to find is mended
	 * only where the start showed it, or where a line gives a cheap sign of it. */
	MEND_PASTE_BYTES = 128 * 1024
};

/* Start it with mend_init. */
struct mender {
	line_handler *handle;
	void *user;

	struct prefixes prefixes;
	struct escaped escaped;
	struct rejoiner rejoiner;
	struct buf clean, spelt, unfolded, unmarked;
	size_t paste_left;     /* of MEND_PASTE_BYTES */
	uint32_t outer_stream; /* of the line that is being unfolded */
	bool calm;             /* past a paste's size, with nothing spelt out and no line waiting */
	bool unfolding;
	bool spells_escapes;
	bool after_message; /* so a string is likely to be quoted source */
};

void mend_init(struct mender *mender, line_handler *handle, void *user);

/* `raw` has no newline, and `scan` is its scan_line. */
void mend_line(struct mender *mender, struct span raw, const struct scan *scan, uint64_t number);
void mend_free(struct mender *mender);

#endif
