#include "report/document.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "io/libarchive.h"

enum { SCHEMA_VERSION = 1 };

/* The files beside this one, as mk/embed.mk spells them. */
static const unsigned char page_style[] = {
#include "report/page.css.inc"
};
static const unsigned char diff_style[] = {
#include "report/diff.css.inc"
};
static const unsigned char graph_script[] = {
#include "report/graph.js.inc"
};
static const unsigned char page_script[] = {
#include "report/page.js.inc"
};
static const unsigned char run_script[] = {
#include "report/run.js.inc"
};
static const unsigned char diff_script[] = {
#include "report/diff.js.inc"
};
static const unsigned char tune_script[] = {
#include "report/tune.js.inc"
};
static const unsigned char nothing[] = "";

/* What a tool's page has beside the style and the script that all share. */
static const struct page {
    const char *tool;
    const unsigned char *style, *helpers, *script;
} pages[] = {
    { "tt-run", nothing, nothing, run_script },
    { "tt-diff", diff_style, graph_script, diff_script },
    { "tt-bisect", diff_style, graph_script, diff_script },
    { "tt-tune", nothing, nothing, tune_script },
};

static const struct page *page_of(const struct document *document)
{
    const struct page *page = pages;
    while (!same_text(page->tool, document->tool)) {
        page++;
        assert(page < pages + COUNT_OF(pages));
    }
    return page;
}

bool document_form_of(const char *path, enum document_form *form, struct diag *diag)
{
    const char *extension = strrchr(path, '.');
    if (extension && strcasecmp(extension, ".json") == 0)
        *form = DOCUMENT_JSON;
    else if (extension && (strcasecmp(extension, ".html") == 0 || strcasecmp(extension, ".htm") == 0))
        *form = DOCUMENT_HTML;
    else
        return diag_trouble(diag, "the name of a report must end in .html or .json, and '%s' does not", path);
    return true;
}

/* The file's own errors are noticed when it is closed. */
static void put(struct document *document, const char *text, size_t length)
{
    if (document->packer)
        archive_write_data(document->packer, text, length);
    else
        fwrite(text, 1, length, document->file);
}

static void put_string(struct document *document, const char *text)
{
    put(document, text, strlen(text));
}

/* What follows goes through gzip and base64. */
static void start_packing(struct document *document)
{
    libarchive_load(document->arena->diag);
    struct archive *packer = archive_write_new();
    struct archive_entry *entry = archive_entry_new();
    if (entry)
        archive_entry_set_filetype(entry, AE_IFREG);
    bool is_open = packer && entry && archive_write_set_format_raw(packer) == ARCHIVE_OK &&
                   archive_write_add_filter_gzip(packer) == ARCHIVE_OK &&
                   archive_write_add_filter_b64encode(packer) == ARCHIVE_OK &&
                   archive_write_set_options(packer, "gzip:!timestamp") == ARCHIVE_OK &&
                   archive_write_set_bytes_in_last_block(packer, 1) == ARCHIVE_OK &&
                   archive_write_open_FILE(packer, document->file) == ARCHIVE_OK &&
                   archive_write_header(packer, entry) == ARCHIVE_OK;
    archive_entry_free(entry);
    if (!is_open) {
        archive_write_free(packer);
        diag_out_of_memory(document->arena->diag, BUFSIZ);
    }
    document->packer = packer;
}

/* A '<' can only be in a string, where its escape means the same and cannot end the page's script element. */
static void put_json(struct document *document, json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(9));
    json_decref(value);
    if (!text)
        diag_out_of_memory(document->arena->diag, BUFSIZ);
    const char *next = text;
    for (const char *bracket; document->form == DOCUMENT_HTML && (bracket = strchr(next, '<')); next = bracket + 1) {
        put(document, next, (size_t)(bracket - next));
        put_string(document, "\\u003c");
    }
    put_string(document, next);
    free(text);
}

static void put_key(struct document *document, const char *key)
{
    put_string(document, phrase_printf("%s,\n\"%s\":", document->is_in_list ? "]" : "", key).text);
    document->is_in_list = false;
}

