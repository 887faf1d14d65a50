package dev.ladle.designer.form;

import dev.ladle.designer.form.model.ConditionModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.condition.Check;
import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.condition.Constant;
import dev.ladle.engine.condition.Junction;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.ValueType;
import dev.ladle.icons.Icons;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Edits a condition as lines of tests, with groups set in boxes. */
final class ConditionEditor {
    private static final Form CONDITION = Form.of(Condition.class);
    private static final List<Junction> JUNCTIONS =
            List.of(Junction.AND, Junction.OR, Junction.AND_NOT, Junction.OR_NOT, Junction.XOR);
    private static final Choice A_FIELD = new Operand("field", "the field");

    private final ConditionModel root;
    private final Offers offers;
    private final VBox view = Parts.styled(new VBox(), "conditions");
    private final VBox lines = Parts.styled(new VBox(), "lines");

    private record Operand(String code, String label) implements Choice {}

    ConditionEditor(ConditionModel root, Offers offers) {
        this.root = root;
        this.offers = offers;
    }

    Editor editor() {
        Label summary = FormView.help("");
        summary.setId("condition-summary");
        root.form().valueProperty().subscribe(_ -> {
            Condition condition = root.get();
            summary.setText(condition.leaves().anyMatch(Condition::isEmpty) ? "" : condition.describe());
        });
        view.getChildren().addAll(lines, summary);
        rebuild();
        return Editor.filling(view, view, List.of());
    }

    private void rebuild() {
        lines.getChildren().clear();
        if (root.get().isGroup() && root.get().negated()) {
            lines.getChildren().add(line(root));
        } else {
            (root.get().isGroup() ? root.parts() : List.of(root))
                    .forEach(part -> lines.getChildren().add(line(part)));
            lines.getChildren().add(adders(root));
        }
    }

    private Node line(ConditionModel model) {
        HBox line = Parts.styled(new HBox(junction(model), negation(model)), "condition");
        boolean group = model.get().isGroup();
        line.getChildren().addAll(group ? List.of(adders(model), Parts.spring()) : new TestControls(model).nodes());
        line.getChildren().add(Editors.tool(id(model, "remove"), "close", "Remove", restructuring(model::remove)));
        if (!group) {
            return line;
        }
        // The parts go below their group's line and not beside it, so that deep nesting still fits.
        VBox box = Parts.styled(new VBox(), "lines", "group");
        model.parts().forEach(part -> box.getChildren().add(line(part)));
        return Parts.styled(new VBox(line, box), "lines");
    }

    private Node junction(ConditionModel model) {
        Node node = model.isJoined()
                ? Editors.choices(
                        JUNCTIONS, model.get().junction().effective(), choice -> model.set("junction", choice))
                : Parts.label("Where", "hint");
        return identified(Parts.styled(node, "junction"), model, "junction");
    }

    private Node negation(ConditionModel model) {
        ToggleButton not = Parts.styled(new ToggleButton("NOT"), "negation");
        not.setSelected(model.get().negated());
        not.selectedProperty().addListener((_, _, selected) -> model.set("negated", selected));
        return identified(not, model, "negated");
    }

    private Node adders(ConditionModel model) {
        Button test = Editors.button(id(model, "add-condition"), "Condition", restructuring(model::addTest));
        Button group = Editors.button(id(model, "add-group"), "Group", restructuring(model::addGroup));
        for (Button button : List.of(test, group)) {
            Parts.styled(button, "tool").setGraphic(Icons.action("add"));
        }
        return Parts.styled(new HBox(test, group), "adders");
    }

    private Runnable restructuring(Runnable change) {
        return () -> {
            change.run();
            rebuild();
        };
    }

    /** {@code left} for a condition with no parts, {@code left-1-0} for the first part of its second. */
    private static String id(ConditionModel model, String component) {
        return component + model.path().stream().map(index -> "-" + index).collect(Collectors.joining());
    }

    private static <N extends Node> N identified(N node, ConditionModel model, String component) {
        node.setId(id(model, component));
        return node;
    }

    /** The controls of one test: field, function, and the value or field to compare with. */
    private final class TestControls {
        private final ConditionModel model;
        private final Picker left = new Picker(offers, CONDITION.property("left"));
        private final Picker right = new Picker(offers, CONDITION.property("right"));
        private final TextField value = new TextField();
        private final ComboBox<Check> function;
        private final ComboBox<Choice> operand;
        private boolean proposing;

        TestControls(ConditionModel model) {
            this.model = model;
            Condition test = model.get();
            List<Choice> operands = new ArrayList<>(List.of(A_FIELD));
            Stream.of(ValueType.values())
                    .filter(type -> type != ValueType.NONE && type != ValueType.SERIALIZABLE)
                    .forEach(operands::add);
            function = Editors.choices(List.of(Check.values()), test.function(), check -> change("function", check));
            operand = Editors.choices(
                    operands, test.usesRightField() ? A_FIELD : model.valueType(offers), _ -> changeRightSide());
            left.field().setText(test.left());
            left.field().setPromptText("Field");
            right.field().setText(test.right());
            value.setText(test.constant().hasValue() ? test.constant().text() : "");
            left.field().textProperty().addListener((_, _, field) -> change("left", field));
            right.field().textProperty().addListener((_, _, _) -> changeRightSide());
            value.textProperty().addListener((_, _, _) -> changeRightSide());
            showWhatApplies();
        }

        List<Node> nodes() {
            identified(left.field(), model, "left").setAccessibleText("Field");
            identified(right.field(), model, "right").setAccessibleText("Other field");
            identified(value, model, "value").setAccessibleText("Value");
            identified(Parts.styled(function, "function"), model, "function").setAccessibleText("Function");
            identified(Parts.styled(operand, "operand"), model, "type").setAccessibleText("Type of the value");
            StackPane rightSide = new StackPane(value, right);
            for (Region side : List.of(left, rightSide)) {
                side.setPrefWidth(0);
                HBox.setHgrow(side, Priority.ALWAYS);
            }
            return List.of(left, function, operand, rightSide);
        }

        private void change(String component, Object changed) {
            model.set(component, changed);
            if (operand.getValue() != A_FIELD) {
                proposing = true;
                operand.setValue(model.valueType(offers));
                proposing = false;
            }
            showWhatApplies();
        }

        private void changeRightSide() {
            if (proposing) {
                return;
            }
            if (operand.getValue() instanceof ValueType type) {
                model.compareWithValue(type, value.getText());
            } else {
                model.compareWithField(right.field().getText());
            }
            showWhatApplies();
        }

        private void showWhatApplies() {
            Check check = function.getValue();
            left.setDisable(check.operands() == 0);
            operand.setVisible(check.operands() == 2);
            right.setVisible(operand.isVisible() && operand.getValue() == A_FIELD);
            value.setVisible(operand.isVisible() && !right.isVisible());
            boolean temporal = operand.getValue() instanceof ValueType type && type.isTemporal();
            value.setPromptText(check == Check.IN_LIST ? "a;b;c" : temporal ? Constant.DATE_MASK : "Value");
        }
    }
}
