package dev.ladle.steps.javascript;

import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Node;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.Block;
import org.mozilla.javascript.ast.BreakStatement;
import org.mozilla.javascript.ast.ConditionalExpression;
import org.mozilla.javascript.ast.ContinueStatement;
import org.mozilla.javascript.ast.ElementGet;
import org.mozilla.javascript.ast.EmptyExpression;
import org.mozilla.javascript.ast.EmptyStatement;
import org.mozilla.javascript.ast.ExpressionStatement;
import org.mozilla.javascript.ast.ForLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.IfStatement;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.KeywordLiteral;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NumberLiteral;
import org.mozilla.javascript.ast.ParenthesizedExpression;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.RegExpLiteral;
import org.mozilla.javascript.ast.Scope;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.UnaryExpression;
import org.mozilla.javascript.ast.UpdateExpression;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;
import org.mozilla.javascript.ast.WhileLoop;

/**
 * The proof that a script carries nothing from one row to the next: it writes each variable before it reads it, changes
 * no object that outlives the row, and calls only functions without effects. What is not understood counts as state.
 */
final class Statelessness {
    private static final Set<String> PURE =
            Set.of(("undefined NaN Infinity Math JSON Number String Boolean Date parseInt parseFloat isNaN isFinite"
                            + " escape unescape encodeURI decodeURI encodeURIComponent decodeURIComponent upper lower trim ltrim rtrim initCap lpad rpad"
                            + " getDigitsOnly removeDigits removeCRLF escapeXml unEscapeXml escapeHtml unEscapeHtml escapeSQL protectXMLCDATA fillString"
                            + " substr indexOf getOcuranceString replace str2RegExp isRegExp decode isEmpty isNum isDate isMailValid LuhnCheck abs ceil"
                            + " floor trunc str2num num2str year quarter month week getDayNumber isWorkingDay getNextWorkingDay dateAdd dateDiff"
                            + " truncDate date2str str2date getFiscalDate getVariable getEnvironmentVar")
                    .split(" ", -1));

    /** These lead to objects that all rows share, or run a method on one. */
    private static final Pattern SHARED = Pattern.compile("prototype|constructor|__.*|getClass|class|call|apply|bind");

    private final Set<String> fields;
    private final Set<String> written = new LinkedHashSet<>();
    private final Set<String> declared = new HashSet<>();
    private final Set<String> globalsRead = new HashSet<>();
    private final Set<String> fieldsUsed = new LinkedHashSet<>();
    private boolean loops;

    private Statelessness(Schema input) {
        fields = new HashSet<>(input.names());
    }

    static Optional<Statelessness> prove(Program program, Schema input) {
        Statelessness proof = new Statelessness(input);
        Set<String> set = new HashSet<>();
        boolean holds;
        try {
            holds = proof.children(ScriptCheck.tree(program.main()), set);
        } catch (RhinoException | StackOverflowError e) {
            // Running it will say what is wrong.
            return Optional.empty();
        }
        holds &= program.outcomes().stream()
                .allMatch(outcome -> set.contains(outcome.variable()) || proof.fieldsUsed.contains(outcome.variable()));
        holds &= Collections.disjoint(proof.written, proof.globalsRead) && !proof.written.contains(Program.STATUS);
        // Many rows may hold the same Java object.
        holds &= proof.fieldsUsed.stream().noneMatch(name -> input.field(name).type() == ValueType.SERIALIZABLE);
        return holds ? Optional.of(proof) : Optional.empty();
    }

    List<String> fieldsUsed() {
        return List.copyOf(fieldsUsed);
    }

    boolean loops() {
        return loops;
    }

    /** The variables that the script sets without declaring them. */
    List<String> undeclared() {
        return written.stream().filter(name -> !declared.contains(name)).toList();
    }

