#include "tensor_files/pack.h"

#include "io/libarchive.h"
#include "io/unpack.h"
#include "io/utf8.h"
#include "tensor_files/elements.h"
#include "tensor_files/names.h"
#include "tensor_files/npy.h"

#define TAR_OPTIONS "xattrheader=SCHILY" /* of the two kinds, the one that GNU tar does not warn about */

static const struct kind {
    const char *extension;
    int format, filter;
    const char *options;
} kinds[] = {
    { ".npz", ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, "compression=store" },
    { ".tar", ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_NONE, TAR_OPTIONS },
    { ".tar.gz", ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_GZIP, TAR_OPTIONS ",!timestamp" },
    { ".tgz", ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_GZIP, TAR_OPTIONS ",!timestamp" },
    { ".tar.xz", ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_XZ, TAR_OPTIONS },
    { ".tar.zst", ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_ZSTD, TAR_OPTIONS },
    { ".tar.bz2", ARCHIVE_FORMAT_TAR_PAX_RESTRICTED, ARCHIVE_FILTER_BZIP2, TAR_OPTIONS },
};

struct pack {
    struct output *output;
    struct arena *arena;
    void *room;
    struct archive *archive;
    struct archive_entry *entry;
    locale_t utf8;
    bool is_abandoned;
};

static const struct kind *kind_named_by(const char *path)
{
    for (const struct kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
        if (path_has_extension(path, kind->extension))
            return kind;
    return NULL;
}

bool pack_is_named_by(const char *path)
{
    return kind_named_by(path);
}

static bool fail(struct pack *pack)
{
    const char *reason = pack->archive ? archive_error_string(pack->archive) : NULL;
    return !pack->output->has_failed && diag_trouble(pack->output->diag, "cannot write %s: %s", pack->output->path,
                                                     reason ? reason : "there is no memory");
}

/* libarchive leaks when a write fails as it closes, so it is never told. The output remembers. */
static la_ssize_t write_packed(struct archive *archive, void *context, const void *bytes, size_t size)
{
    struct pack *pack = context;
    if (!pack->is_abandoned)
        output_write(pack->output, bytes, size);
    return (la_ssize_t)size;
}

static bool start_archive(struct pack *pack)
{
    const struct kind *kind = kind_named_by(pack->output->path);
    struct archive *archive = pack->archive = archive_write_new();
    pack->entry = archive_entry_new();
    return (archive && pack->entry && archive_write_set_format(archive, kind->format) == ARCHIVE_OK &&
            archive_write_add_filter(archive, kind->filter) == ARCHIVE_OK &&
            archive_write_set_options(archive, kind->options) == ARCHIVE_OK &&
            archive_write_set_bytes_per_block(archive, 0) == ARCHIVE_OK &&
            archive_write_open(archive, pack, NULL, write_packed, NULL) == ARCHIVE_OK) ||
           fail(pack);
}

struct pack *pack_open(struct output *output, struct arena *arena, void *room)
{
    libarchive_load(arena->diag);
    struct pack *pack = arena_copy(arena, &(struct pack){ output, arena, room }, sizeof *pack);
    locale_t before = uselocale(pack->utf8 = utf8_open());
    bool has_started = start_archive(pack);
    uselocale(before);
    if (has_started)
        return pack;
    pack_close(pack, false);
    return NULL;
}

static bool write_content(void *context, const void *bytes, size_t size)
{
    struct pack *pack = context;
    return (archive_write_data(pack->archive, bytes, size) == (la_ssize_t)size && !pack->output->has_failed) ||
           fail(pack);
}

bool pack_add(struct pack *pack, const struct named_tensor *named)
{
    struct npy_header header = npy_header(&named->tensor);
    enum dtype dtype = npy_dtype(named->tensor.dtype);
    struct archive_entry *entry = archive_entry_clear(pack->entry);
    archive_entry_copy_pathname(entry, name_to_file_name(pack->arena, named->name, ".npy"));
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (int64_t)header.size + tensor_count(&named->tensor) * dtype_size(dtype));
    if (named->label)
        archive_entry_xattr_add_entry(entry, LABEL_ATTRIBUTE, named->label, strlen(named->label));
    locale_t before = uselocale(pack->utf8);
    int status = archive_write_header(pack->archive, entry);
    uselocale(before);
    return (status >= ARCHIVE_WARN || fail(pack)) && write_content(pack, header.bytes, header.size) &&
           elements_emit(named->tensor, dtype, pack->room, write_content, pack);
}

bool pack_close(struct pack *pack, bool is_whole)
{
    pack->is_abandoned = !is_whole;
    is_whole = is_whole && (archive_write_close(pack->archive) == ARCHIVE_OK || fail(pack));
    archive_write_free(pack->archive);
    archive_entry_free(pack->entry);
    utf8_close(pack->utf8);
    return is_whole;
}
