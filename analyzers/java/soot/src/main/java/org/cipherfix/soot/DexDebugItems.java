package org.cipherfix.soot;

import com.android.tools.smali.dexlib2.iface.MethodImplementation;
import com.android.tools.smali.dexlib2.iface.debug.DebugItem;
import com.android.tools.smali.dexlib2.iface.debug.StartLocal;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.OneRegisterInstruction;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import soot.Local;
import soot.Unit;
import soot.tagkit.BytecodeOffsetTag;

/** A dex method's lines and variable names. A variable belongs to the last write of its register before it starts. */
final class DexDebugItems implements Origins {
    private final Map<Integer, Variable> writtenAt = new HashMap<>();

    DexDebugItems(MethodImplementation code) {
        Map<Integer, TreeMap<Integer, Integer>> writes = new HashMap<>();
        int address = 0;
        int previous = 0;
        for (Instruction instruction : code.getInstructions()) {
            if (instruction.getOpcode().setsRegister() && instruction instanceof OneRegisterInstruction) {
                int register = ((OneRegisterInstruction) instruction).getRegisterA();
                boolean takesResult = instruction.getOpcode().name.startsWith("move-result");
                writes.computeIfAbsent(register, key -> new TreeMap<>()).put(address, takesResult ? previous : address);
            }
            previous = address;
            address += instruction.getCodeUnits();
        }
        for (DebugItem item : code.getDebugItems()) {
            if (item instanceof StartLocal && writes.containsKey(((StartLocal) item).getRegister())) {
                StartLocal start = (StartLocal) item;
                Map.Entry<Integer, Integer> write =
                        writes.get(start.getRegister()).lowerEntry(start.getCodeAddress());
                if (write != null && start.getName() != null) {
                    // Soot makes one statement of a call and the move of its result.
                    Variable variable = new Variable(start.getName(), start.getType());
                    writtenAt.put(write.getKey(), variable);
                    writtenAt.put(write.getValue(), variable);
                }
            }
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
