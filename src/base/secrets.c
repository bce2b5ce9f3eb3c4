#include "base/secrets.h"

#include "base/cues.h"
#include "base/regex.h"

#define SECRET_NAME                                                                                \
	"(?:token|password|passwd|passphrase|secret|(?:api|access|secret|private)[_-]?key)"
#define SECRET_NAME_CUES "tok,ssw,sph,ecr,key"

/* Each pattern leaves just the secret as the match, and is tried only on text that has one of its
 * cues: three bytes, in either case. */
static struct {
	const char *cues;
	struct regex regex;
} kinds[] = {
	/* https://me:secret@host, where the secret may hold an @ (git@ is no secret); and the same,
	 * cut off at the end of a shortened line */
	{ "://",
	  { .source = "://(?:(?!git@)\\K[^/\\s'\"]{1,4096}(?=@)"
	              "|[\\w.%-]{1,64}:\\K(?!\\d{1,5}\\b)[\\w%+=~-]++$)" } },
	/* tokens that say what they are */
	{ "ghp,gho,ghu,ghs,ghr,b_p,glp,glc,gld,glr,hf_,xox,ypi,pm_,ckr,vap,sk-,aiz,kia,sia,eyj",
	  { .source =
	        "\\b(?:(?:gh[pousr]_|github_pat_|gl(?:pat|cbt|dt|rt)-|hf_|xox[abprs]-|pypi-|npm_"
	        "|dckr_pat_|nvapi-|sk-(?:proj|ant)-|AIza)[\\w-]{20,}"
	        "|A[KS]IA[0-9A-Z]{16}\\b|eyJ[\\w-]{8,4096}+\\.eyJ[\\w.-]+)" } },
	/* a conda channel */
	{ "/t/", { .source = "/t/\\K[a-z]{2}-[0-9a-f-]{36}" } },
	/* a signed URL */
	{ "ig=,re=", { .source = "[?&](?i:sig|(?:x-amz-|x-goog-)?signature)=\\K[^\\s'\"&]+" } },
	/* Compilers write "'}' token: x" and "token = 0", so a name counts only before a bare =, as
	 * a quoted key, or as an option. */
	{ SECRET_NAME_CUES,
	  { .source = "(?i:" SECRET_NAME
	              ")(?:=(?!=)(?:\\\\?\"\\K[^\"\\\\\\n]+|'\\K[^'\\s][^'\\n]*|\\K[^\\s'\"&]+)"
	              "|\": ?\"\\K[^\"\\n]+)" } },
	{ SECRET_NAME_CUES,
	  { .source = "--(?:[a-z]{1,16}-)?" SECRET_NAME " \\K[^\\s'\"-][^\\s'\"]*" } },
	{ " -u,-us", { .source = "(?: -u|--user) ['\"]?[\\w.@-]{1,64}:\\K(?![\\d$:])[^\\s'\"]+" } },
	/* HTTP headers */
	{ "rer,riz,en:,ey:",
	  { .source = "\\b(?:Bearer|(?i:authorization: (?:basic|bearer|token)"
	              "|(?:private|job)-token:|x-api-key:)) \\K[\\w.~+/=-]{8,}" } },
};

static unsigned
kinds_cued(struct span text)
{
	static struct cues cues;

	_Static_assert(COUNT_OF(kinds) <= CUES_MAX_LISTS, "too many kinds");
	while (SELDOM(cues.list_count < COUNT_OF(kinds)))
		cues_add(&cues, kinds[cues.list_count].cues);
	return cues_in(&cues, text);
}

bool
secrets_may_be_in(struct span text)
{
	return kinds_cued(text) != 0;
}

static bool
mask_kind(struct buf *out, struct regex *secret, struct span text)
{
	size_t done = 0;
	struct span found;

	while (regex_find(secret, text, done, &found)) {
		size_t start = (size_t)(found.ptr - text.ptr);

		buf_add(out, span_from(span_head(text, start), done));
		buf_add_text(out, "***");
		done = start + found.len;
	}
	if (done)
		buf_add(out, span_from(text, done));
	return done > 0;
}

bool
secrets_mask(struct buf *out, struct span text)
{
	unsigned wanted = kinds_cued(text);
	struct buf masked = { 0 };

	for (size_t kind = 0; wanted >> kind; kind++) {
		struct buf next = { 0 };

		if ((wanted >> kind & 1) && mask_kind(&next, &kinds[kind].regex, text)) {
			buf_free(&masked);
			masked = next;
			text = buf_span(&masked);
		}
	}
	bool any = masked.len > 0;
	buf_add(out, buf_span(&masked));
	buf_free(&masked);
	return any;
}
