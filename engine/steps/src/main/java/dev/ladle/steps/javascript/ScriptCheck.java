package dev.ladle.steps.javascript;

import dev.ladle.engine.step.Finding;
import dev.ladle.steps.script.JavaNames;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NewExpression;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * Finds, without running them, the scripts that do not parse and the Java classes and methods that they would miss. It
 * follows calls from classes and from the objects that a script is given, also through variables that are set once.
 */
public final class ScriptCheck {
    private static final Pattern JAVA_NAME =
            Pattern.compile("Packages\\.([\\w.]+)|((?:java|javax|org|com|net|edu)\\.[a-z][\\w.]*)");
    private static final Pattern CLASS_NAME = Pattern.compile("([a-z]\\w*+\\.){1,12}[A-Z]\\w*");
    private static final Pattern STANDARD = Pattern.compile(
            "Object|Array|String|Number|Boolean|Date|RegExp|Function|Math|JSON|XML(List)?|Namespace|QName|Promise|Proxy"
                    + "|Reflect|Symbol|BigInt|(Weak)?(Map|Set)|\\w*Error|\\w+\\d+Array|ArrayBuffer|DataView|Java\\w+|Packages");
    private static final int LONGEST_CHAIN = 30;

    private final JavaNames names = new JavaNames();
    private final Map<String, Class<?>> given;
    private final List<AstNode> nodes = new ArrayList<>();
    private final Map<String, List<AstNode>> assigned = new HashMap<>();
    private final Map<String, Class<?>> importedClasses = new HashMap<>();
    private final Set<String> importedPackages = new LinkedHashSet<>();
    private final Set<Finding> findings = new LinkedHashSet<>();

    private ScriptCheck(Map<String, Class<?>> given) {
        this.given = given;
    }

    /**
     * Checks scripts that share their variables.
     *
     * @param loaded those that may be mere text, and need not parse
     * @param given the classes of the objects that the scripts start with, and of what {@code name()} returns
     */
    public static List<Finding> of(
            List<ScriptScope.Code> running, List<ScriptScope.Code> loaded, Map<String, Class<?>> given) {
        ScriptCheck check = new ScriptCheck(given);
        running.forEach(code -> check.parse(code, true));
        loaded.forEach(code -> check.parse(code, false));
        check.nodes.forEach(check::declare);
        check.nodes.forEach(check::inspect);
        return List.copyOf(check.findings);
    }

    static AstRoot tree(ScriptScope.Code code) {
        CompilerEnvirons settings = new CompilerEnvirons();
        settings.setLanguageVersion(Context.VERSION_ES6);
        return new Parser(settings).parse(code.text(), code.name(), 1);
    }

    private void parse(ScriptScope.Code code, boolean runs) {
        try {
            tree(code).visit(nodes::add);
        } catch (RhinoException e) {
            if (runs) {
                findings.add(Finding.problem(code.name() + ", line " + e.lineNumber() + ": " + e.details()));
            }
        } catch (StackOverflowError e) {
            // It is too deep to check, and may still run.
        }
    }

    private void declare(AstNode node) {
        switch (node) {
            case VariableInitializer variable
            when variable.getInitializer() != null -> assign(variable.getTarget(), variable.getInitializer());
            case Assignment assignment -> assign(assignment.getLeft(), assignment.getRight());
            case FunctionNode function -> {
                assign(function.getFunctionName(), function);
                function.getParams().forEach(parameter -> assign(parameter, function));
            }
            case ForInLoop loop
            when loop.getIterator() instanceof VariableDeclaration declared ->
                declared.getVariables().forEach(variable -> assign(variable.getTarget(), loop));
            case FunctionCall call
            when path(call.getTarget()).matches("import(Class|Package)") ->
                call.getArguments().forEach(argument -> javaName(argument).ifPresent(this::imported));
            default -> {}
        }
    }

    private void assign(@Nullable AstNode target, AstNode value) {
        if (target instanceof Name name) {
            assigned.computeIfAbsent(name.getIdentifier(), _ -> new ArrayList<>())
                    .add(value);
        }
    }

    private void imported(String name) {
        if (CLASS_NAME.matcher(name).matches()) {
            importedClasses.put(name.replaceFirst(".*\\.", ""), names.find(name).orElse(Object.class));
        } else if (names.hasPackage(name)) {
            importedPackages.add(name);
        } else {
            findings.add(JavaNames.missing(name));
        }
    }

