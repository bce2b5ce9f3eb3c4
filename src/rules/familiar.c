#include "rules/familiar.h"

#include "base/key.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
	SETS = 4096,
	WAYS = 4,
	BEGINNINGS = 1024,
	ENDING = 128
};

struct familiar_table {
	uint64_t wholes[SETS][WAYS]; /* the newest first */
	uint64_t beginnings[BEGINNINGS];
};

/* A long text's ending picks its set, which can then be fetched while the rest is hashed. */
bool
familiar_has(struct familiar *familiar, struct span text)
{
	const size_t rest = text.len > FAMILIAR_PIECE ? text.len - ENDING : 0;
	uint64_t key = key_of(span_from(text, rest));

	if (SELDOM(!familiar->table))
		familiar->table = memory_new(sizeof(*familiar->table));
	uint64_t *set = familiar->table->wholes[(key + rest) % SETS];
	if (rest) {
		__builtin_prefetch(set);
		key = key_mix(key, key_of(span_head(text, rest)));
	}
	familiar->set = set;
	familiar->whole = key;
	familiar->count = 0;
	return (set[0] == key) | (set[1] == key) | (set[2] == key) | (set[3] == key);
}

size_t
familiar_beginning(struct familiar *familiar, struct span text)
{
	const uint64_t *known = familiar->table->beginnings;
	uint64_t *ours = familiar->beginnings;
	uint64_t key = 0;
	size_t count = 0;

	for (; text.len > FAMILIAR_PIECE && count < FAMILIAR_PIECES;
	     text = span_from(text, FAMILIAR_PIECE))
		ours[count++] = key = key_mix(key, key_of(span_head(text, FAMILIAR_PIECE)));
	familiar->count = count;
	while (count && known[ours[count - 1] % BEGINNINGS] != ours[count - 1])
		count--;
	return count * FAMILIAR_PIECE;
}

void
familiar_add(struct familiar *familiar)
{
	for (size_t way = WAYS - 1; way > 0; way--)
		familiar->set[way] = familiar->set[way - 1];
	familiar->set[0] = familiar->whole;
	for (size_t i = 0; i < familiar->count; i++)
		familiar->table->beginnings[familiar->beginnings[i] % BEGINNINGS] =
		    familiar->beginnings[i];
}

void
familiar_free(struct familiar *familiar)
{
	free(familiar->table);
}
