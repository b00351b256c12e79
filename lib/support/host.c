#include "support/host.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/sysinfo.h>

/* The numbers on the first line of a cgroup file. "max", like a missing file, reads as 0. */
static void read_quota(const char *path, int64_t *first, int64_t *second)
{
    char line[64] = "", *rest;
    FILE *file = fopen(path, "re");
    if (file) {
        if (!fgets(line, sizeof line, file))
            *line = '\0';
        fclose(file);
    }
    *first = strtoll(line, &rest, 10);
    *second = strtoll(rest, NULL, 10);
}

int host_cpus(void)
{
    cpu_set_t allowed;
    int cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : get_nprocs();
    int64_t quota, period, unused;
    read_quota("/sys/fs/cgroup/cpu.max", &quota, &period);
    if (!period) { /* the first version of cgroups */
        read_quota("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", &quota, &unused);
        read_quota("/sys/fs/cgroup/cpu/cpu.cfs_period_us", &period, &unused);
    }
    return quota > 0 && period > 0 ? (int)smaller(cpus, divide_up(quota, period)) : cpus;
}

int64_t host_memory(void)
{
    struct sysinfo system;
    int64_t memory =
        sysinfo(&system) == 0 ? (int64_t)((system.totalram + system.totalswap) * system.mem_unit) : INT64_MAX;
    int64_t quota, unused;
    read_quota("/sys/fs/cgroup/memory.max", &quota, &unused);
    if (!quota)
        read_quota("/sys/fs/cgroup/memory/memory.limit_in_bytes", &quota, &unused);
    return quota > 0 ? smaller(memory, quota) : memory;
}
