/* Turns a repeated warning into a counter increment. Errors are never memoised. */
#ifndef BUILDLENS_ANALYSIS_MEMO_H
#define BUILDLENS_ANALYSIS_MEMO_H

#include "parse/diagnostic.h"

/* Bounded: a new warning pushes out the older of the two in its set. Zero it to start. */
struct memo {
	struct memo_table *table;
	uint64_t misses; /* in a row */
};

/* 0 for a diagnostic that is never memoised, and for most while a log repeats nothing. */
uint64_t memo_key(struct memo *memo, const struct diagnostic *diagnostic);

/* Counts a warning that was seen before; false if it was not. */
bool memo_count(struct memo *memo, uint64_t key);
void memo_add(struct memo *memo, uint64_t key, uint64_t *counter);
void memo_free(struct memo *memo);

#endif
