package org.cipherfix.soot;

import com.android.tools.smali.dexlib2.dexbacked.DexBackedDexFile;
import com.android.tools.smali.dexlib2.iface.ClassDef;
import com.android.tools.smali.dexlib2.iface.DexFile;
import com.android.tools.smali.dexlib2.iface.ExceptionHandler;
import com.android.tools.smali.dexlib2.iface.Method;
import com.android.tools.smali.dexlib2.iface.MultiDexContainer;
import com.android.tools.smali.dexlib2.iface.MultiDexContainer.DexEntry;
import com.android.tools.smali.dexlib2.iface.TryBlock;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.ReferenceInstruction;
import com.android.tools.smali.dexlib2.iface.reference.CallSiteReference;
import com.android.tools.smali.dexlib2.iface.reference.FieldReference;
import com.android.tools.smali.dexlib2.iface.reference.MethodReference;
import com.android.tools.smali.dexlib2.iface.reference.Reference;
import com.android.tools.smali.dexlib2.iface.reference.TypeReference;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import soot.Body;
import soot.SootClass;
import soot.SootMethod;
import soot.Unit;
import soot.dexpler.DexMethod;
import soot.dexpler.Util;
import soot.jimple.InvokeExpr;
import soot.jimple.InvokeStmt;
import soot.jimple.Jimple;
import soot.options.Options;
import soot.toolkits.scalar.LocalSplitter;

/** Lists the methods of a dex file. It also stands for the entry of an apk that Soot expects. */
final class DexMethods implements Inputs.Input, DexEntry<DexFile> {
    private final DexBackedDexFile file;
    private final int size;

    DexMethods(byte[] content) {
        file = new DexBackedDexFile(null, content);
        size = content.length;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public List<?> list(int classPosition, int methodPosition) {
        ClassDef definition = file.getClassSection().get(classPosition);
        Method code = Iterables.get(definition.getMethods(), methodPosition);
        SootClass owner = Session.takeUp(Util.dottedClassName(definition.getType()), definition.getAccessFlags());
        mentionTypes(code);
        Options.v().set_src_prec(Options.src_prec_apk);
        try {
            SootMethod method = new DexMethod(this, owner).makeSootMethod(code);
            owner.addMethod(method);
            Body body = method.getSource().getBody(method, "jb");
            DexDebugItems debugItems = new DexDebugItems(code.getImplementation());
            // Soot ends by merging unrelated locals, and by dropping results that nothing reads.
            LocalSplitter.v().transform(body);
            restoreUnreadVariables(body, debugItems);
            return Listing.of(body, debugItems);
        } finally {
            Options.v().set_src_prec(Options.src_prec_class);
        }
    }

    private static void restoreUnreadVariables(Body body, Origins origins) {
        for (Unit unit : new ArrayList<>(body.getUnits())) {
            if (unit instanceof InvokeStmt && origins.variable(null, unit, true) != null) {
                InvokeExpr call = ((InvokeStmt) unit).getInvokeExpr();
                Unit kept = Jimple.v().newAssignStmt(Jimple.v().newLocal("unread", call.getType()), call);
                kept.addAllTagsOf(unit);
                body.getUnits().swapWith(unit, kept);
            }
        }
    }

    private static void mentionTypes(Method code) {
        mentionSignature(code);
        for (TryBlock<? extends ExceptionHandler> region :
                code.getImplementation().getTryBlocks()) {
            region.getExceptionHandlers().forEach(handler -> mention(handler.getExceptionType()));
        }
        for (Instruction instruction : code.getImplementation().getInstructions()) {
            Reference reference = instruction instanceof ReferenceInstruction
                    ? ((ReferenceInstruction) instruction).getReference()
                    : null;
            if (reference instanceof MethodReference) {
                mentionSignature((MethodReference) reference);
            } else if (reference instanceof FieldReference) {
                mention(((FieldReference) reference).getDefiningClass());
                mention(((FieldReference) reference).getType());
            } else if (reference instanceof TypeReference) {
                mention(((TypeReference) reference).getType());
            } else if (reference instanceof CallSiteReference) {
                mention(((CallSiteReference) reference).getMethodProto().getReturnType());
            }
        }
    }

    private static void mentionSignature(MethodReference method) {
        mention(method.getDefiningClass());
        mention(method.getReturnType());
        method.getParameterTypes().forEach(type -> mention(type.toString()));
    }

    private static void mention(String descriptor) {
        if (descriptor != null && descriptor.endsWith(";")) {
            Session.mention(Util.dottedClassName(descriptor.substring(descriptor.indexOf('L'))));
        }
    }

    @Override
    public String getEntryName() {
        return "classes.dex";
    }

    @Override
    public DexFile getDexFile() {
        return file;
    }

    @Override
    public MultiDexContainer<DexFile> getContainer() {
        return null;
    }
}
