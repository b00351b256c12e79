/* libarchive converts members' names to and from the thread's character set. Ours are UTF-8 whatever the user's locale
 * is, so calls that handle names run under uselocale with this one. */
#pragma once

#include <locale.h>

static inline locale_t utf8_open(void)
{
    return newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

static inline void utf8_close(locale_t utf8)
{
    if (utf8)
        freelocale(utf8);
}
