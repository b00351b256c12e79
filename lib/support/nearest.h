/* Finds the known name that a misspelt one was probably meant to be. */
#pragma once

/* Start one as { .wanted = name }, offer it every candidate, then read `best`: NULL if there were none. */
struct nearest {
    const char *wanted, *best;
    int distance;
};

void nearest_offer(struct nearest *nearest, const char *candidate);
