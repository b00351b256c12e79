#include "support/nearest.h"

#include "support/base.h"

enum { COMPARED_LENGTH = 128 };

static int edit_distance(const char *a, const char *b)
{
    int row[COMPARED_LENGTH + 1], length = (int)strnlen(b, COMPARED_LENGTH);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < COMPARED_LENGTH && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (a[i] != b[j - 1]);
            diagonal = row[j];
            row[j] = (int)smaller(replaced, smaller(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void nearest_offer(struct nearest *nearest, const char *candidate)
{
    int distance = edit_distance(nearest->wanted, candidate);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
