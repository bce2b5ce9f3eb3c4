/* Hashes for tables that last only as long as the run. Unlike those of hash.h, their values may
 * differ between releases and processors. */
#ifndef BUILDLENS_BASE_KEY_H
#define BUILDLENS_BASE_KEY_H

#include "base/span.h"

uint64_t key_of(struct span text);

/* Adds a field, which is a number or another key. The order of fields matters. */
static inline uint64_t
key_mix(uint64_t key, uint64_t field)
{
	key = (key ^ key >> 32) * UINT64_C(0x9e3779b97f4a7c15) + field;
	return key ^ key >> 29;
}

#endif
