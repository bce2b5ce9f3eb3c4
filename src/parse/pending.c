/* The life of a diagnostic: opened by its first line, added to, and handed on. */
#include "base/path.h"
#include "parse/tokenizer.h"

enum {
	MAX_EXCERPT = 1024,
	MAX_EXCERPT_INDENT = 400
};

/* Moves a part of the line into the line's copy. */
static void
rebase(struct span *part, struct span line, const char *copy)
{
	if (span_is_within(*part, line))
		part->ptr = copy + (part->ptr - line.ptr);
}

static void
swap(struct buf *a, struct buf *b)
{
	struct buf was = *a;

	*a = *b;
	*b = was;
}

void
pending_open(struct parser *parser, const struct line *line, enum style style,
             const struct diagnostic *diagnostic)
{
	struct pending *pending = &parser->pending;
	struct diagnostic *ours = &pending->diagnostic;

	pending_close(parser);
	pending->open = true;
	pending->style = style;
	pending->indent = line->indent;
	pending->wants_excerpt = style == STYLE_GNU || style == STYLE_EDG;
	pending->after_caret = pending->after_note = false;
	pending->message.len = pending->excerpt.len = 0;
	buf_set(&pending->text, line->text);
	swap(&pending->detail, &parser->preamble.detail);
	swap(&pending->chain, &parser->preamble.chain);
	swap(&pending->source, &parser->preamble.source);
	preamble_clear(&parser->preamble);

	*ours = *diagnostic;
	ours->text = buf_span(&pending->text);
	ours->log_line = line->number;
	rebase(&ours->tool, line->text, ours->text.ptr);
	rebase(&ours->code, line->text, ours->text.ptr);
	rebase(&ours->message, line->text, ours->text.ptr);
	rebase(&ours->place.file, line->text, ours->text.ptr);
}

static void
hand_on(struct parser *parser, struct diagnostic *diagnostic)
{
	history_stamp(&parser->history, diagnostic);
	if (parser->cmake.open) {
		diagnostic->force = FORCE_FIRM;
		diagnostic->quoted = parser->cmake.diagnostic.severity != SEVERITY_ERROR;
	}
	parser->sink.diagnostic(parser->sink.user, diagnostic);
}

static void
keep_order(struct parser *parser, const struct diagnostic *diagnostic)
{
	if (parser->parked_count && diagnostic->severity == SEVERITY_ERROR)
		streams_settle_before(parser, diagnostic->log_line);
}

void
pending_emit(struct parser *parser, const struct line *line, struct diagnostic *diagnostic)
{
	pending_close(parser);
	diagnostic->text = line->text;
	diagnostic->log_line = line->number;
	keep_order(parser, diagnostic);
	diagnostic->detail = buf_span(&parser->preamble.detail);
	diagnostic->chain = buf_span(&parser->preamble.chain);
	parser->sink.line(parser->sink.user, line, CLAIM_WHOLE);
	hand_on(parser, diagnostic);
	preamble_clear(&parser->preamble);
	parser->emitted = true;
}

void
pending_leave_out(struct parser *parser)
{
	pending_close(parser);
	preamble_clear(&parser->preamble);
	parser->emitted = true;
}

void
pending_finish(struct parser *parser)
{
	struct pending *pending = &parser->pending;
	struct diagnostic *diagnostic = &pending->diagnostic;

	keep_order(parser, diagnostic);
	pending->open = false;
	if (pending->style == STYLE_GNU)
		compiler_finish(pending);
	diagnostic->excerpt = buf_span(&pending->excerpt);
	diagnostic->detail = buf_span(&pending->detail);
	diagnostic->chain = buf_span(&pending->chain);
	if (pending->style != STYLE_LINKER && pending->style != STYLE_PLAIN) {
		diagnostic->source = path_is_source(diagnostic->place.file)
		                         ? diagnostic->place.file
		                         : buf_span(&pending->source);
		history_enter_unit(&parser->history, diagnostic->source);
	}
	hand_on(parser, diagnostic);
}

void
pending_extend_message(struct pending *pending, const char *glue, struct span more)
{
	if (pending->message.len == 0)
		buf_set(&pending->message, pending->diagnostic.message);
	if (pending->message.len < MAX_MESSAGE) {
		buf_add_text(&pending->message, pending->message.len ? glue : "");
		buf_add(&pending->message, span_head(more, MAX_MESSAGE));
	}
	pending->diagnostic.message = buf_span(&pending->message);
	pending->diagnostic.key = 0;
}

void
detail_add(struct buf *detail, struct span text)
{
	if (detail->len >= MAX_DETAIL)
		return;
	buf_add_line(detail, span_head(text, MAX_DETAIL_LINE));
}

void
excerpt_add(struct buf *excerpt, const struct line *line, size_t base_indent)
{
	size_t indent = line->indent > base_indent ? line->indent - base_indent : 0;

	if (excerpt->len >= MAX_EXCERPT || indent > MAX_EXCERPT_INDENT)
		return;
	memset(buf_reserve(excerpt, indent), ' ', indent);
	excerpt->len += indent;
	detail_add(excerpt, line->text);
}

void
pending_add_excerpt(struct pending *pending, const struct line *line)
{
	if (pending->after_note)
		detail_add(&pending->detail, line->text);
	else
		excerpt_add(&pending->excerpt, line, pending->indent);
}

void
pending_free(struct pending *pending)
{
	struct buf *bufs[] = { &pending->text,    &pending->message, &pending->code,
		               &pending->excerpt, &pending->detail,  &pending->chain,
		               &pending->source };

	for (size_t i = 0; i < COUNT_OF(bufs); i++)
		buf_free(bufs[i]);
}
