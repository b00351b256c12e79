/* Lists the files in an archive or a folder. Those that are stored as they are stay where they are, untouched. */
#include <errno.h>
#include <fts.h>
#include <stdlib.h>

#include "io/feed.h"
#include "io/unpack.h"
#include "io/utf8.h"
#include "support/map.h"

enum {
    TAR_BLOCK = 512,
    TAR_CHECKSUM_OFFSET = 148,
    TAR_CHECKSUM_SIZE = 8,
    EMPTY_ZIP_SIZE = 22, /* which libarchive does not recognize */
    MOST_TAR_PADDING = 64 << 20,
    /* A smaller zip member is copied instead, which lets libarchive compare its checksum. */
    WORTH_LEAVING = 256 << 10,
};

struct listing {
    struct members *members;
    struct feed feed;
    struct archive *archive;
    bool is_zip;
    struct map by_path; /* for hard links */
};

/* The oldest tar format has no magic, but each has the checksum. An empty archive is zeros. */
bool tar_recognize(struct span start)
{
    if (start.size < TAR_BLOCK)
        return false;
    char stored[TAR_CHECKSUM_SIZE + 1] = "";
    long sum = 0;
    memcpy(stored, start.data + TAR_CHECKSUM_OFFSET, TAR_CHECKSUM_SIZE);
    for (int i = 0; i < TAR_BLOCK; i++)
        if (i < TAR_CHECKSUM_OFFSET || i >= TAR_CHECKSUM_OFFSET + TAR_CHECKSUM_SIZE)
            sum += (unsigned char)start.data[i];
    return !sum || strtol(stored, NULL, 8) == sum + (long)TAR_CHECKSUM_SIZE * ' ';
}

bool zip_recognize(struct span start)
{
    return span_starts_with(start, "PK\3\4") || span_starts_with(start, "PK\5\6");
}

static bool fail(struct listing *listing, struct source *about)
{
    const char *reason = archive_error_string(listing->archive);
    about->has_failed |= listing->feed.source->has_failed;
    source_error(about, "is cut short or damaged%s%s", reason ? ": " : "", reason ? reason : "");
    listing->feed.source->has_failed = true;
    return false;
}

static size_t fill_from_member(struct source *member, char *to, size_t size)
{
    struct listing *listing = member->state;
    la_ssize_t count = archive_read_data(listing->archive, to, size);
    return count < 0 ? fail(listing, member) : (size_t)count;
}

static bool can_stay(struct listing *listing, struct archive_entry *entry)
{
    if (listing->feed.source->fill || archive_entry_sparse_count(entry) || archive_entry_is_encrypted(entry))
        return false;
    return !listing->is_zip || (archive_entry_size(entry) >= WORTH_LEAVING &&
                                strstr(archive_format_name(listing->archive), "(uncompressed)"));
}

static bool load_member(struct listing *listing, struct archive_entry *entry, struct member *member)
{
    struct source *whole = listing->feed.source;
    struct source source = { arena_printf(listing->members->arena, "%s(%s)", whole->name, member->path), whole->heap };
    size_t size = (size_t)archive_entry_size(entry), offset = (size_t)archive_filter_bytes(listing->archive, 0);
    if (can_stay(listing, entry)) {
        source.at_hand = span_part(whole->at_hand, offset, whole->at_hand.size - offset);
        buffer_evict(source.at_hand.buffer, source.at_hand.data, size); /* what came in with its header */
        return source_take(&source, size, &member->content);
    }
    source.fill = fill_from_member;
    source.state = listing;
    /* A decompressor counts the bytes as they pass. Even so, a size that is past the limit is refused at once. */
    struct quota trial = *listing->members->quota;
    if (!quota_add_unpacked(whole->is_compressed ? &trial : listing->members->quota, &source, size) ||
        !source_take(&source, size, &member->content))
        return false;
    return source_peek(&source).size ? source_error(&source, "is longer than it says") : !source.has_failed;
}

static const char *label_of(struct archive_entry *entry, struct arena *arena)
{
    const char *name;
    const void *value;
    size_t size;
    archive_entry_xattr_reset(entry);
    while (archive_entry_xattr_next(entry, &name, &value, &size) == ARCHIVE_OK)
        if (same_text(name, LABEL_ATTRIBUTE))
            return arena_substring(arena, value, size);
    return NULL;
}

/* A symbolic link is listed as empty: it is a stray, or an error if its name promises a tensor. */
static bool add_entry(struct listing *listing, struct archive_entry *entry)
{
    struct members *members = listing->members;
    const char *path = archive_entry_pathname(entry), *link = archive_entry_hardlink(entry);
    if (!path)
        return source_error(listing->feed.source, "has a member whose name cannot be read");
    if (archive_entry_filetype(entry) == AE_IFDIR)
        return true;
    struct member member = { arena_string(members->arena, path), label_of(entry, members->arena), { "" } };
    const struct span *linked = link ? map_get(&listing->by_path, link, strlen(link)) : NULL;
    if (linked)
        member.content = *linked;
    if (linked ? !quota_add_unpacked(members->quota, listing->feed.source, linked->size)
               : archive_entry_filetype(entry) == AE_IFREG && !load_member(listing, entry, &member))
        return false;
    *map_slot(&listing->by_path, member.path, strlen(member.path)) =
        arena_copy(members->arena, &member.content, sizeof member.content);
    ARRAY_PUSH(members->arena, &members->list, member);
    return true;
}

