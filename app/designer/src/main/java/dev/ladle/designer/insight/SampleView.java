package dev.ladle.designer.insight;

import atlantafx.base.theme.Styles;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.designer.results.RowsTable;
import dev.ladle.designer.run.Rows;
import dev.ladle.engine.sample.Profile;
import dev.ladle.engine.value.Batch;
import dev.ladle.icons.Icons;
import dev.ladle.picture.Figures;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A sample's rows under a profile of each column, and a line that says how it stands. */
public final class SampleView extends BorderPane {
    private static final double LEAST_WIDTH = 132;
    private static final double BARS_WIDTH = 108;
    private static final double BARS_HEIGHT = 18;
    private static final int MOST_PROFILES = 200;
    private static final int LONGEST_VALUE = 80;

    private final RowsTable table = new RowsTable();
    private final Function<String, List<Entry>> fieldMenu;

    public SampleView(SampleModel model) {
        this(model, _ -> List.of());
    }

    SampleView(SampleModel model, Function<String, List<Entry>> fieldMenu) {
        this.fieldMenu = fieldMenu;
        Insight.style(this, "sample");
        table.setId("sample-rows");
        Label text = Parts.label("", "caption");
        text.setId("sample-status");
        text.setPrefWidth(0);
        text.setMaxWidth(Double.MAX_VALUE);
        text.setTooltip(new Tooltip());
        HBox.setHgrow(text, Priority.ALWAYS);
        Button button = Parts.styled(new Button(), Styles.SMALL);
        button.setId("sample-offer");
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(_ -> model.takeOffer());
        setTop(warningOf(model));
        setCenter(table);
        setBottom(Parts.styled(new HBox(button, text), "sample-line"));
        button.managedProperty().bind(button.visibleProperty());
        model.taken().subscribe(taken -> taken.ifPresentOrElse(this::show, () -> table.showNothing("")));
        model.status().subscribe(status -> {
            text.setText(status.text().replace('\n', ' '));
            text.getTooltip().setText(status.text());
            text.pseudoClassStateChanged(States.DANGER, status.failed());
            button.setText(status.offer().title);
            button.setVisible(status.offer() != SampleModel.Offer.NONE);
            // Until the new rows come, those of the settings before are faded.
            table.setOpacity(status.offer() == SampleModel.Offer.CANCEL ? 0.45 : 1);
        });
    }

    private static Label warningOf(SampleModel model) {
        Label warning = Parts.styled(new Label("", Icons.action("warning")), "banner");
        warning.setId("sample-warning");
        warning.setWrapText(true);
        warning.setPrefWidth(0);
        warning.setMaxWidth(Double.MAX_VALUE);
        warning.textProperty()
                .bind(model.taken()
                        .map(taken -> taken.map(rows -> rows.sample().warning()).orElse("")));
        warning.visibleProperty().bind(warning.textProperty().isNotEmpty());
        warning.managedProperty().bind(warning.visibleProperty());
        return warning;
    }

    void show(SampleModel.Taken taken) {
        Batch rows = taken.sample().rows();
        table.showNothing("");
        if (rows.size() == 0) {
            return;
        }
        table.show(new Rows(List.of(rows), taken.conversions()));
        for (int i = 0; i < Math.min(rows.schema().size(), MOST_PROFILES); i++) {
            TableColumn<Integer, ?> column = table.getColumns().get(i + 1);
            column.setGraphic(header(column.getGraphic(), taken.profiles().get(i)));
            column.setPrefWidth(Math.max(
                    column.getPrefWidth(), taken.profiles().get(i).range().length() > 18 ? 176 : LEAST_WIDTH));
            List<Entry> entries = fieldMenu.apply(rows.schema().field(i).name());
            column.setContextMenu(entries.isEmpty() ? null : Controls.popup(entries));
        }
    }

    private static Node header(Node title, Profile profile) {
        String counts = profile.distinct() + " distinct, " + profile.nulls() + " null";
        VBox header = Parts.styled(
                new VBox(
                        title,
                        bars(profile.bars()),
                        Parts.label(shortened(profile.range()), "figure"),
                        Parts.label(counts, "figure")),
                "profile");
        String details = profile.bars().stream()
                .filter(bar -> bar.rows() > 0)
                .map(bar -> shortened(bar.label()) + ":  " + Figures.rows(bar.rows()))
                .collect(Collectors.joining("\n", counts + "\n", ""));
        header.setAccessibleText(details);
        // A tooltip is a window, too dear to make for every column.
        header.setOnMouseEntered(_ -> {
            header.setOnMouseEntered(null);
            Tooltip.install(header, new Tooltip(details));
        });
        return header;
    }

    private static Node bars(List<Profile.Bar> bars) {
        double tallest = bars.stream().mapToInt(Profile.Bar::rows).max().orElse(1);
        HBox row = Parts.styled(new HBox(), "bars");
        for (Profile.Bar bar : bars) {
            double height = bar.rows() == 0 ? 0 : Math.max(1, Math.round(BARS_HEIGHT * bar.rows() / tallest));
            row.getChildren()
                    .add(Parts.styled(
                            new Rectangle(Math.min(20, Math.floor(BARS_WIDTH / bars.size())) - 1, height), "bar"));
        }
        return row;
    }

    private static String shortened(String text) {
        return (text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text).replace('\n', '↵');
    }
}
