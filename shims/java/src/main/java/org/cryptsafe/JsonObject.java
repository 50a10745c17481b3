package org.cryptsafe;

import java.math.BigInteger;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** The members of an object in a key file. Errors name the member and never its value. */
final class JsonObject {
    private final Map<?, ?> members;

    JsonObject(Object value) {
        if (!(value instanceof Map)) {
            throw new BadKeyException("expected a JSON object");
        }
        members = (Map<?, ?>) value;
    }

    static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    boolean has(String name) {
        return members.containsKey(name);
    }

    String string(String name) {
        return member(name, String.class, "a string");
    }

    long integer(String name) {
        return member(name, Long.class, "an integer");
    }

    List<?> list(String name) {
        return member(name, List.class, "a list");
    }

    byte[] bytes(String name) {
        String text = string(name);
        try {
            if (text.indexOf('=') < 0) {
                return Base64.getUrlDecoder().decode(text);
            }
        } catch (IllegalArgumentException e) {
            // Reported below, without the decoder's message, which quotes a character of the key.
        }
        throw new BadKeyException("\"" + name + "\" is not base64url without padding");
    }

    BigInteger number(String name) {
        return new BigInteger(1, bytes(name));
    }

    BigInteger number(String name, int width) {
        if (bytes(name).length != width) {
            throw new BadKeyException("\"" + name + "\" must have " + width + " bytes");
        }
        return number(name);
    }

    <T> T member(String name, Class<T> type, String description) {
        Object value = members.get(name);
        if (!type.isInstance(value)) {
            throw new BadKeyException("\"" + name + "\" " + (value == null ? "is missing" : "must be " + description));
        }
        return type.cast(value);
    }
}
