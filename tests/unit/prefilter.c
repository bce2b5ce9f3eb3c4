/* The prefilter may let a line through needlessly, but must never hold back a match. */
#include "base/processor.h"
#include "base/regex.h"
#include "rules/sieve.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static void
expect_literals(const char *pattern, const char *expected)
{
	struct literals literals;
	struct buf joined = { 0 };
	bool found = literals_extract(pattern, &literals);

	for (size_t i = 0; found && i < literals.count; i++)
		buf_printf(&joined, "<%.*s>", literals.items[i].len, literals.items[i].text);
	assert_string_equal(buf_text(&joined), expected);
	buf_free(&joined);
}

static void
finds_required_text(void **state)
{
	(void)state;
	expect_literals("lib\\w+: Cannot open shared", "<: cannot open shared>");
	expect_literals("undefined (?:symbol|reference)",
	                "<undefined symbol><undefined reference>");
	expect_literals("first thing|other \\d+ and more text", "<first thing>< and more text>");
	expect_literals("^Killed$", "<\nkilled>");
	expect_literals("(?i)[Nn]o space left", "<no space left>");
}

static void
leaves_out_optional_text(void **state)
{
	(void)state;
	expect_literals("(?:a very long part)*x", "");
	expect_literals("(?:a very long part){0,2}x", "");
	expect_literals("(?!a very long part)x", "");
	expect_literals("a very long part|x", "");
	expect_literals("a very long part|", "");
	expect_literals("(?x) spaced out words here", "");
	expect_literals("[a very long part]", "");
}

static unsigned
next_random(unsigned *seed, size_t limit)
{
	*seed = *seed * 1103515245U + 12345U;
	return (*seed >> 16) % (unsigned)limit;
}

static void
add_random(struct buf *out, unsigned *seed, const char *const *parts, size_t count, unsigned most)
{
	for (unsigned left = 1 + next_random(seed, most); left > 0; left--)
		buf_add_text(out, parts[next_random(seed, count)]);
}

static size_t
count_agreed_matches(struct regex *regex, struct prefilter *filter, unsigned *seed)
{
	static const char *const words[] = { "alpha", "Beta", "gammas", "x", "1" };
	const uint8_t wanted = 1;
	struct buf text = { 0 };
	hit_list hits = { 0 };
	size_t matches = 0;
	struct sieve sieve;

	prefilter_seal(filter);
	sieve_init(&sieve, filter, &wanted, 1);
	for (int i = 0; i < 200; i++) {
		text.len = hits.count = 0;
		add_random(&text, seed, words, COUNT_OF(words), 24);
		sieve.vectors = i % 2 && processor_vectors != VECTORS_PORTABLE;
		sieve.expects_repeats = i % 3;
		sieve_scan(&sieve, buf_span(&text), &hits);
		if (regex_find(regex, buf_span(&text), 0, NULL) && ++matches && hits.count == 0)
			fail_msg("/%s/ matches '%s', which was filtered out", regex->source,
			         buf_text(&text));
	}
	buf_free(&text);
	free(hits.items);
	sieve_free(&sieve);
	return matches;
}

static void
never_hides_a_match(void **state)
{
	static const char *const parts[] = { "alpha", "Beta", "gammas", "alpha", "Beta", "(",
		                             "(?:",   ")",    ")?",     ")+",    ")*",   "|",
		                             "?",     "+",    "^",      "$",     "\\d",  "[x1]",
		                             ".",     "(?=",  "{2}",    "(?i)" };
	struct buf pattern = { 0 };
	unsigned seed = 1;
	size_t matches = 0;

	(void)state;
	for (int i = 0; i < 4000; i++) {
		pattern.len = 0;
		add_random(&pattern, &seed, parts, COUNT_OF(parts), 8);
		struct regex regex = { .source = buf_text(&pattern) };
		if (!regex_compile(&regex, NULL))
			continue;
		struct prefilter *filter = prefilter_new();
		if (prefilter_add(filter, regex.source, 0, 0))
			matches += count_agreed_matches(&regex, filter, &seed);
		prefilter_free(filter);
		regex_free(&regex);
	}
	buf_free(&pattern);
	assert_true(matches > 1000);
}

