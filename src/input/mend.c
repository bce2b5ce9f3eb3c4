#include "input/mend.h"

#include "input/paste.h"
#include "input/terminal.h"

enum {
	SHORTEST_JOINED = 50,
	SURELY_JOINED = 32 * 1024 /* no tool writes a message this long */
};

static void
split_joined(struct mender *mender, const struct line *line)
{
	struct line part = *line;

	for (struct span rest = line->text; rest.len;) {
		size_t len = paste_first_line(rest);

		part.text = span_trim_right(span_head(rest, len));
		part.colon = span_find(part.text, ": ");
		mender->handle(mender->user, &part);
		rest = span_trim_left(span_from(rest, len));
	}
}

APART void
deliver_paste(struct mender *mender, const struct line *line)
{
	struct line unmarked;

	if (line->text.len < SURELY_JOINED && paste_mend_markup(line->text, &mender->unmarked)) {
		unmarked = *line;
		unmarked.text = span_trim(buf_span(&mender->unmarked));
		unmarked.colon = span_find(unmarked.text, ": ");
		line = &unmarked;
	}
	mender->paste_left -=
	    line->text.len < mender->paste_left ? line->text.len + 1 : mender->paste_left;
	if (line->colon != SPAN_NONE && line->text.len >= SHORTEST_JOINED &&
	    !paste_is_source(line->text))
		split_joined(mender, line);
	else
		mender->handle(mender->user, line);
}

static inline void
deliver(void *user, const struct line *line)
{
	struct mender *mender = user;

	if (SELDOM(mender->paste_left || line->text.len >= SURELY_JOINED))
		deliver_paste(mender, line);
	else
		mender->handle(mender->user, line);
}

void
mend_init(struct mender *mender, line_handler *handle, void *user)
{
	*mender = (struct mender){ .handle = handle,
		                   .user = user,
		                   .rejoiner = { .handle = deliver, .user = mender },
		                   .paste_left = MEND_PASTE_BYTES };
}

/* Python's string ends in \n' or \n'), which a long log is not searched without. */
INLINE bool
ends_like_python(struct span text)
{
	return text.len > strlen("\\n'") && (text.ptr[text.len - strlen("\\n'")] == '\\' ||
	                                     text.ptr[text.len - strlen("\\n')")] == '\\');
}

static bool
may_be_python(const struct mender *mender, struct span text)
{
	return mender->paste_left || ends_like_python(text);
}

APART size_t
find_colon(struct span text)
{
	return span_find(text, ": ");
}

APART bool
is_escaped(struct mender *mender, const struct line *line)
{
	struct span text = line->text;

	if (escaped_may_be_json(text) &&
	    (text.ptr[0] != '"' || !mender->after_message || mender->escaped.in_notebook) &&
	    escaped_unfold_json(&mender->escaped, text, &mender->unfolded))
		return true;
	return may_be_python(mender, text) && !mender->escaped.in_source &&
	       !paste_is_source(text) && escaped_unfold_python(text, &mender->unfolded);
}

APART void
unfold(struct mender *mender, const struct line *line)
{
	struct span rest = buf_span(&mender->unfolded);

	mender->unfolding = true;
	mender->outer_stream = line->stream;
	while (rest.len) {
		struct scan scan = scan_line(rest);

		mend_line(mender, span_head(rest, scan.len), &scan, line->number);
		rest = span_from(rest, scan.len + 1);
	}
	mender->unfolding = mender->after_message = false;
	mender->outer_stream = 0;
}

INLINE void
strip(struct mender *mender, struct line *line, struct span text, const struct scan *scan)
{
	line->text = (struct span){ text.ptr + scan->indent, text.len - scan->indent };
	line->indent = scan->indent;
	prefix_strip(&mender->prefixes, line);
	size_t removed = (size_t)(line->text.ptr - text.ptr);
	if (scan->colon == SPAN_NONE)
		line->colon = SPAN_NONE;
	else if (scan->colon >= removed && scan->colon - removed + 1 < line->text.len)
		line->colon = scan->colon - removed;
	else
		line->colon = find_colon(line->text);
}

