package org.cryptsafe;

/** An encryption suite of the format, bound to a key and a backend. */
abstract class Suite {
    /** What every envelope of this suite and key starts with. */
    final byte[] header;

    final Backend backend;

    Suite(int number, byte[] keyId, Backend backend) {
        header = Header.of(number, keyId);
        this.backend = backend;
    }

    abstract byte[] seal(byte[] message, byte[] context);

    /** Returns the message, or null for any input that is not an authentic envelope under this key. */
    abstract byte[] open(byte[] envelope, byte[] context);

    /** The header and the caller's context, as every suite authenticates them. */
    final byte[] associated(byte[] context) {
        return context.length == 0 ? header : Bytes.concat(header, context);
    }

    /** An envelope with the header in place, and room for the message and {@code overhead} more bytes. */
    final byte[] newEnvelope(byte[] message, int overhead) {
        byte[] envelope = Bytes.allocate((long) Header.LENGTH + overhead + message.length);
        System.arraycopy(header, 0, envelope, 0, Header.LENGTH);
        return envelope;
    }
}
