package org.cipherfix.soot;

import static java.util.Arrays.asList;

import java.util.ArrayList;
import java.util.List;
import soot.SootFieldRef;
import soot.SootMethodRef;
import soot.Type;
import soot.Value;
import soot.jimple.DoubleConstant;
import soot.jimple.DynamicInvokeExpr;
import soot.jimple.FloatConstant;
import soot.jimple.IntConstant;
import soot.jimple.LongConstant;
import soot.jimple.MethodHandle;
import soot.jimple.NullConstant;
import soot.jimple.StringConstant;
import soot.util.backend.ASMBackendUtils;

/** Constants and references as nested lists, with names and types spelled as in class files. */
final class Terms {
    private Terms() {}

    /** {@code [kind, value]}. Real numbers are text, since JSON has no infinity. */
    static List<?> constant(Value value) {
        if (value instanceof IntConstant) {
            return asList("I", ((IntConstant) value).value);
        }
        if (value instanceof LongConstant) {
            return asList("J", ((LongConstant) value).value);
        }
        if (value instanceof FloatConstant) {
            return asList("F", Float.toString(((FloatConstant) value).value));
        }
        if (value instanceof DoubleConstant) {
            return asList("D", Double.toString(((DoubleConstant) value).value));
        }
        if (value instanceof StringConstant) {
            return asList("text", ((StringConstant) value).value);
        }
        if (value instanceof MethodHandle && ((MethodHandle) value).getMethodRef() != null) {
            return asList("method", method(((MethodHandle) value).getMethodRef()));
        }
        return asList(value instanceof NullConstant ? "null" : "other", null);
    }

    /** {@code [class, name, descriptor]}. */
    static List<?> field(SootFieldRef field) {
        return asList(internal(field.declaringClass().getName()), field.name(), descriptor(field.type()));
    }

    /** {@code [class, name, descriptor]}. */
    static List<?> method(SootMethodRef method) {
        StringBuilder type = new StringBuilder("(");
        for (Type parameter : method.getParameterTypes()) {
            type.append(descriptor(parameter));
        }
        type.append(')').append(descriptor(method.getReturnType()));
        return asList(internal(method.getDeclaringClass().getName()), method.getName(), type.toString());
    }

    /** {@code [bootstrap method's name, name, descriptor, constants]}. */
    static List<?> callSite(DynamicInvokeExpr call) {
        List<Object> constants = new ArrayList<>();
        for (Value argument : call.getBootstrapArgs()) {
            constants.add(constant(argument));
        }
        List<?> site = method(call.getMethodRef());
        return asList(call.getBootstrapMethodRef().getName(), site.get(1), site.get(2), constants);
    }

    static String descriptor(Type type) {
        return ASMBackendUtils.toTypeDesc(type);
    }

    private static String internal(String className) {
        return className.replace('.', '/');
    }
}
