package org.cryptsafe;

import java.util.function.Supplier;

/** A value that is computed once, by the first thread that needs it. */
final class Lazy<T> {
    private Supplier<T> supplier;
    private volatile T value;

    Lazy(Supplier<T> supplier) {
        this.supplier = supplier;
    }

    T get() {
        T known = value;
        return known != null ? known : compute();
    }

    private synchronized T compute() {
        if (value == null) {
            value = supplier.get();
            supplier = null; // It may hold a password.
        }
        return value;
    }
}
