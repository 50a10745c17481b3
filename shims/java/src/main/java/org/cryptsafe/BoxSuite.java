package org.cryptsafe;

/** Suites 11 and 12: the prefix is the message key under HPKE, from anyone or from a known sender. */
final class BoxSuite extends ChunkedSuite {
    private static final int ANONYMOUS = 0x11;
    private static final int AUTHENTICATED = 0x12;

    private final Hpke hpke;

    /** {@code sender} is null for an anonymous box. */
    BoxSuite(X25519Part recipient, X25519Part sender, Backend backend) {
        super(sender == null ? ANONYMOUS : AUTHENTICATED, recipient.id, KEY_LENGTH + Hpke.OVERHEAD, backend);
        hpke = new Hpke(backend, recipient, sender, header);
    }

    @Override
    byte[] messageKey() {
        return Bytes.random(KEY_LENGTH);
    }

    @Override
    byte[] prefixFor(byte[] messageKey) {
        return hpke.seal(messageKey);
    }

    @Override
    byte[] keyFrom(byte[] prefix) {
        return hpke.open(prefix);
    }
}
