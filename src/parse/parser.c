#include "parse/parser.h"

#include "parse/tokenizer.h"

#include <stdlib.h>

struct parser *
parser_new(struct parse_sink sink, bool exhaustive)
{
	struct parser *parser = memory_new(sizeof(*parser));

	parser->sink = sink;
	parser->exhaustive = exhaustive;
	return parser;
}

APART void
release_held(struct parser *parser, bool is_excerpt)
{
	parser->holding = false;
	if (is_excerpt) {
		pending_add_excerpt(&parser->pending, &parser->held);
	} else if (excerpt_take_wrapped(parser, &parser->held)) {
		parser->sink.line(parser->sink.user, &parser->held, CLAIM_PART);
	} else {
		parser->pending.wants_excerpt = false;
		dispatch_line(parser, &parser->held);
	}
}

static bool
may_be_excerpt(const struct parser *parser, const struct line *line)
{
	return parser->pending.open && parser->pending.wants_excerpt &&
	       !excerpt_has_gutter(line->text) && !excerpt_is_caret(line->text);
}

void
parser_take(struct parser *parser, const struct line *line)
{
	if (parser->holding) {
		bool was_in_block = parser->cmake.open;

		release_held(parser, excerpt_is_caret(line->text));
		if (!was_in_block && cmake_take_body(parser, line))
			return;
	}
	if (line->text.len == 0) {
		parser->pending.wants_excerpt = parser->pending.after_caret = false;
	} else if (may_be_excerpt(parser, line)) {
		buf_set(&parser->held_text, line->text);
		parser->held = *line;
		parser->held.text = buf_span(&parser->held_text);
		parser->held.plain = NO_SPAN;
		parser->holding = true;
	} else {
		dispatch_line(parser, line);
	}
}

void
parser_settle(struct parser *parser)
{
	if (parser->holding)
		release_held(parser, false);
	pending_close(parser);
}

/* MSBuild ends each line with its project: " [C:\w\demo.vcxproj]". */
static struct line
without_project(struct line line)
{
	size_t open = span_find_last(line.text, '[');

	if (open != SPAN_NONE)
		line.text = span_trim_right(span_head(line.text, open));
	line.colon = span_find(line.text, ": ");
	return line;
}

APART void
take_with_care(struct parser *parser, const struct line *line)
{
	struct line shorter;

	if (line->stream != parser->stream)
		streams_follow(parser, line);
	if (span_ends(line->text, "proj]")) {
		shorter = without_project(*line);
		line = &shorter;
	}
	if (!parser->cmake.open || !cmake_take_body(parser, line))
		parser_take(parser, line);
}

void
parser_feed(struct parser *parser, const struct line *line)
{
	if (SELDOM(line->stream != parser->stream || parser->cmake.open || parser->holding ||
	           line->text.len == 0 || span_ends(line->text, "proj]")))
		take_with_care(parser, line);
	else if (parser->pending.open && parser->pending.wants_excerpt)
		parser_take(parser, line);
	else
		dispatch_line(parser, line);
}

void
parser_end_stream(struct parser *parser)
{
	cmake_close(parser);
	parser_settle(parser);
	cmake_close(parser); /* the held line may have opened a block */
}

void
parser_finish(struct parser *parser)
{
	parser_end_stream(parser);
	streams_settle_before(parser, UINT64_MAX);
}

struct diagnostic
parser_describe(const struct parser *parser, const struct line *line)
{
	struct diagnostic diagnostic = { .message = line->text,
		                         .text = line->text,
		                         .log_line = line->number };

	history_stamp(&parser->history, &diagnostic);
	return diagnostic;
}

const struct history *
parser_history(const struct parser *parser)
{
	return &parser->history;
}

void
parser_free(struct parser *parser)
{
	struct buf *bufs[] = {
		&parser->preamble.detail, &parser->preamble.chain,   &parser->preamble.source,
		&parser->cmake.text,      &parser->cmake.message,    &parser->cmake.chain,
		&parser->cmake.paragraph, &parser->fortran.text,     &parser->fortran.excerpt,
		&parser->traceback.frame, &parser->traceback.source, &parser->kernel.name,
		&parser->kernel.arch,     &parser->symbols_heading,  &parser->held_text,
	};

	for (size_t i = 0; i < COUNT_OF(bufs); i++)
		buf_free(bufs[i]);
	for (size_t i = 0; i < parser->parked_count; i++)
		parser_free(parser->parked[i].state);
	free(parser->cmake.parts.items);
	pending_free(&parser->pending);
	history_free(&parser->history);
	readings_free(&parser->readings);
	free(parser);
}
