package org.cryptsafe;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers costly results for the most recently used secrets, without keeping the secrets themselves. */
final class SecretCache<T> {
    private static final int CAPACITY = 256;

    private final byte[] indexKey = Bytes.random(32);
    private final Map<ByteBuffer, Lazy<T>> entries = new LinkedHashMap<>(16, 0.75f, true);

    T get(byte[] secret, Supplier<T> compute) {
        ByteBuffer index = ByteBuffer.wrap(Kdf.extract(Backend.JDK, indexKey, secret));
        Lazy<T> entry;
        synchronized (entries) {
            entry = entries.computeIfAbsent(index, absent -> new Lazy<>(compute));
            if (entries.size() > CAPACITY) {
                entries.remove(entries.keySet().iterator().next());
            }
        }
        // Outside the lock, so that one slow derivation does not hold up other secrets.
        try {
            return entry.get();
        } catch (RuntimeException e) {
            // The entry still holds the secret, and the next caller may have a backend that works.
            synchronized (entries) {
                entries.remove(index, entry);
            }
            throw e;
        }
    }
}
