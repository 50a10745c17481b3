package org.cryptsafe;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What {@link SafeCipher} is to the JCA, for a buffered or AEAD cipher of BouncyCastle's lightweight API.
 *
 * <pre>{@code
 * SafeBlockCipher<BufferedBlockCipher, InvalidCipherTextException> cipher = SafeBlockCipher.replacing(
 *         () -> new PaddedBufferedBlockCipher(new DESedeEngine()), InvalidCipherTextException::new);
 * cipher.init(encrypting, CryptSafe.importKey(key), old -> old.init(encrypting, new KeyParameter(key)));
 * }</pre>
 *
 * @param <C> the type of the old cipher
 * @param <E> the exception that callers expect for a damaged record
 */
public final class SafeBlockCipher<C, E extends Exception> {
    /** Null if it replaces none. */
    private final C old;

    private final Function<String, E> damaged;
    private Transform transform;

    /** Makes one that reads envelopes only. {@code damaged} makes the exception from its message. */
    public SafeBlockCipher(Function<String, E> damaged) {
        this(null, damaged);
    }

    private SafeBlockCipher(C old, Function<String, E> damaged) {
        this.old = old;
        this.damaged = requireNonNull(damaged, "damaged");
    }

    /** {@code old} makes the cipher of the old records, and {@code damaged} makes the exception from its message. */
    public static <C, E extends Exception> SafeBlockCipher<C, E> replacing(
            Supplier<C> old, Function<String, E> damaged) {
        return new SafeBlockCipher<>(requireNonNull(old.get(), "the old cipher"), damaged);
    }

    /** As {@link SafeCipher#init(int, LabelledKey)}. */
    public void init(boolean encrypting, LabelledKey key) {
        start(encrypting, key, null);
    }

    /** As {@link SafeCipher#init(int, LabelledKey, LegacySetup)}. */
    public void init(boolean encrypting, LabelledKey key, LegacySetup<C> legacy) {
        requireNonNull(legacy, "legacy");
        start(encrypting, key, encrypting ? null : OldCipher.afterSetup(legacy, old, replaced()));
    }

    /** As {@link SafeCipher#initStillWritingOld}: it encrypts <b>as weakly as before</b>. */
    public void initStillWritingOld(boolean encrypting, LabelledKey key, LegacySetup<C> legacy) {
        if (!encrypting) {
            init(false, key, legacy);
            return;
        }
        transform = null;
        OldCipher writer = OldCipher.afterSetup(requireNonNull(legacy, "legacy"), old, replaced());
        if (writer instanceof OldCipher.Unusable) {
            throw new IllegalArgumentException(((OldCipher.Unusable) writer).failure);
        }
        transform = new OldWriting(writer);
    }

    private void start(boolean encrypting, LabelledKey key, OldCipher reader) {
        requireNonNull(key, "key");
        transform = null;
        transform = encrypting ? new Sealing(key) : new Opening(key, reader);
    }

    /** As {@link SafeCipher#update(byte[], int, int, byte[], int)}. */
    public int processBytes(byte[] input, int from, int length, byte[] output, int to) {
        started().update(input, from, length);
        return transform.ready.moveTo(output, to, output.length - to);
    }

    /** As {@link SafeCipher#doFinal()}. */
    public byte[] doFinal() throws E {
        try {
            return started().doFinal(Bytes.EMPTY, 0, 0);
        } catch (GeneralSecurityException e) {
            throw damaged.apply(e.getMessage());
        }
    }

    /**
     * As {@link #doFinal()}, but stores the output and returns its length.
     *
     * @throws IllegalArgumentException if it does not fit; the same call with more room then succeeds
     */
    public int doFinal(byte[] output, int to) throws E {
        int count;
        try {
            count = started().doFinal(Bytes.EMPTY, 0, 0, output, to);
        } catch (GeneralSecurityException e) {
            throw damaged.apply(e.getMessage());
        }
        if (count < 0) {
            throw new IllegalArgumentException("the output does not fit: size the buffer with getOutputSize");
        }
        return count;
    }

    /** Forgets the message at hand. */
    public void reset() {
        if (transform != null) {
            transform.reset();
        }
    }

    /** As {@link SafeCipher#inputStream}. */
    public InputStream inputStream(InputStream in) {
        return new TransformStreams.Input(requireNonNull(in, "in"), this::started);
    }

    /** As {@link SafeCipher#outputStream}. */
    public OutputStream outputStream(OutputStream out) {
        return new TransformStreams.Output(requireNonNull(out, "out"), this::started);
    }

    /** As {@link SafeCipher#getOutputSize(int)}. */
    public int getOutputSize(int inputLength) {
        return started().outputSize(inputLength);
    }

    /** As {@link SafeCipher#getOutputSize(byte[])}. */
    public int getOutputSize(byte[] input) {
        return started().outputSize(input);
    }

    /** As {@link SafeCipher#getBlockSize}. */
    public int getBlockSize() {
        return replaced().blockSize();
    }

    private LightweightCipher replaced() {
        if (old == null) {
            throw new IllegalStateException("there is no old cipher: use SafeBlockCipher.replacing");
        }
        return new LightweightCipher(old);
    }

    private Transform started() {
        return Transform.required(transform);
    }
}
