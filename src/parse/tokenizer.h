/* What the tokenizers share. Private to parse/. Each *_take returns whether it claimed the line. */
#ifndef BUILDLENS_PARSE_TOKENIZER_H
#define BUILDLENS_PARSE_TOKENIZER_H

#include "base/buf.h"
#include "base/memory.h"
#include "parse/diagnostic.h"
#include "parse/history.h"
#include "parse/parser.h"
#include "parse/readings.h"

enum {
	MAX_MESSAGE = 16 * 1024,
	MAX_DETAIL = 8 * 1024,
	MAX_DETAIL_LINE = 600,
	MAX_PARKED = 32,
	MAX_PARKED_TEXT = 256 * 1024
};

/* "HEAD: SEVERITY CODE: MESSAGE", in any of its spellings. */
struct header {
	struct span head, word, code, message;
	enum severity severity;
};

/* How a diagnostic's following lines look. */
enum style {
	STYLE_PLAIN,
	STYLE_GNU,
	STYLE_EDG,
	STYLE_MSVC,
	STYLE_LINKER
};

/* The diagnostic that later lines may still add to. */
struct pending {
	bool open;
	enum style style;
	size_t indent;
	bool wants_excerpt; /* the next line may be source text */
	bool after_caret, after_note;
	struct diagnostic diagnostic;
	struct buf text, message, code, excerpt, detail, chain, source;
};

/* What a compiler prints before a diagnostic: "In file included from", "required from here". */
struct preamble {
	struct buf detail, chain, source;
	bool in_includes;
};

struct cmake_block {
	bool open, in_stack, after_blank, indented;
	bool unindented; /* by a paste */
	size_t indent;
	struct diagnostic diagnostic;
	struct buf text, message, chain, paragraph;
	uint64_t paragraph_line;
	VEC(struct message_part) parts;
};

struct fortran_place {
	struct buf text, excerpt;
	uint64_t log_line; /* 0 when there is none */
};

struct traceback {
	bool open, after_frame, chained;
	size_t frame_indent;
	struct buf frame, source;
};

struct kernel_report {
	struct kernel_figures figures;
	struct buf name, arch;
	bool open, wanted, in_own_properties;
};

/* A stream that is not the current one, with its part of the history. */
struct parked {
	struct parser *state;
	uint64_t turn, unit;
	uint32_t stream, progress, step;
	enum failed_step failed_step;
};

struct parser {
	struct parse_sink sink;
	struct history history;
	struct readings readings;
	bool exhaustive;

	/* Each stream has its own members from here up to `stream`. */
	struct pending pending;
	struct preamble preamble;
	struct cmake_block cmake;
	struct fortran_place fortran;
	struct traceback traceback;
	struct kernel_report kernel;
	struct buf symbols_heading; /* Apple ld's "Undefined symbols for architecture arm64:" */

	/* Source text can look like anything, so a possible excerpt waits for the next line. */
	bool holding;
	struct line held;
	struct buf held_text;

	uint32_t stream, outer;
	struct parked parked[MAX_PARKED];
	size_t parked_count;
	uint64_t turns;
	bool emitted; /* the sink already has the line that is being dispatched */
	bool settling;
	bool has_switched; /* since the parked streams were last settled */
};

/* parser.c */
void parser_take(struct parser *parser, const struct line *line);
void parser_end_stream(struct parser *parser);

/* dispatch.c */
void dispatch_line(struct parser *parser, const struct line *line); /* it is not empty */

/* streams.c */
void streams_follow(struct parser *parser, const struct line *line);
void streams_settle_before(struct parser *parser, uint64_t log_line);

/* pending.c: `diagnostic`'s spans point into `line`, or at constants. */
void pending_open(struct parser *parser, const struct line *line, enum style style,
                  const struct diagnostic *diagnostic);
void pending_emit(struct parser *parser, const struct line *line, struct diagnostic *diagnostic);
void pending_leave_out(struct parser *parser); /* in place of pending_emit */
void pending_finish(struct parser *parser);    /* it must be open */
void pending_extend_message(struct pending *pending, const char *glue, struct span more);
void pending_add_excerpt(struct pending *pending, const struct line *line);
void pending_free(struct pending *pending);
void detail_add(struct buf *detail, struct span text);
void excerpt_add(struct buf *excerpt, const struct line *line, size_t base_indent);

static inline void
pending_close(struct parser *parser)
{
	if (parser->pending.open)
		pending_finish(parser);
}

/* header.c */
bool header_split(const struct line *line, struct header *header);
bool header_take_severity(struct span *text, enum severity *severity);
struct span header_trim(struct span head);

/* excerpt.c */
bool excerpt_take_quoted(struct parser *parser, const struct line *line);
bool excerpt_take_continuation(struct pending *pending, const struct line *line);
bool excerpt_take_wrapped(struct parser *parser, const struct line *line);
bool excerpt_is_caret(struct span text);
bool excerpt_has_gutter(struct span text);

/* preamble.c */
bool preamble_take(struct parser *parser, const struct line *line);
void preamble_clear(struct preamble *preamble);

/* A file per tool family. */
bool compiler_take(struct parser *parser, const struct line *line, const struct header *header,
                   uint64_t key);
void compiler_take_again(struct parser *parser, const struct line *line,
                         const struct reading *reading);
bool compiler_take_summary(struct parser *parser, const struct line *line);
void compiler_finish(struct pending *pending);
bool fortran_take_place(struct parser *parser, const struct line *line);
bool fortran_take(struct parser *parser, const struct line *line, const struct header *header);
bool cuda_take(struct parser *parser, const struct line *line, size_t colon);
void kernels_take_info(struct parser *parser, struct span tool, struct span message);
bool kernels_take_frame(struct parser *parser, const struct line *line);
bool linker_take(struct parser *parser, const struct line *line);
bool linker_place_from_gold(struct span head, struct place *place);
bool linker_take_list(struct parser *parser, const struct line *line);
bool make_take(struct parser *parser, const struct line *line);
bool ninja_take(struct parser *parser, const struct line *line);
bool cmake_take_header(struct parser *parser, const struct line *line);
bool cmake_take_body(struct parser *parser, const struct line *line);
void cmake_add_text(struct cmake_block *block, const struct line *line);
void cmake_close(struct parser *parser);
bool python_take_frame(struct parser *parser, const struct line *line);
bool python_take_exception(struct parser *parser, const struct line *line);
bool errorlist_take(struct parser *parser, const struct line *line);
bool shell_take(struct parser *parser, const struct line *line);
bool loader_take(struct parser *parser, const struct line *line);
bool program_take(struct parser *parser, const struct line *line, const struct header *header);
bool program_take_complaint(struct parser *parser, const struct line *line);

#endif
