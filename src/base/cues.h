/* Which of up to eight lists of cues a text has. A cue is three bytes, in either case. */
#ifndef BUILDLENS_BASE_CUES_H
#define BUILDLENS_BASE_CUES_H

#include "base/span.h"

enum {
	CUE_LEN = 3,
	CUES_MAX_LISTS = 8,
	CUES_HASH_BITS = 14,
	CUES_GROUPS = 2 /* of eight buckets */
};

/* Zero it to start. */
struct cues {
	const char *lists[CUES_MAX_LISTS];
	size_t list_count, count;
	uint8_t by_hash[1 << CUES_HASH_BITS];      /* a bit for each list */
	uint8_t by_byte[CUES_GROUPS][CUE_LEN][32]; /* a bit for each bucket, by the low five bits */
};

/* `list` is a constant in lower case, such as "tok,key". */
void cues_add(struct cues *cues, const char *list);

/* A bit for each list, in the order of adding. */
unsigned cues_in(const struct cues *cues, struct span text);

#endif
