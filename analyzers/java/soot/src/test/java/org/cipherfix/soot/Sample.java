package org.cipherfix.soot;

import java.util.Map;
import java.util.function.Supplier;

/** What the tests have the helper read. */
final class Sample {
    private Sample() {}

    static int reusesASlot(Map<String, String> table) {
        {
            String first = table.get("one \u00e9\n");
            table.put(first, first);
        }
        byte[] second = new byte[table.size()];
        System.arraycopy(second, 0, second, 1, 1);
        return second.length;
    }

    static Supplier<String> captures(String name) {
        return () -> name;
    }

    static int handles(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException failure) {
            return -1;
        }
    }
}
