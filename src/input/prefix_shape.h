/* In a shape, 9 is one digit, # is one or more, ~ is any number of spaces, @ is a name without
 * spaces, ? is any byte, and * is anything up to the shape's next byte. The rest is itself. */
#ifndef BUILDLENS_INPUT_PREFIX_SHAPE_H
#define BUILDLENS_INPUT_PREFIX_SHAPE_H

#include "base/vector.h"

/* How much of `text` the shape covers, or 0. Its final space is optional on an empty line. */
size_t shape_length(const char *shape, struct span text);

static inline bool
is_name(char c)
{
	return is_word(c) || c == '-' || c == '.';
}

INLINE size_t
skip_digits(struct span text, size_t at)
{
	if (at + sizeof(bytes16) <= text.len) {
		bytes16 bytes = vector_load(text.ptr + at);
		unsigned others = vector_bits((bytes < '0') | (bytes > '9'));

		if (others)
			return at + (size_t)__builtin_ctz(others);
	}
	while (is_digit(span_at(text, at)))
		at++;
	return at;
}

static inline size_t
skip_spaces(struct span text, size_t at)
{
	while (span_at(text, at) == ' ')
		at++;
	return at;
}

INLINE bytes16
ends_name(const char *at)
{
	bytes16 bytes = vector_load(at);
	bytes16 lower = bytes | 0x20;

	return ~(((lower >= 'a') & (lower <= 'z')) | ((bytes >= '0') & (bytes <= '9')) |
	         (bytes == '_') | (bytes == '-') | (bytes == '.'));
}

static inline size_t
skip_name(struct span text, size_t at)
{
	at += vector_until(span_from(text, at), 0, ends_name);
	while (is_name(span_at(text, at)))
		at++;
	return at;
}

#endif
