package org.cryptsafe;

import java.util.Collections;
import java.util.List;

/** The public half of a pair. It encrypts and verifies; code that decrypts or signs with it does not compile. */
public final class SafePublicKey extends LabelledKey {
    SafePublicKey(List<Generation> generations) {
        super(generations);
    }

    @Override
    public SafePublicKey primary() {
        return new SafePublicKey(Collections.singletonList(newest()));
    }
}
