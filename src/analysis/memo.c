#include "analysis/memo.h"

#include "base/key.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
	SETS = 8192,
	PATIENCE = 2 * SETS, /* misses in a row */
	THEN_EVERY = 17
};

/* A set's two tags are small enough to stay cached, and settle nearly every miss. */
struct memo_table {
	uint8_t tags[SETS][2];
	struct memo_entry {
		uint64_t key;
		uint64_t *counter;
	} entries[SETS][2];
};

/* The lowest bit stays set only in a set's newer entry. */
static uint8_t
tag_of(uint64_t key)
{
	return (uint8_t)(key >> 56 | 1);
}

APART uint64_t
key_of_fields(const struct diagnostic *diagnostic)
{
	const struct place *place = &diagnostic->place;
	uint64_t key =
	    key_mix(key_of(diagnostic->message), (uint64_t)place->line << 32 | place->column);

	return key_mix(key_mix(key, key_of(place->file)), key_of(diagnostic->code));
}

static uint64_t
key_in_context(const struct diagnostic *diagnostic)
{
	uint64_t key = diagnostic->key ? diagnostic->key : key_of_fields(diagnostic);

	if (!diagnostic->code.len)
		key = key_mix(key, key_of(diagnostic->tool));
	return diagnostic->directory.len ? key_mix(key, key_of(diagnostic->directory)) : key;
}

uint64_t
memo_key(struct memo *memo, const struct diagnostic *diagnostic)
{
	if (diagnostic->severity != SEVERITY_WARNING || diagnostic->last_line)
		return 0;
	return ++memo->misses < PATIENCE || memo->misses % THEN_EVERY == 0
	           ? key_in_context(diagnostic)
	           : 0;
}

bool
memo_count(struct memo *memo, uint64_t key)
{
	for (size_t way = 0; memo->table && way < 2; way++) {
		const struct memo_entry *entry = &memo->table->entries[key % SETS][way];

		if ((memo->table->tags[key % SETS][way] | 1) == tag_of(key) && entry->key == key) {
			++*entry->counter;
			memo->misses = 0;
			return true;
		}
	}
	return false;
}

void
memo_add(struct memo *memo, uint64_t key, uint64_t *counter)
{
	if (!memo->table)
		memo->table = memory_new(sizeof(*memo->table));
	uint8_t *tags = memo->table->tags[key % SETS];
	size_t older = tags[0] & 1;
	tags[older] = tag_of(key);
	tags[!older] &= (uint8_t)~1U;
	memo->table->entries[key % SETS][older].key = key;
	memo->table->entries[key % SETS][older].counter = counter;
}

void
memo_free(struct memo *memo)
{
	free(memo->table);
}
