#include "analysis/locate.h"

#include "base/path.h"
#include "base/text.h"
#include "parse/history.h"
#include "parse/place.h"

#include <stdlib.h>

enum {
	MAX_PATH = 4096,
	MAX_DOUBTS = 256,
	MAX_REMEMBERED = 20000
};

/* Leaves the result in `locator->path`. */
static bool
resolve(struct locator *locator, struct span directory, struct span file)
{
	locator->path.len = 0;
	return paths_add_relative(locator->paths, &locator->path, directory, file);
}

static bool
resolved_exists(struct locator *locator)
{
	static bool answers[] = { false, true };
	uint64_t key = hash_span(0, buf_span(&locator->path));
	bool *answer = map_get(&locator->on_disk, key);
	if (!answer) {
		answer = &answers[paths_exists(locator->paths, buf_span(&locator->path))];
		if (locator->on_disk.count < MAX_REMEMBERED)
			map_put(&locator->on_disk, key, answer);
	}
	return *answer;
}

static bool
is_on_disk(struct locator *locator, struct span directory, struct span file)
{
	return resolve(locator, directory, file) && resolved_exists(locator);
}

static void
keep_path(struct locator *locator, struct location *at, struct span directory, struct span file)
{
	if (!resolve(locator, directory, file))
		return;
	at->path = text_keep(locator->arena, buf_span(&locator->path), MAX_PATH);
	if (!resolved_exists(locator))
		return;
	locator->path.len = 0;
	if (paths_add_nearby(locator->paths, &locator->path, span_of(at->path)))
		at->nearby = span_is(buf_span(&locator->path), at->path)
		                 ? at->path
		                 : arena_text(locator->arena, buf_span(&locator->path));
}

struct candidates {
	struct span items[HISTORY_DIRECTORIES];
	size_t count;
};

/* Whether the tool in an open directory only waits for one in a later directory: one below it, or a
 * deeper make that no other can have started. ninja never says that it left, nor has a sibling. */
static bool
is_parent(const struct history *history, size_t index)
{
	struct span directory = buf_span(&history->directories[index]);
	uint32_t depth = history->depths[index];
	size_t peers = 0;

	for (size_t i = 0; i < history->directory_count; i++) {
		struct span later = buf_span(&history->directories[i]);

		peers += history->depths[i] == depth;
		if (i <= index)
			continue;
		if (depth == DEPTH_OF_NINJA || (history->depths[i] > depth && peers == 1) ||
		    (span_equal(span_head(later, directory.len), directory) &&
		     (later.len == directory.len || later.ptr[directory.len] == '/')))
			return true;
	}
	return false;
}

/* The open directories that have the file, or all of them if none has; newest first. */
static struct candidates
find_candidates(struct locator *locator, const struct history *history, struct span file)
{
	struct candidates found = { 0 };
	struct candidates all = { 0 };
	struct span parent = NO_SPAN;

	for (size_t i = history->directory_count; i-- > 0;) {
		struct span directory = buf_span(&history->directories[i]);
		bool has_file = is_on_disk(locator, directory, file);

		if (is_parent(history, i)) {
			parent = has_file && !parent.ptr ? directory : parent;
			continue;
		}
		all.items[all.count++] = directory;
		if (has_file)
			found.items[found.count++] = directory;
	}
	if (found.count == 0 && parent.ptr)
		found.items[found.count++] = parent;
	return found.count ? found : all;
}

/* Whether they all lead to one file, as "../include/a.h" does from sibling directories. */
static bool
agree(struct locator *locator, const struct candidates *candidates, struct span file)
{
	uint64_t first = 0;

	for (size_t i = 0; i < candidates->count; i++) {
		resolve(locator, candidates->items[i], file);
		uint64_t path = hash_span(0, buf_span(&locator->path));
		if (i && path != first)
			return false;
		first = path;
	}
	return true;
}

static void
add_doubt(struct locator *locator, struct location *at, const struct diagnostic *diagnostic,
          const struct candidates *candidates)
{
	struct doubt doubt = { .at = at, .step = diagnostic->step };

	for (size_t i = 0; i < candidates->count && i < COUNT_OF(doubt.directories); i++)
		doubt.directories[i] = hash_span(0, candidates->items[i]);
	if (diagnostic->severity == SEVERITY_ERROR && locator->doubts.count < MAX_DOUBTS)
		VEC_PUSH(locator->doubts, doubt);
}

/* The log names no directory, or only a relative one, so the build may have started elsewhere:
 * where the command said, at the root, or in a build folder from which the sources are "../". */
