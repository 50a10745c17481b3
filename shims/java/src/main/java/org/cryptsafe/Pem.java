package org.cryptsafe;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The primary key of a pair as PEM text (RFC 7468). */
final class Pem {
    static final String BEGIN = "-----BEGIN ";

    private static final Pattern OPENING = Pattern.compile(BEGIN + "([A-Z0-9 ]{1,64})-----");
    private static final int LINE_LENGTH = 64;
    private static final int MAX_BLOCKS = 2;

    private Pem() {}

    static String write(LabelledKey key) {
        if (key.newest().type().isShared()) {
            throw new KeyUseException("PEM holds only pairs: for a shared key, use saveKey or exportKey");
        }
        Base64.Encoder lines = Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'});
        StringBuilder text = new StringBuilder();
        for (KeyPart part : Whitelist.strongPrimary(key).newest().parts) {
            String label = part.hasSecret() ? "PRIVATE KEY" : "PUBLIC KEY";
            text.append(BEGIN).append(label).append("-----\n");
            text.append(lines.encodeToString(part.hasSecret() ? KeyDer.privateInfo(part) : KeyDer.publicInfo(part)));
            text.append('\n').append(closing(label)).append('\n');
        }
        return text.toString();
    }

    static SafeKey read(String text) {
        List<KeyPart> parts = new ArrayList<>();
        Matcher opening = OPENING.matcher(text);
        // One block too many is enough for the refusal.
        for (int from = text.indexOf(BEGIN); from >= 0 && parts.size() <= MAX_BLOCKS; ) {
            if (!opening.region(from, text.length()).lookingAt()) {
                throw new BadKeyException("a BEGIN line of the PEM text is damaged");
            }
            String label = opening.group(1);
            int end = text.indexOf(closing(label), opening.end());
            if (end < 0) {
                throw new BadKeyException("the PEM text is cut short: \"" + closing(label) + "\" is missing");
            }
            if (!label.equals("EC PARAMETERS")) {
                parts.add(readBlock(label, text.substring(opening.end(), end)));
            }
            from = text.indexOf(BEGIN, end);
        }
        return new SafeKey(Collections.singletonList(Generation.of(parts)));
    }

    private static KeyPart readBlock(String label, String body) {
        if (label.equals("ENCRYPTED PRIVATE KEY") || body.contains("Proc-Type:")) {
            throw new BadKeyException("the PEM key is encrypted: decrypt it with \"openssl pkey\", then give saveKey"
                    + " the key and a passphrase");
        }
        switch (label) {
            case "PRIVATE KEY":
                return KeyDer.readPrivateInfo(decode(body));
            case "PUBLIC KEY":
                return KeyDer.readPublicInfo(decode(body));
            case "RSA PRIVATE KEY":
                return KeyDer.readRsaPrivate(decode(body));
            case "RSA PUBLIC KEY":
                return KeyDer.readRsaPublic(decode(body));
            case "EC PRIVATE KEY":
                return KeyDer.readEcPrivate(decode(body), null);
            default:
                throw new BadKeyException(
                        "a PEM block of type " + label + " cannot be read: use a PRIVATE KEY or a PUBLIC KEY");
        }
    }

    private static byte[] decode(String body) {
        try {
            return Base64.getDecoder().decode(body.replaceAll("\\s", ""));
        } catch (IllegalArgumentException e) {
            throw new BadKeyException("the Base64 of a PEM block is damaged");
        }
    }

    private static String closing(String label) {
        return "-----END " + label + "-----";
    }
}
