/* What parse/ hands on: how a tool wrote something, and nothing about what it means. */
#ifndef BUILDLENS_PARSE_DIAGNOSTIC_H
#define BUILDLENS_PARSE_DIAGNOSTIC_H

#include "input/line.h"

enum severity {
	SEVERITY_NOTE,
	SEVERITY_WARNING,
	SEVERITY_ERROR
};

/* How surely an error ends the step that printed it. */
enum force {
	FORCE_FAINT, /* "rm: cannot remove": only if the build then stops */
	FORCE_LOOSE, /* "sh: 1: git: not found": unless the build goes on */
	FORCE_FIRM,  /* a compiler's or a linker's: it exits with a failure */
};

struct place {
	struct span file;
	uint32_t line, column; /* 0 when not given */
};

/* Where a rejoined message continues on another line of the log. */
struct message_part {
	size_t offset;
	uint64_t log_line;
};

/* All text is valid only during the call that hands it over. */
struct diagnostic {
	struct span tool, code, message;
	enum severity severity;
	enum force force;
	struct place place;
	uint64_t key; /* unless 0, it stands for the code, the message and the place */

	struct span text;    /* its first line, whole */
	struct span excerpt; /* source lines and carets */
	struct span detail;  /* notes and context, a line each */
	struct span chain;   /* includes and instantiations, for origin_find */
	struct span source;  /* the translation unit, if known */
	struct span directory;

	uint64_t log_line;
	uint64_t last_line; /* the end of a block that can have other diagnostics nested in it */
	const struct message_part *parts;
	size_t part_count;

	uint32_t step;     /* the same for what one compile or link printed */
	uint32_t progress; /* how many commands and progress lines came before it */
	bool announces;    /* "FAILED: x.o": the failure's own output follows */
	bool ignores;      /* "make: [x.o] Error 1 (ignored)" */
	bool quoted;       /* inside a wrapper's warning */
	bool consequence;  /* a later exception of a chain */
	const struct history *history;
};

/* A kernel's resources. Figures that the tool did not give are -1. */
struct kernel_figures {
	struct span name, arch;
	uint64_t name_key;
	int32_t registers, spill_stores, spill_loads, stack, shared;
};

/* What a line is to the diagnostics. */
enum claim {
	CLAIM_NONE,
	CLAIM_PART,
	CLAIM_WHOLE /* a diagnostic by itself, which is handed over next */
};

struct parse_sink {
	void *user;
	/* Called for every line but quoted source. After false, the same text may be left out. */
	bool (*line)(void *user, const struct line *line, enum claim claim);
	/* About a line that is one note; `tool` is a constant. After false, it is left out. */
	bool (*wants_note)(void *user, const struct line *line, const char *tool,
	                   struct span message);
	void (*diagnostic)(void *user, struct diagnostic *diagnostic); /* it may be changed */
	/* After false, the kernel is not read, and is handed over as NULL. */
	bool (*wants_kernel)(void *user, uint64_t name_key);
	void (*kernel)(void *user, const struct kernel_figures *figures);
};

#endif