/* What few lines of a long log need. */
APART void
take_stripped(struct mender *mender, struct line *line, struct span text)
{
	if ((escaped_may_be_json(line->text) || may_be_python(mender, line->text)) &&
	    !mender->unfolding && is_escaped(mender, line)) {
		unfold(mender, line);
		return;
	}
	mender->after_message = line->colon != SPAN_NONE;
	if (rejoin_wants(&mender->rejoiner, mender->prefixes.seam)) {
		line->plain = NO_SPAN; /* the line is kept */
		rejoin_add(&mender->rejoiner, line, text, &mender->prefixes);
	} else {
		deliver(mender, line);
	}
	mender->calm = !mender->paste_left && !mender->spells_escapes &&
	               !rejoin_wants(&mender->rejoiner, SEAM_NONE);
}

/* Takes text without control bytes. */
INLINE void
take_clean(struct mender *mender, struct span text, const struct scan *scan, uint64_t number)
{
	struct line line;

	line.number = number;
	line.stream = mender->outer_stream;
	line.outer = 0;
	line.fancy = scan->fancy;
	line.plain = span_from(text, scan->plain);
	strip(mender, &line, text, scan);
	if (SELDOM(!mender->calm || mender->prefixes.seam != SEAM_NONE ||
	           line.text.len >= SURELY_JOINED || escaped_may_be_json(line.text) ||
	           ends_like_python(line.text))) {
		take_stripped(mender, &line, text);
		return;
	}
	mender->after_message = line.colon != SPAN_NONE;
	mender->handle(mender->user, &line);
}

/* Compilers colour what follows a location, so "a.c:3: ^[[1;31merror" is a cheap sign. */
INLINE bool
hints_at_escape(struct span text, const struct scan *scan)
{
	return scan->colon != SPAN_NONE && span_at(text, scan->colon + 2) == '^';
}

APART void
take_spelt(struct mender *mender, struct span text, const struct scan *scan, uint64_t number)
{
	bool may_be_spelt =
	    mender->paste_left || mender->spells_escapes || hints_at_escape(text, scan);
	struct scan again;

	if (may_be_spelt && paste_mend_characters(text, scan->fancy, &mender->spelt)) {
		mender->spells_escapes |= span_has(text, "[0m") || span_has(text, "[K");
		mender->calm = false;
		again = scan_buf(&mender->spelt);
		scan = &again;
		text = buf_span(&mender->spelt);
	}
	take_clean(mender, text, scan, number);
}

INLINE void
take_part(struct mender *mender, struct span text, const struct scan *scan, uint64_t number)
{
	if (SELDOM(!mender->calm || hints_at_escape(text, scan)))
		take_spelt(mender, text, scan, number);
	else
		take_clean(mender, text, scan, number);
}

APART FLAT void
take_parts(struct mender *mender, struct span raw, uint64_t number)
{
	while (raw.len) {
		terminal_take_part(&raw, &mender->clean);
		struct scan again = scan_buf(&mender->clean);
		struct span part = buf_span(&mender->clean);
		if (part.len || raw.len == 0)
			take_part(mender, part, &again, number);
	}
}

void
mend_line(struct mender *mender, struct span raw, const struct scan *scan, uint64_t number)
{
	if (scan->control != SPAN_NONE) {
		while (span_last(raw) == '\r')
			raw.len--;
		if (scan->control < raw.len) {
			take_parts(mender, raw, number);
			return;
		}
	}
	take_part(mender, raw, scan, number);
}

void
mend_free(struct mender *mender)
{
	rejoin_free(&mender->rejoiner);
	buf_free(&mender->clean);
	buf_free(&mender->spelt);
	buf_free(&mender->unfolded);
	buf_free(&mender->unmarked);
}
