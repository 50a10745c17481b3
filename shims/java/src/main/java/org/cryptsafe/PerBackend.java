package org.cryptsafe;

import java.security.GeneralSecurityException;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** A provider's own key object, built when first needed, since providers precompute in them. */
final class PerBackend<T> {
    interface Builder<T> {
        T build(Backend backend) throws GeneralSecurityException;
    }

    private static final int BACKENDS = Backend.values().length;

    private final AtomicReferenceArray<T> built = new AtomicReferenceArray<>(BACKENDS);
    private final Builder<T> builder;

    PerBackend(Builder<T> builder) {
        this.builder = builder;
    }

    T get(Backend backend) {
        T key = built.get(backend.ordinal());
        if (key == null) {
            try {
                key = builder.build(backend);
            } catch (GeneralSecurityException | IllegalArgumentException e) {
                // The cause is dropped because a provider's message may quote the key.
                throw new BadKeyException("the cryptographic provider refuses the key as invalid");
            }
            built.set(backend.ordinal(), key);
        }
        return key;
    }
}
