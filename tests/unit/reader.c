#include "input/reader.h"
#include "base/processor.h"
#include "base/text.h"
#include "input/scan.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define BYTES(literal) ((struct span){ literal, sizeof(literal) - 1 })

static void
collect(void *user, const struct line *line)
{
	assert_int_equal(line->colon, span_find(line->text, ": "));
	buf_printf(user, "%" PRIu64 "=%.*s;", line->number, SPAN_ARG(line->text));
}

/* The same lines must come however the bytes are split. */
static void
expect_lines(struct span bytes, const char *expected)
{
	for (size_t piece = 1; piece <= bytes.len; piece++) {
		struct buf lines = { 0 };
		struct reader reader;

		reader_init(&reader, collect, &lines);
		for (struct span rest = bytes; rest.len; rest = span_from(rest, piece))
			reader_feed(&reader, span_head(rest, piece));
		reader_finish(&reader);
		assert_string_equal(buf_text(&lines), expected);
		reader_free(&reader);
		buf_free(&lines);
	}
}

static void
cleans_lines(void **state)
{
	(void)state;
	expect_lines(BYTES("a: b\r\n\nlast"), "1=a: b;2=;3=last;");
	expect_lines(BYTES("\033[1;31mred\033[0m: \033]8;;http://x\033\\link\033]8;;\a\n"),
	             "1=red: link;");
	expect_lines(BYTES("[1/2] a\r\033[K[2/2] b\nx\0y\bz\n"), "1=[1/2] a;1=[2/2] b;2=xz;");
	expect_lines(BYTES("sh: /bin/sh\r: bad interpreter\n"),
	             "1=sh: /bin/sh^M: bad interpreter;");
	expect_lines(BYTES("2026-03-04T05:06:07.1234567Z #9 12.34   > k.cu(3): error: x\n"),
	             "1=k.cu(3): error: x;");
	expect_lines(BYTES("\xff\xfeo\0k\0\r\0\n\0\x3d\xd8\x00\xde"), "1=ok;2=😀;");
}

static void
expect_same_scans(struct span text, size_t room, enum vectors vectors)
{
	const enum vectors best = processor_vectors;
	struct scan fast[8];

	processor_vectors = vectors;
	size_t count = scan_lines(text, fast, room);
	processor_vectors = VECTORS_PORTABLE;
	assert_in_range(count, 1, room);
	for (size_t i = 0; i < count; i++) {
		struct scan slow = scan_line(text);

		assert_int_equal(fast[i].len, slow.len);
		assert_in_range(fast[i].indent, slow.indent < 64 ? slow.indent : 64, slow.indent);
		assert_int_equal(fast[i].colon, slow.colon);
		assert_int_equal(fast[i].control, slow.control);
		assert_int_equal(fast[i].plain, slow.plain);
		assert_int_equal(fast[i].fancy, slow.fancy);
		assert_true(text_is_plain(
		    span_trim_right(span_from(span_head(text, slow.len), slow.plain))));
		text = span_from(text, slow.len + 1);
	}
	processor_vectors = best;
}

/* Marks are dense in some texts, and in others so sparse that whole chunks have none. */
static void
vector_pass_equals_portable(void **state)
{
	static const char alphabet[] = "aaaa     :::\t\n\n\033`\x80\xff";
	static const unsigned gaps[] = { 1, 7, 150 };
	unsigned seed = 1;
	char text[499];

	(void)state;
	for (size_t round = 0; round < 30000; round++) {
		size_t len = round % sizeof(text);
		char filler = round % 11 ? 'a' : ' ';

		for (size_t i = 0; i < len; i++) {
			seed = seed * 1103515245U + 12345U;
			text[i] = filler;
			if ((seed >> 8) % gaps[round % COUNT_OF(gaps)] == 0)
				text[i] = alphabet[(seed >> 16) % sizeof(alphabet)];
			else if (i && is_one_of(text[i - 1], ": ") && seed >> 31)
				text[i] = ' ';
		}
		for (unsigned vectors = VECTORS_PORTABLE; vectors <= processor_vectors; vectors++)
			expect_same_scans((struct span){ text, len }, 1 + round % 7, vectors);
	}
}

int
main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(cleans_lines),
		cmocka_unit_test(vector_pass_equals_portable),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
