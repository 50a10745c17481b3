package org.cipherfix.soot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;
import soot.Local;
import soot.Unit;

/**
 * A class file's lines and variable names.
 *
 * <p>Soot names a slot after the first variable that used it. So it is given no names, and each instruction's position
 * in place of its line, from which both can be looked up.
 */
final class DebugTables implements Origins {
    /** A variable's range starts after the store that follows the instruction which computed its value. */
    private static final int STORE_TO_START = 2;

    private final List<Integer> lines = new ArrayList<>();
    private final Map<LabelNode, Integer> positions = new HashMap<>();
    private final Map<Integer, List<LocalVariableNode>> slots = new HashMap<>();

    /** Takes the tables out of the method. */
    DebugTables(MethodNode code) {
        int line = 0;
        lines.add(line);
        for (AbstractInsnNode node : code.instructions.toArray()) {
            if (node instanceof LabelNode) {
                positions.put((LabelNode) node, lines.size());
            } else if (node instanceof LineNumberNode) {
                line = ((LineNumberNode) node).line;
                code.instructions.remove(node);
            } else {
                LabelNode label = new LabelNode();
                code.instructions.insertBefore(node, label);
                code.instructions.insertBefore(node, new LineNumberNode(lines.size(), label));
                lines.add(line);
            }
        }
        if (code.localVariables != null) {
            for (LocalVariableNode variable : code.localVariables) {
                slots.computeIfAbsent(variable.index, slot -> new ArrayList<>()).add(variable);
            }
            code.localVariables.clear();
        }
    }

    @Override
    public int line(Unit statement) {
        return lines.get(Math.max(statement.getJavaSourceStartLineNumber(), 0));
    }

    @Override
    public Variable variable(Local local, Unit statement, boolean isWritten) {
        int at = Math.max(statement.getJavaSourceStartLineNumber(), 0);
        for (LocalVariableNode variable : slots.getOrDefault(slotOf(local), List.of())) {
            int start = positions.getOrDefault(variable.start, 0) - (isWritten ? STORE_TO_START : 0);
            if (start <= at && at < positions.getOrDefault(variable.end, 0)) {
                return new Variable(variable.name, variable.desc);
            }
        }
        return null;
    }

    /** Soot calls slot 3 "l3", and adds a suffix when it splits it. */
    @Override
    public int slotOf(Local local) {
        String name = local.getName();
        int end = 1;
        while (end < name.length() && Character.isDigit(name.charAt(end))) {
            end++;
        }
        return name.startsWith("l") && end > 1 ? Integer.parseInt(name, 1, end, 10) : -1;
    }
}
