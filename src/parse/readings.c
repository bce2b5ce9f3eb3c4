#include "parse/readings.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
	SETS = 1024
};

struct reading *
readings_find(const struct readings *readings, uint64_t key)
{
	if (!readings->sets)
		return NULL;
	struct reading *set = readings->sets[key % SETS];
	struct reading *reading = set + (set[1].key == key);
	return reading->key == key ? reading : NULL;
}

void
readings_add(struct readings *readings, struct reading reading)
{
	if (!readings->sets)
		readings->sets = memory_new(SETS * sizeof(*readings->sets));
	struct reading *set = readings->sets[reading.key % SETS];
	set[1] = set[0];
	set[0] = reading;
}

void
readings_free(struct readings *readings)
{
	free(readings->sets);
}
