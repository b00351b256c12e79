/* Workers spin for a moment after a task set, since the next op is usually microseconds away, and then sleep. The
 * caller waits only for workers that joined the set, so one that the system has not scheduled delays nothing. */
#include "support/threads.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>

#include "support/bounds.h"
#include "support/host.h"

enum { SPINS_BEFORE_YIELD = 200, SPINS_BEFORE_SLEEP = 2000 };

/* Each worker starts on a run of tasks of its own, so that it can fetch ahead and meets the same part of a tensor from
 * op to op. It then helps with the others'. */
struct share {
    _Alignas(64) atomic_int_fast64_t next;
    int64_t end;
};

struct task_set {
    parallel_task *task;
    void *context;
    int share_count;
    struct share *shares;
};

static struct {
    int count, started;
    pthread_t workers[LIMIT_THREADS];
    pthread_mutex_t lock;
    pthread_cond_t wake;
    _Atomic(struct task_set *) tasks;
    atomic_uint generation;
    atomic_int numbered, working, sleeping;
    atomic_bool stopping;
} pool = { .lock = PTHREAD_MUTEX_INITIALIZER, .wake = PTHREAD_COND_INITIALIZER };

static void relax(int spins)
{
    if (spins >= SPINS_BEFORE_YIELD)
        sched_yield();
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
}

static void drain(struct task_set *tasks, int worker)
{
    for (int i = 0; i < tasks->share_count; i++) {
        struct share *share = &tasks->shares[(worker + i) % tasks->share_count];
        for (int64_t index; share->next < share->end && (index = atomic_fetch_add(&share->next, 1)) < share->end;)
            tasks->task(tasks->context, index, worker);
    }
}

static void await_generation_after(unsigned seen)
{
    for (int spins = 0; spins < SPINS_BEFORE_SLEEP; spins++) {
        if (pool.generation != seen)
            return;
        relax(spins);
    }
    pthread_mutex_lock(&pool.lock);
    pool.sleeping++;
    while (pool.generation == seen)
        pthread_cond_wait(&pool.wake, &pool.lock);
    pool.sleeping--;
    pthread_mutex_unlock(&pool.lock);
}

static void *work(void *unused)
{
    int worker = ++pool.numbered;
    for (unsigned seen = pool.generation; !pool.stopping; seen = pool.generation) {
        pool.working++;
        struct task_set *tasks = pool.tasks;
        if (tasks)
            drain(tasks, worker);
        pool.working--;
        await_generation_after(seen);
    }
    return unused;
}

static void announce(void)
{
    pool.generation++;
    if (!pool.sleeping)
        return;
    pthread_mutex_lock(&pool.lock);
    pthread_cond_broadcast(&pool.wake);
    pthread_mutex_unlock(&pool.lock);
}

/* A worker that cannot be started is no error: the others do its share. */
static void start_workers(void)
{
    sigset_t asynchronous, before;
    sigemptyset(&asynchronous);
    sigaddset(&asynchronous, SIGINT);
    sigaddset(&asynchronous, SIGTERM);
    sigaddset(&asynchronous, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &asynchronous, &before);
    while (pool.started < pool.count - 1 && pthread_create(&pool.workers[pool.started], NULL, work, NULL) == 0)
        pool.started++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void threads_set_count(int count)
{
    pool.stopping = true;
    announce();
    while (pool.started)
        pthread_join(pool.workers[--pool.started], NULL);
    pool.stopping = false;
    pool.numbered = 0;
    pool.count = (int)smaller(count, LIMIT_THREADS);
}

int threads_count(void)
{
    if (!pool.count)
        pool.count = (int)smaller(host_cpus(), LIMIT_THREADS);
    return pool.count;
}

void parallel_for(int64_t count, parallel_task *task, void *context)
{
    if (count <= 1 || threads_count() == 1) {
        for (int64_t index = 0; index < count; index++)
            task(context, index, 0);
        return;
    }
    struct share shares[LIMIT_THREADS];
    struct task_set tasks = { task, context, (int)smaller(count, pool.count), shares };
    for (int64_t i = 0, begin = 0; i < tasks.share_count; begin = shares[i++].end) {
        atomic_init(&shares[i].next, begin);
        shares[i].end = begin + divide_up(count - begin, tasks.share_count - i);
    }
    if (!pool.started)
        start_workers();
    assert(!pool.tasks);
    pool.tasks = &tasks;
    announce();
    drain(&tasks, 0);
    pool.tasks = NULL;
    for (int spins = 0; pool.working; spins += spins < SPINS_BEFORE_YIELD)
        relax(spins);
}

struct ranges {
    parallel_range_task *task;
    void *context;
    int64_t count, grain;
};

static void run_range(void *context, int64_t index, int worker)
{
    const struct ranges *ranges = context;
    int64_t begin = index * ranges->grain;
    ranges->task(ranges->context, begin, smaller(begin + ranges->grain, ranges->count), worker);
}

void parallel_ranges(int64_t count, int64_t grain, parallel_range_task *task, void *context)
{
    struct ranges ranges = { task, context, count, larger(grain, 1) };
    parallel_for(divide_up(count, ranges.grain), run_range, &ranges);
}
