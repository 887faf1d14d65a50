package dev.ladle.designer.results;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.Runner;
import dev.ladle.designer.run.Sniff;
import dev.ladle.picture.Figures;
import java.util.Locale;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;

/** The last rows at a port of a step, newest first. */
final class SniffTab extends Tab {
    private final Sniff sniff;
    private final RowsTable table = new RowsTable();
    private final Label caption = Parts.label("", "hint");
    private final CheckBox frozen = new CheckBox("Freeze");

    SniffTab(Runner runner, Sniff sniff) {
        this.sniff = sniff;
        setText(sniff.step() + ": " + sniff.port().name().toLowerCase(Locale.ROOT));
        setOnClosed(_ -> runner.endSniff(sniff));
        table.setId("sniffed-rows");
        setContent(new BorderPane(table, null, null, Tables.bar(frozen, caption), null));
        sniff.sample().subscribe(this::update);
        frozen.selectedProperty().subscribe(this::update);
        selectedProperty().subscribe(this::update);
    }

    Sniff sniff() {
        return sniff;
    }

    private void update() {
        if (isSelected() && !frozen.isSelected()) {
            sniff.sample().getValue().ifPresentOrElse(this::show, this::showNoRows);
        }
    }

    private void show(Sniff.Sample sample) {
        table.replace(sample.rows());
        caption.setText("The last " + sample.rows().size() + " of " + Figures.rows(sample.seen()) + ", newest first");
    }

    private void showNoRows() {
        table.showNothing("No row has passed yet.");
        caption.setText("");
    }
}
