/* Lines to diagnostics. */
#ifndef BUILDLENS_PARSE_PARSER_H
#define BUILDLENS_PARSE_PARSER_H

#include "parse/diagnostic.h"

/* An `exhaustive` one reads each line afresh, for tests to compare with. */
struct parser *parser_new(struct parse_sink sink, bool exhaustive);
void parser_feed(struct parser *parser, const struct line *line);

/* Hands on the diagnostic that is waiting for notes or an excerpt. */
void parser_settle(struct parser *parser);

void parser_finish(struct parser *parser);
void parser_free(struct parser *parser);

/* Dresses a line that no tokenizer claimed as a note, so that rules can match it. */
struct diagnostic parser_describe(const struct parser *parser, const struct line *line);

const struct history *parser_history(const struct parser *parser);

#endif
