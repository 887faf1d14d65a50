package dev.ladle.designer.form;

import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Page;
import dev.ladle.designer.form.model.Slot;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Lays out a form: tabs, sections, and a row per setting that is there only while the setting applies. */
final class FormView {
    private static final double NARROW = 660;
    private static final double WIDE = 920;
    private static final double WIDEST = 1160;
    static final int MOST_WIDE_COLUMNS = 10;

    /** A taller page behind a later tab scrolls, rather than leave the first one half empty. */
    private static final double LATER_PAGE_HEIGHT = 500;

    private final FormModel<?> form;
    private final Editors editors;
    private final double width;

    private FormView(FormModel<?> form, Editors editors) {
        this.form = form;
        this.editors = editors;
        this.width = form.slots().stream().anyMatch(slot -> editors.columns(slot) > MOST_WIDE_COLUMNS)
                ? WIDEST
                : form.slots().stream().anyMatch(editors::needsWidth) ? WIDE : NARROW;
    }

    static Node of(FormModel<?> form, Editors editors) {
        return new FormView(form, editors).build();
    }

    static Label help(String text) {
        return wrapping(Parts.label(text, "help"));
    }

    static <L extends Labeled> L wrapping(L label) {
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    private Node build() {
        List<Page> pages = form.pages();
        if (pages.isEmpty()) {
            StackPane empty = Parts.styled(new StackPane(Parts.label("There is nothing to set.", "hint")), "page");
            empty.setPrefSize(width, 90);
            return empty;
        }
        if (pages.size() == 1) {
            return page(pages.getFirst(), Double.MAX_VALUE);
        }
        TabPane tabs = new TabPane();
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        for (Page page : pages) {
            Tab tab =
                    new Tab(page.title(), page(page, tabs.getTabs().isEmpty() ? Double.MAX_VALUE : LATER_PAGE_HEIGHT));
            tab.setId("tab-" + page.title().toLowerCase(Locale.ROOT).replaceAll("\\W+", "-"));
            form.valueProperty()
                    .subscribe(_ -> tab.setDisable(page.slots().stream().noneMatch(form::applies)));
            tabs.getTabs().add(tab);
        }
        return tabs;
    }

    private Node page(Page page, double tallest) {
        VBox rows = new VBox() {
            @Override
            protected double computePrefHeight(double givenWidth) {
                // A scroll pane asks without a width, at which no text wraps.
                return super.computePrefHeight(givenWidth < 0 ? width : givenWidth);
            }
        };
        rows.getStyleClass().add("page");
        rows.setPrefWidth(width);
        for (Page.Section section : page.sections()) {
            // A table's own heading says enough, and so does the tab of a page's only section.
            boolean titled = !section.title().isEmpty()
                    && page.sections().size() > 1
                    && section.slots().stream()
                            .noneMatch(slot -> slot.property().label().equals(section.title())
                                    && (slot == section.slots().getFirst() || editors.columns(slot) > 0));
            if (titled) {
                rows.getChildren().add(whileAnyApplies(heading(section.title()), section.slots()));
            }
            section.slots().forEach(slot -> rows.getChildren().add(whileAnyApplies(row(slot), List.of(slot))));
        }
        // With no label to line up with, boxes stand at the margin.
        if (rows.getChildren().stream()
                .map(Node::getStyleClass)
                .noneMatch(styles -> styles.contains("row") && !styles.contains("flag"))) {
            rows.getStyleClass().add("unlabelled");
        }
        ScrollPane scroll = new ScrollPane(rows) {
            @Override
            protected double computePrefHeight(double givenWidth) {
                return Math.min(tallest, super.computePrefHeight(givenWidth));
            }
        };
        scroll.setFitToWidth(true);
        scroll.setFitToHeight(true);
        form.valueProperty().subscribe((before, after) -> {
            if (page.slots().stream().anyMatch(slot -> slot.appliesTo(after) && !slot.appliesTo(before))) {
                DialogFrame.makeRoom(scroll, rows);
            }
        });
        return scroll;
    }

    static Node heading(String title) {
        Region rule = Parts.styled(new Region(), "rule");
        HBox.setHgrow(rule, Priority.ALWAYS);
        return Parts.styled(new HBox(Parts.label(title, "heading"), rule), "section-heading");
    }

    private Node row(Slot slot) {
        Property property = slot.property();
        Editor editor = editors.of(slot);
        editor.input().setAccessibleText(property.label());
        editor.input().setAccessibleHelp(property.help());
        boolean loneText = property.kind() == Kind.LONG_TEXT && form.slots().size() == 1;
        return editor.fillsPage() || loneText ? block(property, editor) : line(property, editor);
    }

    private static Node line(Property property, Editor editor) {
        Label label =
                wrapping(Parts.label(property.shape() == Property.Shape.FLAG ? "" : property.label(), "row-label"));
        label.setLabelFor(editor.input());
        VBox entry = Parts.styled(new VBox(editor.view()), "entry");
        HBox row = Parts.styled(new HBox(label, entry), "row");
        if (editor.view() instanceof CheckBox box) {
            wrapping(box);
            row.getStyleClass().add("flag");
        }
        if (!property.help().isEmpty()) {
            entry.getChildren().add(help(property.help()));
        }
        HBox.setHgrow(entry, Priority.ALWAYS);
        return row;
    }

    private static Node block(Property property, Editor editor) {
        Label title = Parts.label(property.label(), "heading");
        title.setLabelFor(editor.input());
        HBox bar = Parts.styled(new HBox(title, Parts.spring()), "block-bar");
        bar.getChildren().addAll(editor.tools());
        VBox block = Parts.styled(new VBox(bar, editor.view()), "block");
        if (!property.help().isEmpty()) {
            block.getChildren().add(help(property.help()));
        }
        VBox.setVgrow(editor.view(), Priority.ALWAYS);
        VBox.setVgrow(block, Priority.ALWAYS);
        return block;
    }

    private Node whileAnyApplies(Node node, List<Slot> slots) {
        node.managedProperty().bind(node.visibleProperty());
        form.valueProperty().subscribe(_ -> node.setVisible(slots.stream().anyMatch(form::applies)));
        return node;
    }
}
