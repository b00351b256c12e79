/* Writes the machine into a module, in today's spelling and as whole as upstream's tools want it. */
#pragma once

#include "device/chip.h"
#include "ir/ir.h"

/* Gives it a system description and a device op. Its own stay if they are of today and describe the target, which
 * module_target gave for `system`. Unless the module `depends_on_chip`, one that nobody asked for is marked assumed. */
void module_describe_target(struct module *module, const struct target *target, const struct system *system,
                            bool depends_on_chip);

void module_describe_mesh(struct module *module, struct mesh mesh);