/* The verdict is in the markup, so that it shows without scripts. The policy forbids every fetch. */
static void put_page_head(struct document *document)
{
    struct text summary = { .arena = document->arena };
    text_escaped(&summary, document->summary, ESCAPE_MARKUP);
    fprintf(document->file,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta http-equiv=\"Content-Security-Policy\""
            " content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>%s: %s</title>\n<style>\n%s%s</style>\n<main>\n"
            "<header class=\"%s\"><p class=\"tool\">%s</p><h1>%s</h1></header>\n"
            "<noscript>The rest of this page needs JavaScript.</noscript>\n</main>\n"
            "<script type=\"application/%s\" id=\"data\">\n",
            document->tool, text_string(&summary), (const char *)page_style, (const char *)page_of(document)->style,
            document->status != STATUS_OK ? "bad"
            : document->has_caveat        ? "doubtful"
                                          : "good",
            document->tool, text_string(&summary), document->is_large ? "gzip" : "json");
    if (document->is_large)
        start_packing(document);
}

void document_begin(struct document *document)
{
    if (document->form == DOCUMENT_HTML)
        put_page_head(document);
    put_string(document, phrase_printf("{\"schema\":%d", SCHEMA_VERSION).text);
    document_member(document, "tool", json_string(document->tool));
    document_member(document, "status", json_integer(document->status));
    document_member(document, "summary", document_text(document, document->summary));
}

void document_member(struct document *document, const char *key, json_t *value)
{
    put_key(document, key);
    put_json(document, value);
}

void document_list(struct document *document, const char *key)
{
    put_key(document, key);
    put_string(document, "[");
    document->is_in_list = true;
    document->needs_comma = false;
}

void document_item(struct document *document, json_t *value)
{
    put_string(document, document->needs_comma ? ",\n" : "\n");
    document->needs_comma = true;
    put_json(document, value);
}

/* Only a module may wait for the browser's gzip. The base64 lies between a first and a last line of libarchive's. */
static const char *script_start(const struct document *document)
{
    if (!document->is_large)
        return "<script>\n\"use strict\";\nconst report = JSON.parse(document.getElementById(\"data\").textContent);\n";
    return "<script type=\"module\">\n"
           "const packed = atob(document.getElementById(\"data\").textContent.trim().split(\"\\n\").slice(1, "
           "-1).join(\"\"));\n"
           "const zipped = new Uint8Array(packed.length).map((_, i) => packed.charCodeAt(i));\n"
           "const report = await new Response(new Response(zipped).body.pipeThrough(new "
           "DecompressionStream(\"gzip\"))).json();\n";
}

void document_end(struct document *document)
{
    put_string(document, document->is_in_list ? "]}\n" : "}\n");
    if (document->packer)
        archive_write_free(document->packer);
    document->packer = NULL;
    if (document->form == DOCUMENT_HTML)
        fprintf(document->file, "</script>\n%s%s%s%s</script>\n", script_start(document), (const char *)page_script,
                (const char *)page_of(document)->helpers, (const char *)page_of(document)->script);
}

json_t *document_text(struct document *document, const char *text)
{
    json_t *string = text ? json_string(text) : json_null();
    if (string)
        return string;
    struct text escaped = { .arena = document->arena };
    text_escaped(&escaped, text, ESCAPE_TERMINAL);
    return json_string(text_string(&escaped));
}

json_t *document_real(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *document_location(struct document *document, struct location location)
{
    if (!location.file && !location.line)
        return json_null();
    const struct model_place *model = location.model;
    json_t *in_model = model ? json_pack("{so so sI}", "name", document_text(document, model->name), "file",
                                         document_text(document, model->file), "line", (json_int_t)model->line)
                             : NULL;
    return json_pack("{so sI sI so*}", "file", document_text(document, location.file), "line",
                     (json_int_t)location.line, "column", (json_int_t)location.column, "model", in_model);
}

json_t *document_integers(const int64_t *integers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        document_append(&list, json_integer(integers[i]));
    return list;
}

void document_append(json_t **list, json_t *item)
{
    if (json_array_append_new(*list, item) != 0) {
        json_decref(*list);
        *list = NULL;
    }
}
