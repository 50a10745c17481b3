package org.cryptsafe;

import java.util.Objects;
import java.util.concurrent.Callable;

/**
 * Settings that hold on one thread until they are closed; see {@link CryptSafe#scope}.
 *
 * <p>Other threads never inherit them, because a pool's thread would keep them for good. To take them along,
 * {@link #wrap(Runnable) wrap} the task. For a {@link java.util.concurrent.CompletableFuture}, the executor
 * {@code task -> pool.execute(scope.wrap(task))} does that at every stage.
 */
public final class ConfigScope implements AutoCloseable {
    private static final ThreadLocal<ConfigScope> INNERMOST = new ThreadLocal<>();

    private final ConfigScope outer;
    private final Options settings;
    private final Thread owner = Thread.currentThread();
    private boolean closed;

    private ConfigScope(Options settings) {
        this.settings = settings;
        outer = INNERMOST.get();
    }

    static ConfigScope open(Options options) {
        return enter(current().overriddenBy(options));
    }

    private static ConfigScope enter(Options settings) {
        ConfigScope scope = new ConfigScope(settings);
        INNERMOST.set(scope);
        return scope;
    }

    static Options current() {
        ConfigScope scope = INNERMOST.get();
        return scope == null ? Options.NONE : scope.settings;
    }

    /** Returns a task that runs with this scope's settings on any thread, even after the scope is closed. */
    public Runnable wrap(Runnable task) {
        Objects.requireNonNull(task, "task");
        return () -> {
            ConfigScope scope = enter(settings);
            try {
                task.run();
            } finally {
                scope.close();
            }
        };
    }

    /** As {@link #wrap(Runnable)}, for a task with a result. */
    public <T> Callable<T> wrap(Callable<T> task) {
        Objects.requireNonNull(task, "task");
        return () -> {
            ConfigScope scope = enter(settings);
            try {
                return task.call();
            } finally {
                scope.close();
            }
        };
    }

    /**
     * Ends this scope and any that are still open inside it.
     *
     * @throws IllegalStateException on a thread other than the one that opened it
     */
    @Override
    public void close() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("a scope must be closed on the thread that opened it");
        }
        while (!closed) {
            ConfigScope innermost = INNERMOST.get();
            innermost.closed = true;
            INNERMOST.set(innermost.outer);
        }
    }
}
