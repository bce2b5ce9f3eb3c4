/* NVIDIA's driver and back-end tools:
 *
 *   nvcc fatal   : Unsupported gpu architecture 'compute_70'
 *   nvlink error   : Undefined reference to '_Z4fluxff' in 'k.o' (target: sm_75)
 *   ptxas /tmp/tmpxft_00000700_00000000-7_k.ptx, line 40; error   : Feature 'cp.async' ...
 */
#include "parse/tokenizer.h"

static const char *const tools[] = { "nvcc",     "ptxas",   "nvlink",    "fatbinary", "cicc",
	                             "cudafe++", "nvprune", "cuobjdump", "nvdisasm",  NULL };

static bool
chop_severity(struct span *head, enum severity *severity)
{
	if (span_chop(head, " error") || span_chop(head, " fatal"))
		*severity = SEVERITY_ERROR;
	else if (span_chop(head, " warning"))
		*severity = SEVERITY_WARNING;
	else if (span_chop(head, " info"))
		*severity = SEVERITY_NOTE;
	else
		return false;
	return true;
}

/* Junk may stand before the name, and a paste may have given it a capital. */
static struct span
tool_at_end(struct span head)
{
	if (span_is(head, "ptxas")) /* these two are by far the most frequent */
		return span_of("ptxas");
	if (span_is(head, "nvlink"))
		return span_of("nvlink");
	span_chop(&head, ".exe");
	for (const char *const *tool = tools; *tool; tool++) {
		size_t len = strlen(*tool);
		struct span end = span_from(head, head.len - len);

		if (to_lower(span_at(end, 0)) == **tool && span_is(span_from(end, 1), *tool + 1))
			return span_of(*tool);
	}
	return NO_SPAN;
}

static bool
take_ptx_place(struct span head, struct diagnostic *diagnostic)
{
	size_t start = span_find(head, "ptxas ");

	if (start == SPAN_NONE || !span_chop(&head, ";") ||
	    !span_chop_number(&head, &diagnostic->place.line) || !span_chop(&head, ", line "))
		return false;
	diagnostic->tool = span_of("ptxas");
	diagnostic->place.file = span_from(head, start + strlen("ptxas "));
	return true;
}

APART bool
take_head(struct parser *parser, const struct line *line, size_t colon)
{
	struct span head = span_trim_right(span_head(line->text, colon));
	enum severity severity;

	if (!chop_severity(&head, &severity))
		return false;
	struct diagnostic diagnostic = { .tool = tool_at_end(head),
		                         .severity = severity,
		                         .force = FORCE_FIRM,
		                         .message =
		                             span_trim_left(span_from(line->text, colon + 2)) };
	if (!diagnostic.tool.ptr && !take_ptx_place(head, &diagnostic))
		return false;
	if (severity == SEVERITY_NOTE)
		kernels_take_info(parser, diagnostic.tool, diagnostic.message);
	pending_emit(parser, line, &diagnostic);
	return true;
}

/* There are three of these for each kernel, and most are only figures. */
APART FLAT void
take_ptxas_info(struct parser *parser, const struct line *line, size_t colon)
{
	const char *tool = "ptxas";
	struct span message = span_trim_left(span_from(line->text, colon + 2));

	if (parser->sink.wants_note(parser->sink.user, line, tool, message)) {
		take_head(parser, line, colon);
		return;
	}
	kernels_take_info(parser, span_of(tool), message);
	pending_leave_out(parser);
}

bool
cuda_take(struct parser *parser, const struct line *line, size_t colon)
{
	if (colon == strlen("ptxas info    ") && span_starts(line->text, "ptxas info    ")) {
		take_ptxas_info(parser, line, colon);
		return true;
	}
	/* The head ends in a severity, perhaps padded. */
	return is_one_of(span_at(line->text, colon - 1), " \trlgo") &&
	       take_head(parser, line, colon);
}
