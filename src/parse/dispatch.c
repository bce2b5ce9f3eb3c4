/* Which tokenizer gets a line. */
#include "base/key.h"
#include "parse/tokenizer.h"

/* "CUDALINK : nvlink error : ...", or a tool's line glued to the end of other output. */
static bool
take_embedded_cuda(struct parser *parser, const struct line *line)
{
	size_t colon = line->colon;

	for (int tries = 0; tries < 3; tries++) {
		size_t next = span_find(span_from(line->text, colon + 2), ": ");

		if (next == SPAN_NONE)
			return false;
		colon += next + 2;
		if (cuda_take(parser, line, colon))
			return true;
	}
	return false;
}

static bool
take_with_severity(struct parser *parser, const struct line *line, const struct header *header,
                   uint64_t key)
{
	return compiler_take(parser, line, header, key) || fortran_take(parser, line, header) ||
	       (line->colon != SPAN_NONE && python_take_exception(parser, line)) ||
	       program_take(parser, line, header);
}

/* The reading is kept under `key`, unless that is 0. */
APART bool
take_afresh(struct parser *parser, const struct line *line, uint64_t key)
{
	struct header header;

	if (make_take(parser, line) || ninja_take(parser, line))
		return true;
	bool has_severity = header_split(line, &header);
	if (has_severity && take_with_severity(parser, line, &header, key))
		return true;
	if (preamble_take(parser, line)) {
		if (key && !has_severity) /* or else earlier lines had a say */
			readings_add(&parser->readings, (struct reading){ .key = key });
		return true;
	}
	return take_embedded_cuda(parser, line) || linker_take(parser, line) ||
	       python_take_exception(parser, line) || loader_take(parser, line) ||
	       shell_take(parser, line) || program_take_complaint(parser, line);
}

/* "a.h:3:9: ", "a.h(3): " and "a.h: In ". Others are not worth a look at the readings. */
INLINE bool
is_like_compiler(const struct line *line)
{
	char last = span_at(line->text, line->colon - 1);

	return is_digit(last) || last == ')' || span_at(line->text, line->colon + 2) == 'I';
}

APART bool
take_with_colon(struct parser *parser, const struct line *line)
{
	if (!is_like_compiler(line) || parser->exhaustive || line->text.len > READING_MAX_LINE)
		return take_afresh(parser, line, 0);
	uint64_t key = key_of(line->text) + parser->history.runs_clang;
	struct reading *reading = key ? readings_find(&parser->readings, key) : NULL;
	if (!reading)
		return take_afresh(parser, line, key);
	bool dull = reading->dull;
	if (reading->tool)
		compiler_take_again(parser, line, reading);
	else if (!preamble_take(parser, line))
		return take_afresh(parser, line, 0);
	/* Closing a diagnostic can settle other streams, whose lines may have taken the place. */
	if (!dull && !parser->sink.line(parser->sink.user, line, CLAIM_PART))
		reading->dull |= reading->key == key;
	parser->emitted = true;
	return true;
}

APART bool
take_without_colon(struct parser *parser, const struct line *line)
{
	struct header header;

	if (is_digit(line->text.ptr[0]) && kernels_take_frame(parser, line))
		return true;
	if (span_last(line->text) == ':' || line->fancy) {
		if ((header_split(line, &header) && take_with_severity(parser, line, &header, 0)) ||
		    fortran_take_place(parser, line) || python_take_exception(parser, line))
			return true;
	}
	return (is_one_of(line->text.ptr[0], "Ii") && preamble_take(parser, line)) ||
	       compiler_take_summary(parser, line);
}

/* What a line may be, by its first byte. */
enum {
	MAY_BE_QUOTED = 1, /* a gutter, or a line of carets */
	MAY_BE_PYTHON = 2,
	MAY_BE_CMAKE = 4,
	MAY_BE_ROW = 8 /* a severity with a capital, in any language, or an old "error" */
};

INLINE unsigned
guess(struct span text)
{
	static const uint8_t by_ascii[128] = {
		['0'] = MAY_BE_QUOTED, ['1'] = MAY_BE_QUOTED,
		['2'] = MAY_BE_QUOTED, ['3'] = MAY_BE_QUOTED,
		['4'] = MAY_BE_QUOTED, ['5'] = MAY_BE_QUOTED,
		['6'] = MAY_BE_QUOTED, ['7'] = MAY_BE_QUOTED,
		['8'] = MAY_BE_QUOTED, ['9'] = MAY_BE_QUOTED,
		['+'] = MAY_BE_QUOTED, ['|'] = MAY_BE_QUOTED,
		['^'] = MAY_BE_QUOTED, ['~'] = MAY_BE_QUOTED,
		['D'] = MAY_BE_PYTHON, ['T'] = MAY_BE_PYTHON,
		['C'] = MAY_BE_CMAKE,  ['A'] = MAY_BE_ROW,
		['E'] = MAY_BE_ROW,    ['W'] = MAY_BE_ROW,
		['e'] = MAY_BE_ROW,    ['F'] = MAY_BE_ROW | MAY_BE_PYTHON
	};

	return SELDOM(text.ptr[0] & 0x80) ? MAY_BE_ROW : by_ascii[(size_t)text.ptr[0]];
}

APART bool
take_unusual(struct parser *parser, const struct line *line, unsigned may)
{
	return ((span_last(line->text) == ':' || parser->symbols_heading.len) &&
	        linker_take_list(parser, line)) ||
	       ((parser->traceback.after_frame || (may & MAY_BE_PYTHON)) &&
	        python_take_frame(parser, line)) ||
	       ((may & MAY_BE_CMAKE) && cmake_take_header(parser, line)) ||
	       ((may & MAY_BE_ROW) &&
	        (line->text.ptr[0] != 'e' || span_starts(line->text, "error")) &&
	        errorlist_take(parser, line));
}

INLINE bool
claim(struct parser *parser, const struct line *line, unsigned may)
{
	if (((may & ~MAY_BE_QUOTED) || span_last(line->text) == ':' ||
	     parser->symbols_heading.len || parser->traceback.after_frame) &&
	    take_unusual(parser, line, may))
		return true;
	if (line->colon != SPAN_NONE)
		return cuda_take(parser, line, line->colon) || take_with_colon(parser, line);
	if (span_starts(line->text, "from ") || span_starts(line->text, "In file included "))
		return preamble_take(parser, line);
	return take_without_colon(parser, line);
}

/* Nearly every line of a verbose log comes here. */
APART FLAT void
remember(struct parser *parser, const struct line *line)
{
	history_add_line(&parser->history, line);
}

void
dispatch_line(struct parser *parser, const struct line *line)
{
	unsigned may = guess(line->text);

	if ((may & MAY_BE_QUOTED) && excerpt_take_quoted(parser, line))
		return;
	bool claimed =
	    (parser->pending.open && excerpt_take_continuation(&parser->pending, line)) ||
	    claim(parser, line, may);
	if (!claimed) {
		pending_close(parser);
		if (parser->cmake.open) {
			cmake_add_text(&parser->cmake, line);
			claimed = true;
		}
	}
	if (!parser->emitted)
		parser->sink.line(parser->sink.user, line, claimed ? CLAIM_PART : CLAIM_NONE);
	parser->emitted = false;
	if (!claimed)
		remember(parser, line);
}
