/* What a module's attributes say about the machine that it is for. */
#pragma once

#include "ops/op.h"

/* The reader files these under today's keys, whatever the text's own spelling, and the device op as an attribute. */
#define KEY_SYSTEM "ttcore.system_desc"
#define KEY_MESHES "ttcore.meshes"
#define KEY_DEVICE "ttcore.device"

/* The chip is the one that the module describes, else `arch` if that is not NULL, else Wormhole. */
bool module_target(const struct module *module, const enum arch *arch, struct target *target, struct diag *diag);

/* Whether an argument or result with these attributes is one chip's share. */
bool is_presharded(struct dict attrs);

/* Gives a module that has none a description of the target's chips. */
void module_describe_target(struct module *module, const struct target *target);

void module_describe_mesh(struct module *module, struct mesh mesh);