static bool
look_around(struct locator *locator, struct location *at, struct span directory, struct span file)
{
	const struct paths *paths = locator->paths;
	struct span bare = file;

	while (span_skip(&bare, "../") || span_skip(&bare, "..\\"))
		continue;
	const struct span tries[][2] = { { directory.len ? directory : buf_span(&paths->aim),
		                           file },
		                         { directory, file },
		                         { buf_span(&paths->root), bare } };
	for (size_t i = 0; i < COUNT_OF(tries); i++) {
		if (is_on_disk(locator, tries[i][0], tries[i][1])) {
			keep_path(locator, at, tries[i][0], tries[i][1]);
			return true;
		}
	}
	return false;
}

void
locator_fill(struct locator *locator, struct location *at, const struct diagnostic *diagnostic,
             struct place place)
{
	const struct history *history = diagnostic->history;
	struct span open = history->directory_count
	                       ? buf_span(&history->directories[history->directory_count - 1])
	                       : NO_SPAN;

	*at = (struct location){ .file = text_keep(locator->arena, place.file, MAX_PATH),
		                 .line = place.line,
		                 .column = place.column };
	if (place.file.len == 0)
		return;
	if (path_is_absolute(place.file)) {
		keep_path(locator, at, NO_SPAN, place.file);
		return;
	}
	struct span directory = history_directory(diagnostic);
	if (!span_equal(directory, open)) { /* from "cd DIR &&" */
		locator->directory.len = 0;
		path_add_resolved(&locator->directory, open, directory);
		directory = buf_span(&locator->directory);
	} else if (history->directory_count > 1 &&
	           !path_is_absolute(open)) { /* ninja -C under make */
		size_t outer = history->directory_count - 2;

		locator->directory.len = 0;
		path_add_resolved(&locator->directory,
		                  history->depths[outer] == DEPTH_OF_NINJA
		                      ? NO_SPAN
		                      : buf_span(&history->directories[outer]),
		                  open);
		directory = buf_span(&locator->directory);
	} else if (history->directory_count > 1) {
		struct candidates candidates = find_candidates(locator, history, place.file);

		if (!agree(locator, &candidates, place.file)) {
			add_doubt(locator, at, diagnostic, &candidates);
			return;
		}
		directory = candidates.items[0];
	}
	if (path_is_absolute(directory) || !look_around(locator, at, directory, place.file))
		keep_path(locator, at, directory, place.file);
}

/* A library's header outside the system's folders is known by being outside the repository. */
static bool
find_includer(struct locator *locator, const struct diagnostic *diagnostic, struct place *place)
{
	struct span chain = diagnostic->chain;

	while (chain_take_include(&chain, place))
		if (is_on_disk(locator, history_directory(diagnostic), place->file))
			return true;
	return false;
}

const struct location *
locator_origin(struct locator *locator, const struct diagnostic *diagnostic,
               const struct location *at)
{
	struct place place;

	if (!origin_find(diagnostic, &place) &&
	    (at->path || !path_is_absolute(diagnostic->place.file) ||
	     !find_includer(locator, diagnostic, &place)))
		return NULL;
	struct location *origin = arena_new(locator->arena, sizeof(*origin));
	locator_fill(locator, origin, diagnostic, place);
	return origin;
}

static bool
could_be_in(const struct doubt *doubt, uint64_t directory)
{
	for (size_t i = 0; i < COUNT_OF(doubt->directories); i++)
		if (doubt->directories[i] == directory)
			return true;
	return false;
}

/* A directory that failed takes the earliest failed step that could have been its own. */
void
locator_settle(struct locator *locator, const struct diagnostic *diagnostic)
{
	struct span directory = history_failed_directory(diagnostic);
	size_t kept = 0;
	uint32_t step = 0;

	if (!directory.ptr)
		return;
	for (size_t i = 0; i < locator->doubts.count; i++) {
		struct doubt doubt = locator->doubts.items[i];

		if (could_be_in(&doubt, hash_span(0, directory)) &&
		    (kept == i || doubt.step == step)) {
			keep_path(locator, doubt.at, directory, span_of(doubt.at->file));
			step = doubt.step;
		} else {
			locator->doubts.items[kept++] = doubt;
		}
	}
	locator->doubts.count = kept;
}

void
locator_free(struct locator *locator)
{
	free(locator->doubts.items);
	map_free(&locator->on_disk);
	buf_free(&locator->path);
	buf_free(&locator->directory);
}
