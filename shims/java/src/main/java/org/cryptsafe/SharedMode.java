package org.cryptsafe;

/** The ways in which a shared key encrypts. */
enum SharedMode {
    COBBLESTONE("Cobblestone", DefaultSuite.NUMBER, ChunkedSuite.KEY_LENGTH, DefaultSuite::new),
    GCM("GCM", CompactSuite.NUMBER, AesGcm.KEY_LENGTH, CompactSuite::new),
    DETERMINISTIC("deterministic", DeterministicSuite.NUMBER, DeterministicSuite.KEY_LENGTH, DeterministicSuite::new);

    private interface Constructor {
        Suite create(byte[] keyId, byte[] workingKey, Backend backend);
    }

    final String label;
    final int suiteNumber;
    private final int keyLength;
    private final Constructor constructor;

    SharedMode(String label, int suiteNumber, int keyLength, Constructor constructor) {
        this.label = label;
        this.suiteNumber = suiteNumber;
        this.keyLength = keyLength;
        this.constructor = constructor;
    }

    Suite suite(byte[] keyId, byte[] raw, Backend backend) {
        return constructor.create(keyId, Kdf.derive(raw, "encrypt", suiteNumber, keyLength), backend);
    }
}
