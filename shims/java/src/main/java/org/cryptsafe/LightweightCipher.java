package org.cryptsafe;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import javax.crypto.BadPaddingException;

/** A buffered cipher of BouncyCastle's lightweight API, reached by reflection so that cryptsafe builds without it. */
final class LightweightCipher implements OldCipher {
    private final Object cipher;

    LightweightCipher(Object cipher) {
        this.cipher = cipher;
    }

    int blockSize() {
        return (Integer) callUnchecked("getBlockSize");
    }

    @Override
    public void authenticate(byte[] context) {
        callUnchecked("processAADBytes", context, 0, context.length);
    }

    @Override
    public byte[] update(byte[] input) {
        byte[] output = new byte[outputSize(input.length)];
        return Arrays.copyOf(output, (Integer) callUnchecked("processBytes", input, 0, input.length, output, 0));
    }

    @Override
    public byte[] doFinal(byte[] input) throws BadPaddingException {
        byte[] first = update(input);
        byte[] last = new byte[outputSize(0)];
        return Bytes.concat(first, Arrays.copyOf(last, (Integer) call("doFinal", last, 0)));
    }

    @Override
    public int outputSize(int inputLength) {
        return (Integer) callUnchecked("getOutputSize", inputLength);
    }

    private Object callUnchecked(String method, Object... arguments) {
        try {
            return call(method, arguments);
        } catch (BadPaddingException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    private Object call(String method, Object... arguments) throws BadPaddingException {
        Class<?>[] types = new Class<?>[arguments.length];
        Arrays.setAll(types, i -> arguments[i] instanceof Integer ? int.class : byte[].class);
        try {
            return cipher.getClass().getMethod(method, types).invoke(cipher, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException) {
                throw (RuntimeException) e.getCause();
            }
            if (e.getCause() instanceof Error) {
                throw (Error) e.getCause();
            }
            throw OldCipher.failedWith(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(cipher.getClass().getName() + " is not a buffered cipher", e);
        }
    }
}
