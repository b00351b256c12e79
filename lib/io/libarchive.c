#include "io/libarchive.h"

#include <dlfcn.h>

/* The name has been the same since release 3.1. */
void libarchive_load(struct diag *diag)
{
    if (dlopen("libarchive.so.13", RTLD_LAZY | RTLD_GLOBAL))
        return;
    diag_trouble(diag, "archives and compression need libarchive: %s", dlerror());
    longjmp(*diag->escape, 1);
}

void *libarchive_find(const char *name)
{
    void *function = dlsym(RTLD_DEFAULT, name);
    assert(function);
    return function;
}
