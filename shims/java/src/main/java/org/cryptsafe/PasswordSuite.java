package org.cryptsafe;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Suite 04: the prefix is the salt and count of PBKDF2. */
final class PasswordSuite extends ChunkedSuite {
    static final int SALT_LENGTH = 16;
    static final int WRITTEN_ROUNDS = 600_000;

    private static final int NUMBER = 0x04;
    private static final int PREFIX_LENGTH = SALT_LENGTH + 4;
    private static final int MIN_ROUNDS = 1000;

    // Migrated code makes its key anew for each record.
    private static final SecretCache<byte[]> DERIVED = new SecretCache<>();

    private final byte[] password;
    private final byte[] writtenPrefix;
    private final int maxRounds;

    PasswordSuite(byte[] keyId, byte[] password, byte[] salt, int maxRounds, Backend backend) {
        super(NUMBER, keyId, PREFIX_LENGTH, backend);
        this.password = password;
        this.maxRounds = maxRounds;
        writtenPrefix = ByteBuffer.allocate(PREFIX_LENGTH)
                .put(salt)
                .putInt(WRITTEN_ROUNDS)
                .array();
    }

    @Override
    byte[] messageKey() {
        return keyFrom(writtenPrefix);
    }

    @Override
    byte[] prefixFor(byte[] messageKey) {
        return writtenPrefix;
    }

    @Override
    byte[] keyFrom(byte[] prefix) {
        // A count of 2^31 or more is negative here, and so is refused too.
        int rounds = ByteBuffer.wrap(prefix).getInt(SALT_LENGTH);
        if (rounds < MIN_ROUNDS || rounds > maxRounds) {
            return null;
        }
        return DERIVED.get(
                Bytes.concat(prefix, password),
                () -> Kdf.stretch(backend, password, Arrays.copyOf(prefix, SALT_LENGTH), rounds));
    }
}
