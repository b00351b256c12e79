/* Models as the Hugging Face hub publishes them: one file of weights, or shards and their index, among a tokenizer,
 * the state of training, and the same weights again for other frameworks. */
#pragma once

#include "io/unpack.h"

/* If the members are a model's, drops all but its weights and the tensor files that a user has put beside them. */
bool model_keep_weights(struct members *members, struct source *whole);

bool path_is_shard_index(const char *path);

/* Lists the files that an index names, which lie beside it. */
bool members_of_index(struct members *members, struct source *index);
