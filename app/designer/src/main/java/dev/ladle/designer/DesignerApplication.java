package dev.ladle.designer;

import javafx.application.Application;
import javafx.stage.Stage;

public final class DesignerApplication extends Application {
    @Override
    public void start(Stage stage) {
        stage.setTitle("Ladle");
        stage.show();
    }
}
