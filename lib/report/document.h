/* A report is one JSON object, written alone or inside the HTML page that shows it. It is written a member at a time,
 * and a long list an item at a time, so that it is never whole in memory. Each json_t passed here is consumed. */
#pragma once

#include <jansson.h>

#include "support/text.h"

enum document_form { DOCUMENT_JSON, DOCUMENT_HTML };

/* By the extension, in any letter case; false after an error. */
bool document_form_of(const char *path, enum document_form *form, struct diag *diag);

struct document {
    FILE *file;
    enum document_form form;
    struct arena *arena;
    const char *tool;    /* the command, which picks the page's script */
    const char *summary; /* the verdict in a sentence */
    enum status status;
    bool has_caveat; /* the status is 0, but not all is well */
    bool is_large;   /* so a page holds the object compressed */

    struct archive *packer;
    bool is_in_list, needs_comma;
};

/* The caller has set the fields before `packer`. */
void document_begin(struct document *document);
void document_member(struct document *document, const char *key, json_t *value);

/* The list lasts until the next member, the next list or the end. */
void document_list(struct document *document, const char *key);
void document_item(struct document *document, json_t *value);
void document_end(struct document *document);

/* Null for NULL. Text that is not UTF-8, which JSON cannot hold, is escaped as for a terminal. */
json_t *document_text(struct document *document, const char *text);

/* Null for a NaN or an infinity. */
json_t *document_real(double value);
json_t *document_location(struct document *document, struct location location);
json_t *document_integers(const int64_t *integers, int count);

/* Jansson gives NULL when memory runs out, and json_pack passes that on. So does this, so that it is noticed once,
 * when the whole value is written. */
void document_append(json_t **list, json_t *item);
