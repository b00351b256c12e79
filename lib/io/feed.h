/* Lets libarchive read a source. */
#pragma once

#include "io/libarchive.h"
#include "io/source.h"

struct feed {
    struct source *source;
    uint64_t given, limit; /* the limit, unless it is 0, bounds the search for a header */
    char room[32 << 10];
};

static inline la_ssize_t feed_next(struct archive *archive, void *context, const void **bytes)
{
    struct feed *feed = context;
    struct span next = source_next(feed->source, feed->room, sizeof feed->room);
    *bytes = next.data;
    feed->given += next.size;
    if (feed->limit && feed->given > feed->limit)
        source_error(feed->source, "goes on long after the end of the archive");
    return feed->source->has_failed ? ARCHIVE_FATAL : (la_ssize_t)next.size;
}

/* As archive_read_open. Where all is at hand, the archive may seek, and what it skips is not touched. */
static inline int feed_open(struct feed *feed, struct archive *archive)
{
    struct span all = feed->source->at_hand;
    return feed->source->fill ? archive_read_open(archive, feed, NULL, feed_next, NULL)
                              : archive_read_open_memory(archive, all.data, all.size);
}
