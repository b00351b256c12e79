/* What a module's attributes say about the machine that it is for. */
#pragma once

#include "ops/op.h"

/* The reader files these under today's keys, whatever the text's own spelling, and the device op as an attribute. */
#define KEY_SYSTEM "ttcore.system_desc"
#define KEY_MESHES "ttcore.meshes"
#define KEY_DEVICE "ttcore.device"

/* Marks a description that tt-lower wrote only because upstream's tools need one, and which gives way to any other. */
#define KEY_ASSUMED "ttpipe.assumed_system"

/* The chip is the one that the module describes, else the system's if that is not NULL, else Wormhole. */
bool module_target(const struct module *module, const struct system *system, struct target *target, struct diag *diag);

/* Whether that is the first. */
bool module_keeps_own_chip(const struct module *module, const struct system *system);

/* Whether an argument or result with these attributes is one chip's share. */
bool is_presharded(struct dict attrs);
void mark_presharded(struct module *module, struct dict *attrs);

/* Whether an argument with these attributes is the same in every run, as a weight is. */
bool is_parameter(struct dict attrs);
