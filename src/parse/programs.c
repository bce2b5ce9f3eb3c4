#include "parse/programs.h"

#include "base/path.h"

static const struct {
	char program[16];
	const char *tool;
} programs[] = {
	{ "g++", "gcc" },
	{ "gcc", "gcc" },
	{ "nvcc", "nvcc" },
	{ "c++", "gcc" },
	{ "cc", "gcc" },
	{ "cc1", "gcc" },
	{ "cc1plus", "gcc" },
	{ "lto1", "gcc" },
	{ "wrapper", "gcc" },
	{ "cpp", "gcc" },
	{ "mpicc", "gcc" },
	{ "mpicxx", "gcc" },
	{ "mpic++", "gcc" },
	{ "clang", "clang" },
	{ "clang++", "clang" },
	{ "hipcc", "clang" },
	{ "icx", "clang" },
	{ "icpx", "clang" },
	{ "gfortran", "gfortran" },
	{ "f951", "gfortran" },
	{ "f95", "gfortran" },
	{ "mpif90", "gfortran" },
	{ "ftn", "gfortran" },
	{ "nvc++", "nvc++" },
	{ "nvc", "nvc++" },
	{ "nvrtc", "nvrtc" },
	{ "cicc", "cicc" },
	{ "ptxas", "ptxas" },
	{ "nvlink", "nvlink" },
	{ "fatbinary", "fatbinary" },
	{ "cl", "msvc" },
	{ "link", "link" },
	{ "ld", "ld" },
	{ "ld.bfd", "ld" },
	{ "ld.gold", "gold" },
	{ "ld.lld", "lld" },
	{ "ld64.lld", "lld" },
	{ "lld", "lld" },
	{ "mold", "mold" },
	{ "ld.mold", "mold" },
	{ "collect2", "collect2" },
	{ "as", "as" },
	{ "ar", "ar" },
	{ "ranlib", "ar" },
	{ "libtool", "libtool" },
	{ "ninja", "ninja" },
	{ "configure", "autoconf" },
	{ "autoreconf", "autoconf" },
	{ "aclocal", "autoconf" },
	{ "automake", "autoconf" },
	{ "config.status", "autoconf" },
	{ "sh", "sh" },
	{ "bash", "sh" },
	{ "dash", "sh" },
	{ "zsh", "sh" },
	{ "ksh", "sh" },
};

/* "x86_64-linux-gnu-g++-12.exe" is "g++". */
static struct span
bare_name(struct span program)
{
	struct span name = path_basename(program);

	span_chop(&name, ".exe");
	size_t dash = span_find_last(name, '-');
	if (dash != SPAN_NONE && is_digit(span_at(name, dash + 1))) {
		name = span_head(name, dash);
		dash = span_find_last(name, '-');
	}
	return dash == SPAN_NONE ? name : span_from(name, dash + 1);
}

/* A bit for each program that starts with a byte. */
static uint64_t
programs_starting(char first)
{
	static uint64_t by_first[256];

	_Static_assert(COUNT_OF(programs) <= 64, "by_first needs wider entries");
	for (size_t i = by_first['g'] ? COUNT_OF(programs) : 0; i < COUNT_OF(programs); i++)
		by_first[(unsigned char)programs[i].program[0]] |= UINT64_C(1) << i;
	return by_first[(unsigned char)first];
}

struct span
programs_tool(struct span program)
{
	struct span name = bare_name(program);

	for (uint64_t left = programs_starting(span_at(name, 0)); left; left &= left - 1) {
		size_t i = (size_t)__builtin_ctzll(left);

		if (span_is(name, programs[i].program))
			return span_of(programs[i].tool);
	}
	return NO_SPAN;
}

const char *
programs_microsoft_tool(struct span code)
{
	if (span_starts(code, "LNK"))
		return "link";
	return span_starts(code, "MSB") ? "msbuild" : "msvc";
}

bool
programs_in_family(struct span tool, const char *family)
{
	static const char *const compilers[] = { "gcc",   "clang", "gfortran", "nvcc",
		                                 "nvrtc", "nvc++", "msvc",     NULL };
	static const char *const linkers[] = { "ld", "gold", "lld", "mold", "link", NULL };

	if (strcmp(family, "compiler") == 0)
		return span_is_any(tool, compilers);
	return strcmp(family, "linker") == 0 && span_is_any(tool, linkers);
}

bool
programs_is_linker(struct span program)
{
	struct span tool = programs_tool(span_trim_right(program));

	return !span_is(tool, "link") && programs_in_family(tool, "linker");
}

bool
programs_is_makefile(struct span name)
{
	return span_starts(span_from(name, 1), "akefile") || span_ends(name, ".mk") ||
	       span_ends(name, ".make");
}