/* The text starts as both literals do, so at first their grams are met in vain. */
static void
learns_from_near_misses(void **state)
{
	static const char *const padding[] = { "", "x", "xx", "xxx" };
	const uint8_t wanted[] = { 1, 1 };
	struct prefilter *filter = prefilter_new();
	struct buf text = { 0 };
	hit_list hits = { 0 };
	struct sieve sieve;
	uint64_t wasted = 0;

	(void)state;
	assert_true(prefilter_add(filter, "the library could not be opened for writing", 0, 0));
	assert_true(prefilter_add(filter, "^the library was left open by mistake", 1, 0));
	prefilter_seal(filter);
	sieve_init(&sieve, filter, wanted, 1);
	for (size_t i = 0; i < 100000; i++) {
		wasted = i == 90000 ? sieve.wasted : wasted;
		text.len = 0;
		buf_printf(&text, "%sthe library could not be found anywhere", padding[i % 4]);
		sieve_scan(&sieve, buf_span(&text), &hits);
	}
	assert_int_equal(hits.count, 0);
	assert_true(wasted > 0 && sieve.wasted == wasted);
	for (size_t i = 0; i < COUNT_OF(padding); i++) {
		text.len = hits.count = 0;
		buf_printf(&text, "%sThe library could not be opened for writing", padding[i]);
		sieve_scan(&sieve, buf_span(&text), &hits);
		sieve_scan(&sieve, span_of("the library was left open by mistake"), &hits);
		assert_int_equal(hits.count, 2);
	}
	buf_free(&text);
	free(hits.items);
	sieve_free(&sieve);
	prefilter_free(filter);
}

/* The bits of the patterns that were found. */
static uint32_t
patterns_in(struct sieve *sieve, struct span text)
{
	hit_list hits = { 0 };

	sieve_scan(sieve, text, &hits);
	uint32_t patterns = hits.count ? hits.items[0].patterns : 0;
	assert_in_range(hits.count, 0, 1);
	free(hits.items);
	return patterns;
}

static void
says_which_patterns_it_found(void **state)
{
	const uint8_t wanted = 1;
	struct prefilter *filter = prefilter_new();
	struct sieve sieve;

	(void)state;
	assert_true(prefilter_add(filter, "the first phrase", 0, 0));
	assert_true(prefilter_add(filter, "^another one", 0, 1));
	assert_true(prefilter_add(filter, "one past the last bit", 0, 34));
	prefilter_seal(filter);
	sieve_init(&sieve, filter, &wanted, 1);
	assert_int_equal(patterns_in(&sieve, span_of("the first phrase, the first phrase")), 1);
	assert_int_equal(patterns_in(&sieve, span_of("another one, and then the first phrase")), 3);
	assert_int_equal(patterns_in(&sieve, span_of("another one past the last bit")), 6);
	sieve_free(&sieve);
	prefilter_free(filter);
}

/* The familiar line has all of the literal but its last byte. */
static void
finds_a_literal_in_a_line_like_a_familiar_one(void **state)
{
	const char *literal = "this is as long as a literal can be, to the end";
	const uint8_t wanted = 1;
	struct prefilter *filter = prefilter_new();
	char line[3 * FAMILIAR_PIECE + 9];
	struct span text = { line, sizeof(line) };
	struct sieve sieve;

	(void)state;
	assert_int_equal(strlen(literal), LITERAL_MAX_LEN);
	assert_true(prefilter_add(filter, literal, 0, 0));
	prefilter_seal(filter);
	sieve_init(&sieve, filter, &wanted, 1);
	for (size_t at = 0; at + LITERAL_MAX_LEN <= sizeof(line); at++) {
		memset(line, '-', sizeof(line));
		memcpy(line + at, literal, LITERAL_MAX_LEN - 1);
		assert_int_equal(patterns_in(&sieve, text), 0);
		assert_true(familiar_has(&sieve.familiar, text));
		line[at + LITERAL_MAX_LEN - 1] = literal[LITERAL_MAX_LEN - 1];
		assert_int_equal(patterns_in(&sieve, text), 1);
		assert_int_equal(patterns_in(&sieve, text), 1);
	}
	sieve_free(&sieve);
	prefilter_free(filter);
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(finds_required_text),
		cmocka_unit_test(leaves_out_optional_text),
		cmocka_unit_test(never_hides_a_match),
		cmocka_unit_test(learns_from_near_misses),
		cmocka_unit_test(says_which_patterns_it_found),
		cmocka_unit_test(finds_a_literal_in_a_line_like_a_familiar_one),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