/* libarchive takes a tar file that stops between two members as whole. */
static bool check_tar_end(struct listing *listing)
{
    return archive_filter_bytes(listing->archive, 0) > archive_read_header_position(listing->archive) ||
           source_error(listing->feed.source, "is cut short: the archive has no end");
}

/* torch.save can leave checksums out, and writes zeros then. The last entry of the directory tells. */
static bool lacks_checksums(struct span zip)
{
    enum { CHECKSUM_OFFSET = 16, SIZE_OFFSET = 24, ENTRY_SIZE = 46, SEARCHED = 1024 };
    for (size_t back = ENTRY_SIZE; back <= zip.size && back < SEARCHED; back++) {
        const char *entry = zip.data + zip.size - back;
        if (memcmp(entry, "PK\1\2", 4) == 0)
            return !load_unsigned(entry + CHECKSUM_OFFSET, 4) && load_unsigned(entry + SIZE_OFFSET, 4);
    }
    return false;
}

/* A tar file is read past its end, so that no member is lost behind a zeroed header, and a compressor's checksum is
 * reached. */
static bool list_archive(void *context)
{
    struct listing *listing = context;
    struct source *source = listing->feed.source;
    if (listing->is_zip) {
        archive_read_support_format_zip_seekable(listing->archive);
        if (lacks_checksums(source->at_hand))
            archive_read_set_options(listing->archive, "ignorecrc32");
    } else {
        archive_read_support_format_tar(listing->archive);
        archive_read_set_options(listing->archive, "read_concatenated_archives");
    }
    if (feed_open(&listing->feed, listing->archive) != ARCHIVE_OK)
        return fail(listing, source);
    for (;;) {
        struct archive_entry *entry;
        listing->feed.limit = listing->feed.given + MOST_TAR_PADDING;
        int status = archive_read_next_header(listing->archive, &entry);
        listing->feed.limit = 0;
        if (status == ARCHIVE_EOF)
            return listing->is_zip || check_tar_end(listing);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return fail(listing, source);
        if (!quota_add_member(listing->members->quota, source) || !add_entry(listing, entry))
            return false;
    }
}

/* A zip file is known only from its end, so it must be all at hand. */
bool members_of_archive(struct members *members, struct source *source)
{
    struct listing listing = {
        members, { source }, .is_zip = zip_recognize(source_peek(source)), .by_path.arena = members->arena
    };
    if (listing.is_zip && !source_gather(source))
        return false;
    if (span_starts_with(source->at_hand, "PK\5\6") && source->at_hand.size == EMPTY_ZIP_SIZE)
        return true;
    libarchive_load(source->heap->diag);
    listing.archive = archive_read_new();
    if (!listing.archive)
        diag_out_of_memory(source->heap->diag, TAR_BLOCK);
    locale_t utf8 = utf8_open(), before = uselocale(utf8);
    bool succeeded = diag_guard(source->heap->diag, list_archive, &listing);
    uselocale(before);
    utf8_close(utf8);
    archive_read_free(listing.archive);
    buffer_evict(source->at_hand.buffer, source->at_hand.data, source->at_hand.size);
    return succeeded;
}

struct walk {
    struct members *members;
    struct source *folder;
    FTS *tree;
};

static bool add_file(struct walk *walk, const FTSENT *file)
{
    struct members *members = walk->members;
    const char *below = file->fts_path + strlen(walk->folder->name);
    struct member member = { arena_string(members->arena, below + strspn(below, "/")), .content = { "" },
                             .file = arena_string(members->arena, file->fts_path) };
    if (file->fts_info == FTS_F && !source_load(member.file, walk->folder->heap, &member.content))
        return false;
    ARRAY_PUSH(members->arena, &members->list, member);
    return true;
}

static bool walk_folder(void *context)
{
    struct walk *walk = context;
    for (FTSENT *file; (file = fts_read(walk->tree));) {
        int kind = file->fts_info;
        if (!quota_add_member(walk->members->quota, walk->folder))
            return false;
        if (file->fts_level > 0 && file->fts_name[0] == '.')
            fts_set(walk->tree, file, FTS_SKIP);
        else if (kind == FTS_DNR || kind == FTS_ERR || kind == FTS_NS)
            return source_error(walk->folder, "cannot read %s: %s", file->fts_path, strerror(file->fts_errno));
        else if ((kind == FTS_F || kind == FTS_SLNONE) && !add_file(walk, file))
            return false;
    }
    return true;
}

static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strverscmp((*a)->fts_name, (*b)->fts_name);
}

bool members_of_folder(struct members *members, struct source *folder)
{
    char *roots[] = { (char *)folder->name, NULL };
    struct walk walk = { members, folder, fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, compare_names) };
    if (!walk.tree)
        return source_error(folder, "cannot be read: %s", strerror(errno));
    bool succeeded = diag_guard(folder->heap->diag, walk_folder, &walk);
    fts_close(walk.tree);
    return succeeded;
}
