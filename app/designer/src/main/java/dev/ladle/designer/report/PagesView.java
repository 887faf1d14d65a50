package dev.ladle.designer.report;

import dev.ladle.analysis.report.print.Page;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import java.io.ByteArrayInputStream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;

/** A report's pages, one at a time and as wide as there is room for. */
final class PagesView extends BorderPane {
    /** For the margin around the page, and the scroll bar. */
    private static final double BORDER = 40;

    private final ReportModel model;
    private final ImageView sheet = Parts.styled(new ImageView(), "paper");
    private final Activity painting = new Activity(Platform::runLater);

    PagesView(ReportModel model) {
        this.model = model;
        getStyleClass().add("pages");
        sheet.setId("report-page");
        sheet.setPreserveRatio(true);
        ScrollPane scroll = new ScrollPane(Parts.styled(new StackPane(sheet), "desk"));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Label problem = Parts.label("", "notice");
        problem.setId("report-notice");
        problem.setWrapText(true);
        Label place = new Label();
        place.setId("report-place");
        place.textProperty()
                .bind(model.place().map(now -> now.map(ReportModel.Place::words).orElse("")));
        Label busy = Parts.label("", "help");
        model.status().subscribe(status -> {
            boolean tells = status.state() == Activity.State.FAILED || status.state() == Activity.State.DONE;
            problem.setText(tells ? status.text() : "");
            problem.setVisible(tells);
            // Pages that the settings no longer give must not pass for the report.
            sheet.setOpacity(tells ? 0.25 : 1);
            busy.setText(status.state() == Activity.State.BUSY ? status.text() : "");
        });
        Button read = Controls.button(Action.of("Get Rows", model::readRows));
        read.setId("report-rows");
        setTop(Parts.styled(
                new HBox(
                        turner("first", "«", Integer.MIN_VALUE),
                        turner("previous", "‹", -1),
                        turner("next", "›", 1),
                        turner("last", "»", Integer.MAX_VALUE),
                        place,
                        Parts.spring(),
                        busy,
                        read),
                "pager"));
        setCenter(new StackPane(scroll, problem));
        model.place().subscribe(this::paint);
        widthProperty().subscribe(this::paint);
    }

    private Button turner(String which, String sign, int pages) {
        Button button = Controls.button(Action.of(sign, () -> model.turn(pages))
                .when(model.place()
                        .map(place -> place.filter(now -> pages < 0 ? now.index() > 0 : !now.isLast())
                                .isPresent())));
        button.setId("page-" + which);
        button.setAccessibleText("The " + which + " page");
        return Parts.styled(button, "flat", "turner");
    }

    private void paint() {
        double width = Math.floor(getWidth() - BORDER);
        model.place().getValue().filter(_ -> width > 0).ifPresent(place -> {
            Page page = place.page();
            double zoom = width * Screen.getPrimary().getOutputScaleX() / page.width();
            sheet.setFitWidth(width);
            painting.start("", () -> new Image(new ByteArrayInputStream(page.png(zoom))), sheet::setImage);
        });
    }
}
