/* Compression, archives and folders: what holds other files. Nothing is ever unpacked onto the disk. */
#pragma once

#include "io/source.h"
#include "support/bounds.h"

/* What one input has used of its limits. */
struct quota {
    int64_t unpacked, members;
};

bool quota_add_member(struct quota *quota, struct source *source);
bool quota_add_unpacked(struct quota *quota, struct source *source, uint64_t size);

/* Gives `read` the decompressed bytes. If the source is not compressed, it gives them to `read_plain` as they are. */
bool decompress(struct source *source, struct quota *quota, source_reader *read, source_reader *read_plain,
                void *context);

struct member {
    const char *path;
    const char *label; /* or NULL */
    struct span content;
    const char *file; /* its own path on the disk, or NULL in an archive */
    bool is_needed;   /* it must hold tensors, whatever its name */
};

/* The regular files of an archive or a folder. Their buffers have no owner. Start one as { .arena, .quota }. */
struct members {
    struct arena *arena;
    struct quota *quota;
    ARRAY(struct member) list;
};

bool tar_recognize(struct span start);
bool zip_recognize(struct span start);

bool members_of_archive(struct members *members, struct source *source);
bool members_of_folder(struct members *members, struct source *folder);

/* A tar member's label is this extended attribute. */
#define LABEL_ATTRIBUTE "user.ttir.name"
