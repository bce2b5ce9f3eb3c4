#include "rules/prefilter.h"

#include <stdlib.h>

struct prefilter *
prefilter_new(void)
{
	return memory_new(sizeof(struct prefilter));
}

void
prefilter_free(struct prefilter *filter)
{
	if (!filter)
		return;
	free(filter->grams.items);
	free(filter->listed);
	free(filter->unfiltered.items);
	buf_free(&filter->texts);
	free(filter);
}

static void
add_gram(struct prefilter *filter, struct gram gram)
{
	VEC_PUSH(filter->grams, gram);
	gram_set_add(&filter->taken, gram.key.hash);
}

/* Most of a log's bytes are commands and paths. Those have any word, but seldom two in a row. */
static unsigned
gram_cost(const struct prefilter *filter, struct span gram, const struct gram_set *common)
{
	struct gram_key key = gram_key(gram, GRAM_OF_LITERAL);
	bool is_common = common && gram_set_has(common, gram_identity(key));
	bool is_prose = false;

	for (size_t i = 0; i + 1 < gram.len; i++)
		is_prose |= gram.ptr[i] == ' ' && !is_one_of(gram.ptr[i + 1], "-/");
	return 64U * is_common + 2U * (unsigned)(GRAM_REACH - gram.len) +
	       2U * gram_set_has(&filter->taken, key.hash) + !is_prose;
}

/* Where a stride of grams in a row is least common, and least shared with earlier literals. */
static size_t
rarest_window(const struct prefilter *filter, struct span literal, const struct gram_set *common)
{
	unsigned costs[LITERAL_MAX_LEN] = { 0 };
	unsigned cost = 0;
	unsigned least = UINT32_MAX;
	size_t best = 0;

	for (size_t i = 0; i + GRAM_LEN <= literal.len && least > 0; i++) {
		costs[i] = gram_cost(filter, span_head(span_from(literal, i), GRAM_REACH), common);
		cost += costs[i] - (i >= GRAM_STRIDE ? costs[i - GRAM_STRIDE] : 0);
		if (i + 1 >= GRAM_STRIDE && cost < least) {
			least = cost;
			best = i + 1 - GRAM_STRIDE;
		}
	}
	return best;
}

/* Gives what the literal's grams share. */
static struct gram
keep_literal(struct prefilter *filter, struct span literal, const struct gram *owner)
{
	struct gram gram = { .id = owner->id,
		             .pattern = owner->pattern,
		             .text = (uint32_t)filter->texts.len,
		             .len = (uint8_t)literal.len };

	buf_add(&filter->texts, literal);
	return gram;
}

static void
add_anchored(struct prefilter *filter, struct span literal, const struct gram *owner)
{
	struct gram gram = keep_literal(filter, literal, owner);

	gram.key = gram_key_anchored(literal, GRAM_OF_LITERAL);
	gram.anchored = true;
	add_gram(filter, gram);
}

static void
add_floating(struct prefilter *filter, struct span literal, const struct gram *owner,
             const struct gram_set *common)
{
	struct gram gram = keep_literal(filter, literal, owner);
	size_t window = rarest_window(filter, literal, common);

	for (size_t i = window; i < window + GRAM_STRIDE; i++) {
		gram.key = gram_key(span_from(literal, i), GRAM_OF_LITERAL);
		gram.offset = (uint8_t)i;
		gram.stuck = common && gram_set_has(common, gram_identity(gram.key));
		add_gram(filter, gram);
	}
}

bool
prefilter_add(struct prefilter *filter, const char *pattern, uint32_t id, size_t index)
{
	const struct gram owner = { .id = id, .pattern = index % 32 };
	struct literals literals;

	if (!literals_extract(pattern, &literals))
		return false;
	for (size_t i = 0; i < literals.count; i++) {
		struct span literal = { literals.items[i].text, literals.items[i].len };

		if (literal.ptr[0] == LITERAL_START)
			add_anchored(filter, span_from(literal, 1), &owner);
		else
			add_floating(filter, literal, &owner, NULL);
	}
	return true;
}

void
prefilter_seal(struct prefilter *filter)
{
	const struct gram *grams = filter->grams.items;

	filter->listed = memory_resize(NULL, filter->grams.count * sizeof(*filter->listed));
	for (size_t i = 0; i < filter->grams.count; i++)
		filter->buckets[grams[i].key.hash >> GRAM_BUCKET_SHIFT]++;
	for (size_t i = 1; i <= GRAM_BUCKETS; i++)
		filter->buckets[i] += filter->buckets[i - 1];
	for (uint32_t i = 0; i < filter->grams.count; i++)
		filter->listed[--filter->buckets[grams[i].key.hash >> GRAM_BUCKET_SHIFT]] =
		    (struct listed_gram){ grams[i].key, i };
}

/* An anchored literal that moves loses its anchor, which only lets more through. */
static void
carry_over(struct prefilter *filter, struct span literal, const struct gram *grams, size_t count,
           const struct gram_set *common)
{
	bool is_common = false;

	for (size_t i = 0; i < count; i++)
		is_common |= gram_set_has(common, gram_identity(grams[i].key));
	if (is_common && literal.len >= LITERAL_MIN_LEN) {
		add_floating(filter, literal, grams, common);
		return;
	}
	uint32_t text = keep_literal(filter, literal, grams).text;
	for (size_t i = 0; i < count; i++) {
		struct gram gram = grams[i];

		gram.text = text;
		gram.stuck = gram_set_has(common, gram_identity(gram.key));
		add_gram(filter, gram);
	}
}

struct prefilter *
prefilter_retune(const struct prefilter *old, const uint8_t *wanted, uint8_t mask,
                 const struct gram_set *common)
{
	struct prefilter *filter = prefilter_new();
	const struct gram *grams = old->grams.items;

	for (size_t start = 0, end = 0; start < old->grams.count; start = end) {
		while (end < old->grams.count && grams[end].text == grams[start].text)
			end++;
		if (wanted[grams[start].id] & mask)
			carry_over(filter, prefilter_literal(old, &grams[start]), &grams[start],
			           end - start, common);
	}
	prefilter_seal(filter);
	return filter;
}
