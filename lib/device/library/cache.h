/* The library's writes into a cache of keys or values. All work in place. */
#pragma once

#include "device/plan.h"

void library_update_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input,
                          int64_t batch_offset);
void library_fill_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input);

/* `page_table` may be NULL. */
void library_paged_update_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input,
                                struct device_tensor positions, const struct device_tensor *page_table,
                                bool shares_cache);
void library_paged_fill_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input,
                              struct device_tensor page_table);
