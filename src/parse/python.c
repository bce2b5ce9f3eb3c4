/* Python's tracebacks, and Java's exceptions, which look alike:
 *
 *   Traceback (most recent call last):
 *     File "setup.py", line 9, in <module>
 *       import torch
 *   ModuleNotFoundError: No module named 'torch'
 */
#include "parse/place.h"
#include "parse/tokenizer.h"

bool
python_take_frame(struct parser *parser, const struct line *line)
{
	struct traceback *traceback = &parser->traceback;
	struct span text = line->text;
	bool after_frame = traceback->after_frame;

	traceback->after_frame = false;
	if (span_skip(&text, "File \"") && span_has(text, "\", line ")) {
		pending_close(parser);
		buf_set(&traceback->frame,
		        span_head(span_from(line->text, strlen("File ")), MAX_DETAIL_LINE));
		traceback->source.len = 0;
		traceback->frame_indent = line->indent;
		traceback->open = traceback->after_frame = true;
		return true;
	}
	if (after_frame && line->indent > traceback->frame_indent) {
		detail_add(&traceback->source, text);
		return true;
	}
	if (span_starts(text, "During handling of the above") ||
	    span_starts(text, "The above exception was the direct")) {
		pending_close(parser);
		traceback->chained = true;
		return true;
	}
	return false;
}

static bool
is_exception_name(struct span name, bool in_traceback)
{
	static const char *const endings[] = { "Error", "Exception", NULL };

	for (size_t i = 0; i < name.len; i++)
		if (!is_word(name.ptr[i]) && name.ptr[i] != '.')
			return false;
	if (span_is(name, "Error"))
		return false;
	return span_ends_any(name, endings) ||
	       (in_traceback && span_find_char(name, '.') != SPAN_NONE &&
	        is_upper(span_at(name, span_find_last(name, '.') + 1)));
}

/* "RuntimeError: nvrtc: error: invalid value": the tool's own message says more. */
static bool
take_nested(struct parser *parser, const struct line *line, size_t start)
{
	struct line inner = *line;
	struct header header;

	inner.text = span_from(line->text, start);
	inner.colon = span_find(inner.text, ": ");
	if (inner.colon == SPAN_NONE)
		return false;
	return cuda_take(parser, &inner, inner.colon) ||
	       (header_split(&inner, &header) && header.severity == SEVERITY_ERROR &&
	        compiler_take(parser, &inner, &header, 0));
}

bool
python_take_exception(struct parser *parser, const struct line *line)
{
	struct traceback *traceback = &parser->traceback;
	struct span text = line->text;
	bool is_java =
	    span_skip(&text, "Caused by: ") || span_skip(&text, "Exception in thread \"main\" ");
	struct span name = span_head(text, span_find_char(text, ':'));

	if (parser->cmake.open || !is_exception_name(name, traceback->open))
		return false;
	struct diagnostic diagnostic = { .tool = span_of(is_java ? "java" : "python"),
		                         .severity = SEVERITY_ERROR,
		                         .force =
		                             name.len + 1 < text.len ? FORCE_LOOSE : FORCE_FAINT,
		                         .message = text,
		                         .consequence = traceback->chained };
	if (!take_nested(parser, line, line->text.len - text.len + name.len + 2)) {
		pending_open(parser, line, STYLE_PLAIN, &diagnostic);
		if (traceback->open) {
			detail_add(&parser->pending.detail, buf_span(&traceback->frame));
			buf_add(&parser->pending.detail, buf_span(&traceback->source));
		}
		pending_close(parser);
	}
	traceback->open = traceback->chained = false;
	return true;
}
