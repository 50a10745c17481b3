package org.cipherfix.soot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files that were used last, so that each method of one does not cost sending it again. */
final class Inputs {
    private final Map<String, Input> files = new LinkedHashMap<>(16, 0.75f, true);
    private final long capacity;
    private long size;

    Inputs(long capacity) {
        this.capacity = capacity;
    }

    void add(String key, Input file) {
        Input replaced = files.put(key, file);
        size += file.size() - (replaced == null ? 0 : replaced.size());
        while (size > capacity && files.size() > 1) {
            size -= files.remove(files.keySet().iterator().next()).size();
        }
    }

    /** Null if it is not at hand. */
    Input get(String key) {
        return files.get(key);
    }

    interface Input {
        int size();

        List<?> list(int classPosition, int methodPosition);
    }
}
