package org.cipherfix.soot;

import soot.Local;
import soot.Unit;

/** What a method's debug information says about its three-address code. */
interface Origins {
    /** The line of the source, or 0. */
    int line(Unit statement);

    /** The variable of the source that a local stands for in this statement, or null. */
    Variable variable(Local local, Unit statement, boolean isWritten);

    /** The slot in which the compiler kept a local, as it does every variable of the source; or -1. */
    int slotOf(Local local);

    final class Variable {
        final String name;
        final String descriptor;

        Variable(String name, String descriptor) {
            this.name = name;
            this.descriptor = descriptor;
        }
    }
}
