/* gzip goes through zlib, because libarchive does not compare its checksum. All else goes through libarchive. */
#define ZLIB_CONST
#include <limits.h>
#include <zlib.h>

#include "io/feed.h"
#include "io/unpack.h"
#include "support/text.h"

enum { GZIP_WINDOW_BITS = 16 + MAX_WBITS };

struct decompression {
    struct source plain;
    struct feed feed;
    struct quota *quota;
    z_stream zlib;
    bool is_between_parts;
    struct archive *archive;
    source_reader *read;
    void *context;
};

bool quota_add_member(struct quota *quota, struct source *source)
{
    return ++quota->members <= LIMIT_MEMBERS ||
           source_error(source, "has more than the limit of %d members", LIMIT_MEMBERS);
}

bool quota_add_unpacked(struct quota *quota, struct source *source, uint64_t size)
{
    if (size > (uint64_t)(LIMIT_UNPACKED - quota->unpacked))
        return source_error(source, "unpacks to more than the limit of %s", bytes_phrase(LIMIT_UNPACKED).text);
    quota->unpacked += (int64_t)size;
    return true;
}

static size_t fail(struct decompression *job, const char *reason)
{
    source_error(job->feed.source, "cannot be decompressed: %s", reason ? reason : "it is damaged");
    job->plain.has_failed = true;
    return 0;
}

/* A gzip file may be several, joined, and tar programs may pad it with zeros. */
static size_t fill_from_zlib(struct source *plain, char *to, size_t size)
{
    struct decompression *job = plain->state;
    z_stream *zlib = &job->zlib;
    uInt room = zlib->avail_out = (uInt)smaller((int64_t)size, INT_MAX);
    zlib->next_out = (Bytef *)to;
    while (zlib->avail_out == room) {
        if (!zlib->avail_in) {
            struct span packed = source_next(job->feed.source, job->feed.room, sizeof job->feed.room);
            if (!packed.size)
                return job->is_between_parts && !job->feed.source->has_failed ? 0 : fail(job, "it is cut short");
            zlib->next_in = (const Bytef *)packed.data;
            zlib->avail_in = (uInt)packed.size;
        }
        if (job->is_between_parts && !*zlib->next_in) {
            zlib->next_in++;
            zlib->avail_in--;
            continue;
        }
        int status = inflate(zlib, Z_NO_FLUSH);
        job->is_between_parts = status == Z_STREAM_END;
        if (status != Z_OK && (status != Z_STREAM_END || inflateReset(zlib) != Z_OK))
            return fail(job, zlib->msg);
    }
    return quota_add_unpacked(job->quota, plain, room - zlib->avail_out) ? room - zlib->avail_out : 0;
}

static size_t fill_from_archive(struct source *plain, char *to, size_t size)
{
    struct decompression *job = plain->state;
    la_ssize_t count = archive_read_data(job->archive, to, size);
    if (count < 0)
        return fail(job, archive_error_string(job->archive));
    return !plain->is_compressed || quota_add_unpacked(job->quota, plain, (size_t)count) ? (size_t)count : 0;
}

static bool read_decompressed(void *context)
{
    struct decompression *job = context;
    return job->read(job->context, &job->plain) && !job->plain.has_failed;
}

static bool read_gzip(struct decompression *job)
{
    job->plain.fill = fill_from_zlib;
    if (inflateInit2(&job->zlib, GZIP_WINDOW_BITS) != Z_OK)
        return fail(job, "there is no memory");
    bool succeeded = diag_guard(job->plain.heap->diag, read_decompressed, job);
    inflateEnd(&job->zlib);
    return succeeded;
}

static bool read_filtered(struct decompression *job, source_reader *read_plain)
{
    struct source *packed = job->feed.source;
    struct span all = packed->at_hand;
    struct archive_entry *entry;
    job->plain.fill = fill_from_archive;
    archive_read_support_filter_all(job->archive);
    archive_read_support_format_raw(job->archive);
    if (feed_open(&job->feed, job->archive) != ARCHIVE_OK ||
        archive_read_next_header(job->archive, &entry) != ARCHIVE_OK)
        return fail(job, archive_error_string(job->archive));
    if (archive_filter_code(job->archive, 0) == ARCHIVE_FILTER_NONE) {
        job->read = read_plain;
        job->plain.is_compressed = packed->is_compressed;
        if (!packed->fill)
            job->plain = (struct source){ packed->name, packed->heap, all };
    }
    return diag_guard(packed->heap->diag, read_decompressed, job);
}

/* Each compressed format has a control character, or a byte that UTF-8 lacks, among its first few. */
static bool is_text(struct span start)
{
    for (size_t i = 0; i < start.size; i++)
        if ((uint8_t)start.data[i] < '\t' || (uint8_t)start.data[i] == 0x1F || (uint8_t)start.data[i] > 0xF4)
            return false;
    return true;
}

bool decompress(struct source *source, struct quota *quota, source_reader *read, source_reader *read_plain,
                void *context)
{
    struct decompression job = {
        .plain = { source->name, source->heap, .state = &job, .is_pipe = source->is_pipe, .is_compressed = true },
        .feed.source = source,
        .quota = quota,
        .read = read,
        .context = context,
    };
    if (span_starts_with(source_peek(source), "\x1f\x8b"))
        return read_gzip(&job);
    if (is_text(source_peek(source)))
        return read_plain(context, source);
    libarchive_load(source->heap->diag);
    job.archive = archive_read_new();
    bool succeeded = job.archive ? read_filtered(&job, read_plain) : fail(&job, "there is no memory");
    archive_read_free(job.archive);
    return succeeded;
}
