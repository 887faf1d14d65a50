package dev.ladle.designer.service;

import dev.ladle.dataservice.QueryPlan;
import dev.ladle.dataservice.source.Explanation;
import dev.ladle.dataservice.source.Explanation.CacheUse;
import dev.ladle.dataservice.source.Explanation.Optimization;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Optimized Queries: for each service that the query reads, its use of the cache and what each pushdown made of it. */
final class OptimizationsTab extends BorderPane {
    private record Shown(String sql, Optional<QueryPlan> plan) {}

    OptimizationsTab(ObservableValue<Report> report) {
        setId("optimizations");
        report.map(now -> new Shown(now.sql(), now.plan()))
                .subscribe(shown -> setCenter(shown.plan
                        .map(plan -> page(shown.sql, plan))
                        .orElseGet(() -> Parts.label("Press Preview Optimization or Execute SQL.", "hint"))));
    }

    private static Node page(String sql, QueryPlan plan) {
        Action copy = Action.of(
                "Copy",
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, plan.optimizations())));
        HBox query = line("Query", sql, "source");
        query.getChildren().add(Parts.styled(Controls.button(copy), "copy"));
        VBox page = Parts.styled(new VBox(query), "page");
        plan.scans().forEach(scan -> page.getChildren().add(service(scan)));
        if (plan.scans().isEmpty()) {
            page.getChildren().add(Parts.label(plan.optimizations(), "hint"));
        }
        ScrollPane scroll = new ScrollPane(page);
        scroll.setFitToWidth(true);
        return scroll;
    }

    private static Node service(Explanation scan) {
        VBox card = Parts.styled(
                new VBox(heading(
                        "Data service " + scan.service(),
                        "Service Cache: " + scan.cache().label(),
                        scan.cache() == CacheUse.HIT)),
                "scan");
        scan.optimizations().forEach(optimization -> card.getChildren().add(optimization(optimization)));
        return card;
    }

    private static Node optimization(Optimization optimization) {
        boolean pushed = optimization.isPushed();
        VBox block = new VBox(heading(optimization.title(), pushed ? "pushed" : "not pushed", pushed));
        List<Node> lines = block.getChildren();
        lines.add(line("Before", optimization.before(), "source"));
        if (pushed) {
            lines.add(line("After", optimization.after(), "source"));
        }
        if (!optimization.bound().isEmpty()) {
            lines.add(line("Bound values", String.join(", ", optimization.bound()), "source"));
        }
        optimization.notes().forEach(note -> lines.add(line("Not pushed", note, "note")));
        return Parts.styled(block, "optimization");
    }

    private static Node heading(String title, String outcome, boolean good) {
        Label pill = Parts.label(outcome, "outcome");
        pill.pseudoClassStateChanged(States.SUCCESS, good);
        return Parts.styled(new HBox(Parts.label(title, "heading"), pill), "titled");
    }

    private static HBox line(String label, String text, String style) {
        Label value = Parts.label(text.strip(), style);
        value.setWrapText(true);
        value.setMinHeight(USE_PREF_SIZE);
        HBox.setHgrow(value, Priority.ALWAYS);
        return Parts.styled(new HBox(Parts.label(label, "term"), value), "row");
    }
}
