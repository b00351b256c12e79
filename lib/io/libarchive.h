/* libarchive, loaded when it is first needed. It brings a dozen libraries with it, libxml2, ICU and libstdc++ among
 * them, and to load those takes twice as long as all the rest of a command's start. Most pipes see no archive. */
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "support/diag.h"

/* Comes before any call of the functions below. If the library is not installed, it unwinds: see diag_guard. */
void libarchive_load(struct diag *diag);

void *libarchive_find(const char *name);

#define LIBARCHIVE(function) ((__typeof__(&(function)))libarchive_find(#function))

#define archive_entry_clear LIBARCHIVE(archive_entry_clear)
#define archive_entry_copy_pathname LIBARCHIVE(archive_entry_copy_pathname)
#define archive_entry_filetype LIBARCHIVE(archive_entry_filetype)
#define archive_entry_free LIBARCHIVE(archive_entry_free)
#define archive_entry_hardlink LIBARCHIVE(archive_entry_hardlink)
#define archive_entry_is_encrypted LIBARCHIVE(archive_entry_is_encrypted)
#define archive_entry_new LIBARCHIVE(archive_entry_new)
#define archive_entry_pathname LIBARCHIVE(archive_entry_pathname)
#define archive_entry_set_filetype LIBARCHIVE(archive_entry_set_filetype)
#define archive_entry_set_mode LIBARCHIVE(archive_entry_set_mode)
#define archive_entry_set_size LIBARCHIVE(archive_entry_set_size)
#define archive_entry_size LIBARCHIVE(archive_entry_size)
#define archive_entry_sparse_count LIBARCHIVE(archive_entry_sparse_count)
#define archive_entry_xattr_add_entry LIBARCHIVE(archive_entry_xattr_add_entry)
#define archive_entry_xattr_next LIBARCHIVE(archive_entry_xattr_next)
#define archive_entry_xattr_reset LIBARCHIVE(archive_entry_xattr_reset)
#define archive_error_string LIBARCHIVE(archive_error_string)
#define archive_filter_bytes LIBARCHIVE(archive_filter_bytes)
#define archive_filter_code LIBARCHIVE(archive_filter_code)
#define archive_format_name LIBARCHIVE(archive_format_name)
#define archive_read_data LIBARCHIVE(archive_read_data)
#define archive_read_free LIBARCHIVE(archive_read_free)
#define archive_read_header_position LIBARCHIVE(archive_read_header_position)
#define archive_read_new LIBARCHIVE(archive_read_new)
#define archive_read_next_header LIBARCHIVE(archive_read_next_header)
#define archive_read_open LIBARCHIVE(archive_read_open)
#define archive_read_open_memory LIBARCHIVE(archive_read_open_memory)
#define archive_read_set_options LIBARCHIVE(archive_read_set_options)
#define archive_read_support_filter_all LIBARCHIVE(archive_read_support_filter_all)
#define archive_read_support_format_raw LIBARCHIVE(archive_read_support_format_raw)
#define archive_read_support_format_tar LIBARCHIVE(archive_read_support_format_tar)
#define archive_read_support_format_zip_seekable LIBARCHIVE(archive_read_support_format_zip_seekable)
#define archive_write_add_filter LIBARCHIVE(archive_write_add_filter)
#define archive_write_add_filter_b64encode LIBARCHIVE(archive_write_add_filter_b64encode)
#define archive_write_add_filter_gzip LIBARCHIVE(archive_write_add_filter_gzip)
#define archive_write_close LIBARCHIVE(archive_write_close)
#define archive_write_data LIBARCHIVE(archive_write_data)
#define archive_write_free LIBARCHIVE(archive_write_free)
#define archive_write_header LIBARCHIVE(archive_write_header)
#define archive_write_new LIBARCHIVE(archive_write_new)
#define archive_write_open LIBARCHIVE(archive_write_open)
#define archive_write_open_FILE LIBARCHIVE(archive_write_open_FILE)
#define archive_write_set_bytes_in_last_block LIBARCHIVE(archive_write_set_bytes_in_last_block)
#define archive_write_set_bytes_per_block LIBARCHIVE(archive_write_set_bytes_per_block)
#define archive_write_set_format LIBARCHIVE(archive_write_set_format)
#define archive_write_set_format_raw LIBARCHIVE(archive_write_set_format_raw)
#define archive_write_set_options LIBARCHIVE(archive_write_set_options)
