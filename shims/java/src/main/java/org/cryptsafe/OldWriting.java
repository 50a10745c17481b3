package org.cryptsafe;

import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** Writes the old format, for the first step of a rollout. */
final class OldWriting extends Transform {
    private final OldCipher old;
    private boolean begun;

    OldWriting(OldCipher old) {
        if (!Legacy.isOn(Options.NONE)) {
            throw new IllegalStateException("legacy reading is off, so a record in the old format could not be read");
        }
        this.old = old;
    }

    private void begin() {
        if (!begun) {
            begun = true;
            old.begin(context);
        }
    }

    @Override
    void advance() {
        begin();
        ready.add(old.update(held.takeAll()));
    }

    @Override
    byte[] conclude(byte[] rest) throws IllegalBlockSizeException, BadPaddingException {
        begin();
        begun = false;
        return old.doFinal(rest);
    }

    @Override
    void abandon() {
        if (begun) {
            begun = false;
            old.discardMessage();
        }
    }

    @Override
    long outputFor(long inputLength) {
        return old.outputSize(Math.toIntExact(inputLength));
    }
}
