package dev.ladle.steps.janino;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Drivers;
import dev.ladle.engine.step.Finding;
import dev.ladle.steps.janino.UserClass.Body;
import dev.ladle.steps.script.JavaNames;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.MethodModel;
import java.lang.constant.ConstantDescs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.util.reflect.ByteArrayClassLoader;
import org.codehaus.janino.ClassBodyEvaluator;
import org.pentaho.di.trans.steps.userdefinedjavaclass.TransformClassBase;

/** Compiles the classes of a step. Each of the helpers can use those before it. */
public final class UserCompiler {
    private static final String[] IMPORTS = {
        "org.pentaho.di.trans.steps.userdefinedjavaclass.*",
        "org.pentaho.di.trans.step.*",
        "org.pentaho.di.core.row.*",
        "org.pentaho.di.core.*",
        "org.pentaho.di.core.exception.*"
    };

    private UserCompiler() {}

    static Class<?> load(List<Body> helpers, Body main) throws IOException {
        return compile(helpers, main, helper -> helper.getClazz().getClassLoader());
    }

    /** Why the classes do not compile, or how they differ from Kettle. None of their code runs. */
    public static List<Finding> check(List<Body> helpers, Body main) {
        try {
            compile(helpers, main, UserCompiler::inert);
            return UserClass.waitsForFields(main)
                    ? List.of(
                            Finding.difference(
                                    "init() asks for fields, so it runs when the first rows arrive. In Kettle it runs before any row moves."))
                    : List.of();
        } catch (LadleException | IOException e) {
            List<Finding> missing = JavaNames.missingFrom(Stream.concat(helpers.stream(), Stream.of(main))
                    .map(Body::source)
                    .toList());
            return missing.isEmpty() ? List.of(Finding.problem(String.valueOf(e.getMessage()))) : missing;
        }
    }

    /** The compiler reads a helper's constants, which would run its static initialisers, so those are left out. */
    private static ClassLoader inert(ClassBodyEvaluator helper) {
        Map<String, byte[]> classes = new HashMap<>();
        for (byte[] bytes : helper.getBytecodes().values()) {
            ClassModel model = ClassFile.of().parse(bytes);
            classes.put(
                    model.thisClass().asInternalName().replace('/', '.'),
                    ClassFile.of()
                            .transformClass(
                                    model,
                                    ClassTransform.dropping(part -> part instanceof MethodModel method
                                            && method.methodName().equalsString(ConstantDescs.CLASS_INIT_NAME))));
        }
        return new ByteArrayClassLoader(
                classes, helper.getClazz().getClassLoader().getParent());
    }

    private static Class<?> compile(List<Body> helpers, Body main, Function<ClassBodyEvaluator, ClassLoader> loading)
            throws IOException {
        ClassLoader loader = Drivers.withAddedJars();
        for (Body helper : helpers) {
            loader = loading.apply(compile(helper, Object.class, "", loader));
        }
        String constructor = "\npublic " + main.name() + "(" + TransformClassBase.Setup.class.getCanonicalName()
                + " setup) { super(setup); }";
        return compile(main, TransformClassBase.class, constructor, loader).getClazz();
    }

    private static ClassBodyEvaluator compile(Body body, Class<?> base, String added, ClassLoader parent)
            throws IOException {
        ClassBodyEvaluator evaluator = new ClassBodyEvaluator();
        evaluator.setParentClassLoader(parent);
        evaluator.setClassName(body.name());
        evaluator.setExtendedClass(base);
        evaluator.setDefaultImports(IMPORTS);
        evaluator.setDebuggingInformation(true, true, true);
        try {
            evaluator.cook(Loops.guarded(body.source() + added));
        } catch (CompileException | RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw new LadleException(
                    "The class " + body.name() + " does not compile. " + Objects.toString(e.getMessage(), e.toString()),
                    e);
        }
        return evaluator;
    }
}