    private void inspect(AstNode node) {
        if (node instanceof PropertyGet) {
            javaName(node)
                    .filter(name -> CLASS_NAME.matcher(name).matches()
                            && names.find(name).isEmpty())
                    .ifPresent(name -> findings.add(JavaNames.missing(name)));
        } else if (node instanceof FunctionCall call && path(call.getTarget()).equals("LoadScriptFile")) {
            findings.add(Finding.hint("The script loads a file, whose code is not checked before the run."));
        } else if (node instanceof NewExpression made && made.getTarget() instanceof Name name) {
            requireImported(name.getIdentifier());
        } else if (node instanceof FunctionCall call
                && !(call instanceof NewExpression)
                && call.getTarget() instanceof PropertyGet method) {
            if (method.getTarget() instanceof Name name) {
                requireImported(name.getIdentifier());
            }
            typeOf(method.getTarget(), 0)
                    .ifPresent(type -> requireMethod(type, method.getProperty().getIdentifier()));
        }
    }

    /** Only a hint, since a field or a loaded file may supply the name. */
    private void requireImported(String name) {
        if (!importedPackages.isEmpty()
                && Character.isUpperCase(name.charAt(0))
                && !STANDARD.matcher(name).matches()
                && !assigned.containsKey(name)
                && importedClass(name).isEmpty()) {
            findings.add(Finding.hint("Ladle has no class " + name + " in " + String.join(" or ", importedPackages)
                    + ". The script fails unless that is a field."));
        }
    }

    private void requireMethod(Class<?> type, String method) {
        if (type == Void.class) {
            findings.add(Finding.problem(
                    "The code calls " + method + "() of Kettle's repository, which code cannot reach in Ladle."));
        } else if (isFacade(type) && methods(type, method).isEmpty()) {
            findings.add(Finding.problem(
                    "The code calls " + method + "(), which Ladle's " + type.getSimpleName() + " does not have."));
        }
    }

    /** Any other class may have subclasses with more methods. */
    private static boolean isFacade(Class<?> type) {
        return type.getName().matches("org\\.(pentaho|apache\\.commons\\.vfs2)\\..*");
    }

    private static List<Method> methods(Class<?> type, String name) {
        return Stream.of(type, Object.class)
                .flatMap(owner -> Arrays.stream(owner.getMethods()))
                .filter(method -> method.getName().equals(name))
                .toList();
    }

    private Optional<Class<?>> typeOf(AstNode node, int depth) {
        if (depth > LONGEST_CHAIN) {
            return Optional.empty();
        }
        return switch (node) {
            case NewExpression made -> typeOf(made.getTarget(), depth + 1);
            case FunctionCall call
            when call.getTarget() instanceof PropertyGet method ->
                typeOf(method.getTarget(), depth + 1)
                        .filter(ScriptCheck::isFacade)
                        .flatMap(type -> result(type, method.getProperty().getIdentifier()));
            case FunctionCall call -> Optional.ofNullable(given.get(path(call.getTarget()) + "()"));
            case PropertyGet _ -> javaName(node).flatMap(names::find);
            case Name name -> {
                List<AstNode> values = assigned.getOrDefault(name.getIdentifier(), List.of());
                yield switch (values.size()) {
                    case 0 ->
                        Optional.<Class<?>>ofNullable(given.get(name.getIdentifier()))
                                .or(() -> importedClass(name.getIdentifier()));
                    case 1 -> typeOf(values.getFirst(), depth + 1);
                    default -> Optional.empty();
                };
            }
            default -> Optional.empty();
        };
    }

    private static Optional<Class<?>> result(Class<?> type, String method) {
        Set<Class<?>> results = new HashSet<>();
        methods(type, method).forEach(overload -> results.add(overload.getReturnType()));
        return results.size() == 1 ? Optional.of(results.iterator().next()) : Optional.empty();
    }

    private Optional<Class<?>> importedClass(String name) {
        return Optional.<Class<?>>ofNullable(importedClasses.get(name))
                .or(() -> importedPackages.stream()
                        .flatMap(imported -> names.find(imported + "." + name).stream())
                        .findFirst());
    }

    private Optional<String> javaName(AstNode node) {
        String path = path(node);
        Matcher name = JAVA_NAME.matcher(path);
        return name.matches() && !assigned.containsKey(path.substring(0, path.indexOf('.')))
                ? Optional.ofNullable(name.group(1)).or(() -> Optional.of(path))
                : Optional.empty();
    }

    /** Names joined by dots; empty for anything else. */
    private static String path(AstNode node) {
        Deque<String> parts = new ArrayDeque<>();
        AstNode rest = node;
        while (rest instanceof PropertyGet property && parts.size() < LONGEST_CHAIN) {
            parts.push(property.getProperty().getIdentifier());
            rest = property.getTarget();
        }
        if (!(rest instanceof Name first)) {
            return "";
        }
        parts.push(first.getIdentifier());
        return String.join(".", parts);
    }
}