    /** Walks a node in the order of its evaluation, adding the variables that are certainly set after it. */
    private boolean walk(@Nullable AstNode node, Set<String> set) {
        return switch (node) {
            case null -> true;
            case NumberLiteral _,
                    StringLiteral _,
                    RegExpLiteral _,
                    EmptyStatement _,
                    EmptyExpression _,
                    BreakStatement _,
                    ContinueStatement _ -> true;
            case KeywordLiteral keyword -> keyword.getType() != Token.THIS;
            case Name name -> read(name.getIdentifier(), set);
            case ExpressionStatement statement -> walk(statement.getExpression(), set);
            case ParenthesizedExpression group -> walk(group.getExpression(), set);
            case VariableDeclaration list -> list.getVariables().stream().allMatch(one -> declare(list, one, set));
            case Assignment change ->
                (change.getOperator() == Token.ASSIGN || walk(change.getLeft(), set))
                        && assigned(change, set)
                        && write(change.getLeft(), set);
            case UpdateExpression change -> walk(change.getOperand(), set) && write(change.getOperand(), set);
            case UnaryExpression unary -> unary.getOperator() != Token.DELPROP && walk(unary.getOperand(), set);
            case PropertyGet get ->
                !SHARED.matcher(get.getProperty().getIdentifier()).matches() && walk(get.getTarget(), set);
            case ElementGet get ->
                !(get.getElement() instanceof StringLiteral)
                        && walk(get.getTarget(), set)
                        && maybe(get.getElement(), set);
            case InfixExpression infix
            when infix.getClass() == InfixExpression.class ->
                walk(infix.getLeft(), set) && maybe(infix.getRight(), set);
            case ConditionalExpression choice ->
                walk(choice.getTestExpression(), set)
                        && either(choice.getTrueExpression(), choice.getFalseExpression(), set);
            case IfStatement choice ->
                walk(choice.getCondition(), set) && either(choice.getThenPart(), choice.getElsePart(), set);
            case FunctionCall call ->
                walk(call.getTarget(), set) && call.getArguments().stream().allMatch(argument -> maybe(argument, set));
            case ArrayLiteral array -> array.getElements().stream().allMatch(element -> walk(element, set));
            case WhileLoop loop -> noteLoop() && walk(loop.getCondition(), set) && maybe(loop.getBody(), set);
            case ForLoop loop ->
                noteLoop()
                        && walk(loop.getInitializer(), set)
                        && walk(loop.getCondition(), set)
                        && maybe(loop.getBody(), set)
                        && maybe(loop.getIncrement(), set);
            default -> (node instanceof Block || node.getClass() == Scope.class) && children(node, set);
        };
    }

    private boolean noteLoop() {
        loops = true;
        return true;
    }

    private boolean children(AstNode block, Set<String> set) {
        for (Node child : block) {
            if (!walk((AstNode) child, set)) {
                return false;
            }
        }
        return true;
    }

    /** The right side of {@code ||=} and its like may not run. */
    private boolean assigned(Assignment change, Set<String> set) {
        return change.getOperator() == Token.ASSIGN ? walk(change.getRight(), set) : maybe(change.getRight(), set);
    }

    private boolean maybe(@Nullable AstNode node, Set<String> set) {
        return walk(node, new HashSet<>(set));
    }

    private boolean either(AstNode one, @Nullable AstNode other, Set<String> set) {
        Set<String> afterOne = new HashSet<>(set);
        boolean holds = walk(one, afterOne) && walk(other, set);
        set.retainAll(afterOne);
        return holds;
    }

    /** A {@code var} without a value leaves the one from the row before. Block scopes are not followed. */
    private boolean declare(VariableDeclaration list, VariableInitializer variable, Set<String> set) {
        if (!(variable.getTarget() instanceof Name name)
                || (!list.isVar()
                        && (!(list.getParent() instanceof AstRoot) || fields.contains(name.getIdentifier())))) {
            return false;
        }
        declared.add(name.getIdentifier());
        written.add(name.getIdentifier());
        return variable.getInitializer() == null || (walk(variable.getInitializer(), set) && write(name, set));
    }

    private boolean write(AstNode target, Set<String> set) {
        if (!(target instanceof Name name)) {
            return false;
        }
        if (fields.contains(name.getIdentifier())) {
            fieldsUsed.add(name.getIdentifier());
        }
        written.add(name.getIdentifier());
        set.add(name.getIdentifier());
        return true;
    }

    private boolean read(String name, Set<String> set) {
        if (fields.contains(name)) {
            fieldsUsed.add(name);
        } else if (!set.contains(name)) {
            globalsRead.add(name);
            return PURE.contains(name);
        }
        return true;
    }
}
