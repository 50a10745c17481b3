package org.cipherfix.soot;

import com.android.tools.smali.dexlib2.iface.MethodImplementation;
import com.android.tools.smali.dexlib2.iface.debug.DebugItem;
import com.android.tools.smali.dexlib2.iface.debug.EndLocal;
import com.android.tools.smali.dexlib2.iface.debug.LocalInfo;
import com.android.tools.smali.dexlib2.iface.debug.RestartLocal;
import com.android.tools.smali.dexlib2.iface.debug.StartLocal;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.OneRegisterInstruction;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import soot.Local;
import soot.Unit;
import soot.tagkit.BytecodeOffsetTag;

/** A dex method's lines and variable names. */
final class DexDebugItems implements Origins {
    private final Map<Integer, Variable> writtenAt = new HashMap<>();

    /** A variable gets the last write of its register before it starts, and the writes while it lasts. */
    DexDebugItems(MethodImplementation code) {
        Map<Integer, List<Integer>> lastWrites = new HashMap<>();
        Map<Integer, Variable> alive = new HashMap<>();
        PeekingIterator<DebugItem> items =
                Iterators.peekingIterator(code.getDebugItems().iterator());
        int address = 0;
        int previous = 0;
        for (Instruction instruction : code.getInstructions()) {
            if (instruction.getOpcode().setsRegister() && instruction instanceof OneRegisterInstruction) {
                // Soot makes one statement of a call and the move of its result.
                boolean takesResult = instruction.getOpcode().name.startsWith("move-result");
                int register = ((OneRegisterInstruction) instruction).getRegisterA();
                lastWrites.put(register, List.of(address, takesResult ? previous : address));
                name(lastWrites.get(register), alive.get(register));
            }
            previous = address;
            address += instruction.getCodeUnits();
            while (items.hasNext() && items.peek().getCodeAddress() <= address) {
                DebugItem item = items.next();
                if (item instanceof EndLocal) {
                    alive.remove(((EndLocal) item).getRegister());
                } else if (item instanceof LocalInfo && ((LocalInfo) item).getName() != null) {
                    int register = item instanceof StartLocal
                            ? ((StartLocal) item).getRegister()
                            : ((RestartLocal) item).getRegister();
                    alive.put(register, new Variable(((LocalInfo) item).getName(), ((LocalInfo) item).getType()));
                    if (item instanceof StartLocal) {
                        name(lastWrites.getOrDefault(register, List.of()), alive.get(register));
                    }
                }
            }
        }
    }

    private void name(List<Integer> addresses, Variable variable) {
        if (variable != null) {
            addresses.forEach(address -> writtenAt.put(address, variable));
        }
    }

    @Override
    public int line(Unit statement) {
        return Math.max(statement.getJavaSourceStartLineNumber(), 0);
    }

    @Override
    public Variable variable(Local local, Unit statement, boolean isWritten) {
        BytecodeOffsetTag offset = (BytecodeOffsetTag) statement.getTag(BytecodeOffsetTag.NAME);
        return isWritten && offset != null ? writtenAt.get(offset.getBytecodeOffset()) : null;
    }

    @Override
    public int slotOf(Local local) {
        return -1;
    }
}
